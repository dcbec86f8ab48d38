"""A hand's turns, in the form that the strategy was trained on."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from omaha8.cards import Cards
from omaha8.engine import Action, Call, Check, Event, Fold, RaiseTo
from omaha8.engine.events import BettingEvent, Called, Checked, Folded, Raised, start_of
from omaha8.engine.position import Position
from omaha8.engine.replay import action_of
from omaha8.engine.rules import STRUCTURES
from omaha8.native.game import CALL, FOLD, GAME, NOBODY, Array
from omaha8.strategy.distances import padded_codes
from omaha8.strategy.moves import FOLDING, STAYING, list_moves, nearest_raise

_NEARLY_POT = 0.85, 1.15  # a raise between these sizes is read as a raise of the pot


class BettingTurn(NamedTuple):
    """A turn to bet."""

    game: Array  # of one
    board: Array

    @property
    def actor(self) -> int:
        return int(self.game["actor"][0])

    @property
    def street(self) -> int:
        return int(self.game["street"][0])

    def moves(self) -> Array:
        return list_moves(self.game)

    def moves_with(self, action: Action) -> tuple[Array, int]:
        """The five moves, with this action in place of the nearest; and which one it is."""
        moves = self.moves()
        if not isinstance(action, RaiseTo):
            return moves, FOLDING if isinstance(action, Fold) else STAYING
        size = self.size_of(action)
        if action.amount not in moves[0] and size < _NEARLY_POT[0]:
            moves = list_moves(self.game, small=size)
        elif action.amount not in moves[0] and size > _NEARLY_POT[1]:
            moves = list_moves(self.game, big=size, shove_within=0)
        return moves, nearest_raise(moves[0], action.amount)

    def size_of(self, action: RaiseTo) -> float:
        """In pots, after the call."""
        game = self.game[0]
        return float((action.amount - game["price"]) / (game["pot"] + game["call"]))

    def action(self, move: int) -> Action:
        """What one of the numbers in `moves` means."""
        if move == CALL:
            return Call() if self.game["call"][0] else Check()
        return Fold() if move == FOLD else RaiseTo(int(move))


class Betting(NamedTuple):
    past: list[tuple[BettingTurn, Action]]
    now: BettingTurn | None  # None unless someone is to bet


def street_of(board: Cards) -> int:
    """From 0 before the flop to 3 on the river."""
    return max(len(board) - 2, 0)


def read_betting(events: Sequence[Event]) -> Betting:
    position = Position.at(start_of(events))
    game, past = _set_up(position), []
    for event in events:
        if isinstance(event, BettingEvent):
            past.append((_take_turn(game, position), action_of(event)))
            _note(game, event)
        position.apply(event)
    is_to_bet = position.options is not None and position.options.asks == "bet"
    return Betting(past, _take_turn(game, position) if is_to_bet else None)


def _set_up(position: Position) -> Array:
    rules, game = position.rules, np.zeros(1, GAME)
    game["structure"] = STRUCTURES.index(rules.structure)
    game["seats"], game["hole_cards"] = len(position.stacks), rules.hole_cards
    game["ante"], game["raiser"] = rules.ante, NOBODY
    for post in position.start.posts:
        if post.kind != "dead_blind":
            game["blinds"][0, post.seat] = max(post.amount, game["blinds"][0, post.seat])
    return game


def _take_turn(game: Array, position: Position) -> BettingTurn:
    options, seats = position.options, len(position.stacks)
    assert options is not None, "someone is to bet"
    for name in ("stacks", "live", "bets", "committed"):
        game[name][0, :seats] = getattr(position, name)
    for name in ("small_bet", "actor", "full_bets", "price", "step"):
        game[name] = getattr(position, name)
    game["acted_at"] = NOBODY
    game["acted_at"][0, :seats] = [NOBODY if at is None else at for at in position.acted_at]
    game["street"] = street_of(position.board)
    game["pot"] = position.pot or position.small_bet  # sizes go by the pot, which may be empty
    game["call"] = options.call
    game["least"], game["most"] = options.min_raise_to or 0, options.max_raise_to or 0
    return BettingTurn(game.copy(), padded_codes(position.board))


def _note(game: Array, move: BettingEvent) -> None:
    street = game["street"][0]
    place = 0, move.seat, street
    if isinstance(move, Folded):
        return
    if not isinstance(move, Checked):
        game["paid"][place] += move.amount
    if isinstance(move, Raised):
        game["sizes"][place] = ((move.to - game["price"]) / (game["pot"] + game["call"]))[0]
        game["raiser"][0, street] = move.seat
    count = game[{Checked: "checks", Called: "calls", Raised: "raises"}[type(move)]]
    count[place] = min(int(count[place]) + 1, 255)
