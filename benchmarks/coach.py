"""How long a player waits for the coach, over HTTP. Exits non-zero past the time we promise."""

import json
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.live import PATIENCE, LiveServer

TURNS = 100
MOST_MS = 200


def waits(server: LiveServer, seats: int) -> Iterator[float]:
    """Call down at a practice table, asking the coach on every turn."""
    visitor, answered = server.visitor(), None
    settings = {"structure": "limit", "seats": seats, "practice": True, "buy_in": [90_000] * 2}
    table = visitor.create(name="Ann", settings=settings, bots=["easy"] * (seats - 1))
    with visitor.socket(table) as socket:
        while True:
            message = json.loads(socket.recv(PATIENCE))
            options = (message.get("you") or {}).get("options")
            if not options or message["turn"]["id"] == answered:
                continue
            answered, kind = message["turn"]["id"], "show"
            if options["asks"] == "bet":
                start = time.perf_counter()
                answer = visitor.get(f"/api/tables/{table}/coach")
                assert answer.json().get("advice"), answer.text
                yield 1000 * (time.perf_counter() - start)
                kind = "call" if options["call"] else "check"
            socket.send(json.dumps({"type": "act", "turn": answered, "action": {"type": kind}}))


def main() -> int:
    print("| Seats | Median | Slowest |\n|--:|--:|--:|")
    slowest = 0.0
    with (
        tempfile.TemporaryDirectory() as folder,
        LiveServer(folder, pace=0, seed=1, warm=True) as server,  # warm, as `omaha8 serve` is
    ):
        time.sleep(3)  # a person takes longer than this to reach their first turn
        for seats in (2, 6, 10):
            times = list(islice(waits(server, seats), TURNS))
            print(f"| {seats} | {statistics.median(times):.0f} ms | {max(times):.0f} ms |")
            slowest = max(slowest, *times)
    return int(slowest > MOST_MS)


if __name__ == "__main__":
    sys.exit(main())
