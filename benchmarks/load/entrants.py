"""A tournament's field on real sockets, and an audit of what its room has stored.

The tests use it too, from the project's folder, so it imports nothing else of `load`.
"""

import asyncio
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from msgspec import json
from msgspec.structs import replace
from websockets import WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from omaha8.protocol.tournament import TournamentSettings
from omaha8.room import decode_hand
from omaha8.room.damage import damage_in
from omaha8.room.tournament.planning import planned_levels
from omaha8.store.copies import existing
from omaha8.store.stored_room import read_room

PATIENCE = 30
SECONDS_TO_BE_SEATED = 2  # at a table, before asking the lobby again

Message = dict[str, Any]


def hurried(entrants: int, level_seconds: int) -> TournamentSettings:
    """The usual ladder, hurried. Nobody is timed out for a server that is slow to come back."""
    usual = TournamentSettings(clock=600)
    levels = tuple(
        replace(level, seconds=level_seconds, break_seconds=0)
        for level in planned_levels(usual, entrants)
    )
    return replace(usual, levels=levels)


class Field:
    """Clients that do as the browser's pages do: ask the lobby, play where it says, ask again."""

    def __init__(self, tournament: str, addresses: Callable[[], Sequence[str]], seed: int) -> None:
        self.tournament, self.addresses, self.rng = tournament, addresses, Random(seed)
        self.out = self.refusals = self.lost_sockets = 0
        self.action_seconds: list[float] = []  # from sending one until it is acknowledged
        self.move_seconds: list[float] = []  # from losing one seat until sitting in the next
        self.may_act = asyncio.Event()
        self.may_act.set()

    def socket(self, path: str, token: str, server: int = 0) -> connect:
        addresses = self.addresses()
        url = f"ws://{addresses[server % len(addresses)]}/api/{path}/socket"
        options = {"proxy": None, "ping_interval": None, "compression": None, "close_timeout": 0}
        cookie = {"Cookie": f"omaha8={token}"}
        return connect(url, additional_headers=cookie, open_timeout=PATIENCE, **options)

    async def command(self, token: str, **command: object) -> None:
        async with self.socket(f"tournaments/{self.tournament}", token) as lobby:
            await lobby.send(json.encode({**command, "id": "it"}), text=True)
            while (answer := json.decode(await lobby.recv())).get("ack") != "it":
                assert answer["type"] != "refused", answer

    async def enter(self, name: str) -> str:
        """Returns the entrant's cookie."""
        await self.command(token := secrets.token_urlsafe(32), type="enter", name=name)
        return token

    async def play(self, token: str) -> None:
        """Until this entrant has their place. A move that a lost server interrupts is not timed."""
        failures, unseated_at = 0, None
        while True:
            try:
                if not (seat := await self._ask_lobby(token, failures)):
                    break
                table, number = seat
                async with self.socket(f"tables/{table}", token, number + failures) as socket:
                    unseated_at = await self._sit(socket, unseated_at)
            except (OSError, WebSocketException):
                failures, unseated_at = failures + 1, None
                self.lost_sockets += 1
                await asyncio.sleep(self.rng.uniform(0.25, 1))
        self.out += 1

    async def _ask_lobby(self, token: str, server: int) -> tuple[str, int] | None:
        """The id and the number of the entrant's table; None once they have a place."""
        async with self.socket(f"tournaments/{self.tournament}", token, server) as lobby:
            while True:
                news = json.decode(await lobby.recv())
                if (rank := news["you"]["rank"])["prize"] is not None:
                    return None
                for table in news["lobby"]["tables"]:
                    if table["id"] == rank["table"]:
                        return table["id"], table["number"]

    async def _sit(self, socket: ClientConnection, unseated_at: float | None) -> float | None:
        """Play here for as long as there is a seat, and say when it was lost."""
        news = await self._first_with_seat(socket)
        if news is None:
            return unseated_at
        if unseated_at:
            self.move_seconds.append(time.perf_counter() - unseated_at)
        await socket.send('{"type": "prefer", "auto_muck": true}')
        you, answered, sent_at = news["you"], None, 0.0
        while (you := news.get("you", you))["chair"] is not None:
            self.refusals += news["type"] == "refused" and news["id"] != ""
            if news.get("ack"):
                self.action_seconds.append(time.perf_counter() - sent_at)
            if you["options"] and (turn := news.get("turn")) and turn["id"] != answered:
                await self.may_act.wait()
                answered, sent_at = turn["id"], time.perf_counter()
                action = self._choose(you["options"])
                act = {"type": "act", "id": "it", "turn": answered, "action": action}
                await socket.send(json.encode(act), text=True)
            news = json.decode(await socket.recv())
        return time.perf_counter()

    async def _first_with_seat(self, socket: ClientConnection) -> Message | None:
        """The table may hear of a newcomer a moment after the newcomer has."""
        news: Message = json.decode(await socket.recv())
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_TO_BE_SEATED):
                while news.get("you", {}).get("chair") is None:
                    news = json.decode(await socket.recv())
                return news
        return None

    def _choose(self, options: Message) -> Message:
        """Folds to half of all bets, and makes the largest raise at one turn in six."""
        roll = self.rng.random()
        if options["asks"] == "show":
            return {"type": "show"}
        if roll < 0.5:
            return {"type": "fold" if options["call"] else "check"}
        if roll > 5 / 6 and options["max_raise_to"]:
            return {"type": "raise_to", "amount": options["max_raise_to"]}
        return {"type": "call" if options["call"] else "check"}


def faults_in(room: Path | str, ranks: Sequence[Message], stack: int) -> Iterator[str]:
    """Follow everyone's chips through the stored hands, and hold the final ranks against them."""
    stacks = {rank["player"]: stack for rank in ranks}
    places = {rank["player"]: rank["place"] for rank in ranks}
    best_so_far: dict[str, int] = {}  # the place of each table's latest bust
    with read_room(existing(room)) as stored:
        yield from damage_in(stored)
        for row in stored.hands():
            hand = decode_hand(row)
            if [stacks[player] for player in hand.player_ids] != list(hand.start.stacks):
                yield f"hand {row.id} began with other stacks than its players last had"
            stacks.update(zip(hand.player_ids, hand.final_stacks, strict=True))
            if busts := [places[player] for player in hand.player_ids if not stacks[player]]:
                if max(busts) >= best_so_far.get(row.table, len(ranks) + 1):
                    yield f"someone who went out on hand {row.id} is placed below an earlier bust"
                best_so_far[row.table] = min(busts)
    pool = stack * len(ranks)
    if stacks != {rank["player"]: rank["stack"] for rank in ranks} or ranks[0]["stack"] != pool:
        yield "the winner does not hold every chip that was bought"
    if sum(rank["prize"] for rank in ranks) != pool:
        yield "the prizes are not the pool"
    for ahead, rank in enumerate(ranks):
        if rank["place"] != ahead + 1 and rank["place"] != ranks[ahead - 1]["place"]:
            yield f"place {rank['place']} has {ahead} players ahead of it"
