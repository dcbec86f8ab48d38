"""The director alone, told of hands by the test."""

from collections import Counter
from random import Random

import pytest

from omaha8.protocol.tournament import Enter, TournamentSettings
from omaha8.room.tournament import commands, deals, director
from omaha8.room.tournament.orders import HandResult, ReportedSeat, TableReport
from omaha8.room.tournament.state import DirectorState
from omaha8.room.tournament.views import DirectorView


class Floor:
    def __init__(self, entrants, seed=0, **settings):
        self.rng = Random(seed)
        self.state = DirectorState(id="id", host="", settings=TournamentSettings(**settings))
        for number in range(entrants):
            commands.enter(self.state, f"p{number}", Enter(f"P{number}"))
        director.start(self.state, 1.0)
        self.proceed()

    def proceed(self):
        director.proceed(self.state, 1.0, self.rng)

    def players(self, table):
        return [player for _, player in sorted(self.state.lineups()[table].items())]

    def counts(self):
        return {number: len(lineup) for number, lineup in self.state.lineups().items()}

    def dealing(self):
        return [n for n, table in self.state.tables.items() if table.status == "dealing"]

    def report(self, number, losses):
        """The last of the table's other players wins what these lose."""
        table, entrants, players = (
            self.state.tables[number],
            self.state.entrants,
            self.players(number),
        )
        stacks = {player: entrants[player].stack - losses.get(player, 0) for player in players}
        stacks[[p for p in players if p not in losses][-1]] += sum(losses.values())
        seats = tuple(ReportedSeat(player, stack, 0, False) for player, stack in stacks.items())
        return TableReport(True, False, HandResult(table.hand, table.big_blind, seats))

    def play(self, number, *busts, **losses):
        losses |= {player: self.state.entrants[player].stack for player in busts}
        director.take_report(self.state, number, self.report(number, losses))
        self.proceed()

    def finish(self, player):
        rank = DirectorView(self.state).rank_of(player)
        return rank.place, rank.prize


def clockwise(after, chairs, seats):
    return next(c % seats for c in range(after + 1, after + seats + 1) if c % seats in chairs)


def test_the_draw_fills_the_fewest_tables_evenly_and_favours_no_seat():
    assert Floor(14).counts() == {1: 7, 2: 7}
    assert Counter(Floor(1000, seats=9).counts().values()) == {9: 104, 8: 8}
    drawn = Counter(Floor(5, seed, seats=3).state.entrants["p0"].seat for seed in range(600))
    assert len(drawn) == 6 and min(drawn.values()) > 55


@pytest.mark.parametrize("seed", range(20))
def test_the_next_big_blind_moves_to_the_chair_where_it_comes_soonest(seed):
    floor = Floor(14, seed)
    floor.play(1, *floor.players(1)[:2])
    assert floor.counts() == {1: 5, 2: 7}, "nobody is taken out of a hand"
    tables, lineups = dict(floor.state.tables), floor.state.lineups()
    mover = lineups[2][clockwise(tables[2].big_blind, lineups[2], 8)]
    chair = clockwise(tables[1].big_blind, set(range(8)) - set(lineups[1]), 8)
    floor.play(2)
    assert (floor.counts(), floor.state.entrants[mover].seat) == ({1: 6, 2: 6}, (1, chair))


def test_a_table_that_is_three_short_waits_for_players():
    floor = Floor(16)
    floor.play(1, *floor.players(1)[:3])
    assert floor.dealing() == [2]
    floor.play(2)
    assert (floor.counts(), floor.dealing()) == ({1: 6, 2: 7}, [1, 2])


def test_the_highest_table_is_broken_once_its_hand_has_ended():
    floor = Floor(13, seats=6)
    floor.play(1, floor.players(1)[0])
    assert floor.counts() == {1: 4, 2: 4, 3: 4}
    floor.play(3)
    assert (floor.counts(), floor.state.tables[3].status) == ({1: 6, 2: 6}, "broken")


def test_the_final_table_waits_for_every_hand_and_is_drawn_afresh():
    floor = Floor(11)
    floor.play(1, *floor.players(1)[:3])
    assert floor.dealing() == [2]
    floor.play(2)
    assert (floor.counts(), floor.dealing()) == ({3: 8}, [3])


def on_the_bubble():
    """Five are paid, and six are left at two tables."""
    floor = Floor(7, seats=4, prizes=(40, 25, 15, 12, 8))
    floor.play(1, floor.players(1)[0])
    return floor


