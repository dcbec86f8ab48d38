"""The room that each release stored comes through every migration, and its players go on."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.live import SHARED, LiveServer
from tests.server.players import until

RELEASES = sorted((SHARED / "releases").glob("*/room.json"))


def rows(path, columns=None):
    """Each table's rows, and its columns; or else its rows in the columns that are given."""
    with closing(sqlite3.connect(path)) as db:
        names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        columns = columns or {
            name: [column[1] for column in db.execute(f"PRAGMA table_info({name})")]
            for (name,) in names
            if name != "omaha8_version"
        }
        found = {
            name: set(db.execute(f"SELECT {', '.join(own)} FROM {name}"))
            for name, own in columns.items()
        }
    return found, columns


@pytest.mark.skipif(not RELEASES, reason="../shared/releases is missing")
@pytest.mark.parametrize("record", RELEASES, ids=lambda path: path.parent.name)
def test_a_stored_room_migrates_whole(record, tmp_path):
    stored, server = json.loads(record.read_text(encoding="utf-8")), LiveServer(tmp_path)
    server.data.mkdir()
    path = shutil.copyfile(record.with_name("room.sqlite3"), server.data / "room.sqlite3")
    before, columns = rows(path)
    assert before["hands"]
    with server:
        for cookie, seen in zip(stored["players"], stored["seen"], strict=True):
            player = server.visitor(cookies=dict([cookie.split("=")]))
            assert player.player == seen["me"]["player"]
            remembered = {table["id"] for table in player.get("/api/me/tables").json()["tables"]}
            assert remembered == set(stored["tables"].values())
        assert rows(path, columns)[0] == before
        founded = player.post("/api/clubs", json={"name": "Old friends", "owner_name": "Cy"})
        assert founded.json()["role"] == "owner"
        for table in remembered:
            with player.socket(table) as socket:
                snapshot = until(socket, bool)
                assert snapshot["turn"]
                assert (snapshot["table"]["club"], snapshot["table"]["waiting"]) == (None, [])
