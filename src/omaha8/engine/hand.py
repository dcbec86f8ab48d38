"""One hand, from the blinds to the payout: a position, a deal, and the dealer between them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import count
from operator import index
from typing import Self

from omaha8.cards import CardError, Cards, CardsLike, shuffled
from omaha8.engine.actions import (
    Action,
    Call,
    Check,
    Fold,
    IllegalAction,
    Options,
    RaiseTo,
    Run,
    Show,
)
from omaha8.engine.deal import Deal, cards_needed, stacked, street_after
from omaha8.engine.events import (
    Awarded,
    Called,
    Checked,
    Collected,
    Dealt,
    Ended,
    Event,
    Folded,
    Mucked,
    Posted,
    Raised,
    Shown,
    Started,
    Voted,
)
from omaha8.engine.position import Position
from omaha8.engine.rules import Post, Rules, SetupError, require_seat
from omaha8.engine.showdown import Showdown
from omaha8.engine.start import checked_start, listed, opening, require_playable, seeded
from omaha8.engine.view import View, options_with, seen_by

# Matches and training deal the same game again and again.
_remembered_opening = lru_cache(maxsize=64)(opening)


class Hand:
    """One hand. Seat 0 is left of the button, and the last seat has it.

    `hole` (None for a random hand) and `board` stack the deck, and `seed` repeats a shuffle.
    `players` are ids that last across hands. `posts` replace the usual two blinds.

    >>> hand = Hand(Rules("pot-limit", (5, 10)), [1000, 1000])
    >>> hand
    <Hand preflop, pot 15: seat 1 may fold, call 5, or raise to 20 to 30>

    Raises `SetupError` for stacks, players or posts with which no hand can be played, and
    `CardError` for cards that no deck could deal.
    """

    _position: Position
    _deal: Deal
    _events: list[Event]

    def __init__(
        self,
        rules: Rules,
        stacks: Sequence[int],
        *,
        hole: Sequence[CardsLike | None] | None = None,
        board: CardsLike = "",
        seed: int | None = None,
        players: Sequence[str] | None = None,
        posts: Sequence[Post] | None = None,
    ) -> None:
        start = checked_start(rules, stacks, players, posts)
        seats, size = len(start.stacks), rules.hole_cards
        rules.require_seats(seats)
        if hole is None and not board:
            deck = shuffled(seeded(seed), cards_needed(rules, seats))
        else:
            holes = [None] * seats if hole is None else listed("hole", hole)
            if isinstance(hole, str) or len(holes) != seats:
                raise CardError(f"hole must list one hand for each of the {seats} seats")
            deck = stacked(holes, board or "", seeded(seed), size)
        position, posted = _remembered_opening(start)
        self._begin(position.copy(), posted, Deal.from_deck(deck, seats, size))

    @staticmethod
    def from_view(view: View, seed: int | None = None) -> "Hand":
        """A hand at the view's point of play, with every card that it hides dealt afresh.

        This is the honest way to search ahead. The unseen cards are dealt evenly, with no regard
        to how their holders have bet, and the same view and seed give the same hand.

        >>> view = Hand(Rules("limit", (5, 10)), [100, 100]).view(1)
        >>> Hand.from_view(view, seed=1).view(1) == view
        True

        Raises `SetupError` for anything but a view, or a seed that is no whole number.
        """
        if not isinstance(view, View):
            raise SetupError(f"from_view takes a View, such as hand.view(0); not {view!r}")
        hand = Hand.__new__(Hand)
        hand._position = position = Position.after(view.events)
        known = position.shown | {view.seat: view.hole}
        holes = [known.get(seat, ()) for seat in range(len(view.stacks))]
        hand._deal = deal = Deal.around(holes, position.boards, view.rules.hole_cards, seeded(seed))
        hand._events = [
            Dealt(event.seat, deal.holes[event.seat]) if type(event) is Dealt else event
            for event in view.events
        ]
        return hand

    def copy(self) -> Self:
        """A hand that plays on by itself. It costs less than an action.

        The copy has the same deck, so it knows the other hands and the cards to come. A bot that
        searches should begin with `from_view`, and copy that.

        >>> hand = Hand(Rules("limit", (5, 10)), [100, 100])
        >>> twin = hand.copy()
        >>> _ = twin.act(Fold())
        >>> twin.is_over, hand.is_over
        (True, False)
        """
        twin = type(self).__new__(type(self))
        twin._position, twin._deal = self._position.copy(), self._deal
        twin._events = self._events.copy()
        return twin

    def __copy__(self) -> Self:
        return self.copy()

    def __repr__(self) -> str:
        if self.is_over:
            return f"<Hand over, stacks {self.stacks}>"
        street = " ".join(self.board) or "preflop"
        return f"<Hand {street}, pot {self.pot}: seat {self.actor} may {self.options}>"

    @property
    def rules(self) -> Rules:
        return self._position.rules

    @property
    def actor(self) -> int | None:
        """The seat to act; None once the hand is over."""
        return self._position.actor

    @property
    def options(self) -> Options | None:
        """What the actor may do."""
        position = self._position
        if position.is_betting or position.actor is None:
            return position.options
        return options_with(position, self._deal.whole_hand(position.actor))

    @property
    def is_over(self) -> bool:
        return self._position.is_over

    @property
    def stacks(self) -> list[int]:
        """Chips behind; the final stacks once the hand is over."""
        return self._position.stacks.copy()

    @property
    def pot(self) -> int:
        """All chips in the middle, this round's bets included."""
        return self._position.pot

    @property
    def price(self) -> int:
        """The bet to match in this round."""
        return self._position.price

    @property
    def board(self) -> Cards:
        return self._position.board

    @property
    def events(self) -> list[Event]:
        """All that has happened, with every hole card: give a player a `view` instead."""
        return self._events.copy()

    @property
    def awards(self) -> list[Awarded]:
        """How each pot was paid, the main pot first; empty until the hand is over."""
        awards = (event for event in self._events if isinstance(event, Awarded))
        return sorted(awards, key=lambda award: award.pot)

    def view(self, seat: int) -> View:
        """What that seat may know. Raises `SetupError` if there is no such seat."""
        seat = require_seat(seat, len(self._position.stacks))
        events = [seen_by(event, seat) for event in self._events]
        return View.of(self._position, seat, self._deal.whole_hand(seat), events)

    def act(self, action: Action) -> list[Event]:
        """Take the actor's turn, and return its event and the dealer's that follow from it.

        >>> hand = Hand(Rules("pot-limit", (5, 10)), [1000, 1000])
        >>> hand.act(RaiseTo(30))
        [Raised(seat=1, amount=25, to=30, over=10, all_in=False)]

        Raises `IllegalAction`, and changes nothing, unless `options.allows(action)`.
        """
        position = self._position
        seat, options = position.actor, position.options
        if seat is None or options is None:
            raise IllegalAction("the hand is over", "hand_over")
        if not options.allows(action) and not self._excuses(seat, action):
            raise IllegalAction(f"seat {seat} may {options}; not {action!r}", "illegal_action")
        event = self._event_of(seat, options, action)
        self._events.append(event)
        position.apply(event)
        if position.actor is not None:
            return [event]
        place = len(self._events) - 1
        self._deal_on()
        return self._events[place:]

    def _excuses(self, seat: int, action: Action) -> bool:
        """Whether an action that the rules refuse stands anyway, as it may in a replay."""
        return False

    def _event_of(self, seat: int, options: Options, action: Action) -> Event:
        """Bets are as in `Position.event_of`, but written out: a call of it slows every hand."""
        position = self._position
        if options.call and isinstance(action, Call):
            return Called(seat, options.call, options.call == position.stacks[seat])
        if not options.call and isinstance(action, Check):
            return Checked(seat)
        if isinstance(action, RaiseTo):
            to = index(action.amount)
            amount = to - position.bets[seat]
            return Raised(seat, amount, to, position.price, amount == position.stacks[seat])
        if isinstance(action, Fold):
            return Folded(seat)
        if isinstance(action, Run):
            return Voted(seat, index(action.times))
        if isinstance(action, Show):
            return Shown(seat, self._deal.whole_hand(seat))
        return Mucked(seat)

    def _add(self, event: Event) -> None:
        self._events.append(event)
        self._position.apply(event)

    # The dealer's part.

    def _begin(self, position: Position, posts: Sequence[Posted], deal: Deal) -> None:
        self._position, self._deal = position, deal
        self._events = [position.start, *posts, *map(Dealt, count(), deal.holes)]
        if position.actor is None:
            self._deal_on()

    def _deal_on(self) -> None:
        """Collect, deal and pay until someone has a choice to make, or the hand is over."""
        position = self._position
        if position.is_betting:
            if returned := position.uncalled():
                self._add(returned)
            self._add(Collected(position.pots))
        if position.is_betting:
            self._add(street_after(position.board, self._deal.board))
        else:
            self._finish()

    def _finish(self) -> None:
        position, showdown = self._position, self._showdown()
        if position.is_all_in:
            for seat in position.to_show.copy():
                self._add(Shown(seat, showdown.holes[seat]))
            if position.actor is None:
                shared = len(position.board)
                self._run_out([self._deal.second_board(shared)] if position.runs_twice else [])
        elif not position.rules.ask_to_show and len(position.to_show) > 1:
            for seat in position.to_show.copy():
                shows = showdown.should_show(seat)
                self._add(Shown(seat, showdown.holes[seat]) if shows else Mucked(seat))
        if position.actor is None:
            self._pay(showdown)

    def _showdown(self) -> Showdown:
        holes = {seat: self._deal.whole_hand(seat) for seat in self._position.live_seats}
        return Showdown(self._position, holes)

    def _run_out(self, reruns: Sequence[Cards]) -> None:
        position = self._position
        while len(position.board) < 5:
            self._add(street_after(position.board, self._deal.board))
        for run, board in enumerate(reruns, 1):
            face_up = position.board_at_last_bet
            while len(face_up) < 5:
                self._add(street_after(face_up, board, run))
                face_up = position.reruns[-1]

    def _pay(self, showdown: Showdown, rakes: Sequence[int] | None = None) -> None:
        for award in showdown.awards(rakes):
            self._add(award)
        assert self._position.pot == 0, "every chip in the pot is paid out"
        self._add(Ended(tuple(self._position.stacks)))


class PreparedHand(Hand):
    """A hand whose seats, blinds and cards come from a table or a record."""

    def __init__(self, start: Started, deal: Deal) -> None:
        require_playable(start, deal)
        self._begin(*opening(start), deal)

    def latest_events(self, count: int) -> list[Event]:
        """The last of the `events`, without a copy of them all."""
        return self._events[-count:] if count > 0 else []
