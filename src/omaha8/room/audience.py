"""Those who are connected to a table, and what each of them has been told."""

from typing import Protocol, TypeVar

from msgspec import json
from msgspec.structs import replace

from omaha8.engine import Event, seen_by
from omaha8.engine.events import BoardDealt
from omaha8.errors import Omaha8Error
from omaha8.protocol import Message, Pong, Refused, Snapshot, TableState, Turn, Update, You
from omaha8.protocol.commands import Ping
from omaha8.room import views
from omaha8.room.clock import Clock
from omaha8.room.inputs import id_of, read
from omaha8.room.state import Refusal, State

C = TypeVar("C")

_encode = json.Encoder().encode


class Viewer(Protocol):
    """One connection to a table."""

    @property
    def player(self) -> str:
        """A lasting id, which every viewer is shown."""

    def send(self, frame: bytes) -> None:
        """Never waits, and does nothing once the connection is gone."""


def send(viewer: Viewer, message: Message) -> None:
    viewer.send(_encode(message))


def refuse(viewer: Viewer, command_id: str, error: Omaha8Error) -> None:
    refused = Refused(id=command_id, code=error.code, values=error.values, message=str(error))
    send(viewer, refused)


def command_in(raw: str, viewer: Viewer, decoder: json.Decoder[C]) -> C | None:
    """None for a ping and for what is no command, both of which are answered here."""
    try:
        command = read(decoder, raw)
    except Refusal as refusal:
        refuse(viewer, id_of(raw), refusal)
        return None
    if isinstance(command, Ping):
        send(viewer, Pong())
        return None
    return command


class Audience:
    """Call `show` first, and let it look at the state only while all of that is committed."""

    def __init__(self) -> None:
        self.viewers: dict[Viewer, You | None] = {}  # None until they have a snapshot
        self.present: set[str] = set()  # the players behind them

    def set_connected(self, viewer: Viewer, connected: bool) -> None:
        if connected:
            self.viewers[viewer] = None
        else:
            self.viewers.pop(viewer, None)
        self.present = {viewer.player for viewer in self.viewers}

    def show(self, state: State, clock: Clock, stalled: bool) -> None:
        """Start everyone afresh from this state."""
        self._state, self._clock, self._stalled = state, clock, stalled
        self._seq, self._lines = state.seq, state.lines
        self._table: TableState | None = None
        self.viewers = dict.fromkeys(self.viewers)
        self.update()

    def update(self, sender: Viewer | None = None, ack: str = "", quiet: bool = False) -> None:
        """Tell each viewer what is new to them. A `quiet` step changed only play or chat."""
        events, shared = self._news(quiet)
        frame = _encode(shared) if events or shared.table or shared.chat else None
        has_secrets = shared.events != events
        play = self._state.play if quiet else None
        is_new_street = BoardDealt in map(type, events)
        involved = (play.actor if play else None, sender.player if sender else None)
        for viewer, knew in self.viewers.items():
            if not (knew and play):
                you = self.viewers[viewer] = views.you(self._state, viewer.player)
            elif is_new_street or knew.options or knew.plan or knew.player in involved:
                you = self.viewers[viewer] = views.caught_up(knew, play)
            else:
                you = knew
            own_ack = ack if viewer is sender else ""
            if knew is None:
                send(viewer, self._snapshot(you, shared.turn))
            elif has_secrets or own_ack or you != knew:
                seen = _seen(events, you.seat) if has_secrets else shared.events
                changed = None if you == knew else you
                send(viewer, replace(shared, events=seen, you=changed, ack=own_ack))
            elif frame:
                viewer.send(frame)

    def _news(self, quiet: bool) -> tuple[list[Event], Update]:
        """The events since the last update, and that update as a spectator gets it."""
        state = self._state
        events = state.events_since(self._seq)
        new_lines = state.lines - self._lines
        chat = state.chat[-new_lines:] if new_lines > 0 else []
        self._seq, self._lines = state.seq, state.lines
        table = None
        if not quiet:
            latest = views.table_state(state, self._clock, self.present, self._stalled)
            if latest != self._table:
                table = self._table = latest
        turn, seen = self._clock.turn(), _seen(events, None)
        return events, Update(seq=state.seq, turn=turn, events=seen, table=table, chat=chat)

    def _snapshot(self, you: You, turn: Turn | None) -> Snapshot:
        state = self._state
        assert self._table
        events = _seen(state.play.hand.events, you.seat) if state.play else []
        return Snapshot(
            seq=state.seq, table=self._table, you=you, events=events, turn=turn, chat=state.chat
        )


def _seen(events: list[Event], seat: int | None) -> list[Event]:
    return [seen_by(event, seat) for event in events]
