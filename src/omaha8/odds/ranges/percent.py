"""The best so many percent of hands."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from omaha8.cards import DECK, RANKS, SUITS
from omaha8.odds.ranges.sets import Codes, HoleSet, all_holes
from omaha8.odds.starting import ranking

BIG_O_TABLES = (2, 6, 8)
# Written by scripts/rank_big_o.py: a row of equities for each table, in the order of `shape_keys`.
BIG_O_DATA = Path(__file__).parents[1] / "big_o_hands.npy"
BIG_O_WHOLE_POT = 2**16 - 1  # as an equity in that file

_BIT = np.array([1 << card.rank - 2 for card in DECK], np.uint16)


def top(fraction: float, players: int, hole_cards: int) -> HoleSet:
    """The fewest starting hands from the top of the ranking that make up this much of all holes."""
    if not fraction:
        return 0
    places, tops = _places(players, hole_cards)
    return all_holes(hole_cards).where(places <= np.searchsorted(tops, fraction))


def shape_keys(columns: Codes) -> NDArray[np.int64]:
    """For each hole, a number that it shares with just those that differ in the names of suits."""
    by_suit = [np.zeros(columns.shape[1], np.uint16) for _ in SUITS]
    for column in columns:
        bits, suits = _BIT[column], column & 3
        for suit, ranks in enumerate(by_suit):
            ranks |= bits * (suits == suit)
    for one, other in ((0, 1), (2, 3), (0, 2), (1, 3), (1, 2)):  # these swaps sort any four
        pair = by_suit[one], by_suit[other]
        by_suit[one], by_suit[other] = np.minimum(*pair), np.maximum(*pair)
    keys = np.zeros(columns.shape[1], np.int64)
    for ranks in by_suit:
        keys <<= len(RANKS)
        keys |= ranks
    return keys


@cache
def _places(players: int, hole_cards: int) -> tuple[NDArray[np.int32], NDArray[np.float64]]:
    """Each hole's place in the ranking, and the share of all holes down to each place."""
    if hole_cards == 4:
        cards = [
            [DECK.index(h[at : at + 2]) for at in (0, 2, 4, 6)] for h in ranking(players).hands
        ]
        by_key = np.argsort(shape_keys(np.array(cards, np.uint8).T))
    else:
        equities = np.load(BIG_O_DATA)[BIG_O_TABLES.index(players)]
        by_key = np.argsort(np.argsort(-equities.astype(np.int32), kind="stable"))
    places = by_key.astype(np.int32)[_shapes(hole_cards)]
    return places, np.bincount(places).cumsum() / len(places)


@cache
def _shapes(hole_cards: int) -> NDArray[np.int32]:
    """Each hole's starting hand, numbered in the order of their keys."""
    keys = shape_keys(all_holes(hole_cards).columns)
    return np.searchsorted(np.unique(keys), keys).astype(np.int32)
