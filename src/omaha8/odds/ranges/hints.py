"""Spots the usual slips in a range. Many of them are good notation for something else."""

import re
from collections.abc import Callable
from difflib import get_close_matches
from functools import partial

from omaha8.cards import RANKS, SUITS, Cards, plain
from omaha8.odds.errors import Hint, HintCode
from omaha8.odds.phrases import WORDS
from omaha8.odds.ranges.slang import glossary, is_vague, letters_of

_MAX_HINTS = 5
_MAX_TERM = 100
_TERM = re.compile(r"@[^,:!()]*|(?:\[[^\[\]]*\]|[^,:!()@])+")
_RANK = "[2-9tjqka]"
_CARD = f"(?:10|{_RANK})[cdhs]"
_PATTERN = rf"(?!{_CARD}$)[\dtjqka](?:[\dtjqkacdhsw-z.%+*-]|\$[a-z]++)*+(?<!-)"
_LETTERS = r"[^\W\d](?:[\s-]*+[^\W\d])++"
_TALK = re.compile(rf"(?<![^,:!(])\s*+(?P<word>{_LETTERS})[\s+]*+(?![^,:!)@])")
# Most letters can stand for a rank, but R, O and N are those that people use.
_LIKELY_CARDS = r"[tjqkacdhsw-zron\s-]+"
_SPELT = {letters_of(word) for word in WORDS}
_SIGN_FOR = {"or": ",", ";": ",", "|": ",", "/": ",", "and": ":", "with": ":", "&": ":", "+": ":"}
_NEGATIONS = ("no", "not", "but not", "and no", "and not", "with no", "without", "except")
_JOINT = rf"(\b(?:{'|'.join(_NEGATIONS)}|or|and|with)\b|[;|/&]|\+(?=\s*[a-z]))"
_KEYS_BESIDE = {"c": "vb", "d": "erf", "h": "gnum"}


def hints(text: str, board: Cards) -> tuple[Hint, ...]:
    """For each slip, the whole text as it was probably meant."""
    text, found = plain(text), []
    slips = _slips(board)
    for match in _TERM.finditer(text):
        term = match[0].strip()
        if len(term) > _MAX_TERM or _is_word(term):
            continue
        for code, mend in slips.items():
            if meant := mend(term):
                before, after = text[: match.start()], text[match.end() :]
                is_bound = before.endswith((":", "!")) or after.startswith((":", "!", "@"))
                if is_bound and code in ("comma", "word", "sign") and re.search("[,:!]", meant):
                    meant = f"({meant})"
                found.append(Hint(code, term, before + meant + after))
                break
        if len(found) == _MAX_HINTS:
            break
    return tuple(found)


def unknown_word(text: str, at: int) -> re.Match[str] | None:
    """The part of the text around this place, if it is plain talk and none of the known words."""
    for talk in _TALK.finditer(text):
        if talk.start() <= at <= talk.end() and not _is_word(talk["word"]):
            return None if _whole(_LIKELY_CARDS, talk["word"]) else talk
    return None


def vague_word(text: str) -> re.Match[str] | None:
    """The first part of the text that is table talk, though it may be good notation by chance."""
    return next((talk for talk in _TALK.finditer(text) if is_vague(talk["word"])), None)


def _is_word(term: str) -> bool:
    letters = letters_of(term).removesuffix("+")
    return any(letters in (word, f"{word}s", f"{word}es") for word in _SPELT)


def _whole(pattern: str, term: str) -> re.Match[str] | None:
    return re.fullmatch(pattern, term, re.IGNORECASE | re.ASCII)


def _shape(term: str) -> str | None:
    """`A2ds` asks for the two of diamonds and a spade."""
    found = _whole(rf"({_RANK}{{2,5}})\s*(ds|ss|(?:double|single)[\s-]?suited)", term)
    return found and f"{found[1]}${found[2][0].lower()}s"


def _filler(term: str) -> str | None:
    """In `AAxx` players mean any two cards, but the notation reads a suit."""
    found = _whole(rf"({_RANK}+)x+", term)
    return found[1] if found and len(term) in (4, 5) else None


