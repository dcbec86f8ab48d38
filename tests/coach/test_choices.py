"""The values of plays that the strategy does not weigh."""

from omaha8 import Call, Check, RaiseTo
from omaha8.coach.choices import value_of_play
from omaha8.coach.outlook import Outlook
from omaha8.strategy.advice import turn_of
from tests.bots.spots import spot


def value_of_shove(hole):
    view = spot(hole, "4s7sQd", [Call(), Check()], "no-limit")
    return value_of_play(RaiseTo(990), Outlook(view), turn_of(view))


def test_an_all_in_of_fifty_pots_beats_folding_with_the_best_draws_but_not_with_nothing():
    assert value_of_shove("Kc9dTh2c") < 0 < value_of_shove("As2s3dKd")
