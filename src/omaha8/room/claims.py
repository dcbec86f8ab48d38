"""An absent player's seat, asked for from their new browser and given by the host.

The seat, its chips and its row in the ledger pass to the new player id. Hands that were dealt
keep the old one, so no card and no history goes along.
"""

from collections.abc import Sequence

from omaha8.protocol.state import SeatClaim
from omaha8.room.seating import require_unseated
from omaha8.room.state import Refusal, State

CLAIMS_KEPT = 10  # that wait for the host; the oldest gives way


def with_claim(claims: Sequence[SeatClaim], player: str, owner: str) -> list[SeatClaim]:
    """Of a table or a tournament. A player has one claim at a time."""
    if _is_among(claims, player, owner):
        return list(claims)
    others = [each for each in claims if each.player != player]
    waiting = [each for each in others if not each.granted] + [SeatClaim(player, owner)]
    return [each for each in others if each.granted] + waiting[-CLAIMS_KEPT:]


def with_answer(
    claims: Sequence[SeatClaim], player: str, owner: str, grant: bool
) -> list[SeatClaim]:
    """Granting one claim to a seat turns the others down."""
    if grant and _is_among(claims, player, owner):
        others = [each for each in claims if each.owner != owner]
        return [*others, SeatClaim(player, owner, granted=True)]
    return [each for each in claims if (each.player, each.owner) != (player, owner)]


def claim(state: State, player: str, owner: str) -> None:
    require_unseated(state, player)
    if state.standings and player in state.members:
        raise Refusal("You have had your seat in this sit-and-go.", "sit_and_go")
    if not _can_pass(state, owner):
        raise Refusal("That seat cannot be asked for.", "no_such_player")
    if not _is_among(state.claims, player, owner):
        state.claims = with_claim(state.claims, player, owner)
        state.announce("claimed", owner)


def answer(state: State, player: str, owner: str, grant: bool) -> None:
    if not _is_among(state.claims, player, owner):
        raise Refusal("Nobody is asking for that seat any longer.", "no_such_player")
    state.claims = with_answer(state.claims, player, owner, grant)


def follow_up(state: State, heard_from: str) -> None:
    """After each step: drop the claims that no longer stand, and pass on the seats that are due."""
    state.claims = [
        each
        for each in state.claims
        if each.owner != heard_from
        and _can_pass(state, each.owner)
        and state.table.chair_of(each.player) is None
    ]
    for due in [each for each in state.claims if each.granted and not state.is_playing(each.owner)]:
        state.claims.remove(due)
        _pass_seat(state, due.owner, due.player)


def _is_among(claims: Sequence[SeatClaim], player: str, owner: str) -> bool:
    return any((each.player, each.owner) == (player, owner) for each in claims)


def _can_pass(state: State, owner: str) -> bool:
    """A host's seat stays theirs: it is the operator who restores a host."""
    if state.table.chair_of(owner) is None or owner == state.host:
        return False
    return not (state.members[owner].bot or state.members[owner].leaving)


def _pass_seat(state: State, owner: str, player: str) -> None:
    if earlier := state.members.pop(player, None):  # they have sat here from the new browser too
        state.members[owner].bought_in += earlier.bought_in
        state.members[owner].cashed_out += earlier.cashed_out
        state.members[owner].has_played |= earlier.has_played
    state.members = {player if old == owner else old: each for old, each in state.members.items()}
    state.sitter(owner).player = player
    state.announce("seat_given", player)
