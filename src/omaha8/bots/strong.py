"""The best bot that we have: it plays the trained strategy."""

from pathlib import Path

from omaha8.bots.bot import HouseBot
from omaha8.engine import Action, Options, View
from omaha8.strategy.advice import Choice, list_choices
from omaha8.strategy.network import Network, shipped
from omaha8.strategy.opponents import Opponents
from omaha8.strategy.prizes import Premiums, PrizeRace, prizes_matter
from omaha8.strategy.turns import read_betting


class Strong(HouseBot):
    """Plays the strategy that is shipped, or one that `omaha8 train` has saved."""

    def __init__(self, path: Path | None = None) -> None:
        super().__init__()
        self._own = Network.load(path) if path else None
        self.race: PrizeRace | None = None  # whoever runs a tournament keeps this up to date

    @property
    def network(self) -> Network:
        return self._own or shipped()

    def bet(self, view: View, options: Options) -> Action:
        turn = read_betting(view.events).now
        assert turn is not None, "it is this seat's turn to bet"
        choices = list_choices(self.network, turn, view.hole, view.board)
        if self.race and prizes_matter(self.race, view, choices):
            choices = Premiums(Opponents.of(view), self.race).weigh(choices)
        return self.choose(choices, view, options)

    def choose(self, choices: list[Choice], view: View, options: Options) -> Action:
        return self.rng.choices(choices, [choice.frequency for choice in choices])[0].action
