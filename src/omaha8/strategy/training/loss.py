"""What the turns of a street teach the model."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from omaha8.native.game import BARRED, LIMIT, MOVES, POOL, Array
from omaha8.strategy.moves import STAYING, effective_stacks, pots_after
from omaha8.strategy.network import first_likings, value_scales
from omaha8.strategy.training.model import Model, tensor
from omaha8.strategy.training.settings import TrainingSettings
from omaha8.strategy.training.trees import Street


class Marks(NamedTuple):
    """Sums over turns and holes, by their weights."""

    weight: float
    regret: float  # in pots: how much better the best move looks than the mix that is played
    entropy: float  # in nats
    value_error: float  # in pots, squared

    @classmethod
    def total(cls, parts: Iterable["Marks"]) -> "Marks":
        return cls(*map(sum, zip((0.0,) * len(cls._fields), *parts, strict=True)))

    def means(self) -> tuple[float, float, float]:
        weight = self.weight or 1
        return self.regret / weight, self.entropy / weight, self.value_error / weight


def street_loss(
    street: Street,
    counted: Array,
    model: Model,
    average: Model,
    settings: TrainingSettings,
    step: int,
) -> tuple[Tensor, Marks]:
    """The loss of the turns that are `counted`, which are those of the model's own seats."""
    nodes, games = street.nodes, street.games
    pots = pots_after(games, nodes["moves"])
    weight = tensor(_weigh(street, pots[:, STAYING]) * counted[:, None])
    outputs = model.outputs(street.number, street.betting, street.embeddings, street.pool)
    first = tensor(first_likings(games, nodes["moves"]))
    log_policy = (outputs[:, :MOVES] + first).log_softmax(1)
    values = tensor(value_scales(games, nodes["moves"])) @ outputs[:, MOVES:]
    surprises = tensor(nodes["values"]) - values

    with torch.no_grad():
        policy, is_allowed = tensor(nodes["policy"]), tensor(nodes["moves"] != BARRED)[..., None]
        per_stake = tensor(1 / _stakes(games, pots[:, STAYING]))[:, None, None]
        hopes = values * per_stake - settings.temperature(step) * (log_policy - first)
        if settings.magnet:
            hopes -= settings.magnet * (log_policy - _log_policy(average, street, first))
        gains = hopes + surprises * per_stake
        push = policy * _advantages(gains, policy)
        # A move that has died out gets no push of its own, however good it has become.
        push += _advantages(hopes, policy).relu() * (settings.revival * is_allowed)

    # Two moves that met the same cards show their difference more clearly than their values.
    tried = nodes["tried"] / pots**2
    paired = tried * nodes["tried"][:, STAYING, None]
    errors = tensor(tried)[:, None] @ surprises.square()
    misfits = tensor(paired)[:, None] @ (surprises - surprises[:, STAYING, None]).square()
    value_loss = settings.value_weight * (errors / 4 + misfits / 2)[:, 0]
    loss = (weight * (value_loss - (push * log_policy).sum(1))).sum()

    with torch.no_grad():
        best = (_advantages(values, policy) * is_allowed).amax(1) / tensor(pots[:, STAYING, None])
        marks = 1, best, -(policy * log_policy).sum(1), errors[:, 0]
    return loss, Marks(*(float((weight * mark).detach().sum()) for mark in marks))


def _log_policy(model: Model, street: Street, first: Tensor) -> Tensor:
    embeddings = model.embed(street.number, street.holes)
    outputs = model.outputs(street.number, street.betting, embeddings, street.pool)
    return (outputs[:, :MOVES] + first).log_softmax(1)


def _advantages(gains: Tensor, policy: Tensor) -> Tensor:
    return gains - (policy * gains).sum(1, keepdim=True)


def _stakes(games: Array, pot: Array) -> Array:
    """What a choice is about: the pot, or less where a bet is small beside it, as in limit."""
    bet = np.minimum(np.maximum(games["most"] - games["price"], games["step"]), pot)
    stakes: Array = np.sqrt(pot * bet)
    return stakes


def _weigh(street: Street, pot: Array) -> Array:
    """How much each hole counts at each turn.

    It must go by how likely the rivals are to come here, or the values would be biased. Any factor
    that their cards have no part in is free, and only decides where the model tries hardest.
    """
    games = street.games
    depth = np.minimum(effective_stacks(games) / pot, 40) * (games["structure"] != LIMIT)
    noise = (1 + depth * (games["live"].sum(axis=1) - 1) / 4) ** 0.4
    size = (pot / games["small_bet"]) ** 0.35
    # A hole that seldom comes here counts for less, but it must know what to do when it does.
    seldom = np.sqrt(street.range / POOL)
    weights: Array = street.nodes["weight"] * seldom * (street.interest * size / noise)[:, None]
    return weights
