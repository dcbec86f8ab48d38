"""What the network is told about the cards."""

from functools import cache
from itertools import combinations

import numpy as np

from omaha8.native.game import Array
from omaha8.strategy.distances import (
    BEATEN,
    KIND_COUNT,
    KINDS,
    NO_CARD,
    NO_LOW_HELD,
    NO_LOW_POSSIBLE,
    WORST,
    card_sets,
    high_distances,
    low_distances,
    low_masks,
    ranks_by_suit,
)

HOLE_INPUTS = (56, 120, 120, 120)  # by street
TEXTURE = 19

# A distance is shared between the two nearest of these grades, which count the better pairs.
_HIGH_GRADES = (0, 3, 10, 30, 80, 200, 450, 1000)
_LOW_GRADES = (0, 16, 36, 75, 150, 300)  # and two more: no low held, and none possible
_GRADES = 8
_IMPOSSIBLE = WORST + 1  # the distance of a hole on a runout that holds one of its cards

_FIRST, _SECOND = np.array(list(combinations(range(5), 2))).T
_STRAIGHTS = np.array([0b1000000001111] + [0b11111 << low for low in range(9)], np.uint16)
_UP_TO = np.triu(np.ones((_GRADES, _GRADES - 1), np.float32))  # turns grades into "or better"


def describe_holes(holes: Array, board: Array, every_runout: bool = False) -> Array:
    """A row of numbers for each hole. Flops are run out in 98 ways, unless in every way."""
    known = board[board != NO_CARD]
    if not len(known):
        return _describe_starting_hands(holes)
    boards = _run_out(known, every_runout)
    pairs = high_distances(boards)
    distances = pairs.take(KINDS[holes[:, _FIRST], holes[:, _SECOND]].T, axis=0).min(axis=0)
    distances[card_sets(holes)[:, None] & card_sets(boards) != 0] = _IMPOSSIBLE
    highs = _high_grades().take(distances, axis=0)
    lows = _low_grades().take(low_masks(holes)[:, None] + 256 * low_masks(boards), axis=0)

    by_the_river = highs[:, 1:].transpose(0, 2, 1) @ lows[:, 1:]
    by_the_river = by_the_river.reshape(len(holes), -1)
    by_the_river /= np.maximum(by_the_river.sum(axis=1, keepdims=True), 1)
    return np.concatenate(
        [
            4 * by_the_river,
            by_the_river @ _margins(),
            highs[:, 0] @ _UP_TO,
            lows[:, 0] @ _UP_TO,
            _blockers(pairs[:, 0], board).take(holes.T, axis=0).sum(axis=0),
            np.broadcast_to(describe_boards(board), (len(holes), TEXTURE)),
            holes[:, 4:] != NO_CARD,
        ],
        axis=1,
        dtype=np.float32,
    )


def describe_boards(boards: Array) -> Array:
    """The texture of each board, in place of the last axis; zeros where there is no board."""
    suits = ranks_by_suit(boards)
    ranks = np.bitwise_or.reduce(suits, axis=-1, keepdims=True)
    return np.concatenate(
        [
            _rank_textures()[ranks[..., 0]],
            np.bitwise_count(suits).sum(-1, keepdims=True) - np.bitwise_count(ranks) >= (1, 2),
            np.bitwise_count(suits).max(-1, keepdims=True) >= (2, 3, 4),
            (np.bitwise_count(suits) >= 2).sum(-1, keepdims=True) == 2,
        ],
        axis=-1,
        dtype=np.float32,
    )


def _describe_starting_hands(holes: Array) -> Array:
    suits = ranks_by_suit(holes)
    c, d, h, s = suits.T
    lengths = np.bitwise_count(suits)
    ranks, paired = c | d | h | s, (c | d) & (h | s) | c & d | h & s
    tripled = c & d & (h | s) | h & s & (c | d)
    flush_tops = np.bitwise_or.reduce(_top_ranks()[suits] * (lengths >= 2), axis=1)
    return np.concatenate(
        [
            _rank_bits()[ranks],
            _rank_bits()[paired],
            _rank_bits()[flush_tops],
            _rank_shapes()[ranks],
            flush_tops[:, None] != 0,
            (lengths >= 2).sum(axis=1, keepdims=True) == 2,
            lengths.max(axis=1, keepdims=True) >= (3, 4),
            tripled[:, None] != 0,
            holes[:, 4:] != NO_CARD,
        ],
        axis=1,
        dtype=np.float32,
    )


def _run_out(board: Array, in_every_way: bool) -> Array:
    """The board as it lies, and then as it may be on the river."""
    places = _runout_places(len(board), in_every_way)
    is_left = np.ones(NO_CARD + 1, bool)
    is_left[board] = False
    boards = np.empty((len(places), 5), np.uint8)
    boards[:, : len(board)], boards[:, len(board) :] = board, np.flatnonzero(is_left)[places]
    return boards


