import json
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from omaha8.engine import Call, Fold, RaiseTo
from omaha8.engine.deal import stacked
from omaha8.engine.events import Folded
from omaha8.engine.tournament import BlindLevel, Finish, Ladder, Standings
from omaha8.protocol import commands as c
from omaha8.room.policy import policy_of
from omaha8.strategy.prizes import PrizeRace
from tests.room.stage import Stage, record_in, timeless


@pytest.mark.parametrize(
    ("entrants", "prizes"), [(2, (202,)), (3, (303,)), (4, (263, 141)), (9, (456, 272, 181))]
)
def test_prizes_share_out_the_whole_pool(entrants, prizes):
    assert Standings(entrants, 101).prizes == prizes


def test_blinds_and_antes_rise_until_one_blind_covers_every_chip():
    ladder = Ladder((BlindLevel((5, 10), 300, ante=1),), chips=9000)
    bigs = [ladder.level(level).blinds[1] for level in range(1, 10)]
    assert bigs == [10, 20, 30, 40, 60, 80, 100, 150, 200]
    assert ladder.level(10**6) == BlindLevel((5000, 10000), 300, ante=1000)
    assert Ladder((BlindLevel((1, 1), 300, ante=1000),), 9000).level(10**6).ante == 10_000


def test_of_two_who_go_out_together_the_larger_stack_finishes_higher():
    standings = Standings(4, 100)
    standings.eliminate({"ann": 90, "bo": 40})
    assert standings.finishes == [Finish("ann", 3, 0), Finish("bo", 4, 0)]


def test_equal_stacks_share_a_place_and_its_prizes():
    standings = Standings(4, 101)
    standings.eliminate({"ann": 20, "bo": 50, "cy": 50})
    standings.end({"di": 404})
    places = [(finish.player, finish.place, finish.prize) for finish in standings.finishes]
    assert places == [("di", 1, 263), ("bo", 2, 71), ("cy", 2, 70), ("ann", 4, 0)]
    assert standings.is_over


def test_a_game_cut_short_keeps_the_prizes_won_and_shares_the_rest_by_chips():
    standings = Standings(7, 1000)  # 3500, 2100 and 1400
    standings.eliminate({"a": 1, "b": 2, "c": 3, "d": 4, "third": 5})
    standings.end({"ann": 1751, "bo": 5249})
    top = [Finish("bo", 1, 2100 + 1050), Finish("ann", 2, 2100 + 350), Finish("third", 3, 1400)]
    assert standings.finishes[:3] == top


def test_whenever_it_ends_the_prizes_add_up_and_fall_with_the_place():
    for seed in range(300):
        rng = Random(seed)
        standings = Standings(rng.randint(2, 10), rng.randint(10, 99))
        left = list(map(str, range(standings.entrants)))
        while len(left) > 1 and rng.random() < 0.7:
            going = rng.randrange(len(left))
            standings.eliminate({left.pop(): rng.randint(1, 3) for _ in range(going)})
        cuts = [0, *sorted(rng.sample(range(1, standings.pool), len(left) - 1)), standings.pool]
        standings.end({player: b - a for player, (a, b) in zip(left, pairwise(cuts), strict=True)})
        prizes = [finish.prize for finish in standings.finishes]
        assert (sum(prizes), len(prizes)) == (standings.pool, standings.entrants)
        assert prizes == sorted(prizes, reverse=True)


@pytest.mark.parametrize("in_mid_hand", [False, True])
@timeless
async def test_closing_it_before_anyone_is_in_the_money_leaves_each_their_stack(in_mid_hand):
    stage = Stage(sit_and_go={}, seats=3)
    ann, _bo, _cy = await stage.seat("ann", "bo", "cy")
    if in_mid_hand:
        await ann.do(c.Close())
    await stage.actor.act(Fold())
    await stage.actor.act(Fold())
    await stage.call_down()
    await ann.do(c.Close())
    standings = [(each.place, each.prize) for each in ann.table.tournament.standings]
    assert (ann.table.status, standings) == ("closed", [(1, 1505), (2, 1500), (3, 1495)])
    assert sorted(row.net for row in stage.ledger().values()) == [-5, 0, 5]


