"""The hand library on a real server: importing, browsing and reports, and live tables meanwhile.

Prints the table of docs/benchmarks.md, and exits non-zero where a figure falls short.
"""

import argparse
import asyncio
import http.client
import json
import re
import secrets
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import cycle
from pathlib import Path
from random import Random
from typing import Any, get_args

import numpy as np
import uvloop
from load.measure import measure, open_tables
from load.runs import folder_on_disk
from load.servers import Server
from load.tables import request
from msgspec import msgpack
from msgspec.structs import replace
from sqlalchemy import func

import omaha8 as o8
from omaha8 import history
from omaha8.history.reading import BATCH
from omaha8.library import leaks, reviews
from omaha8.library.figures import Breakdown
from omaha8.library.selection import Filter, select
from omaha8.library.shelf import open_shelf
from omaha8.server.file_limit import allow_many_sockets
from omaha8.server.workers import reports
from omaha8.store import engines, library

DEALT = 10 * BATCH  # different hands; a library holds them again and again, under other numbers
HANDS_A_TABLE, OPPONENTS, REGULARS = 200, 20_000, 500
SMALL = 20_000  # hands, of the import that memory is compared with
BEGINNING = datetime(2020, 1, 1, tzinfo=UTC)
SECONDS = 20
POLL_SECONDS = 1.0  # as the page asks how far an import is
PAGES = [
    "",
    "order=biggestLoss",
    "position=button&has=three_bet&order=biggestPot",
    "range=A2$ds&flop=xc",
    "stakes=limit+0.25/0.5&since=2020-01-05&group=A2&order=biggestWin",
    "opponent=PokerStars/Player+7",
    "search=player+123",
    "day=2020-01-03&offset=500",
]


def dealt() -> Iterator[str]:
    """Six-handed cash hands, limit and pot-limit, at three stakes. About one in 50 is all-in."""
    rng = Random(1)
    for number in range(DEALT):
        small = rng.choice([5, 25, 50])
        rules = o8.Rules(rng.choice(["limit", "pot-limit"]), (small, 2 * small))
        hero = number % 6
        names = ["Hero" if seat == hero else f"@{seat}@" for seat in range(6)]
        stacks = [small * rng.randint(60, 300) for _ in names]
        hand = o8.Hand(rules, stacks, players=names, seed=number)
        while options := hand.options:
            luck = rng.random()
            if options.call and luck < (0.4 if hand.board else 0.65):
                hand.act(o8.Fold())
            elif luck > 0.83 and options.max_raise_to:
                hand.act(o8.RaiseTo(options.max_raise_to))
            else:
                hand.act(o8.Call() if options.call else o8.Check())
        record = history.record_of(hand.events, id=1, seat=hero, time=BEGINNING, table="@table@")
        yield from history.write(
            [replace(record, site="PokerStars", currency="USD", cents=True)], "pokerstars"
        )


