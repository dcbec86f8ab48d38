"""Reading Open Hand History."""

import re
from decimal import Decimal
from typing import Literal

import msgspec
from msgspec import Struct

from omaha8.cards import Cards
from omaha8.engine.rules import PostKind, Structure
from omaha8.history.errors import HistoryError, cut_off, other_game, unclear, unreadable
from omaha8.history.notation import cards_in, iso_time, number_text
from omaha8.history.text import require_short
from omaha8.history.transcript import Transcript

START = re.compile(r'\{\s{0,200}"ohh"\s{0,200}:')
BET_TYPES: dict[str, Structure] = {"FL": "limit", "PL": "pot-limit", "NL": "no-limit"}
POSTS: dict[str, PostKind] = {
    "Post SB": "small_blind",
    "Post BB": "big_blind",
    "Post Extra Blind": "extra_blind",
    "Post Dead": "dead_blind",
    "Straddle": "straddle",
}
PLAY_MONEY = "XPM"
_NO_CURRENCY = (PLAY_MONEY, "XXX", "PM", "")
_AGAIN: dict[PostKind, PostKind] = {"big_blind": "extra_blind", "small_blind": "dead_blind"}
_STREETS = {"Flop": 0, "Turn": 3, "River": 4}  # the cards that are out before each
_ASIDES = ("Added Chips", "Add to Stack", "Sits Down", "Stands Up", "Player Adjustment", "Payout")
_ID = re.compile(r'"game_number"\s*:\s*"?([^",\s]{1,64})[",]')
_ZERO = Decimal(0)


class OhhPlayer(Struct):
    id: int
    seat: int
    name: str
    starting_stack: Decimal
    side_payment: Decimal = _ZERO  # ours: a gain or a loss outside the pot


class OhhAction(Struct):
    action: str
    player_id: int | None = None
    amount: Decimal | None = None
    cards: list[str] | str | None = None
    kill: Decimal | None = None  # ours: this blind is a kill of that size


class Round(Struct):
    street: str
    cards: list[str] | str | None = None
    actions: list[OhhAction] = []


class Win(Struct):
    player_id: int
    win_amount: Decimal = _ZERO
    cashout_amount: Decimal | None = None


class OhhPot(Struct):
    amount: Decimal
    player_wins: list[Win]
    number: int = 0
    rake: Decimal | None = None
    jackpot: Decimal | None = None


class BetLimit(Struct):
    bet_type: str
    bet_cap: Decimal | None = None


class TournamentInfo(Struct):
    tournament_number: str | int = ""
    level: int = 1  # ours
    buy_in: str = ""  # ours: as the site words it


class OhhHand(Struct):
    game_type: str
    bet_limit: BetLimit
    players: list[OhhPlayer]
    rounds: list[Round]
    pots: list[OhhPot] = []
    game_number: str | int = ""
    site_name: str | None = None
    start_date_utc: str | None = None
    table_name: str | None = None
    table_size: int | None = None
    currency: str | None = None
    dealer_seat: int | None = None
    small_blind_amount: Decimal = _ZERO
    big_blind_amount: Decimal = _ZERO
    hero_player_id: int | str | None = None
    hole_cards: Literal[4, 5] = 4  # ours
    tournament: bool = False
    tournament_info: TournamentInfo | None = None


class Document(Struct):
    ohh: OhhHand


_DECODER = msgspec.json.Decoder(Document, strict=False)


def fill(transcript: Transcript, text: str) -> None:
    hand = _decoded(transcript, text)
    transcript.id = str(hand.game_number)
    if hand.game_type not in ("Omaha", "OmahaHiLo") or hand.bet_limit.bet_type not in BET_TYPES:
        raise other_game(f"{hand.game_type} {hand.bet_limit.bet_type}")
    if not hand.pots:
        raise cut_off()
    _Hand(transcript, hand).take()


def _decoded(transcript: Transcript, text: str) -> OhhHand:
    transcript.id = number[1] if (number := _ID.search(text)) else ""
    require_short(text)
    try:
        # What follows the object is a blank line, or the comma or the end of an array.
        return _DECODER.decode(text[: text.rfind("}") + 1]).ohh
    except msgspec.DecodeError as error:
        if "truncated" in str(error):
            raise cut_off() from None
        if place := re.search(r"\(byte (\d+)\)", str(error)):
            transcript.line += text.encode()[: int(place[1])].count(b"\n")
        raise unreadable(str(error)) from None
    except RecursionError:
        raise unreadable("the JSON is nested too deeply") from None


