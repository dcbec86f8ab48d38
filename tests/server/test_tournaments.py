"""Tournaments on real servers: their routes, their clubs, and servers that are killed."""

import asyncio
import json
import sqlite3
import subprocess
import sys
import time
from contextlib import closing as closed_after

import psycopg
import pytest
from websockets.sync.client import connect

from benchmarks.load.entrants import Field, faults_in
from omaha8.room.tournament.log import log_of, recover
from tests.live import PATIENCE, LiveServer, eventually, refusal
from tests.server.circle import Circle
from tests.server.players import ask, closing, send, until

QUICK = {"seats": 3, "stack": 1000, "clock": 600, "levels": [{"blinds": [25, 50], "seconds": 5}]}


def create(visitor, **body):
    response = visitor.post("/api/tournaments", json=body)
    assert response.status_code == 201, response.text
    return response.json()["id"]


def lobby(visitor, tournament):
    return visitor.socket(tournament, kind="tournaments")


def test_a_tournament_s_routes(server):
    ann = server.visitor()
    tournament = create(ann, name="=Ann", settings={"name": "Friday"})
    path = f"/api/tournaments/{tournament}"
    assert ann.get(path).json()["url"] == f"{server.url}/tournaments/{tournament}"
    assert ann.get(f"{path}/qr.svg").text.startswith("<svg")
    assert ann.get(f"/tournaments/{tournament}/clock").status_code == 200
    assert [rank["name"] for rank in ann.get(f"{path}/ranks").json()] == ["=Ann"]
    assert ann.get(f"{path}/ranks.csv").text.splitlines()[1].startswith("""1,"'=Ann",1,10000""")
    bo = server.visitor()
    with lobby(bo, tournament) as socket:
        ask(socket, "enter", name="Bo")
    (own,) = bo.get("/api/me/tables").json()["tables"]
    assert (own["id"], own["is_tournament"], own["seated"]) == (tournament, True, True)

    restore = [
        sys.executable,
        "-m",
        "omaha8",
        "restore-host",
        f"{server.url}/tournaments/{tournament}",
    ]
    said = subprocess.run([*restore, "--data", server.data], capture_output=True, text=True).stdout
    assert "to =Ann alone" in said and f"/tournaments/{tournament}#transfer=" in said


def test_what_is_no_tournament_is_refused(server):
    ann = server.visitor()
    table, tournament = ann.create(), create(ann)
    for wrong in (table, "nonsense"):
        assert refusal(ann.get(f"/api/tournaments/{wrong}")) == (404, "no_such_tournament")
        with lobby(ann, wrong) as socket:
            assert closing(socket) == (4404, "no_such_tournament")
    assert refusal(ann.get(f"/api/tables/{tournament}")) == (404, "no_such_table")
    for body, expected in [
        ({"settings": {"seats": 11}}, (400, "malformed")),
        ({"settings": {"prizes": [99]}}, (400, "bad_settings")),
        ({"name": ""}, (400, "bad_name")),
        ({"club": "\0"}, (404, "no_such_club")),
    ]:
        assert refusal(ann.post("/api/tournaments", json=body)) == expected


def test_only_the_room_s_own_servers_may_direct_a_table(server):
    url = f"ws://127.0.0.1:{server.port}/api/tables/{server.visitor().create()}/director"
    with connect(url, proxy=None) as socket:
        assert closing(socket) == (4403, "wrong_server")


def test_a_club_s_tournament_is_for_its_members_and_counts_in_its_season(server):
    ann, bo, stranger = (server.visitor() for _ in range(3))
    club = ann.post("/api/clubs", json={"name": "Club", "owner_name": "Ann"}).json()["id"]
    invitation = ann.get(f"/api/clubs/{club}/invitation").json()["url"].partition("=")[2]
    bo.post(f"/api/clubs/{club}", json={"type": "join", "name": "Bo", "invitation": invitation})
    assert refusal(bo.post("/api/tournaments", json={"club": club})) == (403, "managers_only")
    blinds = [{"blinds": [500, 500], "seconds": 60}]
    tournament = create(ann, name="Ann", club=club, settings={"stack": 100, "levels": blinds})
    assert refusal(stranger.get(f"/api/tournaments/{tournament}/ranks")) == (403, "members_only")
    with lobby(stranger, tournament) as socket:
        assert closing(socket) == (4403, "members_only")
    with lobby(ann, tournament) as anns, lobby(bo, tournament) as bos:
        ask(bos, "enter", name="Bo")
        (table,) = ask(anns, "start")["lobby"]["tables"]
        with stranger.socket(table["id"]) as socket:
            assert closing(socket) == (4403, "members_only")
        with ann.socket(table["id"]) as first, bo.socket(table["id"]) as second:
            for socket in (first, second):
                socket.send('{"type": "leave"}')
            ranks = until(anns, lambda news: news["lobby"]["phase"] == "finished")["lobby"]["ranks"]
    (game,) = ann.get(f"/api/clubs/{club}/games").json()["games"]
    assert game["game"]["path"] == f"/tournaments/{tournament}"
    scores = [(score["name"], score["net"]) for score in game["scores"]]
    assert scores == [(ranks[0]["name"], 100), (ranks[1]["name"], -100)]
    assert bo.get("/api/hands").json()["hands"]
    assert "Tournament #" in json.dumps(bo.get("/api/hands/export").json())


