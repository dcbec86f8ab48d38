"""The work on players' libraries that outlasts a request: importing, reviewing and tidying up."""

import asyncio
import logging
import secrets
import shutil
import tempfile
import time
from collections import Counter, deque
from collections.abc import AsyncGenerator, Awaitable, Callable, Coroutine
from contextlib import aclosing, suppress
from pathlib import Path
from typing import TypeVar, TypeVarTuple

from msgspec import json

from omaha8.errors import Omaha8Error
from omaha8.library import importing, played
from omaha8.library.importing import ReadBatch, Upload
from omaha8.server.http.api import as_http_error
from omaha8.server.http.errors import HttpError, too_many
from omaha8.server.workers import reports
from omaha8.server.workers.imports import About, Failure
from omaha8.server.workers.pools import Pools
from omaha8.store import Unavailable, engines, library
from omaha8.store.library import ImportState, Part
from omaha8.store.store import Store
from omaha8.workers import cores

logger = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")

PRIVATE_QUOTA, PUBLIC_QUOTA = 1_000_000, 100_000  # imported hands, for each player
BYTES_A_HAND = 2000  # of an upload, for each hand of the quota
IMPORTS_A_PLAYER, IMPORTS_A_SERVER = 4, 12  # under way
REVIEWS_A_SERVER = 100
SECONDS_BEFORE_REVIEW = 3.0  # after an import, in case that another follows
SECONDS_BETWEEN_SIGNS = 5.0  # that an import is still being read
SECONDS_BETWEEN_TIDYING = 600.0
TRIES = 10


