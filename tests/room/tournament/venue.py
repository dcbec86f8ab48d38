"""A real director and its real tables, with the time, the disks and the lines between them faked.

Each runs apart from the others, as on a server of its own. A `Witness` reads every commit.
"""

import asyncio
from collections import Counter
from math import inf
from random import Random

import msgspec

from omaha8.cards import shuffled
from omaha8.engine import Call, Check, Fold, RaiseTo
from omaha8.protocol import Refused
from omaha8.protocol.commands import Act, Start
from omaha8.protocol.tournament import Enter, LobbyMessage, NewTournament
from omaha8.room import House, LiveTable, recover
from omaha8.room.bots import decide
from omaha8.room.tournament import log
from omaha8.room.tournament.live import LiveTournament
from omaha8.store import Damaged, Unavailable
from tests.room.simulator import any_action
from tests.room.stage import Client, Disk

DIRECTOR = "the director"
LOBBY_MESSAGE = msgspec.json.Decoder(LobbyMessage)


async def think(function, *arguments):
    """Bots that cost nothing, since their play is not what is tried here."""
    if function is not decide:
        return function(*arguments)
    _, view, *_ = arguments
    return any_action(Random(str(view.events)), view.options)


def passive(options):
    return options.default if options.asks != "bet" else Call() if options.call else Check()


def all_in(options):
    return RaiseTo(options.max_raise_to) if options.max_raise_to else passive(options)


def folding(options):
    return Fold() if options.call else options.default


class Witness:
    """Follows each player's chips from hand to hand by the tables' logs, whatever the director
    believes, and holds the director's log to them."""

    def __init__(self):
        self.stacks = {}  # by player, after their last hand
        self.entries = Counter()
        self.playing = {}  # the table, by player
        self.hands = {}  # the latest that has been seen to begin and to end, by table
        self.busts = []  # (player, table, hand)
        self.called_off = set()  # tables that were damaged, and broken for it
        self.director = None

    def see_director(self, state):
        for claim in self.director.claims if self.director else ():
            if claim.owner not in state.entrants:
                assert claim.owner not in self.playing
                self.stacks[claim.player] = self.stacks.pop(claim.owner)
                self.entries[claim.player] = self.entries.pop(claim.owner)
        for number, table in state.tables.items():
            if table.damaged and table.status == "broken":
                self._call_off(state.table_id(number))
        self.director = state
        if state.began is None:
            return
        for player, entrant in state.entrants.items():
            if entrant.entries > self.entries[player]:
                assert not self.stacks.get(player) and entrant.entries == self.entries[player] + 1
                self.stacks[player], self.entries[player] = state.settings.stack, entrant.entries
            seat = entrant.seat
            if not (seat and state.tables[seat.table].status == "dealing"):
                assert entrant.stack == self.stacks[player] and player not in self.playing
            elif player in self.playing:
                assert self.playing[player] == state.table_id(seat.table)
        bought = self.entries.total() * state.settings.stack
        assert sum(self.stacks.values()) == sum(state.stacks.values()) == bought

    def _call_off(self, table):
        """Whatever it played that the director had not heard of counts for nothing."""
        if table in self.called_off:
            return
        self.called_off.add(table)
        for player, entrant in self.director.entrants.items():
            if entrant.seat and self.director.table_id(entrant.seat.table) == table:
                self.stacks[player] = entrant.stack
                self.playing.pop(player, None)

    def see_table(self, state):
        play, last = state.play, self.hands.get(state.id, (0, True))
        if play is None or state.id in self.called_off:
            return
        if state.hands != last[0]:
            assert last == (state.hands - 1, True), "every hand ends before the next"
            for player, stack in zip(play.start.players, play.start.stacks, strict=True):
                assert player not in self.playing, "nobody plays two hands at once"
                assert stack == self.stacks[player], "their chips came with them"
                self.playing[player] = state.id
        if play.hand.is_over and last != (state.hands, True):
            for player, stack in zip(play.start.players, play.hand.stacks, strict=True):
                self.stacks[player] = stack
                del self.playing[player]
                if not stack:
                    self.busts.append((player, state.id, state.hands))
        self.hands[state.id] = (state.hands, play.hand.is_over)


