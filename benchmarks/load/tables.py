"""Tables of simulated players on real sockets."""

import asyncio
import http.client
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any

from msgspec import Struct, json

from load.sockets import PATIENCE, Socket

SEATS = 6
SETTINGS = {"seats": SEATS, "blinds": [1, 2], "buy_in": [100_000, 100_000], "clock": 600}

Message = dict[str, Any]
Strategy = Callable[[Message], Message]


class _Turn(Struct):
    id: int


class _You(Struct):
    options: Message | None = None


class _TableState(Struct):
    hands: int
    status: str


class _News(Struct):
    """What a player needs of a message. The rest is parsed too, but not kept."""

    type: str
    seq: int = 0
    turn: _Turn | None = None
    you: _You | None = None
    table: _TableState | None = None
    ack: str = ""


_NEWS = json.Decoder(_News)


def request(address: str, path: str, body: bytes | None = None, token: str = "") -> tuple[int, Any]:
    with closing(http.client.HTTPConnection(address, timeout=PATIENCE)) as server:
        server.request("GET" if body is None else "POST", path, body, {"Cookie": f"omaha8={token}"})
        response = server.getresponse()
        return response.status, response.read()


def mixed(rng: Random) -> Strategy:
    """15% folds, 25% raises, otherwise checks and calls."""

    def choose(options: Message) -> Message:
        roll = rng.random()
        if options["asks"] == "show":
            return {"type": "show"}
        if roll < 0.15:
            return {"type": "fold"}
        if roll < 0.4 and options["min_raise_to"]:
            return {"type": "raise_to", "amount": options["min_raise_to"]}
        return {"type": "call" if options["call"] else "check"}

    return choose


def folding(options: Message) -> Message:
    return {"type": "fold" if options["asks"] == "bet" else "show"}


@dataclass
class Exchange:
    """One action, and the frames that went to each seat between it and the next."""

    seat: int
    command: bytes
    frames: list[tuple[int, bytes]] = field(default_factory=list)


class Table:
    """Six sockets, and the time that a command takes to reach them all."""

    def __init__(self, table_id: str) -> None:
        self.id = table_id
        self.errors = 0
        self._sockets: dict[int, Socket] = {}
        self._unaware: set[int] = set()
        self._all_aware = asyncio.Event()
        self._aware_at = 0.0

    def close(self) -> None:
        for socket in self._sockets.values():
            socket.close()
        self._sockets = {}

    async def _connect(self, seat: int, url: str, token: str = "") -> None:
        self._sockets[seat] = await Socket.open(url, token, partial(self._hear, seat), self._fail)

    def _fail(self) -> None:
        self.errors += 1

    def _hear(self, seat: int, frame: bytes) -> None:
        if seat in self._unaware:
            self._unaware.remove(seat)
            if not self._unaware:
                self._aware_at = time.perf_counter()
                self._all_aware.set()

    async def _timed(self, seat: int, command: bytes) -> float:
        self._unaware = set(self._sockets)
        self._all_aware.clear()
        sent = time.perf_counter()
        self._sockets[seat].send(command)
        async with asyncio.timeout(PATIENCE):
            await self._all_aware.wait()
        return self._aware_at - sent


