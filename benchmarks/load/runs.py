"""What the benchmarks of a server share: their options, their folder and their verdict."""

import argparse
import sys
import tempfile
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import uvloop

from load.servers import Server
from load.sockets import PATIENCE
from load.tables import SEATS
from omaha8.server.file_limit import allow_many_sockets

TABLES = 1667  # ten thousand seats
SPARE_FILES = 1000


class Promise(NamedTuple):
    what: str
    measured: float
    most: float


def parser_for(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--tables", type=int, default=TABLES, help="of six sockets each")
    parser.add_argument("--database", metavar="URL", help="a PostgreSQL database to fill")
    parser.add_argument("--servers", type=int, default=1, help="on that database")
    return parser


class Run:
    """Each benchmark fills `promises` with what it has measured."""

    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.options, self.folder = options, folder
        self.promises: list[Promise] = []

    def room(self, name: str, *arguments: str, function: str = "room") -> Server:
        database = ["--database", self.options.database] if self.options.database else []
        place = ["--data", str(self.folder / name), *database]
        log, count = self.folder / "log", self.options.servers
        return Server(function, *place, *arguments, log=log, count=count)

    def promise(self, what: str, measured: float, most: float) -> None:
        self.promises.append(Promise(what, measured, most))


def main(parser: argparse.ArgumentParser, benchmark: Callable[[Run], Awaitable[None]]) -> None:
    """Run it, and exit non-zero unless it has kept every promise."""
    options = parser.parse_args()
    if any(isinstance(value, int | float) and value <= 0 for value in vars(options).values()):
        parser.error("every number must be above zero")
    if options.servers > 1 and not options.database:
        parser.error("several servers need --database")
    if (allowed := allow_many_sockets()) < (needed := options.tables * SEATS + SPARE_FILES):
        parser.error(f"this takes {needed:,} open files, and `ulimit -Hn` allows {allowed:,}")
    with folder_on_disk() as folder:
        run = Run(options, folder)
        try:
            uvloop.run(benchmark(run))
        except* TimeoutError:
            run.promise(f"Runs that ended with no answer for {PATIENCE} s", 1, 0)
    sys.exit(0 if verdict(run.promises) else 1)


@contextmanager
def folder_on_disk() -> Iterator[Path]:
    """In the project, because the temporary folder may be in memory, where a flush is free."""
    with tempfile.TemporaryDirectory(dir=Path(__file__).parent.parent, prefix=".room-") as folder:
        yield Path(folder).resolve()


def verdict(promises: Sequence[Promise]) -> bool:
    print("\n| Promise | Measured | At most |\n|---|--:|--:|")
    for what, measured, most in promises:
        short = " **falls short**" if measured > most else ""
        row(what, f"{measured:,.{2 if measured < 10 and measured % 1 else 0}f}{short}", f"{most:,}")
    return all(measured <= most for _, measured, most in promises)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
