"""The ways to run a table: as a cash game, a sit-and-go, or a part of a larger tournament."""

from typing import Protocol

from omaha8.engine import Rules
from omaha8.engine.events import Started
from omaha8.engine.table import Sitter
from omaha8.protocol.state import TournamentState
from omaha8.room.cash import CashPolicy
from omaha8.room.settings import BuyIn
from omaha8.room.state import State
from omaha8.room.tournament.policy import DirectedPolicy, SitAndGoPolicy
from omaha8.strategy.prizes import PrizeRace


class Policy(Protocol):
    """Entry, blinds, busting and payout at one table. It keeps nothing but the table's state."""

    deals_in_the_absent: bool  # so that they pay their blinds

    def require_entry(self) -> None:
        """Refuse if no newcomer may sit now, whoever they are."""

    def own_buy_in(self, player: str) -> BuyIn | None:
        """What this player may sit down with, where that is not the table's buy-in."""

    def entry_post(self, player: str) -> int:
        """What this player, seated or not, would post to be dealt in ahead of the big blind."""

    def admit(self, player: str, chair: int, stack: int, wait: bool = False) -> None:
        """Seat a member in a free chair. They may `wait` rather than pay the entry post."""

    def top_up(self, sitter: Sitter, to: int | None) -> None:
        """Sell a seated player chips."""

    def start(self) -> None:
        """Begin on the host's word."""

    def fixed_settings(self) -> tuple[str, ...]:
        """Those that the host can no longer change."""

    def can_deal(self) -> bool:
        """Whether a hand may be dealt, given two players who are ready."""

    def rules(self) -> Rules:
        """Those of the next hand."""

    def level(self) -> tuple[int, float] | None:
        """The level of the blinds and the seconds left of it; None while they do not rise."""

    def release(self, sitter: Sitter) -> None:
        """Let a player go who is leaving and is in no hand, if their chips can go with them."""

    def between_hands(self, played: Started | None = None) -> None:
        """Carry out what had to wait, once that hand has ended or while none is under way."""

    def tournament(self, seconds: float, running: bool) -> TournamentState | None:
        """What viewers are told of a tournament that has been played for so long."""

    def prize_race(self) -> PrizeRace | None:
        """The prizes and the other stacks; None where a chip is worth just a chip."""


def policy_of(state: State) -> Policy:
    if state.assignment:
        return DirectedPolicy(state, state.assignment)
    entry = state.settings.sit_and_go
    return SitAndGoPolicy(state, entry) if entry else CashPolicy(state)
