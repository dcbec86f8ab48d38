"""The Independent Chip Model: what tournament chips are worth in prizes.

Each place goes to one of the players who are left, with chances in proportion to their stacks.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from math import ceil, comb, fsum, log, sqrt
from numbers import Real

import numpy as np
from numpy.typing import NDArray

from omaha8.odds.errors import OddsError

MAX_PLAYERS = 1_000
MAX_AMOUNT = 10**15
ERROR = 1e-9  # the most that a value is off in a large field, as a share of all the prizes

_MOST_STEPS = 20_000  # of an exact count: enough for ten players who are all paid
_LEAST_SHARE = 1e-18  # of the chips; a smaller stack is worked out as this one


def icm(stacks: Iterable[float], prizes: Iterable[float]) -> list[float]:
    """Each player's fair share of the prizes, which are listed from first place down.

    It is exact for up to ten players, and within a billionth of the prizes for up to 1,000.
    Players without chips share the last places. Prizes past the last place are left out.

    >>> [round(value, 2) for value in icm([5000, 3000, 2000], [50, 30, 20])]
    [38.39, 32.75, 28.86]

    Raises `OddsError` for an amount that is not a number from 0 to 10¹⁵, for more than 1,000
    amounts, and where nobody has chips or there is no prize.
    """
    stacks, prizes = _amounts(stacks), _amounts(prizes)
    if not any(stacks) or not prizes:
        raise OddsError("give at least one stack with chips, and one prize", "icm_empty")
    total = fsum(stacks)
    shares = [max(stack / total, _LEAST_SHARE) for stack in stacks if stack]
    paid, unpaid = prizes[: len(shares)], prizes[len(shares) : len(stacks)]
    while paid and not paid[-1]:
        paid.pop()
    values = iter((_counted if is_exact(len(shares), len(paid)) else _integrated)(shares, paid))
    busted = fsum(unpaid) / max(len(stacks) - len(shares), 1)
    return [next(values) if stack else busted for stack in stacks]


class SeatValues:
    """One player's share of the prizes, for many ways that a hand at one table can end.

    It is the race of `_integrated`, run once for the players `elsewhere`, whose stacks stay.
    """

    def __init__(
        self, elsewhere: Sequence[int], prizes: Sequence[int], began_with: Sequence[int]
    ) -> None:
        self._prizes, self._elsewhere = prizes, len(elsewhere)
        self._began_with, total = np.array(began_with), sum(began_with) + sum(elsewhere)
        step = min(0.2, max(0.9 / sqrt(len(elsewhere) + 1), 0.06))
        times, spans = _race_times(step, least_share=1 / total)
        self._times, self._spans = times / total, spans / total  # so that a stack is a rate
        # [time, place]: the mean prize for arriving then, behind so many of this table.
        self._ahead = np.zeros((len(times), max(len(prizes), len(began_with)) + 1))
        self._ahead[:, : len(prizes)] = prizes
        for stack in elsewhere:
            self._ahead[:, :-1] = _with_rival(self._ahead, stack * self._times)

    def __call__(self, seat: int, tables: NDArray[np.float64]) -> NDArray[np.float64]:
        """A value for each row of stacks. Those who go out are placed by what they began with."""
        prizes = self._ahead[np.newaxis, :, : tables.shape[1]]
        for stacks in np.delete(tables, seat, axis=1).T:
            prizes = _with_rival(prizes, np.outer(stacks, self._times))
        own = tables[:, seat, np.newaxis]
        by_time = own * np.exp(-own * self._times) * prizes[..., 0]
        values: NDArray[np.float64] = by_time @ self._spans
        is_out, mine = own[:, 0] == 0, self._began_with[seat]
        ahead = ((tables > 0) | (self._began_with > mine)).sum(axis=1)
        level = ((tables == 0) & (self._began_with == mine)).sum(axis=1)
        for row in np.flatnonzero(is_out):
            place = self._elsewhere + ahead[row]
            values[row] = fsum(self._prizes[place : place + level[row]]) / level[row]
        return values


def _with_rival(prizes: NDArray[np.float64], runs: NDArray[np.float64]) -> NDArray[np.float64]:
    """The mean prize by place, when one more player has run so far and may have come first."""
    arrived = -np.expm1(-runs)[..., np.newaxis]
    behind_one_more: NDArray[np.float64] = prizes[..., :-1] + arrived * np.diff(prizes)
    return behind_one_more


def is_exact(players: int, prizes: int) -> bool:
    steps = 0
    for placed in range(min(players, prizes)):
        if (steps := steps + comb(players, placed) * players) > _MOST_STEPS:
            return False
    return True


def _amounts(given: Iterable[float]) -> list[float]:
    amounts = list(islice(given, MAX_PLAYERS + 1)) if isinstance(given, Iterable) else [None]
    if len(amounts) > MAX_PLAYERS:
        message = f"give up to {MAX_PLAYERS:,} stacks, and as many prizes"
        raise OddsError(message, "icm_too_many", limit=MAX_PLAYERS)
    numbers = [float(a) for a in amounts if isinstance(a, Real) and 0 <= a <= MAX_AMOUNT]
    if len(numbers) < len(amounts):
        message = f"stacks and prizes are lists of numbers from 0 to {MAX_AMOUNT:,}"
        raise OddsError(message, "icm_amount", limit=MAX_AMOUNT)
    return numbers


def _counted(shares: list[float], prizes: list[float]) -> list[float]:
    """Place by place. Who is placed matters for the next place, but their order does not."""
    values, chance_of = [0.0] * len(shares), {0: 1.0}  # by the set of those who are placed
    for prize in prizes:
        before, chance_of = chance_of, defaultdict(float)
        for placed, chance in before.items():
            left = [player for player in range(len(shares)) if not placed >> player & 1]
            chips = fsum(shares[player] for player in left)
            for player in left:
                takes_it = chance * shares[player] / chips
                values[player] += takes_it * prize
                chance_of[placed | 1 << player] += takes_it
    return values


def _integrated(shares: list[float], prizes: list[float]) -> list[float]:
    """The model is a race: each player arrives after an exponential time, at the rate of their
    chips, and the first to arrive wins. So a player's value is an integral over their time.
    """
    rates, values = np.array(shares), np.zeros(len(shares))
    # The trapezoid rule is all but exact on smooth humps, once its step is under their width.
    step = min(0.2, 0.9 / sqrt(len(shares)))
    for time, span in zip(*_race_times(step, min(shares)), strict=True):
        arrived = -np.expm1(-rates * time)
        prize = _prize_behind_others(arrived, prizes)
        if prize is None:
            break
        values += span * rates * (1 - arrived) * prize
    return [max(value, 0.0) for value in values.tolist()]


def _race_times(step: float, least_share: float) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The times at which the race is looked at, and the span that each stands for.

    Time is about e to the step, but starts far sooner, so that early times take few steps.
    """
    at = np.arange(-3.3, log(30 / least_share) + 1, step)
    times = np.exp(at - np.exp(-at))
    return times, step * (1 + np.exp(-at)) * times


