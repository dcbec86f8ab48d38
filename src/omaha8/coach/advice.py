"""The strategy's advice, and the one reason for it that the figures best bear out."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from omaha8.coach.aim import aim
from omaha8.coach.choices import clear_gap, favourite, frequency_of
from omaha8.coach.notes import Note, NoteCode, percent
from omaha8.coach.outlook import Outlook, Raise
from omaha8.coach.situations import situation_after
from omaha8.coach.warnings import LIKELY_QUARTER
from omaha8.engine import Action, Call, Check, Fold, RaiseTo
from omaha8.strategy.advice import Choice, list_choices, noise, turn_of
from omaha8.strategy.network import shipped
from omaha8.strategy.prizes import Premiums, PrizeRace, is_large, prizes_matter

_EDGE = 4  # points of the pot: a smaller lead or shortfall is lost in the estimate's error
_SLIGHT = 2  # points: a bet that gains no more when called is not made for its value
_WIDE = 20  # points: more than the betting to come is likely to make up for
_AT_TIMES = 0.05  # an action that is taken so often is shown as fine
_OFTEN = 0.2  # and whatever happens so often shapes the reason
_MOSTLY = 0.6
_SURELY = 0.95
_HOPELESS = 15  # per cent, when called: a bet with less is a bluff
_ABOUT_A_RAISE = ("raise", "check", "call_keeps_in", "call_not_raise", "call_or_raise")


class Advice(Struct, frozen=True):
    action: Action  # the most frequent
    opens: bool  # nobody has bet, so that a raise is called a bet; for callers of the routes
    reason: Note
    aim: list[Note]  # which half the hand plays for, and what it still has to make
    fine: list[Choice]  # every action that is right at times, `action` first


class Adviser:
    """Speaks for a seat whose turn it is to bet. The figures explain the strategy's choice, and
    never change it: where they speak against it, the reason says so."""

    def __init__(self, outlook: Outlook, race: PrizeRace | None = None) -> None:
        self.outlook, self.view = outlook, outlook.view
        self.turn = turn_of(self.view)
        self.choices = list_choices(shipped(), self.turn, self.view.hole, self.view.board)
        self._best_for_chips, self.price = favourite(self.choices).action, outlook.price
        if race and prizes_matter(race, self.view, self.choices):
            self._allow_for(Premiums(outlook.opponents, race))
        self._best = favourite(self.choices)
        # Rounded as on the panel, so that no sentence is at odds with it.
        self._share = percent(outlook.prospects.share)
        self._lead = self._share - percent(self.price.needed)

    def advice(self) -> Advice:
        outlook, best, code = self.outlook, self._best, self._reason()
        others = [c for c in self.choices if c is not best and c.frequency >= _AT_TIMES]
        aims = [*aim(self.view, outlook.prospects, outlook.endings), *self._price_in_prizes()]
        return Advice(
            action=best.action,
            opens=not any(self.view.bets),
            reason=self._with_figures(code),
            aim=[] if code == "fold_start" else aims,
            fine=[best, *sorted(others, key=lambda choice: -choice.frequency)],
        )

    def _allow_for(self, premiums: Premiums) -> None:
        self.choices, price = premiums.weigh(self.choices), self.price
        if is_large(Call(), self.view):
            more = max(premiums.of(Call()), 0) / price.pot
            self.price = replace(price, needed=min(price.needed + more, 1))

    def _price_in_prizes(self) -> list[Note]:
        for_chips, needed = percent(self.outlook.price.needed), percent(self.price.needed)
        note = Note("prizes_price", {"needed": needed, "chips": for_chips})
        return [note] if needed > for_chips else []

    def _with_figures(self, code: NoteCode) -> Note:
        outlook = self.outlook
        figures = {
            "share": outlook.prospects.share,
            "needed": self.price.needed,
            "fair": outlook.fair,
            "quarter": outlook.prospects.quarter,
            "half": outlook.prospects.half,
            "raised": outlook.answers.raises,
            "folds": 0,
        }
        if code.startswith(_ABOUT_A_RAISE) and self._raise:
            figures |= self._raise._asdict()
        if code == "fold_start":
            figures["played"] = outlook.hands_played()
        return Note(code, {name: percent(figure) for name, figure in figures.items()})

    def _reason(self) -> NoteCode:
        best = self._best
        if best.action != self._best_for_chips:
            return "prizes_fold" if best.action == Fold() else "prizes_smaller"
        for other in self.choices:
            if clear_gap(other.value, best.value) > noise(self.turn, other.action, best.action):
                return "in_doubt"
        match best.action:
            case Fold():
                return self._why_fold()
            case Check():
                return self._why_check()
            case Call():
                return self._why_call()
        return self._why_raise()

    def _why_fold(self) -> NoteCode:
        outlook = self.outlook
        if outlook.call_ends_betting:
            if abs(self._lead) <= _EDGE:
                return "close"
            return self._why_short() if self._lead < 0 else "better_call"
        if self._lead > _WIDE:
            return "against_price"
        if self._is_often(Call):
            if abs(self._lead) <= _EDGE:
                return "close"
            if self._lead > 0:
                return "close_ahead"
            return self._why_short() if self._is_river or self._lead < -_WIDE else "close_short"
        if outlook.is_first_decision and not self._is_often(RaiseTo):
            return "fold_start"
        if abs(self._lead) <= _EDGE and not self._is_river:
            return "fold_thin"
        if self._lead < 0:
            return self._why_short()
        return "fold_behind" if self._is_river or outlook.answers.raises >= _OFTEN else "fold_later"

    def _why_short(self) -> NoteCode:
        chances = self.outlook.prospects
        splits = chances.half + chances.quarter > max(self.price.needed, chances.scoop)
        return "fold_half" if splits and self.view.board else "fold_price"

    def _why_call(self) -> NoteCode:
        is_mixed, is_final = self._is_often(Fold), self.outlook.call_ends_betting
        if self._lead < (0 if is_final or self._is_river else -_WIDE):
            return "close" if self._lead >= -_EDGE else "better_fold"
        if self._is_limp and not is_mixed and not is_final:
            return "call_or_raise" if self._may_raise_for_value else "call_limp"
        if is_mixed and abs(self._lead) <= _EDGE:
            return "close"
        if self._lead < 0:
            return "close_short" if is_mixed else "call_later"
        if is_mixed and not is_final and self._lead <= _WIDE:
            return "close_ahead"
        return self._why_not_raise()

    def _why_not_raise(self) -> NoteCode:
        if self._may_raise_for_value:
            return "call_or_raise"
        if not self._raises or self._is_often(RaiseTo):
            return "call_price"
        if self._fears_quarter:
            return "call_quarter"
        if self._is_ahead and self._raise:
            if self._gain_when_called <= 0:
                return "call_not_raise"
            if self._raise.folds >= _OFTEN:
                return "call_keeps_in"
        return "call_price"

    def _why_check(self) -> NoteCode:
        if not self._raise:
            return "check_only"
        if self._may_raise_for_value:
            return "check_or_bet"
        if self._is_often(RaiseTo):
            return "check_or_push" if self._raise.folds >= _AT_TIMES else "check_or_thin"
        if self._is_ahead and self._gain_when_called > _EDGE:
            return "check_trap" if self.outlook.answers.raises >= _OFTEN else "check_strong"
        if self._fears_quarter:
            return "check_quarter"
        if sum(self.view.live) == 2 and self.outlook.prospects.half >= _MOSTLY:
            return "check_half"
        if self._is_ahead:
            is_worse_when_called = percent(self._raise.gets) < self._share - _EDGE
            return "check_called" if is_worse_when_called else "check_strong"
        return "check_free" if self._share < percent(self.outlook.fair) - _EDGE else "check_even"

    def _why_raise(self) -> NoteCode:
        assert self._raise, "there is a raise to explain"
        if self.outlook.prospects.high >= _SURELY and abs(self._gain_when_called) <= _EDGE:
            return "raise_safe"
        if self._gain_when_called > _SLIGHT:
            return "raise_value"
        if self._raise.folds >= _OFTEN / 2:
            return "raise_bluff" if percent(self._raise.gets) < _HOPELESS else "raise_folds"
        thins_field = percent(self._raise.pays) > percent(self.outlook.fair) + 1
        if thins_field and percent(self._raise.gets) > self._share + 1:
            return "raise_fewer"
        return "raise_thin" if self._gain_when_called >= -_EDGE else "raise_long_shot"

    def _is_often(self, kind: type[Action]) -> bool:
        return frequency_of(kind, self.choices) >= _OFTEN

    @cached_property
    def _raises(self) -> dict[RaiseTo, float]:
        return {c.action: c.frequency for c in self.choices if isinstance(c.action, RaiseTo)}

    @cached_property
    def _raise(self) -> Raise | None:
        """What comes of the most frequent raise, or of the smallest if none is ever made."""
        raises = self._raises
        return self.outlook.after(max(raises, key=raises.__getitem__)) if raises else None

    @property
    def _gain_when_called(self) -> int:
        """In points of the new chips."""
        return percent(self._raise.gets) - percent(self._raise.pays) if self._raise else 0

    @property
    def _may_raise_for_value(self) -> bool:
        return self._is_often(RaiseTo) and self._gain_when_called > _SLIGHT

    @property
    def _is_limp(self) -> bool:
        return situation_after(self.view.events) in ("preflop-unopened", "preflop-limped")

    @property
    def _is_ahead(self) -> bool:
        return self._share > percent(self.outlook.fair) + _EDGE

    @property
    def _is_river(self) -> bool:
        return self.view.street == "river"

    @property
    def _fears_quarter(self) -> bool:
        is_likely = self.outlook.prospects.quarter >= LIKELY_QUARTER
        return is_likely and frequency_of(RaiseTo, self.choices) < _AT_TIMES
