"""The next cards that would help each half of a hand, and those that would spoil its low."""

from itertools import combinations

from msgspec import Struct

from omaha8.cards import CATEGORIES, SUITS, Card, Cards, Category, best_high, best_low, unseen
from omaha8.coach.nuts import (
    better_lows,
    has_nut_high,
    has_nut_low,
    low_rank,
    low_ranks,
)

_STRENGTH = {category: place for place, category in enumerate(CATEGORIES)}


class Draw(Struct, frozen=True):
    category: Category | None  # what it makes; None for a low
    outs: Cards  # none for a backdoor draw, which needs both the turn and the river
    nut_outs: Cards = ()  # those of the outs that make the nuts


def high_draws(hole: Cards, board: Cards) -> list[Draw]:
    """An out makes a better kind of high, a straight at least, or turns the high into the nuts."""
    if len(board) == 5:
        return []
    now, was_nuts = _STRENGTH[best_high(hole, board).category], has_nut_high(hole, board)
    outs: dict[Category, dict[Card, bool]] = {}
    for card in unseen(hole, board):
        category = best_high(hole, (*board, card)).category
        if _STRENGTH[category] < _STRENGTH["three_of_a_kind"]:
            continue  # someone could always hold better
        nuts = has_nut_high(hole, (*board, card))
        lifts = _STRENGTH[category] > max(now, _STRENGTH["three_of_a_kind"])
        if lifts or (nuts and not was_nuts):
            outs.setdefault(category, {})[card] = nuts
    draws = [_draw(made, outs[made]) for made in reversed(CATEGORIES) if made in outs]
    if _has_backdoor_flush(hole, board) and "flush" not in outs:
        draws.append(Draw("flush", ()))
    return draws


def low_draws(hole: Cards, board: Cards) -> list[Draw]:
    """An out makes a low where there is none, or turns the low into the nuts."""
    if len(board) == 5 or has_nut_low(hole, board):
        return []
    had_low = best_low(hole, board) is not None
    outs = {}
    for card in unseen(hole, board):
        nuts = has_nut_low(hole, (*board, card))
        if nuts or (not had_low and best_low(hole, (*board, card))):
            outs[card] = nuts
    if outs:
        return [_draw(None, outs)]
    return [Draw(None, ())] if not had_low and can_make_low(hole, board) else []


def can_make_low(hole: Cards, board: Cards) -> bool:
    """Whether some way of dealing the rest of the board gives this hand a low."""
    shared, to_come = set(low_ranks(board)), 5 - len(board)
    return any(len(shared - {*two}) + to_come >= 3 for two in combinations(low_ranks(hole), 2))


def counterfeits(hole: Cards, board: Cards) -> Cards:
    """The next cards that pair a card of the low, or of a one-card low draw, and harm it.

    A low is harmed when it falls further behind the nuts, and a draw when no spare card completes
    it. So no card is both an out for the low and a counterfeit.
    """
    if len(board) == 5:
        return ()
    ranks = _ranks_in_play(hole, board)
    pairing = [card for card in unseen(hole, board) if low_rank(card) in ranks]
    if best_low(hole, board) is None:
        return tuple(card for card in pairing if best_low(hole, (*board, card)) is None)
    behind = len(better_lows(hole, board))
    return tuple(card for card in pairing if len(better_lows(hole, (*board, card))) > behind)


def _ranks_in_play(hole: Cards, board: Cards) -> set[int]:
    """The hand's ranks that its low, or its one-card low draw, rests on."""
    shared = set(low_ranks(board))
    if low := best_low(hole, board):
        return set(low_ranks(low.cards)) - shared
    mine = [rank for rank in low_ranks(hole) if rank not in shared][:2]
    return set(mine) if len(shared) == len(mine) == 2 else set()


def _has_backdoor_flush(hole: Cards, board: Cards) -> bool:
    held, shared = [card.suit for card in hole], [card.suit for card in board]
    return len(board) == 3 and any(held.count(s) >= 2 and shared.count(s) == 1 for s in SUITS)


def _draw(category: Category | None, is_nuts: dict[Card, bool]) -> Draw:
    return Draw(category, tuple(is_nuts), tuple(filter(is_nuts.get, is_nuts)))
