"""A director's log: its whole state, then for each commit the entrants and tables that changed.

It holds what was decided and not what led to it, so opening it draws no seat and applies no rule.
"""

from collections.abc import Sequence

from msgspec import json
from msgspec.structs import replace

from omaha8.protocol.tournament import Enter, NewTournament
from omaha8.room.log import first_entry
from omaha8.room.tournament import commands, director
from omaha8.room.tournament.planning import checked_settings, table_settings
from omaha8.room.tournament.state import DirectorState
from omaha8.room.tournament.table import open_table
from omaha8.room.tournament.views import DirectorView
from omaha8.store import Damaged, Entry, Roster

PREFIX = "tournament-"  # of a director's log in the store, and of no table's
COMMITS_BETWEEN_CHECKPOINTS = 100

_STATE = json.Decoder(DirectorState)


def log_of(tournament: str) -> str:
    return PREFIX + tournament


def tournament_of(log: str) -> str:
    return log.removeprefix(PREFIX)


def is_tournament(log: str) -> bool:
    return log.startswith(PREFIX)


def new_tournament(tournament: str, host: str, request: NewTournament) -> Entry:
    settings = checked_settings(request.settings)
    state = DirectorState(id=tournament, host=host, club=request.club, settings=settings)
    if request.name is not None:
        commands.enter(state, host, Enter(request.name))
    roster, game = Roster((host,), practice=False), DirectorView(state).club_game()
    return Entry(json.encode(state), is_checkpoint=True, roster=roster, game=game)


def new_table(view: DirectorView, number: int) -> Entry:
    state, orders = view.state, view.orders(number, since=0.0)
    settings = table_settings(state.settings)
    return first_entry(open_table(state.table_id(number), settings, state.club, orders))


def entry_for(before: DirectorView, after: DirectorView) -> Entry:
    old, new = before.state, after.state
    has_lost_entrants = not old.entrants.keys() <= new.entrants.keys()
    is_whole = has_lost_entrants or new.is_over or new.commits % COMMITS_BETWEEN_CHECKPOINTS == 0
    entrants = {p: each for p, each in new.entrants.items() if old.entrants.get(p) is not each}
    tables = {n: each for n, each in new.tables.items() if old.tables.get(n) is not each}
    people = tuple(p for p, each in entrants.items() if not (each.bot or p in old.entrants))
    game = after.club_game()
    return Entry(
        json.encode(new if is_whole else replace(new, entrants=entrants, tables=tables)),
        is_checkpoint=is_whole,
        roster=Roster(people, practice=False) if people else None,
        game=game if game != before.club_game() else None,
        appointment=new.appointment if new.appointment != old.appointment else None,
    )


def recover(entries: Sequence[bytes]) -> DirectorState:
    """Raises `Damaged`."""
    try:
        states = [_STATE.decode(entry) for entry in entries]
        entrants = {player: each for state in states for player, each in state.entrants.items()}
        tables = {number: each for state in states for number, each in state.tables.items()}
        state = replace(states[-1], entrants=entrants, tables=tables)
        director.require_whole(state)
    except Exception as error:  # damage that still decodes can make any line fail
        raise Damaged("tournament", f"its log cannot be read ({type(error).__name__})") from None
    return state
