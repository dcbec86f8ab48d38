"""Which half of the pot a hand plays for, and what it still has to make."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import compress

from omaha8.cards import Category, best_high, best_low
from omaha8.coach.notes import Note, NoteCode, percent
from omaha8.coach.nuts import is_low_possible
from omaha8.coach.outs import high_draws, low_draws
from omaha8.coach.price import Prospects
from omaha8.engine import View
from omaha8.strategy.payouts import Ending, Showdowns

_SELDOM = 0.15  # a half that is won less often is not what the hand plays for,
_LESSER = 0.4  # nor is one that is won less than this part as often as the other
_HIGH_DRAWS: dict[Category, NoteCode] = {
    "straight": "needs_straight",
    "flush": "needs_flush",
    "full_house": "needs_full_house",
}
_LOOKED_AT = 200  # endings are plenty to tell what a high mostly wins with


def aim(view: View, prospects: Prospects, endings: Sequence[Ending]) -> Iterator[Note]:
    board, high, low = view.board, prospects.high, prospects.low
    for_high, for_low = high >= max(_SELDOM, _LESSER * low), low >= max(_SELDOM, _LESSER * high)
    low_lacks = _low_lacks(view) if for_low else None
    if for_high and low_lacks == "needs_two_low":  # a backdoor draw is an extra, not an aim
        for_low = False
    figures = {"high": percent(high), "low": percent(low)}
    if not for_high:
        yield Note("aim_low" if for_low else "aim_neither", figures)
    elif not is_low_possible(board):
        yield Note("aim_all", figures)
    else:
        yield Note("aim_both" if for_low else "aim_high", figures)
    if for_high and len(board) in (3, 4) and (draw := _main_draw(view, endings)):
        yield Note(draw)
    if low_lacks:
        yield Note(low_lacks)


def _low_lacks(view: View) -> NoteCode | None:
    hole, board = view.hole, view.board
    if len(board) not in (3, 4) or best_low(hole, board):
        return None
    return "needs_low" if any(draw.outs for draw in low_draws(hole, board)) else "needs_two_low"


def _main_draw(view: View, endings: Sequence[Ending]) -> NoteCode | None:
    """The draw that most of the high's wins come from, if one does."""
    endings = endings[:_LOOKED_AT]
    highs = Showdowns(endings, len(view.stacks)).parts().high[:, view.seat]
    wins = Counter(best_high(view.hole, board).category for _, board in compress(endings, highs))
    made = best_high(view.hole, view.board).category
    for draw in high_draws(view.hole, view.board):
        if draw.category and draw.category != made and 2 * wins[draw.category] > wins.total():
            return _HIGH_DRAWS.get(draw.category)
    return None
