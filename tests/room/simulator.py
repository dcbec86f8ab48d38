"""A seeded evening at one table, at which people do anything and any write may go wrong."""

import asyncio
import itertools
import json
from collections import Counter
from random import Random

import msgspec
import pytest

from omaha8.engine import Call, Check, Fold, Muck, RaiseTo, Run, Show
from omaha8.engine.events import Ended, Started
from omaha8.protocol import commands as c
from omaha8.room import ledger, views
from omaha8.room.log import recover
from tests.room.stage import Stage, record_in

BOTH_GAMES = pytest.mark.parametrize("hole_cards", [4, 5])
PEOPLE = ["ann", "bo", "cy", "di", "ed"]
FAULTS = ["fail_before", "fail_after", "crash_before", "crash_after"]


def any_settings(rng, hole_cards):
    structure = rng.choice(["limit", "pot-limit", "no-limit"])
    kill = {"half": rng.random() < 0.5, "least_pot": 3}
    return {
        "structure": structure,
        "hole_cards": hole_cards,
        "seats": rng.choice([2, 3, 4, 6, 10 if hole_cards == 4 else 8]),
        "ante": rng.choice([0, 0, 1]),
        "buy_in": [11, 300],
        "clock": 5,
        "time_bank": 4,
        "listed": True,
        "practice": rng.random() < 0.15,
        "kill": kill if structure == "limit" else None,
        "straddle": True,
        "run_twice": rng.random() < 0.7,
        "sit_and_go": {"stack": 120, "level_seconds": 20} if rng.random() < 0.3 else None,
    }


def any_action(rng, options):
    if options is None:
        return Check()
    if options.asks != "bet":
        return rng.choice([Show(), Muck()] if options.asks == "show" else [Run(2)] * 5 + [Run(1)])
    if options.min_raise_to and rng.random() < 0.3:
        return RaiseTo(rng.randint(options.min_raise_to, options.max_raise_to))
    return Fold() if rng.random() < 0.15 else Call() if options.call else Check()


async def think(function, level, view, *_):
    """Bots that cost nothing, since their play is not what is tried here."""
    return any_action(Random(str(view.events)), view.options)


class Weather:
    """Decides what goes wrong, and counts it. A storm is many times worse than a usual day."""

    def __init__(self, rng, stormy, fault=None):
        """`fault(n)` says what becomes of a log's nth write, in place of chance."""
        self.rng, self.stormy, self.faults, self._fault = rng, stormy, Counter(), fault

    def strikes(self, kind, usually, in_a_storm):
        """Whether this fault happens now. The caller injects it."""
        happens = self.rng.random() < (in_a_storm if self.stormy else usually)
        if happens:
            self.faults[kind] += 1
        return happens

    def write(self, number):
        if self._fault:
            fault = self._fault(number)
        elif self.rng.random() < (0.7 if self.stormy else 0.03):
            fault = self.rng.choices(FAULTS, [5, 1, 1, 1] if self.stormy else None)[0]
        else:
            fault = None
        self.faults.update(filter(None, [fault]))
        return fault

    def spoils_reload(self):
        return self.strikes("fail_to_reload", 0.1, 0.4)


