"""Bringing a database to today's schema, and refusing one from a later version."""

from pathlib import Path

from sqlalchemy import Connection, Engine, func, inspect, select

from omaha8.errors import Omaha8Error
from omaha8.store.engines import NO_HURRY

FOLDER = Path(__file__).parent
# In order. A revision is the number in its script's name, so Alembic need not be asked.
REVISIONS = sorted(
    (path.name[1:].partition("_")[0] for path in FOLDER.glob("versions/v*.py")), key=int
)
VERSION_TABLE = "omaha8_version"
MIGRATION_LOCK = int.from_bytes(b"omaha8")


def upgrade(engine: Engine, revision: str) -> None:
    """Migrate in one transaction, so that a crash or a second server sees all of it or none."""
    with engine.begin() as db:
        if db.dialect.name == "postgresql":
            db.exec_driver_sql(NO_HURRY)
            db.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
        current = is_current(db)
        if db.dialect.name == "sqlite":
            db.exec_driver_sql("PRAGMA journal_mode = WAL")
            db.exec_driver_sql("BEGIN")  # the driver would leave DDL outside the transaction
        if not current:
            _run_scripts(db, revision)
        revision_of(db)  # SQLite opens its write-ahead log at the first read


def is_current(db: Connection) -> bool:
    return revision_of(db) == REVISIONS[-1]


def revision_of(db: Connection) -> str | None:
    """Of the database's schema; None where it has none. One from a later version is refused."""
    if not inspect(db).has_table(VERSION_TABLE):
        return None
    found: str | None = db.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar()
    if found not in (None, *REVISIONS):
        message = f"This room was saved by a newer omaha8 (schema {found}). Upgrade to open it."
        raise Omaha8Error(message, "newer_data")
    return found


def _run_scripts(db: Connection, revision: str) -> None:
    """Alembic is slow to import, and workers and most starts have nothing to migrate."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    command.upgrade(config, revision)
