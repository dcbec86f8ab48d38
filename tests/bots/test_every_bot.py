import pickle
import subprocess
import sys
from random import Random
from statistics import median
from typing import get_args

import pytest

from omaha8 import Call, Check, Hand, RaiseTo, Rules
from omaha8.bots import load
from omaha8.bots.bot import ask, tell
from omaha8.bots.opponents import LEVELS, opponent, thinking_time
from omaha8.bots.roster import BUILT_IN
from omaha8.cards import shuffled
from omaha8.engine import STRUCTURES
from omaha8.engine.table import Kill, Table
from omaha8.protocol import BotLevel


@pytest.mark.parametrize("structure", STRUCTURES)
@pytest.mark.parametrize(("seats", "hole_cards"), [(2, 4), (3, 4), (6, 4), (10, 4), (2, 5), (8, 5)])
def test_no_bot_faults_with_kills_straddles_antes_and_short_stacks(structure, seats, hole_cards):
    rng = Random(seats)
    rules = Rules(
        structure, (5, 10), ante=seats % 3, ask_to_show=True, run_twice=True, hole_cards=hole_cards
    )
    table = Table(rules, [None] * seats, straddle=True, kill=Kill(least_pot=2))
    bots = {}
    for chair, name in enumerate(["strong", *rng.sample(list(BUILT_IN), seats - 1)]):
        table.sit(chair, str(chair), 1).straddles = True
        bots[str(chair)] = load(name)
        bots[str(chair)].seed(chair)
    for _ in range(12):
        for _, sitter in table.sitters():
            sitter.stack = rng.choice([1, 7, 25, 90, 400, 10**10])
        hand = table.deal(shuffled(rng))
        players = hand.view(0).players
        while not hand.is_over:
            action, fault = ask(bots[players[hand.actor]], hand.view(hand.actor))
            assert fault is None
            hand.act(action)
        assert not any(tell(bots[player], hand.view(s)) for s, player in enumerate(players))
        table.settle(hand)


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize(("hole_cards", "posts"), [(5, None), (4, [])], ids=["Big O", "no blinds"])
def test_each_bot_plays_big_o_and_for_an_empty_pot(name, hole_cards, posts):
    bots = [load(each) for each in (name, "caller", name)]
    for bot in bots:
        bot.seed(0)
    for seed, structure in enumerate(STRUCTURES * 3):
        rules = Rules(structure, (5, 10), hole_cards=hole_cards)
        hand = Hand(rules, [300] * 3, seed=seed, posts=posts)
        while hand.options and not hand.options.call and len(hand.board) < seed % 5:
            hand.act(Check())
        while not hand.is_over:
            view = hand.view(hand.actor)
            action, fault = ask(bots[view.seat], view)
            assert fault is None and thinking_time(view, action, Random(0)) > 0
            hand.act(action)
        assert not any(tell(bot, hand.view(seat)) for seat, bot in enumerate(bots))


def test_the_protocol_offers_the_levels_that_there_are():
    """Each names them itself, since neither package may import the other."""
    assert get_args(BotLevel) == LEVELS


@pytest.mark.parametrize("level", LEVELS)
def test_opponents_repeat_by_seed_differ_in_style_and_survive_pickling(level):
    view = Hand(Rules("pot-limit", (5, 10)), [1000, 1000], seed=2).view(1)
    first, again = opponent(level, 5), opponent(level, 5, taken=[opponent(level, 5).name])
    assert first.name != again.name and first.style == again.style
    copy = pickle.loads(pickle.dumps(first.bot))
    assert [copy.act(view) for _ in range(9)] == [again.bot.act(view) for _ in range(9)]
    assert len({opponent(level, seed).style for seed in range(20)}) == 4
    assert 0.4 < thinking_time(view, first.bot.act(view), Random(0)) < 3


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_practice_pots_are_modest_at_no_limit(level):
    bots, pots = [opponent(level, seed).bot for seed in range(6)], []
    for deal in range(40):
        hand = Hand(Rules("no-limit", (5, 10)), [1000] * 6, seed=deal)
        while (seat := hand.actor) is not None:
            pot = hand.pot
            hand.act(bots[(seat + deal) % 6].act(hand.view(seat)))
        pots.append(pot)
    assert median(pots) < 250


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_shy_opponents_still_bet_the_nuts_in_a_big_pot(level):
    rules, hole = Rules("no-limit", (5, 10)), ["9c9d4h4s", "AsKs2c3h"]
    hand = Hand(rules, [1000, 1000], hole=hole, board="4c5s8sQsJd")
    for action in [RaiseTo(200), Call(), *[Check()] * 5]:
        hand.act(action)
    actions = [opponent(level, seed).bot.act(hand.view(1)) for seed in range(20)]
    assert actions.count(Check()) < 10


def test_bots_play_without_the_kernel():
    script = """
import sys
sys.modules["omaha8.native._kernel"] = None
from omaha8 import Rules, arena, odds
match = arena.Match(["strong", "tight", "odds"], Rules("limit", (5, 10)), hands=9, seed=0)
print(odds.KERNEL, [score.first_fault for score in arena.play(match, workers=1)])
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "Python [None, None, None]\n", done.stderr
