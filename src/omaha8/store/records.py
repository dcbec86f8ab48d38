"""What goes into the store, what comes out, and how it fails."""

from typing import Literal

from msgspec import Struct

from omaha8.errors import Omaha8Error


class Roster(Struct, frozen=True):
    """The people who find a table among their own."""

    players: tuple[str, ...]
    practice: bool


class StoredGame(Struct, frozen=True):
    """A game of a club, with what it is found by."""

    id: str
    club: str
    began: float | None
    is_over: bool
    data: bytes


class Entry(Struct, frozen=True):
    """One step in a table's log, with whatever must be committed along with it."""

    data: bytes
    is_checkpoint: bool = False
    """It holds the whole table, so the log now starts here and earlier entries are dropped."""
    hand: bytes | None = None
    """One that has just finished, to keep for good."""
    players: tuple[str, ...] = ()
    """The people who may look that hand up."""
    listing: bytes | None = None
    """The table's line in the lobby, as JSON. Empty takes it out; None leaves it as it is."""
    roster: Roster | None = None
    """None leaves it as it is. Nobody is ever taken off it."""
    game: StoredGame | None = None
    """The table as its club knows it. None leaves that as it is."""
    appointment: float | None = None
    """When to open the log unasked, in Unix seconds. `inf` is never; None leaves it as it is."""


class StoredHand(Struct, frozen=True):
    """A row of finished hands."""

    id: int
    """Unique in the room; a later hand has a greater one."""
    table: str
    data: bytes | None
    """None where it fails its checksum."""


class Lease(Struct, frozen=True):
    """Another server's hold on a table."""

    owner: str
    """Random, and known only through the database, so it also vouches for a relayed socket."""
    address: str


class Unavailable(Exception):
    """The database failed. A write that raises this may or may not have been committed."""


class LeaseLost(Exception):
    """Another server owns the table now. Nothing was written."""


class NoSuchTable(Omaha8Error):
    def __init__(self) -> None:
        super().__init__("There is no table at this link.", "no_such_table")


class NoSuchTournament(Omaha8Error):
    def __init__(self) -> None:
        super().__init__("There is no tournament at this link.", "no_such_tournament")


class NoSuchClub(Omaha8Error):
    def __init__(self) -> None:
        super().__init__("There is no club at this link.", "no_such_club")


class Damaged(Omaha8Error):
    """Its rows stay as they are, for someone to mend or to restore from a backup."""

    def __init__(self, what: Literal["table", "hand", "club", "tournament"], reason: str) -> None:
        super().__init__(f"What is stored of this {what} is damaged.", f"damaged_{what}")
        self.reason = reason
