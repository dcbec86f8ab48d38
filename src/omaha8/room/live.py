"""A table in memory: one task and one queue. Nobody is told of a step until it is committed."""

import asyncio
import logging
import time
from collections.abc import Callable, Container
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from math import inf
from typing import Any, Literal, NamedTuple, Protocol, TypeAlias

from msgspec import json

from omaha8.cards import Cards, shuffled
from omaha8.errors import Omaha8Error
from omaha8.protocol import Command
from omaha8.protocol.commands import (
    Act,
    AddBot,
    AnswerClaim,
    ClaimSeat,
    Plan,
    Say,
    Sit,
    TakeOver,
)
from omaha8.room.audience import Audience, Viewer, command_in, refuse
from omaha8.room.bots import PATIENCE, Bots, Think
from omaha8.room.clock import Alarm, Clock, Duty
from omaha8.room.hosting import require_may_take_over
from omaha8.room.log import TableLog, recover
from omaha8.room.state import Refusal, State
from omaha8.room.steps import (
    ClubMove,
    DealHand,
    GiveSeat,
    Move,
    PassHosting,
    Step,
    Tick,
    TimeOut,
    is_repeat,
)
from omaha8.room.tournament.orders import TableReport
from omaha8.room.tournament.table import DIRECTOR, DirectorLines, played_hand
from omaha8.store import Entry, Unavailable

logger = logging.getLogger(__name__)

LINGER = 30.0  # seconds in memory with nobody connected
RETRY = 1.0  # seconds between tries at a write that failed

_QUIET = (Act, Plan, Say)  # within a hand, they leave the table looking the same
_COMMAND: json.Decoder[Command] = json.Decoder(Command)


@dataclass(frozen=True)
class House:
    """What a table needs from the server around it."""

    think: Think
    pace: float = 1.0  # multiplies every pause, but no player's clock
    deck: Callable[[], Cards] = shuffled
    time: Callable[[], float] = time.time
    unwatched_turn: asyncio.Lock = field(default_factory=asyncio.Lock)  # to think


class Journal(Protocol):
    """The part of the store's journal that a table uses."""

    entries: list[bytes]

    async def append(self, *entries: Entry) -> None: ...

    async def reload(self) -> list[bytes]: ...


class _Request(NamedTuple):
    player: str
    move: Move
    sender: Viewer | None = None
    id: str = ""


class _Presence(NamedTuple):
    viewer: Viewer
    connected: bool


_Item: TypeAlias = _Request | _Presence | Literal["alarm"]


async def _think(house: House, audience: Audience, *question: Any) -> Any:
    """Bots whom nobody watches take turns, so a hundred tables of them hold up no other."""
    async with nullcontext() if audience.viewers else house.unwatched_turn:
        return await house.think(*question)


def _submit(queue: asyncio.Queue[_Item], bot: str, act: Act) -> None:
    queue.put_nowait(_Request(bot, act))


