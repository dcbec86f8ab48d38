"""The strategy's choices on one turn: which to advise, and what another action loses."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from omaha8.coach.outlook import Outlook
from omaha8.coach.price import weigh
from omaha8.engine import Action, Call, Check, Fold, RaiseTo, View
from omaha8.strategy.advice import Choice, noise, value_of
from omaha8.strategy.network import shipped
from omaha8.strategy.opponents import Opponents
from omaha8.strategy.prizes import deepest_rival
from omaha8.strategy.turns import BettingTurn

_SAME_SIZE = 0.15  # in pots: two raises this near each other are the same play
_RELATIVE_NOISE = 0.2  # of a value: a strong hand's is mostly of bets that are yet to come


class Judgement(NamedTuple):
    cost: int  # the chips lost against the favourite; 0 where that is within the noise
    sound: bool  # a doubtful play may have no cost that is sure, and yet not be sound


def frequency_of(kind: type[Action], choices: Sequence[Choice]) -> float:
    return sum(choice.frequency for choice in choices if isinstance(choice.action, kind))


def favourite(choices: Sequence[Choice]) -> Choice:
    """The most frequent kind of action, so that raises of all sizes count together."""
    return max(choices, key=lambda c: (frequency_of(type(c.action), choices), c.frequency))


def is_taken(action: Action, choices: Sequence[Choice], view: View, turn: BettingTurn) -> bool:
    """Whether the action is ever chosen, or a raise of much the same size is."""
    action = _matched(action, view)
    taken = [_matched(choice.action, view) for choice in choices if choice.frequency]
    if not isinstance(action, RaiseTo):
        return action in taken
    sizes = [turn.size_of(each) for each in taken if isinstance(each, RaiseTo)]
    return any(abs(turn.size_of(action) - size) <= _SAME_SIZE for size in sizes)


def judge_play(
    played: Action, choices: Sequence[Choice], outlook: Outlook, turn: BettingTurn
) -> Judgement:
    """Sets an action against the favourite, by their values."""
    view = outlook.view
    if is_taken(played, choices, view, turn):
        return Judgement(cost=0, sound=True)
    played, best = _matched(played, view), favourite(choices).action
    values = _values_at_showdown(outlook) if {played, best} == {Fold(), Call()} else None
    values = values or {choice.action: choice.value for choice in choices}
    if played not in values:
        values[played] = value_of_play(played, outlook, turn)
    lost = clear_gap(values[best], values[played])
    if lost > noise(turn, best, played):
        return Judgement(cost=ceil(values[best] - values[played]), sound=False)
    is_needless_fold = played == Fold() and Check() in values
    # The value of a big raise is so noisy that it may hide a loss which would show in a call.
    return Judgement(cost=0, sound=not is_needless_fold and lost <= noise(turn, Call(), Fold()))


def value_of_play(played: Action, outlook: Outlook, turn: BettingTurn) -> float:
    """What an action that the strategy does not weigh is worth, in chips against folding."""
    view = outlook.view
    all_in = min(view.stacks[view.seat] + view.bets[view.seat], deepest_rival(view))
    if isinstance(played, RaiseTo) and played.amount >= all_in:
        return _value_of_all_in(played, outlook.opponents)
    return value_of(played, shipped(), turn, view.hole, view.board)


def _value_of_all_in(played: RaiseTo, opponents: Opponents) -> float:
    """By the ranges, since the network's error grows with the bet, and may be many pots."""
    view = opponents.view
    answers, position = opponents.answer(played), opponents.position_after(played)
    price, prospects = weigh(position, view.seat, opponents.showdowns(answers))
    if_called = prospects.share * price.pot - (played.amount - view.bets[view.seat])
    return answers.folds * view.pot + (1 - answers.folds) * if_called


def clear_gap(better: float, worse: float) -> float:
    """The gap between two values, less the part that large values may be off by."""
    return better - worse - _RELATIVE_NOISE * max(min(better, worse), 0)


def _values_at_showdown(outlook: Outlook) -> dict[Action, float] | None:
    """Where a call ends the betting, the ranges give its value far better than the network does."""
    if not outlook.call_ends_betting:
        return None
    return {Fold(): 0, Call(): outlook.prospects.share * outlook.price.pot - outlook.price.call}


def _matched(action: Action, view: View) -> Action:
    """Chips that nobody can match make a raise no larger."""
    options = view.options
    if not isinstance(action, RaiseTo) or options is None:
        return action
    if options.min_raise_to is None:  # some sites let a player raise where our rules do not
        return Call() if options.call else Check()
    return RaiseTo(min(action.amount, max(deepest_rival(view), options.min_raise_to)))
