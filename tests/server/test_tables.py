"""The routes of pages and tables."""

import csv
import io

import pytest

from omaha8.server.http.links import qr_code
from tests.live import refusal
from tests.server.players import ask, closing, send, until

NOWHERE = "a" * 24


def test_pages_and_their_files(server):
    ann = server.visitor()
    assert ann.get("/healthz").json() == {"status": "ok"}
    home = ann.get("/")
    assert "/static/app.js" in home.text
    assert (ann.get("/mistyped").status_code, ann.get("/mistyped").text) == (404, home.text)
    script = ann.get("/static/app.js")
    assert script.headers["content-type"].startswith("text/javascript")
    assert (script.headers["content-encoding"], script.headers["cache-control"]) == (
        "gzip",
        "no-cache",
    )
    for path in ("/api/nothing", "/static/nothing", "/static/%2e%2e/app.py", "/static/%00"):
        assert ann.get(path).json()["error"]["code"] == "not_found"


def test_the_lobby_lists_only_tables_that_ask_for_it(server):
    ann = server.visitor()
    private, public = ann.create(), ann.create(settings={"name": "周五", "listed": True})
    lobby = {each["id"]: each for each in server.visitor().get("/api/tables").json()["tables"]}
    assert lobby[public]["settings"]["name"] == "周五"
    assert private not in lobby


def test_an_invitation_and_its_qr_code(server):
    ann = server.visitor()
    table = ann.create()
    url = f"{server.url}/t/{table}"
    assert ann.get(f"/api/tables/{table}").json() == {"id": table, "url": url, "local_only": True}
    image = ann.get(f"/api/tables/{table}/qr.svg")
    assert (image.headers["content-type"], image.content) == ("image/svg+xml", qr_code(url))


@pytest.mark.parametrize("table", [NOWHERE, "%00", "x" * 2000])
def test_a_table_that_does_not_exist(server, table):
    ann = server.visitor()
    for route in ("", "/qr.svg", "/ledger", "/ledger.csv"):
        response = ann.get(f"/api/tables/{table}{route}")
        assert refusal(response) == (404, "no_such_table")
    with ann.socket(table) as socket:
        assert closing(socket) == (4404, "no_such_table")


@pytest.mark.parametrize("route", ["/api/tables", "/api/transfers/accept"])
@pytest.mark.parametrize(
    "body",
    [b"{", b"[]", b'{"code": "\xff"}', b'{"settings": {"seats": 11}}', b'{"x":' + b"[" * 50_000],
    ids=["cut", "list", "not utf-8", "eleven seats", "deep"],
)
def test_a_bad_body_gets_a_clear_error(server, route, body):
    response = server.visitor().post(route, content=body)
    assert response.status_code == 400
    assert set(response.json()["error"]) == {"code", "values", "message"}


def test_names_stay_text_in_the_ledger(server):
    ann, bob = server.visitor(), server.visitor()
    table = ann.create(name="=1+1", settings={"buy_in": [500, 500]})
    with bob.socket(table) as socket:
        ask(socket, "sit", name='李, "Bob"')
    response = ann.get(f"/api/tables/{table}/ledger.csv")
    assert response.headers["content-disposition"] == 'attachment; filename="ledger.csv"'
    assert list(csv.reader(io.StringIO(response.content.decode("utf-8-sig")))) == [
        ["name", "bought_in", "cashed_out", "stack", "net"],
        ["'=1+1", "500", "0", "500", "0"],
        ['李, "Bob"', "500", "0", "500", "0"],
    ]


def test_malformed_messages_stop_neither_the_socket_nor_the_table(server):
    ann = server.visitor()
    with ann.socket(ann.create(name="Ann")) as socket:
        for message in ("", "{", "null", '{"type": "cheat"}', "[" * 4000, b"\xff\x00", b""):
            socket.send(message)
            assert until(socket, lambda m: m["type"] == "refused")["code"] == "malformed"
        ask(socket, "say", text="still here")


def test_a_bot_thinks_in_its_pool_and_acts(server):
    ann = server.visitor()
    with ann.socket(ann.create(name="Ann", bots=["easy"], settings={"seats": 2})) as socket:

        def bot_has_acted(message):
            if message.get("you", {}).get("options"):
                send(socket, "act", turn=message["turn"]["id"], action={"type": "fold"})
            turns.append(message["turn"] and not message.get("you", {}).get("options"))
            return len(turns) > 1 and turns[-2] and message.get("events")

        turns = []
        until(socket, bot_has_acted)
    assert "no answer" not in server.log
