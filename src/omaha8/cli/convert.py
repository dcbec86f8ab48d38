"""`omaha8 convert`"""

import sys
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from omaha8.cli.histories import Hero, Inputs, Paths
from omaha8.cli.output import warn
from omaha8.cli.paths import expanded, saving
from omaha8.errors import Omaha8Error

if TYPE_CHECKING:
    from omaha8.history import Inexpressible, Record


def convert(
    to: Annotated[Literal["pokerstars", "phh", "ohh"], typer.Option(help="The format to write.")],
    paths: Paths = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="In place of standard output."),
    ] = None,
    hero: Hero = None,
) -> None:
    """Write hand histories in another format."""
    from omaha8.history import write

    inputs = Inputs(paths, hero)
    is_short = False

    def left_out(record: "Record", error: "Inexpressible") -> None:
        nonlocal is_short
        is_short = True
        warn(f"hand {record.id} left out: {error}")

    texts = write(inputs.records(), to, left_out)
    if output is None or str(output) == "-":
        sys.stdout.buffer.writelines(text.encode() for text in texts)
    else:
        output = expanded(output)
        _require_apart(output, inputs.paths)
        _save(_for_phh(texts) if (to, output.suffix) == ("phh", ".phh") else texts, output)
    inputs.exit(is_short)


def _for_phh(texts: Iterator[str]) -> Iterator[str]:
    """A .phh file is one hand with no heading."""
    first = list(islice(texts, 2))
    if len(first) == 1:
        return iter([first[0].partition("\n")[2]])
    if first:
        warn("the file holds several hands: other programs will expect it to be named .phhs")
    return chain(first, texts)


def _require_apart(output: Path, paths: list[str]) -> None:
    if output.is_file() and any(output.resolve().is_relative_to(Path(p).resolve()) for p in paths):
        raise Omaha8Error(f"{output} is one of the inputs: write to another file")


def _save(texts: Iterator[str], output: Path) -> None:
    with saving(output) as file:
        if not sum(file.write(text.encode()) for text in texts):
            warn(f"no hand to write: {output} is left as it was")
