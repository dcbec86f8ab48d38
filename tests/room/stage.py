"""A real LiveTable with everything around it faked: the time, the database and the sockets."""

import asyncio
import functools
import selectors
from random import Random
from unittest.mock import patch

import msgspec

from omaha8.cards import shuffled
from omaha8.engine import Call, Check
from omaha8.engine.events import Started
from omaha8.protocol import Message, Refused, Snapshot, Update
from omaha8.protocol.commands import Act, Sit
from omaha8.room import House, LiveTable, decode_hand, ledger, new_table, recover
from omaha8.store import StoredHand, Unavailable

MESSAGE = msgspec.json.Decoder(Message)


class Timeless(asyncio.SelectorEventLoop):
    """Jumps to its next timer instead of waiting for it."""

    now = 0.0

    def __init__(self):
        loop = self

        class Jump(selectors.SelectSelector):
            def select(self, timeout=None):
                assert timeout is not None, "everything waits for ever"
                loop.now += timeout
                return []

        super().__init__(Jump())

    def time(self):
        return self.now


def timeless(test):
    @functools.wraps(test)
    def run(*args, **kwargs):
        with asyncio.Runner(loop_factory=Timeless) as runner:
            return runner.run(test(*args, **kwargs))

    return run


async def think(function, *arguments):
    return function(*arguments)


def record_in(entry):
    """The finished hand that was stored along with a log entry."""
    return decode_hand(StoredHand(1, "", entry.hand))


class Disk:
    """A journal in memory. `fault` says what becomes of each write."""

    def __init__(self, first):
        self.entries, self.hands, self.listing = [], [], b""
        self.fault = lambda: None
        self.is_unreadable = lambda: False
        self.keep(first)

    def keep(self, entry):
        self.entries = [entry.data] if entry.is_checkpoint else [*self.entries, entry.data]
        if entry.hand:
            self.hands.append(entry)
        self.listing = self.listing if entry.listing is None else entry.listing

    async def append(self, entry):
        fault = self.fault()
        await asyncio.sleep(0)
        if fault in (None, "fail_after", "crash_after"):
            self.keep(entry)
        if fault in ("crash_before", "crash_after"):
            raise asyncio.CancelledError
        if fault:
            raise Unavailable("the disk is full")

    async def reload(self):
        if self.is_unreadable():
            raise Unavailable("the database does not answer")
        return self.entries


class Client:
    """Keeps what it is sent as docs/protocol.md says to, and checks that there is no gap."""

    def __init__(self, stage, player):
        self.stage, self.player = stage, player
        self.frames, self.acks, self.refusals = [], [], []
        self.table = self.you = self.turn = self.seq = None
        self.events, self.chat = [], []

    def send(self, frame):
        self.stage.inspect(self, frame)
        self.frames.append(frame)
        message = MESSAGE.decode(frame)
        if isinstance(message, Refused):
            self.refusals.append(message)
        elif isinstance(message, Snapshot):
            self.events, self.chat = message.events, message.chat
        elif isinstance(message, Update):
            assert message.seq == self.seq + len(message.events)
            starts = message.events and isinstance(message.events[0], Started)
            self.events = message.events if starts else self.events + message.events
            self.chat = self.chat + message.chat
            self.acks += filter(None, [message.ack])
        if isinstance(message, Snapshot | Update):
            self.seq, self.turn = message.seq, message.turn
            self.table, self.you = message.table or self.table, message.you or self.you

    def post(self, command):
        self.stage.live.receive(self, msgspec.json.encode(command).decode())

    async def do(self, command):
        """The code of the refusal, if there is one."""
        before = len(self.refusals)
        self.post(command)
        await self.stage.settle()
        return self.refusals[-1].code if len(self.refusals) > before else None

    async def act(self, action):
        assert await self.do(Act(self.turn.id, action)) is None

    @property
    def occupant(self):
        return self.table.chairs[self.you.chair]


class Stage:
    """Ann hosts. Decks come from `decks`, then from the seed; seed 0 puts the first big blind in
    chair 1."""

    def __init__(self, *, bots=(), decks=(), seed=0, pace=1.0, think=think, **settings):
        body = msgspec.json.encode({"settings": settings, "bots": bots})
        with patch("omaha8.room.log.randbits", lambda bits: seed):
            self.disk = Disk(new_table("table", "ann", body))
        rng, decks = Random(seed), list(decks)
        time = asyncio.get_running_loop().time
        self.house = House(think, pace, lambda: decks.pop(0) if decks else shuffled(rng), time)
        self.clients = []
        self.inspect = lambda client, frame: None
        self.start()

    def start(self):
        self.live = LiveTable(self.disk, self.house)
        self.task = asyncio.create_task(self.live.run())
        for client in self.clients:
            self.live.attach(client)

    async def crash(self, down=0):
        self.task.cancel()
        await asyncio.sleep(down)
        self.start()
        await self.settle()

    async def settle(self):
        await self.wait(0.0001)

    async def wait(self, seconds):
        await asyncio.sleep(seconds)
        if self.task.done() and not self.task.cancelled():
            self.task.result()

    async def until(self, condition, seconds=600):
        for _ in range(seconds * 10):
            if condition():
                return
            await self.wait(0.1)
        raise AssertionError("it never happened")

    async def connect(self, player):
        client = Client(self, player)
        self.clients.append(client)
        self.live.attach(client)
        await self.settle()
        return client

    async def disconnect(self, client):
        self.clients.remove(client)
        self.live.detach(client)
        await self.settle()

    def reconnect(self, client):
        """Its socket drops, and the same player is back at once on a new one."""
        self.clients.remove(client)
        self.live.detach(client)
        self.clients.append(Client(self, client.player))
        self.live.attach(self.clients[-1])

    async def seat(self, *players, buy_ins=()):
        """Seat them in order, and wait for the first deal where there can be one."""
        clients = [await self.connect(player) for player in players]
        for index, client in enumerate(clients):
            buy_in = buy_ins[index] if buy_ins else None
            assert await client.do(Sit(client.player.title(), buy_in=buy_in)) is None
        if clients[0].table.status == "playing":
            await self.until(lambda: clients[0].events)
        return clients

    @property
    def actor(self):
        return next((client for client in self.clients if client.you.options), None)

    async def call_down(self):
        """Everyone checks or calls to the end of this hand."""
        watcher, hands = self.clients[0], self.clients[0].table.hands
        while watcher.turn and watcher.table.hands == hands:
            if actor := self.actor:
                options = actor.you.options
                stay = Call() if options.call else Check()
                await actor.act(stay if options.asks == "bet" else options.default)
            else:
                await self.wait(0.1)

    async def next_hand(self):
        hands = self.clients[0].table.hands
        await self.until(lambda: self.clients[0].table.hands > hands)

    def ledger(self):
        rows = ledger(recover(self.disk.entries))
        assert sum(row.net for row in rows) == 0
        return {row.player: row for row in rows}
