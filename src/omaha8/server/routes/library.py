"""The visitor's hand library: filling it, browsing it, and learning from it."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import Annotated, TypeVar, TypeVarTuple

from msgspec import Meta, Struct, json
from sqlalchemy import URL
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from omaha8.errors import Omaha8Error
from omaha8.history.writing import FormatName
from omaha8.library import importing
from omaha8.library.catalogue import YOU, merged
from omaha8.library.figures import Breakdown
from omaha8.library.selection import Filter, Order
from omaha8.server.http import guard, identity
from omaha8.server.http.api import answer, download_csv, read_json, read_query, stream_body
from omaha8.server.http.errors import HttpError, busy
from omaha8.server.routes.hands import answer_from, answer_from_worker
from omaha8.server.services import services
from omaha8.server.workers import imports, reports
from omaha8.store import library

T = TypeVar("T")
Args = TypeVarTuple("Args")
Name = Annotated[str, Meta(min_length=1, max_length=importing.MAX_NAME)]

HEX = re.compile(r"[0-9a-f]{1,32}")
KEY_DIGITS = 16
ALL = "all"  # in place of an import's id


class PageQuery(Struct):
    order: Order = "newest"
    offset: Annotated[int, Meta(ge=0, le=10**9)] = 0
    limit: Annotated[int, Meta(ge=1, le=200)] = 50


class Wanted(Struct):
    by: Breakdown = "position"
    format: FormatName = "pokerstars"


class Sent(Struct):
    name: Name | None = None
    hero: Name | None = None


class Removal(Struct, forbid_unknown_fields=True):
    removed: bool


class HeroChoice(Struct, forbid_unknown_fields=True):
    hero: Name | None


class Merge(Struct, forbid_unknown_fields=True):
    name: Name
    into: Name | None  # None parts it again


async def overview(request: Request) -> Response:
    shared, player = services(request), await identity.player(request)
    librarian, url = shared.librarian, shared.store.url

    async def look() -> imports.Overview:
        facts = librarian.quota, librarian.max_bytes, await librarian.catch_up(player)
        return await shared.pools.shelves.run(imports.overview, url, player, *facts)

    await _tidy(request, player)
    with shared.limits.library_requests_per_player.hold(player):
        found = await look()
        if found.damaged > len(found.damaged_ids) and await librarian.mend(player):
            found = await look()
    return answer(found)


async def list_hands(request: Request) -> Response:
    page = read_query(request, PageQuery)
    wanted = read_query(request, Filter), page.order, page.offset, page.limit
    return answer(await _ask(request, reports.list_hands, *wanted))


async def one_hand(request: Request) -> Response:
    key, order = request.path_params["key"], read_query(request, PageQuery).order
    if len(key) == KEY_DIGITS and HEX.fullmatch(key):
        filter = read_query(request, Filter)
        if hand := await _ask(request, reports.one_hand, int(key, 16), filter, order):
            return answer(hand)
    raise HttpError(404, "Your library holds no such hand.", "not_in_library")


async def export(request: Request) -> Response:
    shared, player = services(request), await identity.player(request)
    wanted = read_query(request, Filter), read_query(request, Wanted).format
    with shared.limits.reports_per_player.hold(player), shared.limits.reports_per_server.hold(ALL):
        damaged = await shared.librarian.catch_up(player)
        return await answer_from_worker(
            request, reports.export, shared.store.url, player, *wanted, damaged
        )


async def report(request: Request) -> Response:
    wanted = read_query(request, Filter), read_query(request, Wanted).by
    shared = services(request)
    async with _caught_up(request) as player:
        work = partial(reports.report, shared.store.url, player, *wanted)
        return await answer_from(shared.pools.shelves, request, work)


async def report_csv(request: Request) -> Response:
    wanted = read_query(request, Filter), read_query(request, Wanted).by
    table = await _ask(request, reports.report_csv, *wanted)
    return download_csv(table, "omaha8-stats.csv")


async def leaks(request: Request) -> Response:
    found = await _ask(request, reports.leak_report, read_query(request, Filter))
    if found.leaks.reviewed < found.leaks.hands:
        services(request).librarian.review(await identity.player(request))
    return answer(found)


async def names(request: Request) -> Response:
    search = read_query(request, Filter).search or ""
    return answer({"names": await _ask(request, reports.names, search)})


async def merge(request: Request) -> Response:
    wanted, player = await read_json(request, Merge), await identity.player(request)
    if wanted.name == YOU:
        raise Omaha8Error("Merge the other name into yours.", "malformed", detail="name")
    database = services(request).store.database
    for _ in range(5):  # another tab may be merging too
        before = (await database.read(library.library_of, player)).merges
        merges = merged(json.decode(before), wanted.name, wanted.into)
        if await database.write(library.set_merges, player, before, json.encode(merges)):
            return answer({"merges": merges})
    raise busy()


async def list_imports(request: Request) -> Response:
    await _tidy(request, await identity.player(request))
    return answer(await _ask(request, imports.list_imports, read_query(request, PageQuery).offset))


async def add_import(request: Request) -> Response:
    shared, sent = services(request), read_query(request, Sent)
    limit = importing.MAX_PACK_BYTES if sent.name is None else shared.librarian.max_bytes

    async def write(path: Path) -> None:
        with path.open("wb") as file:
            async for chunk in stream_body(request, limit):
                await asyncio.to_thread(file.write, chunk)

    player = await identity.player(request)
    with shared.limits.uploads_per_address.hold(guard.address(request)):
        id = await shared.librarian.begin_import(player, sent.name, sent.hero, write)
    return answer({"id": id}, 202)


async def one_import(request: Request) -> Response:
    await _tidy(request, await identity.player(request))
    stored, offset = await _stored_import(request), read_query(request, PageQuery).offset
    if stored.state == "reading":
        return answer(imports.ImportLines(imports.summary_of(stored, []), [], 0))
    return answer(await _ask(request, imports.lines_of, stored, offset))


async def remove_import(request: Request) -> Response:
    removed, player = (await read_json(request, Removal)).removed, await identity.player(request)
    id, database = await _one_or_all(request), services(request).store.database
    return answer({"imports": await database.write(library.set_removed, player, id, removed)})


async def delete_import(request: Request) -> Response:
    shared, player = services(request), await identity.player(request)
    count = await shared.store.database.write(library.discard, player, await _one_or_all(request))
    shared.librarian.tidy(player)
    return answer({"imports": count})


async def choose_hero(request: Request) -> Response:
    """The file is read again, as an import that takes this one's place."""
    shared, player = services(request), await identity.player(request)
    hero, stored = (await read_json(request, HeroChoice)).hero, await _stored_import(request)
    source = await shared.store.database.read(library.source_of, player, stored.id)
    if source is None:
        raise Omaha8Error("That file was not kept. Add it again, by itself.", "no_source")

    async def write(path: Path) -> None:
        await shared.pools.heavy.run(importing.decompress, source, path)

    name = imports.about_of(stored).name
    id = await shared.librarian.begin_import(player, name, hero, write, replaces=stored.id)
    return answer({"id": id}, 202)


