"""The opponents that people meet at a table: the trained strategy, a style, and some mistakes."""

from collections.abc import Collection, Mapping
from random import Random
from typing import Literal, NamedTuple, TypeAlias, get_args

from omaha8.bots.strong import Strong
from omaha8.engine import Action, Call, Check, Fold, Options, RaiseTo, View
from omaha8.engine.rules import require_choice
from omaha8.strategy.advice import Choice

Level: TypeAlias = Literal["easy", "medium", "hard"]
Style: TypeAlias = Literal["loose", "tight", "aggressive", "balanced"]
LEVELS: tuple[Level, ...] = get_args(Level)
STYLES: tuple[Style, ...] = get_args(Style)

NAMES = ("Badger", "Crane", "Falcon", "Fox", "Heron", "Lynx", "Otter", "Owl", "Panda", "Raven")

# The kinds of action that each style is drawn to.
_LEANINGS: Mapping[Style, tuple[type, ...]] = {
    "loose": (Call,),
    "tight": (Fold, Check),
    "aggressive": (RaiseTo,),
    "balanced": (),
}
_LEAN = 1.5  # how much more often a style makes its kind of action, where the strategy mixes
_IDLE_CHIPS = 15  # in big blinds: the most that is called to see what happens


class Hard(Strong):
    """`strong`, with a style that only settles what the strategy leaves to chance."""

    def __init__(self, style: Style = "balanced") -> None:
        super().__init__()
        self._leanings = _LEANINGS[style]

    def choose(self, choices: list[Choice], view: View, options: Options) -> Action:
        weights = [c.frequency * _LEAN ** isinstance(c.action, self._leanings) for c in choices]
        return self.rng.choices(choices, weights)[0].action


class Medium(Hard):
    """Knows the strategy, but often goes by feel, with a person's usual mistakes."""

    lapses = 0.55  # how often it goes by feel
    stickiness = 0.5  # a call feels so much cheaper than it is,
    shyness = 0.25  # and a raise so much dearer
    fog = 0.1  # in pots: how far it misjudges any choice

    def choose(self, choices: list[Choice], view: View, options: Options) -> Action:
        if self.rng.random() >= self.lapses:
            return super().choose(choices, view, options)
        return max(choices, key=lambda choice: self._feel(choice, view, options)).action

    def _feel(self, choice: Choice, view: View, options: Options) -> float:
        action, fog = choice.action, self.fog * (view.pot + options.call)
        felt = choice.value + self.rng.gauss(isinstance(action, self._leanings) * fog, fog)
        if isinstance(action, RaiseTo):
            more = action.amount - view.bets[view.seat] - options.call
            # A bet of several pots takes more nerve than its chips alone would.
            return felt - self.shyness * more * (1 + more / max(view.pot + options.call, 1))
        if isinstance(action, Call):  # nobody is that curious for a whole stack
            return felt + self.stickiness * min(options.call, _IDLE_CHIPS * view.rules.big_blind)
        return felt


class Easy(Medium):
    """Mostly goes by feel: plays too many hands, calls too far, and seldom raises."""

    lapses, stickiness, shyness, fog = 0.9, 0.85, 0.4, 0.18


class Opponent(NamedTuple):
    name: str
    style: Style
    bot: Strong


def opponent(level: Level, seed: int, taken: Collection[str] = ()) -> Opponent:
    """The level and the seed settle how it plays. Its name is one that is not `taken`."""
    require_choice("a bot's level", level, LEVELS)
    rng = Random(seed)
    style = rng.choice(STYLES)
    bot = {"easy": Easy, "medium": Medium, "hard": Hard}[level](style)
    bot.seed(seed)
    return Opponent(rng.choice([name for name in NAMES if name not in taken] or NAMES), style, bot)


def thinking_time(view: View, action: Action, rng: Random) -> float:
    """Seconds that a person might take. It goes by what all can see, so it is no tell."""
    if view.options is None or view.options.asks != "bet":
        return rng.uniform(0.4, 0.8)
    routine = isinstance(action, Check) or (isinstance(action, Fold) and not view.board)
    pressure = view.options.call / view.pot if view.board and view.pot else 0
    usual = 0.7 if routine else 1.0 + 0.3 * isinstance(action, RaiseTo) + 1.5 * pressure
    return usual * rng.uniform(0.7, 1.4)
