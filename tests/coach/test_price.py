"""Prices and expected shares, against the engine's own payouts."""

from itertools import combinations, islice
from random import Random

import pytest
from msgspec.structs import replace

from omaha8.cards import parse_cards
from omaha8.coach import price
from omaha8.coach.reading import read
from omaha8.coach.starting import starting_rank
from omaha8.coach.warnings import warnings
from omaha8.engine import Call, Check, Fold, Hand, Post, RaiseTo, Rules
from omaha8.engine.deal import Deal
from omaha8.engine.events import Dealt, Posted, Started
from omaha8.engine.hand import PreparedHand
from omaha8.engine.position import Position
from omaha8.engine.replay import action_of
from omaha8.strategy.opponents import Opponents
from omaha8.strategy.payouts import Showdowns
from tests.coach import brute
from tests.coach.hands import turns


def likely_endings(view):
    opponents = Opponents.of(view)
    return opponents.endings(opponents.answer())


def weigh(view, endings):
    showdowns = Showdowns(endings, len(view.stacks))
    return price.weigh(Position.after(view.events), view.seat, showdowns)


def called_down(view, holes, board):
    """The same hand with these cards, in which their holders call and then check."""
    seats = range(len(view.players))
    deal = Deal(tuple(holes.get(seat, (None,) * len(view.hole)) for seat in seats), board)
    hand = PreparedHand(view.events[0], deal)
    for action in filter(None, map(action_of, view.events)):
        hand.act(action)
    while hand.options:
        hand.act(Fold() if hand.actor not in holes else Call() if hand.options.call else Check())
    return hand


def test_the_price_and_the_share_are_what_the_engine_pays():
    kinds, side_pots, folds = set(), 0, 0
    for hand in turns(seed=1, count=80):
        view = hand.view(hand.actor)
        for ending in islice(likely_endings(view), 3):
            cost, chances = weigh(view, [ending])
            assert cost.call == view.options.call
            end = called_down(view, *ending)
            mine = [award for award in end.awards if view.seat in award.eligible]
            won = end.stacks[view.seat] - view.stacks[view.seat] + cost.call
            returned = won - sum(s.amount for a in mine for s in a.shares if s.seat == view.seat)
            assert cost.pot == sum(award.amount for award in mine) + returned
            assert chances.share * cost.pot == pytest.approx(won, abs=1.5 * len(mine))  # odd chips
            folds += len(ending[0]) < sum(view.live)
            side_pots += len(mine) > 1
        kinds |= {post.kind for post in view.events[0].posts}
    assert min(side_pots, folds) > 15 and {"kill", "straddle", "dead_blind"} <= kinds


@pytest.mark.parametrize(
    ("structure", "stacks", "extra", "call", "pot"),
    [
        ("limit", [500] * 4, Post(3, "kill", 20), 20, 80),
        ("pot-limit", [500] * 4, Post(2, "straddle", 20), 20, 80),
        ("pot-limit", [500, 500, 500, 12], Post(2, "straddle", 20), 12, 48),
        ("no-limit", [500, 4, 500, 500], Post(0, "dead_blind", 5), 10, 39),
    ],
)
def test_house_blinds_set_the_price(structure, stacks, extra, call, pot):
    posts = [Post(0, "small_blind", 5), Post(1, "big_blind", 10), extra]
    hand = Hand(Rules(structure, (5, 10)), stacks, posts=posts, board="2c3c4c5c6c", seed=1)
    everyone = {seat: hand.view(seat).hole for seat in range(4)}, parse_cards("2c3c4c5c6c")
    cost, _ = weigh(hand.view(hand.actor), [everyone])
    assert (cost.call, cost.pot, cost.needed) == (call, pot, call / pot)


def on_the_river(hole, board, seats):
    hand = Hand(
        Rules("limit", (5, 10)),
        [500] * seats,
        hole=[hole] + [None] * (seats - 1),
        board=board,
        seed=1,
    )
    while len(hand.board) < 5:
        bets = hand.board and not hand.options.call
        # In a crowd, two rivals raise the turn: those who only call seldom hold the nut low.
        bets = bets or (len(hand.board) == 4 and hand.actor in (2, 3) and hand.price < 60)
        hand.act(
            RaiseTo(hand.options.min_raise_to) if bets else Call() if hand.options.call else Check()
        )
    return hand.view(0)


def test_the_quarter_warning_against_every_hand_from_a_small_deck():
    rng, warned = Random(2), []
    for hole, board in list(brute.spots(2, 120, sizes=(5,)))[1::3]:
        view = on_the_river(hole, board, seats=2)
        lowest = sorted(brute.rest(hole, board), key=brute.low_rank)[:14]
        rivals = list(combinations(rng.sample(lowest, 8), 4))
        high, low = brute.high(hole, board), brute.low(hole, board)
        quarters = 0
        for rival in rivals:
            its_high, its_low = brute.high(rival, board), brute.low(rival, board)
            lost_low = its_low is not None and (low is None or its_low < low)
            quarters += (high < its_high and low is not None and low == its_low) or (
                high == its_high and lost_low
            )
        chance = weigh(view, [({0: hole, 1: rival}, board) for rival in rivals])[1].quarter
        assert chance == quarters / len(rivals), (hole, board)
        warned.append("quarter" in [note.code for note in warnings(hole, board, chance)])
        assert warned[-1] == (100 * quarters >= 15 * len(rivals))
    assert set(warned) == {True, False}


@pytest.mark.parametrize(
    ("hole", "seats", "warned"),
    [("Ad2cQsJd", 5, True), ("Ah2hQsJd", 5, False), ("KsKdQsJd", 5, False)],
)
def test_a_bare_nut_low_in_a_crowd_is_warned_of_a_quarter(hole, seats, warned):
    reading = read(on_the_river(hole, "Kh7h5d8s3h", seats))
    assert ("quarter" in [note.code for note in reading.warnings]) == warned


def test_a_sure_half_is_priced_as_a_half():
    view = on_the_river("Ad2cQsJd", "Kh7h5d8s3h", seats=2)
    _, outlook = weigh(view, [({0: view.hole, 1: parse_cards("KsKdQcJc")}, view.board)])
    assert (outlook.share, outlook.scoop, outlook.half, outlook.quarter) == (0.5, 0, 1, 0)


def test_every_likely_ending_could_be_dealt():
    view = Hand(Rules("limit", (5, 10)), [500] * 10, seed=1).view(2)
    for holes, board in likely_endings(view):
        assert len({*board, *(card for hole in holes.values() for card in hole)}) == 5 + 4 * len(
            holes
        )


def test_a_pot_is_not_swelled_by_callers_who_would_fold():
    hand = Hand(Rules("no-limit", (5, 10)), [1000] * 6, seed=1)
    hand.act(RaiseTo(1000))
    cost = read(hand.view(3)).price
    assert cost.to_call == 4 and 2015 < cost.pot < 4500  # it would be 6000 if all called


@pytest.mark.parametrize("hole", ["6d2dJcJs", "Ks9d5sQd", "5hAc3c4d", "Td9h8s7c"])
def test_a_share_against_players_who_have_done_nothing_is_the_equity(hole):
    hand = Hand(Rules("limit", (5, 10), ante=5), [5] * 6, hole=[hole] + [None] * 5, seed=1)
    dealt = [event for event in hand.view(0).events if isinstance(event, Started | Posted | Dealt)]
    view = replace(hand.view(0), board=(), events=dealt)
    share = weigh(view, list(likely_endings(view)))[1].share
    assert share == pytest.approx(starting_rank(view.hole, 6).equity, abs=0.03)