def test_a_damaged_tournament_is_set_aside(tmp_path):
    with LiveServer(tmp_path) as server:
        ann = server.visitor()
        tournament = create(ann, name="Ann")
        with closed_after(sqlite3.connect(server.data / "room.sqlite3")) as db, db:
            db.execute("UPDATE log SET data = replace(data, 'Ann', 'Anx')")
        assert refusal(ann.get(f"/api/tournaments/{tournament}")) == (410, "damaged_tournament")
        assert ann.get("/api/me/tables").json()["tables"] == []


def test_a_damaged_table_is_named_in_the_lobby_and_the_host_goes_on_without_it(tmp_path):
    with LiveServer(tmp_path) as server:
        ann = server.visitor()
        tournament = create(ann, name="Ann", settings=QUICK)
        with lobby(ann, tournament) as socket:
            ask(socket, "set_bots", count=1, level="easy")
            (table,) = ask(socket, "start")["lobby"]["tables"]
        server.kill()
        with closed_after(sqlite3.connect(server.data / "room.sqlite3")) as db, db:
            db.execute("UPDATE log SET data = 'torn' WHERE table_id = ?", [table["id"]])
        server.start()
        with lobby(ann, tournament) as socket:
            until(socket, lambda news: news["lobby"]["tables"][0]["damaged"])
            news = ask(socket, "break_damaged_tables")
        assert sum(rank["stack"] for rank in news["lobby"]["ranks"]) == 2 * QUICK["stack"]
        with ann.socket(news["you"]["rank"]["table"]) as socket:
            until(socket, lambda news: news.get("you", {}).get("options"))


def start_unattended(host, seconds):
    """Returns a test of whether it has begun, which brings no director into memory."""
    starts = time.time() + seconds
    tournament = create(host, name="Ann", settings={"starts": starts})
    with lobby(host, tournament) as socket:
        ask(socket, "set_bots", count=1, level="easy")
    return lambda at: at.get(f"/api/tournaments/{tournament}/ranks").json()[0]["table"]


def test_it_starts_at_its_time_with_no_page_open_after_a_restart(tmp_path):
    with LiveServer(tmp_path) as server:
        ann = server.visitor()
        has_begun, later = start_unattended(ann, 3), start_unattended(ann, 600)
        restart(server)
        eventually(lambda: has_begun(ann))
        assert not later(ann)


def test_another_server_starts_it_at_its_time(postgres, tmp_path):
    url, constants = postgres.new_database(), {"store.leases.SECONDS": 3}
    with (
        LiveServer(tmp_path / "a", "--database", url, constants=constants) as a,
        LiveServer(tmp_path / "b", "--database", url, constants=constants) as b,
    ):
        has_begun, bo = start_unattended(a.visitor(), 3), b.visitor()
        a.kill()
        eventually(lambda: has_begun(bo))
    assert "Traceback" not in b.log


def test_a_removal_from_the_club_reaches_a_tournament_whose_lobby_is_empty(server):
    club = Circle(server)
    bo = club.enter("bo")
    settings = {"seats": 2, "clock": 600, "stack": 100_000}
    tournament = create(club.owner, name="Ann", club=club.id, settings=settings)
    with lobby(bo, tournament) as socket:
        ask(socket, "enter", name="Bo")
    with lobby(club.owner, tournament) as socket:
        (table,) = ask(socket, "start")["lobby"]["tables"]
    club.do("remove", player=club.ids["bo"])

    def is_removed():
        with closed_after(sqlite3.connect(server.data / "room.sqlite3")) as db:
            query = "SELECT data FROM log WHERE table_id = ? ORDER BY position"
            entries = [data for (data,) in db.execute(query, [log_of(tournament)])]
        return recover(entries).entrants[club.ids["bo"]].removed

    eventually(is_removed)
    club.do("admit", player=club.ids["bo"])
    eventually(lambda: not is_removed())
    with bo.socket(table["id"]) as socket:
        ask(socket, "sit_in")


