"""A network that plays as some other bot was seen to, so that a response can be trained on it."""

from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

import numpy as np
import torch
from pytorch_optimizer import SOAP

from omaha8.cards import Cards
from omaha8.engine import Action, Fold, RaiseTo
from omaha8.native.game import MOVES, STREETS, Array
from omaha8.strategy.betting import describe_betting, describe_streets
from omaha8.strategy.distances import padded_codes
from omaha8.strategy.holes import describe_holes
from omaha8.strategy.moves import BIG, FOLDING, POT, SMALL, STAYING, list_moves, nearest_raise
from omaha8.strategy.network import Network, first_likings
from omaha8.strategy.training.matches import USUAL_SIZES, Player
from omaha8.strategy.training.model import DEVICE, Model, tensor, use_one_thread
from omaha8.strategy.training.settings import TrainingSettings
from omaha8.strategy.turns import BettingTurn

_PASSES, _ROWS = 4, 256
_LEARNING_RATE = 0.002


class Sighting(NamedTuple):
    """What the bot did at one turn, and with which cards."""

    turn: BettingTurn
    hole: Cards
    action: Action


def imitate(sightings: Sequence[Sighting], start: Network, seed: int) -> Player:
    """Where the bot was seldom seen, the copy still plays much as `start` does."""
    use_one_thread()
    sizes = _favourite_sizes(sightings)
    model, rng = Model.of(start), np.random.default_rng(seed)
    for street in range(STREETS):
        if seen := [sighting for sighting in sightings if sighting.turn.street == street]:
            _fit(model, street, seen, sizes, rng)
    return Player(model.network(TrainingSettings.of(start.settings)), sizes)


def _favourite_sizes(sightings: Iterable[Sighting]) -> tuple[float, float, float]:
    sizes: dict[int, list[float]] = {SMALL: [], POT: [], BIG: []}
    for turn, _, action in sightings:
        if isinstance(action, RaiseTo):
            # The least raise stands for "as little as may be", and all-in for "as much".
            bounds = {turn.game["most"][0]: np.inf, turn.game["least"][0]: 0}
            size = bounds.get(action.amount, turn.size_of(action))
            sizes[turn.moves_with(action)[1]].append(size)
    small, big = [size for size in sizes[SMALL] if size < 1], sizes[BIG]
    usual_small, usual_big, shove_within = USUAL_SIZES
    return median(small or [usual_small]), median(big or [usual_big]), shove_within


def _fit(
    model: Model,
    street: int,
    seen: Sequence[Sighting],
    sizes: tuple[float, float, float],
    rng: np.random.Generator,
) -> None:
    games = np.concatenate([sighting.turn.game for sighting in seen])
    boards = np.stack([sighting.turn.board for sighting in seen])
    moves = list_moves(games, *sizes)
    betting = describe_betting(games, moves, describe_streets(boards))
    holes = tensor(
        np.stack([describe_holes(padded_codes(s.hole)[None], s.turn.board) for s in seen])
    )
    first = tensor(first_likings(games, moves))
    made = torch.tensor(list(map(_nearest, seen, moves)), device=DEVICE)

    weights = [*model.holes[street].parameters(), *model.betting[street].parameters()]
    optimizer = SOAP(weights, weight_decay=0)
    count = max(len(seen) // _ROWS, 1)
    rounds = [r for _ in range(_PASSES) for r in np.array_split(rng.permutation(len(seen)), count)]
    for number, rows in enumerate(rounds):
        embeddings = model.embed(street, holes[rows])
        outputs = model.outputs(street, betting[rows], embeddings, np.arange(len(rows)))
        likings = (outputs[:, :MOVES] + first[rows])[..., 0]
        optimizer.zero_grad()
        torch.nn.functional.cross_entropy(likings, made[rows]).backward()  # type: ignore[no-untyped-call]
        optimizer.param_groups[0]["lr"] = _LEARNING_RATE * (1 - number / len(rounds))
        optimizer.step()


def _nearest(sighting: Sighting, moves: Array) -> int:
    action = sighting.action
    if isinstance(action, RaiseTo):
        return nearest_raise(moves, action.amount)
    return FOLDING if isinstance(action, Fold) and sighting.turn.game["call"][0] else STAYING
