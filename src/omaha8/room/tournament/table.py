"""A table's side of a tournament: following its director's orders, and reporting to it."""

from msgspec import json
from msgspec.structs import replace

from omaha8.engine.table import Positions, Table
from omaha8.protocol import Settings
from omaha8.room.audience import Viewer
from omaha8.room.dealing import call_off
from omaha8.room.seating import leave, let_back_in
from omaha8.room.settings import rules_of
from omaha8.room.state import Member, State
from omaha8.room.tournament.orders import (
    Assignment,
    HandResult,
    Orders,
    ReportedSeat,
    TableReport,
)
from omaha8.room.tournament.policy import DirectedPolicy

DIRECTOR = "director"  # in place of a player's id, and like none

_ORDERS = json.Decoder(Orders)


def open_table(table_id: str, settings: Settings, club: str | None, orders: Orders) -> State:
    table = Table.empty(rules_of(settings), settings.seats)
    table.positions = Positions(0, 0, 0)  # the chairs are drawn, so this favours nobody
    table.seats_are_drawn = True
    state = State(id=table_id, settings=settings, host="", seed=0, table=table, club=club)
    state.assignment = Assignment(replace(orders, seats=()))
    follow(state, orders, 0.0)
    state.chat.clear()
    return state


def follow(state: State, orders: Orders, tournament_time: float) -> None:
    """Unseat and seat players until the table is as ordered, whichever orders it has missed."""
    assignment, news = state.assignment, orders.news
    assert assignment
    if orders.closed and state.live:  # it was damaged, and its players have gone on without it
        call_off(state)
    before = {seat.player: seat.moves for seat in assignment.orders.seats}
    were_removed = {seat.player for seat in assignment.orders.seats if seat.removed}
    after = {seat.player: seat.moves for seat in orders.seats}
    for player, moves in before.items():
        if after.get(player) != moves:
            assert not state.is_playing(player), "nobody is moved in the middle of a hand"
            if news.phase != "finished":
                state.announce("moved" if state.sitter(player).stack else "busted", player)
            state.members[player].leaving = None
            state.cash_out(player)
    for seat in orders.seats:
        if has_come := before.get(seat.player) != seat.moves:
            member = state.members.setdefault(seat.player, Member(seat.name, seat.bot, seat.seed))
            member.bank, member.sitting_out, member.away = seat.bank, seat.away, seat.away
            DirectedPolicy(state, assignment).admit(seat.player, seat.chair, seat.stack)
        if seat.removed and (has_come or seat.player not in were_removed):
            leave(state, seat.player, removed=True)
        elif seat.player in were_removed and not seat.removed:
            let_back_in(state, seat.player)
    assignment.orders, assignment.ordered_at = orders, tournament_time
    state.paused, state.closing = news.phase == "paused", orders.closed


def played_hand(state: State) -> HandResult | None:
    """The hand that the director waits for, if it has ended."""
    assignment, positions = state.assignment, state.table.positions
    assert assignment and positions
    if assignment.orders.hand != assignment.played:
        return None
    seats = tuple(
        ReportedSeat(
            sitter.player, sitter.stack, member.bank, member.sitting_out or member.is_absent
        )
        for sitter, member in state.seated()
    )
    return HandResult(assignment.played, positions.big_blind, seats)


class DirectorLines:
    """The director's connections to a live table. One from before a crash may linger a while."""

    def __init__(self) -> None:
        self._told: dict[Viewer, TableReport | None] = {}
        self._unfinished: dict[Viewer, str] = {}
        self._orders: Orders | None = None

    def __bool__(self) -> bool:
        return bool(self._told)

    def set_connected(self, line: Viewer, connected: bool) -> None:
        if connected:
            self._told[line] = None
        else:
            self._told.pop(line, None)
            self._unfinished.pop(line, None)

    def hear(self, line: Viewer, piece: str) -> None:
        """Orders can be longer than a socket's message, so they come in pieces until a newline."""
        text = self._unfinished.pop(line, "") + piece
        if not text.endswith("\n"):
            self._unfinished[line] = text
        elif (orders := _ORDERS.decode(text)).number > (self._orders.number if self._orders else 0):
            self._orders = orders

    def new_orders(self, state: State) -> Orders | None:
        if self._orders is None or state.assignment is None or state.is_closed:
            return None
        return self._orders if self._orders.number > state.assignment.orders.number else None

    def report(self, report: TableReport) -> None:
        for line, told in self._told.items():
            if report != told:
                self._told[line] = report
                line.send(json.encode(report))
