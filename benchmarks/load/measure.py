"""Playing many tables at a steady beat, and what that costs the server."""

import asyncio
import gc
import statistics
import time
from collections.abc import Awaitable, Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from random import Random
from typing import TypeVar

from load.servers import Server
from load.tables import BareTable, RoomTable, folding, mixed

BEAT = 2.0  # seconds between one table's actions

T = TypeVar("T")


@dataclass(frozen=True)
class Figures:
    tables: int
    actions_a_second: float
    median_ms: float
    p99_ms: float
    cpu_us: float  # for one action
    clients_cpu_us: float
    megabytes: float
    errors: int


async def few_at_a_time(jobs: Iterable[Awaitable[T]], at_once: int = 25) -> list[T]:
    turns = asyncio.Semaphore(at_once)

    async def in_turn(job: Awaitable[T]) -> T:
        async with turns:
            return await job

    return await asyncio.gather(*map(in_turn, jobs))


async def fold_until(table: RoomTable, hand: int) -> None:
    while table.hands < hand:
        await table.act(folding)


async def open_tables(server: Server, count: int, rng: Random) -> list[RoomTable]:
    """New tables, each played on to some point of a full hand, as a busy room would have them."""

    async def one(number: int) -> RoomTable:
        table = await RoomTable.open(*server.addresses_for(number))
        await fold_until(table, 2)  # the first hand was dealt as soon as two had sat down
        for _ in range(rng.randrange(20)):
            await table.act(mixed(rng))
        return table

    return await few_at_a_time(map(one, range(count)), at_once=100)


async def measure(
    server: Server, tables: Sequence[RoomTable | BareTable], seconds: float, rng: Random
) -> Figures:
    latencies: list[float] = []

    async def play(table: RoomTable | BareTable) -> None:
        first = began + rng.random() * BEAT
        try:
            for beat in range(ceil(seconds / BEAT)):
                await asyncio.sleep(first + beat * BEAT - time.monotonic())
                latencies.append(await table.act(mixed(rng)))
        except OSError:
            table.errors += 1

    gc.disable()  # the generator's own pauses are not the server's
    began, cpu, own_cpu = time.monotonic(), server.cpu_seconds(), time.process_time()
    await asyncio.gather(*map(play, tables))
    elapsed, cpu = time.monotonic() - began, server.cpu_seconds() - cpu
    own_cpu = time.process_time() - own_cpu
    gc.enable()
    return Figures(
        tables=len(tables),
        actions_a_second=len(latencies) / elapsed,
        median_ms=1000 * statistics.median(latencies),
        p99_ms=1000 * statistics.quantiles(latencies, n=100)[-1],
        cpu_us=1e6 * cpu / len(latencies),
        clients_cpu_us=1e6 * own_cpu / len(latencies),
        megabytes=server.megabytes(),
        errors=sum(table.errors for table in tables),
    )
