"""Seeded hands, with their short blinds and side pots, in the words of sites that say least."""

import pytest

from omaha8.engine import events as e
from tests.history import dealt

NAMES = [f"Player {letter}" for letter in "ABCDEFGHIJ"]
BLINDS = {"small_blind": "small blind", "big_blind": "big blind", "ante": "ante"}


@pytest.fixture(scope="module")
def records():
    return [
        record
        for record in dealt.records(5, 900, NAMES)
        if len(record.boards) == 1
        and [post.kind for post in record.start.posts] == ["small_blind", "big_blind"]
    ]


def play(record, all_in=None):
    """What 888poker and partypoker have in common. Neither logs an uncalled bet."""
    names, start = record.names, record.start
    yield f"Seat {start.button + 1} is the button"
    for name, chair, stack in zip(names, start.chairs, start.stacks, strict=True):
        yield f"Seat {chair + 1}: {name} ( {stack:,} )"
    for event in record.events:
        match event:
            case e.Posted(seat, kind, amount):
                yield f"{names[seat]} posts {BLINDS[kind]} [{amount:,}]"
            case e.Dealt(0):
                yield "** Dealing down cards **"
            case e.Folded(seat) | e.Checked(seat):
                yield f"{names[seat]} {'folds' if type(event) is e.Folded else 'checks'}"
            case e.Called(seat, amount) | e.Raised(seat, amount):
                verb = "calls" if type(event) is e.Called else "raises"
                yield f"{names[seat]} {(event.all_in and all_in) or verb} [{amount:,}]"
            case e.BoardDealt(street, cards):
                yield f"** Dealing {street} ** [ {', '.join(cards)} ]"
            case e.Shown(seat, cards):
                yield f"{names[seat]} shows [ {', '.join(cards)} ]"


def at_888(record):
    small, big = record.rules.blinds
    limit = record.rules.structure.replace("-", " ").title()
    yield "***** 888poker Hand History for Game 700000001 *****"
    yield f"{small}/{big} Blinds {limit} OmahaHL - *** 04 03 2025 18:05:06"
    yield from play(record)
    for name, won in zip(record.names, record.won, strict=True):
        yield f"{name} collected [ {won:,} ]" * bool(won)


def at_partypoker(record):
    small, big = record.rules.blinds
    limit = {"limit": "", "pot-limit": "PL ", "no-limit": "NL "}[record.rules.structure]
    yield "***** Hand History for Game 70000000001 *****"
    level = f"Trny:55 Level:1 Blinds({small}/{big})"
    yield f"{limit}Omaha Hi-Lo {level} - Tuesday, March 04, 19:05:06 CET 2025"
    yield from play(record, "is all-In")
    awards = record.won
    for returned in record.every(e.Returned):
        awards[returned.seat] += returned.amount
    for name, won in zip(record.names, awards, strict=True):
        yield f"{name} wins {won:,} chips from the main pot." * bool(won)


@pytest.mark.parametrize("site", [at_888, at_partypoker])
def test_every_hand_is_read_with_its_payout(records, site):
    assert sum(len(record.pots) > 1 for record in records) > 20
    assert sum(any(post.all_in for post in record.every(e.Posted)) for record in records) > 20
    for record in records:
        text = "\n".join(site(record))
        replay = dealt.only(text)
        assert replay.status == "ok", f"{replay.reason}\n{text}"
        back = replay.record
        assert (back.names, back.won, back.net) == (record.names, record.won, record.net), text
