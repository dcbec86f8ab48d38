"""All-ins in a tournament, where the chips that one may win are worth less than those at risk.

The strategy plays for chips. Here each large bet or call is dealt out against the opponents'
ranges, and the stacks that come of it are valued twice: in chips, and in prizes by the
Independent Chip Model. The difference is that action's premium.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from omaha8.engine import Action, Call, Fold, RaiseTo, View
from omaha8.engine.position import Position
from omaha8.native.game import Array
from omaha8.odds.icm import SeatValues
from omaha8.strategy.advice import Choice
from omaha8.strategy.opponents import SAMPLES, Opponents, call_is_all_in
from omaha8.strategy.payouts import Showdowns

_LARGE_PART = 1 / 4  # of a stack: for less, chips and prizes all but agree
_LARGEST_FIELD = 300  # players left: with more, even the least prize is far off
_SAMPLES = SAMPLES // 2  # of endings, for each action
_LEAST_CHIP_VALUE = 1e-9  # where all who are left win the same, a chip is worth nothing
_LEAST_PREMIUM = 0.02  # in pots: a smaller one is no reason to play otherwise


class PrizeRace(Struct, frozen=True):
    """What a bot or the coach needs, beside a seat's view, to weigh chips by the prizes."""

    prizes: tuple[int, ...]  # still to be won, from first place down
    elsewhere: tuple[int, ...]  # the stacks of those who are left, but not in this hand


class Worth(NamedTuple):
    chips: float
    prizes: float


def chips_risked(action: Action, view: View) -> int:
    """What the action adds to the pot, as far as anyone can match it."""
    if isinstance(action, RaiseTo):
        return min(action.amount, deepest_rival(view)) - view.bets[view.seat]
    return view.options.call if isinstance(action, Call) and view.options else 0


def is_large(action: Action, view: View) -> bool:
    return chips_risked(action, view) >= _LARGE_PART * view.stacks[view.seat]


def deepest_rival(view: View) -> int:
    """The largest bet that anyone could still match."""
    rivals = [seat for seat, live in enumerate(view.live) if live and seat != view.seat]
    return max(view.stacks[seat] + view.bets[seat] for seat in rivals)


def prizes_matter(race: PrizeRace, view: View, choices: Sequence[Choice]) -> bool:
    """With two players left, or one prize, every chip is worth the same."""
    if not 2 < len(view.stacks) + len(race.elsewhere) <= _LARGEST_FIELD or not any(race.prizes[1:]):
        return False
    return any(choice.frequency and is_large(choice.action, view) for choice in choices)


class Premiums:
    """What the actions of a seat's turn to bet cost in prizes, over what they cost in chips."""

    def __init__(self, opponents: Opponents, race: PrizeRace) -> None:
        self._opponents, self._view = opponents, opponents.view
        began_with = opponents.position.start.stacks
        self._seat_values = SeatValues(race.elsewhere, race.prizes, began_with)
        self._worths: dict[Action, Worth] = {}

    def of(self, action: Action) -> float:
        """In chips, against folding. It is negative where the prizes favour the action."""
        worth, folded = self._worth(action), self._worth(Fold())
        return worth.chips - folded.chips - (worth.prizes - folded.prizes) / self._chip_value

    def weigh(self, choices: Sequence[Choice]) -> list[Choice]:
        """The choices, less the large ones that the prizes make worse than folding.

        Each hands its frequency to the best safer play. Nothing finer is tried: a limp or a check
        would look safer than it is, since the all-in may come later.
        """
        frequencies = {choice.action: choice.frequency for choice in choices}
        values = {choice.action: choice.value for choice in choices}
        for place, choice in reversed(list(enumerate(choices))):
            if frequencies[choice.action] and self._is_too_dear(choice):
                # The first is the fold, or the check where that is free.
                safer = [choices[0], *(other for other in choices[1:place] if other.frequency)]
                best = max(safer, key=self._net_value)
                frequencies[best.action] += frequencies[choice.action]
                frequencies[choice.action] = 0.0
                values[choice.action] = self._net_value(choice)
        return [Choice(action, frequencies[action], values[action]) for action in values]

    def _is_too_dear(self, choice: Choice) -> bool:
        if not is_large(choice.action, self._view):
            return False
        return self.of(choice.action) > max(self._value(choice), _LEAST_PREMIUM * self._view.pot)

    def _net_value(self, choice: Choice) -> float:
        return self._value(choice) - self.of(choice.action)

    def _value(self, choice: Choice) -> float:
        """In chips. Where no betting follows, the ranges know it better than the network does."""
        view, action = self._view, choice.action
        if call_is_all_in(view) or chips_risked(action, view) == view.stacks[view.seat]:
            return self._worth(action).chips - self._worth(Fold()).chips
        return choice.value

    @cached_property
    def _chip_value(self) -> float:
        """In prizes, for a chip of the pot as it stands."""
        won, folded = self._uncontested(self._opponents.position), self._worth(Fold())
        return max((won.prizes - folded.prizes) / (won.chips - folded.chips), _LEAST_CHIP_VALUE)

    def _worth(self, action: Action) -> Worth:
        """The seat's mean stack and prize, if nobody raises after this action."""
        if action not in self._worths:
            position = self._opponents.position_after(action)
            if isinstance(action, RaiseTo):
                self._worths[action] = self._worth_of_raise(action, position)
            else:
                self._worths[action] = self._mean(self._without_a_raise.pay(position).stacks)
        return self._worths[action]

    def _worth_of_raise(self, action: RaiseTo, position: Position) -> Worth:
        answers = self._opponents.answer(action)
        called = self._mean(self._opponents.showdowns(answers, _SAMPLES).pay(position).stacks)
        chances = answers.folds, 1 - answers.folds
        return Worth(*np.dot(chances, [self._uncontested(position), called]).tolist())

    @cached_property
    def _without_a_raise(self) -> Showdowns:
        return self._opponents.showdowns(self._opponents.answer(), _SAMPLES)

    def _uncontested(self, position: Position) -> Worth:
        stacks = np.array([position.stacks], float)
        stacks[0, self._view.seat] += position.pot
        return self._mean(stacks)

    def _mean(self, stacks: Array) -> Worth:
        tables, counts = np.unique(stacks, axis=0, return_counts=True)
        chances, seat = counts / len(stacks), self._view.seat
        prizes = self._seat_values(seat, tables)
        return Worth(float(chances @ tables[:, seat]), float(chances @ prizes))
