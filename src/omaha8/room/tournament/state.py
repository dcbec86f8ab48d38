"""All that a tournament's director knows. Its parts are frozen, so a copy and a diff are cheap."""

from hashlib import sha256
from math import inf
from typing import Literal, NamedTuple, Self

from msgspec import Struct
from msgspec.structs import replace

from omaha8.engine.tournament import BlindLevel, Ladder, LadderTime, divide, usual_split
from omaha8.protocol import BotLevel
from omaha8.protocol.state import Phase, SeatClaim
from omaha8.protocol.tournament import MAX_ENTRANTS, PrizeDeal, TournamentSettings
from omaha8.room.tournament.planning import planned_levels

_AS_IN_IDS = str.maketrans("01", "yz")  # which have no digits that look like letters


class TableChair(NamedTuple):
    table: int
    chair: int


class Entrant(Struct, frozen=True, omit_defaults=True):
    name: str
    stack: int  # after the last hand that their table reported
    bank: float
    bot: BotLevel | None = None
    seed: int = 0  # of a bot
    entries: int = 1
    seat: TableChair | None = None  # the one record of it, so that nobody can have two
    moves: int = 0  # the seats that they have been given
    away: bool = False
    removed: bool = False  # from its club, and so blinded off
    lasted: tuple[int, int] | None = None  # to which round, and with what stack they began it
    prize: int | None = None  # of someone who was left at the end


class DirectedTable(Struct, frozen=True, omit_defaults=True):
    """A `broken` table is `closed` once it has said that it knows."""

    status: Literal["waiting", "dealing", "broken", "closed"] = "waiting"
    hand: int = 0  # the latest that was ordered
    big_blind: int = 0  # that hand's chair
    damaged: bool = False  # its log cannot be read


class DirectorState(Struct, kw_only=True):
    version: Literal[1] = 1
    id: str
    host: str
    club: str | None = None
    settings: TournamentSettings
    entrants: dict[str, Entrant] = {}
    tables: dict[int, DirectedTable] = {}  # by number, from 1
    began: float | None = None  # in Unix seconds
    seconds: float = 0.0  # that its clock has run
    paused: bool = False
    hand_for_hand: bool = False
    round: int = 0  # those who bust in one round went out on the same hand
    last_call: float | None = None  # until when, on its clock, the last player waits for re-entries
    deal: PrizeDeal | None = None
    deals: int = 0  # ever proposed
    claims: tuple[SeatClaim, ...] = ()
    ends_at: float | None = None  # in Unix seconds, since it has been left to its bots
    closing: bool = False
    is_over: bool = False
    commits: int = 0

    def copy(self) -> Self:
        return replace(self, entrants=dict(self.entrants), tables=dict(self.tables))

    @property
    def stacks(self) -> dict[str, int]:
        """Of those who are left."""
        return {player: each.stack for player, each in self.entrants.items() if each.stack}

    @property
    def entries(self) -> int:
        return sum(entrant.entries for entrant in self.entrants.values())

    @property
    def pool(self) -> int:
        """The chips in play, which are also the prizes."""
        return self.entries * self.settings.stack

    @property
    def prizes(self) -> tuple[int, ...]:
        entrants = max(len(self.entrants), 1)
        return divide(self.pool, self.settings.prizes[:entrants] or usual_split(entrants))

    @property
    def levels(self) -> tuple[BlindLevel, ...]:
        return self.settings.levels or planned_levels(self.settings, len(self.entrants))

    @property
    def ladder(self) -> Ladder:
        return Ladder(self.levels, self.pool)

    @property
    def clock(self) -> LadderTime:
        return Ladder(self.levels, chips=0).at(self.seconds)  # only the blinds need them counted

    @property
    def open_tables(self) -> list[int]:
        return [n for n, table in self.tables.items() if table.status in ("waiting", "dealing")]

    @property
    def is_under_way(self) -> bool:
        return self.began is not None and not self.is_over

    @property
    def is_dealing(self) -> bool:
        """Whether any table has a hand to report."""
        return any(table.status == "dealing" for table in self.tables.values())

    @property
    def phase(self) -> Phase:
        if self.is_over:
            return "finished"
        if self.began is None:
            return "registering"
        if self.paused:
            return "paused"
        if self.deal:
            return "deal"
        if self.last_call is not None:
            return "last_call"
        return "break" if self.clock.on_break else "playing"

    @property
    def is_running(self) -> bool:
        """Whether its clock is. A break begins once the last table has finished its hand."""
        phase = self.phase
        return phase in ("playing", "last_call") or (phase == "break" and not self.is_dealing)

    @property
    def entry_seconds(self) -> float:
        """Left in which to enter late."""
        if self.closing or self.is_over:
            return 0.0
        return max(0.0, 60 * self.settings.late_entry_minutes - self.seconds)

    @property
    def is_left_to_bots(self) -> bool:
        """Whether it is under way, and no person has chips."""
        people = (entrant for entrant in self.entrants.values() if not entrant.bot)
        return self.is_under_way and not any(person.stack for person in people)

    @property
    def appointment(self) -> float:
        """When it is to go on though nobody is there, in Unix seconds; `inf` for never."""
        if self.is_under_way and self.closing:
            return 0.0
        if self.is_left_to_bots:
            return self.ends_at or 0.0
        may_start = self.began is None and not self.closing and len(self.entrants) >= 2
        return self.settings.starts if may_start and self.settings.starts is not None else inf

    def may_enter(self, player: str) -> bool:
        is_open = self.entry_seconds > 0 or (self.began is None and not self.is_over)
        if entrant := self.entrants.get(player):
            return is_open and not entrant.stack and entrant.entries <= self.settings.re_entries
        return is_open and len(self.entrants) < MAX_ENTRANTS

    def lineups(self) -> dict[int, dict[int, str]]:
        """The players of each open table, by chair."""
        lineups: dict[int, dict[int, str]] = {number: {} for number in self.open_tables}
        for player, entrant in self.entrants.items():
            if seat := entrant.seat:
                lineups[seat.table][seat.chair] = player
        return lineups

    def table_id(self, number: int) -> str:
        return sha256(f"{self.id} {number}".encode()).hexdigest()[:24].translate(_AS_IN_IDS)

    def change(self, player: str, **changes: object) -> None:
        self.entrants[player] = replace(self.entrants[player], **changes)

    def change_table(self, number: int, **changes: object) -> None:
        self.tables[number] = replace(self.tables[number], **changes)
