"""How one player's equity is spread over the flops, or over the hands of an opponent's range."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations
from math import ceil, prod
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from msgspec import Struct

from omaha8.cards import DECK, CardsLike
from omaha8.odds import backend, plan
from omaha8.odds.arrays import HoleArray, generator
from omaha8.odds.errors import OddsError, cannot_deal
from omaha8.odds.holding import PossibleHoles, RangeLike, write_cards
from omaha8.odds.question import OddsQuestion
from omaha8.odds.result import EquityCounter
from omaha8.odds.solve import Effort
from omaha8.odds.spot import SampleCall

Over: TypeAlias = Literal["flops", "range"]

_CASE_WORK = 50_000  # what Python adds to each case, in the work of `plan`
_FEWEST_CASES = {"C": 1_000, "Python": 50}
_FEWEST_TRIALS = 20  # in one case; fewer show only noise
_HOLES_A_CASE = 2_000  # a wider range is drawn anew for each case, as every call checks every hole
_BINS = 10


class SpreadExample(Struct, frozen=True):
    cards: str  # a flop, or the opponent's hand
    equity: float


class Spread(Struct, frozen=True):
    """The first player's equity, case by case. Each case counts as often as it is dealt."""

    over: Over
    exact: bool
    cases: int  # how many flops or hands were tried
    equity: float  # over them all
    std_error: float  # of that; 0 when exact
    curve: tuple[float, ...]  # 101 points: the equity is at least curve[n] in n% of the cases
    bins: tuple[float, ...]  # how often it is under 10%, from 10% to 20%, and so on
    examples: tuple[SpreadExample, ...]  # the cases at every tenth point of the curve


class _FlopOrHole(NamedTuple):
    cards: bytes
    weight: float


def equity_spread(
    hands: list[RangeLike],
    board: CardsLike = "",
    dead: CardsLike = "",
    *,
    over: Over | None = None,
    seed: int | None = None,
    hole_cards: int | None = None,
) -> Spread:
    """The first player's equity on each flop, or against each hand of the second player's range.

    Unless `over` says which, it is the flops before the flop and the range after it.

    >>> spread = equity_spread(["Ac3c9dJh", "KKQ"], board="2s7hKd")
    >>> spread.over, spread.exact, spread.curve[0] > spread.equity > spread.curve[100]
    ('range', True, True)

    Raises as `equity` does, and `OddsError` for flops where there is a board.
    """
    question = OddsQuestion.read(hands, board, dead, hole_cards)
    return find_spread(question.logging_hints(), over, Effort(seed=seed))


def find_spread(question: OddsQuestion, over: Over | None, effort: Effort) -> Spread:
    over = over or ("range" if question.board else "flops")
    if over not in ("flops", "range") or (over == "flops" and question.board):
        raise OddsError('a spread is over "range" or, with no board, "flops"', "odds_options")
    rng = generator(effort.seed)
    dealing = plan.find_dealing(question.spot()[0])
    choices = _flops(question) if over == "flops" else HoleArray.of(question, 1)
    given = partial(_given_flop if over == "flops" else _given_hole, question)

    work = plan.exact_work(given(choices.holes[0].tobytes()).spot()[0]) + _CASE_WORK
    count = max(int(effort.quick_work / work), _FEWEST_CASES[backend.KERNEL])
    takes_all = len(choices.holes) <= 2 * count  # an exact answer is worth twice the wait
    if takes_all:
        cases = list(map(_FlopOrHole, map(bytes, choices.holes), choices.weights.tolist()))
    else:
        cases = [_FlopOrHole(bytes(cards), 1) for cards in choices.sample(count, rng)]
    allowed = max(effort.quick_work / len(cases), _CASE_WORK)
    is_counted = work <= 2 * allowed
    play = _count if is_counted else _sampler(question, dealing, allowed, rng)
    return _summary(over, list(_played(cases, given, play)), takes_all, is_counted)


