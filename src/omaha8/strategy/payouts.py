"""How the pots would be paid in many endings of one hand, if nobody raised again."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from omaha8.cards import Cards
from omaha8.engine import Call
from omaha8.engine.events import Called, Folded
from omaha8.engine.position import Position
from omaha8.native.game import Array
from omaha8.odds.batch import values
from omaha8.odds.spot import pack

Ending: TypeAlias = tuple[Mapping[int, Cards], Cards]  # the hands at showdown, and the board


class Parts(NamedTuple):
    """The seats' parts of each half of a pot, and of all of it."""

    high: Array
    low: Array
    whole: Array


class Payouts(NamedTuple):
    behind: Array  # [ending, seat]: the chips that were not bet
    pots: Array  # [ending, pot]: the main pot first, and zeros after the last
    eligible: Array  # [ending, pot, seat], as are the parts
    parts: Parts

    @property
    def stacks(self) -> Array:
        """[ending, seat], once the hand is over."""
        stacks: Array = self.behind + np.einsum("ep,eps->es", self.pots, self.parts.whole)
        return stacks


class Showdowns:
    """Endings whose hands have been ranked. Its arrays go by [ending, seat]."""

    def __init__(self, endings: Sequence[Ending], seats: int) -> None:
        places, highs, lows = [], list[int](), list[int]()
        for number, (holes, board) in enumerate(endings):
            high, low = values(pack(holes.values()), board, len(next(iter(holes.values()))))
            places += [number * seats + seat for seat in holes]
            highs += high
            lows += low
        ranked = np.zeros((3, len(endings) * seats), int)
        ranked[0, places], ranked[1, places], ranked[2, places] = 1, highs, lows
        shown, self._highs, self._lows = ranked.reshape(3, -1, seats)
        self.shown = shown.astype(bool)

    def parts(self) -> Parts:
        """Of a pot that all who show play for."""
        return _split(self.shown, self._highs, self._lows)

    def pay(self, position: Position) -> Payouts:
        """Of those who owe a call, the ones who show make it, and the others fold."""
        lineups, lineup_of = np.unique(self.shown, axis=0, return_inverse=True)
        calls = owed_calls(position)
        ends = [_after_calls(position, calls, staying) for staying in lineups.tolist()]
        amounts = np.zeros(lineups.shape)  # there are no more pots than seats
        eligible = np.zeros((*lineups.shape, lineups.shape[1]), bool)
        for lineup, end in enumerate(ends):
            for number, pot in enumerate(end.pots):
                amounts[lineup, number] = pot.amount
                eligible[lineup, number, list(pot.eligible)] = True
        used = eligible.any(axis=(0, 2))
        amounts, eligible = amounts[:, used][lineup_of], eligible[:, used][lineup_of]
        parts = _split(eligible, self._highs[:, np.newaxis], self._lows[:, np.newaxis])
        return Payouts(np.array([end.stacks for end in ends])[lineup_of], amounts, eligible, parts)


def owed_calls(position: Position) -> dict[int, Called]:
    """The calls that would end this round, by seat."""
    position, first, calls = position.copy(), position.actor or 0, {}
    for seat in sorted(position.can_bet, key=lambda seat: (seat - first) % len(position.stacks)):
        if isinstance(call := position.event_of(seat, Call()), Called):
            calls[seat] = call
            position.apply(call)
    return calls


def _after_calls(position: Position, calls: Mapping[int, Called], stays: list[bool]) -> Position:
    position = position.copy()
    for caller, call in calls.items():
        position.apply(call if stays[caller] else Folded(caller))
    return position


def _split(eligible: Array, highs: Array, lows: Array) -> Parts:
    high, low = _shared(eligible, highs), _shared(eligible & (lows > 0), lows)
    return Parts(high, low, np.where(low.any(axis=-1, keepdims=True), (high + low) / 2, high))


def _shared(eligible: Array, strengths: Array) -> Array:
    """One, divided among the best of the eligible seats."""
    wins = eligible & (strengths == (strengths * eligible).max(axis=-1, keepdims=True))
    parts: Array = wins / wins.sum(axis=-1, keepdims=True).clip(1)
    return parts
