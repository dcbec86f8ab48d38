"""Reports and charts, against the strategy's advice hand by hand."""

import json
import re
import subprocess
import sys

import numpy as np
import pytest
from typer.testing import CliRunner

import omaha8 as o8
from omaha8.cards import parse_cards
from omaha8.cli.main import app
from omaha8.strategy.distances import padded_codes
from omaha8.strategy.ranges import deal_holes
from omaha8.study.charts import SHORT_STACKS, ChartLink, chart
from omaha8.study.groups import group_holes
from omaha8.study.line import StudyError
from omaha8.study.links import SpotLink
from omaha8.study.report import ranges_of, report, report_hand
from omaha8.study.titles import GROUP_TITLES
from tests.live import ROOT

ON_THE_TURN = {"line": "f-f-f-c-f-x-x-r1.25-c-x", "board": "Ks7h2hQd"}


def groups_of(hand, board=""):
    hole = parse_cards(hand)
    others = deal_holes(200, len(hole), parse_cards(board), np.random.default_rng(0))
    holes = np.vstack([padded_codes(hole), others])
    groupings = group_holes(holes, parse_cards(board), len(hole))
    return [name for each in groupings for name, members in each.groups.items() if members[0]]


@pytest.mark.parametrize(
    ("hand", "board", "groups"),
    [
        ("AsAh3dKc", "", "aa-two-or-three"),
        ("AsAh8dKc", "", "aa-low"),
        ("AsAhAd9c", "", "aa"),
        ("As2d5cKs", "", "a2-wheel-suited"),
        ("As2d9cKsQh", "", "a2-suited"),
        ("As2d9dKc", "", "a2"),
        ("As2d2c2h", "", "a2"),
        ("As3s4d9c", "", "a3-suited"),
        ("AsKsQd9c", "", "high-cards"),
        ("KsKd2c4h", "", "big-pair-wheel"),
        ("2s3d5c9h9d", "", "23-wheel"),
        ("KsKdKc2h", "", "three-alike"),
        ("Ks9d6c2h", "", "rest"),
        ("KdKcAs3d", "Ks7h2h", "nut-high nut-low-draw no-draw"),
        ("7s7dAh9h", "Ks7h2h", "set no-low nut-flush-draw"),
        ("AsAd4c5c", "Ks7h2h", "top-pair low-draw no-draw"),
        ("QsQd9h8hJc", "Ks7h2h", "pair no-low flush-draw"),
        ("QhJh8c3d", "Th9h2s", "high-card both-draws"),
        ("As2sQhJh", "3h4h8hKcKd", "flush nut-low"),
        ("KsQd2c3c", "KcKd9h9sJd", "trips"),
    ],
)
def test_a_hand_is_in_the_groups_that_a_player_would_name(hand, board, groups):
    assert groups_of(hand, board) == groups.split()


@pytest.mark.parametrize("cards", [4, 5])
@pytest.mark.parametrize("spot", [{"line": "f-c"}, ON_THE_TURN])
def test_the_groups_add_up_to_the_whole_range(cards, spot):
    whole = report(SpotLink(cards=cards, **spot)).strategy
    assert sum(whole.frequencies) == pytest.approx(1, abs=0.001)
    for breakdown in whole.breakdowns:
        shares = np.array([group.share for group in breakdown.groups])
        mixes = np.array([group.frequencies for group in breakdown.groups])
        assert shares @ mixes == pytest.approx(whole.frequencies, abs=0.01)
        for group in breakdown.groups:
            assert group.name in groups_of("".join(group.examples[0]), spot.get("board", ""))


