"""The 52 cards: how people write them, and how they are shuffled."""

import os
import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from math import factorial
from operator import itemgetter
from random import Random
from typing import TypeAlias

from omaha8.errors import Omaha8Error

RANKS = "23456789TJQKA"
SUITS = "cdhs"
ACE = 14
HOLE_SIZES = (4, 5)  # Omaha, and Big O
MAX_TEXT = 1000

_SIGNS = str.maketrans("♣♧♦♢♥♡♠♤", "ccddhhss", "\ufe0e\ufe0f\u200b\ufeff")
_TOKEN = re.compile(r"(10|[2-9tjqka])\s*([cdhs])|([^\s,;、|/\[\]()-]+)", re.IGNORECASE | re.ASCII)


class CardError(Omaha8Error):
    """Text that names no card, a card given twice, or the wrong number of cards."""


class Card(StrEnum):
    """A card is also its own text, so it is stored and sent as it is written.

    Cards sort by rank, the ace high, and then by suit.

    >>> card = Card("10♥")
    >>> card, card == "Th", card.rank, card.suit
    (Card('Th'), True, 10, 'h')

    Raises `CardError` for anything but one card.
    """

    rank: int  # 2 to 14, the ace high
    suit: str
    code: int  # 0 to 51: four times the rank's place in RANKS, plus the suit's in SUITS

    TWO_CLUBS, TWO_DIAMONDS, TWO_HEARTS, TWO_SPADES = "2c", "2d", "2h", "2s"
    THREE_CLUBS, THREE_DIAMONDS, THREE_HEARTS, THREE_SPADES = "3c", "3d", "3h", "3s"
    FOUR_CLUBS, FOUR_DIAMONDS, FOUR_HEARTS, FOUR_SPADES = "4c", "4d", "4h", "4s"
    FIVE_CLUBS, FIVE_DIAMONDS, FIVE_HEARTS, FIVE_SPADES = "5c", "5d", "5h", "5s"
    SIX_CLUBS, SIX_DIAMONDS, SIX_HEARTS, SIX_SPADES = "6c", "6d", "6h", "6s"
    SEVEN_CLUBS, SEVEN_DIAMONDS, SEVEN_HEARTS, SEVEN_SPADES = "7c", "7d", "7h", "7s"
    EIGHT_CLUBS, EIGHT_DIAMONDS, EIGHT_HEARTS, EIGHT_SPADES = "8c", "8d", "8h", "8s"
    NINE_CLUBS, NINE_DIAMONDS, NINE_HEARTS, NINE_SPADES = "9c", "9d", "9h", "9s"
    TEN_CLUBS, TEN_DIAMONDS, TEN_HEARTS, TEN_SPADES = "Tc", "Td", "Th", "Ts"
    JACK_CLUBS, JACK_DIAMONDS, JACK_HEARTS, JACK_SPADES = "Jc", "Jd", "Jh", "Js"
    QUEEN_CLUBS, QUEEN_DIAMONDS, QUEEN_HEARTS, QUEEN_SPADES = "Qc", "Qd", "Qh", "Qs"
    KING_CLUBS, KING_DIAMONDS, KING_HEARTS, KING_SPADES = "Kc", "Kd", "Kh", "Ks"
    ACE_CLUBS, ACE_DIAMONDS, ACE_HEARTS, ACE_SPADES = "Ac", "Ad", "Ah", "As"

    def __init__(self, text: str) -> None:
        self.rank = RANKS.index(text[0]) + 2
        self.suit = text[1]
        self.code = 4 * (self.rank - 2) + SUITS.index(self.suit)

    def __repr__(self) -> str:
        return f"Card('{self}')"

    def __lt__(self, other: str) -> bool:
        return self.code < other.code if isinstance(other, Card) else NotImplemented

    def __le__(self, other: str) -> bool:
        return self.code <= other.code if isinstance(other, Card) else NotImplemented

    def __gt__(self, other: str) -> bool:
        return self.code > other.code if isinstance(other, Card) else NotImplemented

    def __ge__(self, other: str) -> bool:
        return self.code >= other.code if isinstance(other, Card) else NotImplemented

    @classmethod
    def _missing_(cls, value: object) -> "Card":
        return _parse_one(value)


