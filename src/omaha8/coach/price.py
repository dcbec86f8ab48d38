"""What a hand can expect from the pots, against what it costs to stay in."""

from msgspec import Struct

from omaha8.engine.position import Position
from omaha8.strategy.payouts import Showdowns, owed_calls


class Price(Struct, frozen=True):
    """What a call costs and plays for, if nobody bets again. Exact unless others are `to_call`."""

    call: int
    pot: int  # all that this seat can win, with its call and those that are likely to follow
    to_call: int  # opponents who have yet to call or fold
    needed: float  # the share of that pot which repays the call


class Prospects(Struct, frozen=True):
    """Estimates. The chances are for the main pot; what the first three leave is for nothing."""

    share: float  # of all that this seat can win; half a pot counts as a half
    scoop: float
    half: float  # more than a quarter, but not all
    quarter: float  # a quarter or less
    high: float  # the best high, alone or not
    low: float


def weigh(position: Position, seat: int, showdowns: Showdowns) -> tuple[Price, Prospects]:
    """Each ending is paid out by the engine's pots, and the figures are their averages."""
    calls, paid = owed_calls(position), showdowns.pay(position)
    call = calls[seat].amount if seat in calls else 0
    stake = float((paid.pots * paid.eligible[..., seat]).sum(axis=1).mean())
    won = float((paid.pots * paid.parts.whole[..., seat]).sum(axis=1).mean())
    high, low, whole = (parts[:, 0, seat] for parts in paid.parts)
    return Price(call, round(stake), len(calls) - bool(call), call / stake), Prospects(
        share=won / stake,
        scoop=float((whole == 1).mean()),
        half=float(((whole > 0.25) & (whole < 1)).mean()),
        quarter=float(((whole > 0) & (whole <= 0.25)).mean()),
        high=float((high > 0).mean()),
        low=float((low > 0).mean()),
    )
