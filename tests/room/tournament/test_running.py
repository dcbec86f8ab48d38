"""What hosts and players can do, with a real director and real tables."""

import asyncio
import dataclasses
from math import inf

import pytest
from msgspec.structs import replace

from omaha8 import icm
from omaha8.engine.deal import stacked
from omaha8.engine.tournament import BlindLevel
from omaha8.protocol import commands as c
from omaha8.protocol import tournament as t
from omaha8.room.policy import policy_of
from omaha8.room.steps import LetBackIn, ShutOut
from tests.room.stage import timeless
from tests.room.tournament.venue import DIRECTOR, Venue, all_in, folding, passive

SLOW = {"clock": 600, "structure": "no-limit", "stack": 1000}
LEVELS = [
    {"blinds": [5, 10], "seconds": 20, "break_seconds": 30},
    {"blinds": [10, 20], "seconds": 600, "ante": 2},
]
FIRST_SEAT_SCOOPS = stacked(["AsAd2s3d", "9c9dTcJh"], "Ah4c5dKsKc")


def play(people, strategy):
    for person in people:
        person.strategy = strategy


@timeless
async def test_registering():
    venue = Venue()
    ann, bo = await venue.enter("ann", "bo")
    cy = venue.person("cy")
    assert await cy.do(t.Enter("ＡＮＮ")) == "name_taken"
    assert await cy.do(t.Enter(" ")) == "bad_name"
    assert await bo.do(t.Enter("Bo", id="again")) is None and bo.acks == ["again"]
    assert await bo.do(t.Enter("Bo", entry=2)) == "already_seated"
    assert await bo.do(t.Withdraw()) is None
    assert await ann.do(c.Start()) == "too_few_players"
    assert await ann.do(t.SetBots(1000)) == "tournament_full"
    assert await ann.do(t.SetBots(999)) is None
    assert await cy.do(t.Enter("Cy")) == "tournament_full"
    assert len({entrant.name for entrant in venue.state.entrants.values()}) == 1000
    assert await ann.do(t.SetBots(2)) is None
    assert await ann.do(c.Remove("bot-1")) is None
    assert await ann.do(t.ConfigureTournament(replace(ann.lobby.settings, stack=500))) is None
    assert [(rank.name, rank.stack) for rank in cy.lobby.ranks] == [("Ann", 500), ("Crane", 500)]
    assert await ann.do(c.Start()) is None
    assert await cy.do(t.Enter("Cy")) == "entry_closed"
    assert await ann.do(t.Withdraw()) == await ann.do(t.SetBots(3)) == "tournament_started"


@timeless
async def test_only_the_host_runs_it_and_only_from_the_lobby():
    venue = Venue(**SLOW)
    ann, bo = await venue.begin(2)
    same = t.ConfigureTournament(ann.lobby.settings)
    for command in (c.Start(), c.Pause(), c.Resume(), c.Close(), c.Remove("ann"), same):
        assert await bo.do(command) == "not_host"
    await venue.wait(200)
    assert ann.seat.table.host == "", "no table finds itself a stand-in"
    ann.live.managers = {"ann"}
    for command in (c.Pause(), c.AddBot(), c.TopUp(), c.TakeOver()):
        ann.seat.post(command)
    ann.seat.player = "cy"
    for command in (c.Sit("Cy"), c.AskSeat("Cy"), c.ClaimSeat("gone")):
        ann.seat.post(command)
    await venue.wait(0.1)
    codes = [refusal.code for refusal in ann.seat.refusals]
    assert codes == ["directed"] * 7


@timeless
async def test_it_starts_at_its_time_once_two_have_entered():
    venue = Venue(starts=100.0)
    ann, _bo = await venue.enter("ann", "bo")
    await venue.until(lambda: ann.seat)
    assert venue.state.began == pytest.approx(100, abs=0.01)

    venue = Venue(starts=0.0)
    await venue.enter("ann")
    assert venue.state.began is None
    await venue.enter("bo")
    assert venue.state.began


