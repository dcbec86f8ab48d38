"""When a log is to be opened though nobody has asked for it, as for a tournament's set start."""

from math import inf

from sqlalchemy import Connection, delete, insert, select

from omaha8.store.schema import appointments


def keep(db: Connection, table: str, time: float) -> None:
    """In place of any earlier one. A time of `inf` only calls that off."""
    db.execute(delete(appointments).where(appointments.c.table_id == table))
    if time < inf:
        db.execute(insert(appointments).values(table_id=table, time=time))


def due_by(db: Connection, time: float) -> list[str]:
    return list(db.scalars(select(appointments.c.table_id).where(appointments.c.time <= time)))
