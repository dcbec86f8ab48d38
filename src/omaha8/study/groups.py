"""Sorting holes into the groups that players speak of. A hole is in the first that it fits."""

from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from omaha8.cards import RANKS, Cards
from omaha8.native.game import Array
from omaha8.odds.phrases import Word
from omaha8.odds.ranges.sets import all_holes
from omaha8.odds.ranges.words import holes_for
from omaha8.strategy.distances import ranks_by_suit

GroupName: TypeAlias = Literal[
    # Starting hands
    "aa-two-or-three",
    "aa-low",
    "aa",
    "a2-wheel-suited",
    "a2-suited",
    "a2-wheel",
    "a2",
    "a3-suited",
    "a3",
    "a4-suited",
    "a4",
    "high-cards",
    "big-pair-wheel",
    "a6-suited",
    "a6",
    "23-wheel",
    "23",
    "big-pair",
    "two-wheel",
    "other-pair",
    "rest",
    "three-alike",
    # Their suits
    "double-suited",
    "single-suited",
    "rainbow",
    # The high
    "nut-high",
    "full-house",
    "flush",
    "straight",
    "set",
    "trips",
    "two-pair",
    "top-pair",
    "pair",
    "high-card",
    # The low
    "nut-low",
    "low",
    "nut-low-draw",
    "low-draw",
    "no-low",
    # Draws to the high
    "both-draws",
    "nut-flush-draw",
    "flush-draw",
    "wrap",
    "straight-draw",
    "no-draw",
]
Aspect: TypeAlias = Literal["start", "high", "low", "draws"]
Groups: TypeAlias = dict[GroupName, Array]  # which holes are in each; every hole is in just one


class Grouping(NamedTuple):
    aspect: Aspect
    groups: Groups
    parts: Groups  # what each group is split by, for a closer look


def group_holes(holes: Array, board: Cards, hole_cards: int) -> list[Grouping]:
    """Each way of sorting the holes that tells some of them apart."""
    if not board:
        return [Grouping("start", starting_groups(holes), _by_suits(holes))]
    on_board = _OnBoard(holes, board, hole_cards)
    high, low, draws = on_board.by_high(), on_board.by_low(), on_board.by_draws()
    groupings = [Grouping("high", high, low if _tells_apart(low) else draws)]
    others = Grouping("low", low, high), Grouping("draws", draws, low)
    return groupings + [each for each in others if _tells_apart(each.groups)]


def starting_groups(holes: Array) -> Groups:
    def count(ranks: str) -> Array:
        cards: Array = np.isin(holes // 4, [RANKS.index(rank) for rank in ranks]).sum(axis=1)
        return cards

    counts = {rank: count(rank) for rank in RANKS}

    def kinds(ranks: str) -> Array:
        held: Array = np.sum([counts[rank] > 0 for rank in ranks], axis=0)
        return held

    most_alike = np.max(list(counts.values()), axis=0)
    suits = ranks_by_suit(holes)
    suited_ace = ((suits >> RANKS.index("A") == 1) & (np.bitwise_count(suits) > 1)).any(axis=1)
    ace, aces = counts["A"] > 0, counts["A"] > 1
    a2, a3, a4, a6 = (ace & (kinds(ranks) > 0) for ranks in ("2", "3", "45", "678"))
    big_pair = (counts["K"] > 1) | (counts["Q"] > 1)
    three_alike = (most_alike > 2) & ~aces & ~a2  # those two are played all the same
    fits: Groups = {
        "aa-two-or-three": aces & (kinds("23") > 0),
        "aa-low": aces & (kinds("45678") > 0),
        "aa": aces,
        "a2-wheel-suited": a2 & (kinds("345") > 0) & suited_ace,
        "a2-suited": a2 & suited_ace,
        "a2-wheel": a2 & (kinds("345") > 0),
        "a2": a2,
        "a3-suited": a3 & suited_ace,
        "a3": a3,
        "a4-suited": a4 & suited_ace,
        "a4": a4,
        "high-cards": count("9TJQKA") >= 4,
        "big-pair-wheel": big_pair & (kinds("2345") > 1),
        "a6-suited": a6 & suited_ace,
        "a6": a6,
        "23-wheel": (kinds("23") == 2) & (kinds("45") > 0),
        "23": kinds("23") == 2,
        "big-pair": big_pair,
        "two-wheel": kinds("2345") > 1,
        "other-pair": most_alike > 1,
        "rest": most_alike == 1,
    }
    return _first_fit({name: fit & ~three_alike for name, fit in fits.items()}, "three-alike")


def _by_suits(holes: Array) -> Groups:
    suited = (np.bitwise_count(ranks_by_suit(holes)) > 1).sum(axis=1)
    return _first_fit({"double-suited": suited == 2, "single-suited": suited == 1}, "rainbow")


class _OnBoard:
    """A word means what it does in a range."""

    def __init__(self, holes: Array, board: Cards, hole_cards: int) -> None:
        self.holes, self.board, self.space = holes, board, all_holes(hole_cards)
        self.numbers = self.space.numbers(np.sort(holes)[:, :hole_cards].T)

    def fit(self, word: Word, or_better: bool = False) -> Array:
        meant = holes_for(word, self.board, self.space.hole_cards, or_better)
        return self.space.flags(meant)[self.numbers]

    def by_high(self) -> Groups:
        fits: Groups = {
            "nut-high": self.fit("nut-high"),
            "full-house": self.fit("full-house", or_better=True),
            "flush": self.fit("flush"),
            "straight": self.fit("straight"),
            "set": self.fit("set"),
            "trips": self.fit("trips"),
            "two-pair": self.fit("two-pair"),
            "top-pair": self.fit("pair") & self._pair_the_top(),
            "pair": self.fit("pair"),
        }
        return _first_fit(fits, "high-card")

    def by_low(self) -> Groups:
        words: tuple[Literal["nut-low", "low", "nut-low-draw", "low-draw"], ...]
        words = "nut-low", "low", "nut-low-draw", "low-draw"
        return _first_fit({word: self.fit(word) for word in words}, "no-low")

    def by_draws(self) -> Groups:
        fits: Groups = {
            "both-draws": self.fit("flush-draw") & self.fit("wrap"),
            "nut-flush-draw": self.fit("nut-flush-draw"),
            "flush-draw": self.fit("flush-draw"),
            "wrap": self.fit("wrap"),
            "straight-draw": self.fit("straight-draw"),
        }
        return _first_fit(fits, "no-draw")

    def _pair_the_top(self) -> Array:
        """The holes with the board's highest rank, or a pair above it."""
        ranks, top = np.sort(self.holes // 4), max(self.board).code // 4
        is_overpair = (ranks[:, 1:] == ranks[:, :-1]) & (ranks[:, 1:] > top)
        fits: Array = (ranks == top).any(axis=1) | is_overpair.any(axis=1)
        return fits


def _first_fit(fits: Groups, last: GroupName) -> Groups:
    left = np.ones_like(next(iter(fits.values())))
    groups: Groups = {}
    for name, fit in fits.items():
        groups[name], left = fit & left, left & ~fit
    return groups | {last: left}


def _tells_apart(groups: Groups) -> bool:
    return sum(bool(members.any()) for members in groups.values()) > 1
