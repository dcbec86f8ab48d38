"""Other people's hands, which are kept outside the project."""

import json
import re
from decimal import Decimal
from functools import cache
from pathlib import Path

import pytest

from omaha8.history import read, write
from omaha8.history.identity import key_of, number_of
from omaha8.history.writing import SUFFIXES
from tests.live import SHARED

HANDS = SHARED / "hands"
SITES = HANDS.parent / "sites"
pytestmark = pytest.mark.skipif(not SITES.is_dir(), reason=f"no real hands in {SITES.parent}")


@cache
def replays():
    return {(Path(r.file).relative_to(HANDS).as_posix(), r.id): r for r in read(HANDS)}


def test_every_omaha_hand_pays_what_the_site_paid():
    for expected in map(json.loads, (HANDS / "expected.jsonl").read_text("utf-8").splitlines()):
        replay = replays()[expected["file"], expected["id"]]
        is_omaha = re.fullmatch("(5 Card )?Omaha( Hi/Lo)?", expected["game"])
        if is_omaha and not {"cancelled", "incomplete"} & set(expected["tags"]):
            won = {name: Decimal(amount) for name, amount in expected["won"].items()}
            assert (replay.status, replay.won) == ("ok", won), replay
        else:
            assert replay.status == "skipped", replay


def test_phh_and_ohh_hands_are_ok():
    found = {key: r.status for key, r in replays().items() if key[0].startswith(("phh/", "ohh/"))}
    assert found
    assert found == {key: "skipped" if "holdem" in key[0] else "ok" for key in found}


def test_the_other_sites_hands_pay_what_was_paid_and_none_is_ok_with_other_amounts():
    found = {(Path(r.file).relative_to(SITES).as_posix(), r.id): r for r in read(SITES)}
    lines = [*map(json.loads, (SITES / "expected.jsonl").read_text("utf-8").splitlines())]
    ok = [(line, r) for line in lines if (r := found[line["file"], line["id"]]).status == "ok"]
    assert len(ok) >= 0.99 * len(lines)
    for line, replay in ok:
        rules = replay.record.rules
        assert replay.won == {name: Decimal(amount) for name, amount in line["won"].items()}
        assert line["game"] == ("5-card" if rules.is_big_o else "omaha") + "-hi-lo" * rules.low


@pytest.mark.parametrize("site", ["888", "bovada", "ipoker", "partypoker", "winamax", "wpn"])
def test_more_hands_of_those_sites_are_ok(site):
    assert {r.status for (file, _), r in replays().items() if file.startswith(site)} == {"ok"}


def test_hands_have_keys_and_numbers_of_their_own_and_a_conversion_has_the_same_keys():
    def records(part):
        return [r.record for (file, _), r in replays().items() if part in file and r.record]

    logged = records("pokernow/")
    assert len(set(map(key_of, logged))) == len(set(map(number_of, logged))) == len(logged) > 1900
    keys = [set(map(key_of, records(part))) for part in ("now/session-71", "now-session-71")]
    assert keys[0] == keys[1] and len(keys[0]) == 47


@pytest.mark.parametrize("site", ["everleaf", "fulltilt"])
def test_other_sites_are_named(site):
    (refusal,) = [replay for (file, _), replay in replays().items() if file.startswith(site)]
    assert refusal.code == "other_site"
    assert site in refusal.reason.lower().replace(" ", "")


def test_the_hero_of_a_log_is_the_one_that_its_converter_was_told():
    def heroes(file):
        records = [r.record for (name, _), r in replays().items() if file in name and r.record]
        return [(r.start.chairs[r.hero], set(r.holes[r.hero])) for r in records]

    assert heroes("pokernow/session-71") == heroes("ohh/converted-from-pokernow-session-71")


@pytest.mark.parametrize("to", SUFFIXES)
@pytest.mark.parametrize("step", [8, pytest.param(1, marks=pytest.mark.slow)])
def test_real_hands_convert(to, step):
    records = [r.record for r in [*replays().values(), *read(SITES)] if r.status == "ok"][::step]
    if to == "phh":
        records = [r for r in records if not r.cash_outs and not r.start.house_chips]
        records = [r for r in records if len(r.boards) < 3]
        records = [r for r in records if r.rules.low or r.rules.structure == "pot-limit"]
    back = read("".join(write(records, to)).encode())
    assert [(r.status, r.record.net) for r in back] == [("ok", r.net) for r in records]
