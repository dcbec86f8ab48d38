"""The lobby, new tables, and what goes with a table: its invitation and its ledger."""

import logging

import msgspec
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route

from omaha8 import room
from omaha8.club.storage import require_member
from omaha8.history.spreadsheet import csv_text
from omaha8.protocol import LedgerRow
from omaha8.room.state import State
from omaha8.server.http import guard, identity, links
from omaha8.server.http.api import answer, download_csv, read_body
from omaha8.server.http.ids import is_id, new_id
from omaha8.server.http.limits import LOBBY_TABLES
from omaha8.server.logs import short
from omaha8.server.services import services
from omaha8.store import NoSuchTable

logger = logging.getLogger(__name__)

LEDGER_COLUMNS = ("name", "bought_in", "cashed_out", "stack", "net")


def table_id(request: HTTPConnection) -> str:
    """The `{table}` of the route's path."""
    table: str = request.path_params["table"]
    if not is_id(table):
        raise NoSuchTable
    return table


async def table_state(request: Request, table: str | None = None) -> State:
    """Of the route's table, or of another. Raises `NotAllowed` outside the table's club."""
    shared = services(request)
    state = await shared.tables.state(table or table_id(request))
    if state.club:
        await shared.store.database.read(require_member, state.club, await identity.player(request))
    return state


def table_invitation(request: Request, table: str) -> dict[str, str | bool]:
    return links.invitation(table, _link(request, table))


async def lobby(request: Request) -> Response:
    listings = await services(request).store.lobby(LOBBY_TABLES)
    return answer({"tables": [msgspec.Raw(listing) for listing in listings]})


async def create(request: Request) -> Response:
    shared, host = services(request), await identity.player(request)
    table = new_id()
    first = room.new_table(table, host, await read_body(request) or b"{}")
    shared.limits.tables_per_player.spend(host)
    shared.limits.tables_per_address.spend(guard.address(request))
    await shared.store.create(table, first)
    logger.info("Table %s created", short(table))
    return answer(table_invitation(request, table), 201)


async def invitation(request: Request) -> Response:
    return answer(table_invitation(request, (await table_state(request)).id))


async def invitation_qr(request: Request) -> Response:
    url = _link(request, (await table_state(request)).id)
    return await links.qr_image(request, url)


async def ledger(request: Request) -> Response:
    return answer(await _ledger(request))


async def ledger_csv(request: Request) -> Response:
    rows = [[getattr(row, column) for column in LEDGER_COLUMNS] for row in await _ledger(request)]
    return download_csv(csv_text([LEDGER_COLUMNS, *rows]), "ledger.csv")


async def _ledger(request: Request) -> list[LedgerRow]:
    return room.ledger(await table_state(request))


def _link(request: Request, table: str) -> str:
    return f"{links.origin(request)}/t/{table}"


routes = [
    Route("/api/tables", lobby),
    Route("/api/tables", create, methods=["POST"]),
    Route("/api/tables/{table}", invitation),
    Route("/api/tables/{table}/qr.svg", invitation_qr),
    Route("/api/tables/{table}/ledger", ledger),
    Route("/api/tables/{table}/ledger.csv", ledger_csv),
]
