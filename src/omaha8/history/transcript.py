"""What a file says of one hand, in no format's terms, before the engine has checked any of it."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

from omaha8.cards import Cards, require_distinct
from omaha8.engine.events import STREETS
from omaha8.engine.rules import PostKind, Structure
from omaha8.errors import Omaha8Error
from omaha8.history.errors import HistoryError, other_game
from omaha8.history.notation import hundredths
from omaha8.history.record import Tournament

MAX_CHAIRS = 100
MAX_NAME = 200
MAX_LEVEL = 3999  # of a tournament; Roman numerals end here
BOARD_SIZES = {"flop": 3, "turn": 4, "river": 5}
RUNS = "FIRST", "SECOND", "THIRD"  # as texts call them

Verb: TypeAlias = Literal["fold", "check", "call", "raise"]
# The file says so, by a field or by dealing them cards; the user named them; they showed "your"
# cards somewhere in a log; or everyone else has been ruled out.
HeroBy: TypeAlias = Literal["file", "user", "shown_cards", "elimination"]


class StatedSeat(Struct, gc=False):
    chair: int
    stack: int


class Blind(NamedTuple):
    """Formats state either the chips `added` or the amount that is due: the bet `to` reach."""

    player: str
    kind: PostKind
    added: int = 0
    to: int = 0
    may_be_live: bool = False  # of a dead blind


class Move(Struct, gc=False):
    line: int
    board: int | None  # how many of its cards were out, where the file tells
    player: str
    verb: Verb  # a call with no amount may be a check
    added: int | None
    to: int | None
    all_in: bool  # the file says so


@dataclass(slots=True)
class Results:
    """The file's results. The rake is taken from them, and the rest only compared."""

    won: dict[str, int] | None = None
    summary: dict[str, int] = field(default_factory=dict)  # winnings that are stated again
    stacks: dict[str, int] = field(default_factory=dict)  # at the end
    returned: dict[str, int] = field(default_factory=dict)
    cash_outs: dict[str, int] = field(default_factory=dict)
    side_payments: dict[str, int] = field(default_factory=dict)  # gains outside the pot
    total: int | None = None  # all pots, with the rake
    rake: int = 0
    states_rake: bool = True  # otherwise it is what the awards leave of the pots
    counts_uncalled: bool = False  # an uncalled bet is known to be part of its owner's award
    may_omit_uncalled: bool = False  # or that is only likely
    returns_bets: bool = False  # it is known not to be, unless it is a blind
    net_pots: list[int] = field(default_factory=list)  # the main pot first
    rakes: list[int] = field(default_factory=list)

    @property
    def are_stated(self) -> bool:
        return self.won is not None or bool(self.stacks)

    def pay(self, player: str, amount: int) -> None:
        if self.won is None:
            self.won = {}
        self.won[player] = self.won.get(player, 0) + amount

    def give_back(self, player: str, amount: int) -> None:
        self.returned[player] = self.returned.get(player, 0) + amount

    def pay_aside(self, player: str, gain: int) -> None:
        self.side_payments[player] = self.side_payments.get(player, 0) + gain


