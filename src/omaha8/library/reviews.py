"""The trained strategy's judgement of the owner's decisions, stored beside each bundle."""

from functools import cache
from hashlib import blake2b
from typing import Literal, NamedTuple, TypeAlias, get_args

import numpy as np
from msgspec import Struct, msgpack

from omaha8.coach.choices import favourite
from omaha8.coach.review import costs
from omaha8.coach.situations import SITUATIONS, situation_after
from omaha8.engine import Action, Fold, RaiseTo
from omaha8.errors import Omaha8Error
from omaha8.history.record import Record
from omaha8.library.bundles import Records
from omaha8.library.catalogue import Column
from omaha8.strategy.network import SHIPPED

Move: TypeAlias = Literal["fold", "stay", "raise"]  # to stay is to check or call; a bet is a raise

MOVES: tuple[Move, ...] = get_args(Move)
METHOD = 3  # count it up when costs are worked out in another way, or these rows change

SUBJECT = np.dtype([("place", "<u2"), ("key", "<u8"), ("seat", "i1")])
DECISION = np.dtype(
    [
        ("place", "<u2"),  # of its hand in the bundle
        ("event", "<u2"),  # how many came before it
        ("situation", "u1"),
        ("played", "u1"),
        ("better", "u1"),  # the strategy's favourite
        ("frequencies", "<f2", len(MOVES)),  # the strategy's, with these cards
        ("cost", "<f4"),  # big blinds
    ]
)


class Review(NamedTuple):
    subjects: Column  # the seats that were looked at
    decisions: Column


class _Stored(Struct, frozen=True):
    subjects: bytes
    decisions: bytes


@cache
def review_kind() -> str:
    """What a review is stored as. One by other weights or another method is stale, and not read."""
    return f"review {METHOD} {blake2b(SHIPPED.read_bytes(), digest_size=8).hexdigest()}"


def decode_review(data: bytes | None) -> Review:
    stored = msgpack.decode(data, type=_Stored) if data else _Stored(b"", b"")
    return Review(
        np.frombuffer(stored.subjects, SUBJECT), np.frombuffer(stored.decisions, DECISION)
    )


def extend_review(earlier: Review, records: Records, subjects: Column) -> bytes:
    """The review of a bundle with these seats too, each in place of any other of its hand."""
    rows = [
        (place, *decision)
        for place, _, seat in subjects.tolist()
        if place < len(records)
        for decision in _judge(records[place], seat)
    ]
    kept = [each[~np.isin(each["place"], subjects["place"])].tobytes() for each in earlier]
    added = subjects.tobytes(), np.array(rows, DECISION).tobytes()
    return msgpack.encode(_Stored(kept[0] + added[0], kept[1] + added[1]))


def _judge(record: Record, seat: int) -> list[tuple[object, ...]]:
    try:
        judged = costs(record.events, seat, tournament=record.tournament is not None)
    except Omaha8Error:  # such as a raising war past all reason
        return []
    rows: list[tuple[object, ...]] = []
    for each in judged:
        frequencies = [0.0] * len(MOVES)
        for choice in each.choices:
            frequencies[_move(choice.action)] += choice.frequency
        situation = SITUATIONS.index(situation_after(record.events[: each.event]))
        moves = _move(each.played), _move(favourite(each.choices).action)
        cost = each.cost / max(record.rules.big_blind, 1)
        rows.append((each.event, situation, *moves, frequencies, cost))
    return rows


def _move(action: Action) -> int:
    if isinstance(action, Fold):
        return MOVES.index("fold")
    return MOVES.index("raise" if isinstance(action, RaiseTo) else "stay")
