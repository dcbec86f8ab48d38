"""A player's decisions in a finished hand beside the coach's, judged on what was known then."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from omaha8.cards import Cards
from omaha8.coach.advice import Advice, Adviser
from omaha8.coach.bettor import Bettor, read_bettor
from omaha8.coach.choices import favourite, judge_play
from omaha8.coach.notes import Note
from omaha8.coach.outlook import Outlook
from omaha8.coach.price import Price, Prospects
from omaha8.engine import Action, Event, View
from omaha8.engine.events import Dealt, Ended, Started, Street
from omaha8.engine.replay import decisions
from omaha8.errors import Omaha8Error
from omaha8.strategy.advice import Choice, list_choices
from omaha8.strategy.network import shipped
from omaha8.strategy.prizes import chips_risked, is_large
from omaha8.strategy.turns import BettingTurn, read_betting

MAX_DECISIONS = 60
_BUBBLE_PREMIUM = 0.4  # of the chips at risk, where losing costs twice what winning brings


class Decision(Struct, frozen=True):
    event: int  # how many of the hand's events came before it
    street: Street
    board: Cards
    price: Price
    prospects: Prospects
    played: Action
    sound: bool  # a doubtful play may have no cost that is sure, and yet not be sound
    advice: Advice
    cost: int  # an estimate, in chips: 0 where the choice was about as good as the coach's
    bettor: Bettor | None


class HandReview(Struct, frozen=True):
    hole: Cards
    decisions: list[Decision]  # the costliest first, then in order of play


class Cost(Struct, frozen=True):
    """A decision and its cost, without the coach's words."""

    event: int  # how many of the hand's events came before it
    street: Street
    choices: list[Choice]
    played: Action
    cost: int  # in chips; 0 if the strategy plays so too, or the loss is within the noise


def review(events: Sequence[Event], seat: int, tournament: bool = False) -> HandReview:
    hole = _reviewable_hole(events, seat)
    judged = [judge(view, played, tournament) for view, _, played in _turns(events, seat)]
    return HandReview(hole, sorted(judged, key=lambda each: (-each.cost, each.sound)))


def costs(events: Sequence[Event], seat: int, tournament: bool = False) -> list[Cost]:
    """A seat's decisions in order of play. It seldom reads ranges, so is quicker than `review`.

    Raises an `Omaha8Error` for an unfinished or impossible hand, for plain Omaha, for a seat whose
    cards are not known, and past `MAX_DECISIONS`.
    """
    _reviewable_hole(events, seat)
    judged = []
    for view, turn, played in _turns(events, seat):
        choices = list_choices(shipped(), turn, view.hole, view.board)
        cost = judge_play(played, choices, Outlook(view), turn).cost
        if tournament and _prizes_may_excuse(played, cost, choices, view):
            cost = 0
        judged.append(Cost(len(view.events), view.street, choices, played, cost))
    return judged


def _turns(events: Sequence[Event], seat: int) -> list[tuple[View, BettingTurn, Action]]:
    made = list(decisions(events, seat))
    if len(made) > MAX_DECISIONS:
        message = f"a review covers up to {MAX_DECISIONS} decisions"
        raise Omaha8Error(message, "too_many_decisions", limit=MAX_DECISIONS)
    if not made:
        return []
    last_view, _ = made[-1]
    past, last = read_betting(last_view.events)
    assert last is not None, "the seat was to bet"
    turns = [*(turn for turn, _ in past if turn.actor == seat), last]
    # With no blinds the pot may be empty, and then there is no price to judge by.
    return [(view, turn, act) for (view, act), turn in zip(made, turns, strict=True) if view.pot]


def _reviewable_hole(events: Sequence[Event], seat: int) -> Cards:
    if not events or not isinstance(events[0], Started) or not isinstance(events[-1], Ended):
        raise Omaha8Error("only a whole, finished hand can be reviewed", "hand_not_over")
    dealt = [event.cards for event in events if isinstance(event, Dealt)]
    cards = tuple(filter(None, dealt[seat])) if seat in range(len(dealt)) else ()
    rules = events[0].rules
    if not rules.low or len(cards) != rules.hole_cards:
        raise Omaha8Error("a review needs the seat's cards, in a Hi/Lo hand", "cannot_review")
    return cards


def judge(view: View, played: Action, tournament: bool = False) -> Decision:
    """One decision, of the seat whose turn it is to bet."""
    outlook = Outlook(view)
    adviser = Adviser(outlook)
    advice = adviser.advice()
    cost, sound = judge_play(played, adviser.choices, outlook, adviser.turn)
    if tournament and _prizes_may_excuse(played, cost, adviser.choices, view):
        advice = replace(advice, aim=[*advice.aim, Note("prizes_unknown")])
        cost, sound = 0, True
    return Decision(
        event=len(view.events),
        street=view.street,
        board=view.board,
        price=outlook.price,
        prospects=outlook.prospects,
        played=played,
        sound=sound,
        advice=advice,
        cost=cost,
        bettor=read_bettor(outlook.opponents),
    )


def _prizes_may_excuse(played: Action, cost: int, choices: Sequence[Choice], view: View) -> bool:
    """A hand's record lacks the prizes, which may have been a good reason to shun a large risk."""
    best = favourite(choices).action
    risk = chips_risked(best, view)
    is_safer = is_large(best, view) and chips_risked(played, view) < risk
    return is_safer and cost <= _BUBBLE_PREMIUM * risk
