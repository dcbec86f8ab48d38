"""A whole room at one instant, read as it is: under this release's schema or an earlier one."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import (
    URL,
    ColumnElement,
    Connection,
    MappingResult,
    NullPool,
    Table,
    inspect,
    select,
)

from omaha8.errors import Omaha8Error
from omaha8.store import engines, hands, log, migrations, schema
from omaha8.store.checksums import is_intact
from omaha8.store.database import explained
from omaha8.store.records import StoredHand

ROWS_AT_A_TIME = 1000
_OF_A_PLAYER = "a row of {table} of player {player}"
_OF_A_LIBRARY = "a row of {table} in the library of player {player}"
# What a damaged row is called, from its columns.
_ROW_NAMES = {
    schema.hand_players: "a player's link to hand {hand_id}",
    schema.devices: "a device of player {player}",
    schema.sign_outs: _OF_A_PLAYER,
    schema.recovery_codes: _OF_A_PLAYER,
    schema.table_players: _OF_A_PLAYER,
    schema.progress: _OF_A_PLAYER,
    schema.club_players: _OF_A_PLAYER,
    schema.clubs: "club {id}",
    schema.club_games: "the club's game {id}",
    schema.libraries: _OF_A_LIBRARY,
    schema.imports: _OF_A_LIBRARY,
    schema.import_parts: _OF_A_LIBRARY,
    schema.bundles: _OF_A_LIBRARY,
}


class StoredRoom:
    def __init__(self, db: Connection) -> None:
        if (revision := migrations.revision_of(db)) is None:
            raise Omaha8Error("omaha8 has not served a room there yet.", "no_room")
        self.revision = revision
        inspector = inspect(db)
        self.tables = [t for t in schema.metadata.sorted_tables if inspector.has_table(t.name)]
        self._columns = {
            table: [table.c[column["name"]] for column in inspector.get_columns(table.name)]
            for table in self.tables
        }
        self._db = db

    def rows(self, table: Table, *where: ColumnElement[bool]) -> MappingResult:
        query = select(*self._columns[table]).where(*where).order_by(*table.primary_key)
        count = table.info.get("rows_at_a_time", ROWS_AT_A_TIME)
        return self._db.execute(query.execution_options(yield_per=count)).mappings()

    def table_ids(self) -> list[str]:
        return [row["id"] for row in self.rows(schema.tables)]

    def log(self, table: str) -> list[bytes]:
        """Raises `Damaged`."""
        return log.checked(self.rows(schema.log, schema.log.c.table_id == table).all())

    def hands(self) -> Iterator[StoredHand]:
        return map(hands.checked, self.rows(schema.hands))

    def other_damage(self) -> Iterator[str]:
        """What fails its checksum, apart from logs and hands."""
        for row in self.rows(schema.listings):
            if not log.is_whole_listing(row):
                yield f"the lobby's line for table {row['table_id']}"
        for table, name in _ROW_NAMES.items():
            for row in self.rows(table) if table in self.tables else ():
                if not is_intact(table, row):
                    yield name.format(table=table.name, **row)


@contextmanager
def read_room(url: URL) -> Iterator[StoredRoom]:
    with explained(url), engines.connect(url, poolclass=NullPool).begin() as db:
        if db.dialect.name == "postgresql":
            db.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            db.exec_driver_sql(engines.NO_HURRY)
        yield StoredRoom(db)
