"""Random tables and cards to train on."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from omaha8.engine.rules import MAX_BIG_O_SEATS, STRUCTURES
from omaha8.native._kernel import begin_games
from omaha8.native.game import DEAL, GAME, LIMIT, NOBODY, POOL, SEATS, Array, post_usual_blinds
from omaha8.strategy.distances import NO_CARD
from omaha8.strategy.moves import BIG_SIZE, SHOVE_WITHIN, SMALL_SIZE
from omaha8.strategy.training.settings import TrainingSettings

BIG_BLIND = 100

_SEAT_COUNTS = {2: 46, 3: 9, 4: 7, 5: 6, 6: 21, 7: 2, 8: 4, 9: 3, 10: 2}  # in a hundred deals
_STRUCTURES = (0.3, 0.45, 0.25)
_BIG_O = 0.25
_DEPTHS = (3, 400)  # in big blinds


class Sizing(NamedTuple):
    """The sizes that each seat raises by, as [deal, seat]; see `list_moves`."""

    small: Array
    big: Array
    shove_within: Array


def deal_out(settings: TrainingSettings, rng: Generator) -> Array:
    """Tables with their blinds posted, a board each, and a pool of holes for each seat."""
    deals = np.zeros(settings.deals, DEAL)
    deals["game"], deals["root"] = _set_up(settings, rng), NOBODY
    for deal in deals:
        seats, size = deal["game"]["seats"], deal["game"]["hole_cards"]
        deck = rng.permutation(NO_CARD).astype(np.uint8)
        # Eight holes are cut from each shuffle, so that no card is rare in a pool.
        shuffles = rng.permuted(np.tile(deck[5:], (seats, POOL // 8, 1)), axis=2)
        deal["board"], deal["holes"] = deck[:5], NO_CARD
        deal["holes"][:seats, :, :size] = shuffles[..., : 8 * size].reshape(seats, POOL, size)
    return deals


def choose_sizing(count: int, rng: Generator) -> Sizing:
    """Half of the seats raise by our own sizes, and the rest by any, from the least to all-in."""
    shape = count, SEATS
    is_usual = rng.random(shape) < 0.5
    return Sizing(
        np.where(is_usual, SMALL_SIZE, rng.uniform(-0.25, 0.85, shape)),
        np.where(is_usual, BIG_SIZE, _spread(1.15, 5, shape, rng)),
        np.where(is_usual, SHOVE_WITHIN, rng.choice([1, SHOVE_WITHIN, 1000], shape)),
    )


def _set_up(settings: TrainingSettings, rng: Generator) -> Array:
    count = settings.deals
    games = np.zeros(count, GAME)
    shares = np.divide(list(_SEAT_COUNTS.values()), 100)
    games["seats"] = settings.seats or rng.choice(list(_SEAT_COUNTS), count, p=shares)
    games["structure"] = rng.choice(len(STRUCTURES), count, p=_STRUCTURES)
    if settings.structure:
        games["structure"] = STRUCTURES.index(settings.structure)
    is_big_o = (rng.random(count) < _BIG_O) & (games["seats"] <= MAX_BIG_O_SEATS)
    games["hole_cards"] = settings.hole_cards or 4 + is_big_o
    games["seats"] = games["seats"].clip(2, np.where(games["hole_cards"] == 5, MAX_BIG_O_SEATS, 10))

    post_usual_blinds(games, BIG_BLIND // 2, BIG_BLIND)
    if settings.stack:
        games["stacks"] = settings.stack * BIG_BLIND
    else:
        games["stacks"] = BIG_BLIND * _choose_stacks(count, rng)
        for number in np.flatnonzero(rng.random(count) < 0.3):
            _vary_blinds(games[number], rng)
    games["stacks"] *= np.arange(SEATS) < games["seats"][:, None]
    begin_games(games)
    return games


def _choose_stacks(count: int, rng: Generator) -> Array:
    depth = np.where(rng.random((count, 1)) < 0.4, 100, _spread(*_DEPTHS, (count, 1), rng))
    inequality = rng.choice([0, 0.3, 0.9], (count, 1), p=(0.5, 0.25, 0.25))
    stacks: Array = depth * np.exp(inequality * rng.standard_normal((count, SEATS)))
    return stacks.clip(0.5, 1.5 * _DEPTHS[1])


def _vary_blinds(game: Array, rng: Generator) -> None:
    """What home games and tournaments add to the two usual blinds."""
    seats, blinds = game["seats"], game["blinds"]
    small = int(seats == 2)
    kinds = ["ante", "small blind", "extra blind", "straddle", "kill"]
    match rng.choice(kinds, p=(0.5, 0.2, 0.1, 0.1, 0.1)):
        case "ante":
            game["ante"] = BIG_BLIND * rng.choice([0.1, 0.125, 0.2, 0.25, 0.5, 1.0 / seats])
        case "small blind":
            blinds[small] = BIG_BLIND * rng.choice([0.4, 0.4, 0.33, 0.67, 1, 0 if seats > 2 else 1])
        case "extra blind" if seats > 2:
            blinds[rng.integers(2, seats)] = BIG_BLIND
        case "straddle" if seats > 2:
            blinds[2], game["last_blind"] = 2 * BIG_BLIND, 2
        case "kill" if game["structure"] == LIMIT:
            blinds[rng.integers(seats)] = game["small_bet"] = BIG_BLIND * rng.choice([1.5, 2])


def _spread(least: float, most: float, shape: tuple[int, int], rng: Generator) -> Array:
    """Numbers that are as often near the least as near the most, by ratio."""
    return np.exp(rng.uniform(np.log(least), np.log(most), shape))
