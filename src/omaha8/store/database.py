"""An open database, reached from the event loop through threads."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine, NullPool, event
from sqlalchemy.exc import DBAPIError

from omaha8.errors import Omaha8Error
from omaha8.store import engines, migrations
from omaha8.store.files import OpenFiles, private_file
from omaha8.store.records import Unavailable

P = ParamSpec("P")
T = TypeVar("T")
READERS = 4
SECONDS_TO_ANSWER = 10.0


class Database:
    """Runs functions of a connection. Writes take turns, in order, on one connection."""

    def __init__(self, writing: Engine, reading: Engine, files: OpenFiles | None) -> None:
        self._files = files
        self._writing = writing
        self._reading = reading
        self._writer = ThreadPoolExecutor(1, "write")
        # SQLite has one writer at a time, and a second connection would only wait for it.
        self._bulk_writer = self._writer if files else ThreadPoolExecutor(1, "bulk")
        self._readers = ThreadPoolExecutor(READERS, "read")
        self.queries = 0  # that are waited for

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Do the work in one transaction, and commit it."""
        return await self._run(self._writer, self._writing, lambda db: work(db, *args, **kwargs))

    async def write_bulk(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """As `write`, but on a second connection where there can be one, so that no table waits."""
        threads = self._bulk_writer
        return await self._run(threads, self._writing, lambda db: work(db, *args, **kwargs))

    async def read(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(self._readers, self._reading, lambda db: work(db, *args, **kwargs))

    async def copy_wal(self) -> None:
        """Have SQLite copy its write-ahead log into the file now, and not within some commit."""
        if self._files:
            await self.write(lambda db: db.exec_driver_sql("PRAGMA wal_checkpoint").close())

    def close(self) -> None:
        self._readers.shutdown(cancel_futures=True)
        self._bulk_writer.shutdown()
        self._writer.shutdown()
        self._reading.dispose()

    async def _run(
        self, threads: ThreadPoolExecutor, engine: Engine, work: Callable[[Connection], T]
    ) -> T:
        loop = asyncio.get_running_loop()
        self.queries += 1
        try:
            async with asyncio.timeout(SECONDS_TO_ANSWER):
                return await loop.run_in_executor(threads, self._transact, engine, work)
        except TimeoutError:
            raise Unavailable("the database does not answer") from None
        finally:
            self.queries -= 1

    def _transact(self, engine: Engine, work: Callable[[Connection], T]) -> T:
        if self._files:
            self._files.require_in_place()
        try:
            with engine.begin() as connection:
                return work(connection)
        except DBAPIError as error:
            raise Unavailable(_cause(error)) from None


def _cause(error: DBAPIError) -> str:
    """The driver's first line. The later ones may quote a row."""
    return str(error.orig).partition("\n")[0]


@contextmanager
def explained(url: URL) -> Iterator[None]:
    """Word a database's failure for someone at the command line."""
    try:
        yield
    except DBAPIError as error:
        message = f"Cannot use {engines.describe(url)}: {_cause(error)}"
        raise Omaha8Error(message, "bad_database") from None


@contextmanager
def migrated(url: URL, revision: str = "head", **options: Any) -> Iterator[Engine]:
    """The database at today's schema, made if need be. A SQLite file is held against others."""
    with ExitStack() as stack:
        if path := engines.file_of(url):
            stack.enter_context(private_file(path))
        engine = engines.connect(url, **options)
        stack.callback(engine.dispose)
        with explained(url):
            migrations.upgrade(engine, revision)
        yield engine


@contextmanager
def beside_server(url: URL) -> Iterator[Connection]:
    """One transaction for a command, in a room that may be running. It migrates nothing."""
    with explained(url), engines.connect(url, poolclass=NullPool).begin() as db:
        if not migrations.is_current(db):
            raise Omaha8Error("Serve the room once with this release of omaha8 first.", "no_room")
        yield db


@contextmanager
def read_apart(url: URL) -> Iterator[Connection]:
    """A connection of its own, for a worker process. It keeps none open between jobs."""
    try:
        with _unpooled(url).connect() as db:
            yield db
    except DBAPIError as error:
        raise Unavailable(_cause(error)) from None


@cache
def _unpooled(url: URL) -> Engine:
    engine = engines.connect(url, poolclass=NullPool, isolation_level="AUTOCOMMIT")
    if not engines.file_of(url):
        event.listen(engine, "before_cursor_execute", _ask_for_binary)
    return engine


def _ask_for_binary(_db: Connection, cursor: Any, *_: object) -> None:
    """PostgreSQL would send a library's megabytes as hex digits."""
    from psycopg.pq import Format

    cursor.format = Format.BINARY


@contextmanager
def open_database(url: URL) -> Iterator[Database]:
    with migrated(url, pool_size=2) as writing:
        reading = engines.connect(url, pool_size=READERS, isolation_level="AUTOCOMMIT")
        path = engines.file_of(url)
        database = Database(writing, reading, OpenFiles(path) if path else None)
        try:
            yield database
        finally:
            database.close()
