"""The drill: a decision of a chosen kind, dealt from the strategy's own play, and its mark."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple, TypeAlias

import numpy as np
from msgspec import Meta, Struct

from omaha8.cards import DECK, Cards, parse_hole, require_distinct
from omaha8.coach.choices import favourite, is_taken
from omaha8.coach.review import Decision, judge
from omaha8.coach.situations import SITUATIONS, Situation, situation_after
from omaha8.engine import Action, Event
from omaha8.engine.events import Started
from omaha8.native.game import Array
from omaha8.strategy.advice import advise
from omaha8.strategy.ranges import deal_holes
from omaha8.study.holdings import Sample, cards_of
from omaha8.study.line import BettingLine, LineStep, NamedAction, StudyError
from omaha8.study.links import SpotLink, TableLink, read_action
from omaha8.study.report import Mix

Verdict: TypeAlias = Literal[
    "best",  # the strategy's favourite
    "fine",  # it plays so too
    "close",  # it does not, but the loss is too small to be sure of
    "mistake",
]

_HOLES = 1_000  # in the sample that stands for every seat's range
_ENOUGH_HANDS = 5  # that come to the kind of spot, of which the likelier are chosen
_MOST_HANDS = 30
_TRACE = 1e-6  # keeps a range alive through an action that it never takes


class DrillLink(TableLink, frozen=True, kw_only=True):
    situation: Situation
    seed: Annotated[int, Meta(ge=0, lt=2**53)]


class PlayedLink(SpotLink, frozen=True, kw_only=True):
    play: str


class DrillProblem(Struct, frozen=True):
    line: str  # this, `board` and `hand` lead to the spot, as in a link
    board: Cards
    hand: Cards
    seat: int
    places: list[str]
    steps: list[LineStep]
    events: list[Event]  # as the seat saw them
    plays: list[NamedAction]


class Marked(Mix, frozen=True):
    verdict: Verdict
    cost: float  # in big blinds; 0 unless it is a mistake
    actions: list[Action]  # by play, in the chips of the events
    decision: Decision  # the coach's words and figures


class _Candidate(NamedTuple):
    line: BettingLine
    weights: Array  # the actor's range
    likelihood: float  # that the strategy, left to itself, would have taken the turns forced on it


def deal_problem(link: DrillLink) -> DrillProblem:
    """The same link deals the same problem. Raises `StudyError` if no such spot comes up."""
    rng = np.random.default_rng(link.seed)
    dealer = _Dealer(link.start(), link.situation, rng)
    line, weights, _ = dealer.find_spot()
    sample = dealer.sample(line)
    actions, (policy, _) = sample.answer(line.turn)
    # Rarer actions get more than their share, or most problems would be plain folds.
    interest = (policy.T / np.sqrt(np.maximum(policy @ weights, 0.01))).sum(axis=1)
    hole = cards_of(sample.holes[_pick(weights * interest, rng)])
    return DrillProblem(
        line=line.code,
        board=line.position.board,
        hand=hole,
        seat=line.turn.actor,
        places=line.places,
        steps=list(line.steps),
        events=line.view(hole).events,
        plays=[line.play(action) for action in actions],
    )


def mark_play(link: PlayedLink) -> Marked:
    """Raises an `Omaha8Error` for a spot, a hand or a play that cannot be."""
    line, hole, played = link.spot(), parse_hole(link.hand, link.cards), read_action(link.play)
    require_distinct(hole, line.position.board)
    view = line.view(hole)
    line.after(played)  # which refuses an action that is not possible
    if not view.pot:
        raise StudyError("with nothing in the pot there is no price to judge by")
    choices, decision = advise(view), judge(view, played)
    verdict: Verdict = "mistake" if decision.cost else "close"
    if is_taken(played, choices, view, line.turn):
        verdict = "best" if played == favourite(choices).action else "fine"
    return Marked(
        frequencies=[round(choice.frequency, 4) for choice in choices],
        values=[line.in_big_blinds(choice.value) for choice in choices],
        verdict=verdict,
        cost=line.in_big_blinds(decision.cost),
        actions=[choice.action for choice in choices],
        decision=decision,
    )


class _Dealer:
    """Plays hands on one board, range against range, and steers each to the kind of spot wanted."""

    def __init__(self, start: Started, wanted: Situation, rng: np.random.Generator) -> None:
        self.wanted, self.rng = SITUATIONS.index(wanted), rng
        board = tuple(DECK[code] for code in rng.permutation(len(DECK))[:5])
        self.first = BettingLine.begin(start, board)
        self.holes = deal_holes(_HOLES, start.rules.hole_cards, board, rng)
        self.samples: dict[Cards, Sample] = {}

    def sample(self, line: BettingLine) -> Sample:
        board = line.position.board
        if board not in self.samples:
            self.samples[board] = Sample.of(self.holes, board)
        return self.samples[board]

    def find_spot(self) -> _Candidate:
        hands: list[list[_Candidate]] = []
        for _ in range(_MOST_HANDS):
            if len(hands) < _ENOUGH_HANDS and (spots := list(self._play_hand())):
                hands.append(spots)
        found = [spot for spots in hands for spot in spots]
        if not found:
            raise StudyError("no such spot comes up at this table", "no_such_spot")
        return found[_pick(np.array([spot.likelihood for spot in found]), self.rng)]

    def _play_hand(self) -> Iterator[_Candidate]:
        line, likelihood, has_come = self.first, 1.0, False
        ranges = np.full((len(line.position.stacks), _HOLES), 1 / _HOLES)
        while self._may_come(line):
            seat = line.turn.actor
            if SITUATIONS.index(situation_after(line.events)) == self.wanted:
                has_come = True
                yield _Candidate(line, ranges[seat].copy(), likelihood)
            actions, (policy, _) = self.sample(line).answer(line.turn)
            following = [line.after(action) for action in actions]
            is_allowed = [has_come or self._may_come(each) for each in following]
            if not any(is_allowed):
                return
            chances = (policy @ ranges[seat] + _TRACE) * is_allowed
            move = _pick(chances, self.rng)
            line, likelihood = following[move], likelihood * float(chances.sum())
            ranges[seat] *= policy[move] + _TRACE
            ranges[seat] /= ranges[seat].sum()

    def _may_come(self, line: BettingLine) -> bool:
        """The kinds of spot are listed in the order in which a hand can come to them."""
        is_to_act = line.position.actor is not None
        return is_to_act and SITUATIONS.index(situation_after(line.events)) <= self.wanted


def _pick(weights: Array, rng: np.random.Generator) -> int:
    return int(rng.choice(len(weights), p=weights / weights.sum()))
