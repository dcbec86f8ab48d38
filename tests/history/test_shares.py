"""Awards that follow a site's own way with rake and odd chips."""

from random import Random

import pytest
from msgspec.structs import replace

from omaha8.engine.events import Awarded
from omaha8.engine.position import Position
from omaha8.history.shares import as_paid
from tests.history import dealt


@pytest.fixture(scope="module")
def showdowns():
    return [record for record in dealt.records(3, 600) if len(record.live) > 1]


def paid_by_a_site(rng, record, rate):
    """Each pot bears a rake of its own, and its odd chips go to any one of its winners."""
    won = [0] * len(record.names)
    for awards in record.pots:
        rake = rng.uniform(0, rate)
        for award in awards:
            net = left = award.amount - int(rake * award.amount)
            halves = [award.high, award.low] if award.low else [award.high]
            for half in halves:
                for share in half.shares:
                    chips = net // len(halves) // len(half.shares)
                    won[share.seat] += chips
                    left -= chips
            won[rng.choice(award.shares).seat] += left
    return won


@pytest.mark.parametrize("rate", [0, 0.05])
def test_any_way_with_rake_and_odd_chips_is_followed(showdowns, rate):
    rng = Random(1)
    assert sum(len(record.pots) > 2 for record in showdowns) > 20
    for record in showdowns:
        won = paid_by_a_site(rng, record, rate)
        paid = replace(record, events=as_paid(record.events, won))
        position = Position.after(paid.events)
        assert (paid.won, position.pot, position.stacks) == (won, 0, paid.final_stacks)
        for ours, theirs in zip(record.every(Awarded), paid.every(Awarded), strict=True):
            assert [s.seat for s in ours.shares] == [s.seat for s in theirs.shares]
            assert theirs.rake >= 0 and all(share.amount >= 0 for share in theirs.shares)


def test_not_one_chip_goes_to_a_loser(showdowns):
    for record in showdowns:
        won = record.won
        winners = {share.seat for award in record.every(Awarded) for share in award.shares}
        for loser in set(record.live) - winners:
            moved = won.copy()
            moved[won.index(max(won))] -= 1
            moved[loser] += 1
            assert as_paid(record.events, moved) is None
