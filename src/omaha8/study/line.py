"""A line: a table and its betting so far, with nobody's cards known."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self, TypeAlias

from msgspec import Struct

from omaha8.cards import Cards
from omaha8.engine import Action, Event, Fold, RaiseTo, View
from omaha8.engine.deal import street_after
from omaha8.engine.events import (
    BettingEvent,
    Called,
    Collected,
    Dealt,
    Folded,
    Raised,
    Started,
    Street,
)
from omaha8.engine.position import Position
from omaha8.engine.start import opening
from omaha8.errors import Omaha8Error
from omaha8.history.quirks import ANY_BETTING, allows_raise
from omaha8.strategy.turns import Betting, BettingTurn, read_betting

Verb: TypeAlias = Literal["fold", "check", "call", "bet", "raise", "all-in"]

CHIPS_A_UNIT = 100  # a link's amounts have two decimals
_FROM_THE_BUTTON = ("BTN", "CO", "HJ", "LJ")


class StudyError(Omaha8Error):
    """A spot that cannot be read, reached or dealt."""


class NamedAction(Struct, frozen=True):
    """An action, as a link writes it and as a player says it."""

    code: str  # f, x, c, or r and the amount that is raised to
    verb: Verb
    amount: float  # in big blinds: what a call adds, or what a raise is to


class LineStep(Struct, frozen=True):
    seat: int
    street: Street
    play: NamedAction


@dataclass(frozen=True)
class BettingLine:
    events: tuple[Event, ...]
    position: Position
    cards: Cards  # those that are chosen for the board, whether or not they lie there yet
    steps: tuple[LineStep, ...] = ()

    @classmethod
    def begin(cls, start: Started, cards: Cards = ()) -> Self:
        position, posted = opening(start)
        face_down = (None,) * start.rules.hole_cards
        dealt = [Dealt(seat, face_down) for seat in range(len(start.stacks))]
        return cls((start, *posted, *dealt), position, cards)._deal_on()

    def after(self, action: Action) -> Self:
        """Raises `StudyError` for an action that neither our rules nor any site's would take."""
        if self.cards_needed:
            self.require_actor()
        if not self._allows(action):
            number = len(self.steps) + 1
            message = f"action {number} of the line is not possible there"
            raise StudyError(message, "line_impossible", number=number)
        event = self._event_of(action)
        step = LineStep(event.seat, self.position.street, self.play(action))
        return replace(self, steps=(*self.steps, step))._then(event)._deal_on()

    def folding(self) -> dict[str, Self]:
        """By place, the spots to which it can be folded before the flop, this one first."""
        line, spots = self, {}
        while (options := line.position.options) and not line.position.board:
            spots[line.places[line.turn.actor]] = line
            if not options.call:
                break
            line = line.after(Fold())
        return spots

    @property
    def code(self) -> str:
        """The actions, as a link writes them."""
        return "-".join(step.play.code for step in self.steps)

    @cached_property
    def betting(self) -> Betting:
        return read_betting(self.events)

    @property
    def turn(self) -> BettingTurn:
        """Raises `StudyError` unless someone is to act."""
        self.require_actor()
        assert self.betting.now is not None, "a line has only betting"
        return self.betting.now

    def require_actor(self) -> None:
        if needed := self.cards_needed:
            message = f"the line goes on once the board has {needed} cards"
            raise StudyError(message, "cards_needed", count=needed)
        if self.position.actor is None:
            raise StudyError("nobody is to act at the end of this line", "nobody_to_act")

    @property
    def cards_needed(self) -> int:
        """How many the board must have for the betting to go on; 0 unless it waits for them."""
        position = self.position
        is_waiting = position.is_betting and position.actor is None
        return max(len(position.board) + 1, 3) if is_waiting else 0

    @property
    def places(self) -> list[str]:
        """What each seat is called: SB, BB, UTG, UTG+1, LJ, HJ, CO, BTN."""
        start = self.position.start
        names = {"small_blind": "SB" if len(start.stacks) > 2 else "BTN", "big_blind": "BB"}
        places = {post.seat: names[post.kind] for post in start.posts if post.kind in names}
        others = [seat for seat in range(len(start.stacks)) if seat not in places]
        late = _FROM_THE_BUTTON[: max(len(others) - 1, 3)]
        places |= dict(zip(reversed(others), late, strict=False))
        early = [seat for seat in others if seat not in places]
        places |= {seat: f"UTG+{count}" if count else "UTG" for count, seat in enumerate(early)}
        return [places[seat] for seat in range(len(start.stacks))]

    def view(self, hole: Cards) -> View:
        """The actor's, with these cards."""
        seat = self.turn.actor
        events = [
            Dealt(seat, hole) if isinstance(event, Dealt) and event.seat == seat else event
            for event in self.events
        ]
        return View.of(self.position, seat, hole, events)

    def play(self, action: Action) -> NamedAction:
        """What the actor's action is called."""
        match event := self._event_of(action):
            case Called():
                return NamedAction("c", "call", self.in_big_blinds(event.amount))
            case Raised():
                verb: Verb = "all-in" if event.all_in else "raise" if event.over else "bet"
                return NamedAction(f"r{write_amount(event.to)}", verb, self.in_big_blinds(event.to))
            case Folded():
                return NamedAction("f", "fold", 0)
        return NamedAction("x", "check", 0)

    def in_big_blinds(self, chips: float) -> float:
        return round(chips / self.position.rules.big_blind, 2)

    def _allows(self, action: Action) -> bool:
        position = self.position
        seat, options = position.actor, position.options
        if seat is None or options is None:
            return False
        if isinstance(action, RaiseTo) and not options.allows(action):
            # Hands from a site open here too, and sites take some raises that we do not.
            fits = position.price < action.amount <= position.bets[seat] + position.stacks[seat]
            return fits and allows_raise(ANY_BETTING, position, seat, action.amount)
        return options.allows(action)

    def _event_of(self, action: Action) -> BettingEvent:
        assert self.position.actor is not None, "someone is to act"
        return self.position.event_of(self.position.actor, action)

    def _deal_on(self) -> Self:
        """Close a round that is over, and deal the next street if its cards are chosen."""
        if self.position.actor is not None:
            return self
        returned = self.position.uncalled()
        line = self._then(returned) if returned else self
        line = line._then(Collected(line.position.pots))
        if 0 < line.cards_needed <= len(line.cards):
            return line._then(street_after(line.position.board, line.cards))
        return line

    def _then(self, event: Event) -> Self:
        position = self.position.copy()
        position.apply(event)
        return replace(self, events=(*self.events, event), position=position)


def write_amount(chips: int) -> str:
    units, hundredths = divmod(chips, CHIPS_A_UNIT)
    return f"{units}.{hundredths:02}".rstrip("0").rstrip(".")
