"""One worker process: the server's end of it, and the program that it runs.

They talk in pickles over the worker's standard input and output. For each job the worker sends
two: when it has begun, and how it came out.
"""

import gc
import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any, TypeVar

import psutil

from omaha8.errors import Omaha8Error
from omaha8.server import logs

logger = logging.getLogger(__name__)

T = TypeVar("T")

# Half the share of a core that other processes get: tables come first, but where another program
# keeps every core busy, a much lower priority would get next to nothing.
NICENESS = 3
# Jobs make many objects and hardly a cycle. At Python's own 700, a tenth of an import is spent
# looking for garbage.
OBJECTS_BETWEEN_COLLECTIONS = 50_000


class WorkerDied(Exception):
    pass


class Worker:
    """It has a process group of its own, so Ctrl+C reaches only the server."""

    def __init__(self) -> None:
        options: dict[str, Any]
        if sys.platform == "win32":  # whose next lower priority gets only what nobody wants
            options = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
        else:
            options = {"process_group": 0}
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import main; main()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # NumPy's own threads would spin, and double the CPU time of the strategy's small sums.
            env={
                "OPENBLAS_NUM_THREADS": "1",
                **os.environ,
                "PYTHONPATH": os.pathsep.join(sys.path),
            },
            **options,
        )
        self._begun: tuple[int, float] | None = None  # its process id, and CPU seconds till then

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def call(self, job: Callable[[], T]) -> T:
        """Have it do the job, and wait. Raises what the job raises, or `WorkerDied`."""
        jobs, answers = self._process.stdin, self._process.stdout
        assert jobs and answers
        try:
            _send(jobs, pickle.dumps(job))
            self._begun = pickle.load(answers)
            outcome = pickle.load(answers)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.kill()
            raise WorkerDied from None
        finally:
            self._begun = None
        result: T | Exception = pickle.loads(outcome)
        if not isinstance(result, Exception):
            return result
        try:
            raise result
        finally:
            del result  # or the error and this frame would keep each other, and the job, in memory

    def cpu_seconds(self) -> float:
        """Of the job under way, not counting the imports that it needed."""
        with suppress(psutil.Error):
            if begun := self._begun:
                pid, before = begun
                times = psutil.Process(pid).cpu_times()
                return times.user + times.system - before
        return 0

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        """Kill it, and wait until it is gone."""
        with suppress(OSError), self._process:
            self.kill()


def main() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    logs.start()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    questions, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # so that a stray print cannot spoil an answer
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=[questions, jobs], daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            _do(pickle.loads(jobs.get()), answers)
    os._exit(0)


def _listen(questions: IO[bytes], jobs: SimpleQueue[bytes]) -> None:
    """The pipe closes when the server stops, however it stops. We then end, in mid-job too."""
    try:
        while True:
            jobs.put(pickle.load(questions))
    finally:
        os._exit(0)


def _do(job: Callable[[], object], answers: IO[bytes]) -> None:
    _send(answers, (os.getpid(), time.process_time()))
    try:
        outcome = pickle.dumps(job())
    except Exception as error:
        if not isinstance(error, Omaha8Error):
            logger.exception("A worker's job failed")
        outcome = pickle.dumps(error)
    _send(answers, outcome)


def _send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()