class WatchedDisk(Disk):
    def __init__(self, first, see, fault):
        self._see, self.games, self.appointment = see, [], inf
        super().__init__(first)
        self.fault = fault

    def keep(self, entry):
        super().keep(entry)
        self.games += filter(None, [entry.game])
        if entry.appointment is not None:
            self.appointment = entry.appointment
        self._see(self.entries)


class Running:
    """A table or the director in memory, until it leaves or crashes."""

    def __init__(self, live):
        self.live, self.on_end = live, []
        self.task = asyncio.create_task(live.run())
        self.task.add_done_callback(lambda _: [hang_up() for hang_up in list(self.on_end)])


class SlowLine:
    """A line's far end. What is on its way is lost when the line drops."""

    def __init__(self, line, lag):
        self.player, self.is_open = line.player, True
        self._line, self._lag, self._last = line, lag, 0

    def send(self, frame):
        self.later(self._line.send, frame)

    def later(self, function, *arguments):
        loop = asyncio.get_running_loop()
        self._last = max(self._last + 1e-6, loop.time() + self._lag())  # in order
        loop.call_at(self._last, lambda: self.is_open and function(*arguments))


class LobbyClient:
    def __init__(self, venue, player):
        self.venue, self.player = venue, player
        self.lobby = self.you = self.at = None
        self.acks, self.refusals = [], []

    def send(self, frame):
        message = LOBBY_MESSAGE.decode(frame)
        if isinstance(message, Refused):
            self.refusals.append(message.code)
        else:
            self.lobby, self.you = message.lobby, message.you
            self.acks += filter(None, [getattr(message, "ack", "")])

    def connect(self):
        if self.at is not (running := self.venue.open(DIRECTOR)):
            self.at = running
            running.live.attach(self)

    def post(self, command):
        self.connect()
        self.at.live.receive(self, msgspec.json.encode(command).decode())

    async def do(self, command):
        """The code of the refusal, if there is one."""
        before = len(self.refusals)
        self.post(command)
        await self.venue.wait(0.3)
        return self.refusals[-1] if len(self.refusals) > before else None


class Person(LobbyClient):
    """Keeps the lobby open, goes to whichever table it names, and plays `strategy` if given one."""

    def __init__(self, venue, player):
        super().__init__(venue, player)
        self.strategy = self.seat = self.live = None
        self.tables = []

    def inspect(self, client, frame):
        pass

    def look(self):
        self.connect()
        table = self.you and self.you.rank and self.you.rank.table
        if table in self.venue.damaged:
            return
        if table and self.live is not (live := self.venue.open(table).live):
            if self.seat:
                self.live.detach(self.seat)
            self.live, self.seat = live, Client(self, self.player)
            live.attach(self.seat)
            self.tables += [table] * (table not in self.tables[-1:])
        seat = self.seat
        if seat and seat.you and seat.you.options and self.strategy:
            seat.post(Act(seat.turn.id, self.strategy(seat.you.options)))

    @property
    def is_at_table(self):
        alive = (each.live for each in self.venue.running.values() if not each.task.done())
        return self.live in alive

    def hang_up(self):
        """On their table. They are back when they next `look`."""
        self.live.detach(self.seat)
        self.seat = self.live = None

    def leave(self):
        self.venue.people.remove(self)
        self.at.live.detach(self)
        if self.seat:
            self.live.detach(self.seat)


