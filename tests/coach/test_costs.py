"""What a decision costs, by the strategy's values."""

from random import Random

import pytest

from omaha8 import advise
from omaha8.coach.choices import judge_play
from omaha8.coach.outlook import Outlook
from omaha8.coach.review import costs
from omaha8.engine import STRUCTURES, Call, Check, Fold, Hand, RaiseTo, Rules
from omaha8.engine.replay import action_of
from omaha8.strategy.advice import Choice, noise
from omaha8.strategy.turns import read_betting
from tests.coach.hands import finished


@pytest.mark.parametrize("hole_cards", [4, 5])
@pytest.mark.parametrize("structure", STRUCTURES)
def test_whatever_the_strategy_does_at_times_costs_nothing(structure, hole_cards):
    rng = Random(1)
    for seed in range(6):
        hand = Hand(Rules(structure, (5, 10), hole_cards=hole_cards), [400, 900, 150], seed=seed)
        advised = {}
        while not hand.is_over:
            choices = advised[len(hand.events)] = advise(hand.view(hand.actor))
            hand.act(rng.choice([choice.action for choice in choices if choice.frequency]))
        judged = [each for seat in range(3) for each in costs(hand.view(seat).events, seat)]
        assert {each.event: each.choices for each in judged} == advised
        assert not any(each.cost for each in judged)


def test_a_cost_is_shown_only_beyond_the_noise():
    shown = 0
    for hand in finished(seed=1, count=40):
        for each in costs(hand.events, 0):
            assert each.played == action_of(hand.events[each.event])
            turn = read_betting(hand.events[: each.event]).now
            assert each.cost == 0 or each.cost > noise(turn, Call(), Fold())
            shown += bool(each.cost)
    assert shown > 5


def test_folding_the_nuts_costs_the_pot():
    holes = [None, "Ah2hQsJd"]
    hand = Hand(Rules("pot-limit", (5, 10)), [1000] * 2, hole=holes, board="Kh7h5d3s4h", seed=3)
    for action in (Call(), Check(), RaiseTo(20), Call(), RaiseTo(60), Call(), RaiseTo(180), Fold()):
        hand.act(action)
    judged = costs(hand.events, 1)
    assert [each.street for each in judged] == ["preflop", "flop", "turn", "river"]
    assert judged[-1].cost > 200


def test_calling_an_all_in_with_a_bad_hand_costs_part_of_the_call():
    hand = Hand(Rules("no-limit", (5, 10)), [1000] * 2, hole=["9s9d9h4c", None], seed=1)
    hand.act(RaiseTo(1000))
    hand.act(Call())
    assert 200 < costs(hand.events, 0)[0].cost < 990


def verdict(view, played, choices):
    return judge_play(played, choices, Outlook(view), read_betting(view.events).now)


@pytest.mark.parametrize(
    ("hole", "right", "wrong", "cost"),
    [("Ah2hQsJd", Call(), Fold(), range(225, 361)), ("QcJcTd9s", Fold(), Call(), range(170, 181))],
)
def test_a_last_call_is_valued_by_its_share_whatever_the_network_thinks(hole, right, wrong, cost):
    rules = Rules("pot-limit", (5, 10))
    hand = Hand(rules, [1000] * 2, hole=[None, hole], board="Kh7h5d3s4h", seed=3)
    for action in (Call(), Check(), RaiseTo(20), Call(), RaiseTo(60), Call(), RaiseTo(180)):
        hand.act(action)
    view = hand.view(1)
    assert verdict(view, wrong, [Choice(right, 1, 0), Choice(wrong, 0, 0)]).cost in cost
    assert verdict(view, right, [Choice(wrong, 1, 0), Choice(right, 0, -100)]) == (0, True)


@pytest.mark.parametrize(("limp", "pot", "judged"), [(81, 73, (0, True)), (4, -4, (8, False))])
def test_large_values_must_differ_by_more_than_small_ones(limp, pot, judged):
    view = Hand(Rules("pot-limit", (5, 10)), [1000] * 6, seed=1).view(2)
    choices = [Choice(Call(), 1, limp), Choice(RaiseTo(35), 0, pot)]
    assert verdict(view, RaiseTo(35), choices) == judged


def test_chips_that_nobody_can_match_change_no_cost():
    def cost(amount):
        holes = [None, None, "9s9d9h4c"]
        hand = Hand(Rules("no-limit", (5, 10)), [1000, 1000, 5000], hole=holes, seed=1)
        for action in (Call(), RaiseTo(40), RaiseTo(130), RaiseTo(amount), Fold(), Fold()):
            hand.act(action)
        return costs(hand.events, 2)[1].cost

    assert cost(5000) == cost(1000) > 0
