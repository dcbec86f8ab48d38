"""Recovery codes, devices, and what the room remembers of a player."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from omaha8.store.recovery_codes import GUESSES_AT_ONCE
from tests.live import LiveServer, eventually, refusal
from tests.server.players import ask, closing, seat_two, until

IPHONE = {"User-Agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Safari/604.1"}


def new_code(visitor):
    response = visitor.post("/api/recovery")
    assert response.status_code == 201
    return response.json()["code"]


def recover(visitor, code):
    return visitor.post("/api/recovery/accept", json={"code": code})


def devices(visitor):
    return visitor.get("/api/me/devices").json()["devices"]


def tables(visitor, **query):
    return visitor.get("/api/me/tables", params=query).json()["tables"]


def test_a_recovery_code_works_until_it_is_replaced_and_is_never_stored(server):
    ann, phone, tablet = server.visitor(), server.visitor(), server.visitor()
    table = ann.create(name="Ann")
    assert ann.get("/api/recovery").json() == {"created": None}
    code = new_code(ann)
    assert ann.get("/api/recovery").json()["created"]
    assert recover(phone, code).json() == {"player": ann.player}
    assert recover(tablet, code.lower().replace("-", " ")).json() == {"player": ann.player}
    assert [each["id"] for each in tables(tablet)] == [table]
    stored = b"".join(path.read_bytes() for path in server.data.iterdir() if path.is_file())
    assert code.encode() not in stored
    assert code.replace("-", "").encode() not in stored

    latest, stranger = new_code(phone), server.visitor()
    before = stranger.player
    assert refusal(recover(stranger, code)) == (404, "no_such_recovery_code")
    assert refusal(recover(stranger, "A" * 101)) == (400, "malformed")
    assert stranger.player == before
    assert recover(stranger, latest).json() == {"player": ann.player}


@pytest.mark.parametrize("lost_one", [0, 1])
def test_either_device_signs_the_other_out_and_nobody_else_can(server, lost_one):
    both = server.visitor(), server.visitor(headers=IPHONE)
    table, ann = both[0].create(name="Ann"), both[0].player
    recover(both[1], new_code(both[0]))
    listed = [(each["label"], each["current"]) for each in devices(both[0])]
    assert listed == [("", True), ("Safari · iPhone", False)]
    lost, kept = both[lost_one], both[1 - lost_one]
    path = f"/api/me/devices/{devices(kept)[lost_one]['id']}"
    assert refusal(server.visitor().delete(path)) == (404, "no_such_device")
    link = lost.post("/api/transfers").json()
    with lost.socket(table) as socket:
        until(socket, bool)
        assert kept.delete(path).status_code == 200
        assert closing(socket)[0] == 1012
    assert lost.player != ann == kept.player
    assert tables(lost) == []
    assert lost.post("/api/transfers/accept", json={"code": link["code"]}).status_code == 404
    assert [each["current"] for each in devices(kept)] == [True]


@pytest.mark.parametrize("stay", [True, False])
def test_the_old_device_stays_or_goes_once_the_new_one_has_arrived(server, stay):
    old, new = server.visitor(), server.visitor()
    ann, code = old.player, old.post("/api/transfers", json={"stay": stay}).json()["code"]
    assert old.player == ann
    new.post("/api/transfers/accept", json={"code": code})
    assert (new.player, old.player == ann) == (ann, stay)


def test_two_servers_share_codes_sign_outs_and_the_limit_on_guessing(postgres, tmp_path):
    url = postgres.new_database()
    with (
        LiveServer(tmp_path / "a", "--database", url) as a,
        LiveServer(tmp_path / "b", "--database", url) as b,
    ):
        laptop, phone = a.visitor(), b.visitor()
        table, ann, code = laptop.create(name="Ann"), laptop.player, new_code(laptop)
        cookie = {"Cookie": f"omaha8={laptop.cookies['omaha8']}"}
        assert recover(phone, code).json() == {"player": ann}
        with laptop.socket(table) as socket:
            until(socket, bool)
            phone.delete(f"/api/me/devices/{ann}")
            new_code(laptop)  # as someone new, so Ann's code still stands
            assert closing(socket)[0] == 1012
        a.stop()
        assert a.start().visitor(headers=cookie).player != ann
        assert recover(a.visitor(), code).json() == {"player": ann}

        guessers = [each.visitor() for each in (a, b) * GUESSES_AT_ONCE]
        with ThreadPoolExecutor(4) as threads:
            answers = list(threads.map(lambda each: recover(each, "wrong").status_code, guessers))
        assert (answers.count(404), answers.count(429)) == (GUESSES_AT_ONCE, GUESSES_AT_ONCE)
        assert refusal(recover(b.visitor(), code)) == (429, "too_many_guesses")


def test_a_closed_table_and_its_result_outlast_many_practice_games(server):
    ann, bob, watcher = server.visitor(), server.visitor(), server.visitor()
    table = seat_two(ann, bob)
    with ann.socket(table) as host, bob.socket(table) as guest, watcher.socket(table):
        turn = until(host, lambda message: message.get("turn"))["turn"]
        ask(host, "close")
        ask(guest, "leave")
        ask(host, "leave")
        eventually(lambda: turn and tables(ann)[0]["status"] == "closed")
    practice = [ann.create(name="Ann", settings={"practice": True}) for _ in range(7)]
    assert [each["id"] for each in tables(ann)] == [*reversed(practice), table]
    (hers,), (his,) = tables(ann, practice=False), tables(bob)
    assert (hers["hosting"], his["hosting"], his["seated"]) == (True, False, False)
    assert hers["net"] == -his["net"] != 0
    assert tables(watcher) == []
    page = ann.get("/api/me/tables?limit=5").json()
    assert [each["id"] for each in tables(ann, offset=page["next"])] == [*practice[1::-1], table]
    assert refusal(ann.get("/api/me/tables?limit=101")) == (400, "malformed")


def test_someone_who_left_in_the_middle_of_a_hand_is_no_longer_seated(server):
    ann, bob = server.visitor(), server.visitor()
    table = seat_two(ann, bob)
    with ann.socket(table) as host:
        until(host, lambda message: message.get("turn"))
        ask(host, "pause")  # so that the hand cannot end
        assert tables(ann)[0]["seated"]
        ask(host, "leave")
        assert [tables(each)[0]["seated"] for each in (ann, bob)] == [False, True]


def test_progress_is_merged_across_devices_and_is_ones_own(server):
    def send(visitor, topic="drills", **versions):
        items = {name: {"version": n, "value": {"right": n}} for name, n in versions.items()}
        return visitor.post(f"/api/me/progress/{topic}", json={"items": items})

    laptop, phone = server.visitor(), server.visitor()
    recover(phone, new_code(laptop))
    send(laptop, low=5, high=1)
    merged = send(phone, low=3, high=2).json()
    assert {name: item["value"]["right"] for name, item in merged["items"].items()} == {
        "low": 5,
        "high": 2,
    }
    assert laptop.get("/api/me/progress/drills").json() == merged
    older = {"items": {"low": {"version": 1, "value": {}}}}
    reply = phone.post("/api/me/progress/drills?only_sent=true", json=older).json()
    assert reply == {"items": {"low": merged["items"]["low"]}}
    assert laptop.get("/api/me/progress/lessons").json() == {"items": {}}
    assert server.visitor().get("/api/me/progress/drills").json() == {"items": {}}
    assert send(laptop, "other", low=1).status_code == 404
    assert refusal(send(laptop, low=-1)) == refusal(send(laptop, **{"\0": 1})) == (400, "malformed")
    long = {"items": {"low": {"version": 9, "value": "x" * 2000}}}
    assert refusal(laptop.post("/api/me/progress/drills", json=long)) == (413, "too_large")
