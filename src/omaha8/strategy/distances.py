"""How far two hole cards are from the nuts: how many other pairs of cards would beat them.

Cards are their codes, in arrays whose last axis is filled up to five with NO_CARD.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

import numpy as np

from omaha8.cards import CATEGORIES, DECK, Card, best_high, best_low, low_mask
from omaha8.native.game import Array

NO_CARD = len(DECK)
BEATEN = 4  # a distance counts each better pair so many times, and each equal pair once
WORST = BEATEN * 1400
NO_LOW_HELD, NO_LOW_POSSIBLE = WORST, WORST + 1

_RANKS = range(13)
_PAIRS = np.array(list(combinations_with_replacement(_RANKS, 2)))
_COLUMNS = len(_PAIRS) + 1  # the last is for a pair with NO_CARD
_MIXED = 4  # the suit of two cards that differ in suit

_BITS = np.array([1 << 16 * (code % 4) + code // 4 for code in range(NO_CARD)] + [0], "<u8")
_LOW_BITS = np.array([low_mask([card]) for card in DECK] + [0], np.intp)
# A tally counts the cards of each rank in three bits, so the tallies of cards simply add up.
_TALLIES = np.array([8 ** (code // 4) for code in range(NO_CARD)] + [0])


def padded_codes(cards: Iterable[Card]) -> Array:
    """Filled up to five."""
    known = [card.code for card in cards]
    return np.array(known + [NO_CARD] * (5 - len(known)), np.uint8)


def card_sets(cards: Array) -> Array:
    """One bit a card."""
    sets: Array = np.bitwise_or.reduce(_BITS[cards], axis=-1)
    return sets


def ranks_by_suit(cards: Array) -> Array:
    """Four sets of ranks in place of the last axis; bit 0 is the deuce."""
    return np.asarray(card_sets(cards), "<u8")[..., None].view("<u2")


def low_masks(cards: Array) -> Array:
    masks: Array = np.bitwise_or.reduce(_LOW_BITS[cards], axis=-1)
    return masks


def _find_kinds() -> Array:
    kinds = np.full((NO_CARD + 1, NO_CARD + 1), _COLUMNS - 1)
    columns = {(a, b): column for column, (a, b) in enumerate(_PAIRS.tolist())}
    for a, b in combinations(range(NO_CARD), 2):
        suit = a % 4 if a % 4 == b % 4 else _MIXED
        kinds[a, b] = kinds[b, a] = suit * _COLUMNS + columns[a // 4, b // 4]
    return kinds


KINDS = _find_kinds()  # of two cards: their ranks, and their suit if they share one
KIND_COUNT = 5 * _COLUMNS


def high_distances(boards: Array) -> Array:
    """The distance of each kind of pair on each board, as [kind, board]."""
    tables = _high_tables()
    row = np.searchsorted(tables.tallies, _TALLIES[boards].sum(axis=1))
    suits = ranks_by_suit(boards)
    has_flush = np.bitwise_count(suits) >= 3
    flush_row = (suits * has_flush).max(axis=1)

    straight_flushes, flushes = tables.flushes[flush_row].T[..., None]
    full_houses = tables.full_houses[row, None]
    plain = tables.plain[row] + straight_flushes + tables.under_flush[row] * flushes
    flush = tables.flush[flush_row] + tables.under_full_house[flush_row] * full_houses
    distances = np.empty((5, _COLUMNS, len(boards)), np.uint16)
    distances[_MIXED] = np.minimum(plain, WORST).T
    barred = np.where(has_flush.T, np.uint16(0), np.uint16(WORST))
    np.maximum(flush.T.copy(), barred[:, None], out=distances[:_MIXED])
    np.minimum(distances[:_MIXED], distances[_MIXED], out=distances[:_MIXED])
    return distances.reshape(KIND_COUNT, len(boards))


@cache
def low_distances() -> Array:
    """The distance of a hole's low, as [the board's low mask, the hole's]."""
    lows = [card for card in DECK if low_mask([card]) and card.suit == "c"]
    pairs = list(combinations(lows, 2))
    holds = np.array([np.arange(256) & low_mask(pair) == low_mask(pair) for pair in pairs])
    distances = np.full((256, 256), NO_LOW_POSSIBLE, np.uint16)
    for size in (3, 4, 5):
        for board in combinations(lows, size):
            values = np.array([low.value if (low := best_low(p, board)) else 0 for p in pairs])
            ways = np.array([(4 - (a in board)) * (4 - (b in board)) for a, b in pairs])
            # Ties are left out: they are as common for one low as for another.
            beaten = np.where(values, BEATEN * (values > values[:, None]) @ ways, NO_LOW_HELD)
            distances[low_mask(board)] = np.where(holds, beaten[:, None], NO_LOW_HELD).min(axis=0)
    return distances


