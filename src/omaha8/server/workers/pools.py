"""Pools of workers, in which a job's waiting and its work are both bounded.

Workers are processes, not threads: Python work in a thread would still take the event loop's turns
at the interpreter lock, and could not be stopped.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar, TypeVarTuple

from omaha8.errors import Omaha8Error
from omaha8.server.http.errors import HttpError, busy
from omaha8.server.workers.worker import Worker, WorkerDied
from omaha8.workers import cores

logger = logging.getLogger(__name__)

T = TypeVar("T")
Args = TypeVarTuple("Args")

SECONDS_IN_LINE = 60.0
SECONDS_BETWEEN_LOOKS = 0.25
# A job that nobody waits for may still use this much, since a new worker would cost as much.
ABANDONED_CPU_SECONDS = 1.0
# A job counts as using at least this share of a core, so that one that hangs ends too.
LEAST_SHARE = 1 / 20


@dataclass
class _Job(Generic[T]):
    work: Callable[[], T]
    cpu_seconds: float


class WorkerPool:
    """Up to `workers` processes, started as needed, with at most `waiting` jobs in line."""

    def __init__(self, workers: int, waiting: int, cpu_seconds: float) -> None:
        self.jobs = 0  # under way or in line
        self._places = workers + waiting
        self._cpu_seconds = cpu_seconds
        self._turns = asyncio.Semaphore(workers)
        self._threads = ThreadPoolExecutor(workers, "worker")  # each waits on one worker's pipe
        self._idle: list[Worker] = []
        self._busy: dict[asyncio.Task[object], Worker] = {}
        self._is_closed = False

    async def run(self, work: Callable[[*Args], T], *args: *Args) -> T:
        """Call a module-level function in a worker. What goes in and comes out is pickled.

        Raises the `HttpError` "busy" or "too_much_work", or what the function raises. Cancelling
        the call stops the work.
        """
        if self.jobs >= self._places:
            raise busy()
        self.jobs += 1
        job = _Job(partial(work, *args), self._cpu_seconds)
        try:
            await self._wait_for_turn()
            return await asyncio.shield(self._start(job))
        except asyncio.CancelledError:
            job.cpu_seconds = min(job.cpu_seconds, ABANDONED_CPU_SECONDS)
            raise
        finally:
            self.jobs -= 1

    async def warm(self, prepare: Callable[[], object]) -> None:
        """Start a worker now and have it prepare, so that the first job need not wait."""
        with suppress(Omaha8Error):
            await self.run(prepare)

    def close(self) -> None:
        self._is_closed = True
        for worker in self._busy.values():
            worker.kill()
        self._threads.shutdown()
        for worker in self._idle:
            worker.close()

    async def _wait_for_turn(self) -> None:
        try:
            async with asyncio.timeout(SECONDS_IN_LINE):
                await self._turns.acquire()
        except TimeoutError:
            raise busy() from None

    def _start(self, job: _Job[T]) -> asyncio.Task[T]:
        """The job has a task of its own, which outlives a caller who gives up."""
        try:
            worker = self._free_worker()
        except BaseException:
            self._turns.release()
            raise
        outcome = asyncio.get_running_loop().run_in_executor(self._threads, worker.call, job.work)
        task = asyncio.create_task(self._watch(job, worker, outcome))
        self._busy[task] = worker
        task.add_done_callback(self._finish)
        return task

    def _free_worker(self) -> Worker:
        if self._is_closed:
            raise busy()
        while self._idle:
            if (worker := self._idle.pop()).is_alive:
                return worker
            worker.close()
        return Worker()

    async def _watch(self, job: _Job[T], worker: Worker, outcome: asyncio.Future[T]) -> T:
        began, is_too_much = time.monotonic(), False
        while not (await asyncio.wait([outcome], timeout=SECONDS_BETWEEN_LOOKS))[0]:
            used = max(worker.cpu_seconds(), (time.monotonic() - began) * LEAST_SHARE)
            if is_too_much := is_too_much or used > job.cpu_seconds:
                worker.kill()
        if is_too_much or isinstance(outcome.exception(), WorkerDied):
            worker.close()
        try:
            return outcome.result()
        except WorkerDied:
            if is_too_much:
                seconds = round(job.cpu_seconds)
                message = f"That takes more work than the limit of {seconds} seconds."
                raise HttpError(400, message, "too_much_work", seconds=seconds) from None
            if not self._is_closed:
                logger.warning("A worker process died; another takes its place")
            raise busy() from None
        finally:
            del outcome  # or its error and this frame would keep each other, and the job, in memory

    def _finish(self, task: asyncio.Task[object]) -> None:
        self._idle.append(self._busy.pop(task))
        self._turns.release()
        if not task.cancelled():
            task.exception()  # or asyncio would log the failure of a job that was given up


class Pools:
    """A pool for each kind of work, so that a quick job never stands behind a long one."""

    def __init__(self) -> None:
        spare = min(max(cores() - 1, 1), 8)
        self.bots = WorkerPool(spare, waiting=10_000, cpu_seconds=20)
        self.quick = WorkerPool(spare, waiting=100, cpu_seconds=20)
        """For answers that a player is waiting on, in a fraction of a second."""
        self.odds = WorkerPool(spare, waiting=30, cpu_seconds=10)
        """The calculator keeps itself to a few seconds; the rest is for slow machines."""
        self.heavy = WorkerPool(max(spare, 2), waiting=30, cpu_seconds=300)
        """For work that takes seconds: imports, exports, statistics, reviews."""
        self.shelves = WorkerPool(spare, waiting=100, cpu_seconds=60)
        """For lists and reports of libraries, which its workers keep in memory."""
        self.background = WorkerPool(cores(), waiting=1000, cpu_seconds=900)
        """For what nobody waits on: filling libraries, and reviewing their hands."""

    def by_name(self) -> dict[str, WorkerPool]:
        return dict(vars(self))

    def close(self) -> None:
        for pool in self.by_name().values():
            pool.close()
