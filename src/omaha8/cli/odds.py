"""What the commands about odds share: their options, and telling how a range was read."""

from textwrap import shorten
from typing import Annotated

from typer import Argument, Option

from omaha8.cards import plain
from omaha8.cli.output import counted
from omaha8.odds.holding import RangeDescription, named_cards
from omaha8.odds.question import OddsQuestion

_EXAMPLES = "such as As2s3dKd, AA, 'A2$ds', 15%, KK@50, nut-low-draw or '*'. Quote ranges."
_HAND_WIDTH = 24
_WORDS_WIDTH = 300

Hands = Annotated[list[str], Argument(metavar="HAND_OR_RANGE...", help=f"Two to ten, {_EXAMPLES}")]
OneHand = Annotated[str, Argument(metavar="HAND_OR_RANGE", help=f"One, {_EXAMPLES}")]
Board = Annotated[str, Option(help="The flop, turn or river, such as 4s7hQd.")]
Dead = Annotated[str, Option(help="Cards that are out of play.")]
HoleCards = Annotated[
    int | None, Option(help="5 for Big O. A hand of five cards says so by itself.")
]
Seed = Annotated[int | None, Option(help="Repeat a sampled result.")]
Json = Annotated[bool, Option("--json", help="Print JSON instead of a table.")]


def print_ranges(hands: list[str], question: OddsQuestion, known_too: bool = False) -> None:
    """How each range was read. A hand that is given card by card needs no telling."""
    for hand, read in dict(zip(hands, question.descriptions, strict=True)).items():
        if known_too or len(named_cards(hand) or ()) != question.hole_cards:
            print_reading(hand, read)


def print_reading(hand: str, read: RangeDescription) -> None:
    print(f"{label(hand)}: {shorten(read.words, _WORDS_WIDTH, placeholder=' ...')}")
    count = counted(read.holes, "hand")
    print(f"  {count} ({read.share:.2%}), such as {' '.join(read.samples)}")
    for hint in read.hints:
        print(f"  {hint}")
    print()


def label(hand: str) -> str:
    text = "".join(plain(hand).split())
    return text if len(text) <= _HAND_WIDTH else text[: _HAND_WIDTH - 3] + "..."
