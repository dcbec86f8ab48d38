"""Links name lines, and the replayer's links name the very decisions that were played."""

from urllib.parse import parse_qsl, urlsplit

import msgspec
import pytest

from omaha8.engine.events import start_of
from omaha8.engine.position import turns
from omaha8.errors import Omaha8Error
from omaha8.history import read
from omaha8.study.line import CHIPS_A_UNIT
from omaha8.study.links import SpotLink
from tests.engine.play import fresh_hands, play_out
from tests.live import SHARED
from tests.web.scripts import run

REPLAYERS_LINKS = """
    globalThis.addEventListener = () => {};
    const { decisionAddress } = await import("./strategy/played.ts");
    const hands = await new Response(Deno.stdin.readable).json();
    console.log(JSON.stringify(hands.map((events) => decisionAddress(events, 0, ["A & B"]))));
"""


def assert_links_retell(hands):
    for events, address in zip(
        hands, run(REPLAYERS_LINKS, msgspec.json.encode(hands)), strict=True
    ):
        played = [position for position, _ in turns(events)]
        if not played or not start_of(events).rules.low:
            assert address is None
            continue
        fields = dict(parse_qsl(urlsplit(address).query))
        assert (fields["name"], fields["at"]) == ("A & B", "0")
        *lines, last = msgspec.convert(fields, SpotLink, strict=False).lines()
        assert last.position.actor is None and not last.cards_needed
        for line, real in zip(lines, played, strict=True):
            told = line.position
            assert (told.actor, told.board) == (real.actor, real.board)
            assert [told.pot, *told.stacks] == [CHIPS_A_UNIT * n for n in (real.pot, *real.stacks)]


def test_a_replayers_link_retells_any_hand():
    assert_links_retell([play_out(rng, hand).events for rng, hand in fresh_hands(150)])


@pytest.mark.skipif(not (SHARED / "sites").is_dir(), reason=f"no real hands in {SHARED}")
@pytest.mark.slow
@pytest.mark.parametrize("folder", ["hands", "sites"])
def test_a_replayers_link_retells_real_hands(folder):
    hands = [replay.record.events for replay in read(SHARED / folder) if replay.record]
    assert len(hands) > 20
    assert_links_retell(hands)


def test_a_raise_that_only_a_site_allows_is_taken():
    uncapped = SpotLink(game="limit", seats=2, line="r2-r3-r4-r5").spot()
    assert [step.play.amount for step in uncapped.steps] == [2, 3, 4, 5]


@pytest.mark.parametrize(
    ("seats", "places"),
    [
        (2, "BB BTN"),
        (3, "SB BB BTN"),
        (5, "SB BB HJ CO BTN"),
        (6, "SB BB UTG HJ CO BTN"),
        (9, "SB BB UTG UTG+1 UTG+2 LJ HJ CO BTN"),
    ],
)
def test_seats_have_their_usual_names(seats, places):
    assert SpotLink(seats=seats).spot().places == places.split()


def test_a_line_is_written_as_it_was_read_and_waits_for_its_cards():
    code = "f-f-f-r3.5-f-c-x-r3.75-c"
    line = SpotLink(line=code, board="As7h2h").spot()
    assert (line.code, line.cards_needed, line.in_big_blinds(line.position.pot)) == (code, 4, 15)
    assert [step.play.verb for step in line.steps][-4:] == ["call", "check", "bet", "call"]
    assert SpotLink(line=code, board="As7h2hKd", at=3).spot().position.board == ()


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"line": "f--c"}, "unreadable_spot"),
        ({"line": "r1e3"}, "unreadable_spot"),
        ({"line": "r3.555"}, "unreadable_spot"),
        ({"line": "r9"}, "line_impossible"),
        ({"line": "r1.5"}, "line_impossible"),
        ({"line": "x"}, "line_impossible"),
        ({"line": "f-f-f-f-f-f"}, "line_impossible"),
        ({"line": "c-x-x", "seats": 2}, "cards_needed"),
        ({"line": "-".join("c" * 121)}, "line_too_long"),
        ({"line": "f", "at": 2}, "unreadable_spot"),
        ({"at": -1}, "unreadable_spot"),
        ({"stack": "100,100"}, "unreadable_spot"),
        ({"stack": "0"}, "unreadable_spot"),
        ({"blinds": "1"}, "unreadable_spot"),
        ({"blinds": "2,1"}, "blinds"),
        ({"posts": "0:blind:1"}, "unreadable_spot"),
        ({"posts": "7:big_blind:1"}, "no_seat"),
        ({"seats": 10**9}, "seat_count"),
        ({"seats": 10, "cards": 5}, "big_o_seats"),
        ({"board": "AsAs7h"}, "duplicate_card"),
    ],
)
def test_a_bad_link_is_refused(fields, code):
    with pytest.raises(Omaha8Error) as refusal:
        SpotLink(**fields).spot()
    assert refusal.value.code == code
