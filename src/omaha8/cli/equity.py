"""`omaha8 equity`: each player's share of the pot."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from omaha8.cli.odds import Board, Dead, Hands, HoleCards, Json, Seed, label, print_ranges
from omaha8.cli.output import counted, print_json, print_table
from omaha8.cli.progress import progress

if TYPE_CHECKING:
    from omaha8.odds import Equity

_COLUMNS = {
    "scoop": "Scoop",
    "high_win": "Win hi",
    "high_tie": "Tie hi",
    "low_win": "Win lo",
    "low_tie": "Tie lo",
    "quartered": "Quarter",
    "nothing": "Nothing",
}
_ERROR_NOTE = "+/- is one standard error"


def equity(
    hands: Hands,
    board: Board = "",
    dead: Dead = "",
    hole_cards: HoleCards = None,
    trials: Annotated[int | None, Option(help="Sample this many deals.")] = None,
    exact: Annotated[bool, Option("--exact", help="Count every deal, even if slow.")] = False,
    seed: Seed = None,
    threads: Annotated[int, Option(help="How many cores to use.")] = 1,
    json: Json = False,
) -> None:
    """Work out the odds of hands and ranges: exact where that is quick, otherwise sampled."""
    from omaha8.odds.question import OddsQuestion
    from omaha8.odds.solve import Effort

    question = OddsQuestion.read(hands, board, dead, hole_cards)
    with progress() as show:
        result = question.answer(Effort(trials, seed, threads, exact, show))
    if json:
        print_json(result, ranges=question.descriptions)
        return
    print_table(_rows(hands, result))
    print_ranges(hands, question)
    showdowns = counted(result.showdowns, "showdown")
    print(f"Exact: {showdowns}." if result.exact else f"Sampled: {showdowns}; {_ERROR_NOTE}.")


def _rows(hands: list[str], result: "Equity") -> list[list[str]]:
    rows = [["Hand", "Equity", *([] if result.exact else ["+/-"]), *_COLUMNS.values()]]
    for hand, player in zip(hands, result.players, strict=True):
        error = [] if result.exact else [f"{player.std_error:.2%}"]
        figures = [f"{getattr(player, name):.2%}" for name in _COLUMNS]
        rows.append([label(hand), f"{player.equity:.2%}", *error, *figures])
    return rows
