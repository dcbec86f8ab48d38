"""The front door: from hands and ranges as people write them, to equities."""

import logging
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from math import comb
from typing import TypeAlias

from msgspec import structs

from omaha8.cards import DECK, Card, CardError, Cards, CardsLike, parse_cards, parse_hole
from omaha8.errors import Omaha8Error
from omaha8.odds.errors import OddsError
from omaha8.odds.holding import (
    MAX_PATTERNS,
    PossibleHoles,
    RangeDescription,
    RangeLike,
    known_holding,
    named_cards,
    read_holding,
)
from omaha8.odds.result import Equity
from omaha8.odds.solve import Effort, Progress, solve
from omaha8.odds.spot import Spot, codes

Box: TypeAlias = int | str  # where cards were given: a hand's number, "board" or "dead"

MAX_PLAYERS = 10
_FEWEST_DEALS = 100  # for a next card; fewer are slow to find, and show only noise


def equity(
    hands: Iterable[RangeLike],
    board: CardsLike = "",
    dead: CardsLike = "",
    trials: int | None = None,
    seed: int | None = None,
    threads: int = 1,
    *,
    exact: bool = False,
    progress: Progress | None = None,
    hole_cards: int | None = None,
) -> Equity:
    """Each player's share of the pot, for two to ten hands or ranges.

    The answer is exact where that is quick and sampled elsewhere, unless `trials` asks for
    sampling or `exact` for a full count. `progress` is called with the fraction that is done.
    The game is Big O where a hand has five cards, or with `hole_cards=5`.

    >>> result = equity(["Ac3c9dJh", "set"], board="2s7hKd")
    >>> result.exact, round(result.players[0].equity, 4)
    (True, 0.3318)

    Raises `CardError` for bad cards, `RangeError` for a range that cannot be read, and
    `OddsError` for hands that cannot be dealt. A range that looks like a slip is logged.
    """
    effort = Effort(trials, seed, threads, exact, progress)
    return OddsQuestion.read(hands, board, dead, hole_cards).logging_hints().answer(effort)


def describe_range(
    hand: RangeLike, board: CardsLike = "", dead: CardsLike = "", *, hole_cards: int | None = None
) -> RangeDescription:
    """How a range is read: in words, with its size, some of its hands, and hints at slips.

    >>> read = describe_range("A2ds")
    >>> read.words, read.hints[0].meant
    ('an ace, the two of diamonds and a spade', 'A2$ds')

    Raises as `equity` does.
    """
    return OddsQuestion.read([hand], board, dead, hole_cards, fewest=1).descriptions[0]


