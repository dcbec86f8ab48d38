"""A CRC-32 on each row, over what it holds and whose it is, so that damage does not go unseen."""

import zlib
from collections.abc import Mapping
from functools import cache
from typing import Any, TypeAlias

from sqlalchemy import ColumnElement, Connection, Table, select

Values: TypeAlias = Mapping[Any, Any]  # of one row, by column


def with_checksum(table: Table, **values: object) -> dict[str, object]:
    """The values of a new row."""
    return {**values, "checksum": _checksum(table, values)}


def is_intact(table: Table, row: Values) -> bool:
    """A row from before there were checksums is taken at its word."""
    return row.get("checksum") is None or row["checksum"] == _checksum(table, row)


def intact_row(db: Connection, table: Table, which: ColumnElement[bool]) -> Values | None:
    """The first row that fits; None if there is none, or it is damaged."""
    row = db.execute(select(table).where(which)).mappings().first()
    return row if row and is_intact(table, row) else None


def _checksum(table: Table, row: Values) -> int:
    checksum = 0
    for column in _covered(table):
        value = row[column]
        checksum = zlib.crc32(value if type(value) is bytes else f"{value}\0".encode(), checksum)
    return checksum


@cache
def _covered(table: Table) -> tuple[str, ...]:
    return tuple(table.c.checksum.info["covers"])
