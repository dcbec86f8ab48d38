"""One table across hands: who is dealt in, where the button goes, who owes which blind."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple, Self

from msgspec import Struct

from omaha8.cards import Cards, shuffled
from omaha8.engine.deal import Deal
from omaha8.engine.events import Started, start_of
from omaha8.engine.hand import Hand, PreparedHand
from omaha8.engine.rules import Post, Rules, SetupError, chips, require_seat


class Sitter(Struct):
    """Someone in a chair. While a hand is played, `stack` is what they began it with."""

    player: str
    stack: int
    sitting_out: bool = False
    waits: bool = False  # for the big blind, rather than post what they owe
    straddles: bool = False  # whenever the table allows it
    owes_big: bool = False
    owes_small: bool = False
    owes_kill: bool = False  # holds a kill button until they have played a hand with it
    played_last: bool = False  # was dealt the last hand

    @property
    def is_ready(self) -> bool:
        return self.stack > 0 and not self.sitting_out


class Kill(Struct, frozen=True, forbid_unknown_fields=True):
    """In limit, whoever scoops a big pot posts a bigger blind, which sets the next hand's bets."""

    half: bool = False
    least_pot: int = 10  # in small bets

    def blind(self, rules: Rules) -> int:
        return (3 * rules.big_blind + 1) // 2 if self.half else 2 * rules.big_blind


class Positions(NamedTuple):
    """Chairs. The button's and the small blind's may be empty: they are then dead."""

    button: int
    small_blind: int
    big_blind: int


