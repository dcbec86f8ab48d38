"""Inserts that may meet a row, which SQLAlchemy offers only for each database apart."""

from collections.abc import Mapping

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite


def upsert(db: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that has `on_conflict_do_update` and `on_conflict_do_nothing`."""
    return postgresql.insert(table) if db.dialect.name == "postgresql" else sqlite.insert(table)


def put_row(db: Connection, table: Table, row: Mapping[str, object]) -> None:
    """In place of any row with its key."""
    new = upsert(db, table).values(row)
    db.execute(new.on_conflict_do_update(index_elements=table.primary_key, set_=row))
