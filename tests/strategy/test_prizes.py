"""All-ins by the prizes: the values, the bots and the coach."""

from random import Random

import numpy as np
import pytest

from omaha8 import Call, Check, Fold, Hand, RaiseTo, Rules, advise, icm
from omaha8.bots.opponents import Easy
from omaha8.bots.strong import Strong
from omaha8.coach.notes import percent
from omaha8.coach.reading import read
from omaha8.coach.review import costs, review
from omaha8.engine import STRUCTURES
from omaha8.engine.tournament import divide, usual_split
from omaha8.odds.icm import SeatValues
from omaha8.strategy.opponents import Opponents
from omaha8.strategy.prizes import Premiums, PrizeRace, prizes_matter

# Two equal prizes, and a third player who is all but out.
SATELLITE = PrizeRace((500, 500), elsewhere=(10,))
GOOD_HAND = "AsKd4s8d"


@pytest.mark.parametrize(("left", "entrants"), [(4, 9), (10, 60), (31, 200), (151, 1000)])
def test_seat_values_are_those_of_icm(left, entrants):
    rng, prizes = Random(left), divide(10**6, usual_split(entrants))[:left]
    elsewhere = [rng.randint(1, 9000) for _ in range(left - 3)]
    tables = [(3000, 2000, 1000), (1, 4999, 1000), (0, 5000, 1000), (5000, 0, 1000), (6000, 0, 0)]
    tables.append((0, 0, 6000))
    found = SeatValues(elsewhere, prizes, (2000, 2000, 2000))(0, np.array(tables, float))
    assert found == pytest.approx([icm([*t, *elsewhere], prizes)[0] for t in tables], abs=1)


@pytest.mark.parametrize(("seat", "prize"), [(0, 0), (1, 200)])
def test_of_two_who_go_out_together_the_larger_stack_takes_the_better_place(seat, prize):
    values = SeatValues([1000], (500, 300, 200), began_with=(100, 300, 900))
    assert values(seat, np.array([(0, 0, 1300)], float)).tolist() == [prize]


def facing_a_shove(hole=GOOD_HAND):
    hand = Hand(Rules("no-limit", (50, 100)), [1000] * 2, hole=[hole, None], seed=1)
    hand.act(RaiseTo(1000))
    return hand


def acted(view, race):
    bot = Strong()
    bot.race = race
    return bot.act(view)


def test_a_bot_folds_on_the_bubble_what_it_calls_for_chips():
    view = facing_a_shove().view(0)
    assert (acted(view, None), acted(view, SATELLITE)) == (Call(), Fold())
    assert acted(view, PrizeRace((1000,), elsewhere=(10,))) == Call()


def test_a_bot_that_goes_by_feel_feels_the_prizes_too():
    view, bot = facing_a_shove().view(0), Easy()
    bot.race = SATELLITE
    bot.seed(1)
    assert {bot.act(view) for _ in range(5)} == {Fold()}


def test_the_best_hands_still_call_for_ordinary_prizes():
    view = facing_a_shove("AsAd2s3d").view(0)
    assert acted(view, PrizeRace((650, 350), elsewhere=(1000,))) == Call()


def test_a_hopeless_call_has_the_premium_of_a_plain_count():
    holes, race = ["3c3d3h3s", None], PrizeRace((650, 350), elsewhere=(1000,))
    rules = Rules("no-limit", (50, 100))
    hand = Hand(rules, [1000, 2000], hole=holes, board="QsJsTs9d9h", seed=1)
    hand.act(Call())
    while len(hand.board) < 5 or hand.actor == 0:
        hand.act(Check())
    hand.act(RaiseTo(900))
    premiums = Premiums(Opponents.of(hand.view(0)), race)
    folded, won = (icm([stack, 3000 - stack, 1000], race.prizes)[0] for stack in (900, 2000))
    chip = (won - folded) / 1100
    assert premiums.of(Call()) == pytest.approx(folded / chip - 900, rel=0.05)
    assert premiums.of(Fold()) == 0


@pytest.mark.parametrize("structure", STRUCTURES)
def test_prizes_only_move_frequencies_to_safer_choices_and_one_prize_moves_none(structure):
    rng, bot, weighed = Random(structure), Strong(), 0
    bot.seed(1)
    while weighed < 6:
        stacks = [rng.randint(30, 900) for _ in range(rng.randint(3, 6))]
        hand = Hand(Rules(structure, (50, 100), ante=10), stacks, seed=rng.getrandbits(32))
        while (seat := hand.actor) is not None:
            view = hand.view(seat)
            before = advise(view) if view.options.asks == "bet" else []
            if prizes_matter(SATELLITE, view, before):
                opponents, weighed = Opponents.of(view), weighed + 1
                after = Premiums(opponents, SATELLITE).weigh(before)
                shift = np.cumsum(
                    [a.frequency - b.frequency for a, b in zip(after, before, strict=True)]
                )
                assert shift.min() > -1e-9 and shift[-1] == pytest.approx(0)
                assert Premiums(opponents, PrizeRace((1000,), (10,))).weigh(before) == before
            hand.act(bot.act(view))


def test_the_coach_says_what_the_prizes_change():
    view = facing_a_shove().view(0)
    for_chips, for_prizes = read(view).advice, read(view, SATELLITE).advice
    assert (for_chips.action, for_prizes.action) == (Call(), Fold())
    assert for_prizes.reason.code == "prizes_fold"
    price = for_prizes.aim[-1]
    assert (price.code, price.values["chips"]) == ("prizes_price", 45)
    assert price.values["needed"] > for_prizes.reason.values["share"]
    assert price.values["needed"] == percent(read(view, SATELLITE).price.needed)
    assert for_chips.aim == for_prizes.aim[:-1]


def test_a_review_does_not_charge_for_a_fold_that_prizes_may_explain():
    hand = facing_a_shove()
    hand.act(Fold())
    assert costs(hand.events, 0)[0].cost > 0 == costs(hand.events, 0, tournament=True)[0].cost
    (decision,) = review(hand.events, 0, tournament=True).decisions
    assert (decision.cost, decision.sound) == (0, True)
    assert decision.advice.aim[-1].code == "prizes_unknown"


def test_no_usual_prizes_excuse_folding_the_best_hand():
    hand = facing_a_shove("AsAd2s3d")
    hand.act(Fold())
    assert costs(hand.events, 0, tournament=True)[0].cost == costs(hand.events, 0)[0].cost > 0
