"""888poker, once Pacific Poker, whose amounts and cards follow the language of the client."""

import re

from omaha8.cards import Cards
from omaha8.history.errors import cancelled
from omaha8.history.formats.format import Format, hand_by_hand
from omaha8.history.formats.site_hand import CARDS, CHIPS, SiteHand, Wordings
from omaha8.history.notation import cards_in, currency_in, local_time
from omaha8.history.quirks import Quirk
from omaha8.history.transcript import Transcript

_BANNER = r"[\w.\s-]{1,40}\sHand\sHistory\sfor\sGame"
# A skin puts its own name there, as other sites do, and is told by the line that follows.
_START = re.compile(
    rf"\*\*\*\*\s(?:(?=Cassava|888|Pacific){_BANNER}"
    rf"|{_BANNER}(?=.{{0,40}}\s{{1,9}}.{{0,60}}Blinds\s))"
)
_PAID = rf"\[ ?{CHIPS} ?\]"
_CARD = re.compile(r"(10|Kn|\w)(\w*)")
_COURTS = [
    ("A", "H", "V", "B"),  # Dutch
    ("A", "K", "D", "B"),  # German
    ("E", "K", "D", "Kn"),  # Swedish
    ("Т", "К", "Д", "В"),  # Russian
    ("Ò", "Ê", "Ä", "Â"),  # Russian in Windows-1251, which is taken for Windows-1252
]
_RANKS = {word: rank for words in _COURTS for word, rank in zip(words, "AKQJ", strict=True)}
_GERMAN = {"Kreuz": "c", "Karo": "d", "Herz": "h", "Pik": "s"}
# In these two a `c` is a heart and a `D` is a ten, so all of a hand's cards must tell the language.
_SPANISH = {"t": "c", "d": "d", "c": "h", "p": "s"}
_PORTUGUESE = {"p": "c", "o": "d", "c": "h", "e": "s"}
_IBERIAN_SUIT = re.compile(r" [2-9TDJQKA]([tpeo])(?:,| \])")


class _Hand(SiteHand):
    site = "888poker"

    def __init__(self, transcript: Transcript) -> None:
        super().__init__(transcript)
        self._ranks, self._suits = _RANKS, _GERMAN

    def read(self, text: str) -> None:
        if signs := set(_IBERIAN_SUIT.findall(" ".join(re.findall(r"\[ [^][]*\]", text)))):
            self._ranks, self._suits = {"D": "T"}, _PORTUGUESE if signs & {"e", "o"} else _SPANISH
        super().read(text)

    def cards(self, written: str) -> Cards:
        ranks, suits = self._ranks, self._suits
        cards = [ranks.get(r, r) + suits.get(s, s) for r, s in _CARD.findall(written)]
        return cards_in(" ".join(cards))

    def banner(self, id: str) -> None:
        self.transcript.id = id
        self.results.states_rake, self.results.returns_bets = False, True

    def header(self, small: str, big: str, game: str, day: str, month: str, *rest: str) -> None:
        year, *clock = rest
        self.name_game(game)
        self.blinds(small, big)
        self.transcript.currency = currency_in(small)
        self.transcript.date(local_time([year, month, day, *clock], "UTC"))

    def cash_table(self, name: str, size: str | None, money: str) -> None:
        self.table(name, size)
        if money.lower() != "real money":
            self.transcript.currency = ""

    def tournament_table(self, number: str, buy_in: str, table: str, size: str | None) -> None:
        self.tournament(number, buy_in=buy_in)
        self.table(f"{number} {table}", size)

    def both_blinds(self, player: str, dead: str, live: str) -> None:
        self.transcript.post(player, "extra_blind", self.chips(live))
        self.dead_blind(player, dead)

    def finish(self) -> None:
        super().finish()
        if not self.has_posted("big_blind") and not self.transcript.antes:
            raise cancelled()  # the small blind is handed back

    deeds = Wordings(
        {
            " folds": SiteHand.fold,
            " checks": SiteHand.check,
            rf" calls {_PAID}": SiteHand.call,
            rf" (?:bets|raises) {_PAID}": SiteHand.bet,
            rf" posts small blind {_PAID}": SiteHand.small_blind,
            rf" posts big blind {_PAID}": SiteHand.big_blind,
            rf" posts (?:the )?ante {_PAID}": SiteHand.ante,
            rf" posts dead blind \[ ?{CHIPS} \+ {CHIPS} ?\]": both_blinds,
            rf" posts straddle {_PAID}": SiteHand.straddle,
            rf" shows {CARDS}": SiteHand.show,
            rf" mucks {CARDS}": SiteHand.muck,
            rf" collected {_PAID}": SiteHand.last_award,
        }
    )
    notices = Wordings(
        {
            rf"Seat (\d\d?): (.+) \( ?{CHIPS} ?\)": SiteHand.seat,
            rf"\*\* Dealing (flop|turn|river) \*\* ?{CARDS}": SiteHand.next_street,
            rf"Dealt to (.+) {CARDS}": SiteHand.deal_hero,
            r"Seat (\d\d?) is the button": SiteHand.button,
            rf"\*+ {_BANNER} (\d+) \*+": banner,
            rf"{CHIPS} ?/ ?{CHIPS} Blinds (.+?)(?: Jackpot table)? - \*\*\* "
            r"(\d\d?) (\d\d?) (\d{4}) (\d\d?):(\d\d?):(\d\d?)": header,
            r"Tournament #(\d+) ?(.*) - Table #(\d+)(?: (\d\d?) Max)?.*": tournament_table,
            r"Table (.+?)(?: (\d\d?) Max)? \(([\w ]+)\)": cash_table,
        }
    )


FORMAT = Format(
    _Hand.site,
    _START,
    hand_by_hand(_START, _Hand.fill),
    Quirk.OWN_SHARES | Quirk.ALL_IN_REOPENS,
)
