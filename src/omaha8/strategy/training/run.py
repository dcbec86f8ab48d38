"""A training run, kept in a folder so that it can be stopped and taken up again."""

import csv
import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from pickle import UnpicklingError
from typing import Any, NamedTuple

import torch
from filelock import FileLock, Timeout
from msgspec import to_builtins
from msgspec.structs import replace

from omaha8.strategy.network import Network, StrategyError, shipped
from omaha8.strategy.training.learner import Learner
from omaha8.strategy.training.loss import Marks
from omaha8.strategy.training.matches import Player, win_rate
from omaha8.strategy.training.model import DEVICE
from omaha8.strategy.training.settings import TrainingSettings
from omaha8.workers import Workers

CHECKPOINT, STRATEGY = "checkpoint.pt", "strategy.npz"
CURVE, SETTINGS = "curve.csv", "settings.json"
POINTS = 40  # on the learning curve
SAVE_EVERY = 120  # seconds


class CurvePoint(NamedTuple):
    """A point of the learning curve. The figures of `Marks` are means since the last point."""

    step: int
    deals: int
    regret: float
    entropy: float
    value_error: float
    bb_per_100: float  # against the strategy that is shipped
    ci95: float


class TrainingRun:
    """Opens the run in a folder, or begins one. `open_run` also keeps others out of it."""

    def __init__(
        self, folder: Path, wanted: dict[str, Any], defaults: dict[str, Any], start: Network | None
    ) -> None:
        self.folder = folder
        state = self._read_checkpoint()
        if start:
            wanted = wanted | _going_on_from(start)
        self.settings = TrainingSettings.of((state["settings"] if state else defaults) | wanted)
        if self.settings.after and not (start or state):
            raise StrategyError("these settings go on from another strategy; name it with --start")
        self.learner = Learner(self.settings, None if state else start)
        self.curve: list[CurvePoint] = []
        self._marks = Marks.total([])
        if state:
            self._require_same(TrainingSettings.of(state["settings"]), state["step"])
            self.learner.restore(state)
            self.curve = [CurvePoint(*point) for point in state["curve"]]
            self._marks = Marks(*state["marks"])

    def steps(self, workers: Workers) -> Iterator[CurvePoint | None]:
        """Train to the end. Each step gives a new point of the curve, or None."""
        total, due = self.settings.steps, time.monotonic() + SAVE_EVERY
        between = max(total // POINTS, 10)
        while self.learner.step < total:
            self._marks = Marks.total([self._marks, self.learner.take_step(workers)])
            is_point = self.learner.step % between == 0 or self.learner.step == total
            if is_point:
                self._add_point(between, workers)
            if is_point or time.monotonic() > due:
                self.save()
                due = time.monotonic() + SAVE_EVERY
            yield self.curve[-1] if is_point else None

    def save(self) -> None:
        settings = to_builtins(self.settings)
        progress = {"curve": [tuple(point) for point in self.curve], "marks": tuple(self._marks)}
        state = self.learner.state() | progress | {"settings": settings}
        self._replace(CHECKPOINT, lambda path: torch.save(state, path))
        self._replace(STRATEGY, self.learner.network().save)
        self._replace(SETTINGS, lambda path: path.write_text(json.dumps(settings, indent=2) + "\n"))
        self._replace(CURVE, self._write_curve)

    def _add_point(self, between: int, workers: Workers) -> None:
        settings, step = self.settings, self.learner.step
        match = replace(settings, batches=min(max(between * settings.batches // 40, 1), 1024))
        rate = win_rate(self.learner.network(), Player(shipped()), match, workers)
        deals = step * settings.batches * settings.deals
        self.curve.append(CurvePoint(step, deals, *self._marks.means(), *rate))
        self._marks = Marks.total([])

    def _write_curve(self, path: Path) -> None:
        with path.open("w", newline="") as file:
            rows = ([round(figure, 5) for figure in point] for point in self.curve)
            csv.writer(file).writerows([CurvePoint._fields, *rows])

    def _replace(self, name: str, write: Callable[[Path], object]) -> None:
        """A run that is stopped meanwhile keeps the old file whole."""
        draft = self.folder / f"{name}.part"
        write(draft)
        draft.replace(self.folder / name)

    def _read_checkpoint(self) -> dict[str, Any] | None:
        path = self.folder / CHECKPOINT
        if not path.exists():
            return None
        try:
            state: dict[str, Any] = torch.load(path, DEVICE, weights_only=True)
        except (RuntimeError, UnpicklingError, EOFError, OSError, KeyError) as error:
            raise StrategyError(f"{path} is damaged; move it away to start afresh") from error
        if not isinstance(state, dict) or not state.keys() >= {"settings", "curve", "optimizer"}:
            raise StrategyError(f"{path} is not a checkpoint of omaha8's")
        return state

    def _require_same(self, begun: TrainingSettings, step: int) -> None:
        """Only a run's length can change."""
        for name, value in to_builtins(replace(self.settings, steps=begun.steps)).items():
            if value != (old := to_builtins(getattr(begun, name))):
                other = "another start" if name == "after" else f"{name} {old}, not {value}"
                raise StrategyError(
                    f"the run in {self.folder} began with {other}; "
                    "name a new folder for other settings"
                )
        if self.settings.steps < step:
            raise StrategyError(f"the run in {self.folder} has already taken {step:,} steps")


def _going_on_from(start: Network) -> dict[str, Any]:
    layers = {name: start.settings[name] for name in ("hole_layers", "betting_layers")}
    return layers | {"after": start.settings}


@contextmanager
def open_run(
    folder: Path, wanted: dict[str, Any], defaults: dict[str, Any], start: Network | None = None
) -> Iterator[TrainingRun]:
    """A new run has the `wanted` settings, and the `defaults` besides.

    It goes on from the strategy `start`, or else begins with no knowledge.
    """
    TrainingSettings.of(wanted)  # before anything is made
    folder.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / "lock").acquire(timeout=0)
    except Timeout:
        raise StrategyError(f"another run is training in {folder}") from None
    with lock:
        yield TrainingRun(folder, wanted, defaults, start)
