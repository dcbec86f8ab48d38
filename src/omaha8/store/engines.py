"""Connections to SQLite and PostgreSQL, set up so that a commit lasts and nothing waits long."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from omaha8.errors import Omaha8Error

FILE_NAME = "room.sqlite3"

SQLITE_SETTINGS = (
    "PRAGMA synchronous = FULL",
    "PRAGMA fullfsync = ON",  # macOS does not flush the drive without it
    "PRAGMA foreign_keys = ON",
    "PRAGMA busy_timeout = 2000",
    "PRAGMA secure_delete = FAST",  # some builds would write zeros over each page of a spent log
    "PRAGMA temp_store = MEMORY",  # or a statement of many rows would keep its undoing in a file
)
POSTGRES_SETTINGS = (
    "SET synchronous_commit = on",
    "SET lock_timeout = '2s'",
    # A server frozen in mid-write must lose its row locks before its leases run out.
    "SET idle_in_transaction_session_timeout = '5s'",
)
NO_HURRY = "SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0"
POSTGRES_OPTIONS = {
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "tcp_user_timeout": "10000",
    "client_encoding": "utf8",  # from a database in SQL_ASCII, text would come as bytes
}


def locate(place: Path | str) -> URL:
    """The database in a data folder, or the one at a URL as a host would type it."""
    if isinstance(place, Path):
        return at_file(_absolute(place) / FILE_NAME)
    try:
        url = make_url(place)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql", query={**POSTGRES_OPTIONS, **url.query})
    if url.drivername == "sqlite" and url.database and url.database != ":memory:":
        return at_file(_absolute(Path(url.database)))
    raise Omaha8Error(
        "A database is postgresql://USER:PASSWORD@HOST/NAME or sqlite:///PATH.", "bad_database"
    )


def at_file(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def _absolute(path: Path) -> Path:
    try:
        return path.expanduser().resolve()
    except RuntimeError as error:  # an unknown user's home, or a loop of links
        raise Omaha8Error(f"Cannot find {path}: {error}", "bad_database") from None


def file_of(url: URL) -> Path | None:
    """Where SQLite keeps the room; None for PostgreSQL."""
    return Path(url.database) if url.drivername == "sqlite" and url.database else None


def describe(url: URL) -> str:
    """The database's name for people, without its password."""
    return str(file_of(url) or url.set(query={}).render_as_string(hide_password=True))


def connect(url: URL, **options: Any) -> Engine:
    sqlite = file_of(url) is not None
    try:
        # Parameters hold cards, so they stay out of error messages.
        engine = create_engine(
            url if sqlite else url.set(drivername="postgresql+psycopg"),
            hide_parameters=True,
            pool_pre_ping=not sqlite,
            **options,
        )
    except ImportError:
        raise Omaha8Error(
            "PostgreSQL needs an extra. In omaha8's checkout: pip install '.[postgres]'",
            "missing_extra",
        ) from None
    # Many rows go as one statement. psycopg would pipeline them, and PostgreSQL does not time out
    # a client that is frozen in mid-pipeline.
    engine.dialect.use_insertmanyvalues_wo_returning = not sqlite

    @event.listens_for(engine, "connect")
    def set_up(connection: Any, _record: object) -> None:
        for setting in SQLITE_SETTINGS if sqlite else POSTGRES_SETTINGS:
            connection.execute(setting)
        connection.commit()

    return engine
