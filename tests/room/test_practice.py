"""Bots in their seats, and the coach's switch."""

import asyncio
from types import NoneType

import pytest
from msgspec.structs import replace

from omaha8.engine import Call, Fold, RaiseTo, View
from omaha8.engine.deal import stacked
from omaha8.engine.events import Folded, Mucked, Shown
from omaha8.errors import Omaha8Error
from omaha8.protocol.commands import Configure, NextHand, Prefer, Sit, TopUp
from omaha8.room import coached_view
from omaha8.room.bots import decide
from tests.room.stage import Stage, timeless

WINNER, LOSER, BOARD = "AsAd2s3d", "9c9dTcJh", "Ah4c5dKsKc"


async def shove(function, level, view, *_):
    most = view.options.max_raise_to
    return RaiseTo(most) if most else Call()


async def all_in_against_a_bot(holes):
    stage = Stage(
        bots=["easy"],
        practice=True,
        structure="no-limit",
        think=shove,
        decks=[stacked(holes, BOARD)],
    )
    (ann,) = await stage.seat("ann")
    await stage.call_down()
    return stage, ann


@timeless
async def test_bots_of_each_level_play_hand_after_hand():
    stage = Stage(bots=["easy", "medium", "hard"], practice=True, structure="limit")
    (ann,) = await stage.seat("ann")
    for _ in range(3):
        await stage.call_down()
        await stage.next_hand()
    assert [hand.players for hand in stage.disk.hands] == [("ann",)] * 3
    assert len(set(ann.table.names)) == 4


@timeless
async def test_a_beginner_who_busts_goes_on_with_one_click():
    stage, ann = await all_in_against_a_bot([LOSER, WINNER])
    await stage.wait(100)
    assert (ann.occupant.stack, ann.table.status) == (0, "waiting")
    await ann.do(TopUp())
    await stage.next_hand()
    assert ann.occupant.stack == 1000


@timeless
async def test_a_bot_that_busts_buys_in_again_and_the_wait_can_be_skipped():
    stage, ann = await all_in_against_a_bot([WINNER, LOSER])
    assert [(row.bought_in, row.net) for row in stage.ledger().values()] == [
        (2000, -1000),
        (1000, 1000),
    ]
    await ann.do(NextHand())
    await stage.wait(0.01)
    assert ann.table.hands == 2


@timeless
async def test_a_worker_is_sent_the_question_alone_and_the_same_one_after_a_crash():
    questions = []

    async def think(function, *question):
        questions.append(question)
        await asyncio.sleep(10)

    stage = Stage(bots=["hard"], think=think)
    await stage.seat("ann")
    await stage.crash()
    first, again = questions
    assert (list(map(type, first)), first[0], again) == ([str, View, int, NoneType], "hard", first)
    assert decide(*first) == decide(*again)


@pytest.mark.parametrize("hangs", [False, True])
@timeless
async def test_a_bot_without_an_answer_is_folded(hangs, caplog):
    async def think(function, level, view, *_):
        await asyncio.sleep(1000 * hangs)
        raise RuntimeError(f"I hold {view.hole}")

    stage = Stage(bots=["easy"], practice=True, think=think)
    (ann,) = await stage.seat("ann")
    await stage.until(lambda: Folded(1) in ann.events, seconds=30)
    assert "no answer" in caplog.text
    assert "hold" not in caplog.text


@timeless
async def test_the_coach_and_the_clock_follow_who_is_at_the_table():
    stage = Stage(bots=["easy"], practice=True, think=shove)
    (ann,) = await stage.seat("ann")
    await stage.wait(1000)
    assert (ann.table.coach, ann.turn.seconds, ann.table.hands) == (True, None, 1)
    view = coached_view(stage.live.committed, "ann")
    assert (view.events, view.options) == (ann.events, ann.you.options)
    with pytest.raises(Omaha8Error, match="not in a hand"):
        coached_view(stage.live.committed, "bo")

    bo = await stage.connect("bo")
    await bo.do(Sit("Bo"))
    assert (ann.table.coach, ann.turn.seconds) == (False, 30)
    with pytest.raises(Omaha8Error, match="coach is off"):
        coached_view(stage.live.committed, "ann")

    await ann.do(Configure(replace(ann.table.settings, coach=True)))
    assert bo.table.coach
    assert coached_view(stage.live.committed, "ann") == view


async def call(function, level, view, *_):
    return Call() if view.options.call else view.options.default


async def learner(holes, think=call, **settings):
    stage = Stage(
        bots=["easy"], practice=True, think=think, decks=[stacked(holes, BOARD)], **settings
    )
    (ann,) = await stage.seat("ann")
    await ann.do(Prefer(hold_showdown=True))
    return stage, ann


@pytest.mark.parametrize("holes", [[WINNER, LOSER], [LOSER, WINNER]])
@timeless
async def test_a_learners_showdown_stays_until_they_ask_for_the_next_hand(holes):
    stage, ann = await learner(holes)
    await stage.call_down()
    await stage.wait(1000)
    await stage.crash()
    await stage.wait(1000)
    assert (ann.table.hands, ann.table.held, ann.table.status) == (1, True, "playing")
    await ann.do(NextHand())
    await stage.wait(0.01)
    assert (ann.table.hands, ann.table.held) == (2, False)


@timeless
async def test_nothing_is_held_after_a_fold_a_rebuy_or_a_friends_arrival():
    stage, ann = await learner([LOSER, WINNER])
    await stage.until(lambda: ann.you.options)
    await ann.act(Fold())
    await stage.next_hand()
    await stage.call_down()
    assert ann.table.held
    await (await stage.connect("bo")).do(Sit("Bo"))
    await stage.next_hand()

    stage, ann = await learner([LOSER, WINNER], shove, structure="no-limit")
    await stage.call_down()
    await ann.do(TopUp())
    await stage.next_hand()


@pytest.mark.parametrize(("auto_muck", "answer"), [(False, Shown), (True, Mucked)])
@timeless
async def test_a_beaten_learner_is_not_asked_to_show_before_they_see_the_result(auto_muck, answer):
    stage, ann = await learner([LOSER, WINNER], shove, structure="limit")
    await ann.do(Prefer(auto_muck=auto_muck))
    while not ann.table.held:
        await stage.until(lambda: ann.you.options or ann.table.held)
        if options := ann.you.options:
            assert options.asks == "bet"
            await ann.act(Call() if options.call else options.default)
    (last,) = [e for e in ann.events if isinstance(e, Shown | Mucked) and e.seat == ann.you.seat]
    assert isinstance(last, answer)
