"""What the sites' readers share: taking down each thing that can happen, and reading by the line.

A site's module lists its wordings, each with the method that takes it down:

    deeds = Wordings({rf" calls \\[{CHIPS}\\]": SiteHand.call, " folds": SiteHand.fold})

The method is passed the player whose name starts the line, and then the pattern's groups.
"""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import ClassVar, TypeAlias
from unicodedata import normalize

from omaha8.cards import Cards
from omaha8.engine.rules import PostKind
from omaha8.errors import Omaha8Error
from omaha8.history.errors import HistoryError, cancelled, cut_off, other_game, unclear
from omaha8.history.formats.games import game_named
from omaha8.history.notation import AMOUNT, cards_in, hundredths
from omaha8.history.text import require_short
from omaha8.history.transcript import BOARD_SIZES, Transcript

Method: TypeAlias = Callable[..., None]

CHIPS = f"({AMOUNT})"
CARDS = r"\[([^\]]*)\]"
MAX_LINE = 1000  # a longer one can only be chat

_MOVES_CHIPS = re.compile(r" (?:: )?(?:posts|calls|bets|raises|collected)\b", re.IGNORECASE)
# UTF-8 that was taken for Windows-1252 and saved again, and what web pages do to text.
_REPAIRS = {"Â\xa0": " ", "â‚¬": "€", "Â£": "£", "\xa0": " ", " – ": " - "}


class Wordings:
    """Each pattern must match all of the words, in any letter case. The first that does counts."""

    def __init__(self, methods: Mapping[str, Method]) -> None:
        self._methods = methods
        self.meaning = lru_cache(maxsize=2048)(self._meaning)  # most lines have been seen before

    def _meaning(self, words: str) -> tuple[Method, tuple[str, ...]] | None:
        pattern, places = self._joined
        if not (match := pattern.fullmatch(words)):
            return None
        method, groups = places[match.lastindex or 0]
        return method, match.groups()[groups]

    @cached_property
    def _joined(self) -> tuple[re.Pattern[str], dict[int, tuple[Method, slice]]]:
        """One pattern for all, since that is faster. An empty group ends each, to tell which."""
        places, first = {}, 0
        for words, method in self._methods.items():
            end = first + re.compile(words).groups
            places[end + 1], first = (method, slice(first, end)), end + 1
        return re.compile("|".join(f"(?:{words})()" for words in self._methods), re.I), places


