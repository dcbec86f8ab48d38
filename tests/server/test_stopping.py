"""SIGTERM at awkward moments."""

import signal
import subprocess
import sys
from functools import partial

import psutil

from tests.live import PATIENCE, LiveServer, eventually
from tests.server.players import closing, until


def test_with_the_database_frozen(postgres, tmp_path):
    url, constants = postgres.new_database(), {"server.run.SECONDS_TO_STOP": 1}
    with LiveServer(tmp_path, "--database", url, constants=constants) as server:
        ann = server.visitor()
        with ann.socket(ann.create(name="Ann")) as socket:
            until(socket, bool)
            with postgres.frozen():
                assert server.stop() == 0
            assert closing(socket) == (1012, "")
        assert "Traceback" not in server.log


def test_while_starting(tmp_path):
    command = [sys.executable, "-m", "omaha8", "serve", "--no-browser", "--port", "0"]
    moments = [
        lambda server: (tmp_path / "room.sqlite3.lock").exists(),
        lambda server: psutil.Process(server.pid).children(),
    ]
    for has_come in moments:
        with subprocess.Popen(
            [*command, "--data", tmp_path],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        ) as server:
            eventually(partial(has_come, server))
            server.send_signal(signal.SIGTERM)
            _, log = server.communicate(timeout=PATIENCE)  # workers hold the pipe too
        assert server.returncode == 0
        assert all(" INFO " in line for line in log.splitlines()), log