class Table(Struct):
    """Plain data, so that it can be stored as it is. Call `deal`, play, then `settle`."""

    rules: Rules
    chairs: list[Sitter | None]
    straddle: bool = False  # is allowed
    kill: Kill | None = None
    positions: Positions | None = None  # of the last hand dealt
    seats_are_drawn: bool = False  # so a newcomer may come in on the button or the small blind

    @classmethod
    def empty(cls, rules: Rules, seats: int) -> Self:
        rules.require_seats(seats)
        return cls(rules, [None] * seats)

    def chair_of(self, player: str) -> int | None:
        for chair, sitter in enumerate(self.chairs):
            if sitter and sitter.player == player:
                return chair
        return None

    def sitters(self) -> Iterator[tuple[int, Sitter]]:
        return ((chair, sitter) for chair, sitter in enumerate(self.chairs) if sitter)

    def sit(self, chair: int, player: str, stack: int) -> Sitter:
        """Take a chair. Joining a running game costs a big blind, posted or waited for."""
        if self.chairs[require_seat(chair, len(self.chairs))]:
            raise SetupError(f"seat {chair} is taken", "seat_taken")
        if self.chair_of(player) is not None:
            raise SetupError("that player already has a seat", "already_seated")
        sitter = self.chairs[chair] = Sitter(player, chips("stack", stack), owes_big=True)
        return sitter

    def leave(self, chair: int) -> None:
        """Give up a chair: between hands, or one that was not dealt in."""
        self.chairs[require_seat(chair, len(self.chairs))] = None

    @property
    def is_running(self) -> bool:
        """Whether the next hand follows on from the last. Otherwise nobody owes it a blind."""
        return len([s for s in self.chairs if s and s.played_last and s.is_ready]) >= 2

    @property
    def can_deal(self) -> bool:
        return len([s for s in self.chairs if s and s.is_ready]) >= 2

    def deal(self, deck: Cards | None = None) -> PreparedHand:
        """Move the button on and start a hand, by default from the system's own shuffle."""
        if not self.can_deal:
            raise SetupError("a hand needs two players with chips", "too_few_players")
        self.rules.require_seats(len(self.chairs))
        positions, dealt = self._move_button()
        order = self._clockwise(positions.button, dealt)
        seated = {chair: sitter for chair, sitter in self.sitters() if chair in dealt}
        sitters = [seated[chair] for chair in order]
        start = Started(
            self.rules,
            stacks=tuple(sitter.stack for sitter in sitters),
            players=tuple(sitter.player for sitter in sitters),
            chairs=tuple(order),
            button=positions.button,
            posts=tuple(self._posts(positions, order, sitters)),
        )
        self.positions = positions
        for chair, sitter in self.sitters():
            sitter.played_last = chair in dealt
            if sitter.played_last:
                sitter.owes_big = sitter.owes_small = sitter.waits = False
        deal = Deal.from_deck(deck or shuffled(), len(order), self.rules.hole_cards)
        return PreparedHand(start, deal)

    def settle(self, hand: Hand) -> None:
        """Take over the stacks of the finished hand, and give a kill button for a scoop."""
        assert hand.is_over
        start = start_of(hand.events)
        stacks = dict(zip(start.players, hand.stacks, strict=True))
        killer = None
        if self.kill and self.rules.structure == "limit":
            seat, won = _scoop(hand)
            if won >= self.kill.least_pot * hand.rules.big_blind:
                killer = start.players[seat]
        for _, sitter in self.sitters():
            if sitter.player in stacks:
                sitter.stack, sitter.owes_kill = stacks[sitter.player], sitter.player == killer

    def _move_button(self) -> tuple[Positions, Collection[int]]:
        """The next positions and the chairs dealt in; notes the blinds that others miss."""
        ready = {chair: sitter for chair, sitter in self.sitters() if sitter.is_ready}
        last = self.positions
        if last is None or not self.is_running:
            return self._start_afresh(ready), ready
        big = self._clockwise(last.big_blind, ready)[0]
        button, small = last.small_blind, last.big_blind
        # Nobody comes in on the button or before the blinds, where they would pay least.
        barred = self._between(button, small) + ([] if self.seats_are_drawn else [button, small])
        dealt = [
            chair
            for chair, s in ready.items()
            if s.played_last or chair == big or not (chair in barred or s.waits)
        ]
        passed = self._between(small, big)
        for chair, sitter in self.sitters():
            sitter.owes_big |= chair in passed
            sitter.owes_small |= chair in passed
            sitter.owes_small |= chair == small and sitter.played_last and chair not in dealt
        if len(dealt) == 2:
            button = small = self._clockwise(big, dealt)[0]
        return Positions(button, small, big), dealt

    def _start_afresh(self, ready: dict[int, Sitter]) -> Positions:
        """With no game running, all are dealt in and nobody owes anything."""
        for sitter in ready.values():
            sitter.owes_big = sitter.owes_small = False
        if self.positions is None:
            after_button = self._clockwise(min(ready), ready)
            big = after_button[0] if len(ready) == 2 else after_button[1]
        else:
            big = self._clockwise(self.positions.big_blind, ready)[0]
        order = self._clockwise(big, ready)  # which ends with the button and the two blinds
        small = order[-2]
        return Positions(small if len(order) == 2 else order[-3], small, big)

    def _posts(self, at: Positions, order: list[int], sitters: list[Sitter]) -> Iterator[Post]:
        small, big = self.rules.blinds
        big_seat = order.index(at.big_blind)
        if at.small_blind in order:
            yield Post(order.index(at.small_blind), "small_blind", small)
        yield Post(big_seat, "big_blind", big)
        for seat, sitter in enumerate(sitters):
            if sitter.owes_big and seat != big_seat:
                yield Post(seat, "extra_blind", big)
            # Someone who could not also post a bet would be all-in with nothing live to win by.
            if sitter.owes_small and seat != big_seat and sitter.stack > small + self.rules.ante:
                yield Post(seat, "dead_blind", small)
        killers = [seat for seat, sitter in enumerate(sitters) if sitter.owes_kill]
        next_seat = (big_seat + 1) % len(order)
        straddler = sitters[next_seat]
        if self.kill and killers and self.rules.structure == "limit":
            yield from (Post(seat, "kill", self.kill.blind(self.rules)) for seat in killers)
        elif self.straddle and straddler.straddles and len(order) > 2:
            dead = self.rules.ante + (small if straddler.owes_small else 0)
            if straddler.stack >= 2 * big + dead and order[next_seat] != at.small_blind:
                yield Post(next_seat, "straddle", 2 * big)

    def _clockwise(self, after: int, chairs: Collection[int]) -> list[int]:
        """The chairs in turn from the left of `after`, which comes last if it is among them."""
        return sorted(chairs, key=lambda chair: (chair - after - 1) % len(self.chairs))

    def _between(self, start: int, end: int) -> list[int]:
        size = len(self.chairs)
        return [(start + step) % size for step in range(1, (end - start) % size)]


def _scoop(hand: Hand) -> tuple[int, int]:
    """The seat that won every pot it could, whole, and how much; 0 chips where nobody did."""
    won: Counter[int] = Counter()
    awards = hand.awards
    for award in awards:
        for share in award.shares:
            won[share.seat] += share.amount
    seat = awards[0].high.shares[0].seat
    whole = sum(award.amount for award in awards if seat in award.eligible)
    return seat, whole if won[seat] == whole else 0
