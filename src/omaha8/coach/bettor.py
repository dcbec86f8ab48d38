"""What the last bettor probably holds, in the words that players use."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from omaha8.cards import ACE, SUITS, Cards, Category, best_high
from omaha8.coach.nuts import low_rank, low_ranks
from omaha8.coach.starting import traits
from omaha8.engine.events import Raised
from omaha8.odds.batch import values
from omaha8.odds.spot import pack
from omaha8.strategy.opponents import Opponents

Kind: TypeAlias = Literal[
    # Before the flop
    "aces",
    "ace_two",
    "ace_three",
    "suited_ace",
    "no_ace",
    # The high: a hand is just one of these
    "full_house_or_better",
    "flush",
    "straight",
    "three_of_a_kind",
    "two_pair",
    "pair_or_less",
    # The low: a hand is one of these at most
    "nut_low",
    "other_low",
    "nut_low_draw",
    "other_low_draw",
    # Draws to the high
    "flush_draw",
    "straight_draw",
]
KINDS: tuple[Kind, ...] = get_args(Kind)

_HIGHS: dict[Category, Kind] = {
    "straight_flush": "full_house_or_better",
    "four_of_a_kind": "full_house_or_better",
    "full_house": "full_house_or_better",
    "flush": "flush",
    "straight": "straight",
    "three_of_a_kind": "three_of_a_kind",
    "two_pair": "two_pair",
    "pair": "pair_or_less",
    "high_card": "pair_or_less",
}
_LOW_RANKS = frozenset(range(1, 9))
_STRAIGHTS = [{ACE, 2, 3, 4, 5}, *({*range(low, low + 5)} for low in range(2, 11))]


class KindChance(Struct, frozen=True):
    kind: Kind
    chance: float


class Bettor(Struct, frozen=True):
    """What a sound player would hold, who had played as this one has."""

    seat: int
    holdings: list[KindChance]  # in the order of `Kind`; those that never come up are left out


def read_bettor(opponents: Opponents) -> Bettor | None:
    """Of the opponents who are still in, the one who bet or raised last; None if none has."""
    view, ranges = opponents.view, opponents.ranges
    raisers = [e.seat for e in view.events if isinstance(e, Raised) and e.seat in ranges.weights]
    if not raisers:
        return None
    seat, chances = raisers[-1], dict.fromkeys(KINDS, 0.0)
    weights = ranges.weights[seat].tolist()
    for kinds, weight in zip(kinds_of(opponents.holes, view.board), weights, strict=True):
        for kind in kinds:
            chances[kind] += weight
    holdings = [KindChance(kind, min(chance, 1)) for kind, chance in chances.items() if chance]
    return Bettor(seat, holdings)


def kinds_of(holes: list[Cards], board: Cards) -> Iterator[list[Kind]]:
    """All the kinds that each hole is of."""
    if not board:
        yield from map(_starting_kinds, holes)
        return
    highs, _ = values(pack(holes), board, len(holes[0]))
    one_of_each = dict(zip(highs, holes, strict=True))
    named = {high: _HIGHS[best_high(hole, board).category] for high, hole in one_of_each.items()}
    suits = Counter(card.suit for card in board)
    drawn_to = [suit for suit in SUITS if suits[suit] == 2]
    ranks = frozenset(card.rank for card in board)
    for hole, high in zip(holes, highs, strict=True):
        kinds = [named[high], *_low_kind(frozenset(map(low_rank, hole)) & _LOW_RANKS, board)]
        if len(board) < 5 and named[high] not in ("full_house_or_better", "flush"):
            if any(sum(card.suit == suit for card in hole) >= 2 for suit in drawn_to):
                kinds.append("flush_draw")
            if named[high] != "straight" and _has_straight_draw(hole, ranks):
                kinds.append("straight_draw")
        yield kinds


def _starting_kinds(hole: Cards) -> list[Kind]:
    if all(card.rank != ACE for card in hole):
        return ["no_ace"]
    held = set[str](traits(hole))
    return [kind for kind in KINDS if kind in held]


@lru_cache(maxsize=256)
def _low_kind(held: frozenset[int], board: Cards) -> list[Kind]:
    shared = {*low_ranks(board)}
    best_two = {*sorted(_LOW_RANKS - shared)[:2]}
    pairs = [{*pair} for pair in combinations(held, 2)]
    lows = [_low(pair, shared) for pair in pairs if len(shared - pair) >= 3]
    if lows:
        return ["nut_low" if sorted({*shared, *best_two})[:5] in lows else "other_low"]
    if len(board) < 5 and any(len(shared - pair) == 2 for pair in pairs):
        return ["nut_low_draw" if best_two <= held else "other_low_draw"]
    return []


def _low(pair: set[int], shared: set[int]) -> list[int]:
    return sorted([*pair, *sorted(shared - pair)[:3]])


def _has_straight_draw(hole: Cards, board: frozenset[int]) -> bool:
    """Two ranks at least would make it: a gutshot is hardly a reason to bet."""
    pairs = map(frozenset, combinations({card.rank for card in hole}, 2))
    return len({out for pair in pairs for out in _straight_outs(pair, board)}) > 1


@lru_cache(maxsize=256)
def _straight_outs(pair: frozenset[int], board: frozenset[int]) -> list[int]:
    """The ranks that would give two hole cards a straight."""
    missing = [straight - pair - board for straight in _STRAIGHTS if pair <= straight]
    return [rank for ranks in missing if len(ranks) == 1 for rank in ranks]
