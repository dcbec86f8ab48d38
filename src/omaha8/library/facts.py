"""What reports need to know of a hand and of each seat's play in it, as rows of numbers.

These rows are stored, so a change to them, or to the order of a list of names, needs a migration.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from math import comb
from typing import Literal, NamedTuple, TypeAlias, get_args

import numpy as np
from msgspec import Struct

from omaha8.cards import RANKS, Cards
from omaha8.cards.low import best_low, nut_low
from omaha8.engine.events import (
    Awarded,
    BoardDealt,
    Called,
    Checked,
    Dealt,
    Event,
    Folded,
    Hole,
    Posted,
    Raised,
    Started,
    Street,
)
from omaha8.engine.rules import Structure
from omaha8.history.identity import unit_of
from omaha8.history.luck import all_in_luck
from omaha8.history.record import Record
from omaha8.history.stats import is_quartered

Game: TypeAlias = Literal["omaha8", "big-o", "omaha", "omaha5"]
PositionName: TypeAlias = Literal["early", "middle", "cutoff", "button", "small-blind", "big-blind"]
HandGroup: TypeAlias = Literal[
    "unknown", "AA2-AA3", "AA", "A2", "A3", "A4-A5", "23", "high", "KK-QQ", "ace", "wheel", "other"
]
Flag: TypeAlias = Literal[
    "counted",  # dealt in, in a hand that was paid by the rules
    "mismatch",
    "won",
    "lost",
    "all_in",
    "acted",  # had a turn before the flop
    "vpip",
    "pfr",
    "could_three_bet",
    "three_bet",
    "faced_three_bet",
    "folded_to_three_bet",
    "saw_flop",
    "could_cbet",
    "cbet",
    "faced_cbet",
    "folded_to_cbet",
    "showdown",
    "won_showdown",
    "hi_lo_showdown",
    "scooped",
    "quartered",
    "called_with_low",
    "called_with_weak_low",
    "ran_out",  # all-in with cards to come, which is where luck is measured
]

POSITIONS: tuple[PositionName, ...] = get_args(PositionName)
GROUPS: tuple[HandGroup, ...] = get_args(HandGroup)
BIT: dict[str, int] = {flag: 1 << place for place, flag in enumerate(get_args(Flag))}
STREETS: tuple[Street, ...] = get_args(Street)
# A seat's first three actions on a street: check (x), bet, call, raise or fold.
LINES = ["".join(line) for size in range(4) for line in product("xbcrf", repeat=size)]
NOBODY = -1  # as a seat, and as a hole that is not known

PLAY = np.dtype(
    [
        ("seat", "i1"),
        ("flags", "<u4"),
        ("net", "<i8"),  # chips
        ("luck", "<f4"),
        ("position", "u1"),
        ("hole", "<i4"),  # its number among all holes, as in a range
        ("group", "u1"),
        ("bets", "u1"),  # and raises, after the flop
        ("calls", "u1"),
        *((street, "u1") for street in STREETS),  # in LINES
    ]
)
HAND = np.dtype(
    [
        ("key", "<u8"),
        ("knowledge", "<u2"),
        ("number", "<u8"),  # its id, where that is a number
        ("time", "<i8"),  # Unix seconds; 0 where it is not known
        ("setting", "<u4"),
        ("seats", "u1"),  # dealt in
        ("pot", "<f4"),  # big blinds
        *PLAY.descr,  # the hero's
    ]
)
SEAT = np.dtype([("hand", "<u4"), ("name", "<u4"), *PLAY.descr])
LINEUP = np.dtype([("hand", "<u2"), ("name", "<u2"), ("seat", "i1")])  # only who sat where

PlayRow: TypeAlias = tuple[float, ...]  # the fields of PLAY

_COUNTED = BIT["counted"]
_BEFORE_FLOP = {
    move: BIT["acted"] | (move in "cbr") * BIT["vpip"] | (move in "br") * BIT["pfr"]
    for move in "xbcrf"
}


class Setting(Struct, frozen=True, array_like=True, gc=False):
    """What many hands have in common."""

    site: str
    table: str
    unit: str
    cents: bool
    game: Game
    structure: Structure
    blinds: tuple[int, int]


def setting_of(record: Record) -> Setting:
    rules, four = record.rules, record.rules.hole_cards == 4
    game: Game = ("omaha8" if four else "big-o") if rules.low else ("omaha" if four else "omaha5")
    place = record.site, record.table, unit_of(record), record.cents
    return Setting(*place, game, rules.structure, rules.blinds)


class Played(NamedTuple):
    plays: list[PlayRow]  # by seat
    pot: float  # big blinds, rake included


def played(record: Record, counts: bool) -> Played:
    """In a hand that does not count, only the plainest flags are set."""
    start = record.start
    story = _Story(record)
    luck = _add_showdown(record, story) if len(story.live) > 1 else {}
    plays: list[PlayRow] = []
    for seat, (net, position) in enumerate(zip(record.net, positions_of(start), strict=True)):
        flags = story.flags[seat]
        flags = flags | _COUNTED if counts else flags & BIT["all_in"] | BIT["mismatch"]
        if net:
            flags |= BIT["won" if net > 0 else "lost"]
        hole, moves = story.holes[seat], _count_moves(story.moves[seat])
        cards = (NOBODY, 0) if None in hole else _describe(tuple(filter(None, hole)))
        plays.append((seat, flags, net, luck.get(seat, 0), position, *cards, *moves))
    pot = sum([award.amount + award.rake for award in story.awards])
    return Played(plays, pot / max(start.rules.big_blind, 1))


def unplayed(plays: list[PlayRow]) -> PlayRow:
    """In place of the hero's row in a hand that has none: what befell anyone."""
    flags = 0
    for play in plays:
        flags |= int(play[1]) & (BIT["showdown"] | BIT["all_in"] | BIT["mismatch"])
    return NOBODY, flags, 0, 0, 0, NOBODY, 0, 0, 0, *[0] * len(STREETS)


