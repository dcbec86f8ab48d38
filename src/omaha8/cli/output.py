"""How the commands print: tables, counts, warnings and JSON."""

import sys
from collections.abc import Sequence

import msgspec

_CONTROLS = dict.fromkeys([*range(32), *range(127, 160), *range(0x202A, 0x202F)], "\ufffd")


def printable(text: str) -> str:
    """A file's text must not drive the terminal, nor fail on one that lacks its characters."""
    encoding = sys.stdout.encoding or "utf-8"
    return text.translate(_CONTROLS).encode(encoding, "replace").decode(encoding)


def warn(message: str) -> None:
    print(f"omaha8: {printable(message)}", file=sys.stderr)


def counted(count: int, noun: str) -> str:
    """Such as "1 hand" and "1,200 hands"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """The lines of a table whose rows are a name and some figures."""
    first, *widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join([name + " " * (first - _width(name)), *map(str.rjust, figures, widths)]).rstrip()
        for name, *figures in rows
    ]


def print_table(rows: Sequence[Sequence[str]]) -> None:
    print(*aligned(rows), "", sep="\n")


def print_json(result: msgspec.Struct, **more: object) -> None:
    print(msgspec.json.encode(msgspec.structs.asdict(result) | more).decode())


def _width(text: str) -> int:
    """On a terminal, where a Chinese character takes two cells."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len  # importing it takes longer than most odds do

    return cell_len(text)
