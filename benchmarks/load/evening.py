"""An evening in a full room: all that people do there besides taking their turns."""

import asyncio
import secrets
import time
from array import array
from collections import Counter
from itertools import count
from random import Random

from msgspec import json

from load.chores import BOT_TABLES, history_file
from load.entrants import Field, hurried
from load.measure import BEAT, few_at_a_time
from load.servers import Server
from load.tables import SEATS, Message, RoomTable, mixed, request

# On average, at each table.
SECONDS_BETWEEN_LINES = 30
SECONDS_BETWEEN_RECONNECTS = 200
SECONDS_OPEN = 900

ENTRANTS = 54
LEVEL_SECONDS = 20
SECONDS_BETWEEN_IMPORTS = 300

KINDS = (
    "actions",
    "lines of chat",
    "reconnects",
    "tables closed and opened",
    "hands against bots",
    "actions in tournaments",
    "hands imported",
)


class Evening:
    """`go_on` never returns, but raises once the server has failed anyone."""

    def __init__(self, server: Server, tables: list[RoomTable], rng: Random) -> None:
        self.server, self.tables, self.rng = server, tables, rng
        self.done = Counter(dict.fromkeys(KINDS, 0))
        self.waits = array("d")  # in seconds: for an action to reach every seat, or for an ack
        self.errors = self.unbalanced = 0
        self._history = history_file()

    async def go_on(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            for number in range(len(self.tables)):
                tasks.create_task(self._play(number))
            for number in range(BOT_TABLES):
                tasks.create_task(self._play_bots(number))
            tasks.create_task(self._hold_tournaments())
            tasks.create_task(self._import())

    async def audit(self, table: RoomTable) -> None:
        is_balanced = await table.ledger_balances()
        self.unbalanced += not is_balanced
        self.errors += table.errors
        table.close()

    def _is_time(self, seconds_between: float) -> bool:
        return self.rng.random() < BEAT / seconds_between

    def _note(self, kind: str, wait: float) -> None:
        self.done[kind] += 1
        self.waits.append(wait)

    async def _play(self, number: int) -> None:
        rng = self.rng
        due = time.monotonic() + rng.random() * BEAT
        while True:
            await asyncio.sleep(due - time.monotonic())
            table, due = self.tables[number], due + BEAT
            self._note("actions", await table.act(mixed(rng)))
            if self._is_time(SECONDS_BETWEEN_LINES):
                text = "nice hand " * rng.randint(1, 8)
                wait = await table.ask(rng.randrange(SEATS), type="say", text=text)
                self._note("lines of chat", wait)
            if self._is_time(SECONDS_BETWEEN_RECONNECTS):
                await table.reconnect(rng.randrange(SEATS), politely=rng.random() < 0.5)
                self.done["reconnects"] += 1
            if self._is_time(SECONDS_OPEN):
                await table.wind_up()
                await self.audit(table)
                self.tables[number] = await RoomTable.open(*self.server.addresses_for(number))
                self.done["tables closed and opened"] += 1

    async def _play_bots(self, number: int) -> None:
        table = await RoomTable.open(self.server.addresses_for(number)[0], bots=SEATS - 1)
        try:
            while True:
                before = table.hands
                await asyncio.sleep(BEAT)
                self._note("actions", await table.act(mixed(self.rng)))
                self.done["hands against bots"] += table.hands - before
        finally:
            self.errors += table.errors
            table.close()

    async def _hold_tournaments(self) -> None:
        """One after another. At each beat, those whose turn it is may act."""
        while True:
            host = secrets.token_urlsafe(32)
            body = json.encode({"settings": hurried(ENTRANTS, LEVEL_SECONDS)})
            tournament = await self._ask("/api/tournaments", body, host)
            field = Field(tournament["id"], lambda: self.server.addresses, self.rng.getrandbits(32))
            names = (f"Player {number + 1}" for number in range(ENTRANTS))
            tokens = await few_at_a_time(map(field.enter, names), at_once=2)
            await field.command(host, type="start")
            async with asyncio.TaskGroup() as tasks:
                playing = [tasks.create_task(field.play(token)) for token in tokens]
                while not all(task.done() for task in playing):
                    field.may_act.set()
                    field.may_act.clear()
                    await asyncio.sleep(BEAT)
                    while field.action_seconds:
                        self._note("actions in tournaments", field.action_seconds.pop())
                    self.errors += field.refusals + field.lost_sockets
                    field.refusals = field.lost_sockets = 0
            self.done["tournaments played out"] += 1

    async def _import(self) -> None:
        """Each time a new player, whose library then has their decisions reviewed."""
        for number in count(1):
            began, player = time.monotonic(), secrets.token_urlsafe(32)
            file = self._history.replace(b"Hand #", b"Hand #%d0000" % number)
            sent = await self._ask("/api/library/imports?name=hands.txt&hero=0", file, player)
            summary = await self._summary_when_read(sent["id"], player)
            self.errors += summary["state"] != "done"
            self.done["hands imported"] += summary["new"]
            await asyncio.sleep(began + SECONDS_BETWEEN_IMPORTS - time.monotonic())

    async def _summary_when_read(self, import_id: str, player: str) -> Message:
        while True:
            answer = await self._ask(f"/api/library/imports/{import_id}", None, player)
            if answer["summary"]["state"] != "reading":
                return answer["summary"]
            await asyncio.sleep(1)

    async def _ask(self, path: str, body: bytes | None, token: str) -> Message:
        status, answer = await asyncio.to_thread(request, self.server.address, path, body, token)
        if status >= 300:
            raise ConnectionError(f"{path} answered {status}: {answer[:200]}")
        return json.decode(answer)
