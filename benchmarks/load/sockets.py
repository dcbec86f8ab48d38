"""A client's socket with no task and no queue, since ten thousand share the server's cores."""

import asyncio
from collections.abc import Callable

from websockets.client import ClientProtocol
from websockets.frames import CloseCode, Frame, Opcode
from websockets.protocol import State
from websockets.uri import parse_uri

PATIENCE = 30  # seconds, for anything that a server is asked


class Socket(asyncio.Protocol):
    """The websockets library parses every frame, and answers the server's pings."""

    def __init__(self, url: str, hear: Callable[[bytes], None], lost: Callable[[], None]) -> None:
        self._protocol = ClientProtocol(parse_uri(url), max_size=None)
        self._hear, self._lost = hear, lost
        self._answered = asyncio.Event()
        self._is_wanted = True

    @classmethod
    async def open(
        cls, url: str, token: str, hear: Callable[[bytes], None], lost: Callable[[], None]
    ) -> "Socket":
        """`hear` gets each message, and `lost` is called if it is not we who hang up."""
        socket = cls(url, hear, lost)
        protocol, loop = socket._protocol, asyncio.get_running_loop()
        async with asyncio.timeout(PATIENCE):
            await loop.create_connection(lambda: socket, protocol.uri.host, protocol.uri.port)
            handshake = protocol.connect()
            handshake.headers["Cookie"] = f"omaha8={token}"
            protocol.send_request(handshake)
            socket._flush()
            await socket._answered.wait()
        if protocol.state is not State.OPEN:
            raise ConnectionError(f"no socket was opened: {protocol.handshake_exc}")
        return socket

    def send(self, text: bytes) -> None:
        if self._protocol.state is not State.OPEN:
            raise ConnectionError("the socket is closed")
        self._protocol.send_text(text)
        self._flush()

    def close(self, *, politely: bool = False) -> None:
        """As a tab that is closed, or else as a phone that has lost its network."""
        self._is_wanted = False
        if politely and self._protocol.state is State.OPEN:
            self._protocol.send_close(CloseCode.GOING_AWAY)
            self._flush()
        else:
            self._transport.abort()

    def connection_made(self, transport: asyncio.Transport) -> None:
        self._transport = transport

    def data_received(self, data: bytes) -> None:
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if not isinstance(event, Frame):
                self._answered.set()
            elif event.opcode is not Opcode.TEXT:
                self._flush()
            elif self._is_wanted:
                self._hear(event.data)

    def connection_lost(self, error: Exception | None) -> None:
        self._protocol.receive_eof()
        self._answered.set()
        if self._is_wanted:
            self._lost()

    def _flush(self) -> None:
        self._transport.write(b"".join(self._protocol.data_to_send()))