@dataclass(slots=True)
class Transcript:
    """Players go by name. Amounts are hundredths, since any line may be the first with decimals."""

    first_line: int
    line: int  # the one being read or played, for an error to name
    problem: Omaha8Error | None = None
    remark: Omaha8Error | None = None  # something amiss that does not keep it from being played
    may_be_cut: bool = False  # and if it cannot be played, that is why
    id: str = ""
    time: datetime | None = None
    site: str = ""
    table: str = ""
    table_size: int = 0
    tournament: Tournament | None = None
    currency: str = ""
    cents: bool = False
    structure: Structure = "pot-limit"
    may_be_no_limit: bool = False  # the file does not name the structure
    low: bool = True
    may_lack_low: bool = False  # the site has used the same name for plain Omaha
    hole_size: int = 4
    small_blind: int = 0
    big_blind: int = 0
    cap: int = 0  # the most that a player may lose, where there is such a rule
    button: int | None = None
    sitters: dict[str, StatedSeat] = field(default_factory=dict)
    hero: str | None = None
    hero_by: HeroBy = "file"
    house_chips: int = 0
    antes: dict[str, int] = field(default_factory=dict)
    blinds: list[Blind] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    holes: dict[str, Cards] = field(default_factory=dict)
    board: Cards = ()
    reruns: list[Cards] = field(default_factory=list)  # the boards after the first
    shows: dict[str, bool] = field(default_factory=dict)  # in order; False is a muck
    face_up: dict[str, Cards] = field(default_factory=dict)
    results: Results = field(default_factory=Results)

    def amount(self, written: str) -> int:
        amount, has_decimals = hundredths(written)
        if has_decimals:
            self.cents = True
        return amount

    def date(self, time: datetime | None) -> None:
        """Take the time that the file states; None is one that cannot be read."""
        self.time = time
        if time is None:
            self.remark = HistoryError("its time cannot be read", "unclear_time")

    def set_tournament(self, id: str, level: int, buy_in: str = "") -> None:
        """A level that is out of range is taken as the nearest that is not."""
        self.tournament = Tournament(id, min(max(level, 1), MAX_LEVEL), buy_in)

    def seat(self, player: str, chair: int, stack: int) -> None:
        if player in self.sitters:
            raise HistoryError(f"two players are called {player!r}", "same_name", name=player)
        if len(self.sitters) == MAX_CHAIRS or len(player) > MAX_NAME:
            message = f"a table has up to {MAX_CHAIRS} seats, a name {MAX_NAME} characters"
            raise HistoryError(message, "overfull", seats=MAX_CHAIRS, characters=MAX_NAME)
        self.sitters[player] = StatedSeat(chair, stack)

    def rename(self, old: str, new: str) -> None:
        """Call a seated player something else, before their first move."""
        sitter = self.sitters.pop(old)
        self.seat(new, sitter.chair, sitter.stack)
        self.blinds = [b._replace(player=new) if b.player == old else b for b in self.blinds]
        if old in self.antes:
            self.antes[new] = self.antes.pop(old)

    def post(self, player: str, kind: PostKind, added: int = 0, to: int = 0) -> None:
        if len(self.blinds) == MAX_CHAIRS:
            raise HistoryError("there are too many blinds", "too_many_blinds")
        self.blinds.append(Blind(player, kind, added, to))

    def post_second_small_blind(self, player: str, amount: int) -> None:
        """Most rooms take it as dead and some as live, in the same words."""
        self.post(player, "dead_blind", amount)
        self.blinds[-1] = self.blinds[-1]._replace(may_be_live=True)

    def take_other_reading(self) -> bool:
        """Turn to the less likely meaning of what the file leaves open. Returns whether any is."""
        doubtful = [place for place, blind in enumerate(self.blinds) if blind.may_be_live]
        for place in doubtful:
            self.blinds[place] = self.blinds[place]._replace(kind="extra_blind", may_be_live=False)
        if doubtful:
            return True
        if self.results.may_omit_uncalled:
            self.results.counts_uncalled = False
        elif self.may_lack_low:
            self.low = False
        elif self.may_be_no_limit and self.structure == "pot-limit":
            self.structure = "no-limit"
        else:
            return False
        return True

    def ante(self, player: str, amount: int) -> None:
        self.antes[player] = self.antes.get(player, 0) + amount

    def move(
        self,
        player: str,
        verb: Verb,
        added: int | None = None,
        to: int | None = None,
        all_in: bool = False,
    ) -> None:
        self.moves.append(Move(self.line, len(self.board), player, verb, added, to, all_in))

    def see(self, player: str, cards: Cards) -> None:
        """Add to what is known of a player's cards."""
        if before := self.holes.get(player):
            most = max(self.hole_size, len(cards), len(before))
            cards = before + tuple([card for card in cards if card not in before])
            if len(cards) > most:
                raise HistoryError(
                    f"{player} is given two different hands", "two_hands", name=player
                )
        self.holes[player] = cards

    def show(self, player: str, cards: Cards) -> None:
        """A hand may be turned up a card at a time."""
        self.see(player, cards)
        self.face_up[player] = face_up = self.face_up.get(player, ()) + cards
        self.shows[player] = len(set(face_up)) >= self.hole_size

    def muck(self, player: str) -> None:
        self.shows.setdefault(player, False)

    def deal(self, board: Cards, run: int = 0, street: str = "") -> None:
        """Take a run's whole board as it now lies, after the `street` if that is named."""
        before = self.board_of(run)
        fits = len(board) == BOARD_SIZES[street.lower()] if street else 3 <= len(board) <= 5
        if board[: len(before)] != before or not fits or run > len(self.reruns) + 1:
            new, old = " ".join(board), " ".join(before)
            raise HistoryError(f"[{new}] is no board to follow [{old}]", "odd_board", cards=new)
        if self.hero in self.holes and not set(board).isdisjoint(self.holes[self.hero]):
            require_distinct(board, self.holes[self.hero])  # here the error can name its line
        if run >= len(RUNS):
            raise other_game("a board that is run more than three times", "many_runs")
        if run:
            self.reruns[run - 1 : run] = [board]
        else:
            self.board = board

    def deal_more(self, cards: Cards, size: int, run: int | None = None) -> None:
        """Take the last cards of a board that now has `size`; later runs share the rest.

        Where no `run` is named, a street that comes again begins the next one.
        """
        if run is None:
            run = len(self.reruns)
            run += len(self.board_of(run)) >= size
        before = (self.board_of(run) or self.board)[: max(size - len(cards), 0)]
        self.deal(before + cards, run, STREETS[size])

    def board_of(self, run: int) -> Cards:
        """The first run is number 0. One that has not begun has no cards."""
        if not run:
            return self.board
        return self.reruns[run - 1] if run <= len(self.reruns) else ()