@dataclass(frozen=True)
class OddsQuestion:
    """Checked input."""

    holdings: tuple[PossibleHoles, ...]
    board: Cards
    dead: Cards
    hole_cards: int

    @classmethod
    def read(
        cls,
        hands: Iterable[RangeLike],
        board: CardsLike,
        dead: CardsLike,
        hole_cards: int | None = None,
        max_patterns: int = MAX_PATTERNS,
        fewest: int = 2,
    ) -> "OddsQuestion":
        given = dict(enumerate(_listed(hands, fewest), 1))
        named = {}
        for number, hand in given.items():
            with _within(number):
                named[number] = named_cards(hand)
        size = _hole_cards([*named.values(), *map(_first_listed, given.values())], hole_cards)
        if len(given) > (limit := (len(DECK) - 5) // size):
            message = f"the deck holds {limit} hands of five cards and a board, not {len(given)}"
            raise OddsError(message, "big_o_players", limit=limit)
        board, dead = _read_board(board, dead, len(DECK) - 5 - size * len(given), len(given))
        known: dict[Box, Cards] = {}
        for number, cards in named.items():
            if cards is not None and (len(cards) == size or not isinstance(given[number], str)):
                with _within(number):
                    known[number] = cards if len(cards) == size else parse_hole(cards, size)
        seen = _seen_once(known | {"board": board, "dead": dead})
        holdings = []
        for number, hand in given.items():
            if number in known:
                holdings.append(known_holding(known[number]))
                continue
            with _within(number):
                holdings.append(read_holding(hand, board, tuple(seen), size, max_patterns))
            if holdings[-1].holes == b"":
                raise _blocked(
                    read_holding(hand, board, (), size, max_patterns), number, seen, size
                )
        return cls(tuple(holdings), board, dead, size)

    def logging_hints(self) -> "OddsQuestion":
        for number, holding in enumerate(self.holdings, 1):
            for hint in holding.hints:
                logging.getLogger("omaha8").warning("hand %d: %s", number, hint)
        return self

    def seen_by(self, player: int) -> Cards:
        """The cards that this player cannot have: the board, the dead, and others' known hands."""
        others = (h.holes or b"" for other, h in enumerate(self.holdings) if other != player)
        known = b"".join(holes for holes in others if len(holes) == self.hole_cards)
        return (*self.board, *self.dead, *(DECK[code] for code in known))

    @property
    def sizes(self) -> list[int]:
        """How many holes each player may have."""
        size = self.hole_cards
        return [
            len(holes) // size if holes else comb(len(DECK) - len(self.seen_by(player)), size)
            for player, (holes, *_) in enumerate(self.holdings)
        ]

    @property
    def descriptions(self) -> list[RangeDescription]:
        holdings = enumerate(self.holdings)
        return [each.describe(self.seen_by(player), self.hole_cards) for player, each in holdings]

    def spot(self) -> tuple[Spot, list[int]]:
        """The question for the kernel, and each player's place in it."""
        # The narrowest ranges are dealt first, while their cards are still in the deck.
        ranged = sorted((len(h.holes), p, h.holes) for p, h in enumerate(self.holdings) if h.holes)
        unknown = [player for player, holding in enumerate(self.holdings) if not holding.holes]
        order = [player for _, player, _ in ranged] + unknown
        ranges = tuple(holes for _, _, holes in ranged)
        weights = tuple(self.holdings[player].weights for _, player, _ in ranged)
        board, dead = codes(self.board), codes(self.dead)
        spot = Spot(ranges, len(unknown), board, dead, self.hole_cards, weights)
        return spot, [order.index(player) for player in range(len(order))]

    def answer(self, effort: Effort) -> Equity:
        spot, places = self.spot()
        result = solve(spot, effort)
        return structs.replace(result, players=tuple(result.players[place] for place in places))

    def next_cards(self, effort: Effort) -> dict[Card, Equity]:
        """The equities after each card that can come next on a flop or a turn."""
        if len(self.board) not in (3, 4):
            raise OddsError("a next card needs a flop or a turn", "odds_options")
        now = self.answer(effort)  # refuses once what cannot be dealt, not for each card
        if not now.exact and now.showdowns < _FEWEST_DEALS:
            raise OddsError("these ranges are too crowded to try every next card", "too_crowded")
        results = {}
        for card in DECK:
            if card not in self.board + self.dead:
                with suppress(OddsError):  # the players hold this card in every deal
                    results[card] = replace(self, board=(*self.board, card)).answer(effort)
        return results


@contextmanager
def _within(box: Box) -> Iterator[None]:
    """Makes an error say which box it is about."""
    try:
        yield
    except Omaha8Error as error:
        if error.code == "duplicate_card":
            raise _twice(str(error.values["card"]), box, box) from None
        if isinstance(box, int):
            raise type(error)(
                f"hand {box}: {error}", error.code, **error.values, hand=box
            ) from None
        raise type(error)(str(error), error.code, **error.values, box=box) from None


def _listed(hands: Iterable[RangeLike], fewest: int) -> list[RangeLike]:
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise OddsError('give the hands as a list, such as ["As2s3dKd", "AA"]', "odds_options")
    listed = list(hands)
    if not fewest <= len(listed) <= MAX_PLAYERS:
        message = f"give {fewest} to {MAX_PLAYERS} hands, not {len(listed)}"
        raise OddsError(message, "odds_players", count=len(listed))
    return listed


def _first_listed(hand: RangeLike) -> Cards | None:
    with suppress(CardError):  # it is met again when the range is read
        return parse_cards(next(iter(hand), "")) if isinstance(hand, Mapping) else None
    return None


def _hole_cards(named: list[Cards | None], asked: int | None) -> int:
    if asked is not None:
        if asked not in (4, 5):
            raise OddsError("hole_cards must be 4 or 5", "odds_options")
        return int(asked)
    sizes = {len(cards) for cards in named if cards}
    if sizes >= {4, 5}:
        message = "some hands have four cards and some five: write * for a card that is not known"
        raise OddsError(message, "mixed_hands")
    return 5 if 5 in sizes else 4


def _read_board(board: CardsLike, dead: CardsLike, room: int, players: int) -> tuple[Cards, Cards]:
    with _within("board"):
        board = parse_cards(board)
    with _within("dead"):
        dead = parse_cards(dead)
    if len(board) not in (0, 3, 4, 5):
        message = f"a board has 0, 3, 4 or 5 cards, not {len(board)}"
        raise OddsError(message, "odds_board", count=len(board))
    if len(dead) > room:
        message = f"{players} players and a board leave room for {room} dead cards"
        raise OddsError(message, "too_many_dead", limit=room)
    return board, dead


def _seen_once(boxes: dict[Box, Cards]) -> dict[Card, Box]:
    seen: dict[Card, Box] = {}
    for box, cards in boxes.items():
        for card in cards:
            if seen.setdefault(card, box) != box:
                raise _twice(card, seen[card], box)
    return seen


def _twice(card: str, first: Box, second: Box) -> CardError:
    boxes = " and in ".join(map(_box_name, dict.fromkeys([first, second])))
    message = f"{card} appears twice: in {boxes}"
    return CardError(message, "duplicate_card", card=str(card), first=first, second=second)


def _blocked(whole: PossibleHoles, number: int, seen: dict[Card, Box], size: int) -> OddsError:
    """For a range with no hole left. Where one card is to blame, both its boxes are named."""
    message = f"hand {number}: every hand in this range needs a card that is already out"
    values: dict[str, str | int] = {"hand": number}
    holes = whole.holes or b""
    if card := next((card for card in seen if holes.count(card.code) * size == len(holes)), None):
        message += f": {card} is in {_box_name(seen[card])}"
        values |= {"card": str(card), "first": seen[card], "second": number}
    error = OddsError(message, "range_blocked", **values)
    return error.with_hint(whole.hints[0]) if whole.hints else error


def _box_name(box: Box) -> str:
    return {"board": "the board", "dead": "the dead cards"}.get(str(box), f"hand {box}")
