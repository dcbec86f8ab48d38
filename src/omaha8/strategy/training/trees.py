"""Playing deals: each grows a tree of sampled lines, with a whole pool of holes in every seat."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from omaha8.native._kernel import play_moves, value_trees
from omaha8.native.game import BARRED, CALL, MOVES, NOBODY, NODE, POOL, SEATS, STREETS, Array
from omaha8.strategy.betting import board_on, describe_betting, describe_streets
from omaha8.strategy.holes import describe_holes
from omaha8.strategy.moves import STAYING, list_moves, pots_after
from omaha8.strategy.network import purify, read_policy, read_values
from omaha8.strategy.training.deals import Sizing
from omaha8.strategy.training.model import Model, tensor
from omaha8.strategy.training.settings import TrainingSettings

_LEAST_EFFORT = 0.1  # the part of a line's effort that even its rarest continuation inherits
_LEAST_TREMBLE = 0.005  # however many rivals share it


class Lineup(NamedTuple):
    """Who plays the deals, and how."""

    models: Sequence[Model]  # the one that learns, and any rival
    seating: Array  # the number of each seat's model, as [deal, seat]
    sizing: Sizing
    settings: TrainingSettings


class Lines(NamedTuple):
    """Lines of play, each at a turn to act."""

    games: Array
    deal: Array
    link: Array  # the node and the move that led here, as MOVES * node + move
    effort: Array  # how readily it branches
    ranges: Array  # how likely each seat's holes are to be here, as [line, seat, hole]
    interest: Array  # how much more it counts for each seat than its chances say, as [line, seat]

    def take(self, chosen: Array) -> "Lines":
        return Lines(*(field.take(chosen, axis=0) for field in self))


class Street(NamedTuple):
    """A street's turns, with what the models saw there and what came of it."""

    number: int
    holes: Tensor  # described, as [pool, hole, input]
    embeddings: Tensor  # the first model's, as [pool, dimension, hole]
    pool: Array  # each turn's
    betting: Array
    games: Array
    deal: Array
    range: Array  # the actor's
    interest: Array  # the actor's
    nodes: Array


class _Level(NamedTuple):
    pool: Array
    betting: Array
    games: Array
    deal: Array
    range: Array
    interest: Array
    nodes: Array
    link: Array


def play_out(deals: Array, lineup: Lineup, trust: float, rng: Generator) -> list[Street]:
    """Grow and value the trees. This also fills in each deal's results."""
    return _Grower(deals, lineup, rng).grow(trust)


