"""Prometheus metrics: counts and times, with nothing in them about any player or table.

They have a port and a thread of their own. So no proxy or tunnel to the room passes them on, and
they still answer while the event loop is blocked.
"""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import get_args

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    start_http_server,
)

from omaha8.server import addresses
from omaha8.server.garbage import Collector, Kind
from omaha8.server.services import Services

SECONDS_BETWEEN_COUNTS = 1.0
BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    """Making it begins the measuring."""

    def __init__(self, services: Services, collector: Collector) -> None:
        self._services, self._registry = services, CollectorRegistry()
        ProcessCollector(registry=self._registry)
        self._sockets = self._gauge("sockets", "Open sockets, to tables and lobbies.")
        self._relayed = self._gauge("relayed_sockets", "Those that lead on to another server.")
        self._tables = self._gauge("tables", "Tables that run here.")
        self._tournaments = self._gauge("tournaments", "Tournaments that are directed from here.")
        self._stalled = self._gauge("stalled_tables", "Tables that cannot go on.", "cause")
        self._jobs = self._gauge("jobs", "Jobs that workers have, or that wait for one.", "pool")
        self._measure_commits()
        self._measure_loop()
        self._measure_garbage(collector)
        self._count()

    @contextmanager
    def served(self, host: str, port: int) -> Iterator[str]:
        """Gives their URL."""
        with addresses.explained(host, port):
            server, _ = start_http_server(port, host, self._registry)
        try:
            yield f"http://{addresses.authority(host, server.server_port)}/metrics"
        finally:
            server.shutdown()
            server.server_close()

    async def follow(self) -> None:
        """Count on the event loop, since only there may tables be looked at."""
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_COUNTS)
            self._count()

    def _count(self) -> None:
        services = self._services
        games, tables = len(services.tables.games()), len(services.tables.live_tables())
        self._sockets.set(services.limits.sockets_per_server.taken)
        self._relayed.set(services.tables.relays)
        self._tables.set(tables)
        self._tournaments.set(games - tables)
        for cause, count in services.health.stalled_tables().items():
            self._stalled.labels(cause).set(count)
        for name, pool in services.pools.by_name().items():
            self._jobs.labels(name).set(pool.jobs)

    def _measure_commits(self) -> None:
        took = self._histogram("commit_seconds", "The time of a commit, which tables share.")
        steps = self._counter("steps", "Actions and all other changes that were committed.")
        failures = self._counter("failed_commits", "Commits that failed, or went unanswered.")

        def observe(writes: int, seconds: float, succeeded: bool) -> None:
            took.observe(seconds)
            if succeeded:
                steps.inc(writes)
            else:
                failures.inc()

        self._services.store.committer.observe = observe
        waiting = self._gauge("commit_wait_seconds", "The time so far of the commit under way.")
        waiting.set_function(self._services.health.commit_wait)

    def _measure_loop(self) -> None:
        health = self._services.health
        delay = self._histogram("loop_delay_seconds", "How late the event loop was for a timer.")
        health.observe = delay.observe
        blocked = self._gauge("loop_wait_seconds", "For how long the loop has now been blocked.")
        blocked.set_function(health.loop_wait)

    def _measure_garbage(self, collector: Collector) -> None:
        took = self._histogram("collection_seconds", "The time of a garbage collection.", "kind")
        objects = self._counter("collected_objects", "Objects that a collection freed.", "kind")
        for kind in get_args(Kind):  # so that they are there from the start, at zero
            took.labels(kind)
            objects.labels(kind)

        def observe(kind: Kind, seconds: float, freed: int) -> None:
            took.labels(kind).observe(seconds)
            objects.labels(kind).inc(freed)

        collector.observe = observe
        blocks = self._gauge("memory_blocks", "Blocks of memory that Python has in use.")
        blocks.set_function(sys.getallocatedblocks)

    def _gauge(self, name: str, meaning: str, *labels: str) -> Gauge:
        return Gauge(name, meaning, labels, "omaha8", registry=self._registry)

    def _counter(self, name: str, meaning: str, *labels: str) -> Counter:
        return Counter(name, meaning, labels, "omaha8", registry=self._registry)

    def _histogram(self, name: str, meaning: str, *labels: str) -> Histogram:
        return Histogram(name, meaning, labels, "omaha8", registry=self._registry, buckets=BUCKETS)
