"""What the strategy does with one seat's cards, and what it thinks each action is worth."""

from functools import lru_cache

import numpy as np
from msgspec import Struct

from omaha8.cards import Cards
from omaha8.engine import Action, Fold, RaiseTo, View
from omaha8.native.game import BARRED, CALL, Array
from omaha8.strategy.distances import padded_codes
from omaha8.strategy.holes import describe_holes
from omaha8.strategy.moves import pots_after
from omaha8.strategy.network import Network, StrategyError, purify, shipped
from omaha8.strategy.turns import BettingTurn, read_betting, street_of

__all__ = ["Choice", "StrategyError", "advise"]

# By street, as parts of the pot that the larger action makes. `benchmarks/strategy.py --other`
# shows how often another run puts two actions in the same order, where they differ by more.
_NOISE = (0.1, 0.08, 0.07, 0.06)


class Choice(Struct, frozen=True):
    """An action that the strategy weighs."""

    action: Action
    frequency: float  # from 0 to 1; those of one turn add up to 1
    value: float  # in chips, against folding, if everyone plays the strategy from here on


def advise(view: View) -> list[Choice]:
    """The trained strategy's choices on this seat's turn to bet, from folding to the largest raise.

    A fold is left out where checking is free. The same view always gets the same advice.

    >>> holes = [None, None, "Kd9s7c2h", None, None, None]
    >>> hand = Hand(Rules("pot-limit", (5, 10)), [1000] * 6, hole=holes)
    >>> max(advise(hand.view(2)), key=lambda choice: choice.frequency)
    Choice(action=Fold(), frequency=1.0, value=0.0)

    Raises `StrategyError` unless the seat is to bet in a Hi/Lo hand and knows its cards.
    """
    return list_choices(shipped(), turn_of(view), view.hole, view.board)


def turn_of(view: View) -> BettingTurn:
    if not isinstance(view, View):
        given = type(view).__name__
        raise StrategyError(f"advice is for a view, such as hand.view(hand.actor); not a {given}")
    if not view.rules.low:
        raise StrategyError("the strategy knows Hi/Lo only, not plain Omaha", "cannot_review")
    turn = read_betting(view.events).now
    if turn is None or turn.actor != view.seat:
        raise StrategyError(f"it is not seat {view.seat}'s turn to bet", "not_your_turn")
    if len(view.hole) != view.rules.hole_cards:
        raise StrategyError(f"seat {view.seat}'s cards are not all known", "cannot_review")
    return turn


def list_choices(network: Network, turn: BettingTurn, hole: Cards, board: Cards) -> list[Choice]:
    moves = turn.moves()
    answer = network.answer(turn.game, turn.board, moves, _embedding(network, hole, board))
    frequencies = purify(answer.policy.astype(float))
    return [
        Choice(turn.action(move), float(frequency), float(value) or 0.0)  # never -0.0
        for move, (frequency,), (value,) in zip(moves[0], frequencies, answer.values, strict=True)
        if move != BARRED
    ]


def value_of(
    action: Action, network: Network, turn: BettingTurn, hole: Cards, board: Cards
) -> float:
    """What any legal action is worth, whatever its size."""
    if isinstance(action, Fold):
        return 0.0
    moves, move = turn.moves_with(action)
    answer = network.answer(turn.game, turn.board, moves, _embedding(network, hole, board))
    return float(answer.values[move, 0])


def noise(turn: BettingTurn, one: Action, other: Action) -> float:
    """In chips: two actions whose values differ by less may well be in the other order."""
    amounts = [[a.amount if isinstance(a, RaiseTo) else CALL for a in (one, other)]]
    return _NOISE[turn.street] * float(pots_after(turn.game, np.array(amounts)).max())


@lru_cache(maxsize=256)  # a seat often acts more than once on a street
def _embedding(network: Network, hole: Cards, board: Cards) -> Array:
    described = describe_holes(
        padded_codes(hole)[np.newaxis], padded_codes(board), every_runout=True
    )
    return network.embed(street_of(board), described)
