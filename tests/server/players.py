"""Clients that keep playing whatever happens to the server, and remember all they were told."""

import asyncio
import json
import threading
import time
from itertools import cycle

import msgspec
import pytest
from websockets import ConnectionClosed, WebSocketException

from omaha8.engine import Event, seen_by
from omaha8.store.store import Store
from tests.live import PATIENCE, eventually


def send(socket, type, **fields):
    socket.send(json.dumps({"type": type, **fields}))


def until(socket, wanted):
    """The first message from now on that is the wanted one."""
    while not wanted(message := json.loads(socket.recv(PATIENCE))):
        pass
    return message


def ask(socket, type, **fields):
    """Send a command, and return the message that acknowledges it."""
    key = str(time.time_ns())
    send(socket, type, id=key, **fields)
    answer = until(socket, lambda message: key in (message.get("ack"), message.get("id")))
    assert answer["type"] == "update", answer
    return answer


def closing(socket):
    """The code and the reason with which the server closes the socket."""
    with pytest.raises(ConnectionClosed) as caught:
        until(socket, lambda _: False)
    return caught.value.rcvd.code, caught.value.rcvd.reason


class Player(threading.Thread):
    """Checks and calls. When its socket closes or stays silent, it tries the next of `urls`."""

    def __init__(self, visitor, table, urls, silence=PATIENCE):
        super().__init__(daemon=True)
        self.visitor, self.table, self.silence = visitor, table, silence
        self.id = visitor.player
        self.urls = cycle(urls)
        self.told = []  # (hand number, place in the hand, event)
        self.acknowledged = []  # the hand number of each action
        self.status = self.url = None
        self._leaving = threading.Event()

    def __enter__(self):
        self.start()
        eventually(lambda: self.status)
        return self

    def __exit__(self, *_):
        self._leaving.set()
        self._socket.close()
        self.join(PATIENCE)

    def move_to(self, url):
        self.urls = cycle([url])
        self._socket.close()
        eventually(lambda: self.url == url)

    def plays_on(self, seconds=PATIENCE):
        """Wait for more acknowledgements than could have been under way."""
        goal = len(self.acknowledged) + 3
        eventually(lambda: len(self.acknowledged) >= goal, seconds)

    def run(self):
        while not self._leaving.is_set():
            url = next(self.urls)
            try:
                with self.visitor.socket(
                    self.table, url, open_timeout=self.silence
                ) as self._socket:
                    while not self._leaving.is_set():
                        self._hear(json.loads(self._socket.recv(self.silence)))
                        self.url = url
            except (OSError, WebSocketException):
                time.sleep(0.1)

    def _hear(self, message):
        if message["type"] == "snapshot":
            self._place, self._answered = 0, None
        if table := message.get("table"):
            self._hand, self.status = table["hands"], table["status"]
        for event in message.get("events", []):
            if event["type"] == "started":
                self._place = 0
            self.told.append((self._hand, self._place, event))
            self._place += 1
        if message.get("ack"):
            self.acknowledged.append(self._hand)
        options, turn = message.get("you", {}).get("options"), message.get("turn")
        if options and turn and turn["id"] != self._answered:
            self._answered = turn["id"]
            kind = "show" if options["asks"] == "show" else "call" if options["call"] else "check"
            time.sleep(0.03)
            send(
                self._socket, "act", id=f"turn {turn['id']}", turn=turn["id"], action={"type": kind}
            )

    def finishes_the_hand(self):
        hand = self._hand
        eventually(lambda: self._hand > hand)

    def check_against(self, place):
        """Everything that it was ever told, acknowledged actions included, is what was stored."""

        async def read():
            async with Store.open(place) as store:
                return await store.hands(self.id, limit=10_000)

        hands, stored = [json.loads(hand.data) for hand in asyncio.run(read())], {}
        for hand in hands:
            events = msgspec.convert(hand["events"], list[Event])
            seen = [seen_by(event, events[0].players.index(self.id)) for event in events]
            stored[hand["number"]] = json.loads(msgspec.json.encode(seen))
        assert sorted(stored) == list(range(1, len(hands) + 1))
        assert self._hand <= len(hands) + 1
        told = [each for each in self.told if each[0] in stored]
        assert told
        for number, position, event in told:
            assert stored[number][position] == event


def seat_two(host, guest):
    """A new table at which both have a seat. They play nothing until they come back."""
    table = host.create(name="Ann", settings={"seats": 2, "blinds": [1, 2], "buy_in": [9000, 9000]})
    with guest.socket(table) as socket:
        ask(socket, "sit", name="Bob")
    return table


def assert_ledger_balances(visitor, table):
    rows = visitor.get(f"/api/tables/{table}/ledger").json()
    assert sum(row["stack"] for row in rows) == sum(row["bought_in"] for row in rows) == 18_000
    assert sum(row["net"] for row in rows) == 0
