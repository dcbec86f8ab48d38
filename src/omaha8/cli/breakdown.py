"""`omaha8 stats --by`: the library's reports, for files."""

import sys
from datetime import date
from typing import get_args

import msgspec
from msgspec.structs import replace

from omaha8.cli.histories import Inputs
from omaha8.cli.output import aligned, printable, warn
from omaha8.engine.rules import STRUCTURES
from omaha8.errors import Omaha8Error
from omaha8.library.catalogue import YOU, catalogue_of
from omaha8.library.facts import BIT, GROUPS, LINES, POSITIONS, STREETS, Flag, Game
from omaha8.library.figures import Breakdown, Frequency, Report, Tally, report, report_csv
from omaha8.library.selection import Filter, select

_FREQUENCIES: dict[Flag, str] = {
    "vpip": "VPIP",
    "pfr": "PFR",
    "three_bet": "3bet",
    "folded_to_three_bet": "F3",
    "cbet": "Cbet",
    "folded_to_cbet": "FC",
    "showdown": "SD",
    "won_showdown": "Won",
    "scooped": "Scoop",
    "quartered": "Qtr",
    "called_with_weak_low": "Weak",
}
_LABELS: dict[str, tuple[str, ...]] = {
    "position": POSITIONS,
    "group": GROUPS,
    "game": get_args(Game),
    "structure": STRUCTURES,
    "has": tuple(BIT),
}
_KEY = """\
Each frequency is a percentage, and then the chances that it is out of. +/-: a 95% interval.
VPIP, PFR: played, and raised, before the flop. 3bet: raised a raise. Cbet: bet the flop as the
last raiser. F3, FC: folded to those. SD: flops taken to a showdown; of those, Won: won any part,
Scoop: won all, Qtr: were quartered. Weak: river calls with a low that was not the nuts."""


def break_down(inputs: Inputs, what: str, only: list[str], as_json: bool, as_csv: bool) -> None:
    by, filter = _breakdown(what), _filter(only)
    select(catalogue_of([]), filter)  # a range with a slip in it is refused before the reading
    catalogue = catalogue_of(inputs.records(every_copy=True))
    first = report(catalogue, filter, by)
    others = [] if filter.unit else first.units[1:]
    reports = [first, *(report(catalogue, replace(filter, unit=unit), by) for unit in others)]
    reports = [each for each in reports if each.groups or each.total]
    if as_json:
        sys.stdout.buffer.write(msgspec.json.encode({"reports": reports}) + b"\n")
    elif as_csv:
        sys.stdout.buffer.write(report_csv(by, reports).encode("utf-8-sig"))
    elif reports:
        for each in reports:
            print(*map(printable, _table(each)), "", sep="\n")
        print(_KEY)
    if len(catalogue) and not reports:
        is_nobodys = filter.player == YOU and not select(catalogue, Filter()).having("counted")
        warn("the files do not say who you are: use --hero" if is_nobodys else "no hands match")
    inputs.exit()


def _breakdown(text: str) -> Breakdown:
    names: tuple[Breakdown, ...] = get_args(Breakdown)
    if found := next((name for name in names if name == text), None):
        return found
    raise Omaha8Error(f"--by takes one of {', '.join(names)}; not {text!r}")


def _filter(conditions: list[str]) -> Filter:
    names, wanted = [name for name in Filter.__struct_fields__ if name != "source"], {}
    for condition in conditions:
        name, equals, value = condition.partition("=")
        if not equals or name not in names:
            raise Omaha8Error(f"--only takes WHAT=VALUE, where WHAT is one of {', '.join(names)}")
        if name in wanted:
            raise Omaha8Error(f"--only names {name} twice, and no hand has two")
        wanted[name] = _checked(name, value)
    try:
        return msgspec.convert(wanted, Filter, strict=False)
    except msgspec.ValidationError as error:
        raise Omaha8Error(f"--only: {error}") from None


def _checked(name: str, value: str) -> str:
    """A slip is named at once, and not answered with no hands."""
    labels = _LABELS.get(name, ())
    if labels and not set(value.split(",") if name == "has" else [value]) <= set(labels):
        raise Omaha8Error(f"--only {name} takes one of {', '.join(labels)}; not {value!r}")
    if name in STREETS and value not in LINES:
        message = f"--only {name} takes up to three of x, b, c, r and f, such as xr; not {value!r}"
        raise Omaha8Error(message)
    if name in ("since", "until", "day"):
        try:
            return date.fromisoformat(value).isoformat()
        except ValueError:
            message = f"--only {name} takes a day such as 2025-01-31; not {value!r}"
            raise Omaha8Error(message) from None
    return value


def _table(report: Report) -> list[str]:
    head = f"{report.by.capitalize()} ({report.unit})", "Hands", "Net", "bb/100", "+/-"
    rows = [(*head, *_FREQUENCIES.values()), *(_row(t.label or "-", t) for t in report.groups)]
    if report.total and report.by != "player":
        rows.append(_row("All", report.total))
    return aligned(rows) + [f"and {report.more:,} more"] * bool(report.more)


def _row(label: str, tally: Tally) -> tuple[str, ...]:
    net = f"{tally.big_blinds:+,.1f} bb" if tally.net is None else f"{tally.net:+,.2f}"
    rate = f"{tally.bb_per_100:+,.1f}", "-" if tally.margin is None else f"{tally.margin:,.1f}"
    frequencies = (_frequency(tally.frequencies[flag]) for flag in _FREQUENCIES)
    return label, f"{tally.hands:,}", net.removesuffix(".00"), *rate, *frequencies


def _frequency(each: Frequency) -> str:
    return f"{100 * each.times / each.chances:.0f} ({each.chances})" if each.chances else "-"
