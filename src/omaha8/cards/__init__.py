"""Cards, the deck, and high and low ranking."""

from omaha8.cards.best import Best, evaluate
from omaha8.cards.card import (
    ACE,
    DECK,
    HOLE_SIZES,
    RANKS,
    SUITS,
    Card,
    CardError,
    Cards,
    CardsLike,
    parse_board,
    parse_cards,
    parse_hole,
    plain,
    require_distinct,
    shuffled,
    unseen,
)
from omaha8.cards.high import CATEGORIES, Category, High, best_high
from omaha8.cards.low import Low, best_low, low_mask

__all__ = [
    "ACE",
    "CATEGORIES",
    "DECK",
    "HOLE_SIZES",
    "RANKS",
    "SUITS",
    "Best",
    "Card",
    "CardError",
    "Cards",
    "CardsLike",
    "Category",
    "High",
    "Low",
    "best_high",
    "best_low",
    "evaluate",
    "low_mask",
    "parse_board",
    "parse_cards",
    "parse_hole",
    "plain",
    "require_distinct",
    "shuffled",
    "unseen",
]
