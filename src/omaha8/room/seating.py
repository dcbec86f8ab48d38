"""Sitting down, sitting out and leaving, as far as they are the same under every policy."""

from math import ceil

from omaha8.engine.rules import require_seat
from omaha8.protocol.commands import Prefer, Sit
from omaha8.room.inputs import free_name
from omaha8.room.policy import policy_of
from omaha8.room.settings import BuyIn, buy_in_of
from omaha8.room.state import Member, Refusal, State

MAX_MEMBERS = 200  # rows of the ledger


def require_welcome(state: State, player: str, time: float) -> None:
    member = state.members.get(player)
    if member and time < member.barred_until and player != state.host:
        minutes = ceil((member.barred_until - time) / 60)
        message = f"The host has removed you. You can come back in {minutes} min."
        raise Refusal(message, "removed", minutes=minutes)


def require_unseated(state: State, player: str) -> None:
    if state.table.chair_of(player) is not None:
        raise Refusal("You already have a seat.", "already_seated")


def require_open(state: State, player: str) -> None:
    """Refuse if this newcomer could not sit even in a free chair."""
    if state.closing:
        raise Refusal("This table is closing.", "table_closed")
    policy_of(state).require_entry()
    if player not in state.members and len(state.members) >= MAX_MEMBERS:
        raise Refusal("The ledger is full: open a new table.", "ledger_full", most=MAX_MEMBERS)


def needs_approval(state: State, player: str) -> bool:
    """Whoever has sat here was approved, unless they have been removed since."""
    if not state.settings.approve_seats or player == state.host:
        return False
    member, request = state.members.get(player), state.waiting.get(player)
    return not ((member and not member.barred_until) or (request and request.approved))


def own_buy_in(state: State, player: str) -> BuyIn:
    return policy_of(state).own_buy_in(player) or buy_in_of(state.settings)


def sit(state: State, player: str, command: Sit) -> None:
    require_unseated(state, player)
    chair = free_chair(state, player, command.chair)
    if needs_approval(state, player):
        raise Refusal("The host approves seats here. Ask for one.", "needs_approval")
    name, stack = free_name(state, command.name), own_buy_in(state, player).choose(command.buy_in)
    admit(state, player, name, chair, stack, command.wait)


def admit(state: State, player: str, name: str, chair: int, stack: int, wait: bool) -> None:
    member = state.members.setdefault(player, Member(name, bank=state.settings.time_bank))
    member.name, member.barred_until = name, 0.0
    policy_of(state).admit(player, chair, stack, wait)


def free_chair(state: State, player: str, wanted: int | None) -> int:
    """The chair that this newcomer may take."""
    chairs = state.table.chairs
    require_open(state, player)
    if None not in chairs:
        raise Refusal("Every seat is taken.", "table_full")
    if wanted is not None and chairs[require_seat(wanted, len(chairs))]:
        raise Refusal("That seat is taken.", "seat_taken")
    return chairs.index(None) if wanted is None else wanted


def top_up(state: State, player: str, to: int | None) -> None:
    policy_of(state).top_up(state.sitter(player), to)


def sit_out(state: State, player: str) -> None:
    state.sitter(player).sitting_out = not policy_of(state).deals_in_the_absent
    state.members[player].sitting_out = True


def sit_in(state: State, player: str, wait: bool) -> None:
    sitter, member = state.sitter(player), state.members[player]
    if member.leaving == "removed":
        raise Refusal("The host has removed you.", "not_seated")
    sitter.sitting_out = member.sitting_out = member.away = False
    sitter.waits = wait and (sitter.owes_big or sitter.owes_small)
    member.leaving, member.time_outs = None, 0


def prefer(state: State, player: str, command: Prefer) -> None:
    sitter = state.sitter(player)
    if command.auto_muck is not None:
        state.members[player].auto_muck = command.auto_muck
    if command.straddle is not None:
        sitter.straddles = command.straddle
    if command.hold_showdown is not None:
        state.members[player].hold_showdown = command.hold_showdown


def leave(state: State, player: str, *, removed: bool = False) -> None:
    sitter, member = state.sitter(player), state.members[player]
    member.leaving = "removed" if removed else member.leaving or "left"
    if not state.is_playing(player):
        policy_of(state).release(sitter)


def let_back_in(state: State, player: str) -> None:
    """Someone who is in the table's club again may come back to a seat that they still have."""
    if (member := state.members.get(player)) and member.is_shut_out:
        member.leaving = "left"