class Librarian:
    def __init__(self, store: Store, pools: Pools, quota: int) -> None:
        self.quota = quota
        self.max_bytes = max(quota * BYTES_A_HAND, importing.MAX_PACK_BYTES)
        self._url, self._database, self._pools = store.url, store.database, pools
        self._tasks: set[asyncio.Task[None]] = set()
        self._importing: Counter[str] = Counter()
        self._reviewing: set[str] = set()
        self._reviewer = asyncio.Lock()  # reviews take hours, so they get one core between them
        # Beside a room's own file, since the system's temporary folder may be in memory.
        file = engines.file_of(store.url)
        self._uploads = file and file.with_name(f"{file.name}.uploads")

    def start(self) -> None:
        if self._uploads:
            shutil.rmtree(self._uploads, ignore_errors=True)  # what a crash has left
        self._spawn(self._tidy_steadily())

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def catch_up(self, player: str) -> list[int]:
        """Take in the hands played in the room since the last call. Returns the damaged ones."""
        damaged: set[int] = set()
        more = await self._database.read(library.lacks_played, player)
        while more:
            parts, ids, more = await self._pools.shelves.run(played.arrivals, self._url, player)
            damaged.update(ids)
            for part, kinds in parts:
                await self._database.write(library.add_played, player, part, kinds)
        return sorted(damaged)

    async def mend(self, player: str) -> bool:
        """The room's own hands can be taken in again. Returns whether they had to be."""
        if is_damaged := await self._pools.shelves.run(played.has_damage, self._url, player):
            await self._database.write(library.forget_played, player)
        return is_damaged

    async def begin_import(
        self,
        player: str,
        name: str | None,
        hero: str | None,
        write: Callable[[Path], Awaitable[None]],
        replaces: str | None = None,
    ) -> str:
        """Have `write` put the upload in a file, to be read in the background. Returns its id."""
        self._take_place(player)
        folder = None
        try:
            folder = self._new_folder()
            await write(folder / "upload")
            upload = Upload(folder / "upload", name, hero)
            names = [name] if name else await self._pools.heavy.run(importing.names_in, upload.path)
            id = f"{time.time_ns() // 1000:014x}{secrets.token_hex(3)}"  # they sort by time
            about = About(names[0], len(names), int(time.time()), hero)
            if not await self._database.write(library.begin, player, id, json.encode(about)):
                raise self._full()
        except BaseException as error:
            self._give_back(player, folder)
            if isinstance(error, OSError):
                raise _no_space(error) from None
            raise
        task = self._spawn(self._import(player, id, upload, about, replaces))
        task.add_done_callback(lambda _: self._give_back(player, folder))
        return id

    def review(self, player: str) -> None:
        """See to it that the player's decisions get reviewed."""
        if player not in self._reviewing and len(self._reviewing) < REVIEWS_A_SERVER:
            self._reviewing.add(player)
            task = self._spawn(self._review(player))
            task.add_done_callback(lambda _: self._reviewing.discard(player))

    def tidy(self, player: str) -> None:
        self._spawn(self._tidy(player))

    def _take_place(self, player: str) -> None:
        if not self.quota:
            raise HttpError(403, "This room takes no imports.", "no_imports")
        if self._importing[player] >= IMPORTS_A_PLAYER:
            raise too_many("uploads", IMPORTS_A_PLAYER)
        if self._importing.total() >= IMPORTS_A_SERVER:
            raise too_many("uploads", IMPORTS_A_SERVER)
        self._importing[player] += 1

    def _give_back(self, player: str, folder: Path | None) -> None:
        self._importing -= Counter([player])
        if folder:  # deleting gigabytes takes a while
            asyncio.get_running_loop().run_in_executor(None, shutil.rmtree, folder, True)

    def _new_folder(self) -> Path:
        if self._uploads:
            self._uploads.mkdir(mode=0o700, exist_ok=True)
        return Path(tempfile.mkdtemp(prefix="omaha8-", dir=self._uploads))

    async def _import(
        self, player: str, id: str, upload: Upload, about: About, replaces: str | None
    ) -> None:
        state: ImportState = "interrupted"
        source, signs = None, self._spawn(self._give_signs(player, id))
        try:
            state, is_log = await self._store_parts(player, id, upload)
            if is_log:  # it may have to be read for another hero
                source = await self._work(importing.compressed, upload.path)
        except Exception as error:
            known = _no_space(error) if isinstance(error, OSError) else as_http_error(error)
            state, about.failure = "failed", Failure(known.code, known.values, str(known))
            if known.status == 500:
                logger.exception("An import failed")
        finally:
            signs.cancel()
            about.has_source = source is not None
            replaced = replaces if state == "done" else None
            ending = state, json.encode(about), source, replaced
            await self._database.write(library.finish, player, id, *ending)
        self._spawn(self._review_soon(player))

    async def _store_parts(self, player: str, id: str, upload: Upload) -> tuple[ImportState, bool]:
        """Returns how it ended, and whether the upload is a log that does not say whose it is."""
        spool, is_log = upload.path.with_name("batches"), False
        places = await self._work(importing.cut, upload, spool, self.max_bytes)
        async with aclosing(self._read(spool, places)) as batches:
            async for number, (notes, bundle) in batches:
                name, hands, kinds = bundle or ("", 0, {})
                part = Part(id, number, name, hands, json.encode(notes))
                if not await self._add(player, part, kinds, (number + 1) / len(places)):
                    return "interrupted", is_log
                is_log = is_log or (bool(notes.players) and notes.file == upload.name)
        return "done", is_log

    async def _read(
        self, spool: Path, places: list[int]
    ) -> AsyncGenerator[tuple[int, ReadBatch], None]:
        """In order, with enough under way to keep every core busy and no more."""
        waiting, under_way = deque(places), deque[asyncio.Task[ReadBatch]]()
        try:
            for number in range(len(places)):
                while waiting and len(under_way) < 2 * cores():
                    job = self._work(importing.read_batch, spool, waiting.popleft())
                    under_way.append(asyncio.create_task(job))
                yield number, await under_way.popleft()
        finally:
            for task in under_way:
                task.cancel()
            await asyncio.gather(*under_way, return_exceptions=True)

    async def _add(self, player: str, part: Part, kinds: dict[str, bytes], progress: float) -> bool:
        """False if the import has been removed meanwhile."""
        write, what = self._database.write_bulk, (player, part, kinds, progress, self.quota)
        outcome = await write(library.add_part, *what)
        if outcome == "full":  # what was removed now makes room
            await self._tidy(player, undo_seconds=0)
            outcome = await write(library.add_part, *what)
        if outcome == "full":
            raise self._full()
        return outcome == "added"

    def _full(self) -> Omaha8Error:
        message = f"Your library is full: it holds up to {self.quota:,} imported hands."
        return HttpError(409, message, "library_full", limit=self.quota)

    async def _give_signs(self, player: str, id: str) -> None:
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_SIGNS)
            with suppress(Unavailable):
                await self._database.write_bulk(library.keep_alive, player, id)

    async def _review_soon(self, player: str) -> None:
        await asyncio.sleep(SECONDS_BEFORE_REVIEW)
        if not self._importing[player]:
            self.review(player)

    async def _review(self, player: str) -> None:
        done = None
        while due := await self._pools.shelves.run(reports.due_for_review, self._url, player):
            if due == done:  # their records are damaged
                return
            for bundle, subjects in (done := due):
                async with self._reviewer:
                    made = await self._work(reports.review, self._url, player, bundle, subjects)
                if made:
                    await self._database.write_bulk(library.replace_kind, player, bundle, *made)

    async def _tidy(self, player: str, undo_seconds: float = library.UNDO_SECONDS) -> None:
        while await self._database.write_bulk(library.tidy, player, undo_seconds):
            pass

    async def _tidy_steadily(self) -> None:
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_TIDYING)
            with suppress(Unavailable):
                for player in await self._database.read(library.untidy):
                    await self._tidy(player)

    async def _work(self, work: Callable[[*Args], T], *args: *Args) -> T:
        """Nobody is waiting who could try again, so this does when the workers are busy."""
        for _ in range(TRIES - 1):
            try:
                return await self._pools.background.run(work, *args)
            except HttpError as error:
                if error.code != "busy":
                    raise
            await asyncio.sleep(1)
        return await self._pools.background.run(work, *args)

    def _spawn(self, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    def _forget(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, Unavailable | Omaha8Error):
            logger.warning("Work on a library was left for later: %s", error)
        elif error:
            logger.error("Work on a library failed", exc_info=error)


def _no_space(error: OSError) -> HttpError:
    logger.warning("An upload could not be written to disk: %s", error.strerror)
    return HttpError(507, "The server has no room for these files.", "no_space")
