"""Running a tournament: taking in hands as they are reported, and deciding what comes next."""

from random import Random

from msgspec.structs import replace

from omaha8.engine.tournament import by_chips
from omaha8.room.tournament import claims
from omaha8.room.tournament.orders import TableReport
from omaha8.room.tournament.seating import Seating
from omaha8.room.tournament.state import DirectorState

LAST_CALL_SECONDS = 60  # for a re-entry, when one player has all the chips during late entry


def start(state: DirectorState, time: float) -> None:
    state.settings = replace(state.settings, levels=state.levels)
    state.began = time


def take_report(state: DirectorState, number: int, report: TableReport | None) -> None:
    """A hand counts once, however often it is reported. None says that the table is damaged."""
    table = state.tables[number]
    if table.status != "broken" and table.damaged != (report is None):
        state.change_table(number, damaged=report is None)
    if report is None:
        return
    played = report.played
    if table.status == "broken" and report.closed:
        state.change_table(number, status="closed")
    if table.status != "dealing" or played is None or played.hand != table.hand:
        return
    state.change_table(number, status="waiting", big_blind=played.big_blind)
    if not state.hand_for_hand:
        state.round += 1
    for seat in played.seats:
        before = state.entrants[seat.player]
        assert before.seat and before.seat.table == number, "only its own players play at a table"
        state.change(seat.player, stack=seat.stack, bank=seat.bank, away=seat.away)
        if not seat.stack:
            state.change(seat.player, seat=None, lasted=(state.round, before.stack))
    if state.deal and not state.entrants[state.deal.proposer].stack:
        state.deal = None


def break_damaged_tables(state: DirectorState) -> None:
    """Their hands are called off. The players draw new seats, with the chips they had before."""
    for number, lineup in state.lineups().items():
        if state.tables[number].damaged:
            state.change_table(number, status="broken")
            for player in lineup.values():
                state.change(player, seat=None)


def note_desertion(state: DirectorState, time: float) -> None:
    """Bots do not play on for nobody. They share the prizes, once nobody could enter any more."""
    if state.is_left_to_bots:
        state.ends_at = state.ends_at or time + state.entry_seconds
        if time >= state.ends_at:
            close(state)


def close(state: DirectorState) -> None:
    state.closing, state.paused, state.deal = True, False, None


def proceed(state: DirectorState, time: float, rng: Random) -> None:
    """Do all that is due: start, move players, order hands, or end."""
    if state.began is None and time >= state.appointment:
        start(state, time)
    if state.began is None:
        state.is_over = state.closing
    elif not state.is_over:
        claims.follow_up(state)
        if state.closing:
            break_damaged_tables(state)
        _play_on(state, Seating(state, rng))
    require_whole(state)


def require_whole(state: DirectorState) -> None:
    stacks = state.stacks
    assert sum(stacks.values()) == state.pool, "the chips in play are those that were bought"
    seated = {player for lineup in state.lineups().values() for player in lineup.values()}
    assert seated == (set(stacks) if state.is_under_way else set()), "each has a chair of their own"


def _play_on(state: DirectorState, seating: Seating) -> None:
    seating.arrange()
    _note_last_call(state)
    if not state.is_dealing and (prizes := _final_prizes(state)):
        seating.break_all()
        for player, prize in prizes.items():
            state.change(player, prize=prize)
        state.is_over, state.hand_for_hand, state.deal = True, False, None
    elif not (state.hand_for_hand and state.is_dealing):
        _note_bubble(state)
        if state.phase == "playing" and not state.closing:
            _order_hands(state, seating)


def _note_last_call(state: DirectorState) -> None:
    people = (player for player, entrant in state.entrants.items() if not entrant.bot)
    if len(state.stacks) > 1 or not any(map(state.may_enter, people)):
        state.last_call = None
    elif state.last_call is None:
        state.last_call = state.seconds + LAST_CALL_SECONDS


def _final_prizes(state: DirectorState) -> dict[str, int] | None:
    """What those who are left get, if the tournament is over."""
    stacks, deal = state.stacks, state.deal
    if deal and deal.prizes and set(deal.agreed) == set(stacks):
        return deal.prizes
    is_won = len(stacks) == 1 and (state.last_call is None or state.seconds >= state.last_call)
    return by_chips(stacks, state.prizes) if is_won or state.closing else None


def _note_bubble(state: DirectorState) -> None:
    """Tables go hand for hand one place from the prizes, and again one place from the final table
    if that place is paid. Where it is not, nobody gains by stalling, and all would only wait."""
    left, paid = len(state.stacks), len(state.prizes)
    bubbles = (paid + 1, min(paid, state.settings.seats) + 1)
    on_bubble = len(state.open_tables) > 1 and left in bubbles
    if on_bubble and not state.hand_for_hand:
        state.round += 1  # the hands under way are its first
    state.hand_for_hand = on_bubble


def _order_hands(state: DirectorState, seating: Seating) -> None:
    if not state.hand_for_hand:
        seating.order_hands()
    elif not state.is_dealing:
        state.round += 1
        seating.order_hands()
