"""Heavy work for a server, asked for as fast as it is answered: odds, imports and bots."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from random import Random

from msgspec import json

import omaha8 as o8
from load.tables import SEATS, RoomTable, mixed, request
from omaha8 import history

CLIENTS = 3  # of odds, and of imports
BOT_TABLES = 10
IMPORTED_HANDS = 2000


def history_file() -> bytes:
    """Six-handed hands that all go to showdown, as PokerStars would write them."""

    def records() -> Iterator[history.Record]:
        for number in range(IMPORTED_HANDS):
            hand = o8.Hand(o8.Rules("pot-limit", blinds=(1, 2)), [200] * SEATS, seed=number)
            while hand.options:
                hand.act(o8.Call() if hand.options.call else o8.Check())
            yield history.record_of(hand.events, id=number + 1, seat="all")

    return "".join(history.write(records(), "pokerstars")).encode()


@asynccontextmanager
async def at_full_tilt(address: str, rng: Random) -> AsyncIterator[Counter[str]]:
    """Counts what gets done meanwhile, and the errors."""
    done = Counter[str]()
    odds = json.encode({"hands": ["A2", "AA", "*", "*", "*", "*"]})
    upload = json.encode({"files": [{"name": "hands.txt", "data": history_file()}]})

    async def keep_asking(what: str, path: str, body: bytes) -> None:
        while True:
            status, _ = await asyncio.to_thread(request, address, path, body)
            done[what if status == 200 else "errors"] += 1

    async def keep_playing(table: RoomTable) -> None:
        while True:
            before = table.hands
            await table.act(mixed(rng))
            done["bot hands"] += table.hands - before

    tables = [await RoomTable.open(address, bots=SEATS - 1) for _ in range(BOT_TABLES)]
    chores = [
        *(keep_asking("odds", "/api/odds", odds) for _ in range(CLIENTS)),
        *(keep_asking("imports", "/api/histories/read", upload) for _ in range(CLIENTS)),
        *map(keep_playing, tables),
    ]
    tasks = [asyncio.create_task(chore) for chore in chores]
    yield done
    done["errors"] += sum(not task.cancel() for task in tasks)
    for table in tables:
        done["errors"] += table.errors
        table.close()
