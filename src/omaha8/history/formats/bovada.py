"""Bovada, Ignition and Bodog, where a player's name is their position in the hand."""

import re

from omaha8.history.formats.format import Format, hand_by_hand
from omaha8.history.formats.site_hand import CARDS, CHIPS, SiteHand, Wordings
from omaha8.history.notation import STAMP, currency_in, local_time
from omaha8.history.quirks import Quirk
from omaha8.history.transcript import Transcript

SITES = "Bovada", "Ignition", "Bodog"
_BRAND = rf"({'|'.join(SITES)})[\w. ]{{0,10}}\sHand\s#"
_START = re.compile(_BRAND)
_ME = " [ME]"
_NOTE = r"(?: ?\([^()]*\))?"  # such as (timeout)
_TOURNAMENT = re.compile(rf"Tournament #(\d+).*?Level (\d+) \({CHIPS}/{CHIPS}\)")
_HOLE = re.compile(r"\[((?:\w{2,3} ){3,4}\w{2,3})-")  # and then the best five
_WON = re.compile(rf"(?:^| HI| LOW?) +{CHIPS}")
_GAME = re.compile(r"OMAHA.*|HOLDEM|7CARD", re.IGNORECASE)


class _Hand(SiteHand):
    site = SITES[0]

    def __init__(self, transcript: Transcript) -> None:
        super().__init__(transcript)
        self.results.states_rake = False
        self._showdown: list[str] = []
        self._is_zone = False
        self._has_streets = False
        self._last_line = ""

    def read(self, text: str) -> None:
        self._has_streets = "*** FLOP" in text
        super().read(text.replace(f" {_ME}", _ME))

    def take(self, line: str) -> None:
        """Some files stutter. Only awards recur by right, and checks where no street is logged."""
        is_echo, self._last_line = line == self._last_line, line
        if not is_echo or " : Hand " in line or (" : Check" in line and not self._has_streets):
            super().take(line)

    def header(self, site: str, id: str, title: str, *time: str) -> None:
        transcript, (*stamp, zone) = self.transcript, time
        transcript.site, transcript.id = site.title(), id
        self._is_zone = "Zone" in title
        game = _GAME.search(title)
        self.name_game(game[0] if game else title)
        if table := re.search(r"(?:TBL|ID)#(\d+)", title):
            self.table(table[1])
        if entry := _TOURNAMENT.search(title):
            self.tournament(entry[1], entry[2])
            self.blinds(entry[3], entry[4])
        transcript.date(local_time(stamp, zone or "ET"))

    def seat_line(self, seat: str, player: str, stack: str) -> None:
        """In a tournament the number is the player's entry, and only the order counts."""
        transcript = self.transcript
        self.seat(str(len(self.players) + 1) if transcript.tournament else seat, player, stack)
        transcript.currency = currency_in(stack)
        if player.endswith(_ME):
            transcript.hero = player
        if player.startswith("Dealer") and player in self.players:
            transcript.button = self.players[player].chair

    def deal_to(self, player: str, cards: str) -> None:
        self.is_dealt = True
        self.transcript.see(player, self.cards(cards))

    def showdown(self, player: str) -> None:
        """The line lists the best five cards, not the hand."""
        self._showdown.append(player)

    def muck(self, player: str, cards: str | None = None) -> None:
        """The deal is the better word on a hand, since this line may list the best five."""
        super().muck(player, None if player in self.transcript.holes else cards)

    def uncalled(self, player: str, amount: str) -> None:
        self.give_back(amount, player)

    def summary(self) -> None:
        self.is_seating = False
        self.is_whole = self._is_zone  # a player who has moved on gets an empty one

    def total(self, total: str, rake: str | None) -> None:
        self.results.total, self.results.rake = self.chips(total), self.chips(rake)
        self.results.states_rake = rake is not None

    def board(self, cards: str) -> None:
        """The first files tell of the board only here, and not where a betting round ends."""
        if not self.transcript.board and (board := self.cards(cards)):
            self.transcript.deal(board)
            for move in self.transcript.moves:
                move.board = None

    def outcome(self, story: str) -> None:
        self.is_whole = self.is_whole or self.results.total is not None
        for player in self.players:
            name = player.removesuffix(_ME)
            if story.startswith(f"{name} "):
                told = story[len(name) :].removeprefix(_ME)
                if hole := _HOLE.search(told):
                    self.deal_to(player, hole[1])
                if won := sum(map(self.chips, _WON.findall(told))):
                    self.summed_up[player] = won

    def finish(self) -> None:
        transcript = self.transcript
        self.results.won = self.results.won or self.summed_up
        if self._showdown:  # where only a muck need be told
            others = [player for player in transcript.holes if player not in transcript.shows]
            for player in self._showdown + others:
                transcript.show(player, transcript.holes.get(player, ()))
        super().finish()

    deeds = Wordings(
        {
            rf" : Card dealt to a spot {CARDS}": deal_to,
            " : Fold.*": SiteHand.fold,
            " : Check.*": SiteHand.check,
            rf" : Calls?(?: chip info)?{_NOTE} {CHIPS}": SiteHand.call,
            rf" : Bets?(?: chip info)?{_NOTE} {CHIPS}": SiteHand.bet,
            rf" : All-in(?:\(timeout\))? {CHIPS}": SiteHand.all_in,
            rf" : (?:Raises?|All-in){_NOTE} {CHIPS} to \S+": SiteHand.bet,
            rf" : (?:Raises?|All-in){_NOTE} {CHIPS}": SiteHand.raise_to,
            rf" : (?:Ante/)?Small blind {CHIPS}": SiteHand.small_blind,
            rf" : Big blind(?:/Bring in)? {CHIPS}": SiteHand.big_blind,
            rf" : Ante chip {CHIPS}": SiteHand.ante,
            rf" : Posts chip {CHIPS}": SiteHand.newcomers_blind,
            rf" : Posts dead chip {CHIPS}": SiteHand.missed_blinds,
            rf" : Return uncalled portion of bet {CHIPS}": uncalled,
            " : Showdown.*": showdown,
            rf" : (?:Mucks|Does not show)(?: {CARDS})?.*": muck,
            rf" : Hand result(?:-Side pot)? {CHIPS}": SiteHand.collect,
        }
    )
    notices = Wordings(
        {
            rf"Seat (\d{{1,6}}): (.+) \({CHIPS} in chips\)": seat_line,
            r"Seat[ +]\d+: ?(.*)": outcome,
            r"\*\*\* (FLOP|TURN|RIVER) \*\*\* (\[.*\])": SiteHand.first_run,
            r"\*\*\* HOLE CARDS \*\*\*": SiteHand.deal,
            r"\*\*\* SUMMARY \*\*\*": summary,
            rf"Total Pot ?\({CHIPS}\)(?: \| Rake ?\({CHIPS}\))?.*": total,
            rf"Board {CARDS}": board,
            rf"{_BRAND}(\w+):? (.+) - {STAMP} ?([A-Z]*)": header,
        }
    )


FORMAT = Format(
    _Hand.site,
    _START,
    hand_by_hand(_START, _Hand.fill),
    Quirk.OWN_SHARES | Quirk.ALL_IN_REOPENS,
    skins=SITES[1:],
)
