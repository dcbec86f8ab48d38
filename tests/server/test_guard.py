"""Identity, and the checks that stand before every route."""

import pytest
from websockets import InvalidStatus

from tests.live import LiveServer, refusal
from tests.server.players import ask, until


def test_a_first_visit_sets_a_cookie_that_scripts_cannot_read(server):
    ann = server.visitor()
    token, *attributes = ann.get("/").headers["set-cookie"].split("; ")
    assert {"HttpOnly", "SameSite=Lax", "Path=/"} <= set(attributes)
    assert "Secure" not in attributes  # it must work over plain HTTP on a home network
    player = ann.player
    assert ann.get("/odds").headers["set-cookie"].startswith(token)
    assert ann.player == player != server.visitor().player


def test_a_players_id_is_no_key_to_their_seat(server):
    player = server.visitor().player
    for guess in (player, player.ljust(43, "0"), f"moved.{player.ljust(43, '0')}", '"', ""):
        assert server.visitor(headers={"Cookie": f"omaha8={guess}"}).player != player


@pytest.mark.parametrize(
    "path", ["/", "/t/x", "/learn/drills", "/api/me", "/api/x", "/static/app.js"]
)
def test_every_answer_carries_the_policy(server, path):
    headers = server.visitor().get(path).headers
    policy = headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert headers["x-content-type-options"] == "nosniff"


@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1:1", "null", ""])
def test_other_sites_can_neither_write_nor_open_a_socket(server, origin):
    ann = server.visitor(headers={"Origin": server.url})
    table = ann.create()
    assert refusal(ann.post("/api/tables", headers={"Origin": origin})) == (403, "wrong_origin")
    with pytest.raises(InvalidStatus, match="403"), ann.socket(table, origin=origin):
        pass
    with ann.socket(table, origin=server.url) as socket:
        assert until(socket, bool)["type"] == "snapshot"


def test_on_loopback_the_room_answers_only_to_its_own_names(server):
    ann = server.visitor()
    for host in ("other.example", "localhost.other.example", "127.0.0.1.other.example", "["):
        assert refusal(ann.get("/api/me", headers={"Host": host})) == (403, "wrong_host")
    for host in ("localhost", f"localhost:{server.port}", "[::1]:80"):
        assert ann.get("/api/me", headers={"Host": host}).status_code == 200


def test_only_a_server_that_knows_the_lease_may_relay(server):
    response = server.visitor().get("/api/me", headers={"Omaha8-Relay": "guess"})
    assert refusal(response) == (403, "wrong_server")


def test_behind_a_proxy(tmp_path):
    with LiveServer(tmp_path, "--public-url", "https://Poker.example:443/") as server:
        public = {"Host": "poker.example", "Origin": "https://poker.example"}
        response = server.visitor().post("/api/tables", headers=public)
        table = response.json()["id"]
        assert response.json()["url"] == f"https://poker.example/t/{table}"
        assert not response.json()["local_only"]
        assert "; Secure" in response.headers["set-cookie"]
        # Some proxies rewrite the host, and the host may still use the local address.
        assert server.visitor(headers={"Origin": public["Origin"]}).create()
        assert "Secure" not in server.visitor().get("/").headers["set-cookie"]


def test_a_seat_moves_to_another_device_with_a_code_that_works_once(server):
    laptop, phone, stranger = server.visitor(), server.visitor(), server.visitor()
    table = laptop.create(name="Ann")
    offer = laptop.post("/api/transfers", json={"path": f"/t/{table}"}).json()
    assert offer["url"] == f"{server.url}/t/{table}#transfer={offer['code']}"
    assert offer["qr"].startswith("data:image/svg+xml;base64,")

    typed = {"code": f" {offer['code'][:5]}-{offer['code'][5:]} ".lower()}
    assert phone.post("/api/transfers/accept", json=typed).json() == {"player": laptop.player}
    assert phone.cookies["omaha8"] != laptop.cookies["omaha8"]
    with phone.socket(table) as socket:
        assert until(socket, bool)["you"]["chair"] is not None
        ask(socket, "sit_out")

    before = stranger.player
    assert refusal(stranger.post("/api/transfers/accept", json=typed)) == (404, "no_such_code")
    assert stranger.player == before


@pytest.mark.parametrize("path", ["@other.example", "//other.example/", "/\n", "/" * 200, 5])
def test_a_transfer_link_stays_on_this_site(server, path):
    assert refusal(server.visitor().post("/api/transfers", json={"path": path})) == (
        400,
        "malformed",
    )