async def _ask(request: Request, work: Callable[[URL, str, *Args], T], *args: *Args) -> T:
    shared = services(request)
    async with _caught_up(request) as player:
        return await shared.pools.shelves.run(work, shared.store.url, player, *args)


@asynccontextmanager
async def _caught_up(request: Request) -> AsyncIterator[str]:
    """The visitor's turn to ask of their library, with their latest hands from the room in it."""
    shared, player = services(request), await identity.player(request)
    with shared.limits.library_requests_per_player.hold(player):
        await shared.librarian.catch_up(player)
        yield player


async def _tidy(request: Request, player: str) -> None:
    """So that an import whose server has died is soon seen to be over."""
    database = services(request).store.database
    if await database.read(library.untidy, player):
        await database.write(library.tidy, player)


async def _stored_import(request: Request) -> library.StoredImport:
    id, player = request.path_params["id"], await identity.player(request)
    database = services(request).store.database
    if HEX.fullmatch(id) and (found := await database.read(library.imports_of, player, id)):
        return found[0]
    raise HttpError(404, "Your library holds no such import.", "no_such_import")


async def _one_or_all(request: Request) -> str | None:
    return None if request.path_params["id"] == ALL else (await _stored_import(request)).id


routes = [
    Route("/api/library", overview),
    Route("/api/library/hands", list_hands),
    Route("/api/library/hands/{key}", one_hand),
    Route("/api/library/export", export),
    Route("/api/library/report", report),
    Route("/api/library/report.csv", report_csv),
    Route("/api/library/leaks", leaks),
    Route("/api/library/names", names),
    Route("/api/library/merges", merge, methods=["POST"]),
    Route("/api/library/imports", list_imports),
    Route("/api/library/imports", add_import, methods=["POST"]),
    Route("/api/library/imports/{id}", one_import),
    Route("/api/library/imports/{id}", remove_import, methods=["PATCH"]),
    Route("/api/library/imports/{id}", delete_import, methods=["DELETE"]),
    Route("/api/library/imports/{id}/hero", choose_hero, methods=["POST"]),
]
