"""The routes for a player's own hands."""

import json
import re

import pytest

from omaha8 import equity
from omaha8.history import read
from omaha8.history.writing import SUFFIXES
from tests.live import refusal
from tests.server.trio import BOARD, HOLES, Trio, first_seat_folds


def cards(text):
    return re.findall("..", text)


def ids(visitor, **query):
    return [
        hand["summary"]["id"] for hand in visitor.get("/api/hands", params=query).json()["hands"]
    ]


@pytest.fixture(scope="module")
def played(server):
    """The table and its visitors by seat. The first folds, the second scoops, the last mucks."""
    with Trio(server, name="Friday") as trio:
        names = trio.one_hand(first_seat_folds)
    return trio.id, [trio.visitors[name] for name in names]


def test_each_player_finds_the_hand_with_their_own_cards_and_result(played):
    table, visitors = played
    for seat, net in enumerate([-5, 15, -10]):
        page = visitors[seat].get("/api/hands").json()
        (hand,) = page["hands"]
        summary = hand["summary"]
        assert (hand["table"], summary["table"], page["more"]) == (table, "Friday", False)
        assert (summary["hero"], summary["net"], summary["pot"]) == (seat, net, 25)
        assert (summary["hole"], summary["boards"]) == (cards(HOLES[seat]), [cards(BOARD)])
        assert summary["showdown"] == (seat > 0)


def test_no_route_tells_a_card_that_the_player_did_not_see(played):
    table, visitors = played
    for seat, visitor in enumerate(visitors):
        paths = ["", f"/{ids(visitor)[0]}", "/stats", *(f"/export?format={f}" for f in SUFFIXES)]
        answers = [visitor.get(f"/api/hands{path}").raise_for_status().text for path in paths]
        # Random ids may spell a card by chance.
        text = re.sub(r'"key":"[^"]*"', "", " ".join(answers).replace(table, ""))
        for owner, hole in enumerate(HOLES):
            told = [card for card in cards(hole) if card in text]
            assert told == (cards(hole) if owner in (seat, 1) else [])
        assert not any(table in answer for answer in answers[1:])
        assert not any(other.player in answer for answer in answers for other in visitors)


def test_a_stranger_gets_nothing(server, played):
    table, (player, *_) = played
    stranger = server.visitor()
    assert ids(stranger) == []
    assert stranger.get(f"/api/hands/stats?table={table}").json()["players"] == []
    assert stranger.get(f"/api/hands/export?table={table}").json()["text"] == ""
    for id in (ids(player)[0], "0", "-1", "x", "²", "9" * 40):
        response = stranger.get(f"/api/hands/{id}")
        assert refusal(response) == (404, "no_such_hand")


@pytest.mark.parametrize("format", SUFFIXES)
def test_an_export_reads_back(played, format):
    visitor = played[1][0]
    export = visitor.get("/api/hands/export", params={"format": format}).json()
    (replay,) = read(export["text"].encode())
    assert (replay.status, len(replay.id), replay.record.net) == ("ok", 18, [-5, 15, -10])
    assert (export["name"], export["hands"]) == (f"omaha8-hands{SUFFIXES[format]}", 1)


def test_a_player_counts_once_whatever_each_table_called_them(server):
    me, *others = visitors = [server.visitor() for _ in range(3)]
    with Trio(server, visitors, ("Ann", "Zoe", "Cat")) as first:
        first.one_hand()
    with Trio(server, visitors, ("Zoe", "Bob", "Cat")) as second:
        second.one_hand()

    def counts(**query):
        players = me.get("/api/hands/stats", params=query).json()["players"]
        return {player["name"]: (player["hands"], player["is_hero"]) for player in players}

    assert counts() == {
        "Zoe": (2, True),
        "Cat": (2, False),
        "Zoe (2)": (1, False),
        "Bob": (1, False),
    }
    assert counts(table=first.id) == {"Ann": (1, True), "Zoe": (1, False), "Cat": (1, False)}

    newer, older = ids(me)
    assert me.get("/api/hands?limit=1").json()["more"]
    assert (ids(me, limit=1), ids(me, before=newer), ids(me, before=older)) == (
        [newer],
        [older],
        [],
    )
    exported = others[0].get("/api/hands/export").json()["text"]
    assert ["Bob" in replay.record.names for replay in read(exported.encode())] == [False, True]


@pytest.mark.parametrize("path", ["?limit=0", "?limit=1001", "?before=x", "/export?format=pdf"])
def test_a_bad_query_is_refused(server, path):
    assert server.visitor().get(f"/api/hands{path}").json()["error"]["code"] == "malformed"


def test_an_answer_is_gzipped_only_for_clients_that_accept_it(played):
    visitor = played[1][0]
    plain = visitor.get("/api/hands", headers={"Accept-Encoding": "identity"})
    zipped = visitor.get("/api/hands")
    assert "content-encoding" not in plain.headers
    assert zipped.headers["content-encoding"] == "gzip"
    assert json.loads(plain.content) == zipped.json()


def test_equities_are_exact_only_where_every_hand_is_known(server):
    known = {"hands": [cards(HOLES[0]), cards(HOLES[1])], "board": cards("4h5h8d"), "dead": ["Qh"]}
    unknown = {"hands": [None, cards(HOLES[0])]}
    exact, sampled = (
        server.visitor().post("/api/hands/equities", json={"spots": [known, unknown]}).json()
    )
    expected = equity(HOLES[:2], "4h5h8d", "Qh")
    assert exact == {"exact": True, "shares": [player.equity for player in expected.players]}
    assert not sampled["exact"]
    against_any = equity([HOLES[0], "*"], trials=20_000, seed=1).players[0].equity
    assert sampled["shares"][1] == pytest.approx(against_any, abs=0.02)


@pytest.mark.parametrize(
    ("spots", "code"),
    [
        ([{"hands": [None]}], "malformed"),
        ([{"hands": [None, None]}] * 11, "malformed"),
        ([{"hands": [cards(HOLES[0])] * 2}], "duplicate_card"),
        ([{"hands": [None, None], "board": ["As"]}], "odds_board"),
    ],
)
def test_impossible_spots_are_refused(server, spots, code):
    response = server.visitor().post("/api/hands/equities", json={"spots": spots})
    assert refusal(response) == (400, code)


def test_a_replays_equities_take_five_hole_cards(server):
    spot = {"hands": [cards("As2s3dKdKc"), cards("AhAd4c5c6c"), None], "board": cards("4h5h8dKsKh")}
    (answer,) = server.visitor().post("/api/hands/equities", json={"spots": [spot]}).json()
    assert answer["shares"][0] > 0.5  # four kings and the nut low
    assert sum(answer["shares"]) == pytest.approx(1)
