"""Reading PokerNow's CSV logs."""

import re
from collections.abc import Iterator
from pathlib import PurePath
from tempfile import TemporaryFile
from typing import IO

from omaha8.cards import Cards
from omaha8.engine.rules import PostKind
from omaha8.history.errors import cancelled, cut_off, other_game, unclear
from omaha8.history.formats.format import Origin, transcribe
from omaha8.history.formats.pokernow.hero import SITTER, YOURS, Hero, seated_as
from omaha8.history.formats.pokernow.log import ENDS, STACKS, STARTS, Log
from omaha8.history.formats.pokernow.rows import Row
from omaha8.history.notation import AMOUNT, cards_in, iso_time
from omaha8.history.transcript import Transcript

_START = re.compile(rf'{STARTS}(\d*)(?: \(id: [^)]*\))?(.*?)(?:\(dealer: "(.*)"\)|\(dead b|--|$)')
_GAME = re.compile(r"(Pot|No) Limit (?:(5) Cards? )?Omaha(?: (5)(?: Cards?)?)?(?: Hi(/Lo)?)?")
_CHIPS = re.compile(rf"([a-z ]+?) ({AMOUNT})(?: and go all in| from pot.*| with .*)?")
_STREET = re.compile(r"(?:Flop|Turn|River) ?(\(second run\))?:([^[]*)\[(.*)\]", re.I)
_UNCALLED = re.compile(rf'Uncalled bet of ({AMOUNT}) returned to "(.*)"')
_BOUNTY = re.compile(rf'paid ({AMOUNT}) for the .{{1,20}} bounty to "(.*)"')
_BLINDS: dict[str, PostKind] = {
    "posts a small blind of": "small_blind",
    "posts a big blind of": "big_blind",
    "posts a missed big blind of": "extra_blind",
    "posts a missing big blind of": "extra_blind",
    "posts a missing small blind of": "dead_blind",
    "posts a missed small blind of": "dead_blind",
}
_WITH_CHIPS = ("posts", "calls", "bets", "raises", "collected")
_TABLE_SIZE = 10


def read(text: IO[str], origin: Origin) -> Iterator[Transcript]:
    with TemporaryFile() as scratch:
        log = Log(text, scratch)
        table = PurePath(origin.file).stem.removeprefix("poker_now_log_")
        game = _LoggedTable(table, Hero(log.hands(), origin.hero))
        for line, rows in log.hands():
            yield transcribe(line, game.fill, rows)


class _LoggedTable:
    """The log's one table, hand after hand."""

    def __init__(self, table: str, hero: Hero) -> None:
        self._table, self._hero = table, hero
        self._blinds: dict[PostKind, int] = {}  # as last posted in full: no hand states them

    def fill(self, transcript: Transcript, rows: list[Row]) -> None:
        dealer = self._start(transcript, rows)
        yours: Cards = ()
        is_over = False
        transcript.results.won = {}
        for transcript.line, entry, _, _ in rows[1:]:
            if entry[0] == '"':
                player, _, deed = entry[1:].rpartition('" ')
                if player not in transcript.sitters:
                    player = seated_as(player, transcript.sitters)
                if bounty := "bounty" in deed and _BOUNTY.fullmatch(deed):
                    _take_bounty(transcript, player, bounty[2], transcript.amount(bounty[1]))
                elif not is_over:
                    _take_deed(transcript, player, deed)
                elif deed.startswith("shows a "):
                    transcript.see(player, _shown(deed))
            elif entry[0] == "-":
                is_over = is_over or entry.startswith(ENDS)
            elif entry.startswith(YOURS):
                yours = cards_in(entry[len(YOURS) :])
            elif not is_over:
                _take_notice(transcript, entry)
        transcript.line = transcript.first_line
        if not transcript.results.won and not transcript.moves:
            raise cancelled()
        if dealer in transcript.sitters:
            transcript.button = transcript.sitters[dealer].chair
        self._stakes(transcript)
        self._give(transcript, yours)

    def _start(self, transcript: Transcript, rows: list[Row]) -> str:
        """Take down the game, and return the dealer."""
        start = _START.match(rows[0][1])
        assert start is not None
        transcript.id = start[1]
        transcript.date(iso_time(rows[0][2]))
        transcript.site = "PokerNow"
        transcript.table, transcript.table_size = self._table, _TABLE_SIZE
        name = start[2].strip("() ")
        game = _GAME.match(name)
        is_whole = any(row[1].startswith(ENDS) for row in reversed(rows))
        if not is_whole and (game or not name):
            raise cut_off()
        if not game or re.search(r"Omaha 6|6 Card", name):
            raise other_game(name or "Hold'em")
        transcript.structure = "pot-limit" if game[1] == "Pot" else "no-limit"
        transcript.hole_size = 5 if game[2] or game[3] else 4
        transcript.low = bool(game[4]) or "Hi/Lo" in name
        return start[3] or ""

    def _stakes(self, transcript: Transcript) -> None:
        for player, kind, added, to, _ in transcript.blinds:
            if kind in ("small_blind", "big_blind") and player in transcript.sitters:
                paid = added or to
                is_short = (
                    paid + transcript.antes.get(player, 0) >= transcript.sitters[player].stack
                )
                self._blinds[kind] = max(paid, self._blinds.get(kind, 0)) if is_short else paid
                if is_short and kind == "big_blind":
                    self._blinds[kind] = _first_call(transcript) or self._blinds[kind]
        transcript.small_blind = self._blinds.get("small_blind", 0)
        transcript.big_blind = max(self._blinds.get("big_blind", 0), transcript.small_blind)

    def _give(self, transcript: Transcript, yours: Cards) -> None:
        """Give "Your hand" to whoever shows it, or else to the player whose log this is."""
        if not yours:
            transcript.hero = self._hero.named(transcript.sitters)
            transcript.hero_by = "user"
            return
        shown = [name for name, cards in transcript.holes.items() if cards and {*cards} <= {*yours}]
        hero = shown[0] if shown else self._hero.among(transcript.sitters)
        transcript.hole_size = max(transcript.hole_size, len(yours))
        if hero and (shown or hero not in transcript.holes):
            transcript.hero, transcript.holes[hero] = hero, yours
            transcript.hero_by = "shown_cards" if shown else self._hero.known_by(hero)


