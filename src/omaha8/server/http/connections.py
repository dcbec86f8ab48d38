"""The one place that reaches past ASGI, to the TCP connection under a request.

Uvicorn has no time limit for a connection that sends no request, and writing to a socket's
transport costs less than an ASGI send ("The room" in docs/benchmarks.md). Both rest on one
assumption: uvicorn's HTTP protocol takes an `app_state`, which reaches the app as `scope["state"]`.
Where that no longer holds, the server runs without either, on plain ASGI. A closed socket is also
freed at once from here, which would otherwise wait for a full garbage collection.
"""

import asyncio
import inspect
import logging
import weakref
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, Literal, cast

from starlette.types import Scope
from uvicorn.importer import ImportFromStringError, import_from_string
from websockets.protocol import Protocol

from omaha8.server.http import limits

logger = logging.getLogger(__name__)

UVICORN_PROTOCOL = "uvicorn.protocols.http.h11_impl:H11Protocol"


class TcpConnection(asyncio.Protocol):
    """Hands a new connection to uvicorn, and cuts it when it has gone long without a request."""

    def __init__(self, app_state: dict[str, Any], **options: Any) -> None:
        self._app_state, self._options = app_state, options
        self._requests = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        app_state = {**self._app_state, "connection": self}
        protocol = import_from_string(UVICORN_PROTOCOL)(app_state=app_state, **self._options)
        transport.set_protocol(protocol)
        protocol.connection_made(transport)
        self._start_timer()

    @contextmanager
    def in_use(self) -> Iterator[None]:
        self._requests += 1
        self._timer.cancel()
        try:
            yield
        finally:
            self._requests -= 1
            if not self._requests and not self.transport.is_closing():
                self._start_timer()

    def _start_timer(self) -> None:
        loop, unsent = asyncio.get_running_loop(), self.transport.get_write_buffer_size()
        self._timer: asyncio.TimerHandle = loop.call_later(
            limits.SILENCE_SECONDS, self._cut, unsent
        )

    def _cut(self, unsent_before: int) -> None:
        if self.transport.is_closing():
            return
        if self.transport.get_write_buffer_size() < unsent_before:  # it is reading a long answer
            self._start_timer()
        else:
            self.transport.abort()


def http_protocol() -> type[TcpConnection] | Literal["h11"]:
    """Uvicorn's `http` option. Not httptools, which would take headers of any size."""
    try:
        inspect.signature(import_from_string(UVICORN_PROTOCOL)).bind_partial(app_state={})
    except (ImportFromStringError, ImportError, TypeError):
        logger.warning("With this uvicorn, sockets cost more and silent connections stay open")
        return "h11"
    return TcpConnection


def connection_of(scope: Scope) -> TcpConnection | None:
    connection: TcpConnection | None = scope.get("state", {}).get("connection")
    return connection


def in_use(scope: Scope) -> AbstractContextManager[None]:
    """Keeps the request's connection from being cut meanwhile."""
    connection = connection_of(scope)
    if connection and scope["type"] == "websocket":
        owner = connection.transport.get_protocol()
        free_parser_with(owner, getattr(owner, "conn", None))
    return connection.in_use() if connection else nullcontext()


def free_parser_with(owner: object, protocol: object) -> None:
    """A WebSocket's protocol is in a cycle with its parser. Break it when its owner has gone."""
    if isinstance(protocol, Protocol):
        weakref.finalize(owner, vars(protocol).clear).atexit = False
