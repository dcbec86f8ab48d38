"""Collecting garbage without holding up the tables.

A full collection walks every socket's objects, and every table would wait for that. So only young
objects are collected, and whatever lasts must be freed by its reference count alone: sockets,
tables and tournaments leave no cycles behind. tests/server/test_garbage.py checks that.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Callable
from itertools import count
from typing import Literal, TypeAlias

Kind: TypeAlias = Literal["young", "full"]

PERIOD = 0.05  # seconds; the young are then few, and still in the processor's cache
SECONDS_FOR_A_LULL = 0.2
PERIODS_BETWEEN_COUNTS = 200  # of all memory blocks
BLOCKS_FOR_EACH = 650  # socket or table: about twice what one takes
SPARE_BLOCKS = 500_000  # for caches, and modules that are loaded late


class Collector:
    """`load` counts the sockets and tables in memory, and `queries` those under way."""

    def __init__(self, load: Callable[[], int], queries: Callable[[], int]) -> None:
        self._load, self._queries = load, queries
        self._fewest_blocks = 0  # since the last full collection
        self.observe: Callable[[Kind, float, int], None] = lambda *_: None
        """Is told of each collection: its kind, its seconds, and the objects that it freed."""

    async def run(self) -> None:
        """Python's own trigger is net growth, by which a steady room's young would pile up."""
        gc.freeze()
        gc.disable()
        self._fewest_blocks = sys.getallocatedblocks()
        try:
            for period in count(1):
                await asyncio.sleep(PERIOD)
                await self._wait_for_queries()
                self._collect("young")
                if period % PERIODS_BETWEEN_COUNTS == 0 and self._is_bloated():
                    self._collect("full")
                    self._fewest_blocks = sys.getallocatedblocks()
        finally:
            gc.enable()

    async def _wait_for_queries(self) -> None:
        """SQLAlchemy's statements have cycles, and one that outlived a collection would be old."""
        deadline = time.monotonic() + SECONDS_FOR_A_LULL
        while self._queries() and time.monotonic() < deadline:
            await asyncio.sleep(PERIOD / 10)

    def _is_bloated(self) -> bool:
        """Whether there is more in memory than the load explains, as if some library left cycles.

        The allowance falls with the load, so such garbage mostly goes once the room has emptied.
        """
        blocks = sys.getallocatedblocks()
        self._fewest_blocks = min(self._fewest_blocks, blocks)
        return blocks > self._fewest_blocks + SPARE_BLOCKS + BLOCKS_FOR_EACH * self._load()

    def _collect(self, kind: Kind) -> None:
        began = time.perf_counter()
        freed = gc.collect(2 if kind == "full" else 1)
        self.observe(kind, time.perf_counter() - began, freed)
