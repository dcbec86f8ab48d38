"""Up to a few hundred hands as they are stored: their records, and their facts beside them."""

import re
import struct
import zlib
from collections.abc import Callable, Sequence
from hashlib import blake2b
from itertools import starmap
from typing import NamedTuple

import numpy as np
from msgspec import Struct, json, msgpack

from omaha8.history.formats import bovada
from omaha8.history.identity import MAX_DIGITS, key_of, knowledge_of, nicknames_of
from omaha8.history.record import Record
from omaha8.library.facts import HAND, LINEUP, SEAT, Setting, played, setting_of, unplayed

# The kinds of data in a bundle. A report on one's own play reads only the first two.
FACTS, LINEUPS, SEATS, RECORDS = "facts", "lineups", "seats", "records"

_COUNTS = 10_000  # a copy that is paid by the rules is better than any that is not
_NO_DIGIT = re.compile("[^0-9]")
_RECORD = json.Decoder(Record)


class Seats(Struct, frozen=True):
    names: list[str]  # as "site/nickname"; empty for an anonymous player
    rows: bytes  # of SEAT, or of LINEUP


class Facts(Struct, frozen=True):
    settings: list[Setting]
    rows: bytes  # of HAND
    heroes: list[str]
    unclaimed: Seats  # those of hands with no hero, one of which may prove to be the owner's


class _Packed(Struct, frozen=True):
    """All that is needed to work the rest of a bundle out again."""

    records: list[bytes]  # JSON, compressed
    uncounted: list[int]


class Bundle(NamedTuple):
    name: str  # the same for the same hands
    hands: int
    kinds: dict[str, bytes]


def _packer(row: np.dtype[np.void]) -> Callable[..., bytes]:
    """It makes a row's bytes from its fields, several times faster than NumPy does."""
    codes = {"i1": "b", "u1": "B", "u2": "H", "i4": "i", "u4": "I", "i8": "q", "u8": "Q", "f4": "f"}
    return struct.Struct("<" + "".join(codes[field[1][1:]] for field in row.descr)).pack


_pack_hand, _pack_seat = _packer(HAND), _packer(SEAT)


def bundle_of(hands: Sequence[tuple[Record, bool]]) -> Bundle:
    """From records, each with whether it counts: a mismatch is kept only to be replayed."""
    texts = [json.encode(record) for record, _ in hands]
    packed = _Packed(
        _compress(texts), [place for place, (_, counts) in enumerate(hands) if not counts]
    )
    facts, seats = facts_of(hands)
    parts = {FACTS: facts, LINEUPS: lineups_of(seats), SEATS: seats, RECORDS: packed}
    kinds = {kind: msgpack.encode(part) for kind, part in parts.items()}
    return Bundle(blake2b(kinds[RECORDS], digest_size=16).hexdigest(), len(hands), kinds)


def facts_of(hands: Sequence[tuple[Record, bool]]) -> tuple[Facts, Seats]:
    settings: dict[Setting, int] = {}
    names: dict[str, int] = {}
    rows, seats, heroes = [], [], set()
    identities, stories = list(starmap(_identity, hands)), list(starmap(played, hands))
    for place, (record, _) in enumerate(hands):
        plays, pot = stories[place]
        called = _names(record)
        for name, play in zip(called, plays, strict=True):
            seats.append(_pack_seat(place, names.setdefault(name, len(names)), *play))
        if record.hero is not None and called[record.hero]:
            heroes.add(called[record.hero])
        setting = settings.setdefault(setting_of(record), len(settings))
        own = unplayed(plays) if record.hero is None else plays[record.hero]
        rows.append(_pack_hand(*identities[place], setting, len(plays), pot, *own))
    hand_rows, seat_rows = np.frombuffer(b"".join(rows), HAND), np.frombuffer(b"".join(seats), SEAT)
    open_rows = seat_rows[hand_rows["seat"][seat_rows["hand"]] < 0]
    unclaimed = Seats(list(names) if len(open_rows) else [], open_rows.tobytes())
    facts = Facts(list(settings), hand_rows.tobytes(), sorted(heroes), unclaimed)
    return facts, Seats(list(names), seat_rows.tobytes())


def lineups_of(seats: Seats) -> Seats:
    rows = np.frombuffer(seats.rows, SEAT)[["hand", "name", "seat"]]
    return Seats(seats.names, rows.astype(LINEUP).tobytes())


def short_key(record: Record) -> int:
    """64 bits tell apart the hands of one library."""
    return int(key_of(record)[:16], 16)


def _names(record: Record) -> list[str]:
    site, nicknames = record.site, nicknames_of(record)
    if site in bovada.SITES:  # there a name is only a position, and says nothing of who it was
        return [""] * len(nicknames)
    return [f"{site}/{nickname}" for nickname in nicknames]


def _identity(record: Record, counts: bool) -> tuple[int, int, int, int]:
    digits = _NO_DIGIT.sub("", record.id)
    time = int(record.time.timestamp()) if record.time else 0
    knowledge = knowledge_of(record) + _COUNTS * counts
    return short_key(record), knowledge, int(digits[-MAX_DIGITS:] or 0), time


def _compress(texts: list[bytes]) -> list[bytes]:
    """Each is compressed with the first as its dictionary, so that any one can be read alone."""
    packed = [zlib.compress(texts[0])]
    primed = zlib.compressobj(3, wbits=13, memLevel=5, zdict=texts[0])
    for text in texts[1:]:
        packer = primed.copy()
        packed.append(packer.compress(text) + packer.flush())
    return packed


class Records:
    """The records of a bundle, each decoded when it is asked for."""

    def __init__(self, data: bytes) -> None:
        self._packed = msgpack.decode(data, type=_Packed).records
        self._first = zlib.decompress(self._packed[0])

    def __len__(self) -> int:
        return len(self._packed)

    def __getitem__(self, place: int) -> Record:
        return _RECORD.decode(zlib.decompressobj(zdict=self._first).decompress(self._packed[place]))
