"""What viewers may know of a table. Only what is named here is ever sent."""

from collections.abc import Container

from msgspec import json
from msgspec.structs import replace

from omaha8.cards import best_high, best_low
from omaha8.engine import View
from omaha8.engine.table import Sitter
from omaha8.protocol import LedgerRow, Listing, Occupant, Status, TableState, You
from omaha8.protocol.state import Holding, OwnTable, Waiter
from omaha8.room.clock import Clock
from omaha8.room.dealing import can_deal, is_held
from omaha8.room.inputs import told_apart
from omaha8.room.policy import policy_of
from omaha8.room.seating import needs_approval
from omaha8.room.settings import buy_in_of
from omaha8.room.state import Play, Refusal, State
from omaha8.store import Roster


def table_state(state: State, clock: Clock, present: Container[str], stalled: bool) -> TableState:
    return TableState(
        id=state.id,
        settings=state.settings,
        host=state.stand_in or state.host,
        stand_in=state.stand_in is not None,
        away_host=state.host if state.stand_in else None,
        status="stalled" if stalled else _status(state),
        closing=state.closing,
        chairs=tuple([_occupant(state, s, present) if s else None for s in state.table.chairs]),
        buy_in=buy_in_of(state.settings),
        hands=state.hands,
        names=state.play.names if state.play else (),
        practice=state.is_practice,
        held=is_held(state),
        coach=state.has_coach,
        killer=_killer(state),
        tournament=policy_of(state).tournament(clock.tournament_time(), clock.is_running),
        claims=tuple(state.claims),
        waiting=tuple(
            Waiter(player, request.name, needs_approval(state, player))
            for player, request in state.waiting.items()
        ),
        club=state.club,
    )


def you(state: State, player: str) -> You:
    known = _apart_from_play(state, player)
    return caught_up(known, state.play) if state.play else known


def caught_up(known: You, play: Play) -> You:
    """With all that an action can change: their turn, their plan and what they hold."""
    if (seat := known.seat) is None:
        return known
    options = play.hand.options if seat == play.hand.actor else None
    plan = play.plans.get(known.player)
    return replace(known, options=options, holding=_holding(play, seat), plan=plan)


def _apart_from_play(state: State, player: str) -> You:
    seat = state.play.seats.get(player) if state.play else None
    member = state.members.get(player)
    removed = bool(member and member.barred_until)
    policy = policy_of(state)
    entry_post = policy.entry_post(player)
    for chair, sitter in enumerate(state.table.chairs):
        if member and sitter and sitter.player == player:
            return You(
                player=player,
                chair=chair,
                seat=seat,
                auto_muck=member.auto_muck,
                straddle=sitter.straddles,
                hold_showdown=member.hold_showdown,
                top_up=member.top_up,
                owes_blinds=entry_post > 0,
                entry_post=entry_post,
                removed=removed,
            )
    return You(
        player=player,
        seat=seat,
        entry_post=entry_post,
        removed=removed,
        needs_approval=needs_approval(state, player),
        buy_in=policy.own_buy_in(player),
    )


def ledger(state: State) -> list[LedgerRow]:
    """A row for everyone who has had a seat, in the order that they came."""
    names = told_apart(member.name for member in state.members.values())
    stacks = {sitter.player: sitter.stack for sitter, _ in state.seated()}
    return [
        LedgerRow(
            player=player,
            name=name,
            bot=member.bot is not None,
            bought_in=member.bought_in,
            cashed_out=member.cashed_out,
            stack=stacks.get(player, 0),
            net=member.cashed_out + stacks.get(player, 0) - member.bought_in,
        )
        for (player, member), name in zip(state.members.items(), names, strict=True)
    ]


def coached_view(state: State, player: str) -> View:
    """The player's own view of the hand under way, at a table where the coach is on."""
    if not state.has_coach:
        raise Refusal("The coach is off at this table.", "coach_off")
    if (play := state.live) is None or player not in play.seats:
        raise Refusal("You are not in a hand.", "no_hand")
    return play.hand.view(play.seats[player])


def listing(state: State) -> bytes:
    """The table's line in the lobby; empty if it has none."""
    if not state.settings.listed or state.club or state.closing or state.is_finished:
        return b""
    people = len(state.people())
    bots = sum(1 for _ in state.seated()) - people
    started = state.standings is not None
    return json.encode(
        Listing(id=state.id, settings=state.settings, people=people, bots=bots, started=started)
    )


def roster(state: State) -> Roster | None:
    if state.assignment:
        return None  # its players find the tournament among their tables instead
    people = {state.host, *(player for player, member in state.members.items() if not member.bot)}
    return Roster(tuple(sorted(people)), state.settings.practice)


def own_table(state: State, player: str) -> OwnTable:
    """The table's line among this player's own."""
    finishes = state.standings.finishes if state.standings else []
    return OwnTable(
        id=state.id,
        settings=state.settings,
        status=_status(state),
        hands=state.hands,
        last_hand=state.play.time if state.play else None,
        hosting=player == state.host,
        seated=_is_staying(state, player),
        net=next((row.net for row in ledger(state) if row.player == player), None),
        place=next((finish.place for finish in finishes if finish.player == player), None),
    )


def _is_staying(state: State, player: str) -> bool:
    """Someone who leaves in a hand has their chair until it ends, and it may never be played on."""
    return state.table.chair_of(player) is not None and not state.members[player].leaving


def _status(state: State) -> Status:
    if state.is_closed:
        return "closed"
    if state.is_finished:
        return "finished"
    if state.paused:
        return "paused"
    is_ordered = state.assignment and state.assignment.orders.hand
    return "playing" if state.live or can_deal(state) or is_ordered else "waiting"


def _occupant(state: State, sitter: Sitter, present: Container[str]) -> Occupant:
    member = state.members[sitter.player]
    return Occupant(
        player=sitter.player,
        name=member.name,
        bot=member.bot,
        stack=sitter.stack,
        sitting_out=member.sitting_out,
        away=member.is_absent,
        waits=sitter.waits and state.table.is_running,
        leaving=member.leaving is not None,
        connected=member.bot is not None or sitter.player in present,
        kill=sitter.owes_kill and state.settings.kill is not None,
    )


def _killer(state: State) -> str | None:
    killers = [sitter for sitter, _ in state.seated() if sitter.owes_kill and state.settings.kill]
    return max(killers, key=lambda sitter: sitter.played_last).player if killers else None


def _holding(play: Play, seat: int) -> Holding | None:
    board = play.hand.board
    if board and (seat, len(board)) not in play.holdings:
        hole = play.deal.whole_hand(seat)
        high, low = best_high(hole, board), best_low(hole, board)
        holding = Holding(high.category, high.cards, low.cards if low else None)
        play.holdings[seat, len(board)] = holding
    return play.holdings.get((seat, len(board)))
