"""The bots in a table's seats. Each is given its seat's view and nothing else."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from random import Random
from typing import Any, TypeAlias

from omaha8.bots.bot import ask, seed_bot
from omaha8.bots.opponents import opponent, thinking_time
from omaha8.engine import Action, View
from omaha8.protocol import BotLevel
from omaha8.protocol.commands import Act
from omaha8.room.clock import Clock
from omaha8.room.policy import policy_of
from omaha8.room.state import Member, State
from omaha8.strategy.prizes import PrizeRace

logger = logging.getLogger(__name__)

PATIENCE = 20  # seconds for an answer, before the table checks or folds for a bot
HURRY = 0.35  # of the usual pace, once every person has folded

Think: TypeAlias = Callable[..., Awaitable[Any]]  # think(function, *arguments), off the event loop


def decide(level: BotLevel, view: View, seed: int, race: PrizeRace | None) -> Action:
    """This question is all that a worker is sent, so a bot remembers nothing between turns."""
    bot = opponent(level, seed).bot  # the seed gives it the same character at every turn
    bot.race = race
    seed_bot(bot, Random(f"{seed} {view.hole} {len(view.events)}").getrandbits(48))
    return ask(bot, view).action


class Bots:
    def __init__(self, think: Think, pace: float, submit: Callable[[str, Act], None]) -> None:
        self._think, self._pace, self._submit = think, pace, submit
        self._turn: int | None = None
        self._task: asyncio.Task[None] | None = None

    def follow(self, state: State, clock: Clock) -> None:
        """Start to think if it has become a bot's turn."""
        play = state.play
        turn = state.seq if clock.is_running else None
        if play is None or turn == self._turn:
            return
        self.stop()
        self._turn, player = turn, play.actor
        if turn is not None and player is not None and (member := state.members[player]).bot:
            view = play.hand.view(play.seats[player])
            live = [p for p, is_live in zip(view.players, view.live, strict=True) if is_live]
            pace = self._pace * (HURRY if all(state.members[p].bot for p in live) else 1)
            race = policy_of(state).prize_race()
            self._task = asyncio.create_task(
                self._play(member, view, race, turn, clock.began, pace)
            )

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = self._turn = None

    async def _play(
        self, bot: Member, view: View, race: PrizeRace | None, turn: int, began: float, pace: float
    ) -> None:
        assert view.options
        try:
            async with asyncio.timeout(PATIENCE):
                action = await self._think(decide, bot.bot, view, bot.seed, race)
        except Exception as error:  # not its text, which might name the bot's cards
            logger.warning("A bot gave no answer (%s), so it checks or folds", type(error).__name__)
            action = view.options.default
        due = began + thinking_time(view, action, Random(f"{bot.seed} {turn}")) * pace
        await asyncio.sleep(due - asyncio.get_running_loop().time())
        self._submit(view.players[view.seat], Act(turn, action))
