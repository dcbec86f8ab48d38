from itertools import pairwise, product

import msgspec
import pytest

from omaha8.engine.tournament import BlindLevel, Ladder, by_chips, divide, usual_split
from omaha8.errors import Omaha8Error
from omaha8.protocol.tournament import MAX_LEVELS, TournamentSettings
from omaha8.room.tournament.planning import checked_settings, planned_levels


def test_two_hours_for_fourteen():
    levels = planned_levels(TournamentSettings(minutes=120), 14)
    bigs = [level.blinds[1] for level in levels]
    assert bigs == [100, 150, 200, 300, 400, 600, 800, 1000, 1500, 2000, 3000, 4000, 6000]
    assert {level.seconds for level in levels} == {540}
    assert [n for n, level in enumerate(levels, 1) if level.break_seconds] == [7]


def test_the_plan_is_for_those_who_are_expected_unless_more_have_entered():
    plain, expecting = TournamentSettings(), TournamentSettings(expected=14)
    assert planned_levels(expecting, 1) == planned_levels(plain, 14) != planned_levels(plain, 1)
    assert planned_levels(expecting, 50) == planned_levels(plain, 50)


def test_every_plan_can_be_played_and_lasts_about_as_long_as_was_asked():
    sizes = product([10, 25, 60, 95, 240, 720], [2, 9, 100, 1000], [100, 1500, 1_000_000])
    for minutes, entrants, stack in sizes:
        settings = TournamentSettings(minutes=minutes, stack=stack, antes=True)
        levels = planned_levels(settings, entrants)
        checked_settings(msgspec.structs.replace(settings, levels=levels))
        assert len(levels) <= MAX_LEVELS
        assert all(a.blinds < b.blinds for a, b in pairwise(levels))
        assert stack / levels[0].blinds[1] >= 50
        assert 20 <= entrants * stack / levels[-1].blinds[1] <= 100
        length = sum(level.seconds + level.break_seconds for level in levels) / 60
        assert length == pytest.approx(minutes, rel=0.25)


def test_the_clock_runs_through_breaks_and_past_the_last_level():
    ladder = Ladder((BlindLevel((1, 2), 60, break_seconds=30), BlindLevel((2, 4), 100)), 10_000)
    times = [ladder.at(seconds) for seconds in (0, 60, 89, 90, 190, 300)]
    assert times == [
        (1, 60, False),
        (1, 30, True),
        (1, 1, True),
        (2, 100, False),
        (3, 100, False),
        (4, 90, False),
    ]
    assert [ladder.level(number).blinds for number in (2, 3, 4)] == [(2, 4), (4, 8), (6, 12)]


@pytest.mark.parametrize(("entrants", "paid"), [(2, 1), (14, 3), (21, 4), (1000, 150)])
def test_the_usual_prizes_fall_with_the_place_and_at_least_return_the_entry(entrants, paid):
    prizes = divide(entrants * 1001, usual_split(entrants))
    assert (len(prizes), sum(prizes)) == (paid, entrants * 1001)
    assert list(prizes) == sorted(prizes, reverse=True) and prizes[-1] >= 1001


@pytest.mark.parametrize(
    ("stacks", "prizes", "won"),
    [
        ([50, 30, 20], [500, 300, 200], [400, 320, 280]),
        ([90, 7, 3], [500, 300, 200], [500, 270, 230]),
        ([45, 45, 5, 5], [400, 300, 300], [400, 400, 100, 100]),
        ([70, 24, 3, 3], [400, 300, 300], [400, 400, 100, 100]),
        ([90, 10], [500, 500], [500, 500]),
        ([100], [500, 300], [500]),
    ],
)
def test_a_share_by_chips_is_at_most_the_first_prize(stacks, prizes, won):
    shares = by_chips(dict(enumerate(stacks)), prizes)
    assert [shares[player] for player in range(len(stacks))] == won


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"prizes": [50, 40]}, "bad_settings"),
        ({"prizes": [40, 60]}, "bad_settings"),
        ({"re_entries": 1}, "bad_settings"),
        ({"name": "x" * 61}, "bad_settings"),
        ({"levels": [{"blinds": [10, 5], "seconds": 60}]}, "bad_settings"),
        ({"levels": [{"blinds": [5, 10], "seconds": 0}]}, "bad_settings"),
        ({"levels": [{"blinds": [5, 10**30], "seconds": 60}]}, "bad_settings"),
        ({"levels": [{"blinds": [5, 10], "seconds": 60, "ante": -1}]}, "bad_settings"),
        ({"hole_cards": 5, "seats": 9}, "big_o_seats"),
    ],
)
def test_settings_that_cannot_be_played_are_refused(settings, code):
    with pytest.raises(Omaha8Error) as refused:
        checked_settings(msgspec.convert(settings, TournamentSettings))
    assert refused.value.code == code
