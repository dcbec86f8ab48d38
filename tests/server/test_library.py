"""The library's routes, on a real server."""

import subprocess
import sys

import pytest

from omaha8.library import reviews
from omaha8.library.selection import Filter
from omaha8.server.workers import imports, reports
from omaha8.store import copies, engines
from tests.history import samples
from tests.history.sent import HOLDEM, OVERPAID, OWNERLESS, UNREADABLE, zipped
from tests.library.hands import BLUNDER_TEXT
from tests.live import LiveServer, eventually, refusal
from tests.server.libraries import Library, folds
from tests.server.trio import HOLES, Trio, first_seat_folds
from tests.store.tamper import tamper


@pytest.fixture
def library(server):
    return Library(server.visitor())


def test_each_file_gets_a_line_and_a_hand_counts_once(library):
    assert library.add(folds(1, 300))["new"] == 300
    cut = folds(301, 302).partition("Hand #302")
    found = library.add_pack(
        ("again.txt", folds(299, 301)),
        ("again.txt", cut[0] + cut[1] + cut[2].partition("Cy: folds")[0]),
        ("notes.txt", "Buy milk"),
        ("odd.txt", "\n\n".join([OVERPAID, UNREADABLE, HOLDEM])),
    )
    lines = [
        (line["file"], line["new"], line["known"], [each["code"] for each in line["troubles"]])
        for line in found["lines"]
    ]
    assert lines == [
        ("notes.txt", 0, 0, ["not_a_history"]),
        ("odd.txt", 1, 0, ["payout", "illegal_move", "other_game"]),
        ("again.txt", 0, 1, ["cut_off"]),
        ("again.txt", 1, 2, []),
    ]
    kinds = "mismatch", "error", "refused", "cut_off", "skipped"
    assert found["summary"]["shortfalls"] == dict.fromkeys(kinds, 1)
    assert (library.count(), library.get("report")["total"]["hands"]) == (302, 301)
    assert library.count(source=found["summary"]["id"]) == 4

    key = found["lines"][1]["troubles"][0]["faults"][0]["key"]
    assert library.get(f"hands/{key}")["summary"]["id"] == "8"
    export = library.get("export", format="ohh")
    assert (export["hands"], [hand["id"] for hand in export["left_out"]]) == (301, ["8"])


def test_the_same_file_again_takes_no_room_and_an_archives_files_have_lines(library):
    library.add(folds(1, 5))
    found = library.finished(library.send(zipped({"a": folds(1, 5), "b": folds(6, 6)}), "x.zip"))
    lines = [(line["file"], line["new"], line["known"]) for line in found["lines"]]
    assert lines == [("x.zip/a", 0, 5), ("x.zip/b", 1, 0)]
    assert library.get()["imported"] == 6


def test_removing_is_undone_and_the_lesser_copy_stands_in_meanwhile(library):
    library.add(folds(1, 2, hero=None))
    id = library.add(folds(2, 3))["id"]
    assert (library.count(), library.count(range="*")) == (3, 2)
    library.remove(id)
    assert (library.count(), library.count(range="*")) == (2, 0)
    assert [each["removed"] for each in library.get("imports")["imports"]] == [True, False]
    library.remove(id, removed=False)
    assert (library.count(), library.count(range="*")) == (3, 2)


def test_deleting_leaves_nothing_stored(server, library):
    library.add(BLUNDER_TEXT)
    library.add(samples.POKERNOW)
    library.leaks()
    library.call("DELETE", "imports/all")
    assert (library.count(), library.get("imports")["total"]) == (0, 0)
    tables, player = ("bundles", "import_parts", "imports"), library.visitor.player
    rows = " UNION ".join(f"SELECT 1 FROM {table} WHERE player = '{player}'" for table in tables)
    eventually(lambda: not tamper(server.data, rows))
    assert library.get()["imported"] == 0


def test_a_library_is_its_owners_alone(server, library):
    id = library.add(folds(1, 2))["id"]
    key = library.get("hands")["hands"][0]["key"]
    other = server.visitor()
    assert Library(other).count(source=id) == 0
    assert refusal(other.get(f"/api/library/hands/{key}")) == (404, "not_in_library")
    path = f"/api/library/imports/{id}"
    for response in (
        other.get(path),
        other.delete(path),
        other.patch(path, json={"removed": True}),
        other.post(f"{path}/hero", json={"hero": "Ann"}),
    ):
        assert refusal(response) == (404, "no_such_import")
    other.delete("/api/library/imports/all")
    assert library.count() == 2