class LiveTable:
    """Recovers from the journal. Make it, and call its methods, on the running event loop."""

    def __init__(self, journal: Journal, house: House) -> None:
        self._journal, self._house = journal, house
        self._loop = asyncio.get_running_loop()
        self._queue: asyncio.Queue[_Item] = asyncio.Queue()
        self._last_seen = self._loop.time()
        self._log = TableLog(journal.entries)
        self._is_writing = False
        self._audience = Audience()
        self._director = DirectorLines()
        self._missing_director_since = inf
        # No part knows the table itself, so that no cycle keeps it in memory once it has left.
        self._alarm = Alarm(self._loop, partial(self._queue.put_nowait, "alarm"))
        think = partial(_think, house, self._audience)
        self._bots = Bots(think, house.pace, partial(_submit, self._queue))
        self.managers: Container[str] = ()  # of its club, as the server last read them
        self._rebuild(stalled=False)

    @property
    def committed(self) -> State:
        """The state, without a step that is still on its way to the disk. Do not keep it."""
        return recover(self._log.entries) if self._is_writing else self._state

    @property
    def club(self) -> str | None:
        return self._state.club

    @property
    def watched_tournament(self) -> str | None:
        """The one whose director must run for the sake of those who are connected here."""
        state = self._state
        is_wanted = self._audience.viewers and not state.is_closed
        return state.assignment.orders.news.id if state.assignment and is_wanted else None

    @property
    def is_stalled(self) -> bool:
        """Whether it is paused, as a write has failed."""
        return self._stalled

    def is_overdue(self, seconds: float) -> bool:
        """Whether a deal, a time-out, a bot's answer or its director is that long past its time."""
        clock, long_ago = self._clock, self._loop.time() - seconds
        if self._missing_director_since < long_ago:
            return True
        if clock.began > long_ago or not clock.is_running:
            return False
        actor = self._state.play.actor if self._state.play else None
        if actor and self._state.members[actor].bot:
            return clock.began + PATIENCE < long_ago
        due = clock.next_duty()
        return due is not None and due[0] < long_ago

    def follow_club(self, move: ClubMove) -> None:
        self._queue.put_nowait(_Request("", move))

    def attach(self, viewer: Viewer) -> None:
        self._queue.put_nowait(_Presence(viewer, connected=True))

    def detach(self, viewer: Viewer) -> None:
        self._queue.put_nowait(_Presence(viewer, connected=False))

    def receive(self, viewer: Viewer, raw: str) -> None:
        if viewer.player == DIRECTOR:
            self._director.hear(viewer, raw)
            self._queue.put_nowait("alarm")
        elif command := command_in(raw, viewer, _COMMAND):
            self._queue.put_nowait(_Request(viewer.player, command, viewer, command.id))

    async def run(self) -> None:
        """Play until nobody has been connected for a while."""
        try:
            while not self._is_deserted():
                while orders := self._director.new_orders(self._state):
                    await self._take(_Request("", orders))
                self._look_ahead()
                item = await self._queue.get()
                if isinstance(item, _Request):
                    await self._take(item)
                elif isinstance(item, _Presence):
                    self._note_presence(item)
                elif (due := self._clock.next_duty()) and due[0] <= self._loop.time():
                    await self._take(_Request("", self._move_for(due[1])))
        finally:
            self._bots.stop()
            self._alarm.cancel()

    def _is_deserted(self) -> bool:
        is_empty = not (self._audience.viewers or self._director) and self._queue.empty()
        return is_empty and self._loop.time() >= self._last_seen + LINGER

    def _look_ahead(self) -> None:
        self._bots.follow(self._state, self._clock)
        if self._director:
            self._report()
        if not (self._audience.viewers or self._director):
            self._alarm.ring_by(self._last_seen + LINGER)
        elif due := self._clock.next_duty():
            self._alarm.ring_by(due[0])

    def _report(self) -> None:
        """A hand is reported once it has been seen, so that no lobby gives its end away."""
        played, shown_at = played_hand(self._state), self._clock.shown_at()
        if played and self._loop.time() < shown_at:
            self._alarm.ring_by(shown_at)
            played = None
        self._director.report(
            TableReport(bool(self._audience.viewers), self._state.is_closed, played)
        )

    def _move_for(self, duty: Duty) -> Move:
        if duty == "deal":
            return DealHand(self._house.deck())
        if duty == "pass_hosting":
            assert self._clock.next_host
            return PassHosting(self._clock.next_host)
        if duty == "give_seat":
            assert self._clock.next_to_sit
            return GiveSeat(self._clock.next_to_sit)
        return TimeOut(self._state.seq) if duty == "time_out" else Tick()

    def _note_presence(self, presence: _Presence) -> None:
        is_director = presence.viewer.player == DIRECTOR
        (self._director if is_director else self._audience).set_connected(*presence)
        self._last_seen = now = self._loop.time()
        is_missing = self.watched_tournament and not self._director
        self._missing_director_since = min(self._missing_director_since, now) if is_missing else inf
        self._set_clock()
        self._audience.update()

    async def _take(self, request: _Request) -> None:
        state, clock = self._state, self._clock
        player, move, sender, command_id = request
        had_claims = bool(state.claims)  # any word from its owner ends the claims to a seat
        if not is_repeat(state, player, move):
            number, now = state.steps + 1, self._house.time()
            step = Step(number, move, now, player, clock.waited(), clock.tournament_time())
            try:
                self._check_outside_state(player, move)
                entry = self._log.take(state, step)
            except Omaha8Error as error:
                if sender is None and not isinstance(move, Act):
                    raise  # the table's own move would only be tried again, for ever
                if sender:
                    refuse(sender, command_id, error)
                return
            self._is_writing = True
            sender = await self._commit(entry, request)
            self._is_writing = False
            self._set_clock()
        quiet = isinstance(move, _QUIET) and self._state.live is not None and not had_claims
        self._audience.update(sender, command_id, quiet)

    def _check_outside_state(self, player: str, move: Move) -> None:
        """Only the live table knows who is connected, and who manages its club."""
        match move:
            case ClaimSeat(owner=owner) | AnswerClaim(owner=owner, grant=True):
                if owner in self._audience.present:
                    raise Refusal("That player is still connected.", "not_absent")
            case Sit() | AddBot() if self._clock.next_to_sit:
                raise Refusal("That seat is for someone on the waiting list.", "seat_taken")
            case TakeOver():
                require_may_take_over(
                    player, self._state.host, self.managers, self._audience.present
                )

    async def _commit(self, entry: Entry, request: _Request) -> Viewer | None:
        """Returns where to acknowledge the request, whose sender may reconnect meanwhile."""
        try:
            await self._journal.append(entry)
        except Unavailable as error:
            logger.warning("Table %.6s is paused, as a write failed: %s", self._state.id, error)
            self._rebuild(stalled=True)
            while True:
                await asyncio.sleep(RETRY)
                request = self._answer_while_stalled(request)
                if await self._try_again(entry):
                    break
            self._log.note(entry)
            self._rebuild(stalled=False)
            logger.info("Table %.6s goes on", self._state.id)
        else:
            self._log.note(entry)
        return request.sender

    def _answer_while_stalled(self, unsaved: _Request) -> _Request:
        """Refuse every command but a repeat of the unsaved one, which will still be played."""
        while not self._queue.empty():
            item = self._queue.get_nowait()
            if isinstance(item, _Presence):
                self._note_presence(item)
            elif isinstance(item, _Request) and item.sender:
                if (item.player, item.move) == (unsaved.player, unsaved.move):
                    unsaved = item
                else:
                    refusal = Refusal("The table cannot save just now.", "stalled")
                    refuse(item.sender, item.id, refusal)
        return unsaved

    async def _try_again(self, entry: Entry) -> bool:
        """See to it that the entry is committed, once."""
        try:
            if (await self._journal.reload())[-1] != entry.data:
                await self._journal.append(entry)
        except Unavailable:
            return False
        return True

    def _rebuild(self, stalled: bool) -> None:
        """Go back to what is committed."""
        self._bots.stop()
        self._state, self._stalled = recover(self._log.entries), stalled
        self._clock = Clock(self._state, self._loop.time, self._house.pace)
        self._set_clock()
        self._audience.show(self._state, self._clock, stalled)

    def _set_clock(self) -> None:
        present = self._audience.present or ({DIRECTOR} if self._director else set())
        self._clock.set(() if self._stalled else present)
