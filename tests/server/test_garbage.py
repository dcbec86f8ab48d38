"""A room needs no full garbage collection, and still gets one if it leaks."""

import asyncio
import gc
import time
import weakref
from contextlib import ExitStack, asynccontextmanager

import pytest

from omaha8.server import garbage
from tests.live import LiveServer, eventually
from tests.server.players import ask, closing, send, until

SOCKETS = 24
OLD_GARBAGE = 'omaha8_collected_objects_total{kind="full"}'
FULL_COLLECTIONS = 'omaha8_collection_seconds_count{kind="full"}'

# Everything grows old at once, tables leave at once, and full collections count what is left.
WATCHED = {
    "server.garbage.PERIOD": 0.01,
    "server.garbage.SECONDS_FOR_A_LULL": 60,
    "server.garbage.PERIODS_BETWEEN_COUNTS": 20,
    "server.garbage.SPARE_BLOCKS": -(10**9),
    "server.metrics.SECONDS_BETWEEN_COUNTS": 0.05,
    "server.cluster.tables.SECONDS_OF_HEAD_START": 0,
    "room.live.LINGER": 0.2,
    "room.tournament.live.LINGER": 0.2,
    "room.tournament.live.TICK_SECONDS": 0.2,
}


class Knot:
    def __init__(self):
        self.itself = self


async def periods(count):
    for _ in range(count):
        await asyncio.sleep(0)


@asynccontextmanager
async def collecting(load=lambda: 0, queries=lambda: 0):
    task = asyncio.create_task(garbage.Collector(load, queries).run())
    await periods(1)
    yield
    task.cancel()
    await periods(1)
    gc.unfreeze()
    assert gc.isenabled()


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr(garbage, "PERIOD", 0)
    monkeypatch.setattr(garbage, "SECONDS_FOR_A_LULL", 60)
    monkeypatch.setattr(garbage, "PERIODS_BETWEEN_COUNTS", 2)
    monkeypatch.setattr(garbage, "SPARE_BLOCKS", 10_000)


@pytest.mark.anyio
async def test_old_cycles_wait_until_there_are_more_than_the_load_explains(hurried):
    sockets = 1000
    async with collecting(load=lambda: sockets):
        knots = [Knot() for _ in range(50_000)]
        young, old = weakref.ref(Knot()), weakref.ref(knots[0])
        await periods(3)
        del knots
        await periods(10)
        assert young() is None and old() is not None
        sockets = 0
        await periods(10)
        assert old() is None


@pytest.mark.anyio
async def test_the_cycles_of_a_query_under_way_do_not_grow_old(hurried):
    statements = []
    async with collecting(queries=lambda: len(statements)):
        statements.append(Knot())
        statement = weakref.ref(statements[0])
        await periods(10)
        statements.clear()
        await periods(3)
        assert statement() is None


def come_and_go(home, door):
    """Tables and a tournament open at `home`. People come through `door`, and leave every way."""
    host = home.visitor()
    table = host.create(name="Ann", bots=["easy"])
    body = {"name": "Ann", "settings": {"seats": 3, "clock": 600}}
    tournament = host.post("/api/tournaments", json=body).json()
    with ExitStack() as stack:
        own = stack.enter_context(host.socket(table))
        lobby = stack.enter_context(host.socket(tournament["id"], kind="tournaments"))
        until(own, lambda message: message.get("you", {}).get("options"))
        with door.visitor().socket(tournament["id"], kind="tournaments") as entry:
            ask(entry, "enter", name="Bo")
        ask(lobby, "start")
        sockets = [stack.enter_context(door.visitor().socket(table)) for _ in range(SOCKETS)]
        for socket in sockets:
            ask(socket, "say", name="Bo", text="hello")
            send(socket, "nonsense")
        with door.visitor().socket("nowhere") as refused:
            assert closing(refused)[0] == 4404
        for path in (f"/api/tables/{table}/ledger", "/api/tables/nowhere", "/healthz", "/"):
            host.get(path)
        time.sleep(0.1)
        for socket in sockets[::3]:
            socket.close_socket()
        for socket in sockets[1::3]:
            socket.send("x" * 5000)
            assert closing(socket)[0] == 1009
    host.close()


def old_garbage(*servers):
    """So far, once the room is empty."""
    in_memory = ("omaha8_sockets", "omaha8_tables", "omaha8_tournaments")
    total = 0
    for server in servers:
        eventually(lambda server=server: not any(map(server.metrics().get, in_memory)))
        goal = server.metrics()[FULL_COLLECTIONS] + 2
        eventually(lambda server=server, goal=goal: server.metrics()[FULL_COLLECTIONS] >= goal)
        total += server.metrics()[OLD_GARBAGE]
    return total


@pytest.mark.parametrize("servers", [1, 2])
def test_sockets_tables_and_tournaments_leave_no_cycles(servers, tmp_path, request):
    database = []
    if servers > 1:
        database = ["--database", request.getfixturevalue("postgres").new_database()]
    with ExitStack() as stack:
        room = [
            stack.enter_context(
                LiveServer(
                    tmp_path / str(n), "--metrics", "0", *database, pace=0, constants=WATCHED
                )
            )
            for n in range(servers)
        ]
        come_and_go(room[0], room[-1])  # libraries leave some when they are first used
        before = old_garbage(*room)
        come_and_go(room[0], room[-1])
        assert old_garbage(*room) - before < SOCKETS / 3
