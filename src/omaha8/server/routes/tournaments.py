"""New tournaments, and what goes with one: its invitation and its ranks."""

import logging

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route

from omaha8.club.storage import open_tournament, require_member
from omaha8.history.spreadsheet import csv_text
from omaha8.protocol.tournament import NewTournament
from omaha8.room.tournament.log import log_of, new_tournament
from omaha8.room.tournament.views import DirectorView
from omaha8.server.http import guard, identity, links
from omaha8.server.http.api import answer, download_csv, read_json
from omaha8.server.http.ids import is_id, new_id
from omaha8.server.logs import short
from omaha8.server.services import services
from omaha8.store import NoSuchClub, NoSuchTournament

logger = logging.getLogger(__name__)

RANK_COLUMNS = ("place", "name", "entries", "stack", "prize")


def tournament_id(request: HTTPConnection) -> str:
    """The `{tournament}` of the route's path."""
    tournament: str = request.path_params["tournament"]
    if not is_id(tournament):
        raise NoSuchTournament
    return tournament


async def tournament_view(request: Request, tournament: str | None = None) -> DirectorView:
    """Of the route's tournament, or of another. Raises `NotAllowed` outside its club."""
    shared = services(request)
    view = await shared.tables.tournament(tournament or tournament_id(request))
    if club := view.state.club:
        await shared.store.database.read(require_member, club, await identity.player(request))
    return view


async def create(request: Request) -> Response:
    shared, host, tournament = services(request), await identity.player(request), new_id()
    asked = await read_json(request, NewTournament)
    if asked.club is not None and not is_id(asked.club):
        raise NoSuchClub
    first = new_tournament(tournament, host, asked)
    shared.limits.tournaments_per_player.spend(host)
    shared.limits.tables_per_address.spend(guard.address(request))
    if asked.club:
        await shared.store.database.write(
            open_tournament, asked.club, host, log_of(tournament), first
        )
    else:
        await shared.store.create(log_of(tournament), first)
    logger.info("Tournament %s created", short(tournament))
    return answer(_invitation(request, tournament), 201)


async def invitation(request: Request) -> Response:
    return answer(_invitation(request, (await tournament_view(request)).state.id))


async def invitation_qr(request: Request) -> Response:
    url = _link(request, (await tournament_view(request)).state.id)
    return await links.qr_image(request, url)


async def ranks(request: Request) -> Response:
    return answer((await tournament_view(request)).ranks())


async def ranks_csv(request: Request) -> Response:
    ranked = (await tournament_view(request)).ranks()
    rows = [[getattr(rank, column) for column in RANK_COLUMNS] for rank in ranked]
    return download_csv(csv_text([RANK_COLUMNS, *rows]), "ranks.csv")


def _link(request: Request, tournament: str) -> str:
    return f"{links.origin(request)}/tournaments/{tournament}"


def _invitation(request: Request, tournament: str) -> dict[str, str | bool]:
    return links.invitation(tournament, _link(request, tournament))


routes = [
    Route("/api/tournaments", create, methods=["POST"]),
    Route("/api/tournaments/{tournament}", invitation),
    Route("/api/tournaments/{tournament}/qr.svg", invitation_qr),
    Route("/api/tournaments/{tournament}/ranks", ranks),
    Route("/api/tournaments/{tournament}/ranks.csv", ranks_csv),
]