@timeless
async def test_a_pause_stops_every_table_in_mid_hand_and_the_clock():
    venue = Venue(seats=2, clock=5, time_bank=0, levels=LEVELS)
    ann, *others = await venue.begin(4)
    await ann.do(c.Pause())
    turns, seconds = [person.seat.turn.id for person in others], ann.lobby.seconds
    await venue.wait(100)
    assert {person.seat.table.status for person in others} == {"paused"}
    await ann.do(c.Resume())
    assert [person.seat.turn.id for person in others] == turns
    assert ann.lobby.seconds == pytest.approx(seconds, abs=0.5)


@timeless
async def test_a_break_begins_when_the_last_hand_has_ended_and_outlasts_a_crash():
    venue = Venue(seats=2, levels=LEVELS, **SLOW)
    ann, *_ = people = await venue.begin(4)
    await venue.wait(40)
    play(venue.at_table(1), passive)
    await venue.wait(40)
    assert (ann.lobby.phase, ann.lobby.seconds, ann.lobby.running) == ("break", 30, False)
    play(people, passive)
    await venue.until(lambda: ann.lobby.running)
    await venue.wait(16)
    for name in venue.running:
        venue.crash(name)
    await venue.wait(1)
    news = ann.seat.table.tournament
    assert (news.directed.phase, news.seconds) == ("break", pytest.approx(15, abs=1))
    await venue.wait(12)
    assert [venue.table(number).hands for number in (1, 2)] == [1, 1]
    await venue.until(lambda: ann.seat.table.hands == 2)
    rules = ann.seat.events[0].rules
    assert (rules.blinds, rules.ante, ann.lobby.level) == ((10, 20), 2, 2)


@timeless
async def test_the_host_can_skip_ahead_and_change_the_levels_to_come():
    venue = Venue(levels=LEVELS, **SLOW)
    ann, bo = await venue.begin(2)
    for _ in range(2):
        await ann.do(t.SkipAhead(1))
    assert ann.lobby.on_break
    await ann.do(t.SkipAhead(1, on_break=True))
    settings = ann.lobby.settings
    first, other = settings.levels[0], BlindLevel((50, 100), 90)
    assert await ann.do(t.ConfigureTournament(replace(settings, stack=999))) == "tournament_started"
    assert await ann.do(t.ConfigureTournament(replace(settings, levels=(other,)))) == "bad_settings"
    assert await ann.do(t.ConfigureTournament(replace(settings, levels=(first, other)))) is None
    news = bo.seat.table.tournament
    assert (news.level, news.blinds, news.next_blinds) == (2, (50, 100), (100, 200))


@pytest.mark.parametrize("skips", [1, 4], ids=["on a break", "past the last level"])
@timeless
async def test_new_levels_cannot_set_the_clock_back(skips):
    ann, _bo = await Venue(levels=LEVELS, **SLOW).begin(2)
    for _ in range(skips):
        await ann.do(t.SkipAhead(ann.lobby.level, ann.lobby.on_break))
    settings, hour = ann.lobby.settings, BlindLevel((5, 10), 3600)
    levels = (hour,) if ann.lobby.on_break else (*settings.levels, hour)
    assert await ann.do(t.ConfigureTournament(replace(settings, levels=levels))) == "bad_settings"


async def heads_up_to_a_bust(**settings):
    venue = Venue(decks=[FIRST_SEAT_SCOOPS], **SLOW, **settings)
    people = await venue.begin(2)
    play(people, all_in)
    await venue.until(lambda: len(venue.state.stacks) == 1)
    play(people, None)
    await venue.wait(1)
    return venue, *sorted(people, key=lambda person: person.you.rank.place)


