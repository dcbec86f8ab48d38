"""Whether this server's tables are moving, and if not, why."""

import asyncio
import time
from collections.abc import Callable
from math import inf

from omaha8.server.cluster.tables import Tables
from omaha8.server.http.errors import HttpError
from omaha8.store import Unavailable
from omaha8.store.store import Store

SECONDS_TO_ANSWER = 3.0  # for the database
SECONDS_FOR_COMMIT = 3.0
SECONDS_FOR_LOOP = 5.0
SECONDS_OVERDUE = 15.0  # for a deal, a time-out, a bot's answer or a tournament's director
SECONDS_REMEMBERED = 15.0  # a blocked loop can tell nobody until afterwards
PULSE = 0.05  # seconds


class Health:
    def __init__(self, store: Store, tables: Tables) -> None:
        self._store, self._tables = store, tables
        self._pulse_due = inf
        self._blocked = (-inf, 0.0)  # when the loop last came back from that, and after how long
        self.observe: Callable[[float], None] = lambda _: None
        """Is told the seconds by which each pulse was late."""

    async def watch(self) -> None:
        """Take the event loop's pulse. Whatever delays that has delayed every table."""
        while True:
            self._pulse_due = time.monotonic() + PULSE
            await asyncio.sleep(PULSE)
            self.observe(late := self.loop_wait())
            if late > SECONDS_FOR_LOOP:
                self._blocked = time.monotonic(), late

    def loop_wait(self) -> float:
        """The seconds for which the loop has now been blocked. Any thread may ask."""
        return max(0.0, time.monotonic() - self._pulse_due)

    def commit_wait(self) -> float:
        """The seconds that the commit under way has taken so far. Any thread may ask."""
        since = self._store.committer.busy_since
        return 0.0 if since is None else time.monotonic() - since

    def stalled_tables(self) -> dict[str, int]:
        """How many are paused after a failed write, and how many are long overdue."""
        tables = self._tables.live_tables()
        return {
            "unsaved": sum(table.is_stalled for table in tables),
            "overdue": sum(table.is_overdue(SECONDS_OVERDUE) for table in tables),
        }

    async def check(self) -> None:
        """Raises `Unavailable` without the database, or else the `HttpError` "stalled"."""
        try:
            async with asyncio.timeout(SECONDS_TO_ANSWER):
                await self._store.holders()
        except TimeoutError:
            raise Unavailable("the database does not answer") from None
        if stalls := self._stalls():
            causes = ", ".join(f"{cause} {value}" for cause, value in stalls.items())
            raise HttpError(503, f"Tables are stalled: {causes}.", "stalled", **stalls)

    def _stalls(self) -> dict[str, int]:
        stalls = {f"{why}_tables": count for why, count in self.stalled_tables().items() if count}
        if (waited := self.commit_wait()) > SECONDS_FOR_COMMIT:
            stalls["commit_seconds"] = round(waited)
        ended, lasted = self._blocked
        is_recent = time.monotonic() < ended + SECONDS_REMEMBERED
        if (blocked := max(self.loop_wait(), lasted if is_recent else 0)) > SECONDS_FOR_LOOP:
            stalls["blocked_seconds"] = round(blocked)
        return stalls
