"""Reading PHH."""

import datetime as dt
import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from functools import partial
from typing import IO
from zoneinfo import ZoneInfo

import msgspec

from omaha8.cards import Cards
from omaha8.engine.rules import PostKind, Structure
from omaha8.history.errors import HistoryError, cut_off, other_game, unclear, unreadable
from omaha8.history.formats.format import Origin, Piece
from omaha8.history.formats.phh.tables import parsed, tables
from omaha8.history.notation import cards_in, number_text, utc
from omaha8.history.transcript import Transcript

SIGN = re.compile(r"^[ \t]*[\"']?(?:variant|starting_stacks)[\"']?[ \t]*=[ \t]*[\"'\[]", re.M)
# The structure, whether there is a low, and the hole cards. All but FO/8 and PO are our extension.
VARIANTS: dict[str, tuple[Structure, bool, int]] = {
    "FO/8": ("limit", True, 4),
    "PO/8": ("pot-limit", True, 4),
    "NO/8": ("no-limit", True, 4),
    "PO": ("pot-limit", False, 4),
    "FO5/8": ("limit", True, 5),
    "PO5/8": ("pot-limit", True, 5),
    "NO5/8": ("no-limit", True, 5),
    "PO5": ("pot-limit", False, 5),
}


class Fields(msgspec.Struct, kw_only=True):
    """Those that begin with an underscore are ours, as the format asks."""

    antes: list[Decimal]
    blinds_or_straddles: list[Decimal]
    starting_stacks: list[Decimal]
    actions: list[str]
    min_bet: Decimal | None = None
    small_bet: Decimal | None = None
    big_bet: Decimal | None = None
    players: list[str] = []
    seats: list[int] = []
    seat_count: int = 0
    finishing_stacks: list[Decimal] = []
    winnings: list[Decimal] = []
    venue: str = ""
    table: str | int = ""
    currency: str = ""
    level: int = 1
    year: int = 0
    month: int = 0
    day: int = 0
    time: dt.time = dt.time()
    time_zone: str = "UTC"
    _blinds: tuple[Decimal, Decimal] | None = None
    _posts: list[tuple[int, PostKind, Decimal]] | None = None
    _button: int | None = None
    _hero: int | None = None
    _rake: list[Decimal] = []
    _second_board: str = ""
    _tournament: str | None = None
    _side_payments: list[Decimal] = []


class _Players(dict[str, str]):
    """Names, by what the actions call them: p1, p2 and so on."""

    def __missing__(self, word: str) -> str:
        raise HistoryError(f"there is no player {word[:20]!r}", "no_player", name=word[:20])


def read(text: IO[str], origin: Origin) -> Iterator[Piece]:
    return (Piece(line, partial(_fill, name), table) for line, (name, table) in tables(text))


def usual_posts(amounts: list[int], big_blind: int) -> list[tuple[int, PostKind, int]]:
    """What `blinds_or_straddles` means. Heads-up it is reversed, and a negative one is an extra."""
    seats = range(len(amounts))[:: -1 if len(amounts) == 2 else 1]
    listed = list(zip(seats, amounts, strict=True))
    blinds = [(seat, amount) for seat, amount in listed if amount > 0]
    has_small = len(blinds) > 1 and not blinds[0][1] == big_blind < blinds[1][1]
    kinds: list[PostKind] = ["small_blind", "big_blind"] if has_small else ["big_blind"]
    kinds += ["straddle"] * len(blinds)
    posts = [(seat, kind, amount) for (seat, amount), kind in zip(blinds, kinds, strict=False)]
    return posts + [(seat, "extra_blind", -amount) for seat, amount in listed if amount < 0]


def _fill(name: str, transcript: Transcript, text: str) -> None:
    transcript.id = name
    fields = _fields(transcript, text)
    given = fields.players or [""] * len(fields.starting_stacks)
    names = [name or f"p{number}" for number, name in enumerate(given, 1)]
    _describe(transcript, fields)
    _seat(transcript, fields, names)
    players = _Players({f"p{number}": name for number, name in enumerate(names, 1)})
    _post(transcript, fields, players)
    for action in fields.actions:
        _act(transcript, players, action)
    if fields._second_board:
        transcript.deal(_cards(fields._second_board), run=1)
    if not transcript.shows:  # a file may leave the showdown to the cards
        transcript.shows = dict.fromkeys(_contenders(transcript, names), True)
    results = transcript.results
    results.stacks = dict(zip(names, _amounts(transcript, fields.finishing_stacks), strict=False))
    for name, won in zip(names, _amounts(transcript, fields.winnings), strict=False):
        results.pay(name, won)
    for name, gain in zip(names, _signed(transcript, fields._side_payments), strict=False):
        if gain:
            results.pay_aside(name, gain)
    results.rakes = _amounts(transcript, fields._rake)
    results.rake = sum(results.rakes)
    if fields._hero is not None:
        transcript.hero = players[f"p{fields._hero}"]


