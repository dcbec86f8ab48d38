"""partypoker and its skins, in the older text and in that of 2023."""

import re

from omaha8.engine.rules import MAX_SEATS
from omaha8.history.formats.format import Format, hand_by_hand
from omaha8.history.formats.site_hand import CARDS, CHIPS, MAX_LINE, SiteHand, Wordings
from omaha8.history.notation import AMOUNT, currency_in, local_time, month_named
from omaha8.history.quirks import Quirk
from omaha8.history.transcript import Transcript

_START = re.compile(r"\*\*\*\*\*\sHand\sHistory\s[Ff]or\sGame\s")
_UNIT = r"(?: ?(?:[A-Z]{3}|chips))?"
_PAID = rf" *[\[(] ?{CHIPS}{_UNIT} ?[\])]\.?"
_FROM_OR_WITH = r"(?: (?:from|with) .*|\.)?"  # a pot, or a hand
_ACTOR = re.compile(r"([^:]+?) (?:folds$|checks$|(?:calls|bets|raises|is all-In|posts|wins)\b.*\d)")
_CUT_AWARD = re.compile(r" wins (?:Lo )?\S*\Z")
_HOLE = re.compile(r"\[ *((?:\w{1,2}[cdhs],? *){1,6})\]")
_PLACEHOLDER = re.compile(r"Player\d+")
_TOURNAMENT = re.compile(r"(?:Trny: ?|Tournament #)(\d+)(?: +Level: ?(\d+))?")
_BLINDS = rf"(Blinds|Stakes)(?:-Antes)? ?\({CHIPS} ?/ ?{CHIPS}[^()]*\)"
_WHEN = r"\w{2,12},? ?([A-Za-z]{3,9}) (\d\d?),? (\d\d?):(\d\d?):(\d\d?) (\S+) (\d{4})"


