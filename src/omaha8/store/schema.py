"""The tables of the database. Any change here needs a migration beside it."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    cast,
)
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.expression import FunctionElement


class Now(FunctionElement[float]):
    """Seconds since 1970 on the database's clock, which all servers of a room share."""

    type = Double()
    inherit_cache = True


@compiles(Now, "sqlite")
def _sqlite(*_: object, **__: object) -> str:
    return "((julianday('now') - 2440587.5) * 86400)"


@compiles(Now, "postgresql")
def _postgresql(*_: object, **__: object) -> str:
    return "date_part('epoch', clock_timestamp())"


class Bytes(TypeDecorator[bytes]):
    """Read as bytes even where an edit by hand has left text, which SQLite allows."""

    impl = LargeBinary
    cache_ok = True

    def column_expression(self, column: ColumnElement[Any]) -> ColumnElement[Any]:
        return cast(column, LargeBinary)


def _checksum_of(*columns: str) -> Column[int]:
    return Column("checksum", BigInteger, info={"covers": columns})


metadata = MetaData()

# Times are seconds since 1970 on the database's clock.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("created", Double, nullable=False),
)

listings = Table(
    "listings",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("data", Bytes, nullable=False),
    Column("updated", Double, nullable=False, index=True),
    _checksum_of("table_id", "data"),
)

leases = Table(
    "leases",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("epoch", BigInteger, nullable=False),
    Column("owner", Text),
    Column("address", Text),
    Column("expires", Double, nullable=False),
)

# The log has the same time under its checksum, and it is that one which counts.
appointments = Table(
    "appointments",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("time", Double, nullable=False, index=True),
)

log = Table(
    "log",
    metadata,
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("position", BigInteger, primary_key=True),
    Column("data", Bytes, nullable=False),
    _checksum_of("table_id", "position", "data"),
)

hands = Table(
    "hands",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("table_id", ForeignKey("tables.id"), nullable=False),
    Column("data", Bytes, nullable=False),
    _checksum_of("table_id", "data"),
)

hand_players = Table(
    "hand_players",
    metadata,
    Column("player", Text, primary_key=True),
    Column("hand_id", ForeignKey("hands.id"), primary_key=True),
    _checksum_of("player", "hand_id"),
    sqlite_with_rowid=False,
)

devices = Table(
    "devices",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("label", Text),
    Column("added", Double),
    _checksum_of("token_hash", "player"),
)

transfers = Table(
    "transfers",
    metadata,
    Column("code_hash", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("expires", Double, nullable=False),
    Column("leaving", Text),  # the device to sign out when the code is used
    _checksum_of("code_hash", "player"),
)

sign_outs = Table(
    "sign_outs",
    metadata,
    Column("device", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("time", Double, nullable=False, index=True),
    _checksum_of("device", "player"),
)

recovery_codes = Table(
    "recovery_codes",
    metadata,
    Column("player", Text, primary_key=True),
    Column("code_hash", Text, nullable=False, index=True),
    Column("created", Double, nullable=False),
    _checksum_of("player", "code_hash"),
)

guesses = Table(
    "guesses",
    metadata,
    Column("address_hash", Text, primary_key=True),
    Column("forgiven", Double, nullable=False),  # when none of its wrong codes counts any longer
)

table_players = Table(
    "table_players",
    metadata,
    Column("player", Text, primary_key=True),
    Column("table_id", ForeignKey("tables.id"), primary_key=True),
    Column("practice", Boolean, nullable=False),
    Column("updated", Double, nullable=False),
    _checksum_of("player", "table_id"),
)

progress = Table(
    "progress",
    metadata,
    Column("player", Text, primary_key=True),
    Column("topic", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("data", Bytes, nullable=False),
    _checksum_of("player", "topic", "name", "version", "data"),
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("data", Bytes, nullable=False),
    _checksum_of("id", "data"),
)

club_players = Table(
    "club_players",
    metadata,
    Column("player", Text, primary_key=True),
    Column("club_id", ForeignKey("clubs.id"), primary_key=True, index=True),
    _checksum_of("player", "club_id"),
)

club_games = Table(
    "club_games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club_id", ForeignKey("clubs.id"), nullable=False, index=True),
    Column("began", Double),
    Column("is_over", Boolean, nullable=False),
    Column("data", Bytes, nullable=False),
    _checksum_of("id", "club_id", "data"),
)

# A player's hand library. Its hands are kept in bundles, which are named by what they hold, so
# that a file which comes again takes no more room.
libraries = Table(
    "libraries",
    metadata,
    Column("player", Text, primary_key=True),
    Column("edition", Text, nullable=False),  # changes whenever the hands that count do
    Column("hands", BigInteger, nullable=False),  # in imported bundles
    Column("parts", BigInteger, nullable=False),
    Column("merges", Bytes, nullable=False),
    _checksum_of("player", "merges"),
)

imports = Table(
    "imports",
    metadata,
    Column("player", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("state", Text, nullable=False),
    Column("progress", Double, nullable=False),
    Column("updated", Double, nullable=False),
    Column("removed", Double),
    Column("data", Bytes, nullable=False),
    _checksum_of("player", "id", "data"),
)

import_parts = Table(
    "import_parts",
    metadata,
    Column("player", Text, primary_key=True),
    Column("import_id", Text, primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("bundle", Text, nullable=False),  # empty where no hand could be read
    Column("hands", BigInteger, nullable=False),
    Column("data", Bytes, nullable=False),
    _checksum_of("player", "import_id", "number", "bundle", "hands", "data"),
    Index("ix_import_parts_bundle", "player", "bundle"),
)

bundles = Table(
    "bundles",
    metadata,
    Column("player", Text, primary_key=True),
    Column("bundle", Text, primary_key=True),
    Column("kind", Text, primary_key=True),  # a row for each, so that a report reads no records
    Column("data", Bytes, nullable=False),
    _checksum_of("player", "bundle", "kind", "data"),
    info={"rows_at_a_time": 20},
)
