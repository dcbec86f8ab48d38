"""Sending to one client, over a real socket in this process."""

import asyncio
import socket

import pytest
import uvicorn
from starlette.websockets import WebSocket
from websockets.asyncio.client import connect

from omaha8.server.http import connections, sockets
from omaha8.server.http.connections import TcpConnection
from omaha8.server.http.sockets import ClientSocket
from omaha8.server.run import UVICORN
from tests.live import PATIENCE

pytestmark = pytest.mark.anyio


@pytest.fixture(params=[False, True], ids=["asyncio", "uvloop"])
def anyio_backend(request):
    return "asyncio", {"use_uvloop": request.param}


@pytest.fixture(params=[TcpConnection, "h11"], ids=["direct", "plain ASGI"])
async def ends(request):
    """The client's end, the server's end, and an event for when the server has let go."""
    accepted, finished = asyncio.Queue(), asyncio.Event()

    async def app(scope, receive, send):
        await (websocket := WebSocket(scope, receive, send)).accept()
        accepted.put_nowait(connection := ClientSocket(websocket, "ann"))
        await connection.run(print)
        finished.set()

    server = uvicorn.Server(uvicorn.Config(app, http=request.param, **UVICORN))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        serving = asyncio.create_task(server.serve([listener]))
        url = f"ws://127.0.0.1:{listener.getsockname()[1]}"
        client = await connect(url, proxy=None)
        connection = await accepted.get()
        assert bool(connection._transport) == (request.param is TcpConnection)
        yield client, connection, finished
        client.transport.abort()
        server.should_exit = True
        await serving


async def test_messages_of_every_length_arrive_as_text_before_the_close(ends):
    client, connection, _ = ends
    messages = ["牌", *("x" * size for size in (0, 125, 126, 127, 65_535, 65_536, 200_000))]
    for message in messages:
        connection.send(message.encode())
    connection.close(1000, "bye")
    connection.send(b"too late")
    assert [message async for message in client] == messages
    assert client.close_reason == "bye"


async def test_a_client_that_stops_reading_is_dropped(ends, monkeypatch):
    monkeypatch.setattr(sockets, "SECONDS_TO_CLOSE", 0.1)
    client, connection, finished = ends
    client.transport.pause_reading()
    for _ in range(1000):  # 64 MB, far more than the system's own buffers take
        connection.send(b"x" * 65_536)
    await asyncio.wait_for(finished.wait(), PATIENCE)


@pytest.mark.parametrize("moved", ["uvicorn.gone:H11Protocol", "uvicorn:Gone", "uvicorn:Config"])
def test_a_uvicorn_that_has_changed_inside_is_used_the_public_way(monkeypatch, moved):
    assert connections.http_protocol() is TcpConnection
    monkeypatch.setattr(connections, "UVICORN_PROTOCOL", moved)
    assert connections.http_protocol() == "h11"
