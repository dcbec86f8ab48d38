"""`omaha8 stats`"""

import sys
from itertools import groupby
from typing import TYPE_CHECKING, Annotated

import typer

from omaha8.cli.histories import Hero, Inputs, Paths
from omaha8.cli.output import aligned, printable
from omaha8.errors import Omaha8Error

if TYPE_CHECKING:
    from omaha8.history import PlayerStats

_COLUMNS = ("Hands", "Net", "bb/100", "VPIP", "PFR", "AF", "SD", "Scoop", "Qtr", "Luck")
_KEY = """\
VPIP, PFR: % of hands played, and raised, before the flop. AF: bets and raises a call after it.
SD: showdowns. Qtr: times quartered. Luck: won in all-ins, less what the cards were worth."""
_BARS = "▁▂▃▄▅▆▇█"
_GRAPH_WIDTH = 60


def stats(
    paths: Paths = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with graphs.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV for a spreadsheet.")] = False,
    hero: Hero = None,
    by: Annotated[
        str | None,
        typer.Option(
            metavar="WHAT",
            help="Break your own play down by position, stakes, game, structure, seats, site,"
            " table, month, day, session, opponent, group (of starting hands), or the line taken"
            " preflop or on the flop, turn or river; player gives everyone's.",
        ),
    ] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WHAT=VALUE",
            help="Count only these hands: position=button, range=A2$ds, since=2025-01-31, has=pfr"
            " or any other label of a breakdown. Repeat it to narrow further.",
        ),
    ] = None,
) -> None:
    """Count how each player of a history has played and fared."""
    import msgspec

    from omaha8.history.stats import Stats, stats_csv

    if as_json and as_csv:
        raise Omaha8Error("choose one of --json and --csv")
    if by is not None or only:
        from omaha8.cli.breakdown import break_down

        break_down(Inputs(paths, hero), by or "player", only or [], as_json, as_csv)
        return
    inputs, tally = Inputs(paths, hero), Stats(graphs=not as_csv)
    for record in inputs.records():
        tally.add(record)
    players = tally.players()
    if as_json:
        sys.stdout.buffer.write(msgspec.json.encode({"players": players}) + b"\n")
    elif as_csv:
        sys.stdout.buffer.write(stats_csv(players).encode("utf-8-sig"))
    elif players:
        for unit, group in groupby(sorted(players, key=_unit), key=_unit):
            print(*map(printable, _report(unit, list(group))), "", sep="\n")
        print(_KEY)
    inputs.exit()


def _unit(player: "PlayerStats") -> str:
    return player.unit


def _report(unit: str, players: list["PlayerStats"]) -> list[str]:
    lines = aligned([(f"Player ({unit})", *_COLUMNS), *map(_row, players)])
    featured = next((player for player in players if player.is_hero), players[0])
    return lines + _graph(featured)


def _row(p: "PlayerStats") -> tuple[str, ...]:
    aggression = "-" if p.aggression is None else f"{p.aggression:.1f}"
    money = f"{p.hands:,}", f"{p.net:+,}", f"{p.bb_per_100:+,.1f}"
    style = f"{p.vpip:.0f}", f"{p.pfr:.0f}", aggression
    endings = map(str, (p.showdowns, p.scoops, p.quartered))
    return p.name, *money, *style, *endings, f"{p.luck:+,}" if p.all_ins else "-"


def _graph(player: "PlayerStats") -> list[str]:
    nets = [point.net for point in player.graph]
    least, most = min(0, *nets), max(0, *nets)
    if len(nets) < 2 or least == most or printable(_BARS) != _BARS:
        return []
    width = min(len(nets), _GRAPH_WIDTH)
    shown = [nets[(column + 1) * len(nets) // width - 1] for column in range(width)]
    bars = [_BARS[round((len(_BARS) - 1) * (net - least) / (most - least))] for net in shown]
    return ["", f"Winnings of {player.name}, between {least:+,.2f} and {most:+,.2f}", "".join(bars)]
