"""Files that a program sends with each question, and that are not kept. Pages use the library."""

import gzip
import io
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from decimal import Decimal
from operator import itemgetter
from typing import Annotated

from msgspec import DecodeError, Meta, Struct, json, msgpack
from msgspec.structs import replace

from omaha8.history.errors import HistoryError
from omaha8.history.identity import Repeats, nicknames_of
from omaha8.history.reading import read
from omaha8.history.record import Record
from omaha8.history.verify import Replay, Status
from omaha8.history.writing import FormatName
from omaha8.library.importing import differences
from omaha8.server.workers import browsing
from omaha8.server.workers.browsing import Export, Figures, LeftOut, Summary

MAX_MEGABYTES = 50  # of one request's files, unpacked
MAX_BYTES = MAX_MEGABYTES * 1_000_000
MAX_FILES = 5000
MAX_HANDS = 50_000
MAX_CASES = 50  # that are listed of one kind of problem
PACK = 100  # hands


class SentFile(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(max_length=1000)]
    data: bytes
    hero: Annotated[str, Meta(max_length=1000)] | None = None  # whose PokerNow log it is


class SentFiles(Struct, frozen=True, forbid_unknown_fields=True):
    files: Annotated[list[SentFile], Meta(min_length=1, max_length=MAX_FILES)]


class Case(Struct, frozen=True):
    file: str
    line: int
    id: str
    reason: str
    hand: int | None  # its place among the import's hands, where it can be replayed
    differences: dict[str, tuple[Decimal, Decimal]]  # by name: our award, and the file's
    figures: dict[str, str | int]  # `ours` and `theirs`, where a mismatch first shows


class Problem(Struct):
    """Hands, or files of an archive, that are not `ok` for one reason."""

    status: Status
    code: str
    values: dict[str, str | int]
    count: int = 0
    cases: list[Case] = []


class PackedHands(Struct, frozen=True):
    hands: list[Summary]
    packs: list[bytes]  # the hands' events: gzipped JSON arrays of `pack_size` hands each
    pack_size: int
    problems: list[Problem]
    heroes: list[str]  # whose log it may be, the likeliest first; only PokerNow leaves that open


def import_of(body: bytes) -> PackedHands:
    hands: list[Summary] = []
    packs, problems, players = _Packs(), _Problems(), Counter[str]()
    for replay in _replays(body):
        record = replay.record
        if replay.status != "ok":
            problems.add(replay, len(hands) if record else None)
        if record:
            hands.append(browsing.summary_of(record))
            packs.add(record)
            if record.site == "PokerNow":
                players.update(_nicknames(record))
    heroes = [name for name, _ in players.most_common()]
    return PackedHands(hands, packs.finish(), PACK, list(problems.kinds.values()), heroes)


def figures_of(body: bytes) -> Figures:
    records, _ = _in_order(body)
    return browsing.figures_of(records)


def export_of(body: bytes, to: FormatName) -> Export:
    records, mismatches = _in_order(body)
    export = browsing.export_of(records, to)
    return replace(export, left_out=mismatches + export.left_out)


def too_large() -> HistoryError:
    message = f"The files are too large: the limit is {MAX_MEGABYTES} MB at a time, unpacked."
    return HistoryError(message, "files_too_large", megabytes=MAX_MEGABYTES)


def _in_order(body: bytes) -> tuple[Iterator[Record], list[LeftOut]]:
    """The hands that are `ok`, as they were played, and the mismatches."""
    waiting, mismatches = [], []
    for replay in _replays(body):
        if replay.status == "mismatch":
            mismatches.append(LeftOut(replay.id, replay.reason, replay.code))
        elif record := replay.record:  # encoded, it takes a fifth of the memory
            waiting.append((record.time.timestamp() if record.time else 0, msgpack.encode(record)))
    waiting.sort(key=itemgetter(0))
    return (msgpack.decode(data, type=Record) for _, data in waiting), mismatches


def _replays(body: bytes) -> Iterator[Replay]:
    """Every hand once, though several files may hold it."""
    replays = (
        (f"{number} {replay.file}", replay)
        for number, file in enumerate(_files(body))
        for replay in read(file.data, name=file.name, hero=file.hero, max_bytes=MAX_BYTES)
    )
    with closing(Repeats()) as repeats:
        for count, (file, replay) in enumerate(replays, 1):
            if count > MAX_HANDS:
                message = f"There are too many hands: the limit is {MAX_HANDS:,} at a time."
                raise HistoryError(message, "too_many_hands", limit=MAX_HANDS)
            if not (replay.record and repeats.is_repeat(replay.record, file)):
                yield replay


def _files(body: bytes) -> list[SentFile]:
    try:
        files = json.decode(body, type=SentFiles).files
    except (DecodeError, UnicodeError, RecursionError) as error:
        detail = str(error)[:200]
        message = f"The request is malformed: {detail}"
        raise HistoryError(message, "malformed", detail=detail) from None
    if sum(_unpacked_size(file.data) for file in files) > MAX_BYTES:
        raise too_large()
    return files


def _unpacked_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return max(len(data), sum(entry.file_size for entry in archive.infolist()))
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return len(data)  # no archive, or a broken one, which the reader explains


def _nicknames(record: Record) -> list[str]:
    """Without PokerNow's ids, which change when a player rejoins, unless only they differ."""
    short = list(nicknames_of(record))
    return short if len(set(short)) == len(short) else list(record.names)


class _Packs:
    """Events shrink to a twelfth this way, and a page need unpack only those that it shows."""

    def __init__(self) -> None:
        self._packs: list[bytes] = []
        self._loose: list[Record] = []

    def add(self, record: Record) -> None:
        if len(self._loose) == PACK:
            self.finish()
        self._loose.append(record)

    def finish(self) -> list[bytes]:
        if self._loose:
            self._packs.append(gzip.compress(json.encode([r.events for r in self._loose]), 4))
            self._loose = []
        return self._packs


class _Problems:
    def __init__(self) -> None:
        self.kinds: dict[object, Problem] = {}

    def add(self, replay: Replay, hand: int | None) -> None:
        # Mismatches are one problem, whatever their figures.
        is_mismatch, all_values = replay.status == "mismatch", dict(replay.values)
        values, figures = ({}, all_values) if is_mismatch else (all_values, {})
        kind = replay.status, replay.code, *values.values()
        new = Problem(replay.status, replay.code, values)
        problem = self.kinds.setdefault(kind, new)
        problem.count += 1
        if problem.count <= MAX_CASES:
            where = replay.file, replay.line, replay.id
            problem.cases.append(Case(*where, replay.reason, hand, differences(replay), figures))
