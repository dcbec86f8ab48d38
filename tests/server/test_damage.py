"""A damaged hand or table is named and set aside, and the rest of the room goes on."""

import re
import subprocess
import sys

import pytest

from tests.live import LiveServer, refusal
from tests.server.players import ask, closing, until
from tests.server.trio import Trio
from tests.store.tamper import tamper

AS_AN_OLDER_ROW = ", checksum = NULL"


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def room(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("room")
    if request.param == "sqlite":
        url = f"sqlite:///{folder}/room.sqlite3"
    else:
        url = request.getfixturevalue("postgres").new_database()
    with LiveServer(folder, "--database", url) as server:
        assert backup(url, folder / "whole") == (0, "")
        yield server, url
        assert "Traceback" not in server.log


def backup(url, target):
    command = [sys.executable, "-m", "omaha8", "backup", target, "--database", url]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (target / "room.sqlite3").exists(), done.stderr
    return done.returncode, done.stderr


def with_a_stack_changed(url, table):
    ((data,),) = tamper(url, f"SELECT data FROM log WHERE table_id = '{table}'")
    changed, count = re.subn(r'("stack":\d+)0\b', r"\g<1>1", data.decode(), count=1)
    assert count
    return f"data = '{changed}'"


def test_damaged_tables(room, tmp_path):
    server, url = room
    ann = server.visitor()
    *damaged, whole = [ann.create(name="Ann", settings={"listed": True}) for _ in range(5)]
    changes = {
        with_a_stack_changed(url, damaged[0]): "entry 0 of its log fails its checksum",
        with_a_stack_changed(url, damaged[1]) + AS_AN_OLDER_ROW: "its ledger does not add up",
        "data = substr(data, 1, 50)": "entry 0 of its log fails its checksum",
        "data = substr(data, 1, 50)" + AS_AN_OLDER_ROW: "its log cannot be read",
    }
    for table, change in zip(damaged, changes, strict=True):
        tamper(url, f"UPDATE log SET {change} WHERE table_id = '{table}'")
    before = tamper(url, "SELECT * FROM log ORDER BY table_id")

    status, report = backup(url, tmp_path)
    assert status == 1
    for table, reason in zip(damaged, changes.values(), strict=True):
        assert f"table {table}: {reason}" in report
        with ann.socket(table) as socket:
            assert closing(socket) == (4410, "damaged_table")
        assert refusal(ann.get(f"/api/tables/{table}/ledger")) == (410, "damaged_table")
        assert server.log.count(f"Table {table[:6]} is damaged, and set aside: {reason}") == 1
    assert whole not in report
    assert [table["id"] for table in ann.get("/api/tables").json()["tables"]] == [whole]
    assert tamper(url, "SELECT * FROM log ORDER BY table_id") == before
    with ann.socket(whole) as socket:
        until(socket, bool)
        ask(socket, "say", text="this one is fine")


def test_damaged_hands(room, tmp_path):
    server, url = room
    ann = server.visitor()
    for _ in range(3):
        with Trio(server, [ann, server.visitor(), server.visitor()]) as trio:
            trio.one_hand()
    newest, whole, oldest = [
        hand["summary"]["id"] for hand in ann.get("/api/hands").json()["hands"]
    ]
    tamper(
        url,
        f"UPDATE hands SET data = substr(data, 1, 99) WHERE id = {newest}",
        f"UPDATE hands SET data = substr(data, 1, 99){AS_AN_OLDER_ROW} WHERE id = {oldest}",
    )

    page = ann.get("/api/hands").json()
    assert [hand["summary"]["id"] for hand in page["hands"]] == [whole]
    assert page["damaged"] == [newest, oldest]
    assert ann.get("/api/hands/stats").json()["hands"] == 1
    assert ann.get("/api/hands/stats", params={"table": "\0牌"}).json()["hands"] == 0
    export = ann.get("/api/hands/export").json()
    assert (export["hands"], [hand["id"] for hand in export["left_out"]]) == (1, [oldest, newest])
    assert ann.get(f"/api/hands/{whole}").is_success

    status, report = backup(url, tmp_path)
    assert (status, f"hand {whole} " in report) == (1, False)
    for hand in (newest, oldest):
        assert refusal(ann.get(f"/api/hands/{hand}")) == (410, "damaged_hand")
        assert f"Hand {hand} is damaged" in server.log
        assert f"hand {hand} of table " in report
