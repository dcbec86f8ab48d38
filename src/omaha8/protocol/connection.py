"""A Python client's connection to a room: one identity, at one socket after another."""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar
from urllib.parse import urlsplit

from msgspec import Struct, json
from websockets import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from omaha8.errors import Omaha8Error

RECONNECT_SECONDS = 60

T = TypeVar("T")


class ClientError(Omaha8Error):
    """The link leads to no table or tournament, or that has no seat for the bot."""


class RoomConnection:
    """To the room of an invitation link, whose table or tournament has the `id`."""

    def __init__(self, link: str) -> None:
        self._link = link
        self._origin, kind, self.id = _parts_of(link)
        self.is_to_tournament = kind == "tournaments"
        self._cookie: dict[str, str] = {}  # who we are, so that a seat is still ours after a break
        self._has_heard = False  # on this socket
        self._give_up = 0.0

    def visit(self, kind: str, id: str, talk: Callable[[], T]) -> T:
        """Call `talk` at a table or a tournament, and again after each break, until it returns."""
        url = f"{self._origin}/api/{kind}s/{id}/socket"
        while True:
            try:
                return self._call(url, talk)
            except (OSError, WebSocketException) as error:
                self._raise_if_refused(kind, error)
                if time.monotonic() > self._give_up:
                    raise ClientError(f"cannot reach a {kind} at {self._link}: {error}") from error
                time.sleep(0.5)

    def hear(self, decoder: json.Decoder[T], timeout: float | None = None) -> T:
        message = decoder.decode(self._socket.recv(timeout))
        self._has_heard = True
        return message

    def send(self, command: Struct) -> None:
        self._socket.send(json.encode(command), text=True)

    def _call(self, url: str, talk: Callable[[], T]) -> T:
        with connect(url, additional_headers=self._cookie, max_queue=None) as self._socket:
            response = self._socket.response
            if response and (issued := response.headers.get("set-cookie")):
                self._cookie["Cookie"] = issued.partition(";")[0]
            try:
                return talk()
            finally:
                if self._has_heard:
                    self._has_heard, self._give_up = False, time.monotonic() + RECONNECT_SECONDS

    def _raise_if_refused(self, kind: str, error: Exception) -> None:
        reasons = {
            4403: f"the {kind} at {self._link} is for a club's members",
            4404: f"there is no {kind} at {self._link}",
            4410: f"the {kind} at {self._link} is damaged",
        }
        if isinstance(error, ConnectionClosed) and error.rcvd and error.rcvd.code in reasons:
            raise ClientError(reasons[error.rcvd.code], error.rcvd.reason) from None


def _parts_of(link: str) -> tuple[str, str, str]:
    """The origin of the room's sockets, and the two parts of the link's path."""
    with suppress(ValueError):
        parts = urlsplit(link.strip())
        found = re.fullmatch(r"/(t|tournaments)/([\w-]+)/?", parts.path, re.ASCII)
        if found and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return f"ws{parts.scheme[4:]}://{parts.netloc}", found[1], found[2]
    raise ClientError(f"an invitation link looks like https://host/t/abc; not {link[:100]!r}")
