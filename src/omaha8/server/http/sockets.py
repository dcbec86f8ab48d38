"""One client's socket. Sending to it never waits, so a slow client holds up nobody else."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Protocol

from starlette.websockets import WebSocket, WebSocketDisconnect
from websockets import CloseCode
from websockets.frames import Frame, Opcode

from omaha8.server.http.connections import connection_of
from omaha8.server.http.errors import HttpError
from omaha8.server.http.limits import BACKLOG_BYTES, message_rate

SECONDS_TO_CLOSE = 10.0


class Client(Protocol):
    """What a table or a relay serves: a `ClientSocket`, or a director's line."""

    player: str

    def send(self, frame: bytes) -> None: ...

    def close(self, code: int, reason: str = "") -> None: ...

    async def run(self, receive: Callable[[str], None]) -> None: ...


class ClientSocket:
    """Of an accepted socket. A client that leaves `BACKLOG_BYTES` unread is dropped."""

    __slots__ = ("_closing_with", "_queue", "_reading", "_transport", "_websocket", "player")

    def __init__(self, websocket: WebSocket, player: str) -> None:
        self.player = player
        self._websocket = websocket
        tcp = connection_of(websocket.scope)
        self._transport = tcp.transport if tcp else None
        self._queue: _SendQueue | None = None
        self._reading: asyncio.Timeout | None = None
        self._closing_with: tuple[int, str] | None = None

    def send(self, frame: bytes) -> None:
        if self._closing_with:
            return
        if self._transport:
            _write(self._transport, frame)
            return
        self._queue = self._queue or _SendQueue(self._websocket)
        if not self._queue.put(frame):
            self.close(CloseCode.TRY_AGAIN_LATER)

    def close(self, code: int, reason: str = "") -> None:
        """Close once what was sent so far has gone out."""
        if not self._closing_with:
            self._closing_with = (code, reason)
            if self._reading:
                self._reading.reschedule(0)

    async def run(self, receive: Callable[[str], None]) -> None:
        """Pass on the client's messages until either side closes. A flood is an `HttpError`."""
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(None) as self._reading:
                    await self._read(receive)
        finally:
            self._reading = None
        if self._queue:
            await self._queue.finish()
        if self._closing_with:
            await close_socket(self._websocket, *self._closing_with)

    async def _read(self, receive: Callable[[str], None]) -> None:
        rate = message_rate()
        while not self._closing_with:
            message = await self._websocket.receive()
            if message["type"] == "websocket.disconnect":
                return
            rate.spend(self.player)
            receive(message.get("text") or (message.get("bytes") or b"").decode(errors="replace"))


def close_code_for(error: HttpError) -> tuple[int, str]:
    """A socket is refused with 4000 plus the HTTP status, unless it should just try again."""
    code = CloseCode.TRY_AGAIN_LATER if error.status == 503 else 4000 + error.status
    return code, error.code


async def close_socket(websocket: WebSocket, code: int, reason: str) -> None:
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):  # it is gone, or does not read
        await asyncio.wait_for(websocket.close(code, reason), SECONDS_TO_CLOSE)


def _write(transport: asyncio.Transport, text: bytes) -> None:
    if not transport.is_closing():
        transport.write(_header(len(text)) + text)
        if transport.get_write_buffer_size() > BACKLOG_BYTES:
            transport.abort()


@lru_cache(maxsize=4096)
def _header(length: int) -> bytes:
    """What comes before a text in its frame. From a server, that depends on its length alone."""
    frame = Frame(Opcode.TEXT, bytes(length)).serialize(mask=False)
    return frame[: len(frame) - length]


class _SendQueue:
    """Sending by ASGI alone, which may wait and so needs a task."""

    def __init__(self, websocket: WebSocket) -> None:
        self._websocket = websocket
        self._texts: deque[bytes] = deque()
        self._size = 0
        self._sending: asyncio.Task[None] | None = None

    def put(self, text: bytes) -> bool:
        """Returns whether the client is keeping up."""
        self._texts.append(text)
        self._size += len(text)
        self._sending = self._sending or asyncio.create_task(self._send_all())
        return self._size <= BACKLOG_BYTES

    async def finish(self) -> None:
        if self._sending:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._sending, SECONDS_TO_CLOSE)

    async def _send_all(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while self._texts:
                text = self._texts.popleft()
                self._size -= len(text)
                await self._websocket.send_text(text.decode())
            self._sending = None
