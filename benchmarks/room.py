"""The room under load: real sockets, a real server process, durable commits.

Measures the number of tables that it is given, and then a bare server that sends the same frames.
Prints the table of docs/benchmarks.md, and exits non-zero where a promise is not kept.
"""

import asyncio
import pickle
import time
from collections import Counter
from math import inf
from random import Random

from load.chores import at_full_tilt
from load.measure import Figures, few_at_a_time, fold_until, measure, open_tables
from load.runs import Run, main, parser_for, row
from load.servers import Server
from load.tables import BareTable, Exchange, RoomTable, mixed

P99_MS, MEGABYTES, CPU_AGAINST_BARE = 50, 1000, 2
P99_MS_BESIDE_HEAVY_WORK = 250

SECONDS = 40  # two whole rounds of the keep-alive pings
HISTORY_TABLES = 50
HANDS = (1000, 12_000)
RESTARTS = 4  # the quickest counts, since whatever else the machine does can only add time


class Benchmark:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.rng = Random(8)
        self.faults = Counter({"Errors": 0, "Ledgers off zero": 0})

    async def load(self) -> None:
        run = self.run
        row("", "Tables", "Actions/s", "Median", "p99", "CPU an action", "The clients'", "Memory")
        print("|---|--:|--:|--:|--:|--:|--:|--:|")
        with run.room("load") as server:
            tables = await self.open(server)
            said: dict[str, list[Exchange]] = {table.id: [] for table in tables}
            for table in tables:
                table.exchanges = said[table.id]
            ours = await self.measure("omaha8", server, tables)
            for table in tables:
                table.exchanges = None
            if "heavy" in run.options.also:
                await self.beside_heavy_work(server, tables)
            await self.audit(server, tables)
        if "plain" in run.options.also:
            with run.room("plain", function="room_on_plain_asgi") as server:
                await self.measure("on plain ASGI", server, tables := await self.open(server))
                await self.audit(server, tables)
        bare = await self.bare(said)
        run.promise("p99, ms", ours.p99_ms, P99_MS)
        run.promise("Memory, MB", ours.megabytes, MEGABYTES)
        ratio = ours.cpu_us / bare.cpu_us if bare.cpu_us else inf  # too little for the clock
        run.promise("CPU, against the bare server", ratio, CPU_AGAINST_BARE)

    async def open(self, server: Server) -> list[RoomTable]:
        tables = await open_tables(server, self.run.options.tables, self.rng)
        await server.settle()
        return tables

    async def measure(
        self, name: str, server: Server, tables: list[RoomTable] | list[BareTable]
    ) -> Figures:
        figures = await measure(server, tables, self.run.options.seconds, self.rng)
        row(
            name,
            f"{figures.tables:,}",
            f"{figures.actions_a_second:.0f}",
            f"{figures.median_ms:.0f} ms",
            f"{figures.p99_ms:.0f} ms",
            f"{figures.cpu_us:,.0f} µs",
            f"{figures.clients_cpu_us:,.0f} µs",
            f"{figures.megabytes:.0f} MB",
        )
        return figures

    async def beside_heavy_work(self, server: Server, tables: list[RoomTable]) -> None:
        async with at_full_tilt(server.address, self.rng) as done:
            figures = await self.measure("with heavy work", server, tables)
        undone = sum(not done[kind] for kind in ("odds", "imports", "bot hands"))
        self.faults["Errors"] += done["errors"]
        self.run.promise("p99 beside heavy work, ms", figures.p99_ms, P99_MS_BESIDE_HEAVY_WORK)
        self.run.promise("Kinds of heavy work of which none got done", undone, 0)

    async def bare(self, said: dict[str, list[Exchange]]) -> Figures:
        script = self.run.folder / "script"
        frames = [
            (table, [[(seat, text.decode()) for seat, text in each.frames] for each in exchanges])
            for table, exchanges in said.items()
        ]
        script.write_bytes(pickle.dumps(frames))
        with Server("bare", str(script), log=self.run.folder / "log") as server:
            tables = await few_at_a_time(BareTable.open(server.address, *t) for t in said.items())
            figures = await self.measure("bare fan-out", server, tables)
            for table in tables:
                table.close()
        self.faults["Errors"] += figures.errors
        return figures

    async def history(self) -> None:
        """Play up to each number of hands, then kill the server and time its return."""
        print("\n| Hands played | Memory | Restart, until every table has acted | Its CPU |")
        print("|--:|--:|--:|--:|")
        rows = []
        with self.run.room("history") as server:
            tables = await open_tables(server, HISTORY_TABLES, self.rng)
            for hands in HANDS:
                await asyncio.gather(*(fold_until(t, hands // len(tables)) for t in tables))
                await server.settle()
                memory = server.megabytes()
                restarts = [await self.restart(server, tables) for _ in range(RESTARTS)]
                seconds, cpu = map(min, zip(*restarts, strict=True))
                rows.append((memory, seconds, cpu))
                row(f"{hands:,}", f"{memory:.0f} MB", f"{seconds:.2f} s", f"{cpu:.2f} s")
            await self.audit(server, tables)
        against = f"{HANDS[-1]:,} hands against {HANDS[0]:,}"
        self.run.promise(f"Memory, {against}", rows[-1][0] / rows[0][0], 1.15)
        self.run.promise(f"Restart, {against}", rows[-1][1] / rows[0][1], 1.3)
        self.run.promise(f"Restart CPU, {against}", rows[-1][2] / rows[0][2], 1.3)

    async def restart(self, server: Server, tables: list[RoomTable]) -> tuple[float, float]:
        async def resume(table: RoomTable) -> None:
            await table.join(server.address)
            await table.act(mixed(self.rng))

        for table in tables:
            table.close()
        server.kill()
        began = time.perf_counter()
        server.start()
        await asyncio.gather(*map(resume, tables))
        return time.perf_counter() - began, server.own_cpu_seconds()

    async def audit(self, server: Server, tables: list[RoomTable]) -> None:
        balanced = await few_at_a_time(table.ledger_balances() for table in tables)
        self.faults["Ledgers off zero"] += balanced.count(False)
        self.faults["Errors"] += server.has_logged_errors() + sum(table.errors for table in tables)
        for table in tables:
            table.close()


async def run_all(run: Run) -> None:
    benchmark = Benchmark(run)
    await benchmark.load()
    if "history" in run.options.also:
        await benchmark.history()
    for fault, count in benchmark.faults.items():
        run.promise(fault, count, 0)


if __name__ == "__main__":
    parser = parser_for(__doc__)
    parser.add_argument("--seconds", type=int, default=SECONDS, help="for which each is measured")
    parser.add_argument(
        "--also",
        nargs="+",
        default=[],
        choices=["heavy", "plain", "history"],
        help="the same beside heavy work, or on plain ASGI; restarts after many hands",
    )
    main(parser, run_all)
