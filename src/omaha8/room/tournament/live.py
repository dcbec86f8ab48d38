"""A director in memory: one task and one queue. Nobody is told anything until it is committed."""

import asyncio
import logging
from collections.abc import Container
from functools import partial
from random import Random, SystemRandom
from typing import Literal, NamedTuple, TypeAlias

from msgspec import json

from omaha8.errors import Omaha8Error
from omaha8.protocol.commands import TakeOver
from omaha8.protocol.tournament import LobbyCommand
from omaha8.room.audience import Viewer, command_in, refuse
from omaha8.room.bots import PATIENCE
from omaha8.room.clock import TICK_SECONDS, Alarm
from omaha8.room.hosting import require_may_take_over
from omaha8.room.live import House, Journal
from omaha8.room.steps import ClubMove
from omaha8.room.tournament import commands, deals, director
from omaha8.room.tournament.audience import LobbyAudience
from omaha8.room.tournament.lines import Exchange, TableLines
from omaha8.room.tournament.log import entry_for, recover
from omaha8.room.tournament.orders import TableReport
from omaha8.room.tournament.state import DirectorState
from omaha8.room.tournament.views import DirectorView

logger = logging.getLogger(__name__)

LINGER = 30.0  # seconds that play goes on with nobody in the lobby or at any table
DEAL_SECONDS = 120.0  # for everyone to agree

_COMMAND: json.Decoder[LobbyCommand] = json.Decoder(LobbyCommand)


class _Asked(NamedTuple):
    sender: Viewer
    command: LobbyCommand


class _Reported(NamedTuple):
    table: int
    report: TableReport | None  # None: it cannot, being damaged


_Item: TypeAlias = _Asked | _Reported | ClubMove | Literal["wake"]


def _hear_table(queue: asyncio.Queue[_Item], number: int, report: TableReport | None) -> None:
    queue.put_nowait(_Reported(number, report))


class LiveTournament:
    """Recovers from the journal. Where a write fails, `run` raises, and it is recovered again."""

    def __init__(
        self, journal: Journal, house: House, exchange: Exchange, rng: Random | None = None
    ) -> None:
        self._journal, self._house, self._rng = journal, house, rng or SystemRandom()
        self._loop = asyncio.get_running_loop()
        self._queue: asyncio.Queue[_Item] = asyncio.Queue()
        # Its parts know only its queue, so that no cycle keeps it in memory once it has left.
        self._wake = partial(self._queue.put_nowait, "wake")
        self._alarm = Alarm(self._loop, self._wake)
        self._lines = TableLines(exchange, partial(_hear_table, self._queue), self._wake)
        self._audience = LobbyAudience(self._loop.time)
        self.view = DirectorView(recover(journal.entries))
        """Of what is committed."""
        self._committed_at = self._last_seen = self._offered_at = self._loop.time()
        self._is_deserted = False
        self.managers: Container[str] = ()  # of its club, as the server last read them

    @property
    def committed(self) -> DirectorState:
        return self.view.state

    @property
    def club(self) -> str | None:
        return self.view.state.club

    def follow_club(self, move: ClubMove) -> None:
        self._queue.put_nowait(move)

    def attach(self, viewer: Viewer) -> None:
        self._audience.add(viewer)
        self._wake()

    def detach(self, viewer: Viewer) -> None:
        self._audience.remove(viewer)
        self._last_seen = self._loop.time()

    def receive(self, viewer: Viewer, raw: str) -> None:
        if command := command_in(raw, viewer, _COMMAND):
            self._queue.put_nowait(_Asked(viewer, command))

    async def run(self) -> None:
        """Direct until nobody has been there for a while."""
        try:
            await self._commit(self.view.state.copy())  # so that its orders are the newest
            while not self._is_deserted:
                await self._lines.follow(self.view)
                self._lines.give_orders(self.view, self._since())
                self._audience.tell(self.view, self._since())
                self._alarm.ring_by(min(self._next_tick(), self._audience.due))
                items = [await self._queue.get()]
                items += (self._queue.get_nowait() for _ in range(self._queue.qsize()))
                await self._take(items)
        finally:
            self._lines.close()
            self._alarm.cancel()

    def _since(self) -> float:
        """The seconds that the clock has run since the last commit."""
        return self._loop.time() - self._committed_at if self.view.is_running else 0.0

    def _next_tick(self) -> float:
        state, now = self.view.state, self._loop.time()
        if self.view.is_running:
            return self._committed_at + min(TICK_SECONDS, self.view.clock.seconds)
        to_start = (state.settings.starts or 0) - self._house.time()
        return now + (to_start if 0 < to_start < TICK_SECONDS else TICK_SECONDS)

    def _is_watched(self) -> bool:
        return bool(self._audience) or self._lines.is_watched

    def _is_unattended(self) -> bool:
        if self._is_watched():
            self._last_seen = self._loop.time()
        return self._loop.time() >= self._last_seen + LINGER

    async def _take(self, items: list[_Item]) -> None:
        """All that has come in meanwhile goes into one commit."""
        state, time = self.view.state.copy(), self._house.time()
        now, is_tick = self._loop.time(), self._loop.time() >= self._next_tick()
        state.seconds += self._since()
        untouched, acks = state.copy(), []
        for item in items:
            if isinstance(item, _Reported):
                director.take_report(state, *item)
            elif isinstance(item, ClubMove):
                commands.follow_club(state, item)
            elif isinstance(item, _Asked) and self._carry_out(state, item, time):
                acks.append(item)
        if self._is_watched():
            state.ends_at = None
        elif self._is_unattended():
            director.note_desertion(state, time)
        await self._see_to_deal(state)
        director.proceed(state, time, self._rng)
        if state != untouched or is_tick:
            await self._commit(state, now)
        for sender, command in acks:
            self._audience.acknowledge(sender, command.id)
        is_wanted_soon = state.appointment < time + LINGER
        self._is_deserted = self._is_unattended() and not is_wanted_soon

    def _carry_out(self, state: DirectorState, asked: _Asked, time: float) -> bool:
        player = asked.sender.player
        try:
            if isinstance(asked.command, TakeOver):
                require_may_take_over(player, state.host, self.managers, self._audience)
            commands.carry_out(state, player, asked.command, time, self._rng)
        except Omaha8Error as error:
            refuse(asked.sender, asked.command.id, error)
            return False
        return True

    async def _see_to_deal(self, state: DirectorState) -> None:
        """Work out its figures once the hand has ended, and let it lapse if it goes unanswered."""
        deal = state.deal
        if self.view.state.paused:  # which is how a host gives them longer to talk it over
            self._offered_at = self._loop.time()
        if deal and deal.prizes and self._loop.time() > self._offered_at + DEAL_SECONDS:
            state.deal = None
        elif deal and not deal.prizes and not state.is_dealing:
            try:
                async with asyncio.timeout(PATIENCE):
                    question = (deal.method, state.stacks, state.prizes)
                    deals.offer(state, await self._house.think(deals.shares, *question))
            except Exception as error:
                logger.warning(
                    "A deal was not worked out (%s), so play goes on", type(error).__name__
                )
                state.deal = None
            self._offered_at = self._loop.time()

    async def _commit(self, state: DirectorState, as_of: float | None = None) -> None:
        state.commits += 1
        view = DirectorView(state)
        await self._journal.append(entry_for(self.view, view))
        self.view, self._committed_at = view, self._loop.time() if as_of is None else as_of
