"""The public state of a hand, and the betting rules that follow from it."""

from bisect import bisect, insort
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, fields
from itertools import compress
from operator import attrgetter
from typing import Any, Self

from omaha8.cards import Cards
from omaha8.engine.actions import Action, Fold, Options, RaiseTo
from omaha8.engine.deal import has_second_board
from omaha8.engine.events import (
    STREETS,
    Awarded,
    BettingEvent,
    BoardDealt,
    Called,
    Checked,
    Collected,
    Dealt,
    Ended,
    Event,
    Folded,
    Mucked,
    Posted,
    Pot,
    Raised,
    Returned,
    Shown,
    Started,
    Street,
    Voted,
    start_of,
)
from omaha8.engine.rules import Rules

CAP = 4  # in limit: a bet and three raises


@dataclass(slots=True)
class Position:
    """All that a spectator knows after some events. Its lists go by seat.

    It believes the events that it is given: `Hand` is what refuses an illegal action.

    >>> position = Position.after(Hand(Rules("limit", (5, 10)), [100] * 3).view(0).events)
    >>> position.apply(Folded(2))
    >>> position.actor, position.pots
    (0, (Pot(amount=15, eligible=(0, 1)),))
    """

    start: Started
    rules: Rules
    stacks: list[int]  # chips behind
    committed: list[int]  # antes and live bets of the whole hand
    live: list[bool]  # has not folded
    can_bet: list[int]  # the live seats that have chips
    small_bet: int  # the big blind, or the kill
    shown: dict[int, Cards]  # the hands that are face up
    pot: int  # this round's bets included, and dead blinds, which are in nobody's name

    # The betting round.
    bets: list[int]
    acted_at: list[int | None]  # the price when each seat last acted
    step: int  # a full raise
    price: int = 0  # the bet to match
    full_price: int = 0  # in limit, the price as the last full bet left it
    full_bets: int = 0  # in limit, those that count toward the cap
    unposted: int = 0  # what short blinds lack; pot-limit counts it all the same
    aggressor: int | None = None  # would show first

    actor: int | None = None  # None when the dealer is next, or the hand is over
    options: Options | None = None  # the actor's; `should_show` is only in a view's
    board: Cards = ()
    is_betting: bool = True  # until the last betting round is collected
    is_over: bool = False

    # After the betting.
    final_pots: tuple[Pot, ...] = ()
    board_at_last_bet: Cards = ()  # what follows it is run out
    reruns: tuple[Cards, ...] = ()  # the boards after the first
    runs_twice: bool = False  # as far as the votes have gone
    to_vote: tuple[int, ...] = ()
    to_show: list[int] = field(default_factory=list)
    mucked: tuple[int, ...] = ()

    @classmethod
    def at(cls, start: Started) -> Self:
        """The position before the first chip is posted."""
        rules, seats = start.rules, len(start.stacks)
        return cls(
            start,
            rules,
            stacks=list(start.stacks),
            committed=[0] * seats,
            live=[True] * seats,
            can_bet=list(range(seats)),
            small_bet=rules.big_blind,
            shown={},
            pot=start.house_chips,
            bets=[0] * seats,
            acted_at=[None] * seats,
            step=rules.big_blind,
        )

    @classmethod
    def after(cls, events: Sequence[Event]) -> Self:
        """The position that a hand's events, or the first few of them, lead to."""
        position = cls.at(start_of(events))
        for event in events:
            position.apply(event)
        return position

    def copy(self) -> "Position":
        twin = Position(*_every_field(self))  # several times as fast as copy.copy
        twin.stacks, twin.committed = self.stacks.copy(), self.committed.copy()
        twin.live, twin.can_bet = self.live.copy(), self.can_bet.copy()
        twin.bets, twin.acted_at = self.bets.copy(), self.acted_at.copy()
        twin.shown, twin.to_show = self.shown.copy(), self.to_show.copy()
        return twin

    @property
    def street(self) -> Street:
        return STREETS[len(self.board)]

    @property
    def boards(self) -> list[Cards]:
        """The board, and the others if it was run more than once."""
        return [self.board, *self.reruns]

    @property
    def live_seats(self) -> tuple[int, ...]:
        return tuple(compress(range(len(self.live)), self.live))

    @property
    def is_all_in(self) -> bool:
        """Whether the pot is contested, and by someone who has no chips left."""
        return self.live.count(True) > max(len(self.can_bet), 1)

    @property
    def pots(self) -> tuple[Pot, ...]:
        """The pots if the bets were collected now: each live player's all-in closes one."""
        if not self.is_betting:
            return self.final_pots
        if len(self.can_bet) == self.live.count(True):
            return (Pot(self.pot, tuple(self.can_bet)),)
        committed, stacks, eligible = self.committed, self.stacks, self.live_seats
        dead = self.pot - sum(committed)
        pots = []
        filled = 0
        for level in sorted({committed[seat] for seat in eligible if not stacks[seat]}):
            deeper = [seat for seat in eligible if stacks[seat] or committed[seat] > level]
            total = dead + sum([chips if chips < level else level for chips in committed])
            if not deeper or total == self.pot:
                break
            pots.append(Pot(total - filled, eligible))
            filled, eligible = total, tuple(deeper)
        return (*pots, Pot(self.pot - filled, eligible))

    def uncalled(self) -> Returned | None:
        """The part of the largest bet that nobody has matched."""
        second, most = sorted(self.committed)[-2:]
        return Returned(self.committed.index(most), most - second) if most > second else None

    def options_of(self, seat: int) -> Options:
        """What the seat could bet if it were its turn."""
        price, bet = self.price, self.bets[seat]
        all_in = bet + self.stacks[seat]
        if all_in <= price or not self._may_raise(seat):
            owed, stack = self._owed(seat), self.stacks[seat]
            return Options(owed if owed < stack else stack)
        structure, owed, least = self.rules.structure, price - bet, price + self.step
        if structure == "pot-limit":
            most = price + self.pot + self.unposted + owed
            if most < least:  # a pot smaller than the big blind
                most = least
        elif structure == "limit":
            least = most = self.full_price + self.step
        else:
            most = all_in
        if most < all_in:
            return Options(owed, least, most)
        return Options(owed, least if least < all_in else all_in, all_in)

    def event_of(self, seat: int, action: Action) -> BettingEvent:
        """What a betting action would be, unchecked. A check or a call pays whatever is owed."""
        if isinstance(action, Fold):
            return Folded(seat)
        if isinstance(action, RaiseTo):
            amount = action.amount - self.bets[seat]
            return Raised(seat, amount, action.amount, self.price, amount == self.stacks[seat])
        owed = self.options_of(seat).call
        return Called(seat, owed, owed == self.stacks[seat]) if owed else Checked(seat)

    def apply(self, event: Event) -> None:
        """Move on by one event."""
        _EFFECTS[type(event)](self, event)

    # Turns.

    def _fold(self, event: Folded) -> None:
        self.live[event.seat] = False
        self.can_bet.remove(event.seat)
        self._pass_turn(event.seat)

    def _check(self, event: Checked) -> None:
        self.acted_at[event.seat] = self.price
        self._pass_turn(event.seat)

    def _call(self, event: Called | Raised) -> None:
        seat, amount = event.seat, event.amount
        self.stacks[seat] -= amount
        self.bets[seat] += amount
        self.committed[seat] += amount
        self.pot += amount
        if not self.stacks[seat]:
            self.can_bet.remove(seat)
        self.acted_at[seat] = self.price
        self._pass_turn(seat)

    def _raise(self, event: Raised) -> None:
        """A raise sets a new price, and calls it."""
        to = event.to
        if self.rules.structure != "limit":
            if to - self.price > self.step:
                self.step = to - self.price
        elif self._is_full(to - self.full_price):
            self.full_price = to
            self.full_bets += 1
        self.price, self.aggressor = to, event.seat
        self._call(event)

    def _pass_turn(self, after: int) -> None:
        if can_bet := self.can_bet:
            seat = can_bet[bisect(can_bet, after) if after < can_bet[-1] else 0]
            if self.acted_at[seat] != self.price and (len(can_bet) > 1 or self._owed(seat)):
                self.actor, self.options = seat, self.options_of(seat)
                return
        self.actor = self.options = None

    def _owed(self, seat: int) -> int:
        if len(self.can_bet) > 1:
            return self.price - self.bets[seat]
        # A short big blind sets the full price only while someone else could still pay it.
        return max(compress(self.bets, self.live)) - self.bets[seat]

    def _may_raise(self, seat: int) -> bool:
        if self.full_bets >= CAP and self.rules.structure == "limit":
            return False
        acted_at = self.acted_at[seat]
        if acted_at is not None and not self._is_full(self.price - acted_at):
            return False
        for other in self.can_bet:
            if other != seat and self.bets[other] + self.stacks[other] > self.price:
                return True
        return False

    def _is_full(self, increase: int) -> bool:
        return (2 * increase if self.rules.structure == "limit" else increase) >= self.step

    # Rounds.

    def _post(self, post: Posted) -> None:
        seat, amount = post.seat, post.amount
        self.stacks[seat] -= amount
        self.pot += amount
        if post.kind != "dead_blind":
            self.committed[seat] += amount
            if post.kind != "ante":
                self.bets[seat] += amount
        if not self.stacks[seat]:
            self.can_bet.remove(seat)

    def _deal(self, event: Dealt) -> None:
        if event.seat == len(self.stacks) - 1:
            self._open_first_round()

    def _open_first_round(self) -> None:
        """The blinds that were due set the price, even where they were posted short."""
        last_blind, is_limit = -1, self.rules.structure == "limit"
        for post in self.start.posts:
            kind, amount = post.kind, post.amount
            if kind in ("small_blind", "big_blind") and amount > self.bets[post.seat]:
                self.unposted += amount - self.bets[post.seat]
            if kind in ("big_blind", "straddle"):
                last_blind = post.seat
            if kind == "kill":
                self.small_bet = amount
            if kind != "dead_blind" and amount > self.price:
                self.price = self.full_price = amount
                self.full_bets = self.full_bets + 1 if kind == "straddle" else 1
                self.step = self.small_bet if is_limit else max(amount, self.step)
        self._pass_turn(last_blind)

    def _give_back(self, event: Returned) -> None:
        seat, amount = event.seat, event.amount
        if self.live[seat] and not self.stacks[seat]:
            insort(self.can_bet, seat)
        self.stacks[seat] += amount
        self.pot -= amount
        self.committed[seat] -= amount
        self.bets[seat] = max(self.bets[seat] - amount, 0)  # part of it may have been an ante

    def _close_round(self, event: Collected) -> None:
        seats, is_river = len(self.stacks), len(self.board) == 5
        self.bets, self.acted_at = [0] * seats, [None] * seats
        self.price = self.full_price = self.full_bets = self.unposted = 0
        if not is_river and self.rules.first_to_show == "left-of-button":
            self.aggressor = None
        if is_river or len(self.can_bet) < 2:
            self._end_betting(event.pots)

    def _turn_up(self, event: BoardDealt) -> None:
        if event.run:
            *done, face_up = (*self.reruns, self.board_at_last_bet)[: event.run]
            self.reruns = (*done, face_up + event.cards)
            return
        self.board += event.cards
        if self.is_betting:
            is_doubled = self.rules.structure == "limit" and event.street != "flop"
            self.step = 2 * self.small_bet if is_doubled else self.small_bet
            self._pass_turn(-1)

    # After the betting.

    def _end_betting(self, pots: tuple[Pot, ...]) -> None:
        self.is_betting, self.final_pots, self.board_at_last_bet = False, pots, self.board
        live = self.live_seats
        first = live.index(self.aggressor) if self.aggressor in live else 0
        self.to_show = [*live[first:], *live[:first]]
        if self.rules.run_twice and self.is_all_in:
            dealt = len(self.stacks) * self.rules.hole_cards
            self.to_vote = live if has_second_board(dealt, len(self.board)) else ()
        self._ask_after_betting()

    def _show_or_muck(self, event: Shown | Mucked) -> None:
        if isinstance(event, Shown):
            self.shown[event.seat] = event.cards
        else:
            self.mucked += (event.seat,)
        self.to_show.remove(event.seat)
        self._ask_after_betting()

    def _vote(self, event: Voted) -> None:
        self.runs_twice = event.times == 2
        self.to_vote = self.to_vote[1:] if self.runs_twice else ()
        self._ask_after_betting()

    def _ask_after_betting(self) -> None:
        """After an all-in the dealer shows every hand, and only then do the players vote."""
        if self.to_show and self.rules.ask_to_show and not self.is_all_in:
            self.actor, self.options = self.to_show[0], Options(asks="show")
        elif self.to_vote and not self.to_show:
            self.actor, self.options = self.to_vote[0], Options(asks="run")
        else:
            self.actor = self.options = None

    def _award(self, event: Awarded) -> None:
        self.pot -= event.amount + event.rake
        for share in event.shares:
            self.stacks[share.seat] += share.amount

    def _end(self, event: Ended) -> None:
        self.is_over, self.actor, self.options = True, None, None


_every_field = attrgetter(*[each.name for each in fields(Position)])

# What each kind of event does. A look-up is several times as fast as `match`.
_EFFECTS: dict[type[Event], Callable[[Position, Any], None]] = {
    Started: lambda position, event: None,  # see `Position.at`
    Posted: Position._post,
    Dealt: Position._deal,
    Folded: Position._fold,
    Checked: Position._check,
    Called: Position._call,
    Raised: Position._raise,
    Returned: Position._give_back,
    Collected: Position._close_round,
    BoardDealt: Position._turn_up,
    Shown: Position._show_or_muck,
    Mucked: Position._show_or_muck,
    Voted: Position._vote,
    Awarded: Position._award,
    Ended: Position._end,
}


def turns(events: Sequence[Event]) -> Iterator[tuple[Position, BettingEvent]]:
    """Each betting turn so far: a copy of the position before it, and what was done."""
    position = Position.at(start_of(events))
    for event in events:
        if isinstance(event, BettingEvent):
            yield position.copy(), event
        position.apply(event)
