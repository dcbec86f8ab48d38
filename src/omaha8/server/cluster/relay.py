"""Carrying a socket to the server that owns its table."""

import asyncio
from contextlib import suppress

from websockets import CloseCode, ConnectionClosed, WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from omaha8.server.http.connections import free_parser_with
from omaha8.server.http.sockets import Client
from omaha8.store import Lease

RELAY_HEADER = "omaha8-relay"


async def connect_to_owner(lease: Lease, path: str, cookie: str) -> ClientConnection | None:
    """The same socket on the owner's server, or None if that server does not answer."""
    try:
        owner = await connect(
            f"ws://{lease.address}{path}",
            additional_headers={RELAY_HEADER: lease.owner, "Cookie": cookie},
            proxy=None,
            compression=None,
            max_size=None,
            open_timeout=2,
            close_timeout=0.5,
            ping_interval=None,  # the owner pings, and its lease shows whether it lives
        )
    except (OSError, WebSocketException):
        return None
    free_parser_with(owner, owner.protocol)
    return owner


async def relay(client: Client, owner: ClientConnection) -> None:
    commands: asyncio.Queue[str] = asyncio.Queue()
    pumps = [asyncio.create_task(_up(commands, owner)), asyncio.create_task(_down(owner, client))]
    try:
        await client.run(commands.put_nowait)
    finally:
        for pump in pumps:
            pump.cancel()
        await owner.close()


async def _up(commands: asyncio.Queue[str], owner: ClientConnection) -> None:
    with suppress(ConnectionClosed):
        while True:
            await owner.send(await commands.get())


async def _down(owner: ClientConnection, client: Client) -> None:
    try:
        while True:
            client.send(await owner.recv(decode=False))
    except ConnectionClosed as closed:
        if closed.rcvd:
            client.close(closed.rcvd.code, closed.rcvd.reason)
        else:
            client.close(CloseCode.SERVICE_RESTART)
