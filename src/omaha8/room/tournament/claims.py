"""An absent player's entry, asked for from their new browser and given by the host.

To their table it is one player leaving and another arriving, so no card or history goes along.
"""

from msgspec.structs import replace

from omaha8.protocol.commands import AnswerClaim
from omaha8.protocol.state import SeatClaim
from omaha8.room.claims import with_answer, with_claim
from omaha8.room.state import Refusal
from omaha8.room.tournament.state import DirectorState


def claim(state: DirectorState, player: str, owner: str) -> None:
    if player in state.entrants:
        raise Refusal("You have an entry of your own.", "already_seated")
    if not _can_pass(state, owner):
        raise Refusal("Only a seat that is sitting out can be asked for.", "no_such_player")
    state.claims = tuple(with_claim(state.claims, player, owner))


def answer(state: DirectorState, command: AnswerClaim) -> None:
    state.claims = tuple(with_answer(state.claims, command.player, command.owner, command.grant))


def follow_up(state: DirectorState) -> None:
    """Pass on the entries that are in no hand, and drop the claims that no longer stand."""
    for each in state.claims:
        if each.granted and _stands(state, each) and not state.deal:
            entrant = state.entrants[each.owner]
            if entrant.seat and state.tables[entrant.seat.table].status == "waiting":
                state.entrants[each.player] = replace(state.entrants.pop(each.owner), away=False)
    state.claims = tuple(each for each in state.claims if _stands(state, each))


def _stands(state: DirectorState, claim: SeatClaim) -> bool:
    return claim.player not in state.entrants and _can_pass(state, claim.owner)


def _can_pass(state: DirectorState, owner: str) -> bool:
    """A host's entry stays theirs: it is the operator who restores a host."""
    entrant = state.entrants.get(owner)
    is_absent = entrant and entrant.seat and entrant.away and not entrant.removed
    return bool(is_absent and owner != state.host)
