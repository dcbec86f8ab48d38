"""A tournament at any number of tables: how its blinds rise, and who finishes where for what."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count, groupby
from math import ceil
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

PAID_SHARE = 0.15  # of a large field


class BlindLevel(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    blinds: tuple[int, int]
    seconds: int
    ante: int = 0
    break_seconds: int = 0  # after it


class LadderTime(NamedTuple):
    level: int  # during a break, the one before it
    seconds: float  # left of the level, or of the break
    on_break: bool = False


class Ladder(Struct, frozen=True):
    """The levels, counted from 1. Those listed are followed by multiples of the last of them,
    which stop rising once one hand can cost every chip."""

    levels: tuple[BlindLevel, ...]
    chips: int  # in play

    def at(self, seconds: float) -> LadderTime:
        """Where the clock stands once it has run for so long."""
        for number, level in enumerate(self.levels, 1):
            if seconds < level.seconds:
                return LadderTime(number, level.seconds - seconds)
            seconds -= level.seconds + level.break_seconds
            if seconds < 0:
                return LadderTime(number, -seconds, on_break=True)
        done, into = divmod(seconds, length := self.levels[-1].seconds)
        return LadderTime(len(self.levels) + int(done) + 1, length - into)

    def level(self, number: int) -> BlindLevel:
        if number <= len(self.levels):
            return self.levels[number - 1]
        last = self.levels[-1]
        small, big = last.blinds
        for reached, times in enumerate(round_numbers(), len(self.levels)):
            if reached == number or (big + last.ante) * times >= self.chips:
                break
        return BlindLevel((small * times, big * times), last.seconds, last.ante * times)


class Finish(Struct, frozen=True):
    player: str
    place: int  # 1 is the winner; players who tie share a place
    prize: int


class Standings(Struct):
    """Of a sit-and-go. All began with equal stacks, and those chips are the prize pool."""

    entrants: int
    stack: int
    finishes: list[Finish] = []  # best first

    @property
    def pool(self) -> int:
        return self.entrants * self.stack

    @property
    def left(self) -> int:
        """How many have no place yet."""
        return self.entrants - len(self.finishes)

    @property
    def is_over(self) -> bool:
        return self.left == 0

    @property
    def prizes(self) -> tuple[int, ...]:
        return divide(self.pool, usual_split(self.entrants))

    def eliminate(self, began_with: Mapping[str, int]) -> None:
        """Place those who went out on one hand: the larger starting stack finishes higher."""
        lasted = {player: (stack,) for player, stack in began_with.items()}
        self.finishes[:0] = places(lasted, self.left - len(lasted), self.prizes)

    def end(self, stacks: Mapping[str, int]) -> None:
        """Place those who are left by their stacks: the winner, or all of a game cut short."""
        won = by_chips(stacks, self.prizes, capped=False)  # as its stored games were paid
        self.finishes[:0] = [replace(each, prize=won[each.player]) for each in by_stack(stacks)]


def usual_split(entrants: int) -> tuple[int, ...]:
    """The weights of the paid places. In a large field, second wins half of first, and so on."""
    paid = ceil(entrants * PAID_SHARE)
    if paid > 3:
        return tuple(1_000_000 // place for place in range(1, paid + 1))
    return (50, 30, 20) if entrants > 6 else (65, 35) if entrants > 3 else (100,)


def divide(pool: int, split: Sequence[int]) -> tuple[int, ...]:
    """The prizes from first place down. First place also gets the chips that do not divide."""
    whole = sum(split)
    others = [pool * weight // whole for weight in split[1:]]
    return (pool - sum(others), *others)


def places(
    lasted: Mapping[str, tuple[int, ...]], ahead: int, prizes: Sequence[int]
) -> list[Finish]:
    """Place players behind so many others, best first. Equals share their places' prizes."""
    finishes: list[Finish] = []
    for _, group in groupby(sorted(lasted, key=lasted.__getitem__, reverse=True), lasted.get):
        tied, before = list(group), ahead + len(finishes)
        each, odd = divmod(sum(prizes[before : before + len(tied)]), len(tied))
        finishes += [Finish(player, before + 1, each + (n < odd)) for n, player in enumerate(tied)]
    return finishes


def by_stack(stacks: Mapping[str, int]) -> list[Finish]:
    """The places of those who are left, as yet without prizes."""
    return places({player: (stack,) for player, stack in stacks.items()}, 0, ())


def by_chips(
    stacks: Mapping[str, int], prizes: Sequence[int], capped: bool = True
) -> dict[str, int]:
    """Each who is left gets the prize that they are sure of, and a part of the rest by chips.

    If it is `capped`, nobody gets more than the first prize, and the others share what is over.
    """
    left = len(stacks)
    total, sure = sum(prizes[:left]), prizes[left - 1] if left <= len(prizes) else 0
    sharing, at_cap = dict(stacks), dict[str, int]()
    while True:
        rest, chips = total - sure * len(sharing), sum(sharing.values())
        won = {player: sure + rest * stack // chips for player, stack in sharing.items()}
        leaders = [player for player in sharing if capped and won[player] >= prizes[0]]
        if not leaders:
            return at_cap | with_odd_chips(won, total, sharing)
        for player in leaders:
            del sharing[player]
            at_cap[player], total = prizes[0], total - prizes[0]


def with_odd_chips(won: Mapping[str, int], total: int, stacks: Mapping[str, int]) -> dict[str, int]:
    """Shares that were rounded down, made up to their total. The largest stack comes first."""
    odd, order = total - sum(won.values()), sorted(stacks, key=stacks.__getitem__, reverse=True)
    return {player: won[player] + (n < odd) for n, player in enumerate(order)}


def round_numbers() -> Iterator[int]:
    """1, 2, 3, 4, 6, 8, 10, 15, 20, 30 and so on: the steps by which blinds rise."""
    yield from (1, 2, 3, 4, 6, 8)
    for power in count():
        yield from (times * 10**power for times in (10, 15, 20, 30, 40, 60, 80))
