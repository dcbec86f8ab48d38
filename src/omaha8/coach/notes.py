"""How the coach speaks: a code and its values, which a page puts into the reader's language."""

from decimal import ROUND_HALF_UP, Decimal
from typing import Literal, Self, TypeAlias

from msgspec import Struct, field

from omaha8.cards import Cards, Category, High, Low

NoteCode: TypeAlias = Literal[
    # Warnings
    "counterfeit",
    "counterfeit_draw",
    "quarter",
    "no_low_possible",
    "no_low_for_you",
    "one_suited",
    # The reason for advice
    "fold_start",
    "fold_price",
    "fold_half",
    "fold_thin",
    "fold_later",
    "fold_behind",
    "close",
    "close_short",
    "close_ahead",
    "in_doubt",
    "against_price",
    "better_call",
    "better_fold",
    "check_only",
    "check_free",
    "check_even",
    "check_quarter",
    "check_half",
    "check_strong",
    "check_called",
    "check_trap",
    "check_or_bet",
    "check_or_push",
    "check_or_thin",
    "call_price",
    "call_limp",
    "call_or_raise",
    "call_later",
    "call_quarter",
    "call_not_raise",
    "call_keeps_in",
    "raise_value",
    "raise_safe",
    "raise_folds",
    "raise_bluff",
    "raise_fewer",
    "raise_thin",
    "raise_long_shot",
    "prizes_fold",
    "prizes_smaller",
    # What a tournament changes
    "prizes_price",
    "prizes_unknown",
    # What a hand plays for
    "aim_both",
    "aim_high",
    "aim_all",
    "aim_low",
    "aim_neither",
    "needs_straight",
    "needs_flush",
    "needs_full_house",
    "needs_low",
    "needs_two_low",
    # The reasons for an answer
    "not_two_and_three",
    "not_a_low",
    "not_the_best",
    "higher_cards",
    "best_high",
    "best_low",
    "mirage",
    "board_has_no_low",
    "hand_has_no_low",
    "too_few_ranks",
    "counterfeited",
    "holds",
    "holds_no_low",
    "wins_high",
    "wins_low",
    "share_high",
    "share_low",
    "high_takes_all",
    "nut_low",
    "nut_low_is_wheel",
    "call_first",
    "raise_by_pot",
    "main_pot",
    "side_pot",
    "takes_high",
    "takes_low",
    "takes_all",
]


class Made(Struct, frozen=True):
    """Five cards, in the order that people read them."""

    cards: Cards
    category: Category | None  # None for a low

    @classmethod
    def of(cls, hand: High | Low) -> Self:
        return cls(hand.cards, hand.category if isinstance(hand, High) else None)


class Note(Struct, frozen=True, omit_defaults=True):
    """One sentence."""

    code: NoteCode
    values: dict[str, int] = field(default_factory=dict)
    cards: Cards = ()
    hand: Made | None = None
    seats: tuple[int, ...] = ()


def percent(part: float) -> int:
    """Rounded as a page rounds it, a half upwards, so that a sentence agrees with its panel."""
    return int(Decimal(str(part)).scaleb(2).to_integral_value(ROUND_HALF_UP))
