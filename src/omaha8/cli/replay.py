"""`omaha8 replay`"""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from omaha8.cli.histories import Hero, Inputs, Paths, whereabouts
from omaha8.cli.output import counted, printable

if TYPE_CHECKING:
    from omaha8.history import Replay

_ENCODER = json.JSONEncoder(default=str, check_circular=False)


def replay(
    paths: Paths = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON line a hand.")] = False,
    quiet: Annotated[
        bool, typer.Option("--quiet", "-q", help="List only mismatches and errors.")
    ] = False,
    hero: Hero = None,
) -> None:
    """Play each hand of a history in the engine, and check what the site paid."""
    inputs = Inputs(paths, hero)
    for hand in inputs.replays():
        if not quiet or hand.status in ("mismatch", "error"):
            print(_json(hand) if as_json else printable(_text(hand)))
    if inputs.counts and not as_json:
        counts = ", ".join(f"{count:,} {status}" for status, count in inputs.counts.most_common())
        print(f"{counted(inputs.counts.total(), 'hand')}: {counts}")
    inputs.exit()


def _json(hand: "Replay") -> str:
    fields = {"file": hand.file, "id": hand.id, "status": hand.status, "won": hand.won}
    more = {"stated": hand.stated, "line": hand.line, "reason": hand.reason, "code": hand.code}
    return _ENCODER.encode(fields | more)


def _text(hand: "Replay") -> str:
    winners = ", ".join(f"{name} wins {amount}" for name, amount in hand.won.items())
    told = "; ".join(filter(None, [winners if hand.status == "ok" else "", hand.reason]))
    return f"{whereabouts(hand)} {hand.status}: {told}"
