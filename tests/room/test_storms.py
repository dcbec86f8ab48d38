"""The simulators at their worst: a million faults, and bugs planted for them to find."""

import logging
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

import pytest
from msgspec.structs import replace

from omaha8.room import LiveTable
from omaha8.room.tournament import director, log
from omaha8.store import Damaged, Unavailable
from tests.room.simulator import FAULTS, Evening
from tests.room.stage import timeless
from tests.room.tournament.night import Night

STORMS = 500  # of some 2,300 faults each
EVERYWHERE = [*FAULTS, "fail_to_reload", "crash", "dropped_socket"]


@timeless
async def evening(seed):
    return await Evening(seed, hole_cards=4 + seed % 2, stormy=True).run(300)


@timeless
async def night(seed):
    return await Night(seed, stormy=True).run()


def faults_in(seed):
    """Those that were injected into an evening at one table, and into a tournament."""
    try:
        return evening(seed).faults, night(seed).faults
    except Exception as error:
        error.add_note(f"The seed is {seed}.")
        raise


@pytest.mark.slow
def test_a_million_faults():
    with ProcessPoolExecutor(initializer=logging.disable) as pool:
        storms = list(pool.map(faults_in, range(STORMS)))
    tables, tournaments = (sum(counts, Counter()) for counts in zip(*storms, strict=True))
    print(f"At one table: {dict(tables)}\nIn tournaments: {dict(tournaments)}")
    assert tables.total() + tournaments.total() >= 1_000_000
    assert min(faults[kind] for faults in (tables, tournaments) for kind in EVERYWHERE) >= 5_000
    assert tournaments["dropped_line"] >= 5_000 and tournaments["damage"] >= 100


def test_a_storm_has_every_kind_of_fault():
    tables, tournaments = faults_in(0)
    assert set(tables) == set(EVERYWHERE)
    assert set(tournaments) >= {*EVERYWHERE, "dropped_line"}


def test_it_finds_a_doubtful_write_that_is_made_twice(monkeypatch):
    async def write_again(table, entry):
        try:
            await table._journal.append(entry)
        except Unavailable:
            return False
        return True

    monkeypatch.setattr(LiveTable, "_try_again", write_again)
    with pytest.raises(AssertionError):
        evening(0)


def test_it_finds_a_report_that_is_taken_for_a_later_hand_s(monkeypatch):
    take_report = director.take_report

    def take_any(state, number, report):
        if report and report.played:
            report = replace(report, played=replace(report.played, hand=state.tables[number].hand))
        take_report(state, number, report)

    monkeypatch.setattr(director, "take_report", take_any)
    with pytest.raises(AssertionError):
        night(0)


def test_it_finds_a_director_that_forgets_its_last_commit(monkeypatch):
    def forgetful(entries):
        return log.recover(entries[:-1] or entries)

    monkeypatch.setattr("omaha8.room.tournament.live.recover", forgetful)
    with pytest.raises((AssertionError, Damaged)):
        night(0)