Cards: TypeAlias = tuple[Card, ...]
CardsLike: TypeAlias = str | Iterable[str]

DECK: Cards = tuple(Card)  # DECK[card.code] is card

_ORDERS = factorial(len(DECK))
_CODE_OF_BYTE = bytes(byte % len(DECK) for byte in range(256))
_UNEVEN_BYTES = bytes(range(256 - 256 % len(DECK), 256))  # they would favour the low codes


def shuffled(rng: Random | None = None, count: int = len(DECK)) -> Cards:
    """The top of a shuffled deck, by the operating system's randomness unless `rng` is given."""
    if rng is None:
        return _drawn_by_system(count)
    order = rng.randrange(_ORDERS)  # one number names the whole order
    rest = list(DECK)
    deck = []
    for left in range(len(DECK), len(DECK) - count, -1):
        order, place = divmod(order, left)
        deck.append(rest.pop(place))
    return tuple(deck)


def _drawn_by_system(count: int) -> Cards:
    """Draw any card again and again, and keep each the first time: every order is as likely."""
    codes: dict[int, None] = {}
    while len(codes) < count:
        codes |= dict.fromkeys(os.urandom(80).translate(_CODE_OF_BYTE, _UNEVEN_BYTES))
    cards: Cards = itemgetter(*codes)(DECK)
    return cards[:count]


def plain(text: str) -> str:
    """The text with full-width characters and suit signs turned into ASCII."""
    return unicodedata.normalize("NFKC", text).translate(_SIGNS)


def parse_cards(cards: CardsLike) -> Cards:
    """Read distinct cards as people type them (`AsKd`, `as, kd`, `10♥`), or from a sequence."""
    if isinstance(cards, str):
        parsed = _parse_text(cards)
    elif isinstance(cards, Iterable):
        parsed = tuple(_parse_one(card) for card in cards)
    else:
        raise _unknown(cards)
    require_distinct(parsed)
    return parsed


def parse_hole(cards: CardsLike, size: int = 4) -> Cards:
    """Read the cards of one player: four, or five in Big O."""
    hole = parse_cards(cards)
    if len(hole) != size:
        message = f"a hand has {size} cards, not {len(hole)}"
        raise CardError(message, "hole_count", count=len(hole), size=size)
    return hole


def parse_board(cards: CardsLike, least: int = 0) -> Cards:
    """Read a board of `least` to five cards."""
    board = parse_cards(cards)
    if not least <= len(board) <= 5:
        message = f"a board has {least} to 5 cards, not {len(board)}"
        raise CardError(message, "board_count", count=len(board))
    return board


def unseen(*seen: Iterable[Card]) -> Cards:
    """The rest of the deck, in its order."""
    known = set[Card]().union(*seen)
    return tuple(card for card in DECK if card not in known)


def require_distinct(*groups: Iterable[Card]) -> None:
    """Refuse a card that stands twice, in one group or across them."""
    seen: set[Card] = set()
    for group in groups:
        for card in group:
            if card in seen:
                raise CardError(f"{card} appears twice", "duplicate_card", card=str(card))
            seen.add(card)


def _parse_text(text: str) -> Cards:
    if len(text) > MAX_TEXT:
        message = f"cards may take up to {MAX_TEXT} characters, not {len(text)}"
        raise CardError(message, "too_long", limit=MAX_TEXT)
    cards = []
    for rank, suit, other in _TOKEN.findall(plain(text)):
        if other:
            raise _unknown(other)
        cards.append(Card(("T" if rank == "10" else rank.upper()) + suit.lower()))
    return tuple(cards)


def _parse_one(card: object) -> Card:
    if isinstance(card, Card):
        return card
    if isinstance(card, str) and len(parsed := _parse_text(card)) == 1:
        return parsed[0]
    raise _unknown(card)


def _unknown(thing: object) -> CardError:
    text = str(thing)[:20]
    message = f"{text!r} is not a card: write a rank (2-9, T, J, Q, K, A) and a suit (c, d, h, s)"
    return CardError(message, "unknown_card", text=text)