def test_on_the_bubble_no_table_deals_until_all_have_finished():
    floor = on_the_bubble()
    assert (floor.state.hand_for_hand, floor.dealing()) == (True, [2])
    floor.play(2)
    assert floor.dealing() == [1, 2]
    floor.play(2)
    assert floor.dealing() == [1]


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
@pytest.mark.parametrize(
    ("loss", "finishes"), [(1, [(5, 5600), (6, 0)]), (0, [(5, 2800), (5, 2800)])]
)
def test_busts_on_one_hand_are_placed_by_their_stacks_whichever_table_is_quicker(
    order, loss, finishes
):
    floor = on_the_bubble()
    going = {table: floor.players(table)[0] for table in (1, 2)}
    floor.play(2, **{going[2]: loss})
    for table in order:
        floor.play(table, going[table])
    assert [floor.finish(going[1]), floor.finish(going[2])] == finishes
    assert not floor.state.hand_for_hand


def test_the_bust_that_begins_hand_for_hand_is_placed_below_all_that_follow():
    floor = on_the_bubble()
    (first,) = (player for player, each in floor.state.entrants.items() if each.lasted)
    floor.play(2, second := floor.players(2)[0])
    assert (floor.finish(first), floor.finish(second)) == ((7, 0), (6, 0))


def test_a_prize_is_named_only_once_the_other_tables_have_played_that_hand():
    floor = on_the_bubble()
    floor.play(2)
    earlier = next(player for player, each in floor.state.entrants.items() if each.lasted)
    floor.play(1, going := floor.players(1)[0])
    assert (floor.finish(earlier), floor.finish(going)) == ((7, 0), (6, None))
    floor.play(2)
    assert floor.finish(going) == (6, 0)


def test_a_prize_is_named_only_once_late_entry_has_closed():
    floor = Floor(3, late_entry_minutes=1, prizes=(50, 30, 20))
    floor.play(1, "p0")
    assert floor.finish("p0") == (3, None)
    commands.enter(floor.state, "late", Enter("Late"))
    floor.state.seconds = 60
    assert floor.finish("p0") == (4, 0)


@pytest.mark.parametrize(
    ("prizes", "hand_for_hand"), [((60, 40), False), ((40, 25, 15, 12, 8), True)]
)
def test_the_place_before_the_final_table_is_a_bubble_only_if_it_is_paid(prizes, hand_for_hand):
    assert Floor(5, seats=4, prizes=prizes).state.hand_for_hand == hand_for_hand


def test_away_from_the_bubble_whoever_goes_later_is_placed_higher():
    floor = Floor(16)
    first, second = floor.players(1)[0], floor.players(2)[0]
    floor.play(2, **{second: 9000})
    floor.play(1, first)
    floor.play(2, second)
    assert (floor.finish(first), floor.finish(second)) == ((16, 0), (15, 0))


def test_a_report_that_comes_again_changes_nothing():
    floor = Floor(14)
    report = floor.report(1, {floor.players(1)[0]: 500})
    director.take_report(floor.state, 1, report)
    floor.proceed()
    before = floor.state.copy()
    director.take_report(floor.state, 1, report)
    assert floor.state == before


def test_a_deal_goes_out_with_the_player_who_proposed_it():
    floor = Floor(3)
    deals.propose(floor.state, "p0", "icm")
    floor.play(1, "p0")
    assert (floor.state.deal, floor.dealing()) == (None, [1])


def test_a_late_entry_opens_a_table_where_all_are_full():
    floor = Floor(8, late_entry_minutes=30)
    commands.enter(floor.state, "late", Enter("Late"))
    floor.proceed()
    floor.play(1)
    assert (floor.counts(), floor.dealing()) == ({1: 5, 2: 4}, [1, 2])


@pytest.mark.parametrize(("entrants", "seats"), [(2, 2), (9, 2), (10, 3), (61, 6), (300, 10)])
def test_any_field_comes_down_to_one_winner_at_tables_that_stay_even(entrants, seats):
    floor = Floor(entrants, seats=seats)
    while not floor.state.is_over:
        table = floor.rng.choice(floor.dealing())
        players = floor.players(table)
        floor.play(table, *floor.rng.sample(players, min(floor.rng.randrange(3), len(players) - 1)))
        counts = floor.counts()
        is_breaking = sum(counts.values()) <= (len(counts) - 1) * seats
        if counts and not is_breaking and counts.get(table) == max(counts.values()):
            assert counts[table] - min(counts.values()) <= 1, "a fullest table gives up players"
    ranks = DirectorView(floor.state).ranks()
    assert [rank.stack for rank in ranks if rank.place == 1] == [entrants * 10_000]
    assert sum(rank.prize for rank in ranks) == entrants * 10_000