class _HighTables(NamedTuple):
    """Flushes are counted apart from other hands; each table lacks the other's better hands."""

    tallies: Array  # of every board, in order; the next three tables go by its place here
    plain: Array
    under_flush: Array
    full_houses: Array  # what they, and quads, add to the distance of a flush
    flush: Array  # by the board's ranks in its suit, as the next two
    under_full_house: Array
    flushes: Array  # what straight ones, and the rest, add to the distance of a lesser hand


@cache
def _high_tables() -> _HighTables:
    return _HighTables(*_plain_tables(), *_flush_tables())


def _plain_tables() -> tuple[Array, Array, Array, Array]:
    tallies, values = _best_hands(suited=False)
    left = 4 - (tallies[:, None] >> 3 * np.arange(13) & 7)
    first, second = left[:, _PAIRS[:, 0]], left[:, _PAIRS[:, 1]]
    ways = np.where(_PAIRS[:, 0] == _PAIRS[:, 1], first * (first - 1) // 2, first * second).clip(0)

    # One sort serves all boards, since each has a band of its own.
    keys = values + (np.arange(len(values))[:, None] << 24)
    order = np.argsort(keys, axis=None)
    ranked, counted = keys.ravel()[order], np.append(0, ways.ravel()[order].cumsum())
    worse = counted[np.searchsorted(ranked, keys, "left")]
    no_better = counted[np.searchsorted(ranked, keys, "right")]
    better = ways.sum(axis=1).cumsum()[:, None] - no_better

    under_flush = values >> 20 < CATEGORIES.index("flush")
    distances = _with_last_column(BEATEN * better + no_better - worse, WORST)
    full_houses = BEATEN * (ways * ~under_flush).sum(axis=1)
    return tallies, distances, _with_last_column(under_flush, 0), full_houses.astype(np.uint16)


def _flush_tables() -> tuple[Array, Array, Array]:
    tallies, values = _best_hands(suited=True)
    rows = (tallies[:, None] >> 3 * np.arange(13) & 1) @ (1 << np.arange(13))
    masks = np.bitwise_or(*(1 << _PAIRS.T))
    is_flush = (_PAIRS[:, 0] != _PAIRS[:, 1]) & (rows[:, None] & masks == 0)
    values = (values * is_flush).astype(np.int32)
    apart = masks[:, None] & masks == 0  # whoever holds the ace fears no other flush with it
    better = ((values[:, None] > values[:, :, None]) & apart).sum(axis=2, dtype=np.uint8)

    distances = np.full((1 << 13, _COLUMNS), WORST, np.uint16)
    under_full_house, flushes = np.zeros_like(distances), np.zeros((1 << 13, 2), np.uint16)
    distances[rows, :-1] = np.where(is_flush, BEATEN * better.astype(int), WORST)
    under_full_house[rows, :-1] = values >> 20 == CATEGORIES.index("flush")
    for column, category in enumerate(("straight_flush", "flush")):
        flushes[rows, column] = BEATEN * (values >> 20 == CATEGORIES.index(category)).sum(axis=1)
    return distances, under_full_house, flushes


def _best_hands(suited: bool) -> tuple[Array, Array]:
    """The tallies of all boards, in order, and the value that each pair of ranks makes on each."""
    choose = combinations if suited else combinations_with_replacement
    suits = (0, 0, 0, 0, 0) if suited else (0, 1, 2, 3, 0)
    hands = {}
    for ranks in choose(_RANKS, 5):
        cards = [DECK[4 * rank + suit] for rank, suit in zip(ranks, suits, strict=True)]
        hands[sum(8**rank for rank in ranks)] = best_high(cards[:2], cards[2:]).value
    pairs = (8**_PAIRS).sum(axis=1).tolist()
    threes = sorted(sum(8**rank for rank in ranks) for ranks in choose(_RANKS, 3))
    made = np.array([[hands.get(three + pair, 0) for pair in pairs] for three in threes])

    tallies, values = [], []
    for size in (3, 4, 5):
        boards = 8 ** np.array(list(choose(_RANKS, size)))
        triples = boards[:, list(combinations(range(size), 3))].sum(axis=2)
        tallies.append(boards.sum(axis=1))
        values.append(made[np.searchsorted(threes, triples)].max(axis=1))
    order = np.argsort(np.concatenate(tallies))
    return np.concatenate(tallies)[order], np.concatenate(values)[order]


def _with_last_column(table: Array, value: int) -> Array:
    return np.pad(table.astype(np.uint16), ((0, 0), (0, 1)), constant_values=value)
