"""Time at a table: the actor's clock, a tournament's, and pauses in which to follow the play."""

import asyncio
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache
from math import inf
from typing import Literal, TypeAlias

from omaha8.engine import Event
from omaha8.engine.events import Awarded
from omaha8.protocol import Turn
from omaha8.room.dealing import allowance, can_deal, is_held
from omaha8.room.hosting import next_host
from omaha8.room.policy import policy_of
from omaha8.room.state import State
from omaha8.room.waiting import next_to_sit

Duty: TypeAlias = Literal["deal", "time_out", "tick", "pass_hosting", "give_seat"]

HOST_AWAY_SECONDS = 180.0  # before someone else stands in

# What a client is given to show each step of a hand. The browser app's pauses follow from these.
SECONDS_TO_SHOW = {
    "started": 0.8,  # with the blinds and the deal
    "board_dealt": 0.8,
    "shown": 0.6,
    "half": 2.2,  # of a pot
    "uncontested": 1.2,
    "ended": 1.5,
}
TICK_SECONDS = 5.0  # the most of a tournament's time that a crash can undo
_START_SECONDS = 1.0  # to find one's bearings when play starts or goes on


def time_to_follow(events: Iterable[Event]) -> float:
    """The seconds that a client is given to show these events."""
    seconds = 0.0
    for event in events:
        if not isinstance(event, Awarded):
            seconds += SECONDS_TO_SHOW.get(_tag_of(type(event)), 0.0)
        elif event.high.category is None:
            seconds += SECONDS_TO_SHOW["uncontested"]
        else:
            seconds += SECONDS_TO_SHOW["half"] * (2 if event.low else 1)
    return seconds


def _in_tenths(seconds: float) -> float:
    """And never below zero. `round(seconds, 1)` goes by way of text, and takes far longer."""
    return round(10 * seconds) / 10 if seconds > 0 else 0.0


@cache
def _tag_of(kind: type[Event]) -> str:
    return str(kind.__struct_config__.tag)


class Clock:
    """Nothing of it is stored, so a table that is recovered has fresh clocks."""

    def __init__(self, state: State, now: Callable[[], float], pace: float) -> None:
        self._state, self._now, self._pace = state, now, pace
        self._seq = state.seq
        self._allowance: tuple[float, float] | None = None
        self._tournament_time = state.tournament_time  # when the clock was last set
        self._set_at = now()
        self._deals = self._blinds_rise = False
        self._stopped_at: float | None = None  # seconds into a turn that is to go on from there
        self._hosting_passes_at: float | None = None
        self.next_host: str | None = None
        self.next_to_sit: str | None = None
        self.is_running = False
        self.began = now()  # the turn, or the next hand, once clients have shown what led to it

    def set(self, present: Collection[str]) -> None:
        """Catch up with the table. Time passes only while someone is there and can play."""
        state, play, now = self._state, self._state.play, self._now()
        self._tournament_time, self._set_at = self.tournament_time(), now
        running = bool(present) and not (state.paused or state.is_closed or state.is_finished)
        allowed = allowance(state, play) if play else None
        deals = can_deal(state) and not is_held(state)
        if state.seq != self._seq or allowed != self._allowance:
            self._stopped_at = None
        elif allowed and self.is_running and not running:
            self._stopped_at = now - self.began
        if running and self._stopped_at is not None:
            self.began, self._stopped_at = now - self._stopped_at, None
        elif play and state.seq != self._seq:
            self.began = now + time_to_follow(state.events_since(self._seq)) * self._pace
        elif (running and not self.is_running) or (deals and not self._deals):
            self.began = max(self.began, now + _START_SECONDS * self._pace)
        elif allowed != self._allowance:
            self.began = max(self.began, now)
        self._seq, self._allowance, self.is_running = state.seq, allowed, running
        self._deals = deals
        self._blinds_rise = running and bool(state.standings or state.assignment)
        self._watch_host(present)
        self.next_to_sit = next_to_sit(state, present)

    def tournament_time(self) -> float:
        return self._tournament_time + (self._now() - self._set_at if self._blinds_rise else 0)

    def shown_at(self) -> float:
        """When a hand that has ended has been seen, with only the pause before the next to come."""
        play = self._state.play
        return -inf if play and play.skipped else self.began - _START_SECONDS * self._pace

    def waited(self) -> float:
        return _in_tenths(self._now() - self.began)

    def turn(self) -> Turn | None:
        play = self._state.play
        if play is None or (seat := play.hand.actor) is None or not (options := play.hand.options):
            return None
        seconds, bank = None, 0.0
        if self._allowance and self.is_running:
            clock, bank = self._allowance
            left = self.began + clock - self._now()
            seconds, bank = _in_tenths(left), _in_tenths(bank if left > 0 else bank + left)
        return Turn(
            id=self._seq,
            seat=seat,
            asks=options.asks,
            price=play.hand.price,
            seconds=seconds,
            bank=bank,
        )

    def next_duty(self) -> tuple[float, Duty] | None:
        """What the table must next do of its own accord, and when."""
        return min(self._duties(), default=None)

    def _duties(self) -> Iterator[tuple[float, Duty]]:
        state = self._state
        if self._hosting_passes_at is not None:
            yield self._hosting_passes_at, "pass_hosting"
        if self.next_to_sit:
            yield self._set_at, "give_seat"
        if not self.is_running:
            return
        if self._allowance:
            yield self.began + sum(self._allowance), "time_out"
        elif self._deals:
            is_skipped = state.play is not None and state.play.skipped
            yield (self._set_at if is_skipped else self.began), "deal"
        if state.standings and (level := policy_of(state).level()):
            _, left = level
            tick = state.tournament_time + min(left, TICK_SECONDS)
            yield self._set_at + tick - self._tournament_time, "tick"

    def _watch_host(self, present: Collection[str]) -> None:
        state = self._state
        self.next_host = None if state.is_closed or not state.host else next_host(state, present)
        if self.next_host is None:
            self._hosting_passes_at = None
        elif self.next_host == state.host:
            self._hosting_passes_at = self._set_at
        elif self._hosting_passes_at is None:
            self._hosting_passes_at = self._set_at + HOST_AWAY_SECONDS


class Alarm:
    """One timer for all deadlines. It may ring early, so that putting one off costs nothing."""

    def __init__(self, loop: asyncio.AbstractEventLoop, ring: Callable[[], None]) -> None:
        self._loop, self._ring = loop, ring
        self._timer: asyncio.TimerHandle | None = None
        self._when = inf

    def ring_by(self, when: float) -> None:
        if when < self._when:
            self.cancel()
            self._when = when
            self._timer = self._loop.call_at(when + 0.001, self._go_off)  # uvloop rounds down

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._when = None, inf

    def _go_off(self) -> None:
        self.cancel()
        self._ring()
