"""What clients send: JSON, and names and chat as one line each with nothing hidden in it."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeVar

from msgspec import DecodeError, Struct, json

from omaha8.protocol import Line
from omaha8.protocol.commands import Say
from omaha8.protocol.settings import MAX_CHAT, MAX_NAME
from omaha8.room.state import Refusal, State

T = TypeVar("T")

_UNREADABLE = (DecodeError, RecursionError, UnicodeError)
_JOINERS = "\u200c\u200d"  # invisible, but emoji and some scripts are spelled with them
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and signs that look like nothing


class _Labelled(Struct):
    id: str = ""


def read(decoder: json.Decoder[T], raw: str | bytes) -> T:
    try:
        return decoder.decode(raw)
    except _UNREADABLE as error:
        detail = str(error)[:200]
        raise Refusal(f"That could not be read: {detail}", "malformed", detail=detail) from None


def id_of(raw: str) -> str:
    """The id of a command that is malformed in some other way."""
    try:
        return json.decode(raw, type=_Labelled).id
    except _UNREADABLE:
        return ""


def one_line(text: str) -> str:
    words = ("".join(filter(_is_kept, word)) for word in unicodedata.normalize("NFC", text).split())
    return " ".join(word for word in words if word.strip(_JOINERS))


def checked_name(text: str, most: int) -> str:
    name = one_line(text)
    if not 1 <= len(name) <= most:
        raise Refusal(f"A name has 1 to {most} characters.", "bad_name", most=most)
    return name


def free_name(state: State, text: str) -> str:
    return name_among((member.name for _, member in state.seated()), text)


def name_among(taken: Iterable[str], text: str) -> str:
    """The name, if it is one, and could not be mistaken for any that is taken."""
    name = checked_name(text, MAX_NAME)
    if likeness(name) in map(likeness, taken):
        raise Refusal("Someone here has that name.", "name_taken")
    return name


def told_apart(names: Iterable[str]) -> list[str]:
    """The names, with a number after each that could be mistaken for an earlier one."""
    distinct: dict[str, str] = {}
    for name in names:
        numbered, number = name, 1
        while likeness(numbered) in distinct:
            number += 1
            numbered = f"{name} ({number})"
        distinct[likeness(numbered)] = numbered
    return list(distinct.values())


def say(state: State, player: str, command: Say) -> None:
    text = one_line(command.text)
    if not 1 <= len(text) <= MAX_CHAT:
        raise Refusal(f"A message has 1 to {MAX_CHAT} characters.", "bad_chat", most=MAX_CHAT)
    member = state.members.get(player)
    if member and state.table.chair_of(player) is not None:
        name = member.name
    else:
        name = free_name(state, command.name or (member.name if member else ""))
    state.add_line(Line("said", player, name, text))


def _is_kept(character: str) -> bool:
    is_hidden = character in _BLANKS or unicodedata.category(character) in ("Cc", "Cf", "Cs")
    return character in _JOINERS or not is_hidden


@lru_cache(10_000)  # each newcomer to a tournament is compared with up to a thousand
def likeness(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKC", name).casefold() if c not in _JOINERS)