def positions_of(start: Started) -> tuple[int, ...]:
    """Each seat's place in POSITIONS. Heads-up, the small blind counts as the button."""
    due = {post.kind: post.seat for post in reversed(start.posts)}
    return _positions(len(start.players), due.get("small_blind"), due.get("big_blind"))


@cache
def _positions(count: int, small_blind: int | None, big_blind: int | None) -> tuple[int, ...]:
    middle = 2 if count >= 8 else 1
    names = (["early"] * count + ["middle"] * middle + ["cutoff", "button"])[-count:]
    if count > 2 and small_blind is not None:
        names[small_blind] = "small-blind"
    if big_blind is not None:
        names[big_blind] = "big-blind"
    return tuple(map(POSITIONS.index, names))


class _Story:
    """One pass over a hand's events. It notes which chances each seat had, and which it took."""

    def __init__(self, record: Record) -> None:
        count = len(record.names)
        self.flags = [0] * count
        self.moves = [""] * count  # as in LINES, with a slash for each street that the seat saw
        self.live = set(range(count))
        self.holes: list[Hole] = []
        self.awards: list[Awarded] = []
        self.all_in: set[int] = set()
        self._street = 0
        self._raisers: list[int] = []  # of this street
        self._aggressor: int | None = None  # who raised last before the flop
        self._follow(record.events)
        for seat in self.live if self.all_in else ():
            self.flags[seat] |= BIT["all_in"]

    def _follow(self, events: Sequence[Event]) -> None:
        for event in events:
            if type(event) is Dealt:
                self.holes.append(event.cards)
            elif type(event) is Folded:
                self._act(event.seat, "f")
                self.live.discard(event.seat)
            elif type(event) is Checked:
                self._act(event.seat, "x")
            elif type(event) is Called:
                self._act(event.seat, "c", event.all_in)
            elif type(event) is Raised:
                self._act(event.seat, "r" if event.over else "b", event.all_in)
                self._raisers.append(event.seat)
            elif type(event) is BoardDealt and not event.run:
                self._next_street()
            elif type(event) is Posted and event.all_in:
                self.all_in.add(event.seat)
            elif type(event) is Awarded:
                self.awards.append(event)

    def _next_street(self) -> None:
        if not self._street:
            self._aggressor = self._raisers[-1] if self._raisers else None
        for seat in self.live:
            self.flags[seat] |= BIT["saw_flop"]
            self.moves[seat] += "/"
        self._street += 1
        self._raisers = []

    def _act(self, seat: int, move: str, is_all_in: bool = False) -> None:
        self.moves[seat] += move
        if self._street == 0:
            self.flags[seat] |= self._before_flop(seat, move)
        elif self._street == 1:
            self.flags[seat] |= self._on_flop(seat, move)
        if is_all_in:
            self.all_in.add(seat)

    def _before_flop(self, seat: int, move: str) -> int:
        flags, raisers, raises = _BEFORE_FLOP[move], self._raisers, move in "br"
        if len(raisers) == 1 and (raises or len(self.live) - len(self.all_in) > 1):
            flags |= BIT["could_three_bet"] | raises * BIT["three_bet"]
        elif len(raisers) == 2 and raisers[0] == seat:
            flags |= BIT["faced_three_bet"] | (move == "f") * BIT["folded_to_three_bet"]
        return flags

    def _on_flop(self, seat: int, move: str) -> int:
        if not self._raisers and seat == self._aggressor:
            return BIT["could_cbet"] | (move == "b") * BIT["cbet"]
        if self._raisers == [self._aggressor]:
            return BIT["faced_cbet"] | (move == "f") * BIT["folded_to_cbet"]
        return 0


