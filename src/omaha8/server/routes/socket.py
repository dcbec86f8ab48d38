"""The socket of a table or a tournament's lobby, served here or relayed to its owner."""

import asyncio
import logging
import time
from functools import partial

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket
from websockets import CloseCode
from websockets.asyncio.client import ClientConnection

from omaha8.room.tournament.log import log_of
from omaha8.room.tournament.table import DIRECTOR
from omaha8.server.cluster.relay import connect_to_owner, relay
from omaha8.server.cluster.tables import HostedTable
from omaha8.server.http import guard, identity
from omaha8.server.http.api import EXPECTED, as_http_error
from omaha8.server.http.errors import busy, wrong_server
from omaha8.server.http.sockets import ClientSocket, close_code_for, close_socket
from omaha8.server.logs import short
from omaha8.server.routes.tables import table_id
from omaha8.server.routes.tournaments import tournament_id
from omaha8.server.services import services
from omaha8.store import Lease

logger = logging.getLogger(__name__)

SECONDS_TO_FIND_OWNER = 15.0
SECONDS_TO_FIND_TABLE = 20.0  # with the wait in line for a slow database


async def socket(websocket: WebSocket) -> None:
    limits = services(websocket).limits
    identity.token(websocket)  # a newcomer's cookie goes out with the handshake
    # A browser cannot read why a handshake failed, so refusals come after it, as close codes.
    await websocket.accept()
    try:
        is_lobby = "tournament" in websocket.path_params
        table = log_of(tournament_id(websocket)) if is_lobby else table_id(websocket)
        player = await identity.player(websocket)
        connection = ClientSocket(websocket, player)
        hang_up = partial(connection.close, CloseCode.SERVICE_RESTART)  # it returns as a newcomer
        with (
            limits.sockets_per_server.hold("all"),
            limits.sockets_per_address.hold(guard.address(websocket)),
            limits.sockets_per_player.hold(player),
            (limits.sockets_per_lobby if is_lobby else limits.sockets_per_table).hold(table),
            services(websocket).sign_outs.watching(identity.device(websocket, player), hang_up),
        ):
            await _join(websocket, table, connection)
    except EXPECTED as error:
        await close_socket(websocket, *close_code_for(as_http_error(error)))


async def director_line(websocket: WebSocket) -> None:
    """From the director of a table's tournament, on another of the room's servers."""
    await websocket.accept()
    try:
        if not guard.relayed(websocket):
            raise wrong_server()
        found = await services(websocket).tables.find(table_id(websocket))
        if isinstance(found, Lease):
            raise busy()
        await found.serve(ClientSocket(websocket, DIRECTOR))
    except EXPECTED as error:
        await close_socket(websocket, *close_code_for(as_http_error(error)))


async def _join(websocket: WebSocket, table: str, connection: ClientSocket) -> None:
    try:
        async with asyncio.timeout(SECONDS_TO_FIND_TABLE):
            found = await _reach(websocket, table)
    except TimeoutError:
        raise busy() from None
    if isinstance(found, HostedTable):
        async with services(websocket).doorkeeper.admitting(connection, found.table):
            if found.task.done():  # it left memory while the club was asked
                raise busy()
            await found.serve(connection)
    else:
        lease, owner = found
        with services(websocket).tables.relaying(connection, table, lease):
            await relay(connection, owner)


async def _reach(websocket: WebSocket, table: str) -> HostedTable | tuple[Lease, ClientConnection]:
    """If the owner does not answer, keep the client waiting until its lease runs out."""
    deadline = time.monotonic() + SECONDS_TO_FIND_OWNER
    while isinstance(found := await services(websocket).tables.find(table), Lease):
        if guard.relayed(websocket):
            raise busy()
        cookie = f"{identity.COOKIE}={identity.token(websocket)}"
        if owner := await connect_to_owner(found, websocket.scope["path"], cookie):
            return found, owner
        if time.monotonic() > deadline:
            logger.error("Table %s is at %s, which does not answer", short(table), found.address)
            raise busy()
        await asyncio.sleep(0.5)
    return found


routes = [
    WebSocketRoute("/api/tables/{table}/socket", socket),
    WebSocketRoute("/api/tables/{table}/director", director_line),
    WebSocketRoute("/api/tournaments/{tournament}/socket", socket),
]
