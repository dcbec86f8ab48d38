"""The store as one server sees it."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from sqlalchemy import URL

from omaha8.store import devices, engines, hands, leases, log
from omaha8.store.database import Database, open_database
from omaha8.store.journal import Committer, LeasedJournal
from omaha8.store.records import Entry, Lease, StoredHand


class Store:
    """Any method may raise `Unavailable`."""

    def __init__(self, database: Database, url: URL, address: str) -> None:
        self.url = url
        self.name = engines.describe(url)
        self.shared = engines.file_of(url) is None
        """Whether other servers may be using it too."""
        self.me = Lease(secrets.token_urlsafe(24), address)
        self.database = database
        self._held: set[str] = set()
        self.committer = Committer(database, self.me.owner, self._held)

    @staticmethod
    @asynccontextmanager
    async def open(place: Path | str, address: str = "") -> AsyncIterator["Store"]:
        """Open a data folder or a database URL, for a server that others reach at `address`."""
        url = engines.locate(place)
        with open_database(url) as database:
            store = Store(database, url, address)
            writing = asyncio.create_task(store.committer.run())
            try:
                yield store
            finally:
                writing.cancel()

    async def create(self, table: str, first: Entry) -> None:
        await self.database.write(log.create, table, first)

    async def holders(self, *tables: str) -> dict[str, Lease | None]:
        """For each table that exists, the other server that owns it, or None if we may."""
        return await self.database.read(leases.holders, tables, self.me)

    async def claim(self, table: str) -> LeasedJournal:
        """Become the table's owner, unless another server is (`LeaseLost`) or it is damaged."""
        claim = await self.database.write(leases.claim, table, self.me)
        self._held.add(table)
        return LeasedJournal(self.database, self.committer, self.me, claim)

    async def renew(self) -> set[str]:
        """Extend our leases. Returns the tables that another server has taken meanwhile."""
        held = set(self._held)
        return held - await self.database.write(leases.renew, held, self.me)

    async def release(self, *tables: str) -> None:
        """Let any server have these tables at once. If this fails, their leases just run out."""
        self._held.difference_update(tables)
        await self.database.write(leases.release, tables, self.me)

    async def log(self, table: str) -> list[bytes]:
        """A table's last checkpoint and the entries since, whoever owns it."""
        entries, _ = await self.database.read(log.read, table)
        return entries

    async def unlist(self, table: str) -> None:
        await self.database.write(log.set_listing, table, b"")

    async def lobby(self, limit: int) -> list[bytes]:
        """The listings of public tables, the latest to change first."""
        return await self.database.read(log.lobby, limit)

    async def hands(
        self, player: str, *, table: str | None = None, before: int | None = None, limit: int = 100
    ) -> list[StoredHand]:
        """A player's finished hands, newest first. Pass the last id as `before` for more."""
        return await self.database.read(hands.played_by, player, table, before, limit)

    async def hand(self, player: str, hand_id: int) -> StoredHand | None:
        """One hand, provided that this player was in it."""
        found = await self.hands(player, before=hand_id + 1, limit=1)
        return found[0] if found and found[0].id == hand_id else None

    async def player_of(self, token_hash: str) -> str | None:
        return await self.database.read(devices.player_of, token_hash)

    async def offer_transfer(
        self, player: str, code_hash: str, seconds: float, leaving: str | None = None
    ) -> None:
        await self.database.write(devices.offer, player, code_hash, seconds, leaving)

    async def accept_transfer(self, code_hash: str, token_hash: str, label: str = "") -> str | None:
        return await self.database.write(
            devices.accept, code_hash, devices.Device(token_hash, label)
        )