@timeless
async def test_a_re_entry_buys_one_stack_and_adds_to_the_prizes():
    venue, winner, loser = await heads_up_to_a_bust(late_entry_minutes=5, re_entries=1)
    assert (loser.lobby.phase, loser.you.may_enter, winner.you.may_enter) == ("last_call", 1, 0)
    for _ in range(2):
        assert await loser.do(t.Enter("", entry=2)) is None
    assert (loser.lobby.entries, loser.lobby.prizes) == (3, (3000,))
    assert sorted(loser.seat.events[0].stacks) == [1000, 2000]
    play([winner], all_in), play([loser], passive)
    await venue.until(lambda: venue.state.is_over)
    assert await loser.do(t.Enter("", entry=3)) == "tournament_over"


@timeless
async def test_without_a_re_entry_the_last_player_wins_after_a_minute():
    venue, winner, _loser = await heads_up_to_a_bust(late_entry_minutes=5, re_entries=1)
    await venue.wait(55)
    assert not venue.state.is_over
    await venue.wait(11)
    assert (winner.lobby.phase, winner.you.rank.prize) == ("finished", 2000)
    assert winner.seat.table.status == "closed"


async def with_a_deal_on_offer(method):
    venue = Venue(prizes=[50, 30, 20], levels=[{"blinds": [100, 200], "seconds": 600}], **SLOW)
    people = await venue.begin(3)
    assert await people[1].do(t.ProposeDeal(method)) is None
    assert await people[1].do(t.AnswerDeal(1, agree=True)) == "no_deal", "not before the figures"
    play(people, folding)
    await venue.until(lambda: people[0].lobby.deal.prizes)
    play(people, None)
    return venue, people


@pytest.mark.parametrize("method", ["icm", "chips"])
@timeless
async def test_a_deal_ends_it_once_all_have_agreed(method):
    venue, people = await with_a_deal_on_offer(method)
    assert await venue.person("watcher").do(t.AnswerDeal(1, agree=False)) == "no_deal"
    for person in people:
        assert not venue.state.is_over
        venue.crash(DIRECTOR)
        await venue.wait(0.2)
        await person.do(t.AnswerDeal(1, agree=True))
    ranks = people[0].lobby.ranks
    assert [(rank.place, rank.stack) for rank in ranks] == [(1, 1100), (2, 1000), (3, 900)]
    fair = icm([1100, 1000, 900], [1500, 900, 600]) if method == "icm" else [1040, 1000, 960]
    assert [rank.prize for rank in ranks] == pytest.approx(fair, abs=1)
    assert sum(rank.prize for rank in ranks) == 3000


@pytest.mark.parametrize("is_answered", [True, False])
@timeless
async def test_play_goes_on_when_a_deal_is_turned_down_or_goes_unanswered(is_answered):
    venue, (ann, bo, _cy) = await with_a_deal_on_offer("chips")
    await venue.wait(100)
    assert ann.seat.table.hands == 1
    await (bo.do(t.AnswerDeal(1, agree=False)) if is_answered else venue.wait(26))
    assert (ann.lobby.deal, ann.seat.table.hands) == (None, 2)


@timeless
async def test_a_deal_does_not_lapse_during_a_pause():
    venue, (ann, *_) = await with_a_deal_on_offer("chips")
    await ann.do(c.Pause())
    await venue.wait(200)
    await ann.do(c.Resume())
    await venue.wait(100)
    assert ann.lobby.phase == "deal"


@timeless
async def test_there_is_no_deal_before_the_final_table():
    ann, *_ = await Venue(seats=2).begin(4)
    assert await ann.do(t.ProposeDeal("icm")) == "no_deal"


@timeless
async def test_it_stands_still_while_nobody_is_there():
    venue = Venue(seats=2)
    for person in await venue.begin(4):
        person.leave()
    await venue.wait(1000)
    assert venue.state.seconds < 40 and not venue.state.is_over
    assert all(running.task.done() for running in venue.running.values())


@timeless
async def test_bots_that_are_left_alone_share_the_rest_by_chips():
    venue = Venue(pace=1, seats=3)
    ann = venue.person("ann")
    await ann.do(t.SetBots(6))
    await ann.do(c.Start())
    ann.leave()
    await venue.until(lambda: venue.state.is_over, 120)
    assert len(venue.state.stacks) > 1


