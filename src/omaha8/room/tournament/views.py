"""What a director tells others of its state: its lobby's viewers, its tables, and its club."""

from functools import cached_property

from omaha8.engine.tournament import Finish, by_stack, places
from omaha8.protocol import OwnTable, Status
from omaha8.protocol.state import TournamentNews
from omaha8.protocol.tournament import MAX_ENTRANTS, RANKS_SENT, Lobby, LobbyTable, LobbyYou, Ranked
from omaha8.room.results import ClubGame, PlayerResult
from omaha8.room.tournament.orders import OrderedSeat, Orders
from omaha8.room.tournament.planning import table_settings
from omaha8.room.tournament.policy import table_clock
from omaha8.room.tournament.state import DirectorState, Entrant
from omaha8.store import StoredGame
from omaha8.strategy.prizes import PrizeRace


class DirectorView:
    """Of a state that no longer changes, so each part is worked out once, when it is wanted."""

    def __init__(self, state: DirectorState) -> None:
        self.state = state
        self._ladder, self._stacks, self._phase = state.ladder, state.stacks, state.phase
        self.clock, self.is_running = self._ladder.at(state.seconds), state.is_running

    def ranks(self, most: int = MAX_ENTRANTS) -> list[Ranked]:
        """Of the entrants, best first."""
        finishes = list(self._left.values())
        if len(finishes) < most:
            finishes += self._out.values()
        return [self._ranked(finish) for finish in finishes[:most]]

    def rank_of(self, player: str) -> Ranked | None:
        if player not in self.state.entrants:
            return None
        return self._ranked((self._left if player in self._stacks else self._out)[player])

    def lobby(self, since: float) -> Lobby:
        """As it is once the clock has run on for so many seconds."""
        state, clock = self.state, self.clock
        return Lobby(
            id=state.id,
            settings=state.settings,
            host=state.host,
            club=state.club,
            phase=self._phase,
            began=state.began,
            ladder=self._ladder.levels,
            level=clock.level,
            on_break=clock.on_break,
            blinds=self._ladder.level(clock.level),
            next_blinds=self._ladder.level(clock.level + 1),
            seconds=round(max(0.0, clock.seconds - since), 1),
            running=self.is_running,
            entry_seconds=round(max(0.0, state.entry_seconds - since), 1),
            hand_for_hand=state.hand_for_hand,
            entrants=len(state.entrants),
            bots=sum(entrant.bot is not None for entrant in state.entrants.values()),
            entries=state.entries,
            left=len(self._stacks),
            prizes=self._prizes,
            ranks=tuple(self.ranks(RANKS_SENT)),
            tables=tuple(
                LobbyTable(
                    self._table_ids[number], number, len(lineup), state.tables[number].damaged
                )
                for number, lineup in self._lineups.items()
            ),
            deal=state.deal,
            claims=state.claims,
        )

    def you(self, player: str) -> LobbyYou:
        return LobbyYou(player, self.rank_of(player), self.state.may_enter(player))

    def gist(self, number: int) -> object:
        """A table needs new orders when this has changed. What else they hold can wait."""
        state, lineup = self.state, self._lineups.get(number, {})
        entrants = ((player, state.entrants[player]) for player in lineup.values())
        seated = [(player, each.moves, each.removed) for player, each in entrants]
        clock = (self.clock.level, self.clock.on_break, self.is_running, self._ladder.levels)
        return state.tables[number], seated, clock, self._phase, state.hand_for_hand

    def orders(self, number: int, since: float) -> Orders:
        state, table = self.state, self.state.tables[number]
        lineup = self._lineups.get(number, {})
        level, seconds, _ = self.clock
        here = set(lineup.values())
        elsewhere = tuple(stack for player, stack in self._stacks.items() if player not in here)
        return Orders(
            number=state.commits,
            seats=tuple(self._seat(chair, player) for chair, player in lineup.items()),
            hand=table.hand if table.status == "dealing" else None,
            closed=number not in self._lineups,
            ante=self._ladder.level(level).ante,
            clock=table_clock(self._ladder, level, max(0.0, seconds - since), self.is_running),
            news=self._news(number),
            race=PrizeRace(self._prizes[: len(self._stacks)], elsewhere),
        )

    def own_table(self, player: str) -> OwnTable:
        """The tournament's line among this player's tables."""
        state, rank = self.state, self.rank_of(player)
        status: Status = "finished" if state.is_over else "playing" if state.began else "waiting"
        result = self._result(rank) if rank and rank.prize is not None else None
        return OwnTable(
            id=state.id,
            is_tournament=True,
            settings=table_settings(state.settings),
            status=status,
            hands=sum(table.hand for table in state.tables.values()),
            last_hand=state.began,
            hosting=player == state.host,
            seated=player in self._stacks and not state.is_over,
            net=result.won - result.bought_in if result else None,
            place=result.place if result else None,
        )

    def club_game(self) -> StoredGame | None:
        state = self.state
        if state.club is None:
            return None
        ranks = self.ranks() if state.is_over and state.began is not None else ()
        game = ClubGame(
            id=state.id,
            path=f"/tournaments/{state.id}",
            kind="tournament",
            settings=table_settings(state.settings),
            starts=state.settings.starts,
            began=state.began,
            is_over=state.is_over,
            entrants=len(state.entrants),
            playing=0 if state.is_over else sum(not state.entrants[p].bot for p in self._stacks),
            results=tuple(self._result(rank) for rank in ranks if not rank.bot),
        )
        return game.stored_in(state.club)

    @cached_property
    def _left(self) -> dict[str, Finish]:
        return {finish.player: finish for finish in by_stack(self._stacks)}

    @cached_property
    def _out(self) -> dict[str, Finish]:
        entrants = self.state.entrants
        lasted = {player: each.lasted for player, each in entrants.items() if each.lasted}
        return {each.player: each for each in places(lasted, len(self._stacks), self._prizes)}

    @cached_property
    def _prizes(self) -> tuple[int, ...]:
        return self.state.prizes

    @cached_property
    def _lineups(self) -> dict[int, dict[int, str]]:
        return self.state.lineups()

    @cached_property
    def _table_ids(self) -> dict[int, str]:
        return {number: self.state.table_id(number) for number in self._lineups}

    def _ranked(self, finish: Finish) -> Ranked:
        entrant = self.state.entrants[finish.player]
        return Ranked(
            player=finish.player,
            name=entrant.name,
            bot=entrant.bot is not None,
            place=finish.place,
            stack=entrant.stack,
            entries=entrant.entries,
            table=self._table_ids[entrant.seat.table] if entrant.seat else None,
            away=entrant.away and entrant.seat is not None,
            prize=finish.prize if self._is_placed(entrant) else entrant.prize,
        )

    def _is_placed(self, entrant: Entrant) -> bool:
        """Whether they are out, in a place that no late entry and no other table can change."""
        state = self.state
        if entrant.lasted is None or state.entry_seconds:
            return False
        return not (state.hand_for_hand and entrant.lasted[0] == state.round and state.is_dealing)

    def _seat(self, chair: int, player: str) -> OrderedSeat:
        each = self.state.entrants[player]
        return OrderedSeat(
            player,
            each.moves,
            chair,
            each.name,
            each.stack,
            each.bank,
            each.away,
            each.bot,
            each.seed,
            each.removed,
        )

    def _news(self, number: int) -> TournamentNews:
        return TournamentNews(
            id=self.state.id,
            phase=self._phase,
            table=number,
            is_final=list(self._lineups) == [number],
            hand_for_hand=self.state.hand_for_hand,
            left=len(self._stacks),
        )

    def _result(self, rank: Ranked) -> PlayerResult:
        bought_in = rank.entries * self.state.settings.stack
        return PlayerResult(
            player=rank.player, bought_in=bought_in, won=rank.prize or 0, place=rank.place
        )