def _hold_em(term: str) -> str | None:
    """`ATs+`, `AKs` and `AT+`, as hold'em's tools read them."""
    found = _whole(rf"({_RANK})({_RANK})([so]?)(\+?)", term)
    if not found or not (found[3] or found[4]):
        return None
    top, kicker = RANKS.index(found[1].upper()), RANKS.index(found[2].upper())
    if kicker >= top or (not found[3] and kicker == top - 1):
        return None
    first, second = {"s": ("x", "x"), "o": ("x", "y"), "": ("", "")}[found[3].lower()]
    ends = dict.fromkeys([top - 1, kicker] if found[4] else [kicker])
    return "-".join(f"{RANKS[top]}{first}{RANKS[end]}{second}" for end in ends)


def _list(term: str) -> str | None:
    """`A[23]` is a list with one entry, so it asks for all three cards."""
    found = _whole(rf"(.*\[)({_RANK}{{2,}})(\].*)", term)
    if not found or len(set(found[2].upper())) < len(found[2]):
        return None
    return found[1] + ",".join(found[2]) + found[3]


def _percent(term: str) -> str | None:
    """A number that is no likely row of ranks."""
    return _whole(r"(\d\d?-)?(1\d?|\d0|25|100|\d?\d?\.\d+)", term) and f"{term}%"


def _suit(term: str) -> str | None:
    """Whole cards, but for one whose suit is some other letter."""
    found = _whole(rf"((?:{_CARD})*(?:10|{_RANK}))([befgil-pruv])((?:{_CARD})*)", _tight(term))
    if not found or len(found[0]) < 8:
        return None
    likely = sorted(SUITS, key=lambda suit: found[2].lower() not in _KEYS_BESIDE.get(suit, ""))
    free = (suit for suit in likely if (found[1][-1] + suit).lower() not in found[0].lower())
    return found[1] + next(free, likely[0]) + found[3]


def _word(term: str, board: Cards) -> str | None:
    """Another name for a word, or a word that is misspelt."""
    if best := _whole(r"top\s*(\d\d?(?:\.\d+)?)\s*%", term):
        return f"{best[1]}%"
    names, letters = glossary(board), letters_of(term).removeprefix("the").removesuffix("+")
    if meant := names.get(letters) or names.get(letters.removesuffix("s")):
        return meant
    if _whole(_PATTERN, _tight(term)) or is_vague(term):
        return None
    if not _whole("[a-z]{3,}", letters) or re.search(_JOINT, term, re.IGNORECASE):
        return None
    close = get_close_matches(letters, [name for name in names if len(name) > 3], 1, cutoff=0.8)
    return names[close[0]] if close else None


def _sign(term: str, board: Cards) -> str | None:
    """`set or wrap`, `AA & KK` and `no low` have other words for the notation's signs."""
    first, *rest = (each.strip() for each in re.split(_JOINT, term, flags=re.IGNORECASE))
    if not rest:
        return None
    signs = [_SIGN_FOR.get(joint.lower(), "!") for joint in rest[::2]]
    start = _by_itself(first, board) if first or signs[0] != "!" else ""
    parts = [_by_itself(part, board) for part in rest[1::2]]
    if start is None or None in parts:
        return None
    return start + "".join(f"{sign}{part}" for sign, part in zip(signs, parts, strict=True))


def _comma(term: str, board: Cards) -> str | None:
    """`A2 KK` is one hand of four cards, as spaces mean nothing."""
    if len(term.split()) < 2 or _whole(f"({_CARD}){{4,5}}", _tight(term)):
        return None
    parts = [_by_itself(part, board) for part in term.split()]
    return ",".join(filter(None, parts)) if all(parts) else None


def _by_itself(part: str, board: Cards) -> str | None:
    """The notation for a part that players would take for a range of its own."""
    if _is_word(part) or (len(part) > 1 and _whole(_PATTERN, part)):
        return part
    meant = glossary(board).get(letters_of(part))
    return f"({meant})" if meant and re.search("[,:]", meant) else meant


def _tight(term: str) -> str:
    return "".join(term.split())


def _slips(board: Cards) -> dict[HintCode, Callable[[str], str | None]]:
    """How to mend each kind of slip, in the order in which they are looked for."""
    return {
        "shape": _shape,
        "filler": _filler,
        "hold_em": _hold_em,
        "list": _list,
        "percent": _percent,
        "suit": _suit,
        "word": partial(_word, board=board),
        "sign": partial(_sign, board=board),
        "comma": partial(_comma, board=board),
    }
