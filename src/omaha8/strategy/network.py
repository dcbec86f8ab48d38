"""The trained network, run by NumPy.

Each street has two stacks of layers. One turns a hole into an embedding. The other turns the
betting into what each of its numbers means for each move. So many holes share the cost of one turn.
"""

import json
import zlib
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple, Self
from zipfile import BadZipFile, ZipFile

import numpy as np
from msgspec import Struct, ValidationError, convert

from omaha8.errors import Omaha8Error
from omaha8.native.game import BARRED, CALL, MOVES, SEATS, Array
from omaha8.strategy.betting import BETTING_INPUTS, describe_betting, describe_streets
from omaha8.strategy.holes import HOLE_INPUTS
from omaha8.strategy.moves import FOLDING, STAYING, of_actor, pots_after

SHIPPED = Path(__file__).with_name("trained.npz")
OUTPUTS = 2 * MOVES  # how much each move is liked, then what each is worth
MAX_BYTES = 500_000_000  # of a file, unpacked; the shipped one has 2 million
_RARE = 0.04  # a move is dropped below this frequency, and kept whole from twice it
_UNREADABLE = (
    *(OSError, BadZipFile, zlib.error, EOFError, RuntimeError),  # as an archive
    *(ValueError, ValidationError, MemoryError),  # as arrays and settings
)


class StrategyError(Omaha8Error):
    """A strategy that cannot be read or trained, or a view that it has no advice for."""


class Answer(NamedTuple):
    """Both go by [move, hole]."""

    policy: Array
    values: Array


@dataclass(frozen=True, eq=False)
class Network:
    weights: dict[str, Array]  # by names such as "holes.STREET.LAYER.weight"
    settings: dict[str, Any]  # those that trained it

    @classmethod
    def load(cls, path: Path) -> Self:
        """Raises `StrategyError` for a file that `save` did not write, or one past `MAX_BYTES`."""
        try:
            settings, weights = _read_file(path)
        except _UNREADABLE as error:
            raise StrategyError(f"{path} is not a trained strategy: {error}") from error
        return cls(weights, settings)

    def save(self, path: Path) -> None:
        halved: dict[str, Any] = {name: w.astype(np.float16) for name, w in self.weights.items()}
        with path.open("wb") as file:
            np.savez_compressed(file, settings=json.dumps(self.settings), **halved)

    def embed(self, street: int, holes: Array) -> Array:
        return self._run(f"holes.{street}", holes)

    def outputs(self, street: int, betting: Array, embeddings: Array) -> Array:
        """As [turn, output, hole]."""
        meanings = self._run(f"betting.{street}", betting).reshape(len(betting), OUTPUTS, -1)
        outputs: Array = meanings @ embeddings.T
        return outputs

    def answer(self, game: Array, board: Array, moves: Array, embeddings: Array) -> "Answer":
        """What some holes do at one turn."""
        betting = describe_betting(game, moves, describe_streets(board[None]))
        outputs = self.outputs(game["street"][0], betting, embeddings)
        values = read_values(outputs, game, moves).clip(*_bounds(game, moves))
        return Answer(read_policy(outputs, game, moves)[0], values[0])

    def _run(self, stack: str, rows: Array) -> Array:
        for layer in range(sum(name.startswith(stack) for name in self.weights) // 2):
            weight, bias = (self.weights[f"{stack}.{layer}.{part}"] for part in ("weight", "bias"))
            rows = (np.maximum(rows, 0) if layer else rows) @ weight.T + bias
        return rows


@cache
def shipped() -> Network:
    return Network.load(SHIPPED)


class _Layers(Struct):
    """The settings that give a network its shape."""

    hole_layers: tuple[int, ...]
    betting_layers: tuple[int, ...]

    def shapes(self) -> dict[str, tuple[int, ...]]:
        """Of all the weights, by name."""
        shapes: dict[str, tuple[int, ...]] = {}
        for street, inputs in enumerate(HOLE_INPUTS):
            holes = inputs, *self.hole_layers
            betting = BETTING_INPUTS, *self.betting_layers, OUTPUTS * holes[-1]
            for stack, sizes in (("holes", holes), ("betting", betting)):
                for layer, (before, after) in enumerate(pairwise(sizes)):
                    shapes[f"{stack}.{street}.{layer}.weight"] = after, before
                    shapes[f"{stack}.{street}.{layer}.bias"] = (after,)
        return shapes


def _read_file(path: Path) -> tuple[dict[str, Any], dict[str, Array]]:
    with ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
            raise ValueError(f"it unpacks to more than {MAX_BYTES:,} bytes")
    with np.load(path) as file:
        if "settings" not in file:
            raise ValueError("it has no settings")
        settings = json.loads(str(file["settings"]))
        weights = {name: np.asarray(file[name]) for name in file if "." in name}
    if {name: each.shape for name, each in weights.items()} != convert(settings, _Layers).shapes():
        raise ValueError("its weights do not fit the layers in its settings")
    if not all(each.dtype.kind == "f" and np.isfinite(each).all() for each in weights.values()):
        raise ValueError("some of its weights are not finite numbers")
    return settings, {name: each.astype(np.float32) for name, each in weights.items()}


def read_policy(outputs: Array, games: Array, moves: Array) -> Array:
    """How often each hole makes each move, as [turn, move, hole]."""
    likings = outputs[:, :MOVES] + first_likings(games, moves)
    weights = np.exp(likings - likings.max(axis=1, keepdims=True))
    policy: Array = weights / weights.sum(axis=1, keepdims=True)
    return policy


def purify(policy: Array) -> Array:
    """Training keeps every move alive, to learn its worth. Play leaves out the rare ones."""
    kept = policy * np.clip(policy / _RARE - 1, 0, 1)
    purified: Array = kept / kept.sum(axis=-2, keepdims=True)
    return purified


def first_likings(games: Array, moves: Array) -> Array:
    """Between moves of equal worth, the one that risks less is made more often."""
    pots = pots_after(games, moves)
    likings = np.log(pots[:, STAYING, None] / pots) - (moves > CALL) / np.float32(2)
    allowed: Array = np.where(moves == BARRED, np.float32(-1e4), likings)
    return allowed[..., None]


def read_values(outputs: Array, games: Array, moves: Array) -> Array:
    """What each move is worth to each hole, in chips against folding."""
    values: Array = value_scales(games, moves) @ outputs[:, MOVES:]
    return values


def _bounds(games: Array, moves: Array) -> tuple[Array, Array]:
    """One can fold later, so no move loses more than it puts in; none wins more than there is."""
    put_in = (pots_after(games, moves) - games["pot"][:, None]) * (moves >= CALL)
    rivals = games["live"] & (np.arange(SEATS) != games["actor"][:, None])
    at_stake = (of_actor(games, "stacks") + of_actor(games, "bets"))[:, None] - games["bets"]
    most = games["pot"] + (np.minimum(games["stacks"], at_stake).clip(0) * rivals).sum(axis=1)
    return -put_in[..., None], most[:, None, None]


def value_scales(games: Array, moves: Array) -> Array:
    """Turns outputs into chips. A raise is valued as a call and a difference, which is steadier."""
    pots = pots_after(games, moves) * (moves >= CALL) / 8  # likings span far more than values
    scales: Array = pots[:, None] * np.eye(MOVES, dtype=np.float32)
    scales[:, FOLDING + 1 :, STAYING] = pots[:, STAYING, None]
    return scales