@timeless
async def test_it_starts_when_the_host_says_and_then_sells_no_seat_or_chip():
    stage = Stage(sit_and_go={})
    (ann,) = await stage.seat("ann")
    assert await ann.do(c.Start()) == "too_few_players"
    (bo,) = await stage.seat("bo")
    await stage.wait(60)
    assert (ann.table.status, ann.table.tournament) == ("waiting", None)
    await ann.do(c.Start())
    await stage.next_hand()
    assert ann.events[0].stacks == (1500, 1500)
    assert await (await stage.connect("cy")).do(c.Sit("Cy")) == "sit_and_go"
    assert await bo.do(c.TopUp()) == "sit_and_go"
    assert policy_of(stage.live.committed).prize_race() == PrizeRace((3000,), elsewhere=())
    assert await ann.do(c.Configure(replace(ann.table.settings, blinds=(1, 2)))) == "bad_settings"


@timeless
async def test_its_clock_stops_while_paused_and_while_the_server_is_down():
    stage = Stage(sit_and_go={"level_seconds": 100}, seats=2, clock=None, pace=0)
    ann, bo = await stage.seat("ann", "bo")
    await stage.wait(30)
    await ann.do(c.Pause())
    assert not bo.table.tournament.running
    await stage.wait(500)
    await ann.do(c.Resume())
    await stage.wait(21)
    await stage.crash(down=500)
    assert bo.table.tournament.seconds == pytest.approx(50, abs=0.2)
    await stage.wait(51)
    assert (bo.table.tournament.level, bo.table.tournament.blinds) == (2, (10, 20))
    assert bo.turn.price == 10, "the hand keeps its blinds"
    await stage.call_down()
    await stage.wait(0.1)
    assert bo.turn.price == 20


@timeless
async def test_a_winner_takes_the_prize_and_the_ledger_shows_it():
    holes = ["AsAd2s3d", "9c9dTcJh", "9h9sTdJd", "QcQdThJs"]
    deck = stacked(holes, "Ah4c5dKsKc")
    stage = Stage(sit_and_go={"stack": 150}, seats=4, structure="no-limit", decks=[deck])
    clients = await stage.seat("ann", "bo", "cy", "di")
    await stage.until(lambda: stage.actor)
    winner = next(client for client in clients if client.you.seat == 0)
    await stage.actor.act(RaiseTo(150))
    while stage.actor:
        await stage.actor.act(Call())
    standings = winner.table.tournament.standings
    assert (winner.table.status, standings[0].player) == ("finished", winner.player)
    assert [(s.place, s.prize) for s in standings] == [(1, 390), (2, 70), (2, 70), (2, 70)]
    assert sorted(row.net for row in stage.ledger().values()) == [-80, -80, -80, 240]
    assert record_in(stage.disk.hands[0]).tournament.level == 1


@timeless
async def test_someone_who_leaves_is_blinded_off():
    stage = Stage(sit_and_go={"stack": 40}, seats=2)
    ann, bo = await stage.seat("ann", "bo")
    await bo.do(c.Leave())
    while ann.table.status != "finished":
        if options := ann.you.options:
            await ann.act(
                RaiseTo(options.max_raise_to) if options.max_raise_to else options.default
            )
        await stage.wait(1)
    assert [standing.name for standing in ann.table.tournament.standings] == ["Ann", "Bo"]
    assert ann.table.hands > 3


@timeless
async def test_sitting_out_leaves_this_hand_to_play_and_gives_up_the_next():
    stage = Stage(sit_and_go={}, seats=2)
    ann, bo = await stage.seat("ann", "bo")
    await bo.do(c.SitOut())
    await ann.act(RaiseTo(30))
    await stage.crash()
    assert (stage.actor, bo.occupant.sitting_out, bo.occupant.away) == (bo, True, False)
    await stage.call_down()
    await stage.next_hand()
    assert (bo.occupant.away, Folded(bo.you.seat) in bo.events) == (True, True)
    await bo.do(c.SitIn(wait=True))
    await stage.next_hand()
    await ann.act(Call())
    assert (stage.actor, bo.you.entry_post) == (bo, 0)


@timeless
async def test_the_lobby_is_told_that_it_has_started():
    stage = Stage(sit_and_go={}, listed=True)
    ann, _bo = await stage.seat("ann", "bo")
    assert not json.loads(stage.disk.listing)["started"]
    await ann.do(c.Start())
    assert json.loads(stage.disk.listing)["started"]
