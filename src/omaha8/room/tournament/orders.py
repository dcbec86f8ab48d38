"""What a director and a table say to each other.

Each message says all that its sender has committed, so any of them may be lost, late or repeated.
"""

from msgspec import Struct

from omaha8.protocol import BotLevel
from omaha8.protocol.state import TournamentNews, TournamentState
from omaha8.strategy.prizes import PrizeRace


class OrderedSeat(Struct, frozen=True, omit_defaults=True):
    """The table takes the stack, the bank and the absence from here when the player arrives."""

    player: str
    moves: int  # the seats that they have been given, which tells a return from a stay
    chair: int
    name: str
    stack: int
    bank: float
    away: bool = False
    bot: BotLevel | None = None
    seed: int = 0
    removed: bool = False  # from the tournament's club


class Orders(Struct, frozen=True, kw_only=True, tag="orders"):
    number: int  # later orders have a greater one
    seats: tuple[OrderedSeat, ...]
    hand: int | None  # the one to deal and report; None: wait
    closed: bool  # the table has been broken, or the tournament is over
    ante: int
    clock: TournamentState  # with the blinds
    news: TournamentNews
    race: PrizeRace  # as this table's players see it


class ReportedSeat(Struct, frozen=True):
    player: str
    stack: int
    bank: float
    away: bool


class HandResult(Struct, frozen=True):
    hand: int
    big_blind: int  # its chair
    seats: tuple[ReportedSeat, ...]


class TableReport(Struct, frozen=True):
    watched: bool  # someone is connected
    closed: bool
    played: HandResult | None  # the hand that was ordered, once it has ended and been shown


class Assignment(Struct):
    """What a table keeps of its part in a tournament."""

    orders: Orders  # the latest
    ordered_at: float = 0.0  # on the table's `tournament_time`
    played: int = 0  # the last of the ordered hands that has ended
