"""Finished hands, found by the people who played them."""

from collections.abc import Collection

from sqlalchemy import Connection, select

from omaha8.store import plain_sql
from omaha8.store.checksums import Values, is_intact, with_checksum
from omaha8.store.records import StoredHand
from omaha8.store.schema import hand_players, hands

LAST_ID = 2**63 - 1


def keep(db: Connection, table: str, data: bytes, players: Collection[str]) -> None:
    id = plain_sql.insert_with_id(db, hands, with_checksum(hands, table_id=table, data=data))
    rows = [with_checksum(hand_players, player=player, hand_id=id) for player in set(players)]
    plain_sql.insert_rows(db, hand_players, rows)


def played_by(
    db: Connection, player: str, table: str | None, before: int | None, limit: int
) -> list[StoredHand]:
    newest = LAST_ID if before is None else max(0, min(before - 1, LAST_ID))
    query = (
        select(hands, hand_players.c.checksum.label("link_checksum"))
        .join(hand_players)
        .where(hand_players.c.player == player, hand_players.c.hand_id <= newest)
        .order_by(hand_players.c.hand_id.desc())
        .limit(limit)
    )
    if table is not None:
        query = query.where(hands.c.table_id == table)
    found = []
    for row in db.execute(query).mappings():
        link = {"player": player, "hand_id": row["id"], "checksum": row["link_checksum"]}
        # A damaged link may lead to someone else's hand.
        found.append(
            checked(row) if is_intact(hand_players, link) else StoredHand(row["id"], "", None)
        )
    return found


def checked(row: Values) -> StoredHand:
    return StoredHand(row["id"], row["table_id"], row["data"] if is_intact(hands, row) else None)