def test_a_log_is_read_again_for_the_hero_that_is_chosen(library):
    first = library.add(OWNERLESS, "log.csv")
    assert (first["needs_hero"], library.count(range="A2")) == (True, 0)
    for hero in ("Ann", "小龙"):
        (listed,) = library.get("imports")["imports"]
        id = library.call("POST", f"imports/{listed['id']}/hero", json={"hero": hero})["id"]
        assert [(each["hero"], each["new"]) for each in library.finished(id)["lines"]] == [
            (hero, 1)
        ]
        assert (library.count(range="A2"), library.get()["your_names"]) == (1, [f"PokerNow/{hero}"])


def test_names_are_merged_and_parted(library):
    library.add(folds(1, 2) + folds(3, 3, hero=None, site="Winamax"))

    def players(name, into):
        library.call("POST", "merges", json={"name": name, "into": into})
        return {g["label"]: g["hands"] for g in library.get("report", by="player")["groups"]}

    assert players("Winamax/Bo", "PokerStars/Bo")["PokerStars/Bo"] == 3
    assert library.get("names", search="c")["names"] == ["PokerStars/Cy", "Winamax/Cy"]
    assert players("Winamax/Cy", "you")["you"] == 3
    assert library.count(opponent="PokerStars/Bo") == 3
    assert players("Winamax/Bo", None)["Winamax/Bo"] == 1


def test_hands_from_the_room_come_in_as_they_were_seen_and_once(server):
    ann = Library(server.visitor())
    for count, name in enumerate(("Ann", "Anna"), 1):
        visitors = [ann.visitor, server.visitor(), server.visitor()]
        with Trio(server, visitors, names=(name, "Bob", "Cat")) as trio:
            folder, *_ = trio.one_hand(first_seat_folds)
        assert ann.get("report", by="player")["total"]["hands"] == count
    watcher = Library(trio.visitors["Bob" if folder != "Bob" else "Cat"])
    hand = watcher.get(f"hands/{watcher.get('hands')['hands'][0]['key']}")
    assert not any(f'"{HOLES[0][n : n + 2]}"' in str(hand).replace("'", '"') for n in (0, 2, 4, 6))
    again = ann.add(ann.get("export")["text"])
    assert (again["new"], again["known"], ann.count(source="room")) == (0, 2, 2)
    assert ann.leaks()["leaks"]["reviewed"] == 2


def test_a_hand_knows_its_neighbours_in_the_list(library):
    library.add(folds(1, 3))
    keys = [hand["key"] for hand in library.get("hands", order="oldest")["hands"]]
    near = library.get(f"hands/{keys[1]}", order="oldest")["neighbours"]
    assert near == {"place": 1, "total": 3, "previous": keys[0], "next": keys[2]}
    assert library.get(f"hands/{keys[0]}", has="won")["neighbours"] is None
    assert library.get("hands", offset=7)["hands"] == []


def test_decisions_are_reviewed_and_again_once_the_strategy_is_another(server, library):
    library.add(BLUNDER_TEXT)
    its = f"player = '{library.visitor.player}' AND kind LIKE 'review%'"
    query = f"SELECT 1 FROM bundles WHERE {its}"
    eventually(lambda: tamper(server.data, query))  # though nobody asks
    found = library.get("leaks")
    (worst,) = found["leaks"]["costliest"]
    assert (worst["situation"], list(found["summaries"])) == ("flop-facing-bet", [worst["key"]])
    assert library.get(f"hands/{worst['key']}")["events"][worst["event"]]["type"] == "folded"
    tamper(server.data, f"UPDATE bundles SET kind = 'review 1 old', checksum = NULL WHERE {its}")
    assert library.get("leaks")["leaks"]["reviewed"] == 0
    assert library.leaks() == found
    assert tamper(server.data, f"SELECT kind FROM bundles WHERE {its}") == [
        (reviews.review_kind(),)
    ]


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("hands?order=up", 400),
        ("hands?limit=0", 400),
        ("hands?range=A2$", 400),
        ("report?by=mood", 400),
        ("report?has=won,luck", 400),
        ("report?since=May", 400),
        ("report?zone=9999", 400),
        ("hands/xyz", 404),
        ("imports/%00", 404),
        ("report?table=%00&player=%00&session=x&since=0001-01-01", 200),
        ("hands?search=%23" + "9" * 18, 200),
        ("leaks?unit=USD", 200),
        ("report.csv?by=opponent", 200),
    ],
)
def test_odd_questions_get_plain_answers(library, path, status):
    library.add(samples.SIDE_POT)
    assert library.visitor.get(f"/api/library/{path}").status_code == status