class SiteHand:
    """One hand of a site's file. Amounts and cards come as the file writes them."""

    site: ClassVar[str]
    deeds: ClassVar[Wordings]  # what follows a player's name
    notices: ClassVar[Wordings]  # whole lines

    def __init__(self, transcript: Transcript) -> None:
        self.transcript, self.results = transcript, transcript.results
        self.players = transcript.sitters
        self.is_seating = True  # summaries list the seats again
        self.is_dealt = False
        self.is_whole = False  # the lines have come that end a hand
        self.summed_up: dict[str, int] = {}  # the winnings as the summary tells them
        # By their first letter, and the longest first, since one may begin with another.
        self._names: dict[str, list[str]] = {}
        self._short_posts: list[tuple[str, str]] = []  # all-ins before the deal
        transcript.site, transcript.results.won = self.site, {}

    @classmethod
    def fill(cls, transcript: Transcript, text: str) -> None:
        cls(transcript).take_down(text)

    def take_down(self, text: str) -> None:
        require_short(text)
        if not text.isascii():
            for broken, meant in _REPAIRS.items():
                text = text.replace(broken, meant)
            text = normalize("NFC", text)  # or one name could be two
        self.read(text)
        self.finish()
        if text.endswith("\n"):  # or the summary may have lost digits
            self._hold_to_the_summary()

    def read(self, text: str) -> None:
        transcript = self.transcript
        *lines, last = text.rstrip().split("\n")
        for number, line in enumerate(lines, transcript.first_line):
            transcript.line = number
            self.take(line)
        with suppress(Omaha8Error):  # if it has been cut, the hand will not be whole
            self.take(last)
        transcript.line = transcript.first_line

    def finish(self) -> None:
        """Check that the hand is whole, and work out what no line has said."""
        transcript = self.transcript
        if not self.is_whole:
            raise cut_off()
        if not transcript.id:
            raise HistoryError("the first line names no game and stakes", "no_game")
        is_paid = any((self.results.won or {}).values()) or bool(self.results.stacks)
        if not transcript.moves and not is_paid:
            raise cancelled()
        if transcript.antes and not transcript.blinds and self._starts_on_the_flop():
            raise other_game("a bomb pot", "bomb_pot")
        if transcript.tournament:
            transcript.currency = ""
        transcript.cents = transcript.cents or bool(transcript.currency)
        for player, amount in self._short_posts:
            self._post_short(player, amount)
        transcript.blinds.sort(key=lambda blind: blind.kind != "small_blind")  # it may be late
        self._take_stakes_from_blinds()
        if len(transcript.board) == 5 and not any(transcript.shows.values()):
            self._let_the_winner_muck_last()

    def take(self, line: str) -> None:
        """Chat, time-outs and comings and goings are passed over, but never a player's chips."""
        line, moves_chips = line.strip(" \t\0"), False
        if not line or len(line) >= MAX_LINE:
            return None
        for name in self._names.get(line[0], ()):
            if line.startswith(name):
                if deed := self.deeds.meaning(line[len(name) :]):
                    method, groups = deed
                    return method(self, name, *groups)
                moves_chips = moves_chips or bool(_MOVES_CHIPS.match(line, len(name)))
        if notice := self.notices.meaning(line):
            method, groups = notice
            return method(self, *groups)
        if moves_chips and not any(line.startswith(f"{name} ") for name in self._lookalikes()):
            raise unclear(line)
        return None

    def _hold_to_the_summary(self) -> None:
        """Where no rake is stated, only this tells a lone winner's wrong award from a high rake."""
        results = self.results
        if not results.states_rake and not self.transcript.tournament and len(self.summed_up) == 1:
            results.summary = self.summed_up

    def _let_the_winner_muck_last(self) -> None:
        """At a showdown, one whose rivals all give up their cards need not show."""
        transcript = self.transcript
        last_verbs = {move.player: move.verb for move in transcript.moves}
        winners = [player for player, won in (self.results.won or {}).items() if won]
        if len(winners) == 1 and sum(verb != "fold" for verb in last_verbs.values()) > 1:
            transcript.shows.pop(winners[0], None)
            transcript.muck(winners[0])

    def _starts_on_the_flop(self) -> bool:
        return any(move.board for move in self.transcript.moves[:1])

    def _lookalikes(self) -> list[str]:
        """Names such as `Ann calls`, whose owner's every line looks like another player's chips."""
        return [name for name in self.players if _MOVES_CHIPS.search(name)]

    def _post_short(self, player: str, amount: str) -> None:
        """An all-in before the deal stands for whatever is missing."""
        antes = self.transcript.antes
        if antes and player not in antes:
            self.ante(player, amount)
        elif not self.has_posted("big_blind") and player == self._short_posts[-1][0]:
            self.big_blind(player, amount)
        else:
            self.small_blind(player, amount)

    def _take_stakes_from_blinds(self) -> None:
        """Headers give the bets, the buy-in or nothing, so a blind posted in full counts."""
        transcript = self.transcript
        for player, kind, added, _, _ in transcript.blinds:
            is_short = player in self.players and added >= self._behind(player)
            if kind == "small_blind":
                stated = transcript.small_blind
                transcript.small_blind = max(added, stated) if is_short else added
            elif kind == "big_blind":
                guess = transcript.big_blind or self._first_call() or 2 * transcript.small_blind
                transcript.big_blind = max(added, guess) if is_short else added
        transcript.big_blind = transcript.big_blind or 2 * transcript.small_blind

    def _behind(self, player: str) -> int:
        return self.players[player].stack - self.transcript.antes.get(player, 0)

    def _first_call(self) -> int:
        """The price before any raise, where a player who has posted nothing pays it."""
        transcript = self.transcript
        move = next((move for move in transcript.moves if move.verb in ("call", "raise")), None)
        if not move or move.verb != "call" or move.board or move.player not in self.players:
            return 0
        paid = move.added or move.to or 0
        has_posted = any(blind.player == move.player for blind in transcript.blinds)
        return 0 if has_posted or paid >= self._behind(move.player) else paid

    # How things are written.

    def chips(self, written: str | None) -> int:
        """Some sites write a tournament's chips as 500.00, so only a fraction means cents."""
        amount, _ = hundredths(written or "0")
        if amount % 100:
            self.transcript.cents = True
        return amount

    def cards(self, written: str) -> Cards:
        return cards_in(written)

    # The game and the table.

    def name_game(self, name: str) -> None:
        structure, self.transcript.low, self.transcript.hole_size = game_named(name)
        self.transcript.structure = structure or "pot-limit"
        self.transcript.may_be_no_limit = structure is None

    def stakes(self, smaller: str, larger: str) -> None:
        """As a game is named: by its bets in limit, and otherwise by its blinds."""
        if self.transcript.structure == "limit":
            self.transcript.big_blind = self.chips(smaller)
        else:
            self.blinds(smaller, larger)

    def blinds(self, small: str, big: str) -> None:
        self.transcript.small_blind, self.transcript.big_blind = self.chips(small), self.chips(big)

    def tournament(self, number: str, level: str | None = None, buy_in: str | None = None) -> None:
        self.transcript.set_tournament(number, int((level or "1")[:9]), (buy_in or "").strip())

    def table(self, name: str, size: str | None = None, button: str | None = None) -> None:
        self.transcript.table, self.transcript.table_size = name.strip(), int(size or 0)
        if button:
            self.button(button)

    def button(self, seat: str) -> None:
        self.transcript.button = int(seat) - 1 if int(seat) else None

    def seat(self, seat: str, player: str, stack: str | None) -> None:
        if self.is_seating:
            self.transcript.seat(player, int(seat) - 1, self.chips(stack))
            self.know(player)

    def know(self, name: str) -> None:
        """Take lines that start with this name as a player's lines."""
        if alike := self._names.get(name[0]):
            alike[:] = sorted([name, *alike], key=len, reverse=True)
        else:
            self._names[name[0]] = [name]

    def house_chips(self, amount: str) -> None:
        self.transcript.house_chips += self.chips(amount)

    def summary(self) -> None:
        self.is_seating = False

    def cancel(self) -> None:
        raise cancelled()

    # Blinds.

    def ante(self, player: str, amount: str) -> None:
        self.transcript.ante(player, self.chips(amount))

    def small_blind(self, player: str, amount: str) -> None:
        if self.has_posted("small_blind"):
            self.transcript.post_second_small_blind(player, self.chips(amount))
        else:
            self.transcript.post(player, "small_blind", self.chips(amount))

    def big_blind(self, player: str, amount: str) -> None:
        if self.has_posted("big_blind"):
            self.newcomers_blind(player, amount)
        else:
            self.transcript.post(player, "big_blind", self.chips(amount))

    def newcomers_blind(self, player: str, amount: str) -> None:
        self.post_live_and_dead(player, self.chips(amount))

    def missed_blinds(self, player: str, amount: str) -> None:
        """A post that is called dead: both blinds, or only the small one."""
        if (chips := self.chips(amount)) < self._big_blind():
            self.transcript.post_second_small_blind(player, chips)
        else:
            self.post_live_and_dead(player, chips)

    def _big_blind(self) -> int:
        transcript = self.transcript
        posted = [blind.added for blind in transcript.blinds if blind.kind == "big_blind"]
        return max([transcript.big_blind, *posted])

    def post_live_and_dead(self, player: str, chips: int) -> None:
        """Up to a big blind is live, and the rest dead."""
        transcript = self.transcript
        live = min(chips, self._big_blind() or chips)
        transcript.post(player, "extra_blind", live)
        if chips > live:
            transcript.post(player, "dead_blind", chips - live)

    def dead_blind(self, player: str, amount: str) -> None:
        self.transcript.post(player, "dead_blind", self.chips(amount))

    def straddle(self, player: str, to: str) -> None:
        """A player's second straddle takes the place of their first."""
        blinds = self.transcript.blinds
        blinds[:] = [blind for blind in blinds if blind[:2] != (player, "straddle")]
        self.transcript.post(player, "straddle", to=self.chips(to))

    def has_posted(self, kind: PostKind) -> bool:
        return any(blind.kind == kind for blind in self.transcript.blinds)

    # Betting.

    def put_in(self, player: str) -> int:
        """All that a player has paid so far, where the file gives each move as the chips added."""
        transcript = self.transcript
        blinds = [blind.added for blind in transcript.blinds if blind.player == player]
        bets = [move.added or 0 for move in transcript.moves if move.player == player]
        return transcript.antes.get(player, 0) + sum(blinds) + sum(bets)

    def fold(self, player: str) -> None:
        self.transcript.move(player, "fold")

    def check(self, player: str) -> None:
        self.transcript.move(player, "check")

    def call(self, player: str, added: str) -> None:
        self.transcript.move(player, "call", self.chips(added))

    def bet(self, player: str, added: str) -> None:
        """A bet or a raise, by the chips that it adds."""
        self.transcript.move(player, "raise", self.chips(added))

    def all_in(self, player: str, added: str) -> None:
        if self.is_dealt or self.transcript.moves:
            self.bet(player, added)
        else:
            self._short_posts.append((player, added))

    def raise_to(self, player: str, to: str) -> None:
        self.transcript.move(player, "raise", to=self.chips(to))

    # Cards.

    def deal(self, *groups: str) -> None:
        self.is_dealt = True

    def deal_hero(self, player: str, cards: str) -> None:
        if player in self.players and (hole := self.cards(cards)):
            self.is_dealt = True
            if self.transcript.hero is None or player == "Hero":
                self.transcript.hero = player
            self.transcript.see(player, hole)

    def first_run(self, street: str, cards: str) -> None:
        self.street(0, street, cards)

    def next_street(self, street: str, cards: str) -> None:
        """By its new cards alone. A street that comes again begins another run."""
        self.transcript.deal_more(self.cards(cards), BOARD_SIZES[street.lower()])

    def street(self, run: int, street: str, cards: str) -> None:
        """By the board so far, as in `[2c 7d Jh] [Qs]`. The first run is number 0."""
        board = self.cards(cards.replace("[", " ").replace("]", " "))
        self.transcript.deal_more(board, BOARD_SIZES[street.lower()], run)

    def whole_board(self, cards: str) -> None:
        """The summary's, which counts only where it goes on from the streets that were logged."""
        board, logged = self.cards(cards), self.transcript.board
        if len(board) > len(logged) and board[: len(logged)] == logged:
            self.transcript.deal(board)

    def show(self, player: str, cards: str) -> None:
        """It is the cards on the table that win, whatever the file says was dealt."""
        shown = self.cards(cards)
        if len(shown) >= self.transcript.hole_size:
            self.transcript.holes.pop(player, None)
        self.transcript.show(player, shown)

    def muck(self, player: str, cards: str | None = None) -> None:
        if cards:
            self.transcript.see(player, self.cards(cards))
        self.transcript.muck(player)

    # Results.

    def collect(self, player: str, amount: str) -> None:
        self.results.pay(player, self.chips(amount))

    def last_award(self, player: str, amount: str) -> None:
        """Where nothing need follow it, so that it makes the hand whole."""
        self.collect(player, amount)
        self.is_whole = True

    def give_back(self, amount: str, player: str) -> None:
        self.results.give_back(player, self.chips(amount))

    def fees(self, text: str) -> int:
        """The sum of the amounts in, say, `| Rake $0.46 | JP Fee $0.04`."""
        return sum(map(self.chips, re.findall(AMOUNT, text)))

    def summary_seat(self) -> None:
        """Only a line after the total shows that the total is whole."""
        self.is_whole = self.results.total is not None

    def seat_story(self, text: str) -> tuple[str, str] | None:
        """A summary's line after `Seat 3: `, as a player and what is told of them."""
        names = self._names.get(text[:1], ())
        player = next((name for name in names if text.startswith(name)), None)
        return (player, text[len(player) :]) if player else None
