"""Callers who are slow, silent or gone."""

import json
import select
import socket
import time
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection

import psutil
import pytest

from omaha8.server.workers.pools import ABANDONED_CPU_SECONDS
from tests.history import samples
from tests.history.sent import body
from tests.live import PATIENCE, LiveServer
from tests.server.players import ask

SILENCE = 1.0


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    constants = {"server.http.limits.SILENCE_SECONDS": SILENCE}
    with LiveServer(tmp_path_factory.mktemp("server"), constants=constants) as server:
        yield server
        assert "Traceback" not in server.log


def call(server):
    return closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE))


@pytest.mark.parametrize("sent", [b"", b"GET /api/me HTTP/1.1\r\nHost: loc"])
def test_a_connection_that_asks_nothing_is_closed(server, sent):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.sendall(sent)
        assert connection.recv(1) == b""


def test_a_quiet_player_keeps_their_socket(server):
    ann = server.visitor()
    with ann.socket(ann.create(name="Ann")) as table:
        time.sleep(2 * SILENCE)
        ask(table, "say", text="still here")


def test_uploads_that_stall_are_dropped_and_make_room(server):
    with ExitStack() as stack:
        uploads = [stack.enter_context(call(server)) for _ in range(12)]
        for upload in uploads:
            upload.request("POST", "/api/histories/read", b"{", {"Content-Length": 100})
        for answer in (upload.getresponse() for upload in uploads):
            assert (answer.status, json.load(answer)["error"]["code"]) == (408, "too_slow")
        assert server.visitor().post("/api/histories/read", content=body(samples.PHH)).is_success


@pytest.mark.parametrize(("piece", "status"), [(20_000, 200), (1, 408)])
def test_an_upload_earns_time_by_what_it_sends(server, piece, status):
    pieces, sent = 10, body(samples.PHH)
    with call(server) as upload:
        size = {"Content-Length": len(sent) + pieces * piece}
        upload.request("POST", "/api/histories/read", sent, size)
        for _ in range(pieces if status == 200 else 4):
            if select.select([upload.sock], [], [], SILENCE / 5)[0]:
                break  # it has answered, and takes no more
            upload.send(b" " * piece)
        assert upload.getresponse().status == status


def odds(count):
    return json.dumps({"hands": ["30%"] * count})


def test_odds_stop_when_their_caller_hangs_up(server):
    process = psutil.Process(server.process.pid)

    def cpu_seconds_once_idle():
        """Of the workers, living and dead."""
        last = None
        while True:
            with suppress(psutil.NoSuchProcess):
                living = sum(worker.cpu_times().user for worker in process.children())
                if last == (last := living + process.cpu_times().children_user):
                    return last
            time.sleep(0.3)

    assert server.visitor().post("/api/odds", content=odds(2)).is_success
    before = cpu_seconds_once_idle()
    with call(server) as caller:
        caller.request("POST", "/api/odds", odds(10))
        time.sleep(0.5)
    assert cpu_seconds_once_idle() - before < ABANDONED_CPU_SECONDS + 1
    assert server.visitor().post("/api/odds", content=odds(2)).is_success
