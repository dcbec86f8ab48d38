"""What the network is told about cards, beside plain counts."""

from itertools import combinations, pairwise
from random import Random

import numpy as np
import pytest

from omaha8.cards import DECK, best_high, best_low, parse_cards
from omaha8.strategy.distances import (
    BEATEN,
    KINDS,
    NO_LOW_HELD,
    NO_LOW_POSSIBLE,
    high_distances,
    low_distances,
    low_masks,
    padded_codes,
)
from omaha8.strategy.holes import HOLE_INPUTS, describe_holes


def high_distance(pair, board):
    first, second = (card.code for card in pair)
    return int(high_distances(padded_codes(board)[None])[KINDS[first, second], 0])


def describe(hole, board, every_runout=True):
    return describe_holes(padded_codes(hole)[None], padded_codes(board), every_runout)[0]


@pytest.mark.parametrize("board", ["2s7hKd", "9c9d4hJs", "As2h3d9cTc", "5c5d5hKsKd"])
def test_with_no_flush_a_distance_is_the_count_of_better_and_equal_pairs(board):
    board = parse_cards(board)
    pairs = list(combinations([card for card in DECK if card not in board], 2))
    values = np.array([best_high(pair, board).value for pair in pairs])
    for pair, value in list(zip(pairs, values, strict=True))[::13]:
        assert (
            high_distance(pair, board) == BEATEN * (values > value).sum() + (values == value).sum()
        )


@pytest.mark.parametrize("board", ["2s7sKs", "9s9d4sJs", "5h6h7hKh7d"])
def test_flushes_stand_between_straights_and_full_houses(board):
    board = parse_cards(board)
    by_category = {}
    for pair in combinations([card for card in DECK if card not in board], 2):
        by_category.setdefault(best_high(pair, board).value >> 20, []).append(pair)
    spans = [
        [high_distance(p, board) for p in pairs[::3]] for _, pairs in sorted(by_category.items())
    ]
    for worse, better in pairwise(spans):
        assert max(better) <= min(worse)


def test_any_flush_with_the_ace_is_the_nuts():
    board = parse_cards("3s7sKs")
    assert high_distance(parse_cards("As2s"), board) == 0
    assert high_distance(parse_cards("QsJs"), board) == BEATEN * 7  # the ace, with any of seven


@pytest.mark.parametrize("size", [4, 5])
def test_lows_stand_in_their_order(size):
    rng, seen = Random(size), set()
    for _ in range(600):
        cards = rng.sample(DECK[:32] + DECK[-4:], 5 + 2 * size)
        board, holes = cards[: rng.randint(3, 5)], (cards[5:-size], cards[-size:])
        one, two = (
            low_distances()[low_masks(padded_codes(board)), low_masks(padded_codes(h))]
            for h in holes
        )
        first, second = (low.value if (low := best_low(h, board)) else 0 for h in holes)
        assert np.sign(int(two) - int(one)) == np.sign(first - second)
        seen.add(int(one))
    assert {0, NO_LOW_HELD, NO_LOW_POSSIBLE} < seen


def test_the_chance_of_a_low_by_the_river_is_exact():
    hole, flop = parse_cards("As2d9cKh"), parse_cards("3c8dQs")
    runouts = list(combinations([card for card in DECK if card not in hole + flop], 2))
    lows = sum(best_low(hole, flop + runout) is not None for runout in runouts)
    by_low_grade = describe(hole, flop)[:64].reshape(8, 8).sum(axis=0) / 4
    assert by_low_grade[:6].sum() == pytest.approx(lows / len(runouts), abs=1e-5)


@pytest.mark.parametrize("size", [4, 5])
@pytest.mark.parametrize(("street", "dealt"), [(0, 0), (1, 3), (2, 4), (3, 5)])
def test_neither_the_names_of_the_suits_nor_the_order_of_cards_matter(size, street, dealt):
    rng = Random(dealt)
    for _ in range(15):
        cards, suits = rng.sample(DECK, size + dealt), rng.sample(range(4), 4)
        renamed = [DECK[card.code // 4 * 4 + suits[card.code % 4]] for card in cards]
        described = describe(cards[:size], cards[size:])
        assert described.shape == (HOLE_INPUTS[street],)
        assert described == pytest.approx(describe(renamed[:size][::-1], renamed[size:]), abs=1e-4)


def test_the_sampled_runouts_come_near_to_all_of_them():
    rng = Random(1)
    deals = [rng.sample(DECK, 7) for _ in range(30)]
    errors = [describe(d[:4], d[4:]) - describe(d[:4], d[4:], every_runout=False) for d in deals]
    assert 0 < np.sqrt(np.mean(np.square(errors)[:, 64:78])) < 0.03
