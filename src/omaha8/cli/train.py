"""`omaha8 train`: a strategy by self-play."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import msgspec
from typer import Argument, Option

from omaha8.cli.imports import large_imports
from omaha8.cli.paths import expanded
from omaha8.cli.progress import progress
from omaha8.engine import Structure
from omaha8.errors import Omaha8Error

if TYPE_CHECKING:
    from omaha8.strategy.training.run import CurvePoint

MAX_SETTINGS_FILE = 1 << 16  # bytes

_FOLDER = "Where the run is kept. Name it again to go on after a stop."
_BATCHES = "Batches in a step, which the workers share out."
_SETTINGS = "A JSON file of any settings, such as a run's settings.json."
_START = "Go on from this strategy.npz, or from strong, which is the shipped one."
_HEADING = f"{'Step':>9} {'Deals':>12} {'Regret':>8} {'Entropy':>8}  bb/100 against strong"


def train(
    folder: Annotated[Path, Argument(help=_FOLDER, show_default=False)],
    seed: Annotated[
        int | None, Option(help="The same seed repeats a run.", show_default="1")
    ] = None,
    steps: Annotated[int | None, Option(help="How long.", show_default="6,400")] = None,
    batches: Annotated[int | None, Option(help=_BATCHES, show_default="one a worker")] = None,
    seats: Annotated[int | None, Option(help="Only so many players.")] = None,
    structure: Annotated[Structure | None, Option(help="Only this structure.")] = None,
    stack: Annotated[int | None, Option(help="Only stacks of so many big blinds.")] = None,
    hole_cards: Annotated[int | None, Option(help="Only 4, or only 5 for Big O.")] = None,
    settings: Annotated[Path | None, Option(metavar="FILE", help=_SETTINGS)] = None,
    start: Annotated[str | None, Option(metavar="FILE", help=_START)] = None,
    workers: Annotated[int | None, Option(help="Processes.", show_default="all cores")] = None,
    scheduler: Annotated[str | None, Option(help="Train on this Dask cluster.")] = None,
) -> None:
    """Train a strategy by self-play."""
    from omaha8.workers import count_workers, start_workers

    tables = {"seats": seats, "structure": structure, "stack": stack, "hole_cards": hole_cards}
    given = {"seed": seed, "steps": steps, "batches": batches, **tables}
    wanted = _read_settings(settings) | {
        n: value for n, value in given.items() if value is not None
    }
    count, folder = count_workers(workers), expanded(folder)
    with needing_training():
        from omaha8.strategy.network import SHIPPED, Network
        from omaha8.strategy.training.run import STRATEGY, open_run

    first = Network.load(SHIPPED if start == "strong" else expanded(Path(start))) if start else None
    with (
        start_workers(count, scheduler) as started,
        open_run(folder, wanted, {"batches": started.size}, first) as run,
        progress() as show,
    ):
        print(_HEADING, *map(_row, run.curve), sep="\n", flush=True)
        for point in run.steps(started):
            if point:
                print(_row(point), flush=True)
            show(run.learner.step / run.settings.steps)
    print(f"\nTry it with: omaha8 arena {folder / STRATEGY} strong")


@contextmanager
def needing_training() -> Iterator[None]:
    """Says what to install, if the imports within fail."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in the workers
    try:
        with large_imports():
            yield
    except ImportError as error:
        if "_kernel" in str(error):
            raise Omaha8Error("this needs the C kernel: install again with a compiler") from error
        raise Omaha8Error(
            "this needs PyTorch: run pip install '.[train]' in omaha8's folder"
        ) from error


def _read_settings(path: Path | None) -> dict[str, Any]:
    if path is None:
        return {}
    with expanded(path).open("rb") as file:
        text = file.read(MAX_SETTINGS_FILE + 1)
    if len(text) > MAX_SETTINGS_FILE:
        raise Omaha8Error(f"{path} is too long for settings: over {MAX_SETTINGS_FILE:,} bytes")
    try:
        return msgspec.convert(json.loads(text), dict[str, Any])
    except (ValueError, RecursionError, msgspec.ValidationError) as error:
        raise Omaha8Error(f"{path} is not a JSON object of settings: {error}") from None


def _row(point: "CurvePoint") -> str:
    marks = f"{point.step:9,} {point.deals:12,} {point.regret:8.4f} {point.entropy:8.3f}"
    return f"{marks}  {point.bb_per_100:+8.1f} ± {point.ci95:.1f}".ljust(len(_HEADING))