@cache
def _runout_places(size: int, in_every_way: bool) -> Array:
    left = NO_CARD - size
    places = list(combinations(range(left), 5 - size))
    if size == 3 and not in_every_way:
        # Each card comes four times, with partners spread over all ranks and suits.
        places = [(card, (a * card + b) % left) for a, b in _SPREADS for card in range(left)]
    return np.array([(left,) * (5 - size), *places], np.intp)


_SPREADS = ((8, 33), (8, 5))  # each (a, b) pairs the 49 cards anew, and none with itself


def _blockers(pairs: Array, board: Array) -> Array:
    """For each card, its part in the strong highs and the strong lows that this board allows."""
    highs = _high_grades()[pairs] @ _UP_TO[:, 1:5]
    lows = _low_grades()[256 * low_masks(board) + _kind_lows()] @ _UP_TO[:, 0:4]
    strong = _kinds_of_each_card() @ np.concatenate([highs, lows], axis=1)
    parts: Array = strong / (strong.sum(axis=0) / 2 + 1)
    return parts


@cache
def _kinds_of_each_card() -> Array:
    counts = [np.bincount(kinds, minlength=KIND_COUNT) for kinds in KINDS]
    return np.array(counts, np.float32)


@cache
def _kind_lows() -> Array:
    pairs = np.array(list(combinations(range(NO_CARD), 2)))
    lows = np.zeros(KIND_COUNT, np.intp)
    lows[KINDS[pairs[:, 0], pairs[:, 1]]] = low_masks(pairs)
    return lows


def _grade(grades: tuple[int, ...]) -> Array:
    """Each distance as weights on the grades."""
    scale, knots = np.log1p(np.arange(WORST + 2) / BEATEN / 3), np.log1p(np.divide(grades, 3))
    weights = [np.interp(scale, knots, one) for one in np.eye(_GRADES, len(grades))]
    return np.ascontiguousarray(np.transpose(weights), np.float32)


@cache
def _high_grades() -> Array:
    grades = _grade(_HIGH_GRADES)
    grades[_IMPOSSIBLE] = 0
    return grades


@cache
def _low_grades() -> Array:
    """By 256 times the board's low mask, plus the hole's."""
    grades = _grade(_LOW_GRADES)
    grades[[NO_LOW_HELD, NO_LOW_POSSIBLE]] = np.eye(_GRADES)[-2:]
    by_masks: Array = grades[low_distances().ravel()]
    return by_masks


@cache
def _margins() -> Array:
    """Sums a table of high grades by low grades into "or better" for each half."""
    return np.hstack([np.repeat(_UP_TO, _GRADES, axis=0), np.tile(_UP_TO, (_GRADES, 1))])


# The tables below go by a set of ranks.


@cache
def _rank_bits() -> Array:
    return (np.arange(1 << 13)[:, None] >> np.arange(13) & 1).astype(np.float32)


@cache
def _top_ranks() -> Array:
    return np.array([1 << ranks.bit_length() >> 1 for ranks in range(1 << 13)], np.uint16)


def _straights_with(counts: tuple[int, ...]) -> Array:
    held = np.bitwise_count(np.arange(1 << 13, dtype=np.uint16)[:, None] & _STRAIGHTS)
    return np.column_stack([(held >= count).sum(axis=1) for count in counts])


def _low_bits() -> Array:
    return np.roll(_rank_bits(), 1, axis=1)[:, :8]


@cache
def _rank_shapes() -> Array:
    lows_so_far = _low_bits().cumsum(axis=1)
    best_lows = [(lows_so_far >= count).mean(axis=1) for count in (1, 2, 3, 4)]
    lows, broadway = lows_so_far[:, -1:], _rank_bits()[:, 8:].sum(axis=1)
    straights = _straights_with((2, 3, 4)) / (6, 3, 2)
    return np.column_stack([*best_lows, lows >= (2, 3), straights, broadway / 4, broadway >= 4])


@cache
def _rank_textures() -> Array:
    lows = _low_bits().sum(axis=1, keepdims=True)
    top, broadway = np.log2(_top_ranks() + 1.0) / 12, _rank_bits()[:, 8:].sum(axis=1) / 3
    straights = _straights_with((2, 3))
    allows = straights[:, 1] > 0, _low_bits()[:, :5].sum(axis=1) >= 3  # a straight; a wheel
    return np.column_stack(
        [lows >= (1, 2, 3, 4), _low_bits()[:, :3], top, broadway, straights / (6, 3), *allows]
    )
