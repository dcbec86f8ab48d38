"""Where five cards stand in Big O's ranking, without listing all 2,598,960 holes as ranges do."""

from functools import cache
from itertools import permutations

import numpy as np

from omaha8.cards import RANKS, Cards
from omaha8.native.game import Array
from omaha8.odds.ranges.percent import BIG_O_DATA, BIG_O_TABLES, BIG_O_WHOLE_POT, shape_keys
from omaha8.odds.starting import Standing

_SUIT_LENGTHS = (0, 0, 0, 5), (0, 0, 1, 4), (0, 0, 2, 3), (0, 1, 1, 3), (0, 1, 2, 2), (1, 1, 1, 2)


def big_o_standing(hole: Cards, players: int) -> Standing:
    """At the nearest of the tables of 2, 6 and 8."""
    keys, holes = _starting_hands()
    equities = _equities()[BIG_O_TABLES.index(2 if players <= 3 else 6 if players <= 7 else 8)]
    (key,) = shape_keys(np.array([[card.code] for card in hole], np.uint8))
    equity = equities[np.searchsorted(keys, key)]
    return Standing(
        rank=int((equities > equity).sum()) + 1,
        top=float(holes[equities >= equity].sum() / holes.sum()),
        equity=float(equity / BIG_O_WHOLE_POT),
    )


@cache
def _equities() -> Array:
    equities: Array = np.load(BIG_O_DATA)
    return equities


@cache
def _starting_hands() -> tuple[Array, Array]:
    """Their `shape_keys`, in order, and how many holes each stands for."""
    rank_sets = np.arange(1 << len(RANKS))
    of_length = [rank_sets[np.bitwise_count(rank_sets) == length] for length in range(6)]
    keys, holes = [], []
    for lengths in _SUIT_LENGTHS:
        by_suit = np.reshape(np.meshgrid(*(of_length[length] for length in lengths)), (4, -1))
        found, counts = np.unique(
            (1 << len(RANKS) * np.arange(3, -1, -1)) @ np.sort(by_suit, axis=0), return_counts=True
        )
        keys.append(found)
        holes.append(counts * len({*permutations(lengths)}))  # any suit may have any length
    order = np.argsort(np.concatenate(keys))
    return np.concatenate(keys)[order], np.concatenate(holes)[order]
