"""`omaha8 icm`: what tournament stacks are worth in prizes."""

import re
from typing import Annotated

import msgspec
from typer import Argument, BadParameter, Option

from omaha8.cards import plain
from omaha8.cli.odds import Json
from omaha8.cli.output import print_table


def icm(
    stacks: Annotated[
        list[str], Argument(metavar="STACK...", help="Each player's chips, such as 5000 3000 2000.")
    ],
    prizes: Annotated[str, Option(help="From first place down, such as 50,30,20.")],
    json: Json = False,
) -> None:
    """Share a tournament's prizes by the Independent Chip Model."""
    from omaha8.odds.icm import icm

    chips = _numbers(" ".join(stacks))
    values = icm(chips, _numbers(prizes))
    if json:
        print(msgspec.json.encode({"values": values}).decode())
        return
    rows = [["Player", "Stack", "Chips", "Value", "Prizes"]]
    all_chips, pool = sum(chips), sum(values)
    for number, (stack, value) in enumerate(zip(chips, values, strict=True), 1):
        held = [f"{stack:,.15g}", f"{stack / all_chips:.2%}"]
        rows.append([str(number), *held, f"{value:,.2f}", f"{value / (pool or 1):.2%}"])
    print_table(rows)


def _numbers(text: str) -> list[float]:
    """Commas part the numbers, so `5,000` is refused rather than read as 5 and 0."""
    words = re.findall(r"[^\s,;/]+", plain(text))
    if thousands := re.search(r"\b\d{1,3}(,0\d\d)+\b", plain(text)):
        raise BadParameter(f"commas part the numbers, so leave them out of {thousands[0][:20]}")
    for word in words:
        if not re.fullmatch(r"(0|[1-9]\d*)(\.\d+)?%?", word, re.ASCII):
            raise BadParameter(f"write numbers as 5000 or 12.5, with no separators: {word[:20]!r}")
    return [float(word.rstrip("%")) for word in words]
