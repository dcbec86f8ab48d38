"""A table as its viewers know it, apart from the hand, which its events tell."""

from typing import Literal, TypeAlias

from msgspec import Struct

from omaha8.cards import Cards, Category
from omaha8.engine import Options
from omaha8.protocol.commands import Choice
from omaha8.protocol.settings import BotLevel, Settings

Status: TypeAlias = Literal[
    "waiting",  # for players, or for a sit-and-go to start
    "playing",
    "paused",  # by the host
    "stalled",  # the database takes no writes; play goes on by itself when it does
    "finished",  # a sit-and-go has its winner
    "closed",
]
Phase: TypeAlias = Literal[
    "registering",
    "playing",
    "break",
    "paused",  # by the host
    "deal",  # one has been proposed
    "last_call",  # one player has all the chips, and the others have a moment to enter again
    "finished",
]
LineKind: TypeAlias = Literal[
    "said",
    "joined",
    "left",
    "removed",
    "timed_out",
    "hosts",
    "misdeal",
    "claimed",
    "seat_given",
    "asked_seat",
    "refused_seat",
    "moved",
    "busted",
]


class Occupant(Struct, frozen=True, kw_only=True, gc=False):
    player: str
    name: str
    bot: BotLevel | None
    stack: int  # for someone in the hand, as it began: its events tell the rest
    sitting_out: bool  # from the next hand on
    away: bool  # the table checks or folds for them without asking
    waits: bool  # for the big blind
    leaving: bool  # when the hand has ended
    connected: bool
    kill: bool  # holds a kill button, and posts the kill in the next hand that they play


class Placing(Struct, frozen=True):
    player: str
    name: str
    place: int  # 1 is the winner; players who tie share a place
    prize: int


class TournamentNews(Struct, frozen=True, kw_only=True):
    """Of the tournament that a table belongs to. Its lobby tells the rest."""

    id: str
    phase: Phase
    table: int  # this one's number
    is_final: bool
    hand_for_hand: bool
    left: int  # players, as of this table's latest hand


class TournamentState(Struct, frozen=True, kw_only=True):
    """A sit-and-go that has started, or a tournament with a lobby."""

    level: int  # from 1; a hand keeps the blinds that it was dealt with
    blinds: tuple[int, int]
    next_blinds: tuple[int, int]
    seconds: float  # left of this level, when the message was sent
    running: bool  # whether those seconds are counting down
    prizes: tuple[int, ...]  # from first place down
    standings: tuple[Placing, ...]  # of those who are out, and at last the winner; best first
    directed: TournamentNews | None = None  # then the prizes and standings are in its lobby


class SeatClaim(Struct, frozen=True):
    """`player` says that they are `owner`, in a new browser."""

    player: str
    owner: str
    granted: bool = False  # by the host, so the seat passes when its hand has ended


class Waiter(Struct, frozen=True):
    """Someone on the waiting list."""

    player: str
    name: str
    needs_approval: bool


class TableState(Struct, frozen=True, kw_only=True):
    id: str
    settings: Settings
    host: str  # or whoever stands in while the host is away
    stand_in: bool  # `host` only stands in, so can neither hand over nor close
    away_host: str | None  # whom they stand in for, and cannot remove
    status: Status
    closing: bool  # when the hand has ended
    chairs: tuple[Occupant | None, ...]
    buy_in: tuple[int, int, int]  # the least, the usual and the most
    hands: int  # dealt so far, which makes it the latest hand's number
    names: tuple[str, ...]  # by seat in the latest hand, whose players may since have left
    practice: bool  # one person sits at a practice table, so no clock runs
    held: bool  # that person's showdown stays on the table until they ask for the next hand
    coach: bool  # is on
    killer: str | None  # the player who last won a kill button, while they hold it
    tournament: TournamentState | None
    claims: tuple[SeatClaim, ...] = ()
    waiting: tuple[Waiter, ...] = ()  # the first to ask comes first
    club: str | None = None  # whose members alone may be here


class Turn(Struct, frozen=True, kw_only=True):
    id: int
    seat: int
    asks: Literal["bet", "show", "run"]
    price: int  # the bet to match in this round
    seconds: float | None  # left on the clock; None where none runs
    bank: float  # seconds more, once those are gone


class Holding(Struct, frozen=True, gc=False):
    """One's best high and low, on the first board as it stands."""

    category: Category
    high: Cards
    low: Cards | None


class You(Struct, frozen=True, kw_only=True, gc=False):
    """What only this viewer is told."""

    player: str
    chair: int | None = None
    seat: int | None = None  # in the latest hand
    options: Options | None = None  # on one's turn
    holding: Holding | None = None  # from the flop on
    plan: Choice | None = None
    auto_muck: bool = False
    straddle: bool = False
    hold_showdown: bool = False
    top_up: int | None = None  # the stack to be bought up to when the hand has ended
    owes_blinds: bool = False  # one is seated, and `entry_post` is due
    entry_post: int = 0  # the chips that it costs to come in ahead of the big blind
    removed: bool = False  # by the host, and has not sat down since
    needs_approval: bool = False  # by the host, before one may sit
    buy_in: tuple[int, int, int] | None = None  # in place of the table's, for one who just left


class Line(Struct, frozen=True, gc=False):
    """A line of the chat: something that a person said, or news of a player or a misdeal."""

    kind: LineKind
    player: str
    name: str
    text: str = ""


class LedgerRow(Struct, frozen=True, kw_only=True):
    """`net` is `cashed_out + stack - bought_in`, and sums to zero over a table's rows."""

    player: str
    name: str
    bot: bool
    bought_in: int
    cashed_out: int
    stack: int  # as the hand under way began
    net: int


class OwnTable(Struct, frozen=True, kw_only=True):
    """A table that one has hosted or sat at."""

    id: str
    settings: Settings
    status: Status
    hands: int
    last_hand: float | None  # when it was dealt, in Unix seconds
    hosting: bool
    seated: bool
    net: int | None  # as in the ledger; None where one has no row in it
    place: int | None  # in a tournament, once one is out or has won
    is_tournament: bool = False  # with a lobby, so `id` is no table's


class Listing(Struct, frozen=True, kw_only=True):
    """A table in the lobby."""

    id: str
    settings: Settings
    people: int
    bots: int
    started: bool = False  # a tournament that takes no more players