class _Grower:
    def __init__(self, deals: Array, lineup: Lineup, rng: Generator) -> None:
        self.deals, self.lineup, self.rng = deals, lineup, rng
        self.textures = describe_streets(deals["board"])
        self.waiting: list[list[Lines]] = [[] for _ in range(STREETS)]
        self.node_count = 0

    def grow(self, trust: float) -> list[Street]:
        count = len(self.deals)
        ranges = np.full((count, SEATS, POOL), 1 / POOL, np.float32)
        roots = np.arange(count), np.full(count, NOBODY), np.ones(count)
        self._queue(Lines(self.deals["game"], *roots, ranges, np.ones((count, SEATS))))
        grown = [self._grow_street(street) for street in range(STREETS) if self.waiting[street]]
        levels = [level for *_, level in grown]
        nodes = _join([np.zeros(0, NODE), *(level.nodes for level in levels)])
        first = 0
        streets = []
        for street, holes, embeddings, level in grown:
            numbers, is_root = first + np.arange(len(level.nodes)), level.link == NOBODY
            self.deals["root"][level.deal[is_root]] = numbers[is_root]
            nodes["next"][divmod(level.link[~is_root], MOVES)] = numbers[~is_root]
            own = nodes[first : (first := first + len(numbers))]
            streets.append(Street(street, holes, embeddings, *level[:6], own))
        value_trees(self.deals, nodes, trust)
        return streets

    def _queue(self, lines: Lines) -> None:
        street = np.where(lines.games["actor"] == NOBODY, NOBODY, lines.games["street"])
        for number, waiting in enumerate(self.waiting):
            if (street == number).any():
                waiting.append(lines.take(np.flatnonzero(street == number)))

    def _next_lines(self, street: int) -> Lines:
        waiting, self.waiting[street] = self.waiting[street], []
        return Lines(*map(_join, zip(*waiting, strict=True)))

    def _grow_street(self, street: int) -> tuple[int, Tensor, Tensor, _Level]:
        lines = self._next_lines(street)
        will_act = np.zeros((len(self.deals), SEATS), bool)
        np.logical_or.at(will_act, lines.deal, lines.games["live"] & (lines.games["stacks"] > 0))
        pools = will_act.cumsum().reshape(will_act.shape) - 1
        holes = tensor(self._describe_pools(street, will_act))
        embeddings = [model.embed(street, holes) for model in self.lineup.models]
        levels = [self._grow_level(street, lines, pools, embeddings)]
        while self.waiting[street]:
            levels.append(self._grow_level(street, self._next_lines(street), pools, embeddings))
        return street, holes, embeddings[0], _Level(*map(_join, zip(*levels, strict=True)))

    def _describe_pools(self, street: int, wanted: Array) -> Array:
        holes, boards = self.deals["holes"], board_on(street, self.deals["board"])
        if street == 0:
            rows = [describe_holes(holes[wanted].reshape(-1, 5), boards[0])]
        else:
            rows = [
                describe_holes(holes[deal, wanted[deal]].reshape(-1, 5), boards[deal])
                for deal in np.flatnonzero(wanted.any(axis=1))
            ]
        return np.concatenate(rows).reshape(wanted.sum(), POOL, -1)

    def _grow_level(
        self, street: int, lines: Lines, pools: Array, embeddings: list[Tensor]
    ) -> _Level:
        games, count = lines.games, len(lines.games)
        actor = lines.deal, games["actor"]
        moves = list_moves(games, *(sizes[actor] for sizes in self.lineup.sizing))
        betting = describe_betting(games, moves, self.textures[lines.deal])
        outputs = self._ask(street, betting, embeddings, pools[actor], self.lineup.seating[actor])

        nodes = np.zeros(count, NODE)
        nodes["moves"], nodes["next"] = moves, NOBODY
        policy, is_rival = read_policy(outputs, games, moves), self.lineup.seating[actor] > 0
        policy[is_rival] = purify(policy[is_rival])  # as it would play at a table
        nodes["policy"] = policy
        nodes["values"] = read_values(outputs, games, moves)
        nodes["tremble"] = self._trembles(games, moves)
        own = np.arange(count), games["actor"]
        ranges, interest = lines.ranges[own], lines.interest[own]
        self._branch(lines, nodes, ranges)
        self.node_count += count
        return _Level(pools[actor], betting, games, lines.deal, ranges, interest, nodes, lines.link)

    @torch.no_grad()
    def _ask(
        self, street: int, betting: Array, embeddings: list[Tensor], pool: Array, seating: Array
    ) -> Array:
        outputs = np.empty((len(betting), 2 * MOVES, POOL), np.float32)
        for number, model in enumerate(self.lineup.models):
            if (own := seating == number).any():
                answer = model.outputs(street, betting[own], embeddings[number], pool[own])
                outputs[own] = answer.cpu().numpy()
        return outputs

    def _trembles(self, games: Array, moves: Array) -> Array:
        """Mistakes show what lies behind rare moves. Huge ones are rare, or they would swamp it."""
        pots = pots_after(games, moves)
        by_size = np.minimum(2 * pots[:, STAYING, None] / pots, 1) * (moves >= CALL)
        # Rivals share the mistakes, or at a full table most raises would be made by one.
        tremble, rivals = self.lineup.settings.tremble, games["live"].sum(axis=1, keepdims=True) - 1
        trembles: Array = (tremble / rivals).clip(min(tremble, _LEAST_TREMBLE)) * by_size
        return trembles

    def _branch(self, lines: Lines, nodes: Array, ranges: Array) -> None:
        trembles = nodes["tremble"][..., None]
        policy = nodes["policy"] * (1 - trembles.sum(axis=1, keepdims=True)) + trembles
        narrowed = policy * ranges[:, None]
        chances = narrowed.sum(axis=2) + 1e-30

        is_allowed = nodes["moves"] != BARRED
        line, move = np.nonzero(is_allowed)
        games = lines.games.take(line)
        play_moves(games, nodes["moves"][line, move])
        goes_on = np.zeros_like(is_allowed)
        goes_on[line, move] = games["actor"] != NOBODY
        # A branch costs more where more players have yet to act.
        branching = (
            self.lineup.settings.branching
            * lines.effort
            * (2 / lines.games["live"].sum(axis=1)) ** 1.5
        )
        nodes["scale"] = scale = self._choose(chances * goes_on, branching) + ~goes_on

        followed = np.flatnonzero((scale * goes_on)[line, move])
        line, move = line[followed], move[followed]
        # A rival can make a rare move as often as it likes, so the answer to it must be as good.
        share, curiosity = (chances * scale)[line, move], self.lineup.settings.curiosity
        boost = (1 + curiosity) / (1 + curiosity * share)
        is_waiting = np.arange(SEATS) != lines.games["actor"][line, None]
        interest = lines.interest[line] * np.where(is_waiting, boost[:, None], 1)
        effort = lines.effort[line] * np.maximum(share * boost, _LEAST_EFFORT)

        link = MOVES * (self.node_count + line) + move
        ranges = lines.ranges.take(line, axis=0)
        actor = np.arange(len(line)), lines.games["actor"][line]
        ranges[actor] = narrowed[line, move] / chances[line, move, None]
        self._queue(Lines(games.take(followed), lines.deal[line], link, effort, ranges, interest))

    def _choose(self, chances: Array, branching: Array) -> Array:
        """Some moves are followed for themselves; one more, sampled, stands for all the rest."""
        is_extra = self.rng.random(chances.shape) < branching[:, None]
        rest = chances * ~is_extra
        sampled = np.arange(len(rest)), (rest / self.rng.exponential(size=rest.shape)).argmax(1)
        scale: Array = (is_extra & (chances > 0)).astype(np.float32)
        scale[sampled] += rest.sum(axis=1) / np.maximum(rest[sampled], 1e-30)
        return scale


def _join(arrays: Sequence[Array]) -> Array:
    """Like `np.concatenate`, which is slow for structures because it copies field by field."""
    if len(arrays) == 1:
        return arrays[0]
    whole = np.dtype((np.void, arrays[0].itemsize))
    joined: Array = np.concatenate([array.view(whole) for array in arrays]).view(arrays[0].dtype)
    return joined
