"""How far a high or a low is from the nuts: the best that anyone else could hold."""

from collections.abc import Iterator
from itertools import combinations

from omaha8.cards import (
    ACE,
    SUITS,
    Card,
    Cards,
    High,
    Low,
    best_high,
    best_low,
    low_mask,
    unseen,
)


def low_rank(card: Card) -> int:
    """The rank with the ace as 1."""
    return 1 if card.rank == ACE else card.rank


def low_ranks(cards: Cards) -> list[int]:
    """The different ranks that can play in a low, the lowest first."""
    return sorted({low_rank(card) for card in cards if low_mask([card])})


def is_low_possible(board: Cards) -> bool:
    """Whether some way of dealing the rest of the board allows anyone a low."""
    return len(low_ranks(board)) + 5 - len(board) >= 3


def one_of_each_low_rank(cards: Cards) -> Cards:
    """A card for each of `low_ranks`, in that order."""
    by_rank = {low_rank(card): card for card in cards}
    return tuple(by_rank[rank] for rank in low_ranks(cards))


def better_highs(hole: Cards, board: Cards) -> list[High]:
    """The highs that could beat this one, the nuts first.

    They are counted as players count them: hands that differ only in a kicker are one,
    so the king-high flush is second to the nuts, whatever goes with the ace.
    """
    better = sorted(_highs_above(hole, board))
    return sorted({_name(high, board): high for high in better}.values(), reverse=True)


def has_nut_high(hole: Cards, board: Cards) -> bool:
    return not any(_highs_above(hole, board))


def better_lows(hole: Cards, board: Cards) -> list[Low]:
    """The lows that could beat this one, or all that are possible if it has none; nuts first."""
    mine = best_low(hole, board)
    pairs = combinations(one_of_each_low_rank(unseen(hole, board)), 2)
    lows = {low for pair in pairs if (low := best_low(pair, board))}
    return sorted((low for low in lows if mine is None or low > mine), reverse=True)


def has_nut_low(hole: Cards, board: Cards) -> bool:
    return best_low(hole, board) is not None and not better_lows(hole, board)


def _highs_above(hole: Cards, board: Cards) -> Iterator[High]:
    mine = best_high(hole, board)
    for pair in _different_pairs(unseen(hole, board), board):
        if (high := best_high(pair, board)).value > mine.value:
            yield high


def _different_pairs(cards: Cards, board: Cards) -> list[tuple[Card, Card]]:
    """One of each kind of two cards: suits matter only where they make a flush."""
    flush = next((s for s in SUITS if sum(card.suit == s for card in board) >= 3), None)
    kinds = {(a.rank, b.rank, a.suit == b.suit == flush): (a, b) for a, b in combinations(cards, 2)}
    return list(kinds.values())


def _name(high: High, board: Cards) -> tuple[str | int, ...]:
    """The hand without its kickers."""
    match high.category:
        case "flush" | "high_card":
            return high.category, max(card.rank for card in high.cards if card not in board)
        case "full_house" | "two_pair":
            return high.category, high.cards[0].rank, high.cards[3].rank
    return high.category, high.cards[0].rank
