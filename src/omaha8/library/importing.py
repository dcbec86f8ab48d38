"""From an uploaded file to bundles, in steps that separate processes can take."""

import pickle
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from decimal import Decimal
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import DecodeError, Meta, Struct, json

from omaha8.history.errors import HistoryError
from omaha8.history.formats.format import Origin
from omaha8.history.identity import nicknames_of
from omaha8.history.reading import UnplayedHands, batches
from omaha8.history.verify import Replay, Status
from omaha8.library.bundles import Bundle, bundle_of, short_key

MAX_CASES = 10  # that are listed of one kind of problem in a file
MAX_KINDS = 20
MAX_NAME = 1000
MAX_PACKED_FILES = 1000
MAX_PACK_BYTES = 60_000_000
MAX_SOURCE_BYTES = 2_000_000  # compressed


class PackedFile(Struct, frozen=True, forbid_unknown_fields=True):
    """Several files come as a *pack*: a line of JSON that lists them, and then their bytes."""

    name: Annotated[str, Meta(max_length=MAX_NAME)]
    size: Annotated[int, Meta(ge=0)]


class Upload(NamedTuple):
    path: Path
    name: str | None  # None for a pack
    hero: str | None


class Fault(Struct, frozen=True):
    """One hand that is not `ok`."""

    line: int
    id: str
    reason: str
    key: str | None  # where it can be replayed
    currency: str
    differences: dict[str, tuple[Decimal, Decimal]]  # by name: our award, and the file's
    figures: dict[str, str | int]  # `ours` and `theirs`, where a mismatch first shows


class Trouble(Struct):
    """The hands of a file that are not `ok` for one reason, or the whole file."""

    status: Status
    code: str
    values: dict[str, str | int]
    count: int
    faults: list[Fault]


class FileNotes(Struct):
    """What reading some of a file's hands showed, besides the hands."""

    file: str
    is_first: bool = True  # of its file's parts, since two files may have one name
    troubles: list[Trouble] = []
    players: dict[str, int] = {}  # with their hands, in a log that does not say whose it is
    hero: str | None = None  # whom such a log was taken to be of


class ReadBatch(NamedTuple):
    notes: FileNotes
    bundle: Bundle | None


def names_in(pack: Path) -> list[str]:
    """Raises `HistoryError` for a pack that is not what its first line says."""
    return [file.name for file in _listed(pack)]


def cut(upload: Upload, spool: Path, max_bytes: int) -> list[int]:
    """Cut files and archives into batches, and write those to `spool`. Returns their places."""
    places, last = [], None
    with spool.open("wb") as out:
        for number, (name, source) in enumerate(_files(upload)):
            for batch in _batches(source, name, upload.hero, max(max_bytes - out.tell(), 0)):
                places.append(out.tell())
                pickle.dump(
                    (batch, (number, batch.origin.file) != last), out, pickle.HIGHEST_PROTOCOL
                )
                last = number, batch.origin.file
    return places


def compressed(path: Path) -> bytes | None:
    """A file to keep, unless it is too large."""
    if path.stat().st_size > 20 * MAX_SOURCE_BYTES:
        return None
    data = zlib.compress(path.read_bytes())
    return data if len(data) <= MAX_SOURCE_BYTES else None


def decompress(data: bytes, path: Path) -> None:
    path.write_bytes(zlib.decompress(data))


def _listed(pack: Path) -> list[PackedFile]:
    shape = Annotated[list[PackedFile], Meta(min_length=1, max_length=MAX_PACKED_FILES)]
    with pack.open("rb") as file:
        line = file.readline(MAX_PACK_BYTES // 10)
    try:
        files: list[PackedFile] = json.decode(line, type=shape)
        if len(line) + sum(each.size for each in files) == pack.stat().st_size:
            return files
        detail = "the files are not of the sizes that are listed"
    except (DecodeError, UnicodeError, RecursionError) as error:
        detail = f"give a name, or begin with a list of the files ({str(error)[:200]})"
    raise HistoryError(f"The request is malformed: {detail}", "malformed", detail=detail)


def _files(upload: Upload) -> Iterator[tuple[str, Path | bytes]]:
    if upload.name is not None:
        yield upload.name, upload.path
        return
    with upload.path.open("rb") as pack:
        pack.readline()
        for file in _listed(upload.path):
            yield file.name, pack.read(file.size)


def _batches(
    source: Path | bytes, name: str, hero: str | None, max_bytes: int
) -> Iterator[UnplayedHands]:
    try:
        yield from batches(source, name=name, hero=hero, max_bytes=max_bytes)
    except HistoryError as refusal:
        yield UnplayedHands(Origin(name), [], refusal)


def read_batch(spool: Path, place: int) -> ReadBatch:
    with spool.open("rb") as file:
        file.seek(place)
        batch, is_first = pickle.load(file)
    replays: list[Replay] = list(batch.replays())
    notes = FileNotes(batch.origin.file[-MAX_NAME:], is_first)
    notes.troubles = _joined(_trouble(replay) for replay in replays if replay.status != "ok")
    hands = [(replay.record, replay.status == "ok") for replay in replays if replay.record]
    players = Counter[str]()
    for record, _ in hands:
        if record.site == "PokerNow":
            nicknames = nicknames_of(record)
            players.update(nicknames)
            if record.hero is not None:
                notes.hero = nicknames[record.hero]
    notes.players = dict(players)
    return ReadBatch(notes, bundle_of(hands) if hands else None)


def join(parts: list[FileNotes]) -> FileNotes:
    """The parts of one file as a whole."""
    troubles = _joined(trouble for each in parts for trouble in each.troubles)
    players = sum((Counter(each.players) for each in parts), Counter[str]())
    hero = next((each.hero for each in parts if each.hero), None)
    return FileNotes(parts[0].file, True, troubles, dict(players.most_common()), hero)


def _joined(troubles: Iterable[Trouble]) -> list[Trouble]:
    kinds: dict[object, Trouble] = {}
    for trouble in troubles:
        kind: object = trouble.status, trouble.code, *trouble.values.values()
        if kind not in kinds and len(kinds) >= MAX_KINDS:  # it then counts with its like
            like = (key for key, known in kinds.items() if known.code == trouble.code)
            kind = next(like, kind)
        if (known := kinds.setdefault(kind, trouble)) is not trouble:
            known.count += trouble.count
            known.faults = (known.faults + trouble.faults)[:MAX_CASES]
    return list(kinds.values())


def _trouble(replay: Replay) -> Trouble:
    # Mismatches are one trouble, whatever their figures.
    given, record = dict(replay.values), replay.record
    values, figures = ({}, given) if replay.status == "mismatch" else (given, {})
    key, currency = (f"{short_key(record):016x}", record.currency) if record else (None, "")
    where = replay.line, replay.id[:MAX_NAME], replay.reason[:MAX_NAME]
    fault = Fault(*where, key, currency, differences(replay), figures)
    return Trouble(replay.status, replay.code, values, 1, [fault])


def differences(replay: Replay) -> dict[str, tuple[Decimal, Decimal]]:
    """By name: what the rules award and what the file says, where those differ."""
    nothing = Decimal(0)
    both = {
        name: (replay.won.get(name, nothing), replay.stated.get(name, nothing))
        for name in {**replay.won, **replay.stated}
    }
    return {name: (ours, theirs) for name, (ours, theirs) in both.items() if ours != theirs}
