"""A tournament's lobby: what its host chooses, what a client sends to it, and what it is told."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from omaha8.engine.rules import MAX_SEATS, MIN_SEATS, Structure
from omaha8.engine.tournament import BlindLevel
from omaha8.protocol.commands import (
    AnswerClaim,
    ClaimSeat,
    Close,
    Pause,
    Ping,
    Remove,
    Resume,
    Start,
    Tagged,
    TakeOver,
)
from omaha8.protocol.messages import Pong, Refused
from omaha8.protocol.settings import BotLevel
from omaha8.protocol.state import Phase, SeatClaim

MAX_ENTRANTS = 1000
MAX_LEVELS = 40
MAX_LEVEL_SECONDS = 7200
MAX_PAID = 50  # places in a host's own split
MAX_RE_ENTRIES = 10
MIN_MINUTES, MAX_MINUTES = 10, 720
MIN_STACK, MAX_STACK = 100, 1_000_000
RANKS_SENT = 50

DealMethod: TypeAlias = Literal["icm", "chips"]
Percent: TypeAlias = Annotated[int, Meta(ge=1, le=100)]


class TournamentSettings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str = ""
    structure: Structure = "pot-limit"
    hole_cards: Literal[4, 5] = 4
    seats: Annotated[int, Meta(ge=MIN_SEATS, le=MAX_SEATS)] = 8  # at each table
    stack: Annotated[int, Meta(ge=MIN_STACK, le=MAX_STACK)] = 10_000  # for each entry
    # Without `levels`, the ladder is planned from `minutes`, `antes` and the number who start,
    # or the number who are `expected` if that is greater.
    minutes: Annotated[int, Meta(ge=MIN_MINUTES, le=MAX_MINUTES)] = 120
    antes: bool = False
    expected: Annotated[int, Meta(ge=0, le=MAX_ENTRANTS)] = 0
    levels: Annotated[tuple[BlindLevel, ...], Meta(max_length=MAX_LEVELS)] = ()
    prizes: Annotated[tuple[Percent, ...], Meta(max_length=MAX_PAID)] = ()  # empty: the usual
    late_entry_minutes: Annotated[int, Meta(ge=0, le=MAX_MINUTES)] = 0
    re_entries: Annotated[int, Meta(ge=0, le=MAX_RE_ENTRIES)] = 0  # each, during late entry
    starts: Annotated[float, Meta(ge=0, le=2**32)] | None = None  # None: on the host's word
    clock: Annotated[int, Meta(ge=1, le=600)] = 30  # seconds for a turn
    time_bank: Annotated[int, Meta(ge=0, le=600)] = 60
    coach: bool = False


class NewTournament(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The body of `POST /api/tournaments`."""

    settings: TournamentSettings = TournamentSettings()
    name: str | None = None  # the host enters under this name; None: they only run it
    club: str | None = None  # whose members alone may enter or watch


class Enter(Tagged, frozen=True, tag="enter"):
    name: str
    entry: int = 1  # 2 is the first re-entry, so a command that is sent again buys nothing


class Withdraw(Tagged, frozen=True, tag="withdraw"):
    """Take one's entry back, before the start."""


class ProposeDeal(Tagged, frozen=True, tag="propose_deal"):
    """Stop play after this hand, and work out what each of the last players would get."""

    method: DealMethod


class AnswerDeal(Tagged, frozen=True, tag="answer_deal"):
    deal: int
    agree: bool


class SetBots(Tagged, frozen=True, tag="set_bots"):
    """Replace the bots that have entered."""

    count: Annotated[int, Meta(ge=0, le=MAX_ENTRANTS)]
    level: BotLevel = "medium"


class ConfigureTournament(Tagged, frozen=True, tag="configure"):
    """Replace the settings. After the start, only the levels that are not over can change."""

    settings: TournamentSettings


class SkipAhead(Tagged, frozen=True, tag="skip_ahead"):
    """End this level or this break now."""

    level: int
    on_break: bool = False


class BreakDamagedTables(Tagged, frozen=True, tag="break_damaged_tables"):
    """Call their hands off, and give their players new seats."""


LobbyHostCommand: TypeAlias = (
    SetBots
    | ConfigureTournament
    | Remove
    | AnswerClaim
    | Start
    | Pause
    | Resume
    | SkipAhead
    | BreakDamagedTables
    | Close
)
LobbyCommand: TypeAlias = (
    Ping | Enter | Withdraw | ClaimSeat | TakeOver | ProposeDeal | AnswerDeal | LobbyHostCommand
)


class Ranked(Struct, frozen=True, kw_only=True):
    """An entrant. Those who are still in are placed by their stacks after their last hand."""

    player: str
    name: str
    bot: bool
    place: int  # players who tie share one
    stack: int
    entries: int
    table: str | None
    away: bool  # sitting out, or leaving
    prize: int | None  # once their place can no longer change


class LobbyTable(Struct, frozen=True):
    id: str
    number: int
    players: int
    damaged: bool  # it cannot play, until it is restored or the host breaks it


class PrizeDeal(Struct, frozen=True):
    """A proposal to end the tournament and share what is left of its prizes."""

    number: int
    method: DealMethod
    proposer: str
    prizes: dict[str, int] = {}  # by player; empty until the hand under way has ended
    agreed: tuple[str, ...] = ()


class Lobby(Struct, frozen=True, kw_only=True):
    id: str
    settings: TournamentSettings
    host: str
    club: str | None
    phase: Phase
    began: float | None  # in Unix seconds; None where it finished without a start
    ladder: tuple[BlindLevel, ...]  # the host's, or else the plan for those who have entered
    level: int
    on_break: bool
    blinds: BlindLevel
    next_blinds: BlindLevel
    seconds: float  # left of the level or the break, when the message was sent
    running: bool  # whether the seconds are counting down
    entry_seconds: float  # left in which to enter late; 0 once that is closed
    hand_for_hand: bool
    entrants: int
    bots: int
    entries: int  # re-entries included; each brought `settings.stack` chips
    left: int
    prizes: tuple[int, ...]  # from first place down
    ranks: tuple[Ranked, ...]  # the first `RANKS_SENT`
    tables: tuple[LobbyTable, ...]
    deal: PrizeDeal | None
    claims: tuple[SeatClaim, ...]


class LobbyYou(Struct, frozen=True):
    player: str
    rank: Ranked | None
    may_enter: bool  # for the first time, or again


class LobbySnapshot(Struct, frozen=True, tag="snapshot"):
    """The first message. Each later one is just as complete."""

    lobby: Lobby
    you: LobbyYou


class LobbyUpdate(Struct, frozen=True, tag="update"):
    lobby: Lobby
    you: LobbyYou
    ack: str  # the id of this socket's command, which is now on disk; or empty


LobbyMessage: TypeAlias = LobbySnapshot | LobbyUpdate | Refused | Pong
