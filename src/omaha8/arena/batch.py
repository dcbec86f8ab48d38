"""Many hands at once, played in C: the PettingZoo environment as NumPy arrays."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from omaha8.arena.encoding import ACTIONS, observation_size
from omaha8.arena.match import BLINDS, starting_stacks
from omaha8.cards import DECK
from omaha8.engine import IllegalAction, Rules, SetupError, Structure
from omaha8.engine.rules import STRUCTURES, require_count
from omaha8.native.game import DEAL_ANEW, GAME, TABLE, Array, post_usual_blinds

try:
    from omaha8.native._kernel import begin_games, step_tables
except ImportError as error:
    raise ImportError("this needs the C kernel: install omaha8 again with a compiler") from error

__all__ = ["Batch", "Seen", "batch"]

MAX_GAMES = 1 << 20


class Seen(NamedTuple):
    """Where each game stands. Every array has a row a game, and is yours to keep."""

    observation: Array  # the actor's, as float32
    action_mask: Array  # 1 for each action that the actor may take
    actor: Array  # a seat; 0 is left of the button
    done: Array  # the step ended a hand, so the three above are of the next one
    reward: Array  # by seat, in big blinds; zeros unless `done`


class Batch:
    """Games that all begin alike. `batch` makes one."""

    def __init__(self, games: int, rules: Rules, stacks: list[int], seed: int | None) -> None:
        self._start = start = np.zeros(1, GAME)
        start["structure"] = STRUCTURES.index(rules.structure)
        start["seats"] = len(stacks)
        start["hole_cards"], start["ante"] = rules.hole_cards, rules.ante
        start["stacks"][0, : len(stacks)] = stacks
        post_usual_blinds(start, *rules.blinds)
        begin_games(start)
        self._tables = np.zeros(games, TABLE)
        self._tables["game"], self._tables["deck"] = start, range(len(DECK))
        self._tables["random_state"] = np.random.SeedSequence(seed).generate_state(games, np.uint64)
        self._masks: Array | None = None

    def reset(self) -> Seen:
        """Deal a new hand in every game."""
        return self._take(np.full(len(self._tables), DEAL_ANEW))

    def step(self, actions: ArrayLike) -> Seen:
        """Take one action in each game. A hand that ends is paid out and dealt anew.

        Raises `IllegalAction`, and changes no game, unless every action is allowed by its mask.
        """
        count = len(self._tables)
        if self._masks is None:
            raise IllegalAction("call reset() before the first step")
        try:
            chosen = np.asarray(actions)
        except ValueError:  # rows of unequal length
            chosen = np.empty(0)
        if chosen.shape != (count,) or chosen.dtype.kind not in "iu":
            raise IllegalAction(f"the actions are {count:,} whole numbers, one for each game")
        known = chosen.clip(0, len(ACTIONS) - 1)
        is_allowed = (known == chosen) & self._masks[np.arange(count), known]
        if not is_allowed.all():
            game = is_allowed.argmin()
            allowed = np.flatnonzero(self._masks[game]).tolist()
            raise IllegalAction(f"the actions of game {game} now are {allowed}; not {chosen[game]}")
        return self._take(chosen)

    def _take(self, actions: Array) -> Seen:
        count, players = len(self._tables), int(self._start["seats"][0])
        observation = np.empty((count, observation_size(players)), np.float32)
        masks = np.empty((count, len(ACTIONS)), np.int8)
        reward, done = np.empty((count, players), np.float32), np.empty(count, bool)
        actions = np.ascontiguousarray(actions, np.int64)
        step_tables(self._tables, self._start, actions, observation, masks, reward, done)
        self._masks = masks.astype(bool)
        return Seen(observation, masks, self._tables["game"]["actor"].astype(int), done, reward)


def batch(
    games: int,
    players: int | None = None,
    structure: Structure = "limit",
    stack: int | Sequence[int] = 100,
    *,
    hole_cards: int = 4,
    ante: int = 0,
    seed: int | None = None,
) -> Batch:
    """So many games, up to 1,048,576. The other arguments are those of the environment.

    >>> games = batch(1000, players=6, structure="pot-limit", seed=1)
    >>> seen = games.reset()
    >>> seen = games.step(seen.action_mask.argmax(axis=1))  # the first to act folds
    >>> seen.observation.shape, int(seen.actor[0])
    ((1000, 292), 3)

    Raises `SetupError` for a game that cannot be dealt, or in which nobody would have a turn.
    """
    require_count("games", games, MAX_GAMES)
    if seed is not None and (not isinstance(seed, int | np.integer) or seed < 0):
        raise SetupError(f"the seed is a whole number from 0 up, not {seed!r}")
    rules = Rules(structure, BLINDS, ante, hole_cards=hole_cards)
    return Batch(games, rules, starting_stacks(rules, players, stack), seed)