class RoomTable(Table):
    """A table of omaha8. Its first player is the host."""

    def __init__(self, table_id: str, tokens: list[str]) -> None:
        super().__init__(table_id)
        self.hands = 0
        self.exchanges: list[Exchange] | None = None  # they are kept once this is a list
        self._tokens = tokens
        self._addresses: Sequence[str] = ()
        self._seq = 0  # of the turn that was last answered
        self._turn: tuple[int, int, Message] | None = None  # its seat, its id and its options
        self._ack, self._is_closed = "", False
        self._told: set[int] = set()  # the seats that have had their snapshot
        self._changed = asyncio.Event()

    @classmethod
    async def open(cls, *addresses: str, bots: int = 0) -> "RoomTable":
        """The seats take the addresses in turn. The first is that of the table's own server."""
        tokens = [secrets.token_urlsafe(32) for _ in range(SEATS - bots)]
        body = json.encode({"settings": SETTINGS, "bots": ["hard"] * bots})
        _, created = await asyncio.to_thread(request, addresses[0], "/api/tables", body, tokens[0])
        table = cls(json.decode(created)["id"], tokens)
        await table.join(*addresses)
        for seat, socket in table._sockets.items():
            socket.send(json.encode({"type": "sit", "name": f"Player {seat + 1}"}))
            socket.send(json.encode({"type": "prefer", "auto_muck": True}))
        await table.ask(0, type="say", text="Good luck")  # once it is heard, the host is seated
        return table

    async def join(self, *addresses: str) -> None:
        self._addresses, self._seq, self._turn = addresses, 0, None
        for seat in range(len(self._tokens)):
            await self._join_seat(seat)

    async def reconnect(self, seat: int, *, politely: bool) -> None:
        self._sockets[seat].close(politely=politely)
        await self._join_seat(seat)

    async def act(self, strategy: Strategy) -> float:
        """Take the next turn. Returns the seconds until the last seat had heard of it."""
        await self._until(lambda: self._turn)
        (seat, self._seq, options), self._turn = self._turn, None
        act = {"type": "act", "id": str(self._seq), "turn": self._seq, "action": strategy(options)}
        command = json.encode(act)
        if self.exchanges is not None:
            self.exchanges.append(Exchange(seat, command))
        return await self._timed(seat, command)

    async def ask(self, seat: int, **command: object) -> float:
        """Any other command. Returns the seconds until it was acknowledged."""
        sent, id = time.perf_counter(), secrets.token_hex(4)
        self._sockets[seat].send(json.encode({**command, "id": id}))
        await self._until(lambda: self._ack == id)
        return time.perf_counter() - sent

    async def wind_up(self) -> None:
        """The host closes the table, and the hand under way is played out."""
        await self.ask(0, type="close")
        while not self._is_closed:
            await self._until(lambda: self._turn or self._is_closed)
            if self._turn:
                await self.act(folding)

    async def ledger_balances(self) -> bool:
        path = f"/api/tables/{self.id}/ledger"
        rows = json.decode((await asyncio.to_thread(request, self._addresses[0], path))[1])
        held = sum(row["stack"] + row["cashed_out"] for row in rows)
        bought = sum(row["bought_in"] for row in rows)
        return held == bought > 0 and sum(row["net"] for row in rows) == 0

    async def _join_seat(self, seat: int) -> None:
        address = self._addresses[seat % len(self._addresses)]
        self._told.discard(seat)
        await self._connect(seat, f"ws://{address}/api/tables/{self.id}/socket", self._tokens[seat])
        await self._until(lambda: seat in self._told)

    async def _until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._changed.clear()
            async with asyncio.timeout(PATIENCE):
                await self._changed.wait()

    def _hear(self, seat: int, frame: bytes) -> None:
        news = _NEWS.decode(frame)
        if news.type == "refused":
            self.errors += 1
            return
        if self.exchanges:
            self.exchanges[-1].frames.append((seat, frame))
        self._told.add(seat)
        self._ack = news.ack or self._ack
        if news.table:
            self.hands = max(self.hands, news.table.hands)
            self._is_closed |= news.table.status == "closed"
        if news.seq > self._seq:
            if news.you and news.you.options:
                self._turn = seat, news.turn.id, news.you.options
            super()._hear(seat, frame)
        self._changed.set()


class BareTable(Table):
    """Repeats to the bare server what was said at a table of omaha8."""

    def __init__(self, table_id: str, exchanges: list[Exchange]) -> None:
        super().__init__(table_id)
        self._to_come = iter(exchanges)

    @classmethod
    async def open(cls, address: str, table_id: str, exchanges: list[Exchange]) -> "BareTable":
        table = cls(table_id, exchanges)
        for seat in range(SEATS):
            await table._connect(seat, f"ws://{address}/{table_id}/{seat}")
        return table

    async def act(self, _strategy: Strategy) -> float:
        exchange = next(self._to_come)
        return await self._timed(exchange.seat, exchange.command)

    def _hear(self, seat: int, frame: bytes) -> None:
        _NEWS.decode(frame)  # so that the clients take as much of the machine as omaha8's
        super()._hear(seat, frame)
