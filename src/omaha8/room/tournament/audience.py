"""Those who are connected to a tournament's lobby, and when each is next told how it stands."""

from collections.abc import Callable
from math import inf

from msgspec import json

from omaha8.protocol.tournament import LobbySnapshot, LobbyUpdate
from omaha8.room.audience import Viewer
from omaha8.room.tournament.views import DirectorView

VIEWERS_A_SECOND = 200  # who are sent news that is not their own
QUICKEST_NEWS = 0.25  # seconds


class LobbyAudience:
    """A viewer's own news goes out at once. The rest waits longer, the more viewers there are."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._moves: dict[Viewer, int | None] = {}  # as they were told; None before the snapshot
        self._acks: list[tuple[Viewer, str]] = []
        self._told_of: DirectorView | None = None
        self._quiet_until = 0.0
        self.due = inf
        """When there is news to send, if nothing else happens."""

    def __bool__(self) -> bool:
        return bool(self._moves)

    def __contains__(self, player: object) -> bool:
        return any(viewer.player == player for viewer in self._moves)

    def add(self, viewer: Viewer) -> None:
        self._moves[viewer] = None

    def remove(self, viewer: Viewer) -> None:
        self._moves.pop(viewer, None)

    def acknowledge(self, viewer: Viewer, command_id: str) -> None:
        self._acks.append((viewer, command_id))

    def tell(self, view: DirectorView, since: float) -> None:
        is_news_for_all = view is not self._told_of and self._now() >= self._quiet_until
        if is_news_for_all:
            self._told_of = view
            self._quiet_until = self._now() + max(
                QUICKEST_NEWS, len(self._moves) / VIEWERS_A_SECOND
            )
        self.due = inf if view is self._told_of else self._quiet_until
        moves = {viewer: _moves_of(view, viewer) for viewer in self._moves}
        due = [(v, "") for v in moves if is_news_for_all or moves[v] != self._moves[v]]
        due, self._acks = due + [each for each in self._acks if each[0] in moves], []
        lobby = view.lobby(since) if due else None
        for viewer, ack in due:
            assert lobby
            you, is_new = view.you(viewer.player), self._moves[viewer] is None
            self._moves[viewer] = moves[viewer]
            viewer.send(
                json.encode(LobbySnapshot(lobby, you) if is_new else LobbyUpdate(lobby, you, ack))
            )


def _moves_of(view: DirectorView, viewer: Viewer) -> int:
    entrant = view.state.entrants.get(viewer.player)
    return entrant.moves if entrant else 0
