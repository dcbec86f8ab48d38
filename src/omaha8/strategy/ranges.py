"""What each player holds, if they play the strategy: Bayes' rule on a sample of holes."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from omaha8.cards import DECK, Cards
from omaha8.engine import Action, Event
from omaha8.engine.events import start_of
from omaha8.native.game import Array
from omaha8.strategy.distances import NO_CARD
from omaha8.strategy.holes import describe_holes
from omaha8.strategy.network import Network
from omaha8.strategy.turns import BettingTurn, read_betting

SAMPLES = 1200
_MORE_AT_FIRST = 5  # starting hands are quick to judge, and a reraise leaves few of them
_SLIP = 0.005  # anyone may do anything, so no action leaves a range empty


class Ranges(NamedTuple):
    """One sample of holes serves all seats, each with its own weights."""

    holes: Array  # [hole, card], as codes
    weights: dict[int, Array]  # by seat; each adds up to 1
    widths: dict[int, float]  # the part of all holes that would have played as the seat did

    def cards(self) -> list[Cards]:
        rows = self.holes.tolist()
        return [tuple(DECK[code] for code in row if code != NO_CARD) for row in rows]

    def embed(self, network: Network, turn: BettingTurn) -> Array:
        return network.embed(turn.street, describe_holes(self.holes, turn.board))

    def after(self, seat: int, chances: Array) -> "Ranges":
        """Once the seat has done something that each hole does with these chances."""
        weights = self.weights[seat] * (chances + _SLIP) / (1 + _SLIP)
        total = float(weights.sum())
        narrower = self.widths | {seat: self.widths[seat] * total}
        return Ranges(self.holes, self.weights | {seat: weights / total}, narrower)


def read_ranges(
    network: Network,
    events: Sequence[Event],
    seats: Collection[int],
    seen: Cards,
    samples: int = SAMPLES,
) -> Ranges:
    """The ranges of some seats, without the cards `seen`. One question has one answer."""
    rng = np.random.default_rng(0)
    holes = deal_holes(samples * _MORE_AT_FIRST, start_of(events).rules.hole_cards, seen, rng)
    weights = {seat: np.full(len(holes), 1 / len(holes)) for seat in seats}
    ranges = Ranges(holes, weights, dict.fromkeys(seats, 1.0))
    past = [(turn, action) for turn, action in read_betting(events).past if turn.actor in seats]
    for street, turns in groupby(past, key=lambda made: made[0].street):
        ranges = _narrow(network, _thin(ranges, samples, rng) if street else ranges, list(turns))
    return _thin(ranges, samples, rng)


def _narrow(network: Network, ranges: Ranges, street: list[tuple[BettingTurn, Action]]) -> Ranges:
    embeddings = ranges.embed(network, street[0][0])
    for turn, action in street:
        moves, move = turn.moves_with(action)
        policy = network.answer(turn.game, turn.board, moves, embeddings).policy
        ranges = ranges.after(turn.actor, policy[move])
    return ranges


def deal_holes(count: int, size: int, seen: Cards, rng: Generator) -> Array:
    """Random holes without the cards `seen`, as rows of codes that are filled up to five."""
    deck = np.array([card.code for card in DECK if card not in seen], np.uint8)
    each = len(deck) // size  # holes from one shuffle
    shuffles = rng.permuted(np.tile(deck, (-(-count // each), 1)), axis=1)
    holes = np.full((count, 5), NO_CARD, np.uint8)
    holes[:, :size] = shuffles[:, : each * size].reshape(-1, size)[:count]
    return holes


def _thin(ranges: Ranges, samples: int, rng: Generator) -> Ranges:
    """Keep so many holes, the likely ones first; each then stands for those like it that went."""
    if len(ranges.holes) <= samples or not ranges.weights:
        return ranges
    likely = np.max(list(ranges.weights.values()), axis=0)
    priority = likely / (1 - rng.random(len(likely)))
    threshold = np.partition(priority, -samples - 1)[-samples - 1]
    kept = priority > threshold
    chances = np.minimum(likely[kept] / threshold, 1)
    weights = {seat: each[kept] / chances for seat, each in ranges.weights.items()}
    weights = {seat: each / each.sum() for seat, each in weights.items()}
    return Ranges(ranges.holes[kept], weights, ranges.widths)