def _prize_behind_others(
    arrived: NDArray[np.float64], prizes: list[float]
) -> NDArray[np.float64] | None:
    """Each player's mean prize on arriving now, when each other has arrived with these chances.

    The count of arrivals is a sum of coin tosses, so its Fourier transform is a product, from
    which a player is left out by a division. None means that all the prizes have gone.
    """
    mean, variance = arrived.sum(), arrived @ (1 - arrived)
    reach = ceil(7 * sqrt(variance)) + 12
    first = max(round(mean) - reach, 0)
    if first >= len(prizes):
        return None
    counts = np.arange(first, first + 2 * reach + 1)  # an odd number, so that no factor is zero
    paid = np.zeros(len(counts))
    paid[: len(prizes) - first] = prizes[first : first + len(counts)]
    angles = 2 * np.pi * np.arange(reach + 1) / len(counts)
    angles = angles[(variance - 0.25) * (1 - np.cos(angles)) < 30]  # the others fade to nothing
    factors = 1 + np.outer(np.exp(1j * angles) - 1, arrived)
    terms = (np.exp(-1j * np.outer(angles, counts)) * paid).sum(1) * factors.prod(1) / len(counts)
    terms[1:] *= 2  # each angle stands for its negative too
    mean_prizes: NDArray[np.float64] = (terms[:, None] / factors).real.sum(0)
    return mean_prizes
