"""The tables and the tournaments' directors that this server runs, and the leases that let it."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager, suppress
from math import inf
from typing import TypeAlias

from websockets import CloseCode

from omaha8.errors import Omaha8Error
from omaha8.room import House, LiveTable
from omaha8.room.damage import recover_checked
from omaha8.room.state import State
from omaha8.room.tournament import log as directors
from omaha8.room.tournament.live import LiveTournament
from omaha8.room.tournament.views import DirectorView
from omaha8.server.cluster.relay import connect_to_owner, relay
from omaha8.server.http.errors import HttpError, busy
from omaha8.server.http.limits import LIVE_TABLES
from omaha8.server.http.sockets import Client
from omaha8.server.logs import name_damage, short
from omaha8.store import (
    Damaged,
    Entry,
    Lease,
    LeaseLost,
    NoSuchTable,
    NoSuchTournament,
    Unavailable,
    appointments,
    log,
)
from omaha8.store.store import Store

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_RENEWALS = 2.0
SECONDS_CUT_OFF = 20.0  # longer than a restart of the database should take
SECONDS_OF_HEAD_START = 1.0  # for players to open their table on their own server
SECONDS_BEFORE_APPOINTMENT = 5.0  # at which a director is brought back, so as to be on time

LiveGame: TypeAlias = LiveTable | LiveTournament


class HostedTable:
    """A table that runs here, or a director, with its sockets."""

    def __init__(self, table: LiveGame) -> None:
        self.table = table
        self._connections: set[Client] = set()
        self.task = asyncio.create_task(table.run())

    async def serve(self, connection: Client) -> None:
        self._connections.add(connection)
        self.table.attach(connection)
        try:
            await connection.run(lambda message: self.table.receive(connection, message))
        finally:
            self._connections.remove(connection)
            self.table.detach(connection)

    def disconnect(self) -> None:
        for connection in self._connections:
            connection.close(CloseCode.SERVICE_RESTART)


class Tables:
    def __init__(self, store: Store, house: House) -> None:
        self._store = store
        self._house = house
        self._hosted: dict[str, HostedTable] = {}
        self._relayed: dict[Client, tuple[str, Lease]] = {}
        self._claiming = asyncio.Lock()
        self._tasks = {asyncio.create_task(self._keep_leases())} if store.shared else set()
        self._tasks.add(asyncio.create_task(self._keep_directors()))
        self._closed = False

    def games(self) -> list[LiveGame]:
        """All that run here."""
        return [each.table for each in self._hosted.values() if not each.task.done()]

    def live_tables(self) -> list[LiveTable]:
        """The `games` without the directors."""
        return [game for game in self.games() if isinstance(game, LiveTable)]

    @property
    def relays(self) -> int:
        """How many sockets lead on to another server."""
        return len(self._relayed)

    async def find(self, table: str) -> HostedTable | Lease:
        """The table, brought into memory if nobody runs it, or else its owner's lease."""
        while not (hosted := self._running(table)):
            holders = await self._store.holders(table)
            if table not in holders:
                raise NoSuchTournament if directors.is_tournament(table) else NoSuchTable
            if lease := holders[table]:
                return lease
            async with self._claiming, self._setting_damage_aside(table):
                if table not in self._hosted:
                    with suppress(LeaseLost):
                        await self._open(table)
        return hosted

    async def state(self, table: str) -> State:
        """What the table has committed. Only one that does not run here is read from its log."""
        if (hosted := self._running(table)) and isinstance(hosted.table, LiveTable):
            return hosted.table.committed
        async with self._setting_damage_aside(table):
            return recover_checked(await self._store.log(table))

    async def tournament(self, tournament: str) -> DirectorView:
        """What its director has committed."""
        key = directors.log_of(tournament)
        if (hosted := self._running(key)) and isinstance(hosted.table, LiveTournament):
            return hosted.table.view
        try:
            async with self._setting_damage_aside(key):
                return DirectorView(directors.recover(await self._store.log(key)))
        except NoSuchTable:
            raise NoSuchTournament from None

    async def create(self, tables: Mapping[str, Entry]) -> None:
        """This and `connect` are a director's `Exchange`."""
        await self._store.database.write(log.create_missing, tables)

    async def connect(self, table: str, line: Client) -> None:
        try:
            if self._store.shared and not self._running(table):
                await asyncio.sleep(SECONDS_OF_HEAD_START)
            found = await self.find(table)
        except NoSuchTable:
            raise Damaged("table", "it is missing") from None
        except (HttpError, Unavailable):
            pass
        else:
            if isinstance(found, HostedTable):
                await found.serve(line)
            elif owner := await connect_to_owner(found, f"/api/tables/{table}/director", ""):
                with self.relaying(line, table, found):
                    await relay(line, owner)

    @contextmanager
    def relaying(self, connection: Client, table: str, lease: Lease) -> Iterator[None]:
        """Watch the lease meanwhile: a frozen owner keeps its sockets open, but not its tables."""
        self._relayed[connection] = (table, lease)
        try:
            yield
        finally:
            del self._relayed[connection]

    async def close(self) -> None:
        """Stop every table and hand it over. Its clients reconnect, and find its next owner."""
        self._closed = True
        async with self._claiming:
            hosted, self._hosted = self._hosted, {}
        for task in (*self._tasks, *(each.task for each in hosted.values())):
            task.cancel()
        if hosted:
            await self._release(*hosted)
            logger.info("Tables handed over: %d", len(hosted))
        for each in hosted.values():
            each.disconnect()

    def _running(self, table: str) -> HostedTable | None:
        hosted = self._hosted.get(table)
        return hosted if hosted and not hosted.task.done() else None

    @asynccontextmanager
    async def _setting_damage_aside(self, table: str) -> AsyncIterator[None]:
        try:
            yield
        except Damaged as damage:
            name_damage(_name(table), damage.reason)
            with suppress(Unavailable):
                await self._store.unlist(table)
            if directors.is_tournament(table):
                with suppress(Unavailable):
                    await self._store.database.write(appointments.keep, table, inf)
                raise Damaged("tournament", damage.reason) from None
            raise

    async def _open(self, table: str) -> None:
        if self._closed or len(self._hosted) >= LIVE_TABLES:
            raise busy()
        journal = await self._store.claim(table)
        try:
            if directors.is_tournament(table):
                hosted = HostedTable(LiveTournament(journal, self._house, self))
            else:
                recover_checked(journal.entries)
                hosted = HostedTable(LiveTable(journal, self._house))
            self._hosted[table] = hosted
        except Exception:
            await self._release(table)
            raise
        logger.info("%s opened (log entries: %d)", _name(table), len(journal.entries))
        task = asyncio.create_task(self._unload_when_done(table, hosted))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _unload_when_done(self, table: str, hosted: HostedTable) -> None:
        await asyncio.wait([hosted.task])
        error = LeaseLost() if hosted.task.cancelled() else hosted.task.exception()
        if isinstance(error, LeaseLost):
            logger.warning("%s was taken over by another server", _name(table))
        elif isinstance(error, Unavailable):
            logger.warning("%s could not save; it resumes from its log: %s", _name(table), error)
        elif error:
            logger.error("%s failed; it resumes from its log", _name(table), exc_info=error)
        else:
            logger.info("%s left memory", _name(table))
        self._hosted.pop(table, None)
        hosted.disconnect()
        await self._release(table)

    async def _release(self, *tables: str) -> None:
        with suppress(Unavailable):
            await self._store.release(*tables)

    async def _keep_directors(self) -> None:
        """A director is brought back by the players at its tables, or for its appointment."""
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_RENEWALS)
            watched = filter(None, {table.watched_tournament for table in self.live_tables()})
            wanted = set(map(directors.log_of, watched))
            with suppress(Unavailable):
                soon = self._house.time() + SECONDS_BEFORE_APPOINTMENT
                wanted.update(await self._store.database.read(appointments.due_by, soon))
            for director in wanted:
                with suppress(Omaha8Error, Unavailable):
                    await self.find(director)

    async def _keep_leases(self) -> None:
        failing, last_success = False, time.monotonic()
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_RENEWALS)
            try:
                await self._renew_leases()
                await self._drop_stale_relays()
            except Unavailable as error:
                if not failing:
                    logger.error("Leases cannot be kept up: %s", error)
                failing = True
                # The other servers may still reach the database, and have these tables by now.
                if time.monotonic() - last_success > SECONDS_CUT_OFF:
                    for hosted in self._hosted.values():
                        hosted.disconnect()
            else:
                if failing:
                    logger.info("Leases are kept up again")
                failing, last_success = False, time.monotonic()

    async def _renew_leases(self) -> None:
        if self._hosted:
            for table in await self._store.renew() & self._hosted.keys():
                self._hosted[table].task.cancel()

    async def _drop_stale_relays(self) -> None:
        if relayed := dict(self._relayed):
            holders = await self._store.holders(*{table for table, _ in relayed.values()})
            for connection, (table, lease) in relayed.items():
                if holders.get(table) != lease:
                    connection.close(CloseCode.SERVICE_RESTART)


def _name(table: str) -> str:
    if directors.is_tournament(table):
        return f"Tournament {short(directors.tournament_of(table))}"
    return f"Table {short(table)}"
