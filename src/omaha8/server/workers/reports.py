"""What the pages ask of a library's hands: lists, replays, exports, reports and leaks."""

from collections.abc import Iterator

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import URL

from omaha8.engine.events import Event
from omaha8.errors import Omaha8Error
from omaha8.history.record import Record
from omaha8.history.writing import FormatName
from omaha8.library import figures, leaks, reviews, selection
from omaha8.library.bundles import RECORDS, Records
from omaha8.library.catalogue import YOU
from omaha8.library.facts import BIT
from omaha8.library.figures import Breakdown, Report
from omaha8.library.leaks import Leaks
from omaha8.library.selection import Filter, Order, Plays, select
from omaha8.library.shelf import Shelf, open_shelf
from omaha8.server.workers import browsing
from omaha8.server.workers.browsing import Export, LeftOut, Summary
from omaha8.store import Damaged
from omaha8.store import library as store
from omaha8.store.database import read_apart

MAX_EXPORTED = 50_000
EXPORTED_AT_A_TIME = 1000
NAMES = 12
BUNDLES_A_ROUND = 40  # of reviews, after which the latest hands come first again


class ListedHand(Struct, frozen=True):
    key: str
    summary: Summary


class HandPage(Struct, frozen=True):
    hands: list[ListedHand]
    total: int
    damaged: int  # on this page


class Neighbours(Struct, frozen=True):
    place: int  # from 0
    total: int
    previous: str | None
    next: str | None


class LibraryHand(Struct, frozen=True):
    summary: Summary
    events: list[Event]
    neighbours: Neighbours | None  # None where the filter leaves it out


class LeakReport(Struct, frozen=True):
    unit: str
    units: list[str]
    leaks: Leaks
    summaries: dict[str, Summary]  # of the hands that they name, by key


def list_hands(
    url: URL, player: str, filter: Filter, order: Order, offset: int, limit: int
) -> HandPage:
    shelf = open_shelf(url, player)
    plays = select(shelf.catalogue, filter)
    first = selection.ordered(plays, order, offset + limit)
    page = first.where(np.arange(len(first))[offset:])
    hands = _listed(shelf, page)
    return HandPage(hands, len(plays), len(page) - len(hands))


def one_hand(url: URL, player: str, key: int, filter: Filter, order: Order) -> LibraryHand | None:
    shelf = open_shelf(url, player)
    plays, neighbours = select(shelf.catalogue, filter), None
    if len(found := np.flatnonzero(plays["key"] == np.uint64(key))):
        neighbours = _neighbours(plays, order, found[0])
    else:
        plays = select(shelf.catalogue, Filter())
        found = np.flatnonzero(plays["key"] == np.uint64(key))
    if not len(found):
        return None
    (record,) = shelf.records(plays.where(found[:1]))
    if record is None:
        raise Damaged("hand", "its bundle fails its checksum")
    return LibraryHand(browsing.summary_of(record), list(record.events), neighbours)


def export(url: URL, player: str, filter: Filter, to: FormatName, damaged: list[int]) -> Export:
    """`damaged` are those of the room's hands that never came into the library."""
    with read_apart(url) as db:
        library = store.library_of(db, player)
    shelf = Shelf(url, player, library)  # which this worker should not go on holding
    plays = select(shelf.catalogue, filter)
    if len(plays) > MAX_EXPORTED:
        message = f"An export holds up to {MAX_EXPORTED:,} hands. Choose fewer, such as by date."
        raise Omaha8Error(message, "export_too_large", limit=MAX_EXPORTED)
    left_out = [_damaged(str(id)) for id in damaged]
    # As their owner saw them, whoever's play chose them.
    own = select(shelf.catalogue, Filter()).in_hands(plays.rows)
    written = browsing.export_of(_exportable(shelf, own, left_out), to)
    return replace(written, left_out=left_out + written.left_out)


def report(url: URL, player: str, filter: Filter, by: Breakdown) -> Report:
    return figures.report(open_shelf(url, player).catalogue, filter, by)


def report_csv(url: URL, player: str, filter: Filter, by: Breakdown) -> str:
    return figures.report_csv(by, [report(url, player, filter, by)])


def names(url: URL, player: str, search: str) -> list[str]:
    return selection.names_like(open_shelf(url, player).catalogue, search, NAMES)


def leak_report(url: URL, player: str, filter: Filter) -> LeakReport:
    shelf = open_shelf(url, player)
    everything = leaks.reviewable(select(shelf.catalogue, replace(filter, unit=None, player=YOU)))
    plays, unit, units = selection.in_one_unit(everything, filter.unit)
    found = leaks.find_leaks(plays, shelf.judged())
    examples = [each.examples for each in found.situations] + [h.examples for h in found.habits]
    keys = [int(mistake.key, 16) for some in (found.costliest, *examples) for mistake in some]
    named = _listed(shelf, plays.where(np.isin(plays["key"], np.array(keys, np.uint64))))
    return LeakReport(unit, units, found, {hand.key: hand.summary for hand in named})


def due_for_review(url: URL, player: str) -> list[tuple[str, bytes]]:
    """The next bundles, each with its seats to `review`."""
    shelf = open_shelf(url, player)
    due = leaks.unreviewed(select(shelf.catalogue, Filter()), shelf.judged(), BUNDLES_A_ROUND)
    return [(shelf.bundles[number], subjects.tobytes()) for number, subjects in due]


def review(url: URL, player: str, bundle: str, subjects: bytes) -> tuple[str, bytes] | None:
    """The kind of data to add to the bundle, and the data; None if the bundle is gone."""
    kind = reviews.review_kind()
    with read_apart(url) as db:
        records, earlier = (dict(store.read(db, player, k, [bundle])) for k in (RECORDS, kind))
    if not records:
        return None
    known, seats = reviews.decode_review(earlier.get(bundle)), reviews.SUBJECT
    return kind, reviews.extend_review(
        known, Records(records[bundle]), np.frombuffer(subjects, seats)
    )


def _damaged(id: str) -> LeftOut:
    return LeftOut(id, "what is stored of it is damaged", "damaged_hand")


def _keys(plays: Plays) -> list[str]:
    return [f"{key:016x}" for key in plays["key"].tolist()]


def _listed(shelf: Shelf, plays: Plays) -> list[ListedHand]:
    both = zip(_keys(plays), shelf.records(plays), strict=True)
    return [ListedHand(key, browsing.summary_of(record)) for key, record in both if record]


def _neighbours(plays: Plays, order: Order, found: int) -> Neighbours:
    place = selection.place_in(plays, order, found)
    first = selection.ordered(plays, order, place + 2)
    near = np.arange(len(first))[max(place - 1, 0) :]
    keys = dict(zip(near.tolist(), _keys(first.where(near)), strict=True))
    return Neighbours(place, len(plays), keys.get(place - 1), keys.get(place + 1))


def _exportable(shelf: Shelf, plays: Plays, left_out: list[LeftOut]) -> Iterator[Record]:
    """Writing a mismatch would replace the site's payout with ours."""
    for start in range(0, len(plays), EXPORTED_AT_A_TIME):
        some = plays.where(np.arange(start, min(start + EXPORTED_AT_A_TIME, len(plays))))
        is_mismatch = (some["flags"] & BIT["mismatch"]).tolist()
        for key, record, is_wrong in zip(
            _keys(some), shelf.records(some), is_mismatch, strict=True
        ):
            if record is None:
                left_out.append(_damaged(key))
            elif is_wrong:
                left_out.append(LeftOut(record.id, "it was not paid by the rules", "payout"))
            else:
                yield record
