import asyncio

import pytest

from omaha8.engine import Call, Check
from omaha8.engine.events import Called
from omaha8.protocol.commands import Act, Ping, Plan, Prefer, Say, SitIn, SitOut
from omaha8.room.live import LINGER
from omaha8.room.log import MAX_STEPS
from tests.room.stage import Stage, timeless


@timeless
async def test_a_crash_keeps_the_cards_and_gives_a_fresh_clock():
    stage = Stage(pace=0)
    ann, bo = await stage.seat("ann", "bo")
    await ann.act(Call())
    await stage.wait(25)
    before = bo.events, bo.you, bo.seq
    await stage.crash(down=500)
    assert (bo.events, bo.you, bo.seq) == before
    assert (bo.turn.seconds, bo.turn.bank) == (30, 60)
    await bo.act(Check())


@timeless
async def test_nobody_hears_of_an_action_until_it_is_committed():
    stage = Stage()
    ann, bo = await stage.seat("ann", "bo")
    append = stage.disk.append

    async def slowly(entry):
        await asyncio.sleep(1)
        await append(entry)

    stage.disk.append = slowly
    await ann.do(Act(ann.turn.id, Call(), id="x"))
    cy = await stage.connect("cy")
    await bo.do(Ping())
    assert (ann.acks, bo.seq, cy.frames) == ([], ann.turn.id, [])
    assert bo.frames[-1] == b'{"type":"pong"}'
    assert stage.live.committed.seq == bo.seq
    await stage.wait(1)
    assert (ann.acks, cy.events[-1]) == (["x"], Called(1, 5, False))


@pytest.mark.parametrize("fault", ["fail_before", "fail_after"])
@timeless
async def test_a_failed_write_pauses_the_table_until_it_gets_through(fault):
    stage = Stage(clock=5, time_bank=0)
    ann, bo = await stage.seat("ann", "bo")
    stage.disk.fault = lambda: fault
    await ann.do(Act(ann.turn.id, Call(), id="x"))
    assert (bo.table.status, bo.turn.seconds, ann.acks) == ("stalled", None, [])
    assert not any(isinstance(event, Called) for event in bo.events)
    if fault == "fail_before":
        cy = await stage.connect("cy")
        bo.post(Say("hello?"))
        await stage.wait(100)
        assert (cy.table.status, bo.refusals[0].code) == ("stalled", "stalled")
    stage.disk.fault = lambda: None
    await stage.wait(1.1)
    assert (bo.table.status, ann.acks, stage.actor) == ("playing", ["x"], bo)
    assert [event for event in bo.events if isinstance(event, Called)] == [Called(1, 5, False)]


@timeless
async def test_a_command_that_is_sent_again_while_it_waits_for_the_disk_is_not_refused():
    stage = Stage()
    ann, bo = await stage.seat("ann", "bo")
    stage.disk.fault = lambda: "fail_before"
    call = Act(ann.turn.id, Call(), id="x")
    await ann.do(call)
    await stage.disconnect(ann)
    ann = await stage.connect("ann")
    await ann.do(call)
    await stage.wait(30)
    stage.disk.fault = lambda: None
    await stage.wait(1.1)
    assert (ann.refusals, ann.acks, stage.actor) == ([], ["x"], bo)


@timeless
async def test_a_table_with_nobody_there_stops_and_leaves_memory():
    stage = Stage(bots=["easy", "easy"], clock=1, time_bank=0)
    (ann,) = await stage.seat("ann")
    await stage.disconnect(ann)
    entries = stage.disk.entries
    await stage.wait(LINGER - 1)
    assert not stage.task.done()
    await stage.wait(2)
    assert stage.task.done()
    assert stage.disk.entries == entries
    stage.start()
    assert (await stage.connect("ann")).events == ann.events


@timeless
async def test_the_log_stays_short_however_long_a_hand_or_a_game_lasts():
    stage = Stage(clock=None)
    ann, bo = await stage.seat("ann", "bo")
    await ann.act(Call())
    for _ in range(MAX_STEPS + 10):
        await ann.do(Plan(ann.turn.id, "call"))
    assert len(stage.disk.entries) < 20
    await stage.crash()
    assert (stage.actor, ann.you.plan) == (bo, "call")
    await stage.call_down()
    assert len(stage.disk.entries) == 1


@timeless
async def test_chat_and_preferences_are_logged_as_steps_and_survive_a_crash():
    stage = Stage()
    ann, bo = await stage.seat("ann", "bo")
    checkpoint = stage.disk.entries[0]
    for command in (Say("hi"), Prefer(auto_muck=True), SitOut(), SitIn(), SitOut()):
        assert await bo.do(command) is None
    assert stage.disk.entries[0] == checkpoint
    before = bo.you, bo.table.chairs, ann.chat
    await stage.crash()
    assert (bo.you, bo.table.chairs, ann.chat) == before
    assert (bo.you.auto_muck, ann.chat[-1].text) == (True, "hi")


@pytest.mark.parametrize("bots", [[], ["easy"]])
@timeless
async def test_a_table_is_overdue_only_once_it_has_missed_something(bots):
    stage = Stage(bots=bots, clock=30, time_bank=0)
    ann, bo = await stage.seat("ann", "bo")
    for _ in range(100):
        await stage.wait(1)
        assert not stage.live.is_overdue(1)
    await stage.crash()
    for client in (ann, bo):
        await client.do(SitIn())
    await stage.until(lambda: ann.turn)
    stage.task.cancel()
    await stage.wait(15)
    assert not stage.live.is_overdue(10)
    await stage.wait(30)
    assert stage.live.is_overdue(10)
