"""One player's library, read from the store."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
from msgspec import Struct, json, msgpack
from msgspec.structs import replace
from sqlalchemy import URL

from omaha8.history.record import Record
from omaha8.library.bundles import FACTS, LINEUPS, RECORDS, SEATS, Facts, Records, Seats, lineups_of
from omaha8.library.catalogue import Catalogue, Column
from omaha8.library.facts import NOBODY
from omaha8.library.importing import FileNotes, Trouble, join
from omaha8.library.leaks import Judged, gather
from omaha8.library.reviews import decode_review, review_kind
from omaha8.library.selection import Plays
from omaha8.store import library as store
from omaha8.store.database import read_apart

OPEN_SHELVES = 50
OPEN_HANDS = 2_000_000  # on all of them; the one in use stays open whatever its size

_open: dict[tuple[URL, str], "Shelf"] = {}


class FileLine(Struct, frozen=True):
    """What became of one file's hands."""

    file: str
    new: int
    known: int  # from the room, an earlier file, or earlier in this one
    troubles: list[Trouble]
    players: list[str]  # whose log it may be, where it does not say
    hero: str | None


def open_shelf(url: URL, player: str) -> "Shelf":
    """The library as it stands. It is read again only when it has changed."""
    with read_apart(url) as db:
        library = store.library_of(db, player)
    shelf = _open.pop((url, player), None)
    if shelf is None or shelf.library.edition != library.edition:
        del shelf  # before its successor takes as much memory
        shelf = Shelf(url, player, library)
    shelf.library = library
    _open[url, player] = shelf
    while len(_open) > OPEN_SHELVES or (
        len(_open) > 1 and sum(len(each.catalogue) for each in _open.values()) > OPEN_HANDS
    ):
        del _open[next(iter(_open))]
    return shelf


class _StoredSeats(NamedTuple):
    """Apart from the shelf, so that its catalogue has no hold on it."""

    url: URL
    player: str
    numbers: dict[str, int]  # of the bundles

    def seats(self) -> Iterator[tuple[int, Seats]]:
        return self._read(SEATS, list(self.numbers))

    def lineups(self) -> Iterator[tuple[int, Seats]]:
        """Where a bundle lacks them, its seats tell the same."""
        found = dict(self._read(LINEUPS, list(self.numbers)))
        lacking = [name for name, number in self.numbers.items() if number not in found]
        yield from found.items()
        yield from ((number, lineups_of(seats)) for number, seats in self._read(SEATS, lacking))

    def _read(self, kind: str, bundles: list[str]) -> Iterator[tuple[int, Seats]]:
        with read_apart(self.url) as db:
            for name, data in store.read(db, self.player, kind, bundles):
                yield self.numbers[name], msgpack.decode(data, type=Seats)


class Shelf:
    def __init__(self, url: URL, player: str, library: store.Library) -> None:
        self.url, self.player, self.library = url, player, library
        with read_apart(url) as db:
            parts, self.damaged = store.parts_of(db, player)
        sizes = {part.bundle: part.hands for part in parts if part.bundle}
        decode = msgpack.Decoder(Facts).decode
        facts = {name: decode(data) for name, data in self.read(FACTS, list(sizes))}
        self.damaged += sum(size for name, size in sizes.items() if name not in facts)
        self.bundles = [name for name in sizes if name in facts]
        self.numbers = {name: number for number, name in enumerate(self.bundles)}
        self.parts: dict[str, list[store.Part]] = defaultdict(list)
        for part in parts:
            self.parts[part.import_id].append(part)
        self.merges = json.decode(library.merges, type=dict[str, str])
        numbers, seats = self.numbers, _StoredSeats(url, player, self.numbers)
        sources = {
            id: [numbers[part.bundle] for part in some if part.bundle in numbers]
            for id, some in self.parts.items()
        }
        self.catalogue = Catalogue([facts[n] for n in self.bundles], seats, self.merges, sources)
        self._lines: dict[str, list[FileLine]] = {}

    def read(self, kind: str, bundles: list[str]) -> Iterator[tuple[str, bytes]]:
        with read_apart(self.url) as db:
            yield from store.read(db, self.player, kind, bundles)

    def judged(self) -> Judged:
        """Reviews arrive all the time, so they are read anew."""
        stored = self.read(review_kind(), self.bundles)
        return gather(self.catalogue, ((self.numbers[n], decode_review(d)) for n, d in stored))

    def records(self, plays: Plays) -> list[Record | None]:
        """With the player as their hero; None for one that is damaged."""
        bundles, places = (each.tolist() for each in self.catalogue.places(plays.rows))
        names = [self.bundles[bundle] for bundle in set(bundles)]
        stored = {self.numbers[name]: Records(data) for name, data in self.read(RECORDS, names)}
        return [
            replace(stored[bundle][place], hero=None if seat == NOBODY else seat)
            if place < len(stored.get(bundle, ()))
            else None
            for bundle, place, seat in zip(bundles, places, plays["seat"].tolist(), strict=True)
        ]

    def lines(self, import_id: str) -> list[FileLine]:
        """A line for each file of an import that is over, and not removed."""
        if import_id not in self._lines:
            files: list[list[tuple[store.Part, FileNotes]]] = []
            for part in self.parts.get(import_id, []):
                notes = json.decode(part.data, type=FileNotes)
                if notes.is_first or not files:
                    files.append([])
                files[-1].append((part, notes))
            self._lines[import_id] = [self._line(file) for file in files]
        return self._lines[import_id]

    def _line(self, file: list[tuple[store.Part, FileNotes]]) -> FileLine:
        whole = join([notes for _, notes in file])
        new = sum(self._new_hands[part.import_id, part.number] for part, _ in file)
        known = sum(part.hands for part, _ in file) - new
        return FileLine(whole.file, new, known, whole.troubles, list(whole.players), whole.hero)

    @cached_property
    def _new_hands(self) -> dict[tuple[str, int], int]:
        """For each part, how many of its hands no earlier part holds."""
        parts = [part for each in self.parts.values() for part in each]
        firsts = np.zeros(len(self.catalogue), np.int32)
        for place in reversed(range(len(parts))):
            firsts[self._rows_in(parts[place])] = place
        counts = np.bincount(firsts, minlength=len(parts)).tolist()
        return {(p.import_id, p.number): count for p, count in zip(parts, counts, strict=True)}

    def _rows_in(self, part: store.Part) -> Column:
        number = self.numbers.get(part.bundle)
        return np.zeros(0, np.int32) if number is None else self.catalogue.rows_of_bundle(number)
