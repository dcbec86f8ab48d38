"""What players call hands besides the notation's own words, and the notation for each."""

import re
from functools import lru_cache

from omaha8.cards import RANKS, Cards, plain
from omaha8.odds.phrases import WORDS

_NAMES = {
    "*": "any, any hand, any four, random",
    "nut-high,nut-low": "nuts",
    "set,trips": "three of a kind, Drilling, 三条",
    "straight:nut-high": "nut straight",
    "high-card": "air, no pair, kein Paar, 散牌",
    "pair": "one pair, Paar, ein Paar, 一对",
    "two-pair": "2 pair, zwei Paare, 两对",
    "trips": "明三条",
    "set": "暗三条",
    "straight": "Straße, 顺子",
    "flush": "同花",
    "full-house": "boat, fh, 葫芦",
    "quads": "four of a kind, Vierling, 四条",
    "straight-flush": "同花顺",
    "nut-flush": "坚果同花",
    "nut-high": "nut hi, 坚果高牌",
    "low": "lo, made low, 低牌",
    "nut-low": "nut lo, 坚果低牌",
    "low-draw": "低牌听牌",
    "nut-low-draw": "nld, 坚果低牌听牌",
    "flush-draw": "fd, 同花听牌",
    "nut-flush-draw": "nfd, 坚果同花听牌",
    "straight-draw": "oesd, open-ender, gutshot, Straßen-Draw, 顺子听牌",
    "wrap": "包围听顺",
    "AA": "aces, Asse",
    "KK": "kings, Könige",
    "QQ": "queens, Damen",
    "JJ": "jacks, Buben",
    "TT": "tens, Zehnen",
    "99": "nines",
    "88": "eights",
    "77": "sevens",
    "66": "sixes",
    "55": "fives",
    "44": "fours",
    "33": "threes",
    "22": "deuces, twos",
}
# No one range is meant by these, and they are short enough for their letters to pass for cards.
_VAGUE = (
    "wheel, bike, draw, combo, blocker, wrapped, made, high, scoop, lock, bluff, value, strong,"
    " weak, good, best, bad, top, big, small, loose, tight, junk, trash, rag, suited, offsuit,"
    " paired, double, rainbow"
)


def letters_of(name: str) -> str:
    """What counts in a name: not its case, its spaces or its hyphens."""
    return re.sub(r"[\s_-]", "", name.casefold())


def is_vague(term: str) -> bool:
    """Whether it is table talk, such as `junk`, that no notation stands for on every board."""
    letters = letters_of(plain(term))
    return any(letters in (word, f"{word}s") for word in _VAGUE.split(", "))


@lru_cache(maxsize=2)
def glossary(board: Cards) -> dict[str, str]:
    """The notation for every name that is known on this board, by the name's letters."""
    names: dict[str, str] = {word: word for word in WORDS}
    names |= _by_rank(board)
    if len({card[0] for card in board} & set("A2345")) >= 3:
        names |= dict.fromkeys(["wheel", "轮子"], "nut-low")
    names |= {name: meant for meant, some in _NAMES.items() for name in some.split(", ")}
    return {letters_of(name): meant for name, meant in names.items()}


def _by_rank(board: Cards) -> dict[str, str]:
    """The names that tell which of the board's cards a hand has hit."""
    ranks = [rank for rank in reversed(RANKS) if any(card[0] == rank for card in board)]
    if len(ranks) < 2:
        return {}
    top, second, bottom = ranks[0], ranks[1], ranks[-1]
    named = {
        "top set": ("set", top * 2),
        "middle set": ("set", second * 2),
        "bottom set": ("set", bottom * 2),
        "top two": ("two-pair", top + second),
        "top two pair": ("two-pair", top + second),
        "bottom two": ("two-pair", ranks[-2] + bottom),
        "top pair": ("pair", top),
    }
    if top != "A":
        named["overpair"] = ("pair", RANKS[RANKS.index(top) + 1] * 2 + "+")
    # The board's own pair makes each of these a better hand than its name says.
    is_paired = len(ranks) < len(board)
    return {name: held if is_paired else f"{made}:{held}" for name, (made, held) in named.items()}
