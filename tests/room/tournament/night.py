"""A seeded tournament in which people do anything, and any write, line or server may fail."""

import json
from collections import Counter
from random import Random

from omaha8.protocol import commands as c
from omaha8.protocol import tournament as t
from omaha8.room import ledger
from omaha8.room.tournament.views import DirectorView
from tests.room.simulator import Weather, any_action
from tests.room.tournament.venue import DIRECTOR, Venue

STORM_STEPS = 1000  # after which the weather calms, so that any tournament can end


def any_settings(rng):
    levels = [
        {"blinds": [10 * n, 20 * n], "seconds": 12, "ante": n % 2, "break_seconds": 5 * (n == 2)}
        for n in (1, 2, 3)
    ]
    late = rng.random() < 0.6
    return {
        "structure": rng.choice(["limit", "pot-limit", "no-limit"]),
        "hole_cards": rng.choice([4, 5]),
        "seats": rng.choice([2, 3, 4, 6, 8]),
        "stack": 200,
        "levels": levels,
        "late_entry_minutes": int(late),
        "re_entries": rng.choice([0, 1, 2]) * late,
        "prizes": rng.choice([[], [40, 25, 15, 10, 5, 5]]),
        "clock": 3,
        "time_bank": 2,
    }


class Night:
    def __init__(self, seed, fault=None, stormy=False):
        self.rng = rng = Random(seed)
        self.venue = Venue(seed, pace=0.05, club="club", **any_settings(rng))
        self.weather = Weather(rng, stormy, fault)
        self.faults = self.weather.faults
        self.writes, self.seen = Counter(), Counter()

    def _write(self, name):
        self.writes[name] += 1
        fault = self.weather.write(self.writes[name])
        if fault and name == DIRECTOR:
            self.seen[fault] += 1
            self.seen[f"fault in {self.venue.state.phase}"] += 1
        return fault

    async def run(self):
        rng, venue = self.rng, self.venue
        ann, *_ = await venue.enter("ann", *(f"p{n}" for n in range(rng.randint(1, 7))))
        await ann.do(t.SetBots(rng.randint(0, 10)))
        late = [venue.person(f"late{n}") for n in range(3)]
        for person in venue.people:
            person.strategy = lambda options: any_action(rng, options)
        venue.fault, venue.lag = self._write, lambda: rng.choice([0.001, 0.001, 0.05, 0.5])
        venue.is_unreadable = self.weather.spoils_reload
        while venue.state.began is None:
            await ann.do(c.Start())
        for step in range(20_000):
            self.weather.stormy &= step < STORM_STEPS
            if all(table.status == "closed" for table in venue.state.tables.values()):
                break
            self._break_things()
            self._meddle(rng.choice([ann, *late, *venue.people]))
            await venue.wait(0.2)
            self.seen.update([venue.state.phase] + ["hand for hand"] * venue.state.hand_for_hand)
        self._audit()
        await venue.close()
        return self

    def _break_things(self):
        rng, venue, strikes = self.rng, self.venue, self.weather.strikes
        alive = [name for name, running in venue.running.items() if not running.task.done()]
        if rng.random() < 0.03:  # a server dies, with whatever it ran
            for name in alive:
                if strikes("crash", 0.6, 0.6):
                    venue.crash(name)
        for line in venue.lines:
            if strikes("dropped_line", 0.03, 0.2):
                line.close(1012)
        for person in venue.people:
            if person.is_at_table and strikes("dropped_socket", 0.002, 0.1):
                person.hang_up()
        tables = [name for name in alive if name != DIRECTOR]
        if tables and strikes("damage", 0.002, 0.002):
            venue.damage(rng.choice(tables))
        elif rng.random() < 0.02:
            venue.damaged.clear()

    def _meddle(self, person):
        rng, venue, roll = self.rng, self.venue, self.rng.random()
        state = venue.state
        if roll < 0.04 and person.seat and person.seat.you:
            person.seat.post(rng.choice([c.SitOut(), c.Leave(), c.Say("hi"), *[c.SitIn()] * 6]))
        elif state.paused:
            person.post(c.Resume())
        elif roll < 0.5 and any(state.tables[number].damaged for number in state.open_tables):
            person.post(t.BreakDamagedTables())
        elif state.deal:
            person.post(t.AnswerDeal(state.deal.number, rng.random() < 0.98))
        elif roll < 0.3:
            entries = getattr(state.entrants.get(person.player), "entries", 0)
            person.post(t.Enter(person.player, entries + rng.choice([0, 1])))
        elif roll < 0.35:
            deal = t.ProposeDeal(rng.choice(["icm", "chips"]))
            person.post(
                rng.choices([c.Pause(), deal, t.SkipAhead(1), c.Close()], [6, 10, 2, 0.2])[0]
            )

    def _audit(self):
        venue, state = self.venue, self.venue.state
        assert state.is_over and not venue.witness.playing
        ranks = DirectorView(state).ranks()
        assert sum(rank.prize for rank in ranks) == venue.witness.entries.total() * 200
        for index, rank in enumerate(ranks):
            assert rank.place in (index + 1, ranks[index - 1].place)
            assert rank.stack == venue.witness.stacks[rank.player]
        last_bust = {player: (table, hand) for player, table, hand in venue.witness.busts}
        out = [last_bust[rank.player] for rank in ranks if not rank.stack]
        for table in {table for table, _ in out}:
            hands = [hand for at, hand in out if at == table]
            assert hands == sorted(hands, reverse=True), "whoever lasted longer is placed higher"
        for number in state.tables:
            table = venue.table(number)
            assert table.is_closed and not list(table.seated())
            assert sum(row.net for row in ledger(table)) == 0
            if state.tables[number].damaged:
                self.seen["called off"] += 1
            else:
                assert table.hands == state.tables[number].hand, "each ordered hand was dealt once"
        results = json.loads(venue.disks[DIRECTOR].games[-1].data)["results"]
        people = [(rank.player, rank.place, rank.prize) for rank in ranks if not rank.bot]
        assert [(each["player"], each["place"], each["won"]) for each in results] == people
        self.seen["move"] += sum(len(person.tables) > 1 for person in venue.people)
        self.seen["re-entry"] += state.entries - len(state.entrants)
        self.seen["late entry"] += "late0" in state.entrants
        self.seen[
            "winner" if len(state.stacks) == 1 else "closed" if state.closing else "agreed"
        ] += 1