def _flops(question: OddsQuestion) -> HoleArray:
    seen = set(question.seen_by(0) + question.seen_by(1))
    flops = np.array(list(combinations([c.code for c in DECK if c not in seen], 3)), np.uint8)
    return HoleArray(flops, np.ones(len(flops)))


def _given_flop(question: OddsQuestion, flop: bytes) -> OddsQuestion:
    return replace(question, board=tuple(DECK[code] for code in flop))


def _given_hole(question: OddsQuestion, hole: bytes) -> OddsQuestion:
    first, _, *others = question.holdings
    return replace(question, holdings=(first, PossibleHoles(hole), *others))


class _CaseEquity(NamedTuple):
    equity: float
    weight: float
    error: float
    cards: bytes


# It gives the tally, and the first player's place in it.
_Play: TypeAlias = Callable[[OddsQuestion], tuple[EquityCounter, int]]


def _played(
    cases: list[_FlopOrHole], given: Callable[[bytes], OddsQuestion], play: _Play
) -> Iterator[_CaseEquity]:
    for case in cases:
        tally, place = play(given(case.cards))
        if tally.weight:  # it says how much of the ranges these cards leave
            equity, error = tally.equity(place), tally.std_error(place)
            yield _CaseEquity(equity, case.weight * tally.weight, error, case.cards)


def _count(question: OddsQuestion) -> tuple[EquityCounter, int]:
    spot, places = question.spot()
    tally = EquityCounter()
    tally.add(backend.kernel.enumerate_slice(spot, 0, prod(spot.sizes), 0, 1)[1])
    return tally, places[0]


def _sampler(
    whole: OddsQuestion, dealing: plan.Dealing, work: float, rng: np.random.Generator
) -> _Play:
    """Every case gets the same attempts, so that its weight shows how often they succeed."""
    trials = work / dealing.work
    if trials < _FEWEST_TRIALS:
        raise OddsError("these ranges are too crowded to try case by case", "too_crowded")
    attempts = ceil(trials * dealing.attempts)
    wide = {
        player: HoleArray.of(whole, player)
        for player, size in enumerate(whole.sizes)
        if size > _HOLES_A_CASE and whole.holdings[player].holes
    }

    def play(question: OddsQuestion) -> tuple[EquityCounter, int]:
        holdings = tuple(
            PossibleHoles(wide[player].sample(_HOLES_A_CASE, rng).tobytes())
            if player in wide and holding is whole.holdings[player]
            else holding
            for player, holding in enumerate(question.holdings)
        )
        spot, places = replace(question, holdings=holdings).spot()
        batch = SampleCall(attempts, attempts, dealing.candidates, 1, int(rng.integers(2**63)))
        tally = EquityCounter()
        tally.add(*backend.kernel.sample_batch(spot, batch)[1:])
        return tally, places[0]

    return play


def _summary(over: Over, played: list[_CaseEquity], takes_all: bool, is_counted: bool) -> Spread:
    if not played:
        raise cannot_deal()
    played.sort(reverse=True)
    equities, weights, errors = np.array([case[:3] for case in played]).T
    weights /= weights.sum()
    mean, exact = float(equities @ weights), takes_all and is_counted
    # Where the cases were drawn, their own errors are part of how they differ.
    deviations = errors if takes_all else equities - mean
    places = np.searchsorted(weights.cumsum()[:-1], np.linspace(0, 1, 101))
    bins = np.minimum((equities * _BINS + 1e-9).astype(int), _BINS - 1)
    shown = [played[place] for place in places[::10]]
    return Spread(
        over=over,
        exact=exact,
        cases=len(played),
        equity=mean,
        std_error=0 if exact else float(np.linalg.norm(weights * deviations)),
        curve=tuple(equities[places].tolist()),
        bins=tuple(np.bincount(bins, weights, _BINS).tolist()),
        examples=tuple(SpreadExample(write_cards(case.cards), case.equity) for case in shown),
    )
