from contextlib import closing
from http.client import HTTPConnection

import pytest

from tests.live import refusal


@pytest.fixture
def ask(server):
    visitor = server.visitor()
    return lambda path="", **body: visitor.post(f"/api/odds{path}", json=body)


def test_exact_odds_and_the_size_of_each_range(ask):
    odds = ask(hands=["As2s3dKd", "*"], board="4h7hQd").json()
    assert (odds["exact"], odds["holes"]) == (True, [1, 148_995])
    assert odds["players"][0]["equity"] == pytest.approx(0.533675299)


def test_sampled_odds_are_the_same_for_everyone(ask):
    first, second = (ask(hands=["AA", "*"]).json() for _ in range(2))
    assert first == second
    assert not first["exact"]


def test_next_cards(ask):
    answer = ask("/next-cards", hands=["AhKsQd2c", "3h4h9c9d"], board="5h8hJhKh").json()
    assert len(answer["cards"]) == 40
    assert {"card": "7c", "equities": [0.5, 0.5]} in answer["cards"]


def test_ranges_say_how_they_were_read_and_what_they_hold(ask):
    listed = {"AsAh2c3c": 1, "KsKhQsQh": 3}
    sets, slip, given = ask("/ranges", hands=["set", "A2ds", listed], board="2s7hKd").json()[
        "ranges"
    ]
    assert sets["phrase"] == {"kind": "word", "word": "set", "or_better": False}
    assert slip["hints"] == [{"code": "shape", "typed": "A2ds", "meant": "A2$ds"}]
    assert (given["holes"], given["holds"]["set"]) == (2, pytest.approx(0.75))


def test_chances_spread_and_icm(ask):
    chances = ask("/chances", hands=["Ac3c9dJh"], board="2s7hKd").json()
    assert chances["nut_low"] == pytest.approx(0.492929293)
    spot = {"hands": ["Ac3c9dJhTh", "KKQQ"], "board": "2s7hKd", "hole_cards": 5}
    equity = ask(**spot).json()["players"][0]["equity"]
    assert ask("/spread", **spot).json()["equity"] == pytest.approx(equity)
    assert ask("/icm", stacks=[3, 1], prizes=[100]).json() == {"values": [75, 25]}


def test_one_address_cannot_fill_the_queue(server):
    def send(address):
        call = HTTPConnection(server.url.removeprefix("http://"))
        headers = {"X-Forwarded-For": address, "Content-Type": "application/json"}
        call.request("POST", "/api/odds", '{"hands": ["AA", "*"]}', headers)
        return call

    def status(call):
        with closing(call):
            return call.getresponse().status

    calls = [send(address) for address in ["192.0.2.1"] * 40 + ["192.0.2.2"]]
    *greedy, other = map(status, calls)
    assert (set(greedy), other) == ({200, 429}, 200)


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("", {"hands": ["AA", "K#"]}, "range_unexpected"),
        ("", {"hands": ["AA", "[22+][22+],[22+][22+]"]}, "range_too_many"),
        ("", {"hands": ["AA", "*"], "trials": 10**12}, "malformed"),
        ("", {"hands": ["AA", {"KsKhQsQh": -1}]}, "listed_weight"),
        ("/ranges", {"hands": ["set"]}, "range_needs_board"),
        ("/chances", {"hands": []}, "odds_players"),
        ("/spread", {"hands": ["AA", "*"], "over": "turns"}, "malformed"),
        ("/icm", {"stacks": [1] * 1_001, "prizes": [1]}, "icm_too_many"),
        ("/next-cards", {"hands": ["AA", "*"]}, "odds_options"),
        ("/next-cards", {"hands": ["As", "As"], "board": "2c3c4c"}, "cannot_deal"),
        ("/next-cards", {"hands": ["15%"] * 9, "board": "9c9dJh"}, "too_crowded"),
    ],
)
def test_refusals(ask, path, body, code):
    response = ask(path, **body)
    assert refusal(response) == (400, code)
