"""What the network is told about the table and the betting. No number depends on the stakes."""

import numpy as np

from omaha8.native.game import CALL, SEATS, STREETS, Array
from omaha8.strategy.distances import NO_CARD
from omaha8.strategy.holes import TEXTURE, describe_boards
from omaha8.strategy.moves import SMALL, effective_stacks, of_actor

BETTING_INPUTS = 4 * 37 + 51 + 3 * TEXTURE  # the four groups of seats, the turn, and the board

_SEATS = np.arange(SEATS)
_BOARD_SIZES = np.array([0, 3, 4, 5])  # by street


def board_on(street: int, boards: Array) -> Array:
    """The part of each board that lies open on a street."""
    return np.where(np.arange(5) < _BOARD_SIZES[street], boards, np.uint8(NO_CARD))


def describe_streets(boards: Array) -> Array:
    """The texture of each board on the flop, the turn and the river, as [board, street, ...]."""
    return np.stack([describe_boards(board_on(street, boards)) for street in (1, 2, 3)], axis=1)


def describe_betting(games: Array, moves: Array, textures: Array) -> Array:
    """A row of numbers for each game, as its actor sees it."""
    count = len(games)
    groups = _group_seats(games) @ _describe_seats(games)
    seen = textures * (np.arange(3) < games["street"][:, None])[..., None]
    parts = [groups.reshape(count, -1), _describe_turn(games, moves), seen.reshape(count, -1)]
    return np.concatenate(parts, axis=1, dtype=np.float32)


def _group_seats(games: Array) -> Array:
    """The actor, the rival who raised last, and the others before and after: any table fits."""
    actor = games["actor"][:, None]
    rivals = games["live"] & (actor != _SEATS)
    raiser = np.full_like(actor, -1)
    for later in games["raiser"].T[..., None]:
        raiser = np.where((later >= 0) & (later != actor), later, raiser)
    others = rivals & (raiser != _SEATS)
    groups = [
        actor == _SEATS,
        rivals & ~others,
        others & (actor > _SEATS),
        others & (actor < _SEATS),
    ]
    members = np.stack(groups, axis=1, dtype=np.float32)
    weights: Array = members / np.sqrt(np.maximum(members.sum(axis=2, keepdims=True), 1))
    return weights


def _describe_seats(games: Array) -> Array:
    pot = (games["pot"] + games["call"]).astype(np.float32)[:, None]
    stacks, raises = games["stacks"].astype(np.float32), games["raises"]
    now = [
        games["live"],
        stacks == 0,
        _squeeze(stacks / pot),
        _squeeze(stacks / pot / 8),
        2 * games["bets"] / pot,
        2 * games["committed"] / pot,
        games["blinds"] / games["small_bet"][:, None],
        games["acted_at"] >= 0,
        np.sqrt(np.maximum(games["seats"][:, None] - 1 - _SEATS, 0) / 4),  # from the button
    ]
    by_street = [
        np.sqrt(2 * games["paid"].astype(np.float32) / pot[..., None]),
        2 * _squeeze(games["sizes"]),
        games["checks"],
        np.minimum(games["calls"], 2),
        raises >= 1,
        raises >= 2,
        games["raiser"][:, None] == _SEATS[:, None],
    ]
    return np.concatenate([np.stack(now, 2, dtype=np.float32), *by_street], 2, dtype=np.float32)


def _describe_turn(games: Array, moves: Array) -> Array:
    pot, call, blind = games["pot"] + games["call"], games["call"], games["small_bet"]
    actor, stack = games["actor"][:, None], effective_stacks(games)
    behind = np.maximum(stack - call, 0)
    bettors = games["live"] & (games["stacks"] > 0) & (actor != _SEATS)
    waiting = bettors & (games["acted_at"] != games["price"][:, None])
    raises = games["raises"].sum(axis=1)
    raises_now = raises[np.arange(len(games)), games["street"]]
    sizes = np.where(moves > CALL, moves - games["price"][:, None], 0)[:, SMALL:]
    depth = (stack + of_actor(games, "committed")) / blind
    columns = [
        games["structure"][:, None] == (0, 1, 2),
        games["hole_cards"] == 5,
        games["seats"] == 2,
        games["seats"] / 6,
        games["live"].sum(axis=1, keepdims=True) >= (3, 4, 5, 7),
        waiting.sum(axis=1, keepdims=True) >= (1, 2, 3, 4, 6),
        (bettors & (actor < _SEATS)).any(axis=1),  # out of position
        4 * games["ante"] / blind,
        _steps(pot / blind, (1, 4, 16, 64)),
        _steps(depth, (3, 8, 20, 60)),
        _steps(behind / pot, (0.1, 0.4, 1.5, 6)),
        behind == 0,
        call > 0,
        call < games["price"] - of_actor(games, "bets"),  # all-in for less
        3 * call / pot,
        np.sqrt(3 * call / pot),
        raises_now[:, None] >= (1, 2, 3, 4),
        np.minimum(raises[:, : STREETS - 1], 4) / 2,
        sizes > 0,
        2 * _squeeze(sizes / pot[:, None]),
        np.minimum(sizes / np.maximum(behind, 1)[:, None], 1),
        games["full_bets"] >= 3,
    ]
    return np.column_stack(columns)


def _squeeze(amounts: Array) -> Array:
    """Brings any amount between 0 and 1."""
    squeezed: Array = amounts / (1 + amounts)
    return squeezed


def _steps(amounts: Array, marks: tuple[float, ...]) -> Array:
    """How far each amount is past each mark, from 0 at the mark to 1 at five times it."""
    steps: Array = np.log(np.clip(amounts[:, None] / marks, 1, 5)) / np.log(5)
    return steps
