"""How much one visitor may ask of a server. Ten friends behind one address never come near it."""

import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from omaha8.server.http.errors import too_many

MESSAGE_BYTES = 4096
URL_CHARACTERS = 2048  # host and path; a QR code holds little more
HEADER_BYTES = 64 * 1024
BODY_BYTES = 64 * 1024
SILENCE_SECONDS = 30.0  # while a request or its body is due
SLOWEST_BYTES_A_SECOND = 20_000  # of a body, on average
BACKLOG_BYTES = 1024 * 1024
SOCKETS = 20_000
LIVE_TABLES = 5000
LOBBY_TABLES = 200
REMEMBERED_VISITORS = 50_000


class Rate:
    """A token bucket for each key: `burst` at once, then `per_second`."""

    def __init__(
        self, what: str, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._what = what
        self._burst = burst
        self._per_second = per_second
        self._clock = clock
        self._buckets: OrderedDict[object, tuple[float, float]] = OrderedDict()

    def spend(self, key: object) -> None:
        """Take one token or refuse. A key of None is not limited."""
        if key is None:
            return
        now = self._clock()
        tokens, then = self._buckets.get(key, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self._per_second)
        if tokens < 1:
            raise too_many(self._what, self._burst)
        self._buckets[key] = (tokens - 1, now)
        self._buckets.move_to_end(key)
        if len(self._buckets) > REMEMBERED_VISITORS:
            self._buckets.popitem(last=False)


class Quota:
    """At most `limit` at a time for each key."""

    def __init__(self, what: str, limit: int) -> None:
        self._what = what
        self._limit = limit
        self._taken: Counter[object] = Counter()

    @property
    def taken(self) -> int:
        """By all keys together."""
        return self._taken.total()

    @contextmanager
    def hold(self, key: object) -> Iterator[None]:
        """Take a place or refuse. A key of None is not limited."""
        if key is not None and self._taken[key] >= self._limit:
            raise too_many(self._what, self._limit)
        self._taken[key] += 1
        try:
            yield
        finally:
            self._taken[key] -= 1
            if not self._taken[key]:
                del self._taken[key]


def message_rate() -> Rate:
    """Each socket has its own."""
    return Rate("messages", burst=200, per_second=50)


class Limits:
    def __init__(self, room_for_sockets: int = SOCKETS) -> None:
        self.requests_per_address = Rate("requests", burst=1000, per_second=100)
        self.tables_per_player = Rate("tables", burst=50, per_second=1 / 30)
        self.tables_per_address = Rate("tables", burst=200, per_second=1 / 10)
        self.tournaments_per_player = Rate("tables", burst=20, per_second=1 / 300)
        self.transfers_per_address = Rate("transfers", burst=60, per_second=1 / 5)
        self.progress_per_address = Rate("requests", burst=200, per_second=5)
        self.clubs_per_address = Rate("clubs", burst=20, per_second=1 / 60)
        self.club_commands_per_address = Rate("requests", burst=200, per_second=2)
        self.table_lists_per_player = Quota("requests", 12)
        self.odds_per_address = Quota("requests", 10)
        self.study_per_address = Quota("requests", 20)
        self.uploads_per_address = Quota("uploads", 4)
        self.uploads_per_server = Quota("uploads", 12)
        self.library_requests_per_player = Quota("requests", 12)
        self.reports_per_player = Quota("requests", 4)
        self.reports_per_server = Quota("requests", 12)
        self.sockets_per_player = Quota("sockets", 50)
        self.sockets_per_address = Quota("sockets", 500)
        self.sockets_per_table = Quota("sockets", 250)
        self.sockets_per_lobby = Quota("sockets", 2500)
        self.sockets_per_server = Quota("sockets", min(room_for_sockets, SOCKETS))
