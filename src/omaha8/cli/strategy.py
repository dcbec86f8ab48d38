"""`omaha8 strategy`: what the trained strategy does at a spot."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from omaha8.cli.odds import Board, Json, label, print_reading
from omaha8.cli.output import print_json, print_table
from omaha8.engine.rules import Structure

if TYPE_CHECKING:
    from omaha8.study.line import NamedAction
    from omaha8.study.report import HandReport, SpotReport

_LINE = "The betting so far, such as f-f-r3.5-c: f folds, x checks, c calls, r raises to so much."


def strategy(
    line: Annotated[str, Argument(help=_LINE)] = "",
    hand: Annotated[str, Option(help="A hand or a range of the seat that is to act.")] = "",
    board: Board = "",
    structure: Structure = "pot-limit",
    seats: int = 6,
    stack: Annotated[str, Option(help="In big blinds: one for all, or one a seat.")] = "100",
    ante: Annotated[str, Option(help="In big blinds.")] = "0",
    hole_cards: Annotated[int, Option(help="5 for Big O.")] = 4,
    json: Json = False,
) -> None:
    """Show how the trained strategy plays a spot, by groups of hands or with one hand."""
    from omaha8.study.links import SpotLink
    from omaha8.study.report import report, report_hand

    link = SpotLink(structure, hole_cards, seats, stack, ante, line=line, board=board, hand=hand)
    link.spot().require_actor()
    spot, held = report(link), report_hand(link) if hand else None
    if json:
        print_json(spot, hand=held)
    else:
        _print_spot(spot, hand, held)


def _print_spot(spot: "SpotReport", hand: str, held: "HandReport | None") -> None:
    from omaha8.study.titles import ASPECT_TITLES, GROUP_TITLES

    whole = spot.strategy
    assert whole is not None, "someone is to act"
    told = [f"{spot.places[step.seat]} {_name(step.play)}" for step in spot.steps]
    print(", ".join([*told, f"{spot.places[whole.seat]} to act"]))
    print(f"Pot {spot.pot:g} big blinds", *spot.board, sep="  ")
    for seat in spot.rare:
        print(f"The strategy hardly ever plays as {spot.places[seat]} has, so figures are rough.")
    print()
    rows = [["", "Range", *map(_name, whole.plays)], _row("All hands", 1, whole.frequencies)]
    if held:
        rows.append([label(hand), "", *(f"{each:.0%}" for each in held.frequencies)])
        rows.append(["  value, big blinds", "", *(f"{each:+.2f}" for each in held.values)])
    for breakdown in [] if held else whole.breakdowns:
        blanks = [""] * (len(rows[0]) - 1)
        rows += [["", *blanks], [ASPECT_TITLES[breakdown.aspect], *blanks]]
        for group in breakdown.groups:
            rows.append(_row(f"  {GROUP_TITLES[group.name]}", group.share, group.frequencies))
    print_table(rows)
    if held and held.read.holes > 1:
        print_reading(hand, held.read)
    if held and held.reach < 1:
        print(f"Dealt this, the strategy comes here {held.reach:.0%} of the time.")


def _name(play: "NamedAction") -> str:
    return f"{play.verb} {play.amount:g}" if play.amount else play.verb


def _row(name: str, share: float, frequencies: list[float]) -> list[str]:
    return [name, f"{share:.1%}", *(f"{each:.0%}" for each in frequencies)]
