"""All that the coach tells a player at the table, from that seat's view and nothing else."""

from msgspec import Struct

from omaha8.cards import Cards, High, Low, best_high, best_low
from omaha8.coach.advice import Advice, Adviser
from omaha8.coach.bettor import Bettor, read_bettor
from omaha8.coach.notes import Made, Note
from omaha8.coach.nuts import better_highs, better_lows
from omaha8.coach.outlook import Outlook
from omaha8.coach.outs import Draw, high_draws, low_draws
from omaha8.coach.price import Price, Prospects
from omaha8.coach.starting import StartingRank, starting_rank
from omaha8.coach.warnings import warnings
from omaha8.engine import Call, Check, Hand, Rules, View
from omaha8.strategy.prizes import PrizeRace


class HalfReading(Struct, frozen=True):
    """One half of a hand."""

    made: Made | None
    place: int  # of a made hand: 1 is the nuts
    nuts: Made | None  # where someone else could hold better
    draws: list[Draw]


class HandReading(Struct, frozen=True):
    hole: Cards
    board: Cards
    starting: StartingRank | None  # before the flop
    high: HalfReading | None  # from the flop on
    low: HalfReading | None
    warnings: list[Note]
    price: Price
    prospects: Prospects
    advice: Advice | None  # on the seat's turn to bet
    bettor: Bettor | None


def read(view: View, race: PrizeRace | None = None) -> HandReading | None:
    """None in plain Omaha, and for a seat that has folded or has no opponent or pot to play for."""
    is_playing = view.actor is not None and view.live[view.seat] and sum(view.live) > 1
    if not is_playing or not view.pot or not view.rules.low:
        return None
    hole, board, outlook = view.hole, view.board, Outlook(view)
    to_bet = view.options is not None and view.options.asks == "bet"
    adviser = Adviser(outlook, race) if to_bet else None
    return HandReading(
        hole=hole,
        board=board,
        starting=None if board else starting_rank(hole, len(view.players)),
        high=_high(hole, board) if board else None,
        low=_low(hole, board) if board else None,
        warnings=list(warnings(hole, board, outlook.prospects.quarter)),
        price=(adviser or outlook).price,
        prospects=outlook.prospects,
        advice=adviser.advice() if adviser else None,
        bettor=read_bettor(outlook.opponents),
    )


def warm_up() -> None:
    """Load the tables that a first reading would otherwise keep a player waiting for."""
    for seats in (6, 10, 2):
        hand = Hand(Rules("limit", (1, 2)), [100] * seats, seed=0)
        read(hand.view(0))
    hand.act(Call())
    hand.act(Check())
    read(hand.view(0))


def _high(hole: Cards, board: Cards) -> HalfReading:
    return _half(best_high(hole, board), better_highs(hole, board), high_draws(hole, board))


def _low(hole: Cards, board: Cards) -> HalfReading:
    return _half(best_low(hole, board), better_lows(hole, board), low_draws(hole, board))


def _half(
    mine: High | Low | None, better: list[High] | list[Low], draws: list[Draw]
) -> HalfReading:
    nuts = Made.of(better[0]) if better else None
    return HalfReading(Made.of(mine) if mine else None, len(better) + 1, nuts, draws)
