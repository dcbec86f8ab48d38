"""What the Hands and Stats pages show of hands, wherever those come from."""

import gzip
from collections.abc import Callable, Iterable
from datetime import datetime
from hashlib import blake2b
from typing import Annotated

from msgspec import Meta, Struct, json

from omaha8.cards import Cards
from omaha8.engine.events import Awarded, Called, Event, Hole, Posted, Raised
from omaha8.engine.rules import Structure
from omaha8.history.errors import Inexpressible
from omaha8.history.record import Record
from omaha8.history.stats import PlayerStats, Stats, stats_csv
from omaha8.history.writing import SUFFIXES, FormatName, write
from omaha8.odds import equity

TRIALS = 20_000  # against unknown hands: within about half a point

WholeHole = Annotated[Cards, Meta(min_length=4, max_length=5)]


class Summary(Struct, frozen=True, kw_only=True):
    """A hand's line in a list. Amounts are in chips, which are hundredths where `cents` is set."""

    id: str
    key: str  # the same for the same hand in another file
    time: datetime | None
    site: str
    table: str
    structure: Structure
    blinds: tuple[int, int]
    low: bool
    currency: str
    cents: bool
    names: tuple[str, ...]
    hero: int | None
    hole: Hole  # the hero's; face down where there is none
    boards: list[Cards]
    pot: int
    net: int | None  # the hero's
    showdown: bool  # the hero's, or anyone's where there is no hero; likewise `all_in`
    all_in: bool
    tournament: bool


class HandToReplay(Struct, frozen=True):
    summary: Summary
    events: list[Event]


class Figures(Struct, frozen=True):
    hands: int
    players: list[PlayerStats]
    csv: str


class LeftOut(Struct, frozen=True):
    id: str
    reason: str
    code: str


class Export(Struct, frozen=True):
    name: str
    text: str
    hands: int
    left_out: list[LeftOut]


class KnownCards(Struct, frozen=True, forbid_unknown_fields=True):
    """The hands that are still in, with None for an unknown one."""

    hands: Annotated[list[WholeHole | None], Meta(min_length=2, max_length=10)]
    board: Cards = ()
    dead: Cards = ()


class Equities(Struct, frozen=True):
    exact: bool
    shares: list[float]


def summary_of(record: Record) -> Summary:
    start, hero, live = record.start, record.hero, record.live
    all_ins = {
        e.seat for e in record.events if isinstance(e, Posted | Called | Raised) and e.all_in
    }
    return Summary(
        id=record.id,
        key=_browser_key(record),
        time=record.time,
        site=record.site,
        table=record.table,
        structure=start.rules.structure,
        blinds=start.rules.blinds,
        low=start.rules.low,
        currency=record.currency,
        cents=record.cents,
        names=record.names,
        hero=hero,
        hole=(None,) * record.rules.hole_cards if hero is None else record.holes[hero],
        boards=record.boards,
        pot=sum(award.amount + award.rake for award in record.every(Awarded)),
        net=None if hero is None else record.net[hero],
        showdown=len(live) > 1 and hero in (None, *live),
        all_in=bool(all_ins) and (hero is None or hero in all_ins or _covers(hero, live, all_ins)),
        tournament=record.tournament is not None,
    )


def _covers(seat: int, live: list[int], all_ins: set[int]) -> bool:
    return seat in live and not all_ins.isdisjoint(live)


def figures_of(records: Iterable[Record]) -> Figures:
    stats, hands = Stats(graphs=True), 0
    for record in records:
        stats.add(record)
        hands += 1
    players = stats.players()
    return Figures(hands, players, stats_csv(players))


def export_of(records: Iterable[Record], to: FormatName) -> Export:
    left_out: list[LeftOut] = []

    def note(record: Record, error: Inexpressible) -> None:
        left_out.append(LeftOut(record.id, str(error), error.code))

    pieces = list(write(records, to, note))
    return Export(f"omaha8-hands{SUFFIXES[to]}", "".join(pieces), len(pieces), left_out)


def equities_of(spots: list[KnownCards]) -> list[Equities]:
    return [_equities(spot) for spot in spots]


def _equities(spot: KnownCards) -> Equities:
    trials = TRIALS if None in spot.hands else None
    result = equity([hand or "*" for hand in spot.hands], spot.board, spot.dead, trials, seed=0)
    return Equities(result.exact, [player.equity for player in result.players])


def encoded(zipped: bool, work: Callable[[], Struct]) -> bytes:
    """The JSON of the work's result."""
    text = json.encode(work())
    return gzip.compress(text, 4) if zipped else text


def _browser_key(record: Record) -> str:
    """Callers may have kept these, so it cannot give way to `identity.key_of`."""
    start, holes = record.start, record.holes
    # Not every format keeps parts of a second. With no time at all, the cards must agree.
    when = record.time.replace(microsecond=0) if record.time else holes
    game = start.rules.structure, start.rules.low, start.rules.hole_cards
    marks = record.id, when, game, start.players, start.stacks, record.boards
    return blake2b(json.encode(marks), digest_size=8).hexdigest()
