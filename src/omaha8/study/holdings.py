"""What a seat holds after a line, as a weighted sample of holes, and what it does with them."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Self

import numpy as np

from omaha8.cards import DECK, Cards
from omaha8.engine import Action
from omaha8.native.game import BARRED, Array
from omaha8.strategy.distances import NO_CARD, card_sets, padded_codes
from omaha8.strategy.holes import describe_holes
from omaha8.strategy.network import Answer, purify, shipped
from omaha8.strategy.ranges import deal_holes
from omaha8.strategy.turns import BettingTurn, street_of
from omaha8.study.line import BettingLine

STARTING_HOLES = 50_000
HOLES_ON_A_BOARD = 3_000  # they take far longer to judge
_FEW = 100  # so many holes are judged on every runout, as `advise` judges one
_TRACE = 1e-4  # of a move that play leaves out, so that even a line that nobody takes has a range


@dataclass(frozen=True)
class Sample:
    """Holes, made ready for the turns of one street."""

    holes: Array  # [hole, card], as codes, filled up to five
    embeddings: Array

    @classmethod
    def of(cls, holes: Array, board: Cards) -> Self:
        described = describe_holes(holes, padded_codes(board), every_runout=len(holes) <= _FEW)
        return cls(holes, shipped().embed(street_of(board), described))

    def answer(self, turn: BettingTurn) -> tuple[list[Action], Answer]:
        """The actions that the strategy weighs, and for each its frequencies and values."""
        moves = turn.moves()
        policy, values = shipped().answer(turn.game, turn.board, moves, self.embeddings)
        is_open = moves[0] != BARRED
        actions = [turn.action(move) for move in moves[0][is_open]]
        return actions, Answer(purify(policy)[is_open], values[is_open])

    def chances(self, turn: BettingTurn, action: Action) -> Array:
        """How often each hole takes an action, which may be a raise of any size."""
        moves, move = turn.moves_with(action)
        policy = shipped().answer(turn.game, turn.board, moves, self.embeddings).policy
        chances: Array = purify(policy)[move] + _TRACE * (policy[move] + _TRACE)
        return chances


@dataclass(frozen=True)
class Holdings:
    sample: Sample
    weights: Array  # they add up to 1
    width: float = 1  # the part of the holes that were dealt which play as the seat has
    rarest: float = 1  # how often the seat's least likely action is taken

    @classmethod
    def after(cls, line: BettingLine, seat: int, dealt: "Holdings | None" = None) -> "Holdings":
        """Of any hand that the board leaves, unless it is known what was `dealt`."""
        board = line.position.board
        held = dealt or cls.any_hand(line.position.rules.hole_cards, board)
        for street in range(street_of(board) + 1):
            if street:
                held = held.thinned(HOLES_ON_A_BOARD, board[: street + 2])
            for turn, action in line.betting.past:
                if (turn.actor, turn.street) == (seat, street):
                    held = held.narrowed(held.sample.chances(turn, action))
        return held

    @classmethod
    def any_hand(cls, hole_cards: int, board: Cards) -> Self:
        sample = _starting_holes(hole_cards)
        is_free = card_sets(sample.holes) & card_sets(padded_codes(board)) == 0
        free = Sample(sample.holes[is_free], sample.embeddings[is_free]) if board else sample
        return cls(free, np.full(len(free.holes), 1 / len(free.holes)))

    def narrowed(self, chances: Array) -> Self:
        """Once the seat has done something that each hole does with these chances."""
        weights = self.weights * chances
        total = min(float(weights.sum()), 1)
        width, rarest = self.width * total, min(self.rarest, total)
        return replace(self, weights=weights / weights.sum(), width=width, rarest=rarest)

    def thinned(self, most: int, board: Cards) -> Self:
        """At most so many holes, ready for this board."""
        holes, weights = self.drawn(most)
        return replace(self, sample=Sample.of(holes, board), weights=weights)

    def drawn(self, most: int) -> tuple[Array, Array]:
        """Holes at even steps through the weights, each with the part that it stands for."""
        if len(self.weights) <= most:
            return self.sample.holes, self.weights
        totals = self.weights.cumsum()
        marks = (np.arange(most) + 0.5) / most * totals[-1]
        rows, counts = np.unique(np.searchsorted(totals, marks), return_counts=True)
        return self.sample.holes[rows], counts / most


def cards_of(hole: Array) -> Cards:
    """From the ace down."""
    return tuple(DECK[code] for code in sorted(hole.tolist(), reverse=True) if code != NO_CARD)


@cache
def _starting_holes(hole_cards: int) -> Sample:
    """Always the same ones, so that a link shows everyone the same figures."""
    return Sample.of(deal_holes(STARTING_HOLES, hole_cards, (), np.random.default_rng(0)), ())
