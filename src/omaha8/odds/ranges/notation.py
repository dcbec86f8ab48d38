"""Reads a range.

range  = both ("," both)*
both   = term? ((":" | "!") term | "@" number)*
term   = ("(" range ")" | word "+"? | percentage | span)? shape*
span   = cards ("+" | "-" cards?)?
cards  = (card | "[" span ("," span)* "]" suit? | "{" cards "}")+
"""

import re
from functools import cache
from typing import NamedTuple, cast

from omaha8.cards import DECK, Cards
from omaha8.odds import phrases
from omaha8.odds.errors import Hint, RangeError
from omaha8.odds.holding import MAX_PATTERNS
from omaha8.odds.phrases import MADE_HIGHS, WORDS, Phrase, ShapeName
from omaha8.odds.ranges.hints import hints, unknown_word, vague_word
from omaha8.odds.ranges.patterns import (
    Pattern,
    Slot,
    cards_for,
    matching,
    phrase_for,
    run_between,
    run_from,
)
from omaha8.odds.ranges.percent import top
from omaha8.odds.ranges.scanner import Scanner
from omaha8.odds.ranges.sets import HoleSet, all_holes, union
from omaha8.odds.ranges.weighted import Range
from omaha8.odds.ranges.words import holes_for

_SHAPES = {
    "ds": "xxyy",
    "ss": "xxyz",
    "np": "!RR",
    "op": "RRON",
    "tp": "RROO",
    "nt": "!RRR",
    "s": "xx",  # after the longer names that begin alike
    "o": "xy",
}
_RANK_MACROS = {
    "L": "A2345678",
    "W": "A2345",
    "B": "AKQJ",
    "M": "T987",
    "Z": "65432",
    "N": "KQJT9",
    "F": "KQJ",
    "R": "AKQJT",
}
_SHAPE = rf"\$({'|'.join(_SHAPES)})"
_RANK = rf"10|[2-9*abefgi-rt-v]|(?!{_SHAPE})\$[{''.join(_RANK_MACROS)}]"
_SUIT = "[cdhsw-z]"
_NUMBER = r"(\d{1,9}(?:\.\d{1,9})?|\.\d{1,9})"
_PERCENTAGE = rf"(?:{_NUMBER}(?:%(\d\d?h)?)?-)?{_NUMBER}%(\d\d?h)?"
# By the cards in a hand. A full table of Big O has eight seats.
_TABLES = {4: {"2h": 2, "6h": 6, "10h": 10}, 5: {"2h": 2, "6h": 6, "8h": 8, "10h": 8}}
_END_OF_WORD = r"(?=[,:!)@$]|\Z)"
_WORDS = {word.replace("-", ""): word for word in WORDS}
_WORD = rf"({'|'.join(word.replace('-', '[-_]?') for word in WORDS)})(?:e?s)?(\+)?{_END_OF_WORD}"
_MISREADINGS = ("range_unexpected", "range_fifth_card", "range_span", "range_empty")
_LONGEST_WORD = 40


class _Expression(NamedTuple):
    range: Range
    phrase: Phrase


def parse_range(
    text: str, hole_cards: int = 4, board: Cards = (), max_patterns: int = MAX_PATTERNS
) -> Range:
    """The range that the text describes."""
    return read_range(text, hole_cards, board, max_patterns)[0]


def read_range(
    text: str, hole_cards: int, board: Cards, max_patterns: int
) -> tuple[Range, Phrase, tuple[Hint, ...]]:
    """The range, how it was read, and what else may have been meant."""
    scanner = Scanner(text)
    slips = hints(text, board)
    try:
        if talk := vague_word(text):
            raise _no_word(talk)
        whole = _Reader(scanner, hole_cards, board, max_patterns).whole()
    except RangeError as error:
        fault = _about_word(error, text, slips)
        raise (fault.with_hint(slips[0]) if slips else fault) from None
    return whole.range, whole.phrase, slips


def _about_word(error: RangeError, text: str, slips: tuple[Hint, ...]) -> RangeError:
    """Letters are read as cards, so a word that is not known fails for some baffling reason."""
    if error.code not in _MISREADINGS or any(slip.code != "word" for slip in slips):
        return error
    talk = unknown_word(text, int(error.values["column"]) - 1)
    return _no_word(talk) if talk else error


def _no_word(found: re.Match[str]) -> RangeError:
    word, column = found["word"][:_LONGEST_WORD], found.start("word") + 1
    message = f"{word!r} is neither cards nor a word that ranges know ({', '.join(WORDS)})"
    return RangeError(f"{message}, at character {column}", "range_word", column=column, text=word)


