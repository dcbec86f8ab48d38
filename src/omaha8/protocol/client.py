"""Seating a bot at a live table, or entering it in a tournament, through an invitation link."""

import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from operator import index
from typing import Protocol

from msgspec import json

from omaha8.engine import Action, Call, Check, Event, Fold, Options, RaiseTo, Run, View
from omaha8.engine import events as ev
from omaha8.engine.position import Position
from omaha8.protocol.commands import Act, Command, Leave, Sit, SitIn, TopUp
from omaha8.protocol.connection import ClientError, RoomConnection
from omaha8.protocol.messages import Message, Pong, Refused, Snapshot, Update
from omaha8.protocol.state import TableState, You
from omaha8.protocol.tournament import Enter, LobbyMessage, Withdraw

__all__ = ["ClientError", "play"]

SECONDS_TO_BE_SEATED = 2.0  # at a tournament's table, before asking its lobby again

log = logging.getLogger(__name__)

_MESSAGE: json.Decoder[Message] = json.Decoder(Message)
_LOBBY_MESSAGE: json.Decoder[LobbyMessage] = json.Decoder(LobbyMessage)


class _Bot(Protocol):
    def act(self, view: View) -> Action: ...


def play(
    bot: _Bot, link: str, name: str = "Bot", *, hands: int | None = None, buy_in: int | None = None
) -> int:
    """Play so many hands, or until the table ends or unseats the bot; returns the chips won.

        won = play(load("tight"), "http://localhost:8808/t/LINK", name="Robo", hands=50)

    Given a tournament's link, it enters, follows every move, and returns its prize less its entry.

    A bot that raises an error or acts illegally is logged, and checked or folded. Raises
    `ClientError` if the link leads to no game, there is no seat, or the room stays out of reach.
    """
    room = RoomConnection(link)
    if not room.is_to_tournament:
        return room.visit("table", room.id, _Guest(room, bot, Sit(name, buy_in=buy_in), hands).play)
    if buy_in is not None:
        raise ClientError("everyone enters a tournament with the same stack; leave out buy_in")
    return _Entrant(room, bot, name, hands).play()


class _Entrant:
    """The bot's way through a tournament: ask the lobby, play where it says, and ask again."""

    def __init__(self, room: RoomConnection, bot: _Bot, name: str, hands: int | None) -> None:
        self._room, self._bot, self._name, self._hands = room, bot, name, hands
        self._has_entered = False
        self._won = 0

    def play(self) -> int:
        while table := self._room.visit("tournament", self._room.id, self._wait_for_table):
            guest = _Guest(self._room, self._bot, None, self._hands)
            try:
                self._room.visit("table", table, guest.play)
            except ClientError as error:
                if error.code != "damaged_table":
                    raise
                time.sleep(SECONDS_TO_BE_SEATED)  # the host will give it another seat
            if self._hands is not None:
                self._hands -= guest.played
        return self._won

    def _wait_for_table(self) -> str | None:
        """None once the bot has its place, or its entry is gone."""
        if not self._has_entered:
            self._room.send(Enter(self._name))
        try:
            while True:
                news = self._room.hear(_LOBBY_MESSAGE)
                if isinstance(news, Refused):
                    raise ClientError(news.message, news.code, **news.values)
                if isinstance(news, Pong) or not (news.you.rank or self._has_entered):
                    continue
                self._has_entered, rank = True, news.you.rank
                if rank and rank.prize is not None:
                    self._won = rank.prize - news.lobby.settings.stack
                    return None
                if rank is None or news.lobby.phase == "finished":
                    return None
                if rank.table:
                    return rank.table
        except KeyboardInterrupt:
            self._room.send(Withdraw())
            raise