@lru_cache(maxsize=10_000)
def _count_moves(moves: str) -> tuple[int, ...]:
    """The bets and the calls after the flop, and then each street's line."""
    later, lines = moves.partition("/")[2], [*moves.split("/"), "", "", ""][: len(STREETS)]
    counts = later.count("b") + later.count("r"), later.count("c")
    return *(min(count, 255) for count in counts), *(LINES.index(line[:3]) for line in lines)


def _add_showdown(record: Record, story: _Story) -> dict[int, float]:
    """Note how it went for each seat. Returns the all-in luck."""
    is_hi_lo = record.rules.low
    for seat in story.live:
        awards = [award for award in story.awards if seat in award.eligible]
        winners = {share.seat for award in awards for share in award.shares}
        flags = BIT["showdown"] | (seat in winners) * BIT["won_showdown"]
        if is_hi_lo:
            flags |= BIT["hi_lo_showdown"] | (winners == {seat}) * BIT["scooped"]
            flags |= any(is_quartered(award, seat) for award in awards) * BIT["quartered"]
            if story.moves[seat].endswith("c"):  # on the river, which a showdown has
                flags |= _low_call(story.holes[seat], record.boards[0])
        story.flags[seat] |= flags
    luck = all_in_luck(record) if story.all_in else {}
    for seat in luck:
        story.flags[seat] |= BIT["ran_out"]
    return luck


def _low_call(hole: Hole, board: Cards) -> int:
    low = None if None in hole else best_low(tuple(filter(None, hole)), board)
    if low is None:
        return 0
    return BIT["called_with_low"] | (low.value < nut_low(board)) * BIT["called_with_weak_low"]


def _describe(hole: Cards) -> tuple[int, int]:
    """Its number, and its group's."""
    codes = sorted([card.code for card in hole])
    ranks = "".join([RANKS[code >> 2] for code in codes])
    return sum(map(comb, codes, range(1, 6))), _group_number(ranks)


@cache
def _group_number(ranks: str) -> int:
    return GROUPS.index(group_of(ranks))


def group_of(ranks: str) -> HandGroup:
    """The first group that fits."""
    held = set(ranks)
    if ranks.count("A") > 1:
        return "AA2-AA3" if held & {"2", "3"} else "AA"
    if "A" in held and held & set("2345"):
        return "A2" if "2" in held else "A3" if "3" in held else "A4-A5"
    if {"2", "3"} <= held:
        return "23"
    if sum(rank in "TJQKA" for rank in ranks) >= 4:
        return "high"
    if ranks.count("K") > 1 or ranks.count("Q") > 1:
        return "KK-QQ"
    return "ace" if "A" in held else "wheel" if len(held & set("2345")) > 1 else "other"