@pytest.mark.parametrize("by_host", [False, True])
def test_whoever_is_let_back_into_the_club_comes_back_to_their_sit_and_go(server, by_host):
    club = Circle(server)
    bo, table = club.enter("bo"), club.open(seats=2, clock=None, sit_and_go={"stack": 10_000})
    with club.owner.socket(table) as host:
        ask(host, "sit", name="Ann")
        with bo.socket(table) as socket:
            ask(socket, "sit", name="Bo")
        if by_host:
            ask(host, "remove", player=club.ids["bo"])
        club.do("remove", player=club.ids["bo"])
        ask(host, "pause")
        club.do("admit", player=club.ids["bo"])
        with bo.socket(table) as socket:
            send(socket, "sit_in", id="back")
            answer = until(socket, lambda news: "back" in (news.get("ack"), news.get("id")))
    assert answer["type"] == ("refused" if by_host else "update")


async def play_through(mishaps, servers, entrants=12):
    """`mishaps` are functions, by the number of players who are out when each is called."""
    host = servers[0].visitor()
    addresses = [server.url.removeprefix("http://") for server in servers]
    field = Field(create(host, settings=QUICK), lambda: addresses, seed=1)
    tokens = [await field.enter(f"Player {number}") for number in range(entrants)]

    async def meddle():
        for out, mishap in mishaps.items():
            while field.out < out:
                await asyncio.sleep(0.005)
            field.may_act.clear()  # or the rest might be over before the server is back
            await asyncio.to_thread(mishap)
            field.may_act.set()

    await field.command(host.cookies["omaha8"], type="start")
    async with asyncio.timeout(3 * PATIENCE):
        await asyncio.gather(meddle(), *map(field.play, tokens))
    return host.get(f"/api/tournaments/{field.tournament}/ranks").json()


def restart(server):
    server.kill()
    server.start()


def test_a_server_is_killed_among_moves_and_on_the_last_hands(tmp_path):
    with LiveServer(tmp_path, pace=0) as server:
        mishaps = dict.fromkeys([3, 9], lambda: restart(server))
        ranks = asyncio.run(play_through(mishaps, [server]))
    assert list(faults_in(server.data, ranks, QUICK["stack"])) == []
    assert "Traceback" not in server.log

    ranks[0]["stack"] -= 1
    ranks[1]["place"], ranks[-1]["place"] = ranks[-1]["place"], ranks[1]["place"]
    assert len(list(faults_in(server.data, ranks, QUICK["stack"]))) >= 3, "the audit can fail"


@pytest.mark.timeout(400)
def test_tables_on_two_servers_lose_their_director_s_and_then_the_other(postgres, tmp_path):
    url = postgres.new_database()
    constants = {
        "store.leases.SECONDS": 4,
        "server.cluster.tables.SECONDS_BETWEEN_RENEWALS": 0.5,
        "server.cluster.tables.SECONDS_OF_HEAD_START": 3,
    }

    def owners(is_director):
        with psycopg.connect(url) as db:
            leases = db.execute("SELECT table_id, address FROM leases WHERE owner IS NOT NULL")
            return {at for log, at in leases if log.startswith("tournament-") == is_director}

    def lose_one(with_director):
        eventually(lambda: owners(is_director=True))
        directs = a.url.removeprefix("http://") in owners(is_director=True)
        restart(a if directs == with_director else b)

    def lose_the_director_s():
        eventually(lambda: len(owners(is_director=False)) == 2)
        lose_one(with_director=True)

    with (
        LiveServer(tmp_path / "a", "--database", url, pace=0, constants=constants) as a,
        LiveServer(tmp_path / "b", "--database", url, pace=0, constants=constants) as b,
    ):
        mishaps = {2: lose_the_director_s, 6: lambda: lose_one(with_director=False)}
        ranks = asyncio.run(play_through(mishaps, [a, b]))
    assert list(faults_in(url, ranks, QUICK["stack"])) == []
    assert "Traceback" not in a.log + b.log
