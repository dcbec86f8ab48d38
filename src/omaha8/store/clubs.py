"""Clubs: one row for each, a row for each of its people to find it by, and one for each game."""

from collections.abc import Collection

from sqlalchemy import Connection, Select, delete, func, insert, select

from omaha8.store.checksums import is_intact, with_checksum
from omaha8.store.records import Damaged, NoSuchClub, StoredGame
from omaha8.store.schema import club_games, club_players, clubs
from omaha8.store.upserts import put_row


def read(db: Connection, club: str, *, to_change: bool = False) -> bytes:
    """Raises `NoSuchClub` and `Damaged`. Those who read a club `to_change` it take turns."""
    query = select(clubs).where(clubs.c.id == club)
    row = db.execute(query.with_for_update(key_share=True) if to_change else query).first()
    if row is None:
        raise NoSuchClub
    if not is_intact(clubs, row._mapping):
        raise Damaged("club", "it fails its checksum")
    data: bytes = row.data
    return data


def keep(db: Connection, club: str, data: bytes, players: Collection[str]) -> None:
    """Only these `players` now find it among their own."""
    put_row(db, clubs, with_checksum(clubs, id=club, data=data))
    here = club_players.c.club_id == club
    known = set(db.scalars(select(club_players.c.player).where(here)))
    if gone := known.difference(players):
        db.execute(delete(club_players).where(here, club_players.c.player.in_(gone)))
    if new := set(players) - known:
        rows = [with_checksum(club_players, player=player, club_id=club) for player in new]
        db.execute(insert(club_players), rows)


def clubs_of(db: Connection, player: str) -> list[str]:
    rows = db.execute(select(club_players).where(club_players.c.player == player)).mappings()
    return [row["club_id"] for row in rows if is_intact(club_players, row)]


def keep_game(db: Connection, game: StoredGame) -> None:
    """Add the game, or replace what was known of it."""
    row = with_checksum(
        club_games,
        id=game.id,
        club_id=game.club,
        began=game.began,
        is_over=game.is_over,
        data=game.data,
    )
    put_row(db, club_games, row)


def count_games(db: Connection, club: str) -> int:
    return db.scalar(select(func.count()).where(club_games.c.club_id == club)) or 0


def open_games(db: Connection, club: str) -> list[bytes | None]:
    """Here and below, a game that fails its checksum is None."""
    return _games(db, _of(club).where(~club_games.c.is_over).order_by(club_games.c.id))


def past_games(db: Connection, club: str, offset: int, limit: int) -> list[bytes | None]:
    """Those that were played and are over, the latest first."""
    query = _of(club).where(club_games.c.is_over, club_games.c.began.is_not(None))
    query = query.order_by(club_games.c.began.desc(), club_games.c.id)
    return _games(db, query.offset(offset).limit(limit))


def games_begun(db: Connection, club: str, since: float, until: float | None) -> list[bytes | None]:
    """The earliest first."""
    query = _of(club).where(club_games.c.began >= since)
    if until is not None:
        query = query.where(club_games.c.began < until)
    return _games(db, query.order_by(club_games.c.began, club_games.c.id))


def _of(club: str) -> Select[*tuple[object, ...]]:
    return select(club_games).where(club_games.c.club_id == club)


def _games(db: Connection, query: Select[*tuple[object, ...]]) -> list[bytes | None]:
    rows = db.execute(query).mappings()
    return [row["data"] if is_intact(club_games, row) else None for row in rows]