class Venue:
    """Ann hosts. It is also the director's `Exchange`."""

    def __init__(self, seed=0, pace=0.0, club=None, decks=(), **settings):
        self.rng = rng = Random(seed)
        self.fault = lambda name: None
        self.is_unreadable = lambda: False
        self.lag = lambda: 0.001
        self.witness, self.people, self.lines = Witness(), [], []
        self.decks = list(decks)
        time = asyncio.get_running_loop().time
        self.house = House(think, pace, lambda: (self.decks or [shuffled(rng)]).pop(0), time)
        self.running, self.disks, self.damaged = {}, {}, set()
        asked = msgspec.convert({"settings": settings, "club": club}, NewTournament)
        first = log.new_tournament("night", "ann", asked)
        self._add_disk(DIRECTOR, first, lambda e: self.witness.see_director(log.recover(e)))

    @property
    def state(self):
        """The director's, from its disk."""
        return self.witness.director

    def _add_disk(self, name, first, see):
        self.disks[name] = WatchedDisk(first, see, lambda: self.fault(name))
        self.disks[name].is_unreadable = lambda: self.is_unreadable()

    def _see_table(self, entries):
        """A hand begins with a deal, and ends with a checkpoint."""
        if len(entries) == 1 or b'"deal"' in entries[-1]:
            self.witness.see_table(recover(entries))

    def open(self, name):
        running = self.running.get(name)
        if running is None or running.task.done():
            self._raise_failures()
            disk = self.disks[name]
            if name == DIRECTOR:
                live = LiveTournament(disk, self.house, self, self.rng)
            else:
                live = LiveTable(disk, self.house)
            running = self.running[name] = Running(live)
        return running

    def crash(self, name):
        self.running[name].task.cancel()

    def damage(self, table):
        """Until it is taken out of `damaged`, as by an operator who restores it."""
        self.damaged.add(table)
        self.crash(table)

    async def create(self, tables):
        for table in [table for table in tables if table not in self.disks]:
            if self.fault("create"):
                raise Unavailable("the disk is full")
            self._add_disk(table, tables[table], self._see_table)

    async def connect(self, table, line):
        if table in self.damaged:
            raise Damaged("table", "it fails its checksum")
        running, far = self.open(table), SlowLine(line, self.lag)

        def hang_up():
            line.close(1012)

        running.on_end.append(hang_up)
        self.lines.append(line)
        running.live.attach(far)
        try:
            await line.run(lambda text: far.later(running.live.receive, far, text))
        finally:
            far.is_open = False
            running.live.detach(far)
            running.on_end.remove(hang_up)
            self.lines.remove(line)

    def _raise_failures(self):
        for running in self.running.values():
            task = running.task
            if (
                task.done()
                and not task.cancelled()
                and not isinstance(task.exception(), Unavailable)
            ):
                task.result()

    async def wait(self, seconds):
        for _ in range(max(1, round(seconds * 10))):
            for person in self.people:
                person.look()
            await asyncio.sleep(0.1)
            self._raise_failures()

    async def until(self, condition, seconds=3600):
        for _ in range(seconds * 10):
            if condition():
                return
            await self.wait(0.1)
        raise AssertionError("it never happened")

    def person(self, player):
        self.people.append(person := Person(self, player))
        return person

    async def enter(self, *players):
        people = [self.person(player) for player in players]
        for person in people:
            person.post(Enter(person.player.title()))
        await self.wait(0.5)
        assert [person.refusals for person in people] == [[]] * len(people)
        return people

    async def begin(self, count):
        """Start with so many people, of whom the first is Ann. Nobody acts until told to."""
        people = await self.enter("ann", *(f"p{number}" for number in range(1, count)))
        assert await people[0].do(Start()) is None
        await self.wait(0.5)
        return people

    def at_table(self, number):
        players = self.state.lineups()[number].values()
        return [person for person in self.people if person.player in players]

    def table(self, number):
        return recover(self.disks[self.state.table_id(number)].entries)

    async def close(self):
        for running in self.running.values():
            running.task.cancel()
        await asyncio.sleep(0.1)
