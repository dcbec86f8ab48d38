"""The betting of a heads-up hand with a few sizes of bet, unfolded by the engine into a tree."""

from collections.abc import Sized
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from omaha8.arena.match import BLINDS
from omaha8.bots.baselines import raises_this_round
from omaha8.bots.bot import raise_by, stay
from omaha8.engine import Action, Fold, Hand, RaiseTo, Rules, Structure, View
from omaha8.engine.events import Raised

Array: TypeAlias = NDArray[Any]

MOVES = FOLD, STAY, HALF, POT = range(4)  # in limit, the only raise is called POT
HALF_POT_RAISES = 2  # so many of a round's first raises, its bet among them, may be half the pot
END = -1  # in place of a child, where the betting is over

# A turn of one player. A tree is an array of these, and begins at the first.
NODE = np.dtype(
    [
        ("seat", np.int32),
        ("street", np.int32),  # 0 is before the flop
        ("children", np.int32, len(MOVES)),
        ("stakes", np.float32, len(MOVES)),  # the player's chips in the pot after the move
        ("sizes", np.float32, len(MOVES)),  # of a raise, as a part of the pot
        ("legal", np.bool_, len(MOVES)),
    ]
)


def unfold(structure: Structure, stack: int) -> Array:
    """Every line of play, from equal stacks of so many big blinds."""
    rules = Rules(structure, BLINDS)
    nodes: list[Array] = []
    _add_node(Hand(rules, [stack * rules.big_blind] * 2, seed=0), nodes)
    return np.array(nodes)


def _add_node(hand: Hand, nodes: list[Array]) -> int:
    """Adds the hand's turn and all that can follow, and gives its number."""
    if hand.actor is None:
        return END
    view, node, number = hand.view(hand.actor), np.zeros((), NODE), len(nodes)
    nodes.append(node)
    node["seat"], node["street"], node["children"] = view.seat, street_of(view.board), END
    for move, action in _actions(view).items():
        after = hand.copy()
        event = after.act(action)[0]
        node["legal"][move] = True
        node["stakes"][move] = view.committed[view.seat] + getattr(event, "amount", 0)
        node["sizes"][move] = size_of(event, view.pot) if isinstance(event, Raised) else 0
        node["children"][move] = _add_node(after, nodes)
    return number


def street_of(board: Sized) -> int:
    return max(len(board) - 2, 0)


def size_of(raised: Raised, pot: int) -> float:
    """A raise as a part of the pot that a call would have made."""
    increase = raised.to - raised.over
    return increase / (pot + raised.amount - increase)


def _actions(view: View) -> dict[int, Action]:
    options = view.options
    assert options is not None
    actions: dict[int, Action] = {STAY: stay(options)}
    if options.call:
        actions[FOLD] = Fold()
    if options.max_raise_to is not None:
        actions[POT] = RaiseTo(options.max_raise_to)
        half = raise_by(view, options, 0.5)
        if half != actions[POT] and raises_this_round(view) < HALF_POT_RAISES:
            actions[HALF] = half
    return actions
