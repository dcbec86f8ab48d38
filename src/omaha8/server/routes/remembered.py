"""What the room remembers of a player on any device: their tables, and their progress."""

from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Raw, Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from omaha8.club.state import NotAllowed
from omaha8.room.tournament.log import is_tournament, tournament_of
from omaha8.room.views import own_table
from omaha8.server.http import guard, identity
from omaha8.server.http.api import answer, read_json, read_query
from omaha8.server.http.errors import HttpError
from omaha8.server.routes.tables import table_state
from omaha8.server.routes.tournaments import tournament_view
from omaha8.server.services import services
from omaha8.store import Damaged, NoSuchClub, progress, rosters

TOPICS = ("lessons", "drills", "strategy")
VALUE_BYTES = 1024

ItemName = Annotated[str, Meta(pattern=r"^[ -~]{1,100}\Z")]


class OwnTablesQuery(Struct):
    practice: bool | None = None
    offset: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    limit: Annotated[int, Meta(ge=1, le=100)] = 100


class MergeQuery(Struct):
    only_sent: bool = False  # answer with the items that were sent, not the whole topic


class ProgressItem(Struct, forbid_unknown_fields=True):
    version: Annotated[int, Meta(ge=0, le=2**53)]
    value: Raw


class TopicProgress(Struct, forbid_unknown_fields=True):
    items: dict[ItemName, ProgressItem]


async def own_tables(request: Request) -> Response:
    shared, player = services(request), await identity.player(request)
    asked = read_query(request, OwnTablesQuery)
    with shared.limits.table_lists_per_player.hold(player):
        ids = await shared.store.database.read(
            rosters.tables_of, player, asked.practice, asked.offset, asked.limit + 1
        )
        tables = []
        for table in filter(None, ids[: asked.limit]):
            with suppress(Damaged, NotAllowed, NoSuchClub):
                if is_tournament(table):
                    view = await tournament_view(request, tournament_of(table))
                    tables.append(view.own_table(player))
                else:
                    tables.append(own_table(await table_state(request, table), player))
    following = asked.offset + asked.limit if len(ids) > asked.limit else None
    return answer({"tables": tables, "next": following})


async def read_progress(request: Request, names: list[str] | None = None) -> Response:
    topic, player = _topic(request), await identity.player(request)
    stored = await services(request).store.database.read(progress.read, player, topic, names)
    items = {name: ProgressItem(version, Raw(data)) for name, (version, data) in stored.items()}
    return answer(TopicProgress(items))


async def merge_progress(request: Request) -> Response:
    shared, topic = services(request), _topic(request)
    only_sent = read_query(request, MergeQuery).only_sent
    sent = (await read_json(request, TopicProgress)).items
    items = {name: (item.version, _checked(item.value)) for name, item in sent.items()}
    shared.limits.progress_per_address.spend(guard.address(request))
    await shared.store.database.write(progress.merge, await identity.player(request), topic, items)
    return await read_progress(request, list(items) if only_sent else None)


def _topic(request: Request) -> str:
    topic: str = request.path_params["topic"]
    if topic not in TOPICS:
        raise HTTPException(404)
    return topic


def _checked(value: Raw) -> bytes:
    """As UTF-8, which the decoder does not check in what it leaves raw."""
    if len(value) > VALUE_BYTES:
        message = f"The limit for a value is {VALUE_BYTES:,} bytes."
        raise HttpError(413, message, "too_large", limit=VALUE_BYTES)
    return bytes(value).decode(errors="replace").encode()


routes = [
    Route("/api/me/tables", own_tables),
    Route("/api/me/progress/{topic}", read_progress),
    Route("/api/me/progress/{topic}", merge_progress, methods=["POST"]),
]
