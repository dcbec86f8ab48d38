"""Plain SQL, for the few statements that a busy room runs fifty times a second.

SQLAlchemy's own work on them costs more than the database's. And many rows go as one statement,
since for each row SQLite's driver would have to win the interpreter lock back from the event loop.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, CursorResult, Table

ROWS_AT_ONCE = 200  # an older SQLite takes 999 values


def execute(db: Connection, statement: str, *values: object) -> CursorResult[Any]:
    """The statement has a question mark for each value."""
    if db.dialect.name != "sqlite":
        statement = statement.replace("?", "%s")
    return db.exec_driver_sql(statement, values)


def insert_rows(db: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
    """All rows have the same columns, in the same order."""
    for start in range(0, len(rows), ROWS_AT_ONCE):
        some = rows[start : start + ROWS_AT_ONCE]
        columns, each = ", ".join(some[0]), f"({marks(len(some[0]))})"
        statement = f"INSERT INTO {table.name} ({columns}) VALUES {', '.join([each] * len(some))}"
        execute(db, statement, *[value for row in some for value in row.values()])


def marks(count: int) -> str:
    return ", ".join("?" * count)