@pytest.mark.parametrize("hand", ["Ah3hKd4c", "Ah3hKd4cJc"])
def test_a_hand_gets_the_advice_of_a_real_table(hand):
    rules, holes = o8.Rules("pot-limit", (50, 100), hole_cards=len(hand) // 2), [None] * 5 + [hand]
    real = o8.Hand(rules, [10_000] * 6, hole=holes, board=ON_THE_TURN["board"], seed=1)
    link, reach = SpotLink(cards=len(hand) // 2, hand=hand, **ON_THE_TURN), 1
    for action in link.actions():
        if real.actor == 5:
            reach *= next(c.frequency for c in o8.advise(real.view(5)) if c.action == action)
        real.act(action)
    choices, told = o8.advise(real.view(5)), report_hand(link)
    assert told.frequencies == pytest.approx([c.frequency for c in choices], abs=0.001)
    assert told.values == pytest.approx([c.value / 100 for c in choices], abs=0.011)
    assert told.reach == pytest.approx(reach, abs=0.002)


def test_a_range_is_the_mean_of_its_hands_by_how_often_each_comes_there():
    hands = ["Ah3hKd4c", "Ac2c9d9s", "AsAd3c3d", "Js9s6c6d", "4h5h3sTd"]
    spot = ON_THE_TURN | {"line": "f-f-f-c-f-x-x-x"}
    each = [report_hand(SpotLink(hand=hand, **spot)) for hand in hands]
    reaches = np.array([one.reach for one in each])
    together = report_hand(SpotLink(hand=",".join(hands), **spot))
    expected = reaches @ [one.frequencies for one in each] / reaches.sum()
    assert together.frequencies == pytest.approx(expected, abs=0.002)
    assert together.reach == pytest.approx(reaches.mean(), abs=0.002)


def test_a_range_is_as_wide_as_the_action_that_made_it_was_frequent():
    first = report(SpotLink(seats=2)).strategy
    assert first.width == 1
    after_a_limp = report(SpotLink(seats=2, line="c-r3")).strategy
    assert after_a_limp.width == pytest.approx(first.frequencies[1], abs=0.001)


def test_a_line_that_nobody_takes_still_has_ranges_and_a_warning():
    told = report(SpotLink(game="no-limit", stack="400", seats=9, line="r400-c-c-c-c-c"))
    assert told.rare and set(told.rare) <= set(range(2, 8))
    assert sum(told.strategy.frequencies) == pytest.approx(1, abs=0.001)


def test_the_ends_of_a_line():
    walk, waiting = report(SpotLink(seats=2, line="f")), report(SpotLink(seats=2, line="c-x"))
    assert (walk.strategy, walk.live, walk.cards_needed) == (None, [True, False], 0)
    assert (waiting.strategy, waiting.cards_needed) == (None, 3)
    with pytest.raises(StudyError):
        ranges_of(SpotLink(seats=2, line="f"))


@pytest.mark.parametrize(
    ("spot", "seats"),
    [
        ({}, [2, 1]),
        ({"line": "r3.5-f"}, [4, 2]),
        ({"line": "c-c"}, [4, 2, 3]),
        (ON_THE_TURN, [5, 1]),
        ({"line": "r10-c", "seats": 2, "stack": "10", "game": "no-limit"}, [0, 1]),
    ],
)
def test_odds_gets_the_ranges_that_meet_at_the_spot(spot, seats):
    ranges, board = ranges_of(SpotLink(**spot)), spot.get("board", "")
    assert [each.seat for each in ranges] == seats
    assert o8.equity([dict(each.hands) for each in ranges], board, trials=100).players
    assert not any(card in hand for card in parse_cards(board) for hand, _ in ranges[0].hands)


def test_a_raisers_range_is_sent_with_its_weights():
    anyone, raiser = ranges_of(SpotLink(seats=9, line="r3.5"))
    aces = [sum(w for hand, w in each.hands if "A" in hand) for each in (anyone, raiser)]
    assert aces[0] == pytest.approx(0.281, abs=0.03)
    assert aces[1] > 0.5


@pytest.mark.parametrize("cards", [4, 5])
@pytest.mark.parametrize("name", ["opening", "shoves", "calls"])
def test_a_charts_column_is_the_spot_that_it_links_to(name, cards):
    drawn = chart(ChartLink(cards=cards, chart=name, place="CO", ante="0.1"))
    heads = [(column.place, column.stack) for column in drawn.columns]
    if name == "opening":
        assert heads == [(place, "100") for place in ("UTG", "HJ", "CO", "BTN", "SB")]
    else:
        assert heads == [("BB" if name == "calls" else "CO", str(n)) for n in SHORT_STACKS]
        assert all(c.plays[-1].verb in ("all-in", "call") for c in drawn.columns)
    column, game = drawn.columns[-1], "pot-limit" if name == "opening" else "no-limit"
    spot = report(SpotLink(game, cards, 6, column.stack, "0.1", line=column.line)).strategy
    cells = dict(zip(["all", *drawn.groups], column.cells, strict=True))
    assert cells["all"].frequencies == pytest.approx(spot.frequencies, abs=0.001)
    for group in spot.breakdowns[0].groups:
        assert cells[group.name].frequencies == pytest.approx(group.frequencies, abs=0.001)
    assert cells["aa-two-or-three"].gaining > 0.95 > cells["rest"].gaining


def test_the_command_prints_groups_or_a_hand_or_json():
    def run(line):
        return CliRunner().invoke(app, ["strategy", *line.split()])

    printed = run("f-f-f-r3.5-f").stdout
    assert "BTN raise 3.5, SB fold, BB to act" in printed and "A2 with a suited ace" in printed
    printed = run("r3-r9 --seats 2 --hand A2ds").stdout
    assert "did you mean A2$ds?" in printed and "comes here" in printed
    assert "value, big blinds" in run("--hole-cards 5 --hand As2s3dKdQh").stdout
    assert json.loads(run("--seats 9 --hand Kd9s7c2h --json").stdout)["hand"]["frequencies"][0] == 1
    assert run("c-x --seats 2").exception.code == "cards_needed"


def test_the_command_names_the_groups_as_the_page_does():
    page = (ROOT / "web/strategy/group-messages.ts").read_text(encoding="utf-8")
    assert dict(re.findall(r'"?([\w-]+)"?: {\s*en: "(.*?)"', page)) == GROUP_TITLES


def test_all_of_it_works_without_the_kernel():
    script = """
import sys
sys.modules["omaha8.native._kernel"] = None
from omaha8.study.drill import DrillLink, PlayedLink, deal_problem, mark_play
from omaha8.study.report import report
problem = deal_problem(DrillLink(situation="flop-facing-bet", seed=1))
board, hand = "".join(problem.board), "".join(problem.hand)
link = PlayedLink(line=problem.line, board=board, hand=hand, play="c")
print(report(link).strategy.situation, mark_play(link).decision.street)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split() == ["flop-facing-bet", "flop"]