class _Hand:
    def __init__(self, transcript: Transcript, hand: OhhHand) -> None:
        self._transcript, self._hand = transcript, hand
        self._names = {player.id: player.name for player in hand.players}

    def take(self) -> None:
        self._describe()
        for round in self._hand.rounds:
            if round.street in _STREETS and (cards := _cards(round.cards)):
                self._deal(_STREETS[round.street], cards)
            for action in round.actions:
                self._act(action)
        self._pay()

    def _describe(self) -> None:
        transcript, hand = self._transcript, self._hand
        transcript.structure = BET_TYPES[hand.bet_limit.bet_type]
        transcript.low = hand.game_type == "OmahaHiLo"
        transcript.site, transcript.table = hand.site_name or "", hand.table_name or ""
        transcript.table_size, transcript.hole_size = hand.table_size or 0, hand.hole_cards
        if hand.start_date_utc:
            transcript.date(iso_time(hand.start_date_utc))
        if hand.tournament:
            info = hand.tournament_info or TournamentInfo()
            transcript.set_tournament(str(info.tournament_number) or "0", info.level, info.buy_in)
        elif hand.currency and hand.currency.upper() not in _NO_CURRENCY:
            transcript.currency = hand.currency.upper()
        transcript.small_blind = self._amount(hand.small_blind_amount)
        transcript.big_blind = self._amount(hand.big_blind_amount)
        transcript.cap = self._amount(hand.bet_limit.bet_cap)
        first = min([1, *(player.seat for player in hand.players)])  # some count from 0
        for player in hand.players:
            transcript.seat(player.name, player.seat - first, self._amount(player.starting_stack))
            if gain := self._amount(player.side_payment.copy_abs()):
                transcript.results.pay_aside(
                    player.name, -gain if player.side_payment < 0 else gain
                )
            if str(player.id) == str(hand.hero_player_id):
                transcript.hero = player.name
        if hand.dealer_seat is not None and hand.dealer_seat >= first:
            transcript.button = hand.dealer_seat - first

    def _deal(self, before: int, cards: Cards) -> None:
        """Some files give a street's new cards, and some the whole board."""
        self._transcript.deal_more(cards, max(before + 1, 3))

    def _act(self, action: OhhAction) -> None:
        transcript, verb = self._transcript, action.action
        if verb in _ASIDES:
            return
        if verb.lower() in ("add to pot", "added to pot"):
            transcript.house_chips += self._amount(action.amount)
            return
        player = self._player(action.player_id)
        if verb == "Fold":
            transcript.move(player, "fold")
        elif verb == "Check":
            transcript.move(player, "check")
        elif verb in ("Call", "Bet", "Raise"):
            transcript.move(
                player, "call" if verb == "Call" else "raise", self._amount(action.amount)
            )
        elif action.kill:
            transcript.post(player, "kill", to=self._amount(action.kill))
        elif verb in POSTS:
            transcript.post(player, self._kind(POSTS[verb]), self._amount(action.amount))
        elif verb == "Post Ante":
            transcript.ante(player, self._amount(action.amount))
        elif verb == "Shows Cards":
            transcript.show(player, _cards(action.cards) or transcript.holes.get(player, ()))
        elif verb == "Mucks Cards":
            transcript.muck(player)
        elif verb != "Dealt Cards":
            raise unclear(verb)
        if action.cards:
            transcript.see(player, _cards(action.cards))

    def _kind(self, kind: PostKind) -> PostKind:
        """A blind that comes a second time is a newcomer's."""
        is_again = any(blind.kind == kind for blind in self._transcript.blinds)
        return _AGAIN.get(kind, kind) if is_again else kind

    def _pay(self) -> None:
        results = self._transcript.results
        pots = sorted(self._hand.pots, key=lambda pot: pot.number)
        results.won = {}
        results.total = sum(self._amount(pot.amount) for pot in pots)
        results.rakes = [self._amount(pot.rake) + self._amount(pot.jackpot) for pot in pots]
        results.rake = sum(results.rakes)
        for pot in pots:
            for win in pot.player_wins:
                player = self._player(win.player_id)
                results.pay(player, self._amount(win.win_amount))
                if paid := self._amount(win.cashout_amount):
                    results.cash_outs[player] = results.cash_outs.get(player, 0) + paid

    def _amount(self, number: Decimal | None) -> int:
        """Programs write whole chips as 20.0, and a tournament's as 20.00: neither means cents."""
        text = number_text(number or 0)
        whole, _, decimals = text.partition(".")
        is_whole = decimals == "0" or (decimals == "00" and self._hand.tournament)
        return self._transcript.amount(whole if is_whole else text)

    def _player(self, id: int | None) -> str:
        if id is None or id not in self._names:
            raise HistoryError(f"there is no player {id}", "no_player", name=str(id))
        return self._names[id]


def _cards(cards: list[str] | str | None) -> Cards:
    return cards_in(" ".join(cards) if isinstance(cards, list) else cards or "")
