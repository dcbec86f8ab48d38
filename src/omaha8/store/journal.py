"""How a table's owner adds to its log."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

from omaha8.store import leases, log
from omaha8.store.database import Database
from omaha8.store.records import Entry, Lease, LeaseLost, Unavailable

# A commit costs far more than a row, so a busy room gathers rows for a moment between commits.
# A room of a few tables has little to gather, and hardly waits.
GAP_PER_TABLE = 0.0002
LONGEST_GAP = 0.025
# SQLite copies its write-ahead log at a thousand pages, while a commit waits. We do it sooner.
WRITES_BETWEEN_WAL_COPIES = 200

Waiting = tuple[log.Write, asyncio.Future[None]]


class Committer:
    """Group commit: the writes of all tables share one transaction, and one flush of the disk."""

    def __init__(self, database: Database, owner: str, held: set[str]) -> None:
        self._database = database
        self._owner = owner
        self._held = held
        self._waiting: list[Waiting] = []
        self._wanted = asyncio.Event()
        self._writes_in_wal = 0
        self.busy_since: float | None = None
        """When the work now under way was handed to the database, on the monotonic clock."""
        self.observe: Callable[[int, float, bool], None] = lambda *_: None
        """Is told of each commit: its writes, its seconds, and whether it succeeded."""

    def commit(self, write: log.Write) -> asyncio.Future[None]:
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        self._wanted.set()
        return done

    async def run(self) -> None:
        while True:
            await self._wanted.wait()
            self._wanted.clear()
            group, self._waiting = self._waiting, []
            self.busy_since = began = time.monotonic()
            next_commit = began + min(GAP_PER_TABLE * len(self._held), LONGEST_GAP)
            succeeded = await self._commit(group)
            self.observe(len(group), time.monotonic() - began, succeeded)
            if succeeded:
                await self._copy_wal_if_due(len(group))
            self.busy_since = None
            if (wait := next_commit - time.monotonic()) > 0:
                await asyncio.sleep(wait)

    async def _copy_wal_if_due(self, writes: int) -> None:
        """In the gap after a commit, where hardly anybody waits for it."""
        self._writes_in_wal += writes
        if self._writes_in_wal >= WRITES_BETWEEN_WAL_COPIES:
            self._writes_in_wal = 0
            with suppress(Unavailable):
                await self._database.copy_wal()

    async def _commit(self, group: list[Waiting]) -> bool:
        """Returns whether the database took it, which it may have without some of the writes."""
        failures: list[Exception | None]
        kept = None
        try:
            kept = await self._database.write(log.append, [w for w, _ in group], self._owner)
        except Exception as error:
            failures = [error for _ in group]
        else:
            failures = [None if current else LeaseLost() for current in kept]
        for (_, done), failure in zip(group, failures, strict=True):
            if done.cancelled():
                continue
            if failure:
                done.set_exception(failure)
            else:
                done.set_result(None)
        return kept is not None


class LeasedJournal:
    """The right to write one table's log, for as long as this server holds its lease."""

    def __init__(
        self, database: Database, committer: Committer, me: Lease, claim: leases.Claim
    ) -> None:
        self.table = claim.table
        self._database = database
        self._committer = committer
        self._me = me
        self._start(claim)

    def _start(self, claim: leases.Claim) -> None:
        self.entries = claim.entries
        """The last checkpoint and the entries since, as they stood when the table was claimed."""
        self._epoch = claim.epoch
        self._position = claim.position

    async def append(self, *entries: Entry) -> None:
        """Commit these entries durably, all or none. Await each call before making the next.

        After `Unavailable`, call `reload` until it succeeds and rebuild the table from its
        result. After `LeaseLost`, stop.
        """
        await self._committer.commit(log.Write(self.table, self._epoch, self._position, entries))
        self._position += len(entries)

    async def reload(self) -> list[bytes]:
        """What was really committed. The epoch moves on, so no doubtful write can land later."""
        self._start(await self._database.write(leases.reclaim, self.table, self._me))
        return self.entries
