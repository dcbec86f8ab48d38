"""Keeps the clubs' tables that run here to their members, also once those are connected."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from omaha8.club import storage
from omaha8.club.state import Club
from omaha8.room.state import State
from omaha8.room.steps import ClubMove, LetBackIn, ShutOut
from omaha8.room.tournament.state import DirectorState
from omaha8.server.cluster.tables import LiveGame
from omaha8.server.http.sockets import ClientSocket
from omaha8.store import Damaged, NoSuchClub, Unavailable
from omaha8.store.store import Store

SECONDS_BETWEEN_LOOKS = 2.0
MEMBERS_ONLY = (4403, "members_only")


class _People(NamedTuple):
    seated: set[str]
    shut_out: set[str]  # and still being blinded off
    others: set[str | None]  # who have any other part in the game


class Doorkeeper:
    def __init__(self, store: Store, games: Callable[[], Iterable[LiveGame]]) -> None:
        self._store, self._games = store, games
        self._inside: dict[ClientSocket, LiveGame] = {}

    @asynccontextmanager
    async def admitting(self, socket: ClientSocket, table: LiveGame) -> AsyncIterator[None]:
        """Raises `NotAllowed` for someone who is not in the table's club, if it has one."""
        if table.club is None:
            yield
            return
        self._inside[socket] = table  # first, so that a removal meanwhile is not missed
        try:
            read = self._store.database.read
            _bring_up_to_date(await read(storage.require_member, table.club, socket.player), table)
            yield
        finally:
            del self._inside[socket]

    async def look(self, club_id: str) -> None:
        """Hang up on those who are no longer in this club, and free their seats."""
        try:
            club = await self._store.database.read(storage.load, club_id)
        except (NoSuchClub, Damaged):
            club = None
        for socket, table in self._inside.items():
            if table.club == club_id and not (club and club.is_member(socket.player)):
                socket.close(*MEMBERS_ONLY)
        if club:  # a tournament's director and tables also run with nobody connected to them
            _bring_up_to_date(club, *(game for game in self._games() if game.club == club_id))

    async def follow(self) -> None:
        """Keep up with the room's other servers, and make up for a look that failed."""
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
            with suppress(Unavailable):
                for club_id in {game.club for game in self._games() if game.club}:
                    await self.look(club_id)


def _bring_up_to_date(club: Club, *games: LiveGame) -> None:
    managers = set(filter(club.manages, club.people))
    for game in games:
        game.managers = managers
        for move in _due(club, game.committed):
            game.follow_club(move)


def _due(club: Club, state: State | DirectorState) -> Iterator[ClubMove]:
    """Someone who was merged has a new browser, for which their seat is kept."""
    people = _at_table(state) if isinstance(state, State) else _in_tournament(state)
    for player in club.people.keys() & (people.seated | people.others):
        if club.is_member(player) or not club.owner:
            continue
        successor = club.credited(player)
        keeps_seat = club.is_member(successor)
        if player in people.others or not keeps_seat:
            yield ShutOut(player, successor if keeps_seat else club.owner, keeps_seat)
    yield from map(LetBackIn, filter(club.is_member, people.shut_out))


def _at_table(state: State) -> _People:
    members = {sitter.player: member for sitter, member in state.seated()}
    return _People(
        seated={player for player, member in members.items() if member.leaving != "removed"},
        shut_out={player for player, member in members.items() if member.is_shut_out},
        others={state.host, state.stand_in, *state.waiting, *(c.player for c in state.claims)},
    )


def _in_tournament(state: DirectorState) -> _People:
    registered = state.entrants if state.phase == "registering" else ()
    return _People(
        seated={
            player for player, each in state.entrants.items() if each.seat and not each.removed
        },
        shut_out={player for player, each in state.entrants.items() if each.removed},
        others={state.host, *registered, *(c.player for c in state.claims)},
    )
