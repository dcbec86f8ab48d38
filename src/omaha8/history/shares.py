"""Awards as a site paid them, where it spreads rake and odd chips by rules that it does not tell.

The engine still decides who wins which half of which pot. Only two things are left to the site:
how much of the rake each pot bears, and who gets the chips that do not divide.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from msgspec.structs import replace

from omaha8.engine.events import Awarded, Ended, Event, Half

MOST_RAKE = 0.15  # of a pot, where a file does not say; sites take 5%, and a fee for the jackpot
_ROUNDS = 200


@dataclass(slots=True)
class _Claim:
    """One winner's claim to a share of one half."""

    pot: int
    seat: int
    part: float  # of the whole pot
    leeway: int  # the odd chips that may come with it
    amount: int = 0


def most_rake(pot: int) -> int:
    return int(MOST_RAKE * pot) + 1


def as_paid(events: Sequence[Event], won: Sequence[int]) -> list[Event] | None:
    """The hand with awards that give each seat what it `won`; None if no such awards are fair."""
    *play, end = [event for event in events if type(event) is not Awarded]
    assert isinstance(end, Ended)
    awards = [event for event in events if type(event) is Awarded]
    pots = [0] * (1 + max(award.pot for award in awards))
    for award in awards:
        pots[award.pot] += award.amount + award.rake
    claims = list(_claims(awards, runs=len(awards) // len(pots)))
    if not 0 < sum(won) <= sum(pots):
        return None
    if not _share_out(claims, _net_pots(claims, pots, won), won) or not _level(claims, pots):
        return None
    stacks = [stack + chips for stack, chips in zip(end.stacks, won, strict=True)]
    for award in awards:
        for share in award.shares:
            stacks[share.seat] -= share.amount
    rakes, amounts = _rakes(claims, pots), (claim.amount for claim in claims)
    paid = [_paid(award, amounts, 0 if award.run else rakes[award.pot]) for award in awards]
    return [*play, *paid, Ended(tuple(stacks))]


def _claims(awards: list[Awarded], runs: int) -> Iterator[_Claim]:
    for award in awards:
        halves = [award.high, award.low] if award.low else [award.high]
        for half in halves:
            part = 1 / (runs * len(halves) * len(half.shares))
            for share in half.shares:
                yield _Claim(award.pot, share.seat, part, max(len(award.shares) - 1, 1))


def _net_pots(claims: list[_Claim], pots: list[int], won: Sequence[int]) -> list[float]:
    """Each pot less its rake. That is spread evenly, then moved between pots to fit `won` best."""
    nets = [pot * sum(won) / sum(pots) for pot in pots]
    # The main pot may bear the rake of them all.
    least = [pots[0] // 2, *(pot - most_rake(pot) for pot in pots[1:])]
    parts = [[0.0] * len(won) for _ in pots]
    for claim in claims:
        parts[claim.pot][claim.seat] += claim.part
    for _ in range(_ROUNDS):
        moved = 0.0
        for one, other in combinations(range(len(pots)), 2):
            # What each seat gains by a chip that goes to the one pot from the other.
            gains = [a - b for a, b in zip(parts[one], parts[other], strict=True)]
            if size := round(sum(gain * gain for gain in gains), 9):
                owed = [chips - _due(claims, nets, seat) for seat, chips in enumerate(won)]
                step = sum(gain * chips for gain, chips in zip(gains, owed, strict=True)) / size
                step = min(step, pots[one] - nets[one], nets[other] - least[other])
                step = max(step, least[one] - nets[one], nets[other] - pots[other])
                nets[one], nets[other] = nets[one] + step, nets[other] - step
                moved += abs(step)
        if moved < 0.01:
            break
    return nets


def _due(claims: list[_Claim], nets: list[float], seat: int) -> float:
    return sum(claim.part * nets[claim.pot] for claim in claims if claim.seat == seat)


def _share_out(claims: list[_Claim], nets: list[float], won: Sequence[int]) -> bool:
    """Divide each seat's winnings among its claims, unless they are off by more than odd chips."""
    for seat, chips in enumerate(won):
        own = [claim for claim in claims if claim.seat == seat]
        due = _due(own, nets, seat)
        is_estimate = bool(own) and len(nets) > 1  # the pots' rakes may be a chip off
        leeway = sum(claim.leeway for claim in own) + is_estimate
        if chips != due and round(abs(chips - due), 6) >= leeway:
            return False
        so_far, given = 0.0, 0
        for claim in own:
            so_far += claim.part * nets[claim.pot]
            claim.amount = (round(chips * so_far / due) if due else chips) - given
            given += claim.amount
    return True


def _level(claims: list[_Claim], pots: list[int]) -> bool:
    """Rounding may overdraw a pot. One of its winners then takes that chip from another."""
    while min(rakes := _rakes(claims, pots)) < 0:
        for over, under in product(claims, claims):
            if over.seat == under.seat and over.amount and rakes[over.pot] < 0 < rakes[under.pot]:
                over.amount, under.amount = over.amount - 1, under.amount + 1
                break
        else:
            return False
    return True


def _rakes(claims: list[_Claim], pots: list[int]) -> list[int]:
    rakes = pots.copy()
    for claim in claims:
        rakes[claim.pot] -= claim.amount
    return rakes


def _paid(award: Awarded, amounts: Iterator[int], rake: int) -> Awarded:
    high = _paid_half(award.high, amounts)
    if award.low is None:
        return replace(award, amount=high.amount, rake=rake, high=high)
    low = _paid_half(award.low, amounts)
    high = replace(high, odd_chip=high.amount > low.amount)
    low = replace(low, odd_chip=low.amount > high.amount)
    return replace(award, amount=high.amount + low.amount, rake=rake, high=high, low=low)


def _paid_half(half: Half, amounts: Iterator[int]) -> Half:
    paid = [(share, next(amounts)) for share in half.shares]
    least = min(chips for _, chips in paid)
    shares = [replace(share, amount=chips, odd_chip=chips > least) for share, chips in paid]
    return Half(sum(chips for _, chips in paid), False, tuple(shares), half.category)