def _fields(transcript: Transcript, text: str) -> Fields:
    table = parsed(transcript, text)
    transcript.id = str(table.get("hand", transcript.id))
    if "variant" not in table:
        raise HistoryError("the hand has no variant", "missing_field", field="variant")
    if (variant := str(table["variant"])) not in VARIANTS:
        raise other_game(variant)
    transcript.structure, transcript.low, transcript.hole_size = VARIANTS[variant]
    if "actions" not in table:
        raise cut_off()
    try:
        return msgspec.convert(table, Fields, strict=False)
    except msgspec.ValidationError as error:
        raise unreadable(str(error)) from None


def _describe(transcript: Transcript, fields: Fields) -> None:
    transcript.site, transcript.currency = fields.venue, fields.currency
    transcript.table, transcript.table_size = str(fields.table), fields.seat_count
    if fields._tournament is not None:
        transcript.set_tournament(fields._tournament, fields.level)
    with suppress(ValueError, KeyError, OverflowError, OSError):
        date = dt.date(fields.year, fields.month, fields.day)
        transcript.time = utc(dt.datetime.combine(date, fields.time, ZoneInfo(fields.time_zone)))


def _seat(transcript: Transcript, fields: Fields, names: list[str]) -> None:
    seats = len(fields.starting_stacks)
    required = {len(names), len(fields.antes), len(fields.blinds_or_straddles)}
    optional = {len(fields.finishing_stacks), len(fields.winnings)} - {0}
    if not seats or required | optional != {seats}:
        message = f"each list must have one entry for each of the {seats} starting stacks"
        raise HistoryError(message, "uneven_lists", count=seats)
    chairs = [number - 1 for number in fields.seats]
    turns = sum(a >= b for a, b in zip(chairs, chairs[1:] + chairs[:1], strict=True))
    if len(chairs) != seats or turns != 1 or min(chairs) < 0:
        chairs = list(range(seats))
    stacks = _amounts(transcript, fields.starting_stacks)
    for name, chair, stack in zip(names, chairs, stacks, strict=True):
        transcript.seat(name, chair, stack)
    transcript.button = chairs[-1] if fields._button is None else fields._button - 1


def _post(transcript: Transcript, fields: Fields, players: _Players) -> None:
    bet = fields.small_bet if transcript.structure == "limit" else fields.min_bet
    if bet is None:
        field = "small_bet" if transcript.structure == "limit" else "min_bet"
        raise HistoryError(f"the hand needs a {field}", "missing_field", field=field)
    (transcript.big_blind,) = _amounts(transcript, [bet])
    big_bets = _amounts(transcript, [fields.big_bet] if fields.big_bet else [])
    if transcript.structure == "limit" and big_bets != [2 * transcript.big_blind]:
        raise other_game("limit with a big bet that is not twice the small one", "odd_big_bet")
    posts = usual_posts(_signed(transcript, fields.blinds_or_straddles), transcript.big_blind)
    if fields._posts is not None:
        posts = [(n - 1, kind, _amounts(transcript, [due])[0]) for n, kind, due in fields._posts]
    for seat, kind, due in posts:
        transcript.post(players[f"p{seat + 1}"], kind, to=due)
    transcript.small_blind = next((due for _, kind, due in posts if kind == "small_blind"), 0)
    if fields._blinds:
        transcript.small_blind, transcript.big_blind = _amounts(transcript, list(fields._blinds))
    antes = _amounts(transcript, fields.antes)[:: -1 if len(players) == 2 else 1]
    transcript.antes = dict(zip(players.values(), antes, strict=True))


def _act(transcript: Transcript, players: _Players, action: str) -> None:
    match action.partition("#")[0].split():
        case [player, "cc"]:
            transcript.move(players[player], "call")
        case [player, "f"]:
            transcript.move(players[player], "fold")
        case ["d", "dh", player, cards]:
            if len(cards) > 8:
                transcript.hole_size = max(transcript.hole_size, len(cards.replace("10", "T")) // 2)
            transcript.see(players[player], _cards(cards))
        case ["d", "db", cards]:
            transcript.deal(transcript.board + _cards(cards))
        case [player, "cbr", amount]:
            transcript.move(players[player], "raise", to=transcript.amount(number_text(amount)))
        case [player, "sm"]:
            transcript.muck(players[player])
        case [player, "sm", cards]:
            name = players[player]
            transcript.show(name, transcript.holes.get(name, ()) if cards == "-" else _cards(cards))
        case []:
            pass
        case _:
            raise unclear(action)


def _contenders(transcript: Transcript, names: list[str]) -> list[str]:
    folded = {move.player for move in transcript.moves if move.verb == "fold"}
    live = [name for name in names if name not in folded]
    return live if len(live) > 1 else []


def _cards(text: str) -> Cards:
    """The known ones: an unknown card has a question mark for its rank or its suit."""
    if not text.strip("?"):
        return ()
    pairs = re.findall("..?", text.replace("10", "T"))
    return cards_in(" ".join([pair for pair in pairs if "?" not in pair]))


def _amounts(transcript: Transcript, numbers: list[Decimal]) -> list[int]:
    return [transcript.amount(number_text(number)) if number else 0 for number in numbers]


def _signed(transcript: Transcript, numbers: list[Decimal]) -> list[int]:
    sizes = _amounts(transcript, [number.copy_abs() for number in numbers])
    return [-size if number < 0 else size for size, number in zip(sizes, numbers, strict=True)]
