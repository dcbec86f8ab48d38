"""Writing tables' logs, many in one transaction, and reading them back."""

from collections.abc import Mapping, Sequence

from msgspec import DecodeError, Struct, json
from sqlalchemy import Connection, delete, insert, select

from omaha8.store import appointments, clubs, hands, plain_sql, rosters
from omaha8.store.checksums import Values, is_intact, with_checksum
from omaha8.store.records import Damaged, Entry, NoSuchTable
from omaha8.store.schema import Now, leases, listings, log, tables

FORGET = "DELETE FROM log WHERE table_id = ? AND position < ?"


class Write(Struct, frozen=True, gc=False):
    table: str
    epoch: int
    position: int
    entries: Sequence[Entry]


def create(db: Connection, table: str, first: Entry) -> None:
    db.execute(insert(tables).values(id=table, created=Now()))
    db.execute(insert(leases).values(table_id=table, epoch=0, expires=0))
    _store(db, [Write(table, 0, 0, [first])])


def create_missing(db: Connection, firsts: Mapping[str, Entry]) -> None:
    stored = set(db.scalars(select(tables.c.id).where(tables.c.id.in_(firsts))))
    for table in firsts.keys() - stored:
        create(db, table, firsts[table])


def append(db: Connection, writes: Sequence[Write], owner: str) -> list[bool]:
    """Store the writes whose epoch is still the table's, and say which those were."""
    are_all = _are_current(db, writes, owner)
    current = [are_all or _are_current(db, [write], owner) for write in writes]
    _store(db, [write for write, allowed in zip(writes, current, strict=True) if allowed])
    return current


def read(db: Connection, table: str) -> tuple[list[bytes], int]:
    """The table's entries, and the position of its next one."""
    query = select(log).where(log.c.table_id == table).order_by(log.c.position)
    rows = db.execute(query).mappings().all()
    if not rows and not db.scalar(select(tables.c.id).where(tables.c.id == table)):
        raise NoSuchTable
    return checked(rows), rows[-1]["position"] + 1


def checked(rows: Sequence[Values]) -> list[bytes]:
    """The entries in a table's rows. Raises `Damaged`."""
    if not rows:
        raise Damaged("table", "its log is empty")
    for row in rows:
        if not is_intact(log, row):
            raise Damaged("table", f"entry {row['position']} of its log fails its checksum")
    if rows[-1]["position"] - rows[0]["position"] != len(rows) - 1:
        raise Damaged("table", "its log has a gap")
    return [row["data"] for row in rows]


def lobby(db: Connection, limit: int) -> list[bytes]:
    """A damaged listing is left out, until its table writes the next."""
    query = select(listings).order_by(listings.c.updated.desc()).limit(limit)
    return [row["data"] for row in db.execute(query).mappings() if is_whole_listing(row)]


def is_whole_listing(row: Values) -> bool:
    if row.get("checksum") is not None:
        return is_intact(listings, row)
    try:
        json.decode(row["data"])  # or it would spoil the whole lobby's JSON
    except (DecodeError, UnicodeError):
        return False
    return True


def set_listing(db: Connection, table: str, listing: bytes) -> None:
    db.execute(delete(listings).where(listings.c.table_id == table))
    if listing:
        row = with_checksum(listings, table_id=table, data=listing)
        db.execute(insert(listings).values(**row, updated=Now()))


def _are_current(db: Connection, writes: Sequence[Write], owner: str) -> bool:
    """Epochs only rise, so where their sum is as it was, each of them is."""
    names = [write.table for write in writes]
    held = (
        f"SELECT epoch FROM leases WHERE owner = ? AND table_id IN ({plain_sql.marks(len(names))})"
    )
    # The lock makes a rival's claim wait for our commit, so that it reads what we wrote.
    lock = "" if db.dialect.name == "sqlite" else "FOR SHARE"
    query = f"SELECT count(*), sum(epoch) FROM ({held} {lock}) AS held"
    found = plain_sql.execute(db, query, owner, *names)
    return found == (len(writes), sum(write.epoch for write in writes))


def _store(db: Connection, writes: Sequence[Write]) -> None:
    rows = []
    for write in writes:
        for position, entry in enumerate(write.entries, write.position):
            if entry.hand:
                hands.keep(db, write.table, entry.hand, entry.players)
            if entry.listing is not None:
                set_listing(db, write.table, entry.listing)
            if entry.roster:
                rosters.keep(db, write.table, entry.roster)
            if entry.game:
                clubs.keep_game(db, entry.game)
            if entry.appointment is not None:
                appointments.keep(db, write.table, entry.appointment)
            rows.append(
                with_checksum(log, table_id=write.table, position=position, data=entry.data)
            )
    plain_sql.insert_rows(db, log, rows)
    for write in writes:
        for position, entry in enumerate(write.entries, write.position):
            if entry.is_checkpoint:
                plain_sql.execute(db, FORGET, write.table, position)
