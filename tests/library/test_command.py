"""`omaha8 stats --by`, and the real files."""

import csv
import io
import json

import pytest
import typer
from typer.testing import CliRunner

from omaha8 import history
from omaha8.cli.stats import stats
from omaha8.errors import Omaha8Error
from tests.history import samples
from tests.library.hands import scripted
from tests.live import SHARED

HANDS = SHARED / "hands"

app = typer.Typer()
app.command()(stats)


def run(*words, text=None):
    return CliRunner().invoke(app, list(map(str, words)), input=text, catch_exceptions=False)


@pytest.fixture
def text():
    hands = [scripted("rff", hero=n % 3, number=n + 1, table="=1+1") for n in range(4)]
    return "".join(history.write(hands, "pokerstars")) + samples.SIDE_POT


def test_a_table_for_each_unit(text):
    lines = [line.split() for line in run("-", "--by", "position", text=text).stdout.splitlines()]
    assert [line[:3] for line in lines[:5]] == [
        ["Position", "(chips)", "Hands"],
        ["button", "1", "+15"],
        ["small-blind", "2", "-10"],
        ["big-blind", "1", "-10"],
        ["All", "4", "-5"],
    ]
    assert lines[4][5:7] == ["25", "(4)"]
    assert [line[:3] for line in lines[6:8]] == [
        ["Position", "(EUR)", "Hands"],
        ["small-blind", "1", "+12.06"],
    ]


def test_filters_json_and_csv(text):
    only = "--only", "has=pfr", "--only", "unit=chips"
    (report,) = json.loads(run("-", "--by", "preflop", "--json", *only, text=text).stdout)[
        "reports"
    ]
    assert [(group["label"], group["hands"]) for group in report["groups"]] == [("r", 1)]
    table = run("-", "--by", "table", "--csv", text=text).stdout.removeprefix("\ufeff")
    rows = [(r["table"], r["unit"], r["vpip_chances"]) for r in csv.DictReader(io.StringIO(table))]
    assert rows == [("'=1+1", "chips", "4"), ("Lyra", "EUR", "1")]


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("--by seat", "seats"),
        ("--only button", "WHAT=VALUE"),
        ("--only x=1", "position"),
        ("--only since=May", "2025-01-31"),
        ("--only range=A2$", "A2"),
        ("--only position=BTN", "button"),
        ("--only has=pfr,3bet", "three_bet"),
        ("--only flop=check", "such as xr"),
    ],
)
def test_a_slip_is_refused_with_advice(words, advice, text):
    with pytest.raises(Omaha8Error, match=advice):
        run("-", *words.split(), text=text)


def test_files_that_name_no_hero_say_how_to():
    assert "--hero" in run("-", "--by", "day", text=samples.WALK).stderr
    assert "2020-01-01" in run("-", "--by", "day", "--hero", "Bo", text=samples.WALK).stdout


def test_four_real_logs_under_several_ids_are_one_you():
    logs = [path for n in (41, 43, 69, 83, 64) for path in HANDS.glob(f"pokernow/session-{n}-*")]
    if not logs:
        pytest.skip("the real hand histories are not in ../shared/hands")
    total = json.loads(run(*logs, "--by", "player", "--json").stdout)["reports"][0]["total"]
    assert (total["hands"], total["net"]) == (239, -1.75)
    players = json.loads(run(*logs[:4], "--json").stdout)["players"]
    assert [(p["hands"], p["net"]) for p in players if p["is_hero"]] == [(239, "-1.75")]