class _Reader:
    def __init__(self, scanner: Scanner, hole_cards: int, board: Cards, max_patterns: int) -> None:
        self.scanner = scanner
        self.hole_cards = hole_cards
        self.board = board
        self.max_patterns = max_patterns
        self.patterns = 0

    def whole(self) -> _Expression:
        whole = self.either()
        if self.scanner.at < len(self.scanner.text):
            raise self.scanner.unexpected()
        if not whole.range:
            raise self.scanner.fault("no hand fits this range", "range_empty", 0)
        return whole

    def either(self) -> _Expression:
        by_weight: dict[float, HoleSet] = {}
        said: list[Phrase] = []
        while not said or self.scanner.take(","):
            part = self.both()
            said.append(part.phrase)
            for weight, holes in part.range.layers:
                by_weight[weight] = by_weight.get(weight, 0) | holes
        return _Expression(Range.of(by_weight.items(), self.hole_cards), _any_of(said))

    def both(self) -> _Expression:
        part = self.any_hand() if self.scanner.take("(?=!)") else self.term()
        is_weighted = False
        while operator := self.scanner.take(":?!|:" if is_weighted else ":?!|:|@"):
            if operator[0] == "@":
                part, is_weighted = self.weighted(part, operator.start()), True
                continue
            other = self.term()
            if operator[0] != ":":
                other = _Expression(~other.range, phrases.Without(other.phrase))
            part = self.common(part, other)
        return part

    def common(self, part: _Expression, other: _Expression) -> _Expression:
        # Each two weights that meet take about the work of a pattern.
        self.spend(max(len(part.range.layers) * len(other.range.layers) - 1, 0), self.scanner.at)
        said = part.phrase.parts if isinstance(part.phrase, phrases.AllOf) else (part.phrase,)
        is_first = part.phrase == phrases.ANY_HAND
        phrase = other.phrase if is_first else phrases.AllOf((*said, other.phrase))
        return _Expression(part.range & other.range, phrase)

    def weighted(self, part: _Expression, at: int) -> _Expression:
        number = self.scanner.take(f"{_NUMBER}%?")
        if not number or float(number[1]) > 100:
            raise self.scanner.fault(
                "write a weight from 0 to 100, as in KK@50", "range_weight", at
            )
        self.spend(len(part.range.layers), at)
        percent = float(number[1])
        return _Expression(part.range.times(percent / 100), phrases.Weighted(part.phrase, percent))

    def term(self) -> _Expression:
        scanner, start = self.scanner, self.scanner.at
        if scanner.opens("("):
            part = self.either()
            scanner.close(")")
        elif word := scanner.take(_WORD):
            part = self.word(word)
        elif scanner.take(f"nuts{_END_OF_WORD}"):
            raise scanner.fault("there are two kinds of nuts", "range_nuts", start)
        elif percentage := scanner.take(_PERCENTAGE):
            part = self.band(percentage)
        elif scanner.take(f"(?={_SHAPE})"):
            part = self.any_hand()
        else:
            part = self.pattern()
        while shape := scanner.take(_SHAPE):
            name = cast(ShapeName, shape[1].lower())
            part = self.common(
                part, _Expression(_shape(name, self.hole_cards), phrases.HasShape(name))
            )
        return part

    def part(self, holes: HoleSet, phrase: Phrase) -> _Expression:
        return _Expression(Range.of([(1, holes)], self.hole_cards), phrase)

    def any_hand(self) -> _Expression:
        return self.part(all_holes(self.hole_cards).every, phrases.ANY_HAND)

    def word(self, found: re.Match[str]) -> _Expression:
        word, or_better = _WORDS[re.sub("[-_]", "", found[1].lower())], bool(found[2])
        if not self.board:
            message = f"{word} needs a board"
            raise self.scanner.fault(message, "range_needs_board", found.start(), text=word)
        if or_better and word not in MADE_HIGHS:
            self.scanner.at -= 1
            raise self.scanner.unexpected()
        self.spend(1, found.start())
        holes = holes_for(word, self.board, self.hole_cards, or_better)
        return self.part(holes, phrases.HasWord(word, or_better))

    def band(self, percentage: re.Match[str]) -> _Expression:
        first, first_table, last, last_table = percentage.groups()
        tables = {table.lower() for table in (first_table, last_table) if table} or {"10h"}
        start, end, size = float(first or 0), float(last), self.hole_cards
        if not start <= end <= 100 or len(tables) > 1 or not tables <= _TABLES[size].keys():
            message = "write a percentage up to 100 as 15%, 5%-15%, 15%6h or 15%2h"
            raise self.scanner.fault(message, "range_percent", percentage.start())
        self.spend(2, percentage.start())
        players = _TABLES[size][tables.pop()]
        holes = top(end / 100, players, size) ^ top(start / 100, players, size)
        return self.part(holes, phrases.InBand(start, end, players))

    def pattern(self) -> _Expression:
        start = self.scanner.at
        patterns, is_run = self.span()
        self.spend(len(patterns), start)
        holes = union(matching(pattern, self.hole_cards) for pattern in patterns)
        if not holes:
            raise self.scanner.fault("no hand fits this pattern", "range_empty", start)
        if is_run and len(patterns) > 1:
            return self.part(holes, phrases.InSpan(*map(phrase_for, (patterns[0], patterns[-1]))))
        return self.part(holes, _any_of([phrase_for(pattern) for pattern in patterns]))

    def span(self) -> tuple[list[Pattern], bool]:
        """Its patterns, and whether they run from one to another."""
        start, patterns = self.scanner.at, self.cards()
        sign = self.scanner.take("[+-]")
        if not sign:
            return patterns, False
        ends = self.cards(optional=True) if sign[0] == "-" else [()]
        if len(patterns) == len(ends) == 1:
            first, last, step = patterns[0], ends[0], 1 if sign[0] == "+" else -1
            if run := run_between(first, last) if last else run_from(first, step):
                return run, True
        message = "a span moves its ranks in step, as in AA-TT, A2-A5, KQJT-9876 or TT+"
        raise self.scanner.fault(message, "range_span", start)

    def cards(self, optional: bool = False) -> list[Pattern]:
        """A row of cards, as every pattern that its lists allow."""
        patterns: list[Pattern] = [()]
        while True:
            start, choices = self.scanner.at, self.item()
            if not choices:
                break
            self.check_size(len(patterns) * len(choices), start)
            patterns = [pattern + choice for pattern in patterns for choice in choices]
            if any(len(pattern) > self.hole_cards for pattern in patterns):
                message = f"a hand has only {self.hole_cards} cards"
                raise self.scanner.fault(message, "range_fifth_card", start)
        if patterns == [()] and not optional:
            raise self.scanner.unexpected()
        return patterns

    def item(self) -> list[Pattern]:
        scanner, start = self.scanner, self.scanner.at
        if scanner.opens("["):
            return self.choices()
        if scanner.opens("{"):
            patterns = self.cards()
            scanner.close("}")
            return [tuple(slot._replace(unpaired=start + 1) for slot in p) for p in patterns]
        rank, suit = scanner.take(_RANK), scanner.take(_SUIT)
        if rank or suit:
            return [(_slot(rank[0].upper() if rank else "*", suit[0].lower() if suit else ""),)]
        if macro := scanner.take(rf"(?!{_SHAPE})\$\w{{0,2}}"):
            known = " ".join(f"${name}" for name in (*_SHAPES, *_RANK_MACROS))
            message = f"{macro[0]} is not a macro ({known})"
            raise scanner.fault(message, "range_macro", start, text=macro[0])
        return []

    def choices(self) -> list[Pattern]:
        patterns, _ = self.span()
        while self.scanner.take(","):
            patterns += self.span()[0]
            self.check_size(len(patterns), self.scanner.at - 1)
        self.scanner.close("]")
        slots = [slot for pattern in patterns for slot in pattern]
        if len(slots) > len(patterns) or any(s.rank_variable or s.suit_variable for s in slots):
            return patterns
        suit = self.scanner.take(_SUIT)
        among = frozenset(card for slot in slots for card in cards_for(slot))
        return [(Slot(suit=suit[0].lower() if suit else "", among=among),)]

    def spend(self, patterns: int, at: int) -> None:
        self.check_size(patterns, at)
        self.patterns += patterns

    def check_size(self, more: int, at: int) -> None:
        if self.patterns + more > self.max_patterns:
            message = f"a range may spell out up to {self.max_patterns:,} patterns"
            raise self.scanner.fault(message, "range_too_many", at, limit=self.max_patterns)


def _any_of(said: list[Phrase]) -> Phrase:
    return phrases.AnyOf(tuple(said)) if len(said) > 1 else said[0]


def _slot(rank: str, suit: str) -> Slot:
    if rank.startswith("$"):
        ranks = _RANK_MACROS[rank[1]]
        return Slot(suit=suit, among=frozenset(card for card in DECK if card[0] in ranks))
    return Slot({"*": "", "10": "T"}.get(rank, rank), suit)


@cache
def _shape(name: str, hole_cards: int) -> Range:
    return parse_range(_SHAPES[name], hole_cards)