@pytest.mark.parametrize("body", [b"", b"text", b'[{"name": "a", "size": 9}]\nshort', b"[]\n"])
def test_a_malformed_pack_is_refused_and_leaves_nothing(server, library, body):
    assert refusal(library.visitor.post("/api/library/imports", content=body)) == (400, "malformed")
    assert library.get("imports")["total"] == 0
    eventually(lambda: not any(server.data.glob("*.uploads/*")))


def test_damage_is_counted_and_mended_from_the_same_file_or_from_the_room(tmp_path):
    with LiveServer(tmp_path, "--public-url", "https://poker.example.org") as server:
        library = Library(server.visitor())
        assert library.get()["quota"] == 100_000
        with Trio(server, [library.visitor, server.visitor(), server.visitor()]) as trio:
            trio.one_hand()
        library.add(folds(1, 2))
        tamper(server.data, "UPDATE bundles SET data = 'x' WHERE kind = 'facts'")
        library.add(folds(3, 3))
        assert (library.get()["damaged"], library.count(), library.count(source="room")) == (
            2,
            2,
            1,
        )
        backup = ["-m", "omaha8", "backup", tmp_path / "copy", "--data", server.data]
        told = subprocess.run([sys.executable, *backup], capture_output=True, text=True)
        assert (told.returncode, "in the library of player" in told.stderr) == (1, True)
        library.add(folds(1, 2))
        assert (library.count(), library.get()["damaged"]) == (4, 0)


def test_the_quota_holds_and_what_was_removed_makes_room(tmp_path):
    with LiveServer(tmp_path, "--library-hands", "260") as server:
        library = Library(server.visitor())
        first = library.add(folds(1, 270))
        assert (first["state"], first["new"]) == ("failed", 256)
        assert first["about"]["failure"]["values"] == {"limit": 260}
        library.remove(first["id"])
        assert library.add(folds(1, 10))["state"] == "done"
        assert (library.get()["imported"], library.get("imports")["total"]) == (10, 1)


def test_a_room_on_loopback_holds_a_million_hands(library):
    assert library.get()["quota"] == 1_000_000


@pytest.mark.slow
def test_an_import_that_a_crash_cuts_short_keeps_what_it_stored(tmp_path):
    with LiveServer(tmp_path) as server:
        library = Library(server.visitor())
        id = library.send(folds(1, 256) * 60)
        eventually(lambda: library.get(f"imports/{id}")["summary"]["progress"])
        server.kill()
        tamper(server.data, "UPDATE imports SET updated = 0")
        server.start()
        assert (library.finished(id)["summary"]["state"], library.count()) == ("interrupted", 256)
        assert not any(server.data.glob("*.uploads/*"))


def test_a_library_moves_to_postgresql_works_there_and_is_backed_up(postgres, tmp_path):
    def everything():
        return library.get(), library.get("hands"), library.get("report"), library.get("leaks")

    with LiveServer(tmp_path / "old") as old:
        library = Library(old.visitor())
        library.add(BLUNDER_TEXT + samples.SIDE_POT)
        library.call("POST", "merges", json={"name": "PokerStars/Bo", "into": "PokerStars/Cy"})
        library.leaks()
        before = everything()
    url = postgres.new_database()
    copies.move(old.data, url)
    with LiveServer(tmp_path / "new", "--database", url) as new:
        library = Library(new.visitor(cookies={"omaha8": library.visitor.cookies["omaha8"]}))
        assert everything() == before
        with Trio(new, [library.visitor, new.visitor(), new.visitor()]) as trio:
            trio.one_hand()
        library.call("DELETE", f"imports/{library.add(folds(2, 3))['id']}")
        library.add(OWNERLESS, hero="Ann")
        library.leaks()
        assert library.count() == 4
        player, copy = library.visitor.player, tmp_path / "copy" / "room.sqlite3"
        copies.backup(url, copy)
        assert "Traceback" not in new.log

    def stored_at(place):
        asked = place, player, Filter()
        hands, leaks = reports.list_hands(*asked, "newest", 0, 50), reports.leak_report(*asked)
        return (
            hands,
            leaks,
            reports.report(*asked, "player"),
            imports.list_imports(place, player, 0),
        )

    backed_up = stored_at(engines.at_file(copy))
    assert backed_up == stored_at(engines.locate(url)) and backed_up[0].total == 4
