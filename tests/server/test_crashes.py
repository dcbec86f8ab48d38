"""One real server on SQLite, and what can happen to it."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing as closed_after

import psutil

from tests.live import LiveServer, eventually
from tests.server.players import Player, ask, assert_ledger_balances, closing, seat_two, send, until


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_kill_9_in_mid_hand(tmp_path):
    with LiveServer(tmp_path, pace=0) as server:
        ann, bob = server.visitor(), server.visitor()
        table = seat_two(ann, bob)
        with ann.socket(table) as first, bob.socket(table) as second:
            turn = until(first, lambda message: message["turn"])["turn"]
            with ann.socket(table) as tab:
                anns_turn = until(tab, bool)["you"]["options"]
            actor, socket = (ann, first) if anns_turn else (bob, second)
            raise_to_six = {"turn": turn["id"], "action": {"type": "raise_to", "amount": 6}}
            ask(socket, "act", **raise_to_six)
            with actor.socket(table) as tab:
                before = until(tab, bool)
            workers = psutil.Process(server.process.pid).children()
            server.kill()
        assert workers
        eventually(lambda: all(map(is_gone, workers)))

        server.start()
        with actor.socket(table) as socket:
            after = until(socket, bool)
            assert (after["events"], after["you"]) == (before["events"], before["you"])
            assert after["turn"]["price"] == 6
            assert after["turn"]["seconds"] >= 29
            send(socket, "act", id="resent", **raise_to_six)
            assert not until(socket, lambda message: "resent" in message.values()).get("events")


def test_play_goes_on_through_kills_a_locked_database_and_a_backup(tmp_path):
    with LiveServer(tmp_path, pace=0) as server:
        host, guest = server.visitor(), server.visitor()
        table = seat_two(host, guest)
        with Player(host, table, [server.url]) as ann, Player(guest, table, [server.url]) as bob:
            for _ in range(2):
                ann.plays_on()
                server.kill()
                server.start()
            ann.plays_on()

            with closed_after(sqlite3.connect(server.data / "room.sqlite3", timeout=30)) as db:
                db.execute("BEGIN IMMEDIATE")
                eventually(lambda: ann.status == bob.status == "stalled")
            ann.plays_on()
            assert "database is locked" in server.log

            ann.finishes_the_hand()
            command = [sys.executable, "-m", "omaha8", "backup", tmp_path / "copy" / "data"]
            subprocess.run([*command, "--data", server.data], check=True, capture_output=True)
            assert_ledger_balances(host, table)
            with host.socket(table) as socket:
                until(socket, bool)
                assert server.stop() == 0
                assert closing(socket) == (1012, "")
        ann.check_against(server.data)
        bob.check_against(server.data)
        for secret in (table, host.cookies["omaha8"], "Traceback"):
            assert secret not in server.log
        assert host.cookies["omaha8"].encode() not in (server.data / "room.sqlite3").read_bytes()

    with LiveServer(tmp_path / "copy") as restored:
        assert_ledger_balances(restored.visitor(), table)


def test_with_its_folder_removed_a_room_acknowledges_nothing_and_says_why(tmp_path):
    with LiveServer(tmp_path) as server:
        ann = server.visitor()
        with ann.socket(ann.create(name="Ann")) as socket:
            ask(socket, "say", text="saved")
            shutil.rmtree(server.data)
            send(socket, "sit_out", id="unsaved")
            answer = until(socket, lambda message: message.get("table"))
            assert (answer["table"]["status"], answer.get("ack")) == ("stalled", None)
            assert ann.get("/healthz").status_code == 503
        assert "room.sqlite3 was removed" in server.log
        assert server.stop() == 0


def test_an_action_that_waits_on_a_locked_database_is_never_said_to_be_refused(tmp_path):
    with LiveServer(tmp_path, pace=0) as server:
        ann, bob = server.visitor(), server.visitor()
        table = seat_two(ann, bob)
        with ann.socket(table) as first, bob.socket(table) as second:
            turn = until(first, lambda message: message["turn"])["turn"]
            with ann.socket(table) as tab:
                socket = first if until(tab, bool)["you"]["options"] else second
            call = {"turn": turn["id"], "action": {"type": "call"}}
            with closed_after(sqlite3.connect(server.data / "room.sqlite3", timeout=30)) as db:
                db.execute("BEGIN IMMEDIATE")
                send(socket, "act", id="call", **call)
                until(socket, lambda message: message.get("table", {}).get("status") == "stalled")
                send(socket, "act", id="call", **call)  # as a page does after a long silence
                send(socket, "act", id="fold", turn=turn["id"], action={"type": "fold"})
                assert until(socket, lambda message: message["type"] == "refused")["id"] == "fold"
            answer = until(socket, lambda message: "call" in message.values())
            assert answer["type"] == "update"
