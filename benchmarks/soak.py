"""A full room for half an hour, with chat, reconnects, new tables, tournaments, bots and imports.

Prints the table of docs/benchmarks.md, a row for each sixth of the time, and exits non-zero unless
memory stays flat and nothing ever waits more than 250 ms.
"""

import asyncio
import gc
import statistics
from collections import Counter
from math import inf
from random import Random
from typing import NamedTuple

import numpy as np
from load.evening import KINDS, Evening
from load.measure import few_at_a_time, open_tables
from load.runs import Run, main, parser_for, row
from load.servers import Server
from load.tables import request
from prometheus_client.parser import text_string_to_metric_families

MINUTES = 30
PARTS = 6
LONGEST_PAUSE_MS = 250
MEMORY_GROWTH = 1.03  # from the middle third to the last; in the first, caches and workers fill
SAMPLES = 10  # of memory, in each part

Buckets = Counter[tuple[str, float]]  # how many times of each kind were within each bound


class Part(NamedTuple):
    actions_a_second: float
    p99_ms: float
    longest_wait_ms: float
    loop_ms: float  # these three are the longest, rounded up to a bucket of the server's metrics
    collection_ms: float
    commit_ms: float
    own_megabytes: float  # medians
    megabytes: float


async def buckets(server: Server) -> Buckets:
    counts = Buckets()
    for address in server.metrics_addresses:
        _, text = await asyncio.to_thread(request, address, "/metrics")
        for family in text_string_to_metric_families(text.decode()):
            for sample in family.samples:
                if "le" in sample.labels:
                    counts[family.name, float(sample.labels["le"])] += int(sample.value)
    return counts


def longest_ms(counts: Buckets, name: str) -> float:
    """The least bound that holds them all."""
    within = {bound: count for (kind, bound), count in counts.items() if kind == f"omaha8_{name}"}
    return 1000 * min(bound for bound in within if within[bound] == within[inf]) if within else inf


async def watch(evening: Evening, seconds: float) -> Part:
    server, actions = evening.server, evening.done["actions"]
    before, memory = await buckets(server), []
    for _ in range(SAMPLES):
        await asyncio.sleep(seconds / SAMPLES)
        memory.append((server.own_megabytes(), server.megabytes()))
        evening.errors += not await is_healthy(server)
    counts = await buckets(server) - before
    waits = np.array(evening.waits)
    del evening.waits[:]
    return Part(
        (evening.done["actions"] - actions) / seconds,
        1000 * np.percentile(waits, 99),
        1000 * waits.max(),
        longest_ms(counts, "loop_delay_seconds"),
        longest_ms(counts, "collection_seconds"),
        longest_ms(counts, "commit_seconds"),
        *map(statistics.median, zip(*memory, strict=True)),
    )


async def is_healthy(server: Server) -> bool:
    answers = [await asyncio.to_thread(request, each, "/healthz") for each in server.addresses]
    return all(status == 200 for status, _ in answers)


async def watch_all(evening: Evening, minutes: float) -> list[Part]:
    longest = ("Longest wait", "Loop", "Collection", "Commit")
    row("Minutes", "Actions/s", "p99", *longest, "Memory", "With workers")
    print("|--:" * 9 + "|")
    parts = []
    for number in range(1, PARTS + 1):
        parts.append(part := await watch(evening, 60 * minutes / PARTS))
        row(
            f"{minutes * number / PARTS:.3g}",
            f"{part.actions_a_second:.0f}",
            *(f"{ms:.0f} ms" for ms in (part.p99_ms, part.longest_wait_ms)),
            *(f"≤ {ms:g} ms" for ms in (part.loop_ms, part.collection_ms, part.commit_ms)),
            *(f"{megabytes:.0f} MB" for megabytes in (part.own_megabytes, part.megabytes)),
        )
    return parts


def growth(megabytes: list[float]) -> float:
    third = len(megabytes) // 3
    return statistics.mean(megabytes[-third:]) / statistics.mean(megabytes[third:-third])


async def soak(run: Run) -> None:
    rng = Random(8)
    with run.room("soak", "--metrics", "0") as server:
        evening = Evening(server, await open_tables(server, run.options.tables, rng), rng)
        await server.settle()
        gc.disable()  # the clients' own pauses are not the server's
        async with asyncio.TaskGroup() as tasks:
            going_on = tasks.create_task(evening.go_on())
            parts = await watch_all(evening, run.options.minutes)
            going_on.cancel()
        await few_at_a_time(map(evening.audit, evening.tables))
        errors = evening.errors + server.has_logged_errors()
    print("\nDone:", ", ".join(f"{count:,} {kind}" for kind, count in evening.done.items()) + ".")
    pauses = {
        "Longest wait of a player, ms": [part.longest_wait_ms for part in parts],
        "Longest delay of the event loop, ms": [part.loop_ms for part in parts],
        "Longest garbage collection, ms": [part.collection_ms for part in parts],
    }
    for what, times in pauses.items():
        run.promise(what, max(times), LONGEST_PAUSE_MS)
    memory = {
        "Memory, the last third against the middle": [part.own_megabytes for part in parts],
        "The same with workers": [part.megabytes for part in parts],
    }
    for what, megabytes in memory.items():
        run.promise(what, growth(megabytes), MEMORY_GROWTH)
    run.promise(
        "Kinds of activity that never came about", sum(not evening.done[k] for k in KINDS), 0
    )
    run.promise("Errors", errors, 0)
    run.promise("Ledgers off zero", evening.unbalanced, 0)


if __name__ == "__main__":
    parser = parser_for(__doc__)
    parser.add_argument("--minutes", type=float, default=MINUTES)
    main(parser, soak)