def _take_deed(transcript: Transcript, player: str, deed: str) -> None:
    if deed == "folds":
        transcript.move(player, "fold")
    elif deed == "checks":
        transcript.move(player, "check")
    elif deed.startswith("shows a "):
        transcript.show(player, _shown(deed))
    elif "(bomb pot" in deed:
        raise other_game("a bomb pot", "bomb_pot")
    elif deed.startswith(_WITH_CHIPS) and "bounty" not in deed:
        if not (chips := _CHIPS.fullmatch(deed)):
            raise unclear(deed)
        _take_chips(transcript, player, chips[1], transcript.amount(chips[2]))


def _take_chips(transcript: Transcript, player: str, verb: str, amount: int) -> None:
    """A call, like a raise, is logged as the player's whole bet of the round."""
    if verb == "calls":
        transcript.move(player, "call", to=amount)
    elif verb in ("bets", "raises to"):
        transcript.move(player, "raise", to=amount)
    elif verb == "collected":
        transcript.results.pay(player, amount)
    elif verb == "posts an ante of":
        transcript.ante(player, amount)
    elif verb == "posts a straddle of":
        transcript.post(player, "straddle", to=amount)
    elif verb in _BLINDS:
        transcript.post(player, _BLINDS[verb], amount)
    else:
        raise unclear(verb)


def _take_bounty(transcript: Transcript, payer: str, winner: str, amount: int) -> None:
    transcript.results.pay_aside(payer, -amount)
    transcript.results.pay_aside(seated_as(winner, transcript.sitters), amount)


def _take_notice(transcript: Transcript, entry: str) -> None:
    if street := _STREET.fullmatch(entry):
        transcript.deal(cards_in(f"{street[2]} {street[3]}"), run=1 if street[1] else 0)
    elif entry.startswith(STACKS):
        for chair, player, stack in SITTER.findall(entry):
            transcript.seat(player, int(chair) - 1, transcript.amount(stack))
    elif back := _UNCALLED.fullmatch(entry):
        player = seated_as(back[2], transcript.sitters)
        transcript.results.give_back(player, transcript.amount(back[1]))
    elif "(second board)" in entry:
        raise other_game("a double board", "double_board")
    else:
        raise unclear(entry)


def _shown(deed: str) -> Cards:
    return cards_in(deed.removeprefix("shows a ").removesuffix("."))


def _first_call(transcript: Transcript) -> int | None:
    """The price before any raise, as a player who is not all-in pays it."""
    if any(blind.kind == "straddle" for blind in transcript.blinds):
        return None
    move = next((move for move in transcript.moves if move.verb in ("call", "raise")), None)
    if move and move.verb == "call" and move.to and move.player in transcript.sitters:
        behind = transcript.sitters[move.player].stack - transcript.antes.get(move.player, 0)
        return move.to if move.to < behind else None
    return None
