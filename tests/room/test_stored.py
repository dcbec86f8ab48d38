"""What any release has stored opens in this one. The files in stored/ are never written again."""

from pathlib import Path

import pytest

from omaha8.engine import Call, Check, Fold, RaiseTo
from omaha8.engine.events import Ended, Pot
from omaha8.protocol.commands import Act, Leave, Say, Sit, SitOut
from omaha8.room import decode_hand
from omaha8.store import StoredHand
from tests.room.stage import Stage, timeless

STORED = Path(__file__).parent / "stored"


async def reopened(name, *players):
    stage = Stage()
    stage.disk.entries = (STORED / name).read_bytes().splitlines()
    await stage.crash()
    return stage, *[await stage.connect(player) for player in players]


def nets(stage):
    return {row.name: row.net for row in stage.ledger().values()}


@timeless
async def test_a_cash_game_goes_on_in_the_middle_of_a_kill_hand():
    stage, ann, bo, cy, di = await reopened("cash-1.jsonl", "ann", "bo", "cy", "di")
    assert nets(stage) == {"Ann": 22, "Bo": -11, "Cy": -11, "小明": 0}
    assert ("".join(ann.events[9].cards), ann.table.killer) == ("8cKc4h3c", "ann")
    assert (cy.turn.id, cy.you.options.min_raise_to, bo.you.top_up) == (48, 20, 1500)
    assert await di.do(Sit("Di")) == "removed"
    await cy.act(RaiseTo(20))
    await ann.act(Fold())
    await stage.call_down()
    assert nets(stage) == {"Ann": -19, "Bo": -17, "Cy": 36, "小明": 0}


@timeless
async def test_a_sit_and_go_goes_on_at_its_level():
    _stage, ann = await reopened("sit-and-go-1.jsonl", "ann")
    tournament = ann.table.tournament
    assert (tournament.level, tournament.seconds, ann.turn.price) == (2, 3.6, 20)
    assert [(each.name, each.place) for each in tournament.standings] == [("Bo", 3)]
    await ann.act(Call())


def test_a_finished_hand_reads_as_it_was_paid():
    hand = decode_hand(StoredHand(1, "", (STORED / "hand-1.json").read_bytes())).seen_by("ann")
    assert (hand.table, hand.names[hand.hero]) == ("Friday", "Ann")
    assert hand.events[-1] == Ended((1022, 989, 989))


def forbid_raises(monkeypatch):
    monkeypatch.setattr("omaha8.engine.position.Position._may_raise", lambda *_: False)


def change_the_pots(monkeypatch):
    pots = property(lambda position: (Pot(position.pot, (0,)),))
    monkeypatch.setattr("omaha8.engine.position.Position.pots", pots)


@pytest.mark.parametrize("change_a_rule", [forbid_raises, change_the_pots])
@pytest.mark.parametrize("has_checkpoint", [False, True])
@timeless
async def test_a_hand_that_new_rules_would_play_otherwise_is_called_off(
    change_a_rule, has_checkpoint, monkeypatch
):
    stage = Stage()
    ann, bo, cy = await stage.seat("ann", "bo", "cy")
    await stage.actor.act(RaiseTo(30))
    await stage.actor.act(Call())
    await stage.actor.act(Call())
    if has_checkpoint:
        await cy.do(Leave())
    actor, turn = stage.actor, ann.turn.id
    change_a_rule(monkeypatch)
    await stage.crash()
    assert (ann.events, set(nets(stage).values())) == ([], {0})
    assert (cy.you.chair is None) == has_checkpoint
    await bo.do(Say("oh"))
    await stage.crash()
    await stage.until(lambda: ann.turn)
    assert await actor.do(Act(turn, Check())) == "stale_turn"
    kinds = [line.kind for line in ann.chat]
    assert (kinds.count("misdeal"), kinds[-1]) == (1, "said")


@pytest.mark.parametrize("change_a_rule", [forbid_raises, change_the_pots])
@timeless
async def test_new_rules_move_no_chip_of_a_hand_that_was_paid(change_a_rule, monkeypatch):
    stage = Stage()
    ann, bo = await stage.seat("ann", "bo")
    await ann.act(RaiseTo(30))
    await bo.act(Fold())
    await stage.call_down()
    change_a_rule(monkeypatch)
    await stage.crash()
    assert (nets(stage), ann.events) == ({"Ann": 10, "Bo": -10}, [])
    assert "misdeal" not in [line.kind for line in ann.chat]


@timeless
async def test_what_was_said_and_chosen_outlasts_a_hand_that_is_called_off(monkeypatch):
    stage = Stage()
    ann, bo, cy = await stage.seat("ann", "bo", "cy")
    await stage.actor.act(RaiseTo(30))
    await bo.do(Say("ouch"))
    await cy.do(SitOut())
    forbid_raises(monkeypatch)
    await stage.crash()
    assert [(line.kind, line.text) for line in ann.chat[-2:]] == [("said", "ouch"), ("misdeal", "")]
    assert ann.table.chairs[cy.you.chair].sitting_out
