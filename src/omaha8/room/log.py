"""A table's log: a checkpoint of its whole state, then the steps since, with their events.

Whatever settles chips or seats writes a checkpoint. So only a hand under way is ever worked out
again, and a release whose rules would play that hand differently can simply call it off. Chat and
the like are steps too, and are kept when the hand is called off.
"""

from collections.abc import Sequence
from contextlib import suppress
from secrets import randbits
from typing import Literal

from msgspec import Struct, json

from omaha8.engine.events import Ended, Event
from omaha8.errors import Omaha8Error
from omaha8.protocol import NewTable, Settings
from omaha8.protocol.commands import Act, NextHand, Plan, Prefer, Say, SitIn, SitOut
from omaha8.room.dealing import call_off
from omaha8.room.hosting import open_table
from omaha8.room.inputs import read
from omaha8.room.record import encode_hand, people_in
from omaha8.room.results import club_game
from omaha8.room.state import State
from omaha8.room.steps import DealHand, Step, Tick, TimeOut, apply
from omaha8.room.views import listing, roster
from omaha8.store import Entry, Roster, StoredGame

MAX_STEPS = 200  # between checkpoints, however long a hand lasts

_PLAY = (Act, DealHand, Plan, TimeOut, Tick, NextHand)
_ASIDES = (Say, Prefer, SitOut, SitIn)  # these stand, whatever becomes of the hand


class Checkpoint(Struct):
    version: Literal[2]  # also of the entries after it
    state: State
    events: list[Event]  # of the latest hand


class _Versioned(Struct):
    version: int


class Taken(Struct):
    step: Step
    events: list[Event]


_CHECKPOINT, _TAKEN, _NEW_TABLE = map(json.Decoder, (Checkpoint, Taken, NewTable))
_encode = json.Encoder().encode


def new_table(table_id: str, host: str, body: bytes) -> Entry:
    """The first entry of the table that this `NewTable` asks for."""
    return first_entry(open_table(table_id, host, read(_NEW_TABLE, body), randbits(63)))


def new_club_table(table_id: str, host: str, settings: Settings, club: str) -> Entry:
    state = open_table(table_id, host, NewTable(settings), randbits(63))
    state.club = club
    return first_entry(state)


def first_entry(state: State) -> Entry:
    return Entry(
        _checkpoint(state),
        is_checkpoint=True,
        listing=listing(state),
        roster=roster(state),
        game=club_game(state),
    )


def recover(entries: Sequence[bytes]) -> State:
    if json.decode(entries[0], type=_Versioned).version == 1:
        entries = _from_version_1(entries)
    since = [_TAKEN.decode(entry) for entry in entries[1:]]
    if replayed := _replay(_CHECKPOINT.decode(entries[0]), since):
        return replayed
    return _called_off(_CHECKPOINT.decode(entries[0]).state, since)


def _called_off(state: State, since: Sequence[Taken]) -> State:
    """A checkpoint's state without the hand under way, but with the asides that came since."""
    state.seq += sum(len(taken.events) for taken in since)  # so that no turn's id comes twice
    state.play = None
    for step in (taken.step for taken in since if isinstance(taken.step.move, _ASIDES)):
        with suppress(Omaha8Error):
            apply(state, step)
    call_off(state)
    return state


class TableLog:
    """Turns steps into entries, and remembers those that are committed."""

    def __init__(self, entries: Sequence[bytes]) -> None:
        self.entries = list(entries)
        self._listing: bytes | None = None
        self._roster: Roster | None = None
        self._game: StoredGame | None = None
        self._is_inherited = True  # perhaps from another release, so nothing is added to it

    def take(self, state: State, step: Step) -> Entry:
        """Apply the step, and return the entry that must be committed before anyone is told."""
        events = apply(state, step)
        ended = state.play if _ends(events) else None
        has_room = not self._is_inherited and len(self.entries) <= MAX_STEPS
        if has_room and not ended and isinstance(step.move, _PLAY + _ASIDES):
            return Entry(_encode(Taken(step, events)))
        people = people_in(ended) if ended else ()
        line, known, game = listing(state), roster(state), club_game(state)
        return Entry(
            _checkpoint(state),
            is_checkpoint=True,
            hand=encode_hand(state, ended) if ended and people else None,
            players=people,
            listing=line if line != self._listing else None,
            roster=known if known != self._roster else None,
            game=game if game != self._game else None,
        )

    def note(self, entry: Entry) -> None:
        """The entry is committed."""
        if entry.is_checkpoint:
            self.entries, self._is_inherited = [], False
        self.entries.append(entry.data)
        if entry.listing is not None:
            self._listing = entry.listing
        self._roster = entry.roster or self._roster
        self._game = entry.game or self._game


def _checkpoint(state: State) -> bytes:
    return _encode(Checkpoint(2, state, state.play.hand.events if state.play else []))


def _from_version_1(entries: Sequence[bytes]) -> list[bytes]:
    """The log as this release would have written it."""
    checkpoint, *since = map(json.decode, entries)
    checkpoint["version"], state = 2, checkpoint["state"]
    state["standings"] = state.pop("contest")
    killer = state["table"].pop("killer")
    for sitter in filter(None, state["table"]["chairs"]):
        member = state["members"][sitter["player"]]
        has_timed_out = member.get("time_outs", 0) >= 2
        member["away"] = bool(member.get("sitting_out") and (state["standings"] or has_timed_out))
        sitter["owes_kill"] = sitter["player"] == killer
    for timed in (state, *(taken["step"] for taken in since)):
        timed["tournament_time"] = timed.pop("contest_time", 0.0)
    return [_encode(entry) for entry in (checkpoint, *since)]


def _replay(checkpoint: Checkpoint, since: Sequence[Taken]) -> State | None:
    """The state; None where today's rules would not give the events that were logged."""
    state = checkpoint.state
    if state.play and not state.play.gives(checkpoint.events):
        if not _ends(checkpoint.events):
            return None
        state.play = None  # it is paid and stored, and was only there to be looked at
    try:
        return state if all(apply(state, taken.step) == taken.events for taken in since) else None
    except Omaha8Error:
        return None


def _ends(events: Sequence[Event]) -> bool:
    return bool(events) and isinstance(events[-1], Ended)
