"""A player's devices, and the one-time codes that take a player from one to another.

A device is known by the hash of its token, but for the one on which the player began. That one
goes by the player's own id, and needs no row to be theirs.
"""

from msgspec import Struct
from sqlalchemy import Connection, delete, insert, select

from omaha8.store.checksums import intact_row, is_intact, with_checksum
from omaha8.store.schema import Now, devices, sign_outs, transfers
from omaha8.store.upserts import upsert

MOST_DEVICES = 50  # beside the first; a new address each week is a new device each week


class Device(Struct, frozen=True):
    id: str
    label: str = ""
    """Its browser and system, where they are known."""
    added: float | None = None


def player_of(db: Connection, token_hash: str) -> str | None:
    row = intact_row(db, devices, devices.c.token_hash == token_hash)
    return row["player"] if row else None


def owned_by(db: Connection, player: str) -> list[Device]:
    """Those that are signed in, the oldest first."""
    query = select(devices).where(devices.c.player == player)
    found = {
        row["token_hash"]: Device(row["token_hash"], row["label"] or "", row["added"])
        for row in db.execute(query).mappings()
        if is_intact(devices, row)
    }
    if not db.scalar(select(sign_outs.c.device).where(sign_outs.c.device == player)):
        found.setdefault(player, Device(player))
    return sorted(found.values(), key=lambda device: (device.id != player, device.added or 0))


def label_first(db: Connection, player: str, label: str) -> None:
    """Say what kind of device the player began on."""
    row = with_checksum(devices, token_hash=player, player=player, label=label)
    db.execute(upsert(db, devices).values(row).on_conflict_do_nothing())


def sign_in(db: Connection, player: str, device: Device) -> None:
    """One device too many signs the oldest out."""
    row = with_checksum(devices, token_hash=device.id, player=player, label=device.label)
    db.execute(insert(devices).values(**row, added=Now()))
    later = [each for each in owned_by(db, player) if each.id != player]
    for oldest in later[:-MOST_DEVICES]:
        sign_out(db, player, oldest.id)


def sign_out(db: Connection, player: str, device: str) -> bool:
    """Returns whether it was theirs. A transfer that it may have offered ends with it."""
    if device not in {each.id for each in owned_by(db, player)}:
        return False
    db.execute(delete(transfers).where(transfers.c.player == player))
    db.execute(delete(devices).where(devices.c.token_hash == device))
    row = with_checksum(sign_outs, device=device, player=player)
    db.execute(upsert(db, sign_outs).values(**row, time=Now()).on_conflict_do_nothing())
    return True


def signed_out_since(db: Connection, time: float) -> dict[str, float]:
    """The devices, each with its time. A damaged row still counts, which is the safer mistake."""
    query = select(sign_outs.c.device, sign_outs.c.time).where(sign_outs.c.time >= time)
    return {row.device: row.time for row in db.execute(query)}


def offer(
    db: Connection, player: str, code_hash: str, seconds: float, leaving: str | None = None
) -> None:
    """A player has one code at a time. Its use signs out the device that is `leaving`."""
    db.execute(
        delete(transfers).where((transfers.c.player == player) | (transfers.c.expires < Now()))
    )
    row = with_checksum(transfers, code_hash=code_hash, player=player, leaving=leaving)
    db.execute(insert(transfers).values(**row, expires=Now() + seconds))


def accept(db: Connection, code_hash: str, device: Device) -> str | None:
    """Spend the code on this device, and name the player that it now is."""
    valid = (transfers.c.code_hash == code_hash) & (transfers.c.expires >= Now())
    row = intact_row(db, transfers, valid)
    if row is None or not db.execute(delete(transfers).where(valid)).rowcount:
        return None
    player: str = row["player"]
    sign_in(db, player, device)
    if row["leaving"]:
        sign_out(db, player, row["leaving"])
    return player
