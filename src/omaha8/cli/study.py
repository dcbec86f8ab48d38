"""`omaha8 chances`, `spread` and `range`: a hand or a range looked at more closely."""

from enum import StrEnum
from typing import Annotated

from typer import Option

from omaha8.cli.odds import Board, Dead, Hands, HoleCards, Json, OneHand, Seed, print_ranges
from omaha8.cli.output import counted, print_json, print_table
from omaha8.odds.question import OddsQuestion
from omaha8.odds.solve import Effort

_BAR_WIDTH = 40


class SpreadOver(StrEnum):
    FLOPS = "flops"
    RANGE = "range"


def chances(
    hand: OneHand,
    board: Board = "",
    dead: Dead = "",
    hole_cards: HoleCards = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    """Show how often a hand or range makes each high, a low and the nuts, by turn and river."""
    from omaha8.odds.chances import find_chances

    question = OddsQuestion.read([hand], board, dead, hole_cards, fewest=1)
    river = find_chances(question, Effort(seed=seed))
    if json:
        print_json(river, ranges=question.descriptions)
        return
    streets = {"Turn": river.turn, "River": river} if river.turn else {"River": river}
    rows = [["By the", *streets]]
    for category in reversed(river.high):
        rows.append([_title(category), *(f"{s.high[category]:.2%}" for s in streets.values())])
    for name in ("nut_high", "low_possible", "low", "nut_low", "counterfeited"):
        rows.append([_title(name), *(f"{getattr(s, name):.2%}" for s in streets.values())])
    print_table(rows)
    print_ranges([hand], question)
    print("Exact." if river.exact else f"Sampled: +/- {river.std_error:.2%} at most.")


def spread(
    hands: Hands,
    board: Board = "",
    dead: Dead = "",
    over: Annotated[
        SpreadOver | None, Option(help="By default the flops, or with a board the range.")
    ] = None,
    hole_cards: HoleCards = None,
    seed: Seed = None,
    json: Json = False,
) -> None:
    """Show how the first hand's equity is spread over the flops, or over the second's range."""
    from omaha8.odds.spread import find_spread

    question = OddsQuestion.read(hands, board, dead, hole_cards)
    result = find_spread(question, over.value if over else None, Effort(seed=seed))
    if json:
        print_json(result, ranges=question.descriptions)
        return
    case = "flop" if result.over == "flops" else "hand"
    bins = {f"{10 * at}% to {10 * at + 10}%": share for at, share in enumerate(result.bins)}
    _print_bars("Equity", f"Of {case}s", dict(reversed(bins.items())))
    places = ["Best", *(f"{percent}%" for percent in range(10, 100, 10)), "Worst"]
    shown = zip(places, result.examples, strict=True)
    rows = [[place, example.cards, f"{example.equity:.2%}"] for place, example in shown]
    print_table([["From the best", case.title(), "Equity"], *rows])
    print_ranges(hands, question)
    how = "Exact" if result.exact else "Sampled"
    error = "" if result.exact else f" +/- {result.std_error:.2%}"
    print(f"{how}: {result.equity:.2%}{error} over {counted(result.cases, case)}.")


def show_range(
    hand: OneHand,
    board: Board = "",
    dead: Dead = "",
    hole_cards: HoleCards = None,
    json: Json = False,
) -> None:
    """Show how a range is read and, on a board, what it holds."""
    from omaha8.odds.contents import find_contents

    question = OddsQuestion.read([hand], board, dead, hole_cards, fewest=1)
    holds = find_contents(question, 0) if question.board else {}
    if json:
        print_json(question.descriptions[0], holds=holds)
        return
    print_ranges([hand], question, known_too=True)
    if holds:
        _print_bars("Holds", "Share", {word: share for word, share in holds.items() if share})


def _title(name: str) -> str:
    return name.replace("_", " ").capitalize()


def _print_bars(name: str, figure: str, shares: dict[str, float]) -> None:
    rows = [[name, figure, ""]]
    for label, share in shares.items():
        rows.append([label, f"{share:.2%}", ("#" * round(share * _BAR_WIDTH)).ljust(_BAR_WIDTH)])
    print_table(rows)
