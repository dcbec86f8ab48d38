"""What the bettor probably holds."""

from itertools import combinations
from random import Random

import pytest

from omaha8.cards import DECK, best_low, parse_cards, unseen
from omaha8.coach.bettor import kinds_of, read_bettor
from omaha8.coach.nuts import one_of_each_low_rank
from omaha8.engine import Call, Check, Fold, Hand, RaiseTo, Rules
from omaha8.strategy.opponents import Opponents

HIGHS = {"full_house_or_better", "flush", "straight", "three_of_a_kind", "two_pair", "pair_or_less"}


@pytest.mark.parametrize(
    ("hole", "board", "kinds"),
    [
        ("AsAd2s9c", "", "aces ace_two suited_ace"),
        ("Ks2d3s4c", "", "no_ace"),
        ("Ah2hQsJd", "Kh7h5d", "pair_or_less nut_low_draw flush_draw"),
        ("Ah3cQsJd", "Kh7h5d", "pair_or_less other_low_draw"),
        ("8c6cKsKd", "Kh7h5d", "three_of_a_kind other_low_draw straight_draw"),
        ("8c9cKs7d", "Kh7h5d", "two_pair"),
        ("Ah2hQsJd", "Kh7h5d9cTc", "straight"),
        ("Ah2hQsJd", "Kh7h5d2c8h", "flush other_low"),
        ("3h4hQsQdQc", "As2d8c8h", "two_pair nut_low"),
    ],
)
def test_a_hole_is_named_as_players_name_it(hole, board, kinds):
    assert [*kinds_of([parse_cards(hole)], parse_cards(board))] == [kinds.split()]


def test_lows_and_low_draws_against_plain_counts():
    rng, seen = Random(1), set()
    for _ in range(40):
        board = tuple(rng.sample(DECK, rng.choice((3, 4, 5))))
        deck = unseen((), board)
        pairs = combinations(one_of_each_low_rank(deck), 2)
        nuts = max(filter(None, (best_low(pair, board) for pair in pairs)), default=None)
        holes = [tuple(rng.sample(deck, 4)) for _ in range(20)]
        for hole, kinds in zip(holes, kinds_of(holes, board), strict=True):
            low, cards = best_low(hole, board), unseen(hole, board) if len(board) < 5 else ()
            draws = not low and any(best_low(hole, (*board, card)) for card in cards)
            assert ("nut_low" in kinds) == bool(low and low.value == nuts.value)
            assert ("other_low" in kinds) == bool(low and low.value < nuts.value)
            assert any(kind.endswith("low_draw") for kind in kinds) == draws
            seen.update(kinds)
    assert {"nut_low", "other_low", "nut_low_draw", "other_low_draw"} <= seen


def chances_after(*actions):
    holes = [None, None, "KsQsJdTc"]
    hand = Hand(Rules("pot-limit", (5, 10)), [1000] * 3, hole=holes, board="8h7d3c", seed=1)
    for action in actions:
        hand.act(action)
    bettor = read_bettor(Opponents.of(hand.view(2)))
    return bettor and (bettor.seat, {each.kind: each.chance for each in bettor.holdings})


def test_the_bettor_is_the_last_opponent_to_bet_who_is_still_in():
    assert chances_after(RaiseTo(30), Call(), Call()) is None
    assert chances_after(Call(), RaiseTo(30), RaiseTo(90))[0] == 1
    assert chances_after(Call(), RaiseTo(30), Call(), RaiseTo(90), Fold()) is None


def test_more_betting_means_more_of_the_nuts():
    flop = Call(), RaiseTo(20), Call(), Call()
    _, checked = chances_after(*flop, Check(), Check())
    _, raised = chances_after(*flop, RaiseTo(60), Fold(), RaiseTo(120), RaiseTo(420))
    assert sum(raised.get(kind, 0) for kind in HIGHS) == pytest.approx(1)
    assert raised["nut_low"] > checked["nut_low"] + 0.1