@timeless
async def test_bots_that_are_left_alone_wait_until_nobody_could_enter():
    venue = Venue(pace=1, late_entry_minutes=10)
    ann, disk = venue.person("ann"), venue.disks[DIRECTOR]
    await ann.do(t.SetBots(3))
    await ann.do(c.Start())
    ann.leave()
    await venue.wait(100)
    assert venue.running[DIRECTOR].task.done() and disk.appointment == pytest.approx(600, abs=1)
    await venue.wait(500)
    venue.open(DIRECTOR)  # as the server does at an appointment
    await venue.until(lambda: venue.state.is_over, 200)
    assert disk.appointment == inf


@timeless
async def test_a_set_start_is_an_appointment_while_two_have_entered():
    venue = Venue(starts=1000.0)
    disk = venue.disks[DIRECTOR]
    ann, bo = await venue.enter("ann", "bo")
    assert disk.appointment == 1000
    await bo.do(t.Withdraw())
    assert disk.appointment == inf
    await bo.do(t.Enter("Bo"))
    await ann.do(t.ConfigureTournament(replace(ann.lobby.settings, starts=2000.0)))
    assert disk.appointment == 2000
    await ann.do(c.Start())
    assert disk.appointment == inf


async def with_a_damaged_table(count):
    venue = Venue(seats=2, **SLOW)
    people = await venue.begin(count)
    venue.damage(venue.state.table_id(1))
    await venue.wait(2)
    assert [table.number for table in people[0].lobby.tables if table.damaged] == [1]
    return venue, people


@pytest.mark.parametrize("count", [2, 3, 6])
@timeless
async def test_the_host_gives_a_damaged_table_s_players_new_seats(count):
    venue, (ann, bo, *_) = await with_a_damaged_table(count)
    stranded = venue.at_table(1)
    assert await bo.do(t.BreakDamagedTables()) == "not_host"
    for _ in range(2):
        assert await ann.do(t.BreakDamagedTables()) is None
    assert [(len(each.tables), each.you.rank.stack) for each in stranded] == [(2, 1000)] * 2
    venue.damaged.clear()
    await venue.until(lambda: venue.table(1).is_closed, 40)  # and its hand is never finished
    assert not venue.disks[venue.state.table_id(1)].hands
    play(venue.people, all_in)
    await venue.until(lambda: venue.state.is_over)
    assert list(venue.state.stacks.values()) == [1000 * count]


@timeless
async def test_a_table_that_is_restored_in_time_plays_its_hand_on():
    venue, (ann, *_) = await with_a_damaged_table(4)
    venue.damaged.clear()
    await venue.wait(31)
    await ann.do(t.BreakDamagedTables())
    assert venue.state.open_tables == [1, 2] and venue.table(1).live


@timeless
async def test_a_damaged_table_does_not_keep_the_host_from_ending_it():
    _, (ann, _bo) = await with_a_damaged_table(2)
    await ann.do(c.Close())
    assert [rank.prize for rank in ann.lobby.ranks] == [1000, 1000]


@timeless
async def test_someone_who_is_put_out_of_the_club_gets_no_hand_at_their_next_table():
    venue = Venue(seats=2, club="club", decks=[FIRST_SEAT_SCOOPS] * 2, **SLOW)
    await venue.begin(3)
    (out,), others = venue.at_table(2), venue.at_table(1)
    out.leave()
    out.at.live.follow_club(ShutOut(out.player, heir="ann", keeps_seat=False))
    play(others, all_in)
    await venue.until(lambda: 3 in venue.state.tables)
    play(others, passive)
    final = venue.disks[venue.state.table_id(3)]
    await venue.until(lambda: len(final.hands) == 3)
    assert not any(out.player in hand.players for hand in final.hands)
    out.at.live.follow_club(LetBackIn(out.player))
    await venue.until(lambda: out.player in final.hands[-1].players, 10)


