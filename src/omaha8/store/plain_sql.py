"""Plain SQL, for the few statements that a busy room runs forty times a second.

SQLAlchemy's own work on them costs more than the database's. And many rows go as one statement,
since for each row SQLite's driver would have to win the interpreter lock back from the event loop.
"""

from collections.abc import Mapping, Sequence
from contextlib import closing

from sqlalchemy import Connection, Table
from sqlalchemy.exc import DBAPIError

ROWS_AT_ONCE = 200  # an older SQLite takes 999 values


def execute(db: Connection, statement: str, *values: object) -> tuple[object, ...]:
    """The statement has a question mark for each value. Returns its first row, if it has rows."""
    if db.dialect.name != "sqlite":
        statement = statement.replace("?", "%s")
    try:
        with closing(db.connection.cursor()) as cursor:
            cursor.execute(statement, values)
            return tuple(cursor.fetchone() or ()) if cursor.description else ()
    except db.dialect.loaded_dbapi.Error as error:
        raise DBAPIError(None, None, error) from None  # as SQLAlchemy would have it


def insert_rows(db: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
    """All rows have the same columns, in the same order."""
    for start in range(0, len(rows), ROWS_AT_ONCE):
        some = rows[start : start + ROWS_AT_ONCE]
        columns, each = ", ".join(some[0]), f"({marks(len(some[0]))})"
        statement = f"INSERT INTO {table.name} ({columns}) VALUES {', '.join([each] * len(some))}"
        execute(db, statement, *[value for row in some for value in row.values()])


def insert_with_id(db: Connection, table: Table, row: Mapping[str, object]) -> object:
    """Returns the id that the database gave to the row."""
    insert_rows(db, table, [row])
    latest = "last_insert_rowid()" if db.dialect.name == "sqlite" else "lastval()"
    return execute(db, f"SELECT {latest}")[0]


def marks(count: int) -> str:
    return ", ".join("?" * count)
