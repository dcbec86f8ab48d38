"""A real server process for tests, and visitors who use it over HTTP and sockets.

with LiveServer(tmp_path, pace=0.05) as server:
    server.stack(["As2s3dKd", "AhAd4c5c"], board="4h5h8dKsKh")  # the next hand dealt
    table = server.visitor().create(name="Ann", bots=["easy"])
    page.goto(f"{server.url}/t/{table}")
"""

import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random

import httpx
from websockets.sync.client import connect

from omaha8.engine.deal import stacked

ROOT = Path(__file__).parent.parent
SHARED = ROOT.parent / "shared"  # other people's files, which are no part of the project
PATIENCE = 60


def eventually(ask, seconds=PATIENCE):
    """The first answer that is true."""
    deadline = time.monotonic() + seconds
    while not (answer := ask()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return answer


def refusal(response):
    """The status and the code of an error."""
    return response.status_code, response.json()["error"]["code"]


class LiveServer:
    """`omaha8 serve` on a free port, with its data and its log in `folder`.

    `pace` multiplies every pause but the action clock, and `seed` repeats the shuffles.
    A `patient` table waits minutes for an answer to "show or muck?" and "run it twice?".
    Only a `warm` server prepares the coach and reviews imports before it is asked to.
    `constants` replaces some of the server's, such as {"server.http.limits.SILENCE_SECONDS": 1}.
    """

    def __init__(
        self, folder, *arguments, pace=0.05, seed=None, patient=False, warm=False, constants=None
    ):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data = self.folder / "data"
        self.port = 0
        self._arguments = arguments
        rig = {"pace": pace, "seed": seed, "patient": patient, "constants": constants or {}}
        self._rig = json.dumps({**rig, "warm": warm, "decks": str(self.folder)})
        self._visitors = ExitStack()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self._visitors.close()

    def start(self):
        """Start, or start again on the same port and data."""
        command = [sys.executable, "-c", "from tests.rigged import main; main()", "serve"]
        options = ["--no-browser", "--port", str(self.port), "--data", str(self.data)]
        with (self.folder / "server.log").open("ab") as log:
            self.process = subprocess.Popen(
                [*command, *options, *self._arguments],
                cwd=ROOT,
                env={**os.environ, "RIG": self._rig},
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        address = re.search(r"http://\S+:(\d+)", self.process.stdout.readline())
        assert address, f"the server did not start:\n{self.log}"
        self.url, self.port = address[0], int(address[1])
        self._metrics_url = None
        return self

    def metrics(self):
        """Of a server with --metrics, by name and labels as they are written."""
        while not self._metrics_url:
            found = re.search(r"http://\S+/metrics", line := self.process.stdout.readline())
            assert "Ctrl+C" not in line, "it announced no metrics"
            self._metrics_url = found and found[0]
        lines = httpx.get(self._metrics_url, timeout=PATIENCE, trust_env=False).text.splitlines()
        samples = (line.rpartition(" ") for line in lines if not line.startswith("#"))
        return {name: float(value) for name, _, value in samples}

    def stop(self):
        """An orderly stop. Returns the exit code."""
        return self._end(signal.SIGTERM)

    def kill(self):
        self._end(signal.SIGKILL)

    def _end(self, how):
        self.process.send_signal(how)
        code = self.process.wait(PATIENCE)
        self.process.stdout.close()
        return code

    @property
    def log(self):
        return (self.folder / "server.log").read_text()

    def stack(self, hole, board=""):
        """Queue a deck for one hand of `len(hole)` players, from the seat left of the button."""
        draft = self.folder / str(time.time_ns())
        deck = stacked(hole, board, Random(0), hole_cards=len(hole[0]) // 2)
        draft.write_text("".join(deck))
        draft.rename(draft.with_suffix(".deck"))

    def visitor(self, **options):
        """Someone new, with a cookie jar of their own."""
        return self._visitors.enter_context(Visitor(self.url, **options))


class Visitor(httpx.Client):
    def __init__(self, url, verify=False, **options):
        """Over https, `verify` is the TLS context."""
        super().__init__(base_url=url, timeout=PATIENCE, trust_env=False, verify=verify, **options)
        self._tls = verify or None

    @property
    def player(self):
        return self.get("/api/me").json()["player"]

    def create(self, **body):
        """A new table's id. The body is a `protocol.NewTable`."""
        response = self.post("/api/tables", json=body)
        assert response.status_code == 201, response.text
        return response.json()["id"]

    def socket(self, table, url=None, kind="tables", **options):
        """A table's or a lobby's socket, on this visitor's server unless `url` names another."""
        if "omaha8" not in self.cookies:
            self.get("/api/me")
        address = str(url or self.base_url).replace("http", "ws", 1).rstrip("/")
        headers = {"Cookie": f"omaha8={self.cookies['omaha8']}", **options.pop("headers", {})}
        return connect(
            f"{address}/api/{kind}/{table}/socket",
            additional_headers=headers,
            proxy=None,
            ssl=self._tls,
            **{"max_queue": None, "open_timeout": PATIENCE, "close_timeout": 1, **options},
        )
