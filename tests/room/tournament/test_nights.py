from collections import Counter
from functools import cache

import pytest

from omaha8.history import read, write
from tests.room.simulator import FAULTS
from tests.room.stage import record_in, timeless
from tests.room.tournament.night import Night


@timeless
async def night(seed, fault=None, stormy=False):
    return await Night(seed, fault, stormy).run()


@cache
def season():
    return [night(seed, stormy=seed == 0) for seed in range(8)]


def test_nights_of_moves_breaks_deals_and_crashes():
    seen = sum((each.seen for each in season()), Counter())
    tried = [*FAULTS, "move", "re-entry", "late entry", "hand for hand", "winner", "agreed"]
    tried += ["paused", "break", "fault in break", "fault in playing", "called off"]
    assert [kind for kind in tried if not seen[kind]] == []


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_at_every_third_write(fault):
    assert night(3, lambda n: None if n % 3 else fault).seen[fault] > 10


def test_hands_of_all_its_tables_export_as_one_tournament():
    disks = max((each.venue.disks for each in season()), key=len).values()
    records = [record_in(hand).seen_by(hand.players[0]) for disk in disks for hand in disk.hands]
    replays = list(read("".join(write(records, "pokerstars")).encode()))
    assert [replay.status for replay in replays] == ["ok"] * len(records)
    assert len({replay.record.tournament.id for replay in replays}) == 1
    assert len({replay.record.tournament.level for replay in replays}) > 1
    assert len({replay.record.table for replay in replays}) > 2


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 300))
def test_many_nights(seed):
    assert night(seed).writes
