"""What `replay`, `convert` and `stats` share: their inputs, the progress bar and the exit code."""

import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from omaha8.cli.output import counted, warn
from omaha8.cli.paths import matching
from omaha8.errors import Omaha8Error

if TYPE_CHECKING:
    from omaha8.history import Record, Replay

Paths = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="PATH...",
        help="Hand histories: files, folders or zip archives; - is standard input.",
        show_default=False,
    ),
]
Hero = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="Who you are, where the files do not say: a name or an id."),
]

_GUESSES = {"shown_cards": "who shows your cards", "elimination": "as it can be nobody else"}


class Inputs:
    """The hands of all the paths. One that cannot be read is told of, and the rest go on."""

    def __init__(self, paths: list[str] | None, hero: str | None) -> None:
        if not paths and sys.stdin.isatty():
            raise Omaha8Error("name a file, a folder or a zip archive of hand histories")
        self.paths = [path for pattern in paths or ["-"] for path in matching(pattern)]
        self._hero = hero
        self.counts: Counter[str] = Counter()
        self._is_misused = False
        self._found_hero = False
        self._guesses: set[tuple[str, str]] = set()  # each file's heroes that were worked out
        self._begun = 0  # how many of the paths

    def replays(self) -> Iterator["Replay"]:
        from omaha8.history import HistoryError, read

        with _progress(self.paths, self.counts) as advance:
            for path in self.paths:
                self._begun += 1
                source = sys.stdin.buffer if path == "-" else path
                try:
                    for replay in read(source, name=path, hero=self._hero, progress=advance):
                        if replay.status == "refused":
                            warn(f"{replay.file}: {replay.reason}")
                        else:
                            self._count(replay)
                            yield replay
                except HistoryError as error:
                    warn(f"{path}: {error}")
                    self._is_misused = True
        if not self.counts and not self._is_misused:
            raise Omaha8Error("no hands were found")
        if self._hero is not None and self.counts["ok"] and not self._found_hero:
            warn(f"no hand is known to be the hero's: is {self._hero!r} spelled as in the log?")

    def records(self, every_copy: bool = False) -> Iterator["Record"]:
        """The hands that are `ok`, each from one file; the others are told of on standard error."""
        from omaha8.history.identity import Repeats

        skipped: Counter[str] = Counter()
        remarks: Counter[str] = Counter()
        with closing(Repeats()) as repeats:
            for replay in self.replays():
                if replay.status == "skipped":
                    skipped[replay.reason] += 1
                elif replay.status != "ok" or not replay.record:
                    warn(f"{whereabouts(replay)} left out ({replay.status}): {replay.reason}")
                elif not every_copy and repeats.is_repeat(
                    replay.record, f"{self._begun} {replay.file}"
                ):
                    skipped["already read from another file"] += 1
                else:
                    remarks[replay.reason] += 1
                    yield replay.record
        for reason, count in remarks.most_common():
            if reason:
                warn(f"{counted(count, 'hand')} taken, though {reason}")
        for reason, count in skipped.most_common():
            warn(f"{counted(count, 'hand')} skipped: {reason}")

    def exit(self, is_short: bool = False) -> None:
        """End the command; `is_short` if it has itself left out a hand."""
        has_faults = is_short or self.counts["mismatch"] or self.counts["error"]
        raise typer.Exit(2 if self._is_misused else 1 if has_faults else 0)

    def _count(self, replay: "Replay") -> None:
        from omaha8.history.identity import nicknames_of

        self.counts[replay.status] += 1
        if replay.record and replay.record.hero is not None:
            self._found_hero = True
            guess = replay.file, nicknames_of(replay.record)[replay.record.hero]
            if replay.hero_by in _GUESSES and guess not in self._guesses:
                self._guesses.add(guess)
                why = _GUESSES[replay.hero_by]
                warn(f"{replay.file}: taking you for {guess[1]}, {why}; --hero names another")


def whereabouts(replay: "Replay") -> str:
    return f"{replay.file}:{replay.line}: hand {replay.id or '?'}"


@contextmanager
def _progress(paths: list[str], counts: Counter[str]) -> Iterator[Callable[[int], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress as bar
    from rich.console import Console

    from omaha8.history.sources import size_of

    columns = bar.BarColumn(), bar.TaskProgressColumn(), bar.TextColumn("{task.description}")
    console = Console(stderr=True)
    # Rich sends what it redirects to the bar's own stream, which suits only a shared terminal.
    shown = bar.Progress(
        *columns, console=console, transient=True, redirect_stdout=sys.stdout.isatty()
    )
    with shown:
        total = None if "-" in paths else sum(size_of(Path(path)) for path in paths)
        task = shown.add_task("", total=total)

        def advance(size: int) -> None:
            shown.update(task, advance=size, description=counted(counts.total(), "hand"))

        yield advance
