"""Which tables each player has hosted or sat at."""

from sqlalchemy import Connection, literal_column, select

from omaha8.store.checksums import is_intact, with_checksum
from omaha8.store.records import Roster
from omaha8.store.schema import Now, table_players
from omaha8.store.upserts import upsert

# An insert's own `excluded` would copy the whole table's description for each statement.
CHANGES = {
    column: literal_column(f"excluded.{column}", table_players.c[column].type)
    for column in ("practice", "updated", "checksum")
}


def keep(db: Connection, table: str, roster: Roster) -> None:
    new = upsert(db, table_players).values(practice=roster.practice, updated=Now())
    db.execute(
        new.on_conflict_do_update(index_elements=table_players.primary_key, set_=CHANGES),
        [with_checksum(table_players, player=each, table_id=table) for each in roster.players],
    )


def tables_of(
    db: Connection, player: str, practice: bool | None, offset: int, limit: int
) -> list[str | None]:
    """The latest first. A damaged row is None, since it may hold the key to another's table."""
    query = select(table_players).where(table_players.c.player == player)
    if practice is not None:
        query = query.where(table_players.c.practice == practice)
    query = query.order_by(table_players.c.updated.desc(), table_players.c.table_id)
    rows = db.execute(query.offset(offset).limit(limit)).mappings()
    return [row["table_id"] if is_intact(table_players, row) else None for row in rows]
