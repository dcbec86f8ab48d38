"""The first line of a PokerStars hand: its game, its stakes and its time."""

import re
from datetime import UTC, datetime
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32
from zoneinfo import ZoneInfo

from omaha8.engine.rules import Structure
from omaha8.history.errors import HistoryError, other_game
from omaha8.history.notation import (
    AMOUNT,
    CURRENCIES,
    SIGN,
    STAMP,
    ZONES,
    currency_in,
    local_time,
    prices_in,
    utc,
)
from omaha8.history.record import Record, Tournament
from omaha8.history.transcript import Transcript

_LIMITS: dict[Structure, str] = {"limit": "Limit", "pot-limit": "Pot Limit", "no-limit": "No Limit"}
_STRUCTURES: dict[str, Structure] = {"pot": "pot-limit", "no": "no-limit"}
_NUMERALS = {"M": 1000, "CM": 900, "D": 500, "CD": 400, "C": 100, "XC": 90, "L": 50, "XL": 40}
_NUMERALS |= {"X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}
_NO_TIME = datetime(1970, 1, 1, 12, tzinfo=UTC)  # for a hand of our own that was given none
_UNKNOWN_TIME = "time unknown"

_CLUB = re.compile(r"\{.*\}")
_BUY_IN = rf"Freeroll|(?:{SIGN}\S+|[\d.,]+(?:\+\S+| ?FPP| ?SC))(?: [A-Z]{{3}}\b)?"
_TOURNAMENT = re.compile(rf"(?:Tournament|TOURNAMENT) #([^\s,]+), +({_BUY_IN})? *")
_LOW = r"(?:Hi(?:gh)?[-/ ]?Low?|H/L)"
# Converters put the limit first, or the low last.
_GAME = re.compile(
    r"(?:^|\(|- )(?:(?:(?P<first>Pot|No|Fixed)[- ])?Limit +)?(?P<five>5[- ]Card +)?Omaha"
    rf"(?P<low> +{_LOW})?(?: +(?:(?P<limit>Pot|No|Fixed)[- ])?Limit)?(?P<last> +{_LOW})?"
    r"(?= *(?:[-,()]|Pre|$))(?! \([A-Z])",
    re.IGNORECASE,
)
_OTHER_BETTING = re.compile(" Pre", re.IGNORECASE)  # pot-limit before the flop only
_GAME_NAME = re.compile(r"(.*?)(?: - | \([^A-Za-z(]*/|$)")
_LEVEL = re.compile(r"Level ([IVXLCDM]+) ")
_STAKES = re.compile(
    rf"[(,] *({AMOUNT}) */ *({AMOUNT})(?: - ({AMOUNT}) Cap -)? *([A-Za-z]{{3,4}})? *\)"
)
_DATE = re.compile(r" \d{4}[-/.]\d\d?[-/.]\d")
_TIME = re.compile(rf"{STAMP} *\(?([A-Za-z]*)")


class _GameAndStakes(NamedTuple):
    tournament: Tournament | None
    structure: Structure
    low: bool
    hole_size: int
    stakes: tuple[str, str]
    cap: str
    currency: str


def read_header(transcript: Transcript, line: str) -> None:
    """Take down what follows the hand's number."""
    if "{" in line:
        line = _CLUB.sub("", line)
    end = date.start() if (date := _DATE.search(line)) else len(line)
    game = _game(line[:end].strip())
    transcript.tournament, transcript.structure = game.tournament, game.structure
    transcript.low, transcript.hole_size = game.low, game.hole_size
    transcript.currency = game.currency
    smaller, larger = map(transcript.amount, game.stakes)
    if game.structure == "limit":
        transcript.big_blind = smaller
    else:
        transcript.small_blind, transcript.big_blind = smaller, larger
    transcript.cap = transcript.amount(game.cap)
    if not line.endswith(_UNKNOWN_TIME) and (time := _time(line[end:])) != _NO_TIME:
        transcript.date(time)


@lru_cache(maxsize=256)
def _game(line: str) -> _GameAndStakes:
    """What stands before the date, which is the same hand after hand."""
    tournament = None
    if entry := _TOURNAMENT.search(line):
        line = line[entry.end() :]
        level = _LEVEL.search(line)
        tournament = Tournament(entry[1], _arabic(level[1]) if level else 1, entry[2] or "")
    stakes, game = _STAKES.search(line), _GAME.search(line)
    if game and _OTHER_BETTING.match(line, game.end()):
        game = None
    if not game and (name := _GAME_NAME.match(line)) and "limit" in name[1].lower():
        raise other_game(name[1])
    if not game or "limit" not in game[0].lower() or not stakes:
        raise HistoryError("the first line names no game and stakes", "no_game")
    return _GameAndStakes(
        tournament,
        _STRUCTURES.get((game["limit"] or game["first"] or "").lower(), "limit"),
        low=bool(game["low"] or game["last"]),
        hole_size=5 if game["five"] else 4,
        stakes=(stakes[1], stakes[2]),
        cap=stakes[3] or "0",
        currency=(stakes[4] or "").upper() or currency_in(stakes[1]),
    )


def header(record: Record) -> str:
    start = record.start
    game = "5 Card " * (record.rules.hole_cards == 5) + "Omaha" + " Hi/Lo" * start.rules.low
    game += f" {_LIMITS[start.rules.structure]}"
    kills = [(post.amount, 2 * post.amount) for post in start.posts if post.kind == "kill"]
    stakes = "/".join(money(record, chips) for chips in (*kills, start.rules.stakes)[0])
    if len(record.currency) == 3 and record.currency.isupper():
        stakes += f" {record.currency}"
    if event := record.tournament:
        game = (
            f"Tournament #{_number(event)}, {_buy_in(event)} {game} - Level {_roman(event.level)}"
        )
    else:
        game = f" {game}"
    return f"PokerStars Hand #{record.id}: {game} ({stakes}) - {_times(record)}"


def _number(tournament: Tournament) -> str:
    """Some sites give a tournament only a name."""
    is_word = re.fullmatch(r"[^\s,]+", tournament.id)
    return tournament.id if is_word else str(crc32(tournament.id.encode(errors="replace")))


def _buy_in(tournament: Tournament) -> str:
    """Another site's `0.46€ + 0.04€` becomes `€0.46+€0.04`."""
    if re.fullmatch(_BUY_IN, tournament.buy_in):
        return tournament.buy_in
    sign = re.search(SIGN, tournament.buy_in)
    prices = [f"{sign[0] if sign else ''}{price}" for price in prices_in(tournament.buy_in)]
    return "+".join([*prices, "0", "0"][: max(len(prices), 2)])


def _times(record: Record) -> str:
    time = record.time and utc(record.time)
    if time is None and record.site != "omaha8":
        return _UNKNOWN_TIME
    time = time or _NO_TIME
    eastern = time.astimezone(ZoneInfo(ZONES["ET"]))
    return f"{time:%Y/%m/%d %H:%M:%S} UTC [{eastern:%Y/%m/%d %H:%M:%S} ET]"


def money(record: Record, chips: int) -> str:
    sign = next((sign for sign, code in CURRENCIES.items() if code == record.currency), "")
    return f"{sign}{record.amount(chips)}"


def _time(text: str) -> datetime | None:
    """A hand is stamped in the player's zone, in the site's (ET), or in both."""
    stamps = {stamp[-1].upper() or "ET": stamp[:-1] for stamp in _TIME.findall(text)}
    for zone in ZONES:
        if zone in stamps:
            return local_time(stamps[zone], zone)
    return None


def _roman(number: int) -> str:
    text = ""
    for numeral, value in _NUMERALS.items():
        times, number = divmod(number, value)
        text += numeral * times
    return text


def _arabic(text: str) -> int:
    return sum(_NUMERALS[numeral] for numeral in re.findall("CM|CD|XC|XL|IX|IV|.", text))
