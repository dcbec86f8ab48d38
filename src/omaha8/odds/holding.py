"""What one player may hold: a hand, a range as it was typed, or holes listed with weights."""

import re
from array import array
from collections.abc import Mapping
from math import comb, inf
from numbers import Real
from random import Random
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from omaha8.cards import DECK, Cards, CardsLike, parse_cards, parse_hole, plain
from omaha8.odds.errors import Hint, OddsError
from omaha8.odds.phrases import ANY_HAND, HasCards, Listed, Phrase, WantedCard, english
from omaha8.odds.spot import Holes, Weights, codes

RangeLike: TypeAlias = CardsLike | Mapping[str, float] | Mapping[Cards, float]

MAX_LISTED = 300_000
MAX_PATTERNS = 2_000  # that one range may spell out
_ONE_HAND = re.compile("((10|[2-9tjqka])[cdhs]){4,5}", re.IGNORECASE | re.ASCII)
_SAMPLES = 5
_LEAST_WEIGHT = 1e-12  # of the greatest; products of ten lesser ones could round to nothing


class RangeDescription(Struct, frozen=True):
    """How a range was read."""

    words: str  # in English
    phrase: Phrase  # the same, for a page to put into any language
    holes: int  # how many fit, and need no card that is out
    share: float  # of all such holes, each counted by its weight
    samples: tuple[str, ...]
    hints: tuple[Hint, ...]


class PossibleHoles(NamedTuple):
    """The holes that the seen cards leave to a player."""

    holes: Holes | None  # None is any hand
    weights: Weights = b""
    phrase: Phrase = ANY_HAND
    hints: tuple[Hint, ...] = ()

    def describe(self, seen: Cards, size: int) -> RangeDescription:
        rng, deck = Random(0), codes(card for card in DECK if card not in seen)
        count = possible = comb(len(deck), size)
        if self.holes is None:
            samples = [bytes(rng.sample(deck, size)) for _ in range(_SAMPLES)]
        else:
            count = len(self.holes) // size
            places = rng.sample(range(count), min(count, _SAMPLES))
            samples = [self.holes[size * place : size * (place + 1)] for place in places]
        share = (sum(memoryview(self.weights).cast("d")) if self.weights else count) / possible
        written = tuple(dict.fromkeys(map(write_cards, samples)))
        words = english(self.phrase)
        return RangeDescription(words, self.phrase, count, share, written, self.hints)


def write_cards(cards: bytes) -> str:
    return "".join(DECK[code] for code in sorted(cards, reverse=True))


def named_cards(hand: RangeLike) -> Cards | None:
    """The cards of a hand that is given card by card, and None for a range."""
    if isinstance(hand, Mapping):
        return None
    if not isinstance(hand, str):
        return parse_cards(hand)
    text = "".join(plain(hand[:100]).split())
    return parse_cards(text) if len(hand) <= 100 and _ONE_HAND.fullmatch(text) else None


def known_holding(hole: Cards) -> PossibleHoles:
    wanted = tuple(WantedCard(card[0], card.suit) for card in hole)
    return PossibleHoles(codes(hole), phrase=HasCards(wanted))


def read_holding(
    hand: RangeLike, board: Cards, seen: Cards, size: int, max_patterns: int
) -> PossibleHoles:
    """A range, less the holes that need a seen card. That may leave none."""
    if isinstance(hand, Mapping):
        return _listed_holding(hand, seen, size)
    assert isinstance(hand, str)  # cards in a sequence are a known hand
    if hand == "*":
        return PossibleHoles(None)
    from omaha8.odds.ranges import read_range  # brings NumPy, which known hands do without

    whole, phrase, hints = read_range(hand, size, board, max_patterns)
    if whole.is_any:
        return PossibleHoles(None, b"", phrase, hints)
    free = whole.without(seen)
    return PossibleHoles(free.holes(), free.weights(), phrase, hints)


def _listed_holding(
    listed: Mapping[str, float] | Mapping[Cards, float], seen: Cards, size: int
) -> PossibleHoles:
    if len(listed) > MAX_LISTED:
        message = f"a range may list up to {MAX_LISTED:,} hands"
        raise OddsError(message, "range_too_many", limit=MAX_LISTED)
    out, weights = set(seen), dict[bytes, float]()
    for cards, weight in listed.items():
        if not isinstance(weight, Real) or not 0 <= weight < 1e300:
            raise OddsError("a listed hand's weight is a number, 0 or more", "listed_weight")
        if out.isdisjoint(hole := parse_hole(cards, size)):
            key = bytes(sorted(codes(hole)))
            weights[key] = max(weights.get(key, 0), float(weight))
    if not any(listed.values()):
        raise OddsError("no hand is listed with a weight above 0", "range_empty")
    most = max(weights.values(), default=0) or inf
    kept = {hole: w / most for hole, w in weights.items() if w / most >= _LEAST_WEIGHT}
    return PossibleHoles(b"".join(kept), array("d", kept.values()).tobytes(), Listed())
