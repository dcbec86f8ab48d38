"""Rank Big O's starting hands: write each one's equity against 1, 5 and 7 random hands."""

import numpy as np

from omaha8.odds.backend import kernel
from omaha8.odds.ranges.percent import BIG_O_DATA, BIG_O_TABLES, BIG_O_WHOLE_POT, shape_keys
from omaha8.odds.ranges.sets import all_holes
from omaha8.odds.result import EquityCounter
from omaha8.odds.spot import SampleCall, Spot

TRIALS = 6_400


def starting_hands() -> list[bytes]:
    """One hole for each starting hand."""
    columns = all_holes(5).columns
    _, first = np.unique(shape_keys(columns), return_index=True)
    return list(map(bytes, columns.T[first]))


def equities(hole: bytes) -> list[int]:
    found = []
    for players in BIG_O_TABLES:
        spot, tally = Spot((hole,), players - 1, b"", b"", 5), EquityCounter()
        boards = 16 if players < 8 else 4  # a full table leaves few cards to make them of
        tally.add(kernel.sample_batch(spot, SampleCall(TRIALS, TRIALS, 1, boards, 8))[1])
        found.append(round(tally.equity(0) * BIG_O_WHOLE_POT))
    return found


if __name__ == "__main__":
    np.save(BIG_O_DATA, np.array([equities(hole) for hole in starting_hands()], "<u2").T.copy())
