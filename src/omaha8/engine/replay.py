"""Playing a recorded hand again. Replays may bend the rules; live play is always strict."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self, overload

from omaha8.cards import CardError, Cards
from omaha8.engine.actions import Action, Call, Check, Fold, RaiseTo
from omaha8.engine.deal import Deal
from omaha8.engine.events import (
    BettingEvent,
    BoardDealt,
    Called,
    Checked,
    Dealt,
    Event,
    Folded,
    Mucked,
    Pot,
    Raised,
    Shown,
    Started,
    start_of,
)
from omaha8.engine.hand import PreparedHand
from omaha8.engine.position import Position
from omaha8.engine.view import View


@dataclass(frozen=True, slots=True)
class SiteQuirks:
    """Where a recorded hand departs from our rules."""

    # Whether the site allows a seat a raise-to that our rules refuse. Only one that is above
    # the price and within the stack is ever put to it.
    allows: Callable[[Position, int, int], bool] | None = None
    # What the house takes from each of these pots.
    rake: Callable[[Sequence[Pot]], Sequence[int]] | None = None
    # The showdown as it happened: (seat, whether it showed), in order. A live seat that is not
    # listed, or whose cards are not all known, mucks, all-in or not.
    showdown: Sequence[tuple[int, bool]] = ()
    # All five cards of each board after the first, for a hand that was run more than once.
    reruns: Sequence[Cards] = ()


class RecordedHand(PreparedHand):
    """A hand whose showdown is already known, and some of whose cards may not be."""

    def __init__(self, start: Started, deal: Deal, quirks: SiteQuirks) -> None:
        self._quirks = quirks
        super().__init__(start, deal)

    def copy(self) -> Self:
        twin = super().copy()
        twin._quirks = self._quirks
        return twin

    @property
    def position(self) -> Position:
        """The hand's own, to be read and not changed."""
        return self._position

    def _excuses(self, seat: int, action: Action) -> bool:
        position, allows = self._position, self._quirks.allows
        if allows is None or not position.is_betting or not isinstance(action, RaiseTo):
            return False
        all_in = position.bets[seat] + position.stacks[seat]
        return position.price < action.amount <= all_in and allows(position, seat, action.amount)

    def _finish(self) -> None:
        position, shows = self._position, dict(self._quirks.showdown)
        is_contested = len(position.to_show) > 1
        if is_contested and len(position.board) < 5:
            reruns = self._quirks.reruns
            if any(board[: len(position.board)] != position.board for board in reruns):
                message = "a later board lacks cards that came before the all-in"
                raise CardError(message, "stray_board")
            self._run_out(reruns)
        silent = [seat for seat in position.to_show if seat not in shows and is_contested]
        for seat in silent + [seat for seat in shows if seat in position.to_show]:
            hole = self._deal.whole_hand(seat)
            self._add(Shown(seat, hole) if shows.get(seat) and hole else Mucked(seat))
        rake = self._quirks.rake
        self._pay(self._showdown(), rake(position.pots) if rake else None)


def decisions(events: Sequence[Event], seat: int) -> Iterator[tuple[View, Action]]:
    """Each betting turn of the seat: its view, and what it did. Others' cards may be hidden.

    The hand is played again, so events that no hand could have had raise an `Omaha8Error`.
    """
    holes = tuple(event.cards for event in events if isinstance(event, Dealt))
    streets = [event for event in events if isinstance(event, BoardDealt) and event.run == 0]
    board = tuple(card for street in streets for card in street.cards)
    any_raise = SiteQuirks(allows=lambda position, seat, to: True)  # it was made, so it stands
    hand = RecordedHand(start_of(events), Deal(holes, board), any_raise)
    for action in filter(None, map(action_of, events)):
        if hand.actor == seat:
            yield hand.view(seat), action
        hand.act(action)


@overload
def action_of(event: BettingEvent) -> Action: ...
@overload
def action_of(event: Event) -> Action | None: ...
def action_of(event: Event) -> Action | None:
    """The betting action that this event reports, if it reports one."""
    match event:
        case Folded():
            return Fold()
        case Checked():
            return Check()
        case Called():
            return Call()
        case Raised():
            return RaiseTo(event.to)
    return None
