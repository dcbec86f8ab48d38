"""A thousand entrants play to one winner on real sockets, while the server is killed now and then.

The pauses for animations are off, so every table plays as fast as it can. Prints the table of
docs/benchmarks.md, and exits non-zero if the audit finds a fault or five minutes have passed.
"""

import argparse
import asyncio
import json
import secrets
import statistics
import sys
import time
from pathlib import Path

import msgspec
import uvloop
from load.entrants import Field, faults_in, hurried
from load.measure import few_at_a_time
from load.runs import folder_on_disk
from load.servers import Server
from load.tables import request

from omaha8.protocol.tournament import MAX_ENTRANTS
from omaha8.server.file_limit import allow_many_sockets

TIME_LIMIT = 300
LEVEL_SECONDS = 3
KILLED_AT = (0.8, 0.4, 0.152, 0.003)  # the share of the field that is left; the third is the bubble


async def kill_now_and_then(server: Server, field: Field, entrants: int) -> None:
    for share in KILLED_AT:
        while entrants - field.out > max(2, share * entrants):
            await asyncio.sleep(0.005)
        server.kill()
        print(f"Killed with {entrants - field.out} left", file=sys.stderr)
        await asyncio.to_thread(server.start)


async def play(folder: Path, database: str | None, entrants: int) -> list[str]:
    settings, host = hurried(entrants, LEVEL_SECONDS), secrets.token_urlsafe(32)
    place = ["--data", str(folder), *(["--database", database] if database else [])]
    with Server("room", *place, log=folder / "log") as server:
        body = msgspec.json.encode({"settings": settings})
        tournament = json.loads(request(server.address, "/api/tournaments", body, host)[1])["id"]
        field = Field(tournament, lambda: [server.address], seed=8)
        tokens = await few_at_a_time(field.enter(f"Player {n + 1}") for n in range(entrants))
        await field.command(host, type="start")
        began = time.monotonic()
        await asyncio.gather(kill_now_and_then(server, field, entrants), *map(field.play, tokens))
        seconds = time.monotonic() - began
        ranks = json.loads(request(server.address, f"/api/tournaments/{tournament}/ranks")[1])
    print(f"{entrants:,} entrants played for {seconds:.0f} s, through {len(KILLED_AT)} kills.\n")
    print("| | Count | Median | p99 |\n|---|--:|--:|--:|")
    for name, times in (("Actions", field.action_seconds), ("Moves", field.move_seconds)):
        median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        print(f"| {name} | {len(times):,} | {1000 * median:,.0f} ms | {1000 * p99:,.0f} ms |")
    faults = list(faults_in(database or folder, ranks, settings.stack))
    if field.refusals:
        faults.append(f"{field.refusals} actions were refused")
    if server.has_logged_errors():
        faults.append("the server logged an error")
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entrants", type=int, default=MAX_ENTRANTS, help="from 20 up")
    parser.add_argument("--database", help="the URL of an empty PostgreSQL database")
    options = parser.parse_args()
    allow_many_sockets()
    with folder_on_disk() as folder:
        playing = play(folder, options.database, options.entrants)
        try:
            faults = uvloop.run(asyncio.wait_for(playing, TIME_LIMIT))
        except TimeoutError:
            faults = [f"it did not end within {TIME_LIMIT} s"]
    print("\nAudit:", "; ".join(faults) or "every chip and every place is accounted for.")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