class Evening:
    def __init__(self, seed, fault=None, hole_cards=4, stormy=False):
        self.rng = rng = Random(seed)
        self.stage = Stage(seed=seed, think=think, pace=0.2, **any_settings(rng, hole_cards))
        self.weather = Weather(rng, stormy, fault)
        self.faults = self.weather.faults
        self.stage.disk.fault = self._write
        self.stage.disk.is_unreadable = self.weather.spoils_reload
        self.writes = 0
        self.is_late = False
        self.ids = map(str, itertools.count())
        self.sent = []
        self.seen = Counter()
        self._recovered = None, None

    def _write(self):
        self.writes += 1
        return self.weather.write(self.writes)

    async def run(self, moves):
        for player in [*PEOPLE, "watcher"]:
            await self.stage.connect(player)
        for move in range(moves):
            self.is_late = move > 0.9 * moves
            await self._move()
            await self._interrupt()
            await self._calm()
            self._check()
        self._check_hands()
        self.seen += self.faults
        self.stage.task.cancel()
        return self

    async def _move(self):
        rng, stage, roll = self.rng, self.stage, self.rng.random()
        client = rng.choice([client for client in stage.clients if client.player in PEOPLE])
        if roll < 0.6 and (actor := stage.actor):
            self._post(actor, c.Act(actor.turn.id, any_action(rng, actor.you.options)))
        elif roll < 0.68:
            await stage.wait(rng.choice([0.5, 2, 2, 10]))
        elif roll < 0.72 and self.sent:
            await self._repeat(*rng.choice(self.sent[-10:]))
        else:
            self._post(client, self._any_command(client))

    async def _interrupt(self):
        """While the last command may be anywhere on its way."""
        stage = self.stage
        for _ in range(self.rng.randrange(3)):
            await asyncio.sleep(0)
        for client in list(stage.clients):
            if self.weather.strikes("dropped_socket", 0.005, 0.15):
                stage.reconnect(client)
        if not stage.task.done() and self.weather.strikes("crash", 0.005, 0.05):
            stage.task.cancel()

    def _any_command(self, client):
        rng, table = self.rng, client.table
        turn = client.turn.id if client.turn else 0
        other = rng.choice([chair.player for chair in table.chairs if chair] or ["nobody"])
        chips = rng.choice([None, rng.randint(5, 120)])
        stakes = msgspec.structs.replace(table.settings, blinds=rng.choice([(5, 10), (2, 5)]))
        game = msgspec.structs.replace(table.settings, hole_cards=rng.choice([4, 5]))
        weights = {
            c.Sit(client.player, buy_in=chips, wait=rng.random() < 0.2): 60
            if client.you.chair is None
            else 1,
            c.AskSeat(client.player, chips): 6,
            c.AnswerSeat(rng.choice(PEOPLE), rng.random() < 0.5): 2,
            c.TopUp(chips): 12,
            c.SitIn(rng.random() < 0.2): 12,
            c.Plan(turn - rng.choice([0, 0, 3]), rng.choice(["call", "check_fold", None])): 8,
            c.Prefer(auto_muck=rng.random() < 0.5, straddle=rng.random() < 0.8): 8,
            c.Prefer(hold_showdown=rng.random() < 0.5): 1,
            c.Act(turn, Fold()): 2,
            c.Say("hello", client.player): 3,
            c.SitOut(): 2,
            c.Leave(): 2,
            c.NextHand(): 1,
            c.AddBot("easy"): 10,
            c.Remove(other): 4,
            c.HandOver(other): 2,
            c.Configure(stakes): 3,
            c.Configure(game): 1,
            c.Pause(): 2,
            c.Resume(): 200 if table.status == "paused" else 1,
            c.Start(): 10,
            c.Close(): 100 if self.is_late else 0,
        }
        return rng.choices(list(weights), list(weights.values()))[0]

    def _post(self, client, command):
        command = msgspec.structs.replace(command, id=next(self.ids))
        self.sent.append((client, command))
        client.post(command)
        if self.rng.random() < 0.1:
            client.post(command)  # a double click

    async def _repeat(self, client, command):
        """A command that was acknowledged changes nothing when it is sent again."""
        if command.id in client.acks and client in self.stage.clients:
            writes, live = self.writes, self.stage.live
            client.post(command)
            for _ in range(5):  # turns of the loop, in which no time passes
                await asyncio.sleep(0)
            assert self.writes == writes and live._queue.empty()
            self.seen["repeat"] += 1

    async def _calm(self):
        """Restart after a crash, and wait until nothing is half done."""
        stage = self.stage
        while True:
            await stage.settle()
            for _ in range(8):  # for a timer that went off at that very moment
                await asyncio.sleep(0)
            if stage.task.cancelled():
                self._check_nothing_told_is_lost(self._recover())
                stage.start()
            elif stage.live._stalled:
                await stage.wait(1)
            else:
                return

    def _recover(self):
        if self._recovered[0] is not (entries := self.stage.disk.entries):
            self._recovered = entries, recover(entries)
        return self._recovered[1]

    def _check_nothing_told_is_lost(self, state):
        for client in self.stage.clients:
            assert client.seq is None or client.seq <= state.seq
        for client, command in self.sent[-5:]:
            if command.id not in client.acks:
                continue
            if isinstance(command, c.Act):
                assert command.turn < state.seq
            else:
                assert f"{client.player} {command.id}" in state.receipts

    def _check(self):
        stage = self.stage
        live, recovered = stage.live._state, self._recover()
        assert recovered == live
        self._check_nothing_told_is_lost(recovered)
        assert sum(row.net for row in ledger(recovered)) == 0
        for client in stage.clients:
            assert client.table.chairs == stage.clients[0].table.chairs
            stacks = [chair and chair.stack for chair in client.table.chairs]
            assert stacks == [sitter and sitter.stack for sitter in recovered.table.chairs]
            assert (client.seq, client.you) == (recovered.seq, views.you(recovered, client.player))
        if play := recovered.play:
            assert play.hand.events == live.play.hand.events
            assert sum(play.hand.stacks) + play.hand.pot == sum(play.start.stacks)
            for client in stage.clients:
                if (seat := play.seats.get(client.player)) is not None:
                    view = play.hand.view(seat)
                    assert (client.events, client.you.options) == (view.events, view.options)
        self.seen[stage.clients[0].table.status] += 1
        self.seen.update(line.kind for line in recovered.chat[-1:])

    def _check_hands(self):
        entries = self.stage.disk.hands
        numbers = {json.loads(entry.hand)["number"] for entry in entries}
        assert len(numbers) == len(entries), "each is stored once"
        for hand in map(record_in, entries):
            first, last = hand.events[0], hand.events[-1]
            assert isinstance(first, Started) and isinstance(last, Ended)
            assert sum(first.stacks) == sum(last.stacks)
            self.seen["hand"] += 1
            self.seen[f"{first.rules.hole_cards} cards"] += 1
            self.seen.update(post.kind for post in first.posts)
            self.seen["run_twice"] += any(getattr(event, "run", 0) for event in hand.events)
