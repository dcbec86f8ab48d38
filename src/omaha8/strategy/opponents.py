"""What sound players would hold in the other seats, how they would answer, and how it may end."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import compress, cycle, filterfalse, islice
from math import prod
from random import Random
from typing import NamedTuple, Self

from omaha8.cards import Card, Cards, unseen
from omaha8.engine import Action, Call, Fold, RaiseTo, View
from omaha8.engine.events import BettingEvent
from omaha8.engine.position import Position
from omaha8.native.game import Array
from omaha8.odds import KERNEL
from omaha8.strategy.distances import padded_codes
from omaha8.strategy.holes import describe_holes
from omaha8.strategy.moves import FOLDING, SMALL
from omaha8.strategy.network import purify, shipped
from omaha8.strategy.payouts import Ending, Showdowns
from omaha8.strategy.ranges import Ranges, read_ranges
from omaha8.strategy.turns import read_betting, street_of

SAMPLES = 800 if KERNEL == "C" else 200
_TRIES = 30
_STUBBORN = 0.005  # the least chance that a player stays


class Answers(NamedTuple):
    """How the opponents finish this round. Each answers a bet as if no other had called it."""

    ranges: Ranges  # what each holds if they stay
    stays: dict[int, float]  # by seat: the chance that they do
    raises: float  # the chance that one of them bets or raises

    @property
    def folds(self) -> float:
        """The chance that all of them fold."""
        return prod(1 - stays for stays in self.stays.values())


@dataclass(frozen=True)
class Opponents:
    """The ranges of those who are still in, as one seat can read them."""

    view: View
    position: Position
    ranges: Ranges
    holes: list[Cards]  # those of the ranges
    embeddings: Array  # of those holes, on this street
    _answers: dict[RaiseTo | None, Answers] = field(default_factory=dict, init=False)

    @classmethod
    def of(cls, view: View) -> Self:
        seats = [seat for seat, live in enumerate(view.live) if live and seat != view.seat]
        ranges = read_ranges(shipped(), view.events, seats, view.hole + view.board)
        described = describe_holes(ranges.holes, padded_codes(view.board))
        embeddings = shipped().embed(street_of(view.board), described)
        return cls(view, Position.after(view.events), ranges, ranges.cards(), embeddings)

    def position_after(self, action: Action) -> Position:
        """Once the seat has done this, and before anyone answers."""
        position = self.position.copy()
        position.apply(position.event_of(self.view.seat, action))
        return position

    def answer(self, action: RaiseTo | None = None) -> Answers:
        """If the seat makes this raise, or else checks or calls. Each is worked out once."""
        if action not in self._answers:
            self._answers[action] = self._work_out(action)
        return self._answers[action]

    def _work_out(self, action: RaiseTo | None) -> Answers:
        moves = list(self._quiet_round(action))
        turns = read_betting([*self.view.events, *moves]).past[-len(moves) :] if moves else []
        ranges, stays, quiet = self.ranges, dict.fromkeys(self.ranges.weights, 1.0), 1.0
        for turn, move in turns:
            if (seat := turn.actor) == self.view.seat:
                continue
            answer = shipped().answer(turn.game, turn.board, turn.moves(), self.embeddings)
            policy, weights = purify(answer.policy), ranges.weights[seat]
            quiet *= 1 - float(weights @ policy[SMALL:].sum(axis=0))
            if isinstance(move, Fold):
                stays[seat] = max(1 - float(weights @ policy[FOLDING]), _STUBBORN)
                ranges = ranges.after(seat, 1 - policy[FOLDING])
        return Answers(ranges, stays, 1 - quiet)

    def _quiet_round(self, action: RaiseTo | None) -> Iterator[BettingEvent]:
        """The rest of this round, if no opponent puts in another chip."""
        position = self.position.copy()
        while (options := position.options) and options.asks == "bet":
            seat = position.actor
            assert seat is not None, "options are someone's"
            is_own = seat == self.view.seat
            move = position.event_of(seat, (action or Call()) if is_own else options.default)
            position.apply(move)
            yield move

    def showdowns(self, answers: Answers, samples: int = SAMPLES) -> Showdowns:
        return Showdowns(list(self.endings(answers, samples)), len(self.view.stacks))

    def endings(self, answers: Answers, samples: int = SAMPLES) -> Iterator[Ending]:
        """Showdowns against those who stay, one at least. The same view gives the same ones."""
        view, ranges, rng = self.view, answers.ranges, Random(0)
        deck = unseen(view.hole, view.board)
        any_cards = cycle([*rng.choices(deck, k=8 * samples), *deck])  # so that none is missing
        # The narrowest ranges are served first; where cards run short, the widest get any that fit.
        supplies = {
            seat: cycle(rng.choices(self.holes, ranges.weights[seat].tolist(), k=2 * samples))
            for seat in sorted(answers.stays, key=ranges.widths.__getitem__)
        }
        chances = [answers.stays[seat] for seat in supplies]
        for _ in range(samples):
            holes, taken = {view.seat: view.hole}, set[Card]()
            for (seat, supply), stays in zip(supplies.items(), _staying(chances, rng), strict=True):
                if stays:
                    fitting = filter(taken.isdisjoint, islice(supply, _TRIES))
                    holes[seat] = next(fitting, ()) or _take(len(view.hole), any_cards, taken)
                    taken.update(holes[seat])
            yield holes, (*view.board, *_take(5 - len(view.board), any_cards, taken))


def call_is_all_in(view: View) -> bool:
    """For the caller, or for all the others."""
    with_chips = sum(map(bool, compress(view.stacks, view.live)))
    return max(view.bets) >= view.bets[view.seat] + view.stacks[view.seat] or with_chips == 1


def _staying(chances: list[float], rng: Random) -> Iterator[bool]:
    """Who stays, given that someone does."""
    someone = False
    for place, chance in enumerate(chances):
        anyone = 1 if someone else 1 - prod(1 - each for each in chances[place:])
        stays = rng.random() * anyone < chance
        someone |= stays
        yield stays


def _take(count: int, cards: Iterator[Card], taken: set[Card]) -> Cards:
    drawn = []
    for card in islice(filterfalse(taken.__contains__, cards), count):
        taken.add(card)
        drawn.append(card)
    return tuple(drawn)
