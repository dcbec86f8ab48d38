"""A director's lines to its tables. Keeping one open also keeps that table running."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Protocol

from msgspec import json

from omaha8.room.tournament.log import new_table
from omaha8.room.tournament.orders import TableReport
from omaha8.room.tournament.table import DIRECTOR
from omaha8.room.tournament.views import DirectorView
from omaha8.store import Damaged, Entry

REDIAL_SECONDS = 0.5
SECONDS_AFTER_DAMAGE = 30.0  # before that table is tried again
PIECE = 1000  # characters, which always fit in a socket's message

_REPORT = json.Decoder(TableReport)


class TableLine:
    """One connection. To a table, or to the relay that leads there, it is a client's socket."""

    player = DIRECTOR

    def __init__(self, hear: Callable[[TableReport], None], opened: Callable[[], None]) -> None:
        self._hear, self._opened = hear, opened
        self._closed = asyncio.Event()
        self.write: Callable[[str], None] | None = None
        self.gist: object = None  # of the orders that were last sent
        self.is_watched = False

    def send(self, frame: bytes) -> None:
        report = _REPORT.decode(frame)
        self.is_watched = report.watched
        self._hear(report)

    def close(self, code: int, reason: str = "") -> None:
        self._closed.set()

    async def run(self, receive: Callable[[str], None]) -> None:
        self.write = receive
        self._opened()
        try:
            await self._closed.wait()
        finally:
            self.write = None  # or the line and its table would keep each other in memory


class Exchange(Protocol):
    """What a director needs from the server around it."""

    async def create(self, tables: Mapping[str, Entry]) -> None:
        """Store those of the tables that are not stored yet."""

    async def connect(self, table: str, line: TableLine) -> None:
        """Run the line to wherever the table is, until it drops or cannot be had.

        Raises `Damaged`.
        """


class TableLines:
    def __init__(
        self,
        exchange: Exchange,
        hear: Callable[[int, TableReport | None], None],
        wake: Callable[[], None],
    ) -> None:
        self._exchange, self._hear, self._wake = exchange, hear, wake
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._lines: dict[int, TableLine] = {}

    @property
    def is_watched(self) -> bool:
        """Whether anyone is connected to any table."""
        return any(line.is_watched for line in self._lines.values())

    async def follow(self, view: DirectorView) -> None:
        """See to it that each table exists, and has a line until it is closed."""
        state = view.state
        wanted = {number for number, table in state.tables.items() if table.status != "closed"}
        if new := sorted(wanted - self._tasks.keys()):
            await self._exchange.create({state.table_id(n): new_table(view, n) for n in new})
        for number in new:
            self._tasks[number] = asyncio.create_task(self._keep(number, state.table_id(number)))
        for number, task in list(self._tasks.items()):
            if task.done():
                task.result()
            if number not in wanted:
                self._tasks.pop(number).cancel()

    def give_orders(self, view: DirectorView, since: float) -> None:
        for number, line in self._lines.items():
            if line.write and (gist := view.gist(number)) != line.gist:
                line.gist = gist
                text = json.encode(view.orders(number, since)).decode() + "\n"
                for start in range(0, len(text), PIECE):
                    line.write(text[start : start + PIECE])

    def close(self) -> None:
        while self._tasks:  # a cancelled task that was kept would be in a cycle with its error
            self._tasks.popitem()[1].cancel()

    async def _keep(self, number: int, table: str) -> None:
        while True:
            line = self._lines[number] = TableLine(
                lambda told: self._hear(number, told), self._wake
            )
            pause = REDIAL_SECONDS
            try:
                await self._exchange.connect(table, line)
            except Damaged:
                self._hear(number, None)
                pause = SECONDS_AFTER_DAMAGE
            finally:
                del self._lines[number]
            await asyncio.sleep(pause)
