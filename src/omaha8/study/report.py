"""What the strategy does at a spot: overall, by groups of hands, and with a hand that is named."""

import numpy as np
from msgspec import Struct

from omaha8.cards import Cards
from omaha8.coach.situations import Situation, situation_after
from omaha8.engine import RaiseTo
from omaha8.native.game import Array
from omaha8.odds.arrays import HoleArray
from omaha8.odds.holding import RangeDescription
from omaha8.odds.question import OddsQuestion
from omaha8.strategy.distances import NO_CARD
from omaha8.strategy.network import Answer
from omaha8.study.groups import Aspect, Grouping, GroupName, group_holes
from omaha8.study.holdings import HOLES_ON_A_BOARD, Holdings, Sample, cards_of
from omaha8.study.line import BettingLine, LineStep, NamedAction
from omaha8.study.links import SpotLink

MAX_PATTERNS = 50
HOLES_FOR_ODDS = 2_000
RARE = 0.01  # an action that is taken less often is one that the strategy knows little about
_LEAST_SHARE = 0.002  # of a range; a smaller group has too few holes in the sample to speak for it
_LEAST_PART = 0.04  # of a group
_EXAMPLES = 3


class Mix(Struct, frozen=True):
    """What some hands do. Both lists go by the spot's plays."""

    frequencies: list[float]
    values: list[float]  # in big blinds, against folding


class Subgroup(Mix, frozen=True):
    name: GroupName
    share: float  # of the range


class Group(Subgroup, frozen=True):
    parts: list[Subgroup]
    examples: list[Cards]


class Breakdown(Struct, frozen=True):
    aspect: Aspect
    groups: list[Group]


class Strategy(Mix, frozen=True):
    """What the seat that is to act does with its whole range."""

    seat: int
    situation: Situation
    plays: list[NamedAction]
    raises: list[NamedAction]  # the least and the most that are allowed, if any is
    ahead: list[str]  # the places to which it can be folded from here
    width: float  # the part of all hands that it comes here with
    breakdowns: list[Breakdown]


class SpotReport(Struct, frozen=True):
    """Amounts are in big blinds, and lists of them go by seat."""

    places: list[str]
    steps: list[LineStep]  # of the whole line, even past the spot
    at: int  # how many of them come before the spot
    board: Cards
    pot: float
    stacks: list[float]
    live: list[bool]
    cards_needed: int  # on the board, where the betting waits for them
    rare: list[int]  # the seats still in that did something which the strategy hardly ever does
    strategy: Strategy | None  # None unless someone is to act


class HandReport(Mix, frozen=True):
    read: RangeDescription
    reach: float  # how often the strategy, dealt such a hand, plays as the seat has so far


class SeatRange(Struct, frozen=True):
    seat: int
    hands: list[tuple[str, float]]  # each with its weight


def report(link: SpotLink) -> SpotReport:
    """Raises an `Omaha8Error` for a link that cannot be read, or a line that cannot be played."""
    lines = link.lines()
    line = link.chosen(lines)
    position = line.position
    held = {seat: Holdings.after(line, seat) for seat in position.live_seats}
    return SpotReport(
        places=line.places,
        steps=list(lines[-1].steps),
        at=len(line.steps),
        board=position.board,
        pot=line.in_big_blinds(position.pot),
        stacks=[line.in_big_blinds(stack) for stack in position.stacks],
        live=position.live,
        cards_needed=line.cards_needed,
        rare=[seat for seat, each in held.items() if each.rarest < RARE],
        strategy=None if position.actor is None else _strategy(line, held[position.actor]),
    )


def report_hand(link: SpotLink) -> HandReport:
    """For a hand, or for those of a range that come to the spot. Raises as `equity` does, too."""
    line = link.spot()
    turn, board, size = line.turn, line.position.board, link.cards
    question = OddsQuestion.read([link.hand], board, "", size, MAX_PATTERNS, fewest=1)
    named = HoleArray.of(question, 0)
    rows, weights = named.holes, named.weights
    if len(rows) > HOLES_ON_A_BOARD:
        rows = named.sample(HOLES_ON_A_BOARD, np.random.default_rng(0))
        weights = np.ones(len(rows))
    holes = np.pad(rows, ((0, 0), (0, 5 - size)), constant_values=NO_CARD)
    dealt = Holdings(Sample.of(holes, ()), weights / weights.sum())
    held = Holdings.after(line, turn.actor, dealt)
    mix = _mix(line, held.sample.answer(turn)[1], held.weights)
    return HandReport(*mix, question.descriptions[0], round(held.width, 4))


def ranges_of(link: SpotLink) -> list[SeatRange]:
    """The actor's first, and then those of the others who have put chips in by choice.

    Where nobody has, the actor is set against the last seat to speak.
    """
    line = link.spot()
    position = line.position
    if len(position.live_seats) < 2:
        line.require_actor()
    first = position.actor or 0
    in_turn = sorted(position.live_seats, key=lambda seat: (seat - first) % len(position.live))
    involved = {step.seat for step in line.steps} | {position.actor}
    seats = [seat for seat in in_turn if seat in involved or not position.stacks[seat]]
    ranges = []
    for seat in seats if len(seats) > 1 else [in_turn[0], in_turn[-1]]:
        holes, weights = Holdings.after(line, seat).drawn(HOLES_FOR_ODDS)
        hands = ["".join(cards_of(hole)) for hole in holes]
        ranges.append(SeatRange(seat, list(zip(hands, weights.tolist(), strict=True))))
    return ranges


def _strategy(line: BettingLine, held: Holdings) -> Strategy:
    position, options = line.position, line.position.options
    assert options is not None, "someone is to act"
    actions, answer = held.sample.answer(line.turn)
    groupings = group_holes(held.sample.holes, position.board, position.rules.hole_cards)
    return Strategy(
        *_mix(line, answer, held.weights),
        seat=line.turn.actor,
        situation=situation_after(line.events),
        plays=[line.play(action) for action in actions],
        raises=[
            line.play(RaiseTo(to)) for to in (options.min_raise_to, options.max_raise_to) if to
        ],
        ahead=list(line.folding())[1:],
        width=round(held.width, 4),
        breakdowns=[_break_down(line, held, answer, grouping) for grouping in groupings],
    )


def _break_down(line: BettingLine, held: Holdings, answer: Answer, grouping: Grouping) -> Breakdown:
    groups = []
    for name, members in grouping.groups.items():
        weights = held.weights * members
        if weights.sum() < _LEAST_SHARE:
            continue
        split = {part: weights * its_members for part, its_members in grouping.parts.items()}
        parts = [
            Subgroup(*_mix(line, answer, each), part, _share(each))
            for part, each in split.items()
            if each.sum() >= _LEAST_PART * weights.sum()
        ]
        examples, _ = Holdings(held.sample, weights).drawn(_EXAMPLES)
        mix, shown = _mix(line, answer, weights), list(dict.fromkeys(map(cards_of, examples)))
        groups.append(Group(*mix, name, _share(weights), parts if len(parts) > 1 else [], shown))
    return Breakdown(grouping.aspect, groups)


def _mix(line: BettingLine, answer: Answer, weights: Array) -> tuple[list[float], list[float]]:
    frequencies, values = ((each @ weights / weights.sum()).tolist() for each in answer)
    return [round(each, 4) for each in frequencies], [line.in_big_blinds(each) for each in values]


def _share(weights: Array) -> float:
    return round(float(weights.sum()), 4)
