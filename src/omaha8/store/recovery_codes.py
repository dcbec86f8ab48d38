"""Codes that sign a player in on any device, and the limit on guessing them."""

from sqlalchemy import Connection, delete, update

from omaha8.store import devices
from omaha8.store.checksums import intact_row, with_checksum
from omaha8.store.devices import Device
from omaha8.store.schema import Now, guesses, recovery_codes
from omaha8.store.upserts import put_row, upsert

GUESSES_AT_ONCE = 20
SECONDS_A_GUESS = 30.0  # after which one wrong guess is forgiven


class TooManyGuesses(Exception):
    """The code was not looked at."""


def replace(db: Connection, player: str, code_hash: str) -> None:
    row = with_checksum(recovery_codes, player=player, code_hash=code_hash)
    put_row(db, recovery_codes, {**row, "created": Now()})


def created(db: Connection, player: str) -> float | None:
    """When the player's code was made, if they have one."""
    row = intact_row(db, recovery_codes, recovery_codes.c.player == player)
    return row["created"] if row else None


def accept(db: Connection, code_hash: str, device: Device, address_hash: str) -> str | None:
    """Sign the device in, and name the player that it now is. Raises `TooManyGuesses`."""
    _count_guess(db, address_hash)
    row = intact_row(db, recovery_codes, recovery_codes.c.code_hash == code_hash)
    if row is None:
        return None
    theirs = update(guesses).where(guesses.c.address_hash == address_hash)
    db.execute(theirs.values(forgiven=guesses.c.forgiven - SECONDS_A_GUESS))  # it was no guess
    player: str = row["player"]
    devices.sign_in(db, player, device)
    return player


def _count_guess(db: Connection, address_hash: str) -> None:
    """One statement tests and counts, so that guesses at several servers take turns."""
    db.execute(delete(guesses).where(guesses.c.forgiven < Now()))
    first = upsert(db, guesses).values(address_hash=address_hash, forgiven=Now() + SECONDS_A_GUESS)
    counted = first.on_conflict_do_update(
        index_elements=["address_hash"],
        set_={"forgiven": guesses.c.forgiven + SECONDS_A_GUESS},
        where=guesses.c.forgiven <= Now() + SECONDS_A_GUESS * (GUESSES_AT_ONCE - 1),
    )
    if db.execute(counted.returning(guesses.c.forgiven)).first() is None:
        raise TooManyGuesses
