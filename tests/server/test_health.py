"""What an operator is told: the health answer, and the metrics."""

import signal
import socket
import sqlite3
import time
from contextlib import closing

import psutil
import pytest

from omaha8.errors import Omaha8Error
from omaha8.server.addresses import metrics_address
from tests.live import LiveServer, eventually
from tests.server.players import ask, seat_two, send, until
from tests.server.test_serve import omaha8

OFTEN = {"server.metrics.SECONDS_BETWEEN_COUNTS": 0.05}


def stalls(visitor):
    """The causes that the health answer names."""
    response = visitor.get("/healthz")
    if response.status_code == 200:
        assert response.json() == {"status": "ok"}
        return {}
    error = response.json()["error"]
    assert (response.status_code, error["code"]) == (503, "stalled")
    return error["values"]


def test_a_stuck_commit_and_the_table_that_it_pauses(tmp_path):
    constants = {**OFTEN, "server.health.SECONDS_FOR_COMMIT": 0.2}
    with LiveServer(tmp_path, "--metrics", "0", constants=constants) as server:
        ann = server.visitor()
        with ann.socket(ann.create(name="Ann")) as table:
            ask(table, "say", text="saved")
            assert not stalls(ann)
            with closing(sqlite3.connect(server.data / "room.sqlite3", timeout=30)) as db:
                db.execute("BEGIN IMMEDIATE")  # it can still be read
                send(table, "say", text="stuck")
                eventually(lambda: stalls(ann))
                eventually(lambda: stalls(ann) == {"unsaved_tables": 1})
                eventually(lambda: server.metrics()['omaha8_stalled_tables{cause="unsaved"}'])
                assert server.metrics()["omaha8_failed_commits_total"] >= 1
            eventually(lambda: not stalls(ann))


def test_a_commit_that_waits_on_a_frozen_database(postgres, tmp_path):
    constants = {"server.health.SECONDS_TO_ANSWER": 0.5}
    options = "--metrics", "0", "--database", postgres.new_database()
    with LiveServer(tmp_path, *options, constants=constants) as server:
        ann = server.visitor()
        with ann.socket(ann.create(name="Ann")) as table:
            ask(table, "say", text="saved")
            with postgres.frozen():
                send(table, "say", text="stuck")
                assert ann.get("/healthz").json()["error"]["code"] == "unavailable"
                eventually(lambda: server.metrics()["omaha8_commit_wait_seconds"] > 0.5)
            eventually(lambda: ann.get("/healthz").status_code == 200)


def test_a_loop_that_was_blocked_says_so_for_a_while(tmp_path):
    constants = {"server.health.SECONDS_FOR_LOOP": 0.5, "server.health.SECONDS_REMEMBERED": 2}
    with LiveServer(tmp_path, constants=constants) as server:
        ann = server.visitor()
        eventually(lambda: not stalls(ann))
        server.process.send_signal(signal.SIGSTOP)
        time.sleep(1)
        server.process.send_signal(signal.SIGCONT)
        assert stalls(ann)["blocked_seconds"] >= 1
        eventually(lambda: not stalls(ann))


def test_a_turn_that_is_overdue(tmp_path):
    # By this measure, a turn is overdue from its start.
    with LiveServer(tmp_path, constants={"server.health.SECONDS_OVERDUE": -1000}) as server:
        ann, bob = server.visitor(), server.visitor()
        table = seat_two(ann, bob)
        eventually(lambda: not stalls(ann))  # no clock runs while nobody is there
        with ann.socket(table) as seat:
            until(seat, lambda message: message["turn"])
            assert stalls(ann) == {"overdue_tables": 1}


def test_metrics_count_the_room_and_name_nobody(tmp_path):
    with LiveServer(tmp_path, "--metrics", "0", constants=OFTEN) as server:
        ann = server.visitor()
        table = ann.create(name="Annabel")
        with ann.socket(table) as first, ann.socket(table):
            for _ in range(3):
                ask(first, "say", text="hello")
            eventually(lambda: server.metrics()["omaha8_sockets"] == 2)
            metrics = server.metrics()
        assert (metrics["omaha8_tables"], metrics["omaha8_steps_total"]) == (1, 3)
        assert metrics["omaha8_commit_seconds_count"] == 3
        assert metrics["omaha8_loop_delay_seconds_count"] > 0
        for secret in (table[:6], ann.player, "Annabel"):
            assert secret not in "".join(metrics)
        assert ann.get("/metrics").status_code == 404
        assert {host for host, _ in listening(server)} == {"127.0.0.1"}
        assert len(listening(server)) == 2
        assert server.stop() == 0


def listening(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    return {each.laddr for each in sockets if each.status == psutil.CONN_LISTEN}


def test_metrics_are_off_by_default(server):
    assert listening(server) == {("127.0.0.1", server.port)}


def test_the_address_of_the_metrics():
    assert metrics_address("9108") == ("127.0.0.1", 9108)
    assert metrics_address("[::1]:9108") == ("::1", 9108)
    for wrong in ("", "on", "-1", "65536", "localhost", ":9108", "http://localhost:9108"):
        with pytest.raises(Omaha8Error, match="must be PORT or HOST:PORT"):
            metrics_address(wrong)


def test_a_taken_port_for_metrics_is_refused(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = omaha8("serve", "--no-browser", "--port", 0, "--data", tmp_path, "--metrics", port)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.endswith(f"Cannot listen on 127.0.0.1:{port}: Address already in use.\n")
