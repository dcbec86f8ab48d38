"""`omaha8 backup`: a copy of the room, taken while it runs."""

import shlex
import time
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from omaha8.cli.output import warn
from omaha8.cli.paths import Data, Database, expanded, place

FILE_SUFFIXES = (".sqlite3", ".sqlite", ".db")


def backup(
    target: Annotated[
        Path | None,
        Argument(
            help="A new folder, or a file that ends in .sqlite3, .sqlite or .db.",
            show_default="omaha8-backup-DATE-TIME",
        ),
    ] = None,
    data: Data = None,
    database: Database = None,
) -> None:
    """Copy a room, running or not, and name whatever in it is damaged."""
    from omaha8.room.damage import damage_in
    from omaha8.store import copies
    from omaha8.store.engines import FILE_NAME, at_file
    from omaha8.store.stored_room import read_room

    target = expanded(target or Path(time.strftime("omaha8-backup-%Y%m%d-%H%M%S")))
    if target.suffix in FILE_SUFFIXES:
        file, option = target, ["--database", f"sqlite:///{target}"]
    else:
        file, option = target / FILE_NAME, ["--data", str(target)]
    copies.backup(place(data, database), file)
    print(f"Copied the room to {file}. To open the copy: omaha8 serve {shlex.join(option)}")
    with read_room(at_file(file)) as copy:
        damage = list(damage_in(copy))
    for line in damage:
        warn(f"damaged: {line}")
    if damage:
        warn("all else is whole. Keep your earlier backups, which may hold these undamaged")
        raise Exit(1)