class _Hand(SiteHand):
    site = "partypoker"

    def __init__(self, transcript: Transcript) -> None:
        super().__init__(transcript)
        self.results.counts_uncalled, self.results.states_rake = True, False
        self._lines: list[str] = []
        self._is_real = True
        self._buy_in = ""
        self._has_small_blind = True
        self._all_in: set[str] = set()
        self._balanced: set[str] = set()

    def read(self, text: str) -> None:
        self._lines = [line.strip() for line in text.split("\n") if len(line) < MAX_LINE]
        super().read(text)
        if _CUT_AWARD.search(text[-100:]):  # no total would tell that digits are missing
            self.is_whole = False

    def banner(self, id: str) -> None:
        self.transcript.id = id

    def header(self, title: str, month: str, day: str, *rest: str) -> None:
        """A cash game's title gives its stakes, or only its buy-in."""
        *clock, zone, year = rest
        self.name_game(title)
        if not re.search(r"\b(?:PL|NL|Pot|No)\b", title):
            self.transcript.structure = "limit"
        if buy_in := re.search(rf"({AMOUNT}{_UNIT}) Buy-in|\(Buyin ([^()]+)\)", title):
            self._buy_in = buy_in[1] or buy_in[2]
        if entry := _TOURNAMENT.search(title):
            self.entry(entry[1], entry[2])
        if level := re.search(_BLINDS, title):
            self.level(*level.groups())
        elif stakes := re.match(rf"{CHIPS}/{CHIPS}", title):
            self.stakes(stakes[1], stakes[2])
        self.transcript.date(local_time([year, month_named(month), day, *clock], zone))

    def entry(self, number: str, level: str | None) -> None:
        if not self.transcript.tournament:
            self.tournament(number, level, self._buy_in)

    def level(self, kind: str, smaller: str, larger: str) -> None:
        (self.blinds if kind.lower() == "blinds" else self.stakes)(smaller, larger)

    def table_line(self, name: str, money: str, button: str | None) -> None:
        self.table(name, button=button)
        self._is_real = money.lower() == "real"

    def table_size(self, size: str) -> None:
        self.transcript.table_size = int(size)

    def seat_line(self, seat: str, player: str, stack: str) -> None:
        self.seat(seat, player, stack)
        self.transcript.currency = currency_in(stack) if self._is_real else ""

    def deal(self, *groups: str) -> None:
        """At an anonymous table a player is seated as `Player3`, but acts under their name."""
        self.is_dealt = True
        if not any(map(_PLACEHOLDER.fullmatch, self.players)):
            return
        actors = list(dict.fromkeys(m[1] for m in map(_ACTOR.match, self._lines) if m))
        strangers = [actor for actor in actors if actor not in self.players]
        order, place = self._from_the_small_blind(), 0
        for actor in actors:
            if actor not in order:
                masks = [name for name in order[place:] + order[:place] if self._is_mask(name)]
                if not masks:
                    break
                order[order.index(masks[0])] = actor
                self.transcript.rename(masks[0], actor)
                self.know(actor)
            place = order.index(actor) + 1
        for line in self._lines:  # these came before their players had names
            if any(line.startswith(f"{name} posts ") for name in strangers[:MAX_SEATS]):
                self.take(line)

    def _is_mask(self, name: str) -> bool:
        """Whether this is a placeholder whose player does nothing under it but post a blind."""
        deeds = [line for line in self._lines if line.startswith(f"{name} ")]
        is_silent = all(line.startswith(f"{name} posts") for line in deeds)
        return is_silent and bool(_PLACEHOLDER.fullmatch(name))

    def _from_the_small_blind(self) -> list[str]:
        first = (self.transcript.button or 0) + (len(self.players) > 2)
        chairs = {name: sitter.chair for name, sitter in self.players.items()}
        return sorted(chairs, key=lambda name: (chairs[name] < first, chairs[name]))

    def no_small_blind(self) -> None:
        self._has_small_blind = False

    def last_chips(self, player: str, added: str | None) -> None:
        """The newer text says it in a line of its own, after the bet."""
        self._all_in.add(player)
        if added:
            self.all_in(player, added)

    def shows_in(self, player: str, story: str) -> None:
        """Of a balance, or of a line for one run of the board, whose amounts a balance sums up."""
        if hole := _HOLE.search(story):
            self.show(player, hole[1])

    def rake(self, amount: str) -> None:
        self.results.rake += self.chips(amount)
        self.results.states_rake = True

    def balance(self, player: str, has_cashed_out: str | None, story: str) -> None:
        self._balanced.add(player)
        self.shows_in(player, story)
        if collected := re.search(f"collected {CHIPS}, ", story):
            if has_cashed_out:
                self.results.cash_outs[player] = self.chips(collected[1])
            else:
                self.collect(player, collected[1])
        self.is_whole = bool(self.results.won or self.results.cash_outs)

    def finish(self) -> None:
        super().finish()
        transcript = self.transcript
        if transcript.tournament and not transcript.blinds and len(self.players) > 1:
            order = self._from_the_small_blind()  # some tournaments do not log them
            if self._has_small_blind:
                transcript.post(order.pop(0), "small_blind", to=transcript.small_blind)
            transcript.post(order[0], "big_blind", to=transcript.big_blind)
        actors = {move.player for move in transcript.moves}
        transcript.may_be_cut = bool(self._balanced and actors - self._balanced)
        self._stake_newcomers(actors)

    def _stake_newcomers(self, actors: set[str]) -> None:
        """One who buys in as the hand begins is listed with no chips, and is taken to cover all."""
        most = max([sitter.stack for sitter in self.players.values()], default=0)
        for player, sitter in self.players.items():
            if not sitter.stack and player in actors and (paid := self.put_in(player)):
                sitter.stack = paid if player in self._all_in else paid + most

    deeds = Wordings(
        {
            r" folds\.?": SiteHand.fold,
            r" checks\.?": SiteHand.check,
            rf" calls{_PAID}": SiteHand.call,
            rf" (?:bets|raises){_PAID}": SiteHand.bet,
            rf" is all-In(?:{_PAID}|\.?)": last_chips,
            rf" raises [\[(]?{CHIPS}{_UNIT}[\])]? to {AMOUNT}{_UNIT}": SiteHand.bet,
            rf" posts small blind{_PAID}": SiteHand.small_blind,
            rf" posts big blind{_PAID}": SiteHand.big_blind,
            rf" posts big blind \+ dead{_PAID}": SiteHand.newcomers_blind,
            rf" posts ante(?: of)?{_PAID}": SiteHand.ante,
            rf" posts ante of {CHIPS}{_UNIT}\.?": SiteHand.ante,
            rf" (?:posts )?straddles?{_PAID}": SiteHand.straddle,
            rf" shows {CARDS}.*": SiteHand.show,
            rf" doesn't show {CARDS}.*": SiteHand.muck,
            rf" wins (?:Lo )?\(? ?{CHIPS}{_UNIT} ?\)?{_FROM_OR_WITH}": SiteHand.last_award,
            rf" collected {AMOUNT}(.*)": shows_in,
            r"( Cashed out)? +balance (.*)": balance,
        }
    )
    notices = Wordings(
        {
            rf"Seat ?(\d\d?): (.+) \( ?{CHIPS}{_UNIT} ?\)(?: - .*)?": seat_line,
            rf"\*\* Dealing (?:\w+ )?(flop|turn|river) \*\* ?:? *{CARDS}": SiteHand.next_street,
            rf"Dealt to (.+?) {CARDS}": SiteHand.deal_hero,
            r"\*\* Dealing down cards \*\*": deal,
            r"Seat (\d\d?) is the button": SiteHand.button,
            r"\*{5} Hand History for Game (\w+) \*+.*": banner,
            r"Table (.*) \( ?(Real|Play) Money ?\)(?: -- Seat (\d\d?) is the button)?": table_line,
            r"Total number of players : \d+/(\d\d?)": table_size,
            _BLINDS: level,
            _TOURNAMENT.pattern: entry,
            "There is no Small Blind in this hand.*": no_small_blind,
            rf"Board: {CARDS}": SiteHand.whole_board,
            rf"(?:Main|Side) Pot.* Rake: {CHIPS}": rake,
            rf"([^:]*(?:Trny:.*)?)- ?{_WHEN}": header,
        }
    )


FORMAT = Format(
    _Hand.site,
    _START,
    hand_by_hand(_START, _Hand.fill),
    Quirk.OWN_SHARES | Quirk.ALL_IN_REOPENS,
)