@timeless
async def test_only_one_table_of_unwatched_bots_thinks_at_a_time():
    venue, asked = Venue(pace=1, seats=2, **SLOW), []

    async def think_for_ever(*question):
        asked.append(question)
        await asyncio.Event().wait()

    venue.house = dataclasses.replace(venue.house, think=think_for_ever)
    (ann,) = await venue.enter("ann")
    ann.strategy = passive
    await ann.do(t.SetBots(39))
    await ann.do(c.Start())
    await venue.wait(5)
    assert len(asked) == 1 + 1, "one of the nineteen, and Ann's opponent"


@timeless
async def test_whoever_is_sitting_out_still_is_at_their_next_table():
    venue = Venue(seats=2, decks=[FIRST_SEAT_SCOOPS] * 2, **SLOW)
    await venue.begin(3)
    (alone,) = venue.at_table(2)
    players = venue.at_table(1)
    players[0].seat.post(c.SitOut())
    players[1].seat.post(c.SitOut())
    play(players, all_in)
    await venue.until(lambda: len(alone.tables) == 2)
    assert sorted(chair.sitting_out for chair in alone.seat.table.chairs) == [False, True]


@timeless
async def test_each_table_knows_the_prizes_and_the_stacks_elsewhere():
    venue = Venue(seats=3, **SLOW)
    await venue.begin(7)
    race = policy_of(venue.table(1)).prize_race()
    assert (race.prizes, race.elsewhere) == ((3500, 2100, 1400), (1000,) * 4)


@timeless
async def test_a_host_who_leaves_the_club_loses_the_entry_and_the_tournament():
    venue = Venue(club="club")
    _ann, bo = await venue.enter("ann", "bo")
    bo.at.live.follow_club(ShutOut("ann", heir="bo", keeps_seat=False))
    await venue.wait(1)
    assert (bo.lobby.host, bo.lobby.entrants) == ("bo", 1)


@timeless
async def test_the_host_gives_an_absent_player_s_entry_to_their_new_browser():
    venue = Venue(**SLOW)
    ann, bo, cy = await venue.begin(3)
    new, rival = venue.person("new"), venue.person("rival")
    assert await new.do(c.ClaimSeat(bo.player)) == "no_such_player", "they are playing"
    bo.seat.post(c.Leave())
    play([ann, cy], passive)
    await venue.until(lambda: bo.you.rank.away)
    play([ann, cy], None)
    assert await cy.do(c.ClaimSeat(bo.player)) == "already_seated"
    for person in (new, rival):
        assert await person.do(c.ClaimSeat(bo.player)) is None
    assert await new.do(c.AnswerClaim("new", bo.player, grant=True)) == "not_host"
    await ann.do(c.AnswerClaim("new", bo.player, grant=True))
    assert new.you.rank is None, "not in the middle of a hand"
    play([ann, cy], passive)
    await venue.until(lambda: new.seat and new.seat.you and new.seat.you.options)
    assert (new.seat.occupant.name, bo.you.rank, ann.lobby.claims) == ("P1", None, ())


@timeless
async def test_a_club_s_manager_takes_over_from_a_host_who_is_not_in_the_lobby():
    venue = Venue(club="club")
    ann, bo, cy = await venue.enter("ann", "bo", "cy")
    bo.at.live.managers = {"ann", "bo"}
    assert (await cy.do(c.TakeOver()), await bo.do(c.TakeOver())) == ("managers_only", "not_absent")
    ann.leave()
    await bo.do(c.TakeOver())
    assert cy.lobby.host == "bo"


@timeless
async def test_a_table_is_overdue_while_its_players_wait_for_a_lost_director():
    venue = Venue(**SLOW)
    ann, bo = await venue.begin(2)
    table = ann.live
    await venue.wait(20)
    assert not table.is_overdue(10)
    venue.crash(DIRECTOR)
    await asyncio.sleep(6)  # nobody looks at the lobby, which would bring the director back
    assert not table.is_overdue(10)
    bo.hang_up()
    await asyncio.sleep(6)
    assert table.is_overdue(10)
    await venue.wait(1)
    assert not table.is_overdue(10)
