"""The one way in which a table changes. The same steps always give the same state."""

from typing import TypeAlias

from msgspec import Struct

from omaha8.cards import Cards
from omaha8.engine import Event
from omaha8.protocol import Command, commands
from omaha8.room import claims, dealing, hosting, inputs, seating, waiting
from omaha8.room.state import Refusal, State
from omaha8.room.tournament.orders import Orders
from omaha8.room.tournament.table import follow

RECEIPTS_KEPT = 64

# All that a person may do there. None of it gives or takes a seat or a chip.
_AT_A_DIRECTED_TABLE = (
    commands.Act
    | commands.Plan
    | commands.Say
    | commands.SitOut
    | commands.SitIn
    | commands.Prefer
    | commands.Leave
    | commands.NextHand
)
_NOT_FOR_THE_REMOVED = commands.Sit | commands.AskSeat | commands.Say | commands.ClaimSeat


class DealHand(Struct, frozen=True, tag="deal"):
    deck: Cards


class TimeOut(Struct, frozen=True, tag="time_out"):
    turn: int


class Tick(Struct, frozen=True, tag="tick"):
    """Only a tournament's clock has moved."""


class PassHosting(Struct, frozen=True, tag="pass_hosting"):
    to: str  # someone who stands in for the host, or the host again


class GiveSeat(Struct, frozen=True, tag="give_seat"):
    player: str  # from the waiting list


class ShutOut(Struct, frozen=True, tag="shut_out"):
    """The table's club no longer has this player."""

    player: str
    heir: str  # hosts in their place, if they did
    keeps_seat: bool  # for the host to give to their new browser


class LetBackIn(Struct, frozen=True, tag="let_back_in"):
    """The table's club has taken back a player who is still being blinded off."""

    player: str


ClubMove: TypeAlias = ShutOut | LetBackIn
Move: TypeAlias = Command | DealHand | TimeOut | Tick | PassHosting | GiveSeat | ClubMove | Orders


class Step(Struct, frozen=True, gc=False, omit_defaults=True):
    """A move, with all that the clock had to say about it."""

    number: int
    move: Move
    time: float  # in Unix seconds
    player: str = ""  # nobody, for the table's own moves
    waited: float = 0.0  # seconds since the turn began
    tournament_time: float = 0.0


def is_repeat(state: State, player: str, move: Move) -> bool:
    return _receipt(player, move) in state.receipts


def apply(state: State, step: Step) -> list[Event]:
    """Carry out the step and return its events, or raise an `Omaha8Error` and change nothing."""
    move, seq = step.move, state.seq
    if state.is_closed and not isinstance(move, commands.Say | ClubMove):
        raise Refusal("This table is closed.", "table_closed")
    if state.assignment and step.player and not isinstance(move, _AT_A_DIRECTED_TABLE):
        raise Refusal("This table is run by its tournament. Go to that lobby.", "directed")
    if isinstance(move, _NOT_FOR_THE_REMOVED):
        seating.require_welcome(state, step.player, step.time)
    if isinstance(move, DealHand):
        state.tournament_time = step.tournament_time  # it sets the blinds, and is never refused
    _carry_out(state, step)
    state.tournament_time, state.steps = step.tournament_time, step.number
    if receipt := _receipt(step.player, move):
        state.receipts = [*state.receipts, receipt][-RECEIPTS_KEPT:]
    dealing.play_on(state)
    if state.claims:
        claims.follow_up(state, step.player)
    if state.waiting:
        waiting.follow_up(state)
    return state.events_since(seq)


def _carry_out(state: State, step: Step) -> None:
    player, move = step.player, step.move
    match move:
        case commands.Act():
            dealing.act(state, player, move, step.waited)
        case DealHand():
            dealing.deal(state, move.deck, step.time)
        case TimeOut():
            dealing.time_out(state, move.turn)
        case commands.Plan():
            dealing.plan(state, player, move)
        case commands.NextHand():
            dealing.skip_wait(state, player)
        case commands.Say():
            inputs.say(state, player, move)
        case commands.Sit():
            seating.sit(state, player, move)
        case commands.AskSeat():
            waiting.ask(state, player, move)
        case commands.StopWaiting():
            waiting.withdraw(state, player)
        case GiveSeat():
            waiting.give_seat(state, move.player)
        case ShutOut():
            hosting.shut_out(state, move.player, move.heir, move.keeps_seat)
        case LetBackIn():
            seating.let_back_in(state, move.player)
        case commands.ClaimSeat():
            claims.claim(state, player, move.owner)
        case commands.TopUp():
            seating.top_up(state, player, move.to)
        case commands.SitOut():
            seating.sit_out(state, player)
        case commands.SitIn():
            seating.sit_in(state, player, move.wait)
        case commands.Prefer():
            seating.prefer(state, player, move)
        case commands.Leave():
            seating.leave(state, player)
        case commands.TakeOver():
            hosting.make_host(state, player)
        case Orders():
            follow(state, move, step.tournament_time)
        case PassHosting():
            hosting.pass_to(state, move.to)
        case Tick() | commands.Ping():
            pass
        case _:
            hosting.carry_out(state, player, move, step.time)


def _receipt(player: str, move: Move) -> str | None:
    # An action needs none: it names its turn, which never comes again.
    if isinstance(move, commands.Act) or not isinstance(move, commands.Tagged) or not move.id:
        return None
    return f"{player} {move.id}"
