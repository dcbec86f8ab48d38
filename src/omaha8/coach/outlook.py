"""The figures that the coach's words rest on."""

from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from omaha8.coach.price import Price, Prospects, weigh
from omaha8.engine import RaiseTo, View
from omaha8.engine.events import BettingEvent, Folded
from omaha8.strategy.network import shipped
from omaha8.strategy.opponents import Answers, Opponents, call_is_all_in
from omaha8.strategy.payouts import Ending, Showdowns
from omaha8.strategy.ranges import read_ranges

_UNLIKELY = 0.05  # a raise behind that comes less often hardly changes what a call is worth


class Raise(NamedTuple):
    """What comes of a raise. The last two are parts of the new chips, where it is called."""

    folds: float  # the chance that it wins the pot at once
    pays: float
    gets: float


class Outlook:
    """How a seat stands against its opponents' ranges, if it checks or calls.

    Reading the ranges is slow, so nothing is worked out until it is asked for.
    """

    def __init__(self, view: View) -> None:
        self.view = view

    @cached_property
    def opponents(self) -> Opponents:
        return Opponents.of(self.view)

    @property
    def answers(self) -> Answers:
        return self.opponents.answer()

    @cached_property
    def endings(self) -> list[Ending]:
        return list(self.opponents.endings(self.answers))

    @cached_property
    def _figures(self) -> tuple[Price, Prospects]:
        showdowns = Showdowns(self.endings, len(self.view.stacks))
        return weigh(self.opponents.position, self.view.seat, showdowns)

    @property
    def price(self) -> Price:
        return self._figures[0]

    @property
    def prospects(self) -> Prospects:
        return self._figures[1]

    @cached_property
    def fair(self) -> float:
        """An even share among those who stay in."""
        return 1 / fmean(len(holes) for holes, _ in self.endings)

    @property
    def call_ends_betting(self) -> bool:
        """Then the share alone says what the call is worth."""
        view = self.view
        if max(view.bets) == view.bets[view.seat]:
            return False
        return call_is_all_in(view) or (view.street == "river" and self.answers.raises < _UNLIKELY)

    @property
    def is_first_decision(self) -> bool:
        """Before the flop, so that the seat could still hold any hand."""
        actors = [event.seat for event in self.view.events if isinstance(event, BettingEvent)]
        return not self.view.board and self.view.seat not in actors

    def hands_played(self) -> float:
        """The part of all hands that the strategy would not fold at the seat's first decision."""
        seat = self.view.seat
        folded = read_ranges(shipped(), [*self.view.events, Folded(seat)], [seat], seen=())
        return 1 - folded.widths[seat]

    def after(self, action: RaiseTo) -> Raise:
        view, answers = self.view, self.opponents.answer(action)
        # A player who is all-in for the bet so far has no part in the new chips.
        stays = {
            seat: chance
            for seat, chance in answers.stays.items()
            if view.bets[seat] + view.stacks[seat] > max(view.bets)
        }
        showdowns = self.opponents.showdowns(answers._replace(stays=stays))
        players, parts = showdowns.shown.sum(axis=1), showdowns.parts().whole[:, view.seat]
        return Raise(answers.folds, pays=1 / fmean(players), gets=fmean(parts, players))