def write_history(path: Path, texts: list[str], hands: int) -> Path:
    rng, names = Random(2), {}
    with path.open("w", encoding="utf-8") as file:
        for number, text in zip(range(hands), cycle(texts)):
            if number % HANDS_A_TABLE == 0:
                some = rng.sample(range(REGULARS), 4) + rng.sample(range(REGULARS, OPPONENTS), 2)
                rivals = enumerate(some if number else range(7, 13))
                names = {f"@{seat}@": f"Player {rival}" for seat, rival in rivals}
                names["@table@"] = f"Table {number}"
            when = BEGINNING + timedelta(seconds=30 * number, hours=8 * (number // 1000))
            head, _, rest = text.partition("\n")
            head = re.sub(r"#\d+", f"#{10**11 + number}", head.partition(" - ")[0])
            rest = re.sub(r"@\w+@", lambda mark, names=names: names[mark[0]], rest)
            file.write(f"{head} - {when:%Y/%m/%d %H:%M:%S} UTC\n{rest}")
    return path


class Student:
    def __init__(self, server: Server) -> None:
        self._address, self._token = server.address, secrets.token_urlsafe(32)
        self._cookie = {"Cookie": f"omaha8={self._token}"}

    async def fetch(self, path: str, body: bytes | None = None) -> bytes:
        status, answer = await asyncio.to_thread(request, self._address, path, body, self._token)
        assert status == 200, answer
        return answer

    async def ask(self, path: str, body: bytes | None = None) -> Any:
        return json.loads(await self.fetch(path, body))

    async def seconds_for(self, path: str) -> float:
        began = time.perf_counter()
        await self.fetch(f"/api/library/{path}")
        return time.perf_counter() - began

    async def usual_seconds_for(self, path: str) -> float:
        return statistics.median([await self.seconds_for(path) for _ in range(3)])

    def empty_library(self) -> None:
        with closing(http.client.HTTPConnection(self._address)) as server:
            server.request("DELETE", "/api/library/imports/all", headers=self._cookie)
            assert server.getresponse().status == 200

    async def upload(self, file: Path) -> str:
        """Returns the import's address."""

        def send() -> str:
            headers = self._cookie | {"Content-Length": str(file.stat().st_size)}
            server = http.client.HTTPConnection(self._address, blocksize=1 << 20)
            with closing(server), file.open("rb") as body:
                server.request("POST", "/api/library/imports?name=hands.txt", body, headers)
                return f"/api/library/imports/{json.load(server.getresponse())['id']}"

        return await asyncio.to_thread(send)

    async def imports(self, file: Path, meanwhile: Callable[[], object] = lambda: None) -> int:
        """Returns how many hands were new."""
        path = await self.upload(file)
        while (summary := (await self.ask(path))["summary"])["state"] == "reading":
            meanwhile()
            await asyncio.sleep(POLL_SECONDS)
        assert summary["state"] == "done" and not summary["shortfalls"], summary
        return int(summary["new"])


async def peak_of_import(server: Server, student: Student, file: Path, hands: int) -> float:
    """The most megabytes that were in use on the way."""
    megabytes: list[float] = []
    assert await student.imports(file, lambda: megabytes.append(server.megabytes())) == hands
    return max(megabytes)


def review_all(place: Path | str, player: str) -> float:
    """Review the hands that were dealt, and store that for their repeats too. Returns hands/s."""
    url = engines.locate(place)
    shelf = open_shelf(url, player)
    everything = select(shelf.catalogue, Filter())
    none_judged = leaks.gather(shelf.catalogue, [])
    due = sorted(leaks.unreviewed(everything, none_judged, len(shelf.bundles)), key=lambda d: d[0])
    began, made = time.process_time(), []
    for number, subjects in due[: DEALT // BATCH]:
        kind, data = reports.review(url, player, shelf.bundles[number], subjects.tobytes())
        made.append(reviews.decode_review(data).decisions)
    speed = DEALT / (time.process_time() - began)
    with engines.connect(url).begin() as db:
        for (number, subjects), decisions in zip(due, cycle(made)):
            kept = decisions[np.isin(decisions["place"], subjects["place"])]
            data = msgpack.encode({"subjects": subjects.tobytes(), "decisions": kept.tobytes()})
            library.replace_kind(db, player, shelf.bundles[number], kind, data)
    return speed


def megabytes_on_disk(place: Path | str) -> float:
    url = engines.locate(place)
    if file := engines.file_of(url):
        return file.stat().st_size / 1e6
    with engines.connect(url).connect() as db:
        return db.scalar(func.pg_database_size(func.current_database()).select()) / 1e6


async def beside_tables(server: Server, student: Student, file: Path, count: int) -> float:
    """The tables' p99, while others import and are reviewed, and the student asks for reports."""

    async def keep_importing() -> None:
        while True:
            await Student(server).imports(file)

    async def keep_asking() -> None:
        for by in cycle(get_args(Breakdown)):
            await student.fetch(f"/api/library/report?by={by}")

    rng, reviewed = Random(8), Student(server)
    await reviewed.imports(file)
    tables = await open_tables(server, count, rng)
    await reviewed.ask("/api/library/leaks")
    chores = [asyncio.create_task(chore()) for chore in (keep_importing, keep_asking)]
    figures = await measure(server, tables, SECONDS, rng)
    were_running = [chore.cancel() for chore in chores]
    assert all(were_running) and not figures.errors
    for table in tables:
        table.close()
    return figures.p99_ms


async def run(folder: Path, texts: list[str], hands: int, options: Any) -> dict[str, float]:
    small = write_history(folder / "small.txt", texts, min(SMALL, hands))
    large = write_history(folder / "large.txt", texts, hands)
    place = options.database or folder / f"room-{hands}"
    where = ["--database" if options.database else "--data", str(place)]
    with Server("room", *where, "--library-hands", str(10**7), log=folder / "log") as server:
        other = Student(server)
        await other.ask("/api/library")  # which starts its worker
        small_megabytes = await peak_of_import(server, other, small, min(SMALL, hands))
        other.empty_library()  # or its review would count as work of the next import
        await server.settle()
        student, began, cpu = Student(server), time.perf_counter(), server.cpu_seconds()
        megabytes = await peak_of_import(server, student, large, hands)
        seconds, cpu = time.perf_counter() - began, server.cpu_seconds() - cpu
        # A merge makes the server read the library anew.
        merge = json.dumps({"name": "PokerStars/Player 1", "into": "PokerStars/Player 2"})
        await student.ask("/api/library/merges", merge.encode())
        first = await student.seconds_for("report")
        opponents = await student.seconds_for("report?by=opponent")
        players = await student.seconds_for("report?by=player")
        pages = [await student.usual_seconds_for(f"hands?{query}") for query in PAGES]
        own = [f"report?by={by}" for by in get_args(Breakdown) if by != "player"]
        slowest = max([await student.usual_seconds_for(path) for path in own])
        reviewing = review_all(place, (await student.ask("/api/me"))["player"])
        assert (await student.ask("/api/library/leaks"))["leaks"]["reviewed"] == hands
        return {
            "Import, hands/s a core": hands / cpu,
            "Import, hands/s": hands / seconds,
            "Memory while importing, MB": megabytes,
            f"The same against {SMALL:,} hands": megabytes / small_megabytes,
            "Slowest page of hands, ms": 1000 * max(pages),
            "Slowest report, ms": 1000 * slowest,
            "First report after two names are merged, ms": 1000 * first,
            "First report by opponent, ms": 1000 * opponents,
            "First report on all players, ms": 1000 * players,
            "Leaks, ms": 1000 * await student.usual_seconds_for("leaks"),
            "Reviews, hands/s a core": reviewing,
            "Memory after all that, MB": server.megabytes(),
            "The database, MB": megabytes_on_disk(place),
            "Live tables' p99, ms": await beside_tables(server, student, small, options.tables),
        }


LEAST = {"Import, hands/s a core": 2000}
MOST = {
    f"The same against {SMALL:,} hands": 1.25,
    "Slowest page of hands, ms": 200,
    "Slowest report, ms": 2000,
    "First report after two names are merged, ms": 2000,
    "First report by opponent, ms": 2000,
    "Leaks, ms": 2000,
    "Live tables' p99, ms": 100,
}


async def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, nargs="+", default=[100_000, 1_000_000])
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--database", metavar="URL", help="a PostgreSQL database to fill")
    options = parser.parse_args()
    allow_many_sockets()
    texts = list(dealt())
    with folder_on_disk() as folder:
        runs = [await run(folder, texts, n, options) for n in options.hands]
    print("| Hands |", *(f"{hands:,} |" for hands in options.hands), "Promise |")
    print("|---|" + "--:|" * (len(runs) + 1))
    is_short = False
    for what in runs[0]:
        least, most, cells = LEAST.get(what, 0), MOST.get(what, np.inf), []
        for figure in (each[what] for each in runs):
            is_kept = least <= figure <= most
            is_short = is_short or not is_kept
            cells.append(f"{figure:,.{2 * (figure < 10)}f}{'' if is_kept else ' **short**'} |")
        promise = f"≥ {least:,}" if least else f"≤ {most:,}" if what in MOST else ""
        print(f"| {what} |", *cells, f"{promise} |")
    return int(is_short)


if __name__ == "__main__":
    sys.exit(uvloop.run(main()))
