"""All that a table knows. It is plain data, so a checkpoint is this and nothing more."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from msgspec import Struct

from omaha8.cards import Cards
from omaha8.engine import Action, Event
from omaha8.engine.deal import Deal
from omaha8.engine.events import Started
from omaha8.engine.hand import PreparedHand
from omaha8.engine.table import Sitter, Table
from omaha8.engine.tournament import Standings
from omaha8.errors import Omaha8Error
from omaha8.protocol import BotLevel, Choice, ErrorCode, Line, LineKind, Settings
from omaha8.protocol.state import Holding, SeatClaim
from omaha8.room.tournament.orders import Assignment

CHAT_KEPT = 40
BOT_PREFIX = "bot-"  # of a bot's player id, and of no person's


class Refusal(Omaha8Error):
    """Raised before anything has changed."""

    def __init__(self, message: str, code: ErrorCode, **values: str | int) -> None:
        super().__init__(message, code, **values)


class Member(Struct, omit_defaults=True):
    """Someone who has, or has had, a seat."""

    name: str
    bot: BotLevel | None = None
    seed: int = 0  # of a bot
    bought_in: int = 0
    cashed_out: int = 0
    bank: float = 0.0  # seconds
    time_outs: int = 0  # in a row
    sitting_out: bool = False
    away: bool = False  # is sitting out, and not even asked in a hand that they were dealt
    leaving: Literal["left", "removed"] | None = None
    top_up: int | None = None
    auto_muck: bool = False
    hold_showdown: bool = False
    left_with: int = 0  # chips
    left_owing_kill: bool = False
    left_after: int | None = None  # the number of that hand
    barred_until: float = 0.0  # in Unix seconds
    has_played: bool = False

    @property
    def is_absent(self) -> bool:
        """Whether the table checks or folds for them."""
        return self.away or self.leaving is not None

    @property
    def is_shut_out(self) -> bool:
        """Whether it was their club that removed them, and not the host."""
        return self.leaving == "removed" and not self.barred_until


class SeatRequest(Struct, frozen=True):
    """How someone on the waiting list wants to sit down."""

    name: str
    buy_in: int | None
    wait: bool  # for the big blind
    approved: bool


class Play(Struct, dict=True):
    """The latest hand, as what it takes to play it again."""

    start: Started
    deck: Cards
    names: tuple[str, ...]
    time: float  # of the deal, in Unix seconds
    level: int | None  # of a tournament
    actions: list[Action] = []
    plans: dict[str, Choice] = {}
    skipped: bool = False  # nobody wants to look at its end any longer
    outsiders: tuple[str, ...] = ()  # removed from a club's game, which still blinds them off

    @cached_property
    def deal(self) -> Deal:
        return Deal.from_deck(self.deck, len(self.names), self.start.rules.hole_cards)

    @cached_property
    def hand(self) -> PreparedHand:
        hand = PreparedHand(self.start, self.deal)
        for action in self.actions:
            hand.act(action)
        return hand

    @cached_property
    def seats(self) -> dict[str, int]:
        return {player: seat for seat, player in enumerate(self.start.players)}

    @cached_property
    def holdings(self) -> dict[tuple[int, int], Holding]:
        """Those worked out so far, by seat and size of the board."""
        return {}

    @property
    def actor(self) -> str | None:
        seat = self.hand.actor
        return None if seat is None else self.start.players[seat]

    def gives(self, events: list[Event]) -> bool:
        """Whether playing it again gives these events, as it may not once a rule has changed."""
        try:
            return self.hand.events == events
        except Omaha8Error:
            return False


class State(Struct, kw_only=True):
    id: str
    settings: Settings
    host: str
    stand_in: str | None = None  # hosts while the host is away
    seed: int  # for the bots, never for the cards
    table: Table
    members: dict[str, Member] = {}
    play: Play | None = None
    standings: Standings | None = None  # of a sit-and-go that has started
    assignment: Assignment | None = None  # of a table that has a director
    tournament_time: float = 0.0  # seconds that it has been played for
    paused: bool = False
    closing: bool = False
    claims: list[SeatClaim] = []
    waiting: dict[str, SeatRequest] = {}  # by player, in the order that they asked
    club: str | None = None
    began: float | None = None  # with the first deal, in Unix seconds
    chat: list[Line] = []
    receipts: list[str] = []  # of the latest commands, so that one sent again acts once
    # Counts of all there have ever been. `seq` counts events, and so also names each turn.
    seq: int = 0
    steps: int = 0
    hands: int = 0
    lines: int = 0

    @property
    def live(self) -> Play | None:
        """The hand under way."""
        return self.play if self.play and not self.play.hand.is_over else None

    @property
    def is_closed(self) -> bool:
        return self.closing and not self.live

    @property
    def is_finished(self) -> bool:
        return self.standings is not None and self.standings.is_over

    @property
    def is_practice(self) -> bool:
        return self.settings.practice and len(self.people()) <= 1

    @property
    def has_coach(self) -> bool:
        return self.settings.coach or self.is_practice

    def seated(self) -> Iterator[tuple[Sitter, Member]]:
        return ((sitter, self.members[sitter.player]) for sitter in self.table.chairs if sitter)

    def people(self) -> list[Sitter]:
        """Those seated who are not bots."""
        return [sitter for sitter, member in self.seated() if not member.bot]

    def sitter(self, player: str) -> Sitter:
        for sitter in self.table.chairs:
            if sitter and sitter.player == player:
                return sitter
        raise Refusal("You have no seat at this table.", "not_seated")

    def is_playing(self, player: str) -> bool:
        """Whether they were dealt the hand under way."""
        return (play := self.live) is not None and player in play.seats

    def take_chair(self, player: str, chair: int, stack: int) -> Sitter:
        """Seat a member, and enter their chips in the ledger."""
        sitter = self.table.sit(chair, player, stack)
        self.members[player].bought_in += stack
        self.announce("joined", player)
        return sitter

    def cash_out(self, player: str) -> None:
        """Unseat a member, and enter their chips in the ledger."""
        sitter, member = self.sitter(player), self.members[player]
        if member.leaving:
            self.announce(member.leaving, player)
        self.table.leave(self.table.chairs.index(sitter))
        member.cashed_out += sitter.stack
        member.leaving = member.top_up = None
        member.sitting_out, member.away, member.time_outs = False, False, 0
        if member.bot and member.cashed_out == member.bought_in:
            del self.members[player]  # so that trying out bots does not fill the ledger

    def events_since(self, seq: int) -> list[Event]:
        """Those of the latest hand."""
        return self.play.hand.latest_events(self.seq - seq) if self.play else []

    def announce(self, kind: LineKind, player: str) -> None:
        self.add_line(Line(kind, player, self.members[player].name))

    def add_line(self, line: Line) -> None:
        self.chat = [*self.chat, line][-CHAT_KEPT:]
        self.lines += 1