class _Guest:
    """The bot's stay at a table, which outlasts any one socket.

    Without a `sit`, it waits to be seated by its tournament.
    """

    _table: TableState
    _you: You
    _turn: int

    def __init__(self, room: RoomConnection, bot: _Bot, sit: Sit | None, hands: int | None) -> None:
        self._room, self._bot, self._sit, self._hands = room, bot, sit, hands
        self._events: list[Event] = []
        self._was_seated = False
        self.played = self._last_played = self._won = 0
        self._answered: Act | None = None

    def play(self) -> int:
        sent: list[Command] = []
        self._hear(self._room.hear(_MESSAGE))
        if self._sit is None and not self._is_given_seat():
            return self._won
        try:
            while not self._is_over():
                wanted = list(self._wishes())
                for command in wanted:
                    if command not in sent:
                        self._room.send(command)
                sent = wanted
                self._hear(self._room.hear(_MESSAGE))
        except KeyboardInterrupt:
            self._room.send(Leave())
            raise
        return self._won

    def _is_given_seat(self) -> bool:
        """The table may hear of a newcomer after the newcomer has, or have lost them again."""
        deadline = time.monotonic() + SECONDS_TO_BE_SEATED
        with suppress(TimeoutError):
            while not self._was_seated:
                self._hear(self._room.hear(_MESSAGE, max(0.0, deadline - time.monotonic())))
        return self._was_seated

    def _hear(self, message: Message) -> None:
        if isinstance(message, Refused):
            self._take_refusal(message)
        elif isinstance(message, Snapshot | Update):
            if message.table:
                self._table = message.table
            if message.you:
                self._you = message.you
            self._turn = message.turn.id if message.turn else -1
            self._was_seated |= self._you.chair is not None
            for event in message.events:
                self._follow(event)

    def _take_refusal(self, refusal: Refused) -> None:
        if not self._was_seated and refusal.code != "stalled":
            raise ClientError(refusal.message, refusal.code, **refusal.values)

    def _follow(self, event: Event) -> None:
        if isinstance(event, ev.Started):
            self._events = []
        self._events.append(event)
        start, player = self._events[0], self._you.player
        if not isinstance(event, ev.Ended) or not isinstance(start, ev.Started):
            return
        # A snapshot may tell of a hand for the second time.
        if player in start.players and self._table.hands != self._last_played:
            seat = start.players.index(player)
            self.played, self._last_played = self.played + 1, self._table.hands
            self._won += event.stacks[seat] - start.stacks[seat]
            try:
                if observe := getattr(self._bot, "observe", None):
                    observe(_view(self._events, seat))
            except Exception:
                log.exception("The bot failed to observe a hand")

    def _is_over(self) -> bool:
        has_ended = self._table.status in ("finished", "closed")
        return self._was_seated and (has_ended or self._you.chair is None)

    def _wishes(self) -> Iterator[Command]:
        """What is to be asked of the table as it stands."""
        you, table = self._you, self._table
        if table.status == "stalled":
            return
        if you.chair is None or (me := table.chairs[you.chair]) is None:
            yield from filter(None, [self._sit])
        elif self._hands is not None and self.played >= self._hands:
            yield Leave()
        elif self._sit and not me.stack and not table.settings.sit_and_go:
            yield TopUp(self._sit.buy_in)
        elif me.sitting_out:
            yield SitIn()
        if you.options and you.seat is not None and table.status != "paused":
            yield self._answer(you.seat, you.options)

    def _answer(self, seat: int, options: Options) -> Act:
        if self._answered is None or self._answered.turn != self._turn:
            self._answered = Act(self._turn, self._decide(seat, options))
        return self._answered

    def _decide(self, seat: int, options: Options) -> Action:
        if options.asks == "show":
            return options.default
        if options.asks == "run":
            return Run(2)
        try:
            action = self._bot.act(_view(self._events, seat))
        except Exception:
            log.exception("The bot failed to act")
            return options.default
        if not options.allows(action):
            log.warning("The bot may %s; not %r", options, action)
            return options.default
        # Made afresh, since only our own classes and plain numbers can be sent.
        if isinstance(action, RaiseTo):
            return RaiseTo(index(action.amount))
        return next(kind() for kind in (Fold, Check, Call) if isinstance(action, kind))


def _view(events: Sequence[Event], seat: int) -> View:
    mine = next(event for event in events if isinstance(event, ev.Dealt) and event.seat == seat)
    return View.of(Position.after(events), seat, tuple(filter(None, mine.cards)), list(events))
