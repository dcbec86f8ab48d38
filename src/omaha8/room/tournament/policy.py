"""A table in a tournament: equal stacks, rising blinds, and no way out but to bust or to win."""

from math import inf

from msgspec.structs import replace

from omaha8.engine import Rules
from omaha8.engine.events import Started
from omaha8.engine.table import Sitter
from omaha8.engine.tournament import BlindLevel, Ladder, Standings
from omaha8.protocol import SitAndGo
from omaha8.protocol.state import Placing, TournamentState
from omaha8.room.settings import rules_of
from omaha8.room.state import Refusal, State
from omaha8.room.tournament.orders import Assignment
from omaha8.strategy.prizes import PrizeRace


def table_clock(ladder: Ladder, level: int, seconds: float, running: bool) -> TournamentState:
    """What any tournament's table shows of its clock, with so many seconds left of the level."""
    return TournamentState(
        level=level,
        blinds=ladder.level(level).blinds,
        next_blinds=ladder.level(level + 1).blinds,
        seconds=round(seconds, 1),
        running=running,
        prizes=(),
        standings=(),
    )


class TournamentPolicy:
    """What holds at every tournament's tables. See `Policy` for what each method is asked."""

    deals_in_the_absent = True

    def __init__(self, state: State) -> None:
        self._state = state

    def own_buy_in(self, player: str) -> None:
        return None

    def entry_post(self, player: str) -> int:
        return 0

    def top_up(self, sitter: Sitter, to: int | None) -> None:
        raise Refusal("A tournament sells no more chips.", "sit_and_go")

    def _rules_at(self, blinds: tuple[int, int], ante: int) -> Rules:
        return replace(rules_of(self._state.settings), blinds=blinds, ante=ante)


class DirectedPolicy(TournamentPolicy):
    """One of a director's tables. It has no host, and deals what it is ordered to."""

    def __init__(self, state: State, assignment: Assignment) -> None:
        super().__init__(state)
        self._assignment, self._orders = assignment, assignment.orders

    def require_entry(self) -> None:
        raise Refusal("Seats here are given by the tournament.", "directed")

    def admit(self, player: str, chair: int, stack: int, wait: bool = False) -> None:
        self._state.take_chair(player, chair, stack).owes_big = False

    def start(self) -> None:
        self.require_entry()

    def fixed_settings(self) -> tuple[str, ...]:
        return self._state.settings.__struct_fields__

    def can_deal(self) -> bool:
        return (self._orders.hand or 0) > self._assignment.played

    def rules(self) -> Rules:
        return self._rules_at(self._orders.clock.blinds, self._orders.ante)

    def level(self) -> tuple[int, float]:
        return self._orders.clock.level, inf  # only new orders end it

    def release(self, sitter: Sitter) -> None:
        pass

    def between_hands(self, played: Started | None = None) -> None:
        if played:
            assert self._orders.hand
            self._assignment.played = self._orders.hand

    def tournament(self, seconds: float, running: bool) -> TournamentState:
        clock, since = self._orders.clock, seconds - self._assignment.ordered_at
        left = max(0.0, clock.seconds - since) if clock.running else clock.seconds
        return replace(clock, seconds=round(left, 1), directed=self._orders.news)

    def prize_race(self) -> PrizeRace:
        state, race = self._state, self._orders.race
        waiting = (s.stack for s, _ in state.seated() if s.stack and not state.is_playing(s.player))
        return replace(race, elsewhere=(*race.elsewhere, *waiting))


class SitAndGoPolicy(TournamentPolicy):
    """The only table, which keeps the ladder and, once it has started, the `standings` itself."""

    def __init__(self, state: State, entry: SitAndGo) -> None:
        super().__init__(state)
        self._entry = entry

    def require_entry(self) -> None:
        if self._state.standings:
            raise Refusal("The sit-and-go has started.", "sit_and_go")

    def admit(self, player: str, chair: int, stack: int, wait: bool = False) -> None:
        self._state.take_chair(player, chair, stack)
        if None not in self._state.table.chairs:
            self.start()

    def start(self) -> None:
        self.require_entry()
        entrants = len(self._stacks())
        if entrants < 2:
            raise Refusal("A sit-and-go needs two players.", "too_few_players")
        self._state.standings = Standings(entrants, self._entry.stack)

    def fixed_settings(self) -> tuple[str, ...]:
        return ("structure", "hole_cards", "blinds", "ante") if self._state.standings else ()

    def can_deal(self) -> bool:
        return self._state.standings is not None

    def rules(self) -> Rules:
        ladder = self._ladder()
        level = ladder.level(ladder.at(self._state.tournament_time).level)
        return self._rules_at(level.blinds, level.ante)

    def level(self) -> tuple[int, float] | None:
        state = self._state
        return self._ladder().at(state.tournament_time)[:2] if state.standings else None

    def release(self, sitter: Sitter) -> None:
        if not self._state.standings:
            self._state.cash_out(sitter.player)

    def between_hands(self, played: Started | None = None) -> None:
        state, standings = self._state, self._state.standings
        if standings and played:
            self._eliminate(standings, played)
        if standings and (state.closing or standings.left == 1):
            self._pay_prizes(standings)
        if state.closing:
            for player in self._stacks():
                state.cash_out(player)

    def tournament(self, seconds: float, running: bool) -> TournamentState | None:
        members, standings = self._state.members, self._state.standings
        if not standings:
            return None
        ladder = self._ladder()
        level, left, _ = ladder.at(seconds)
        return replace(
            table_clock(ladder, level, left, running),
            prizes=standings.prizes,
            standings=tuple(
                Placing(finish.player, members[finish.player].name, finish.place, finish.prize)
                for finish in standings.finishes
            ),
        )

    def prize_race(self) -> PrizeRace | None:
        standings = self._state.standings
        return PrizeRace(standings.prizes[: standings.left], ()) if standings else None

    def _ladder(self) -> Ladder:
        state = self._state
        assert state.standings
        first = BlindLevel(state.settings.blinds, self._entry.level_seconds, state.settings.ante)
        return Ladder((first,), state.standings.pool)

    def _stacks(self) -> dict[str, int]:
        return {sitter.player: sitter.stack for sitter, _ in self._state.seated()}

    def _eliminate(self, standings: Standings, played: Started) -> None:
        stacks, began_with = self._stacks(), zip(played.players, played.stacks, strict=True)
        busted = {player: stack for player, stack in began_with if not stacks[player]}
        standings.eliminate(busted)
        for player in busted:
            self._state.cash_out(player)

    def _pay_prizes(self, standings: Standings) -> None:
        if standings.is_over:
            return
        state, stacks = self._state, self._stacks()
        standings.end(stacks)
        for player in stacks:
            state.sitter(player).stack = 0  # these chips were the prize pool
            state.cash_out(player)
        for finish in standings.finishes:
            state.members[finish.player].cashed_out += finish.prize
