"""JSON in and out: how a route reads its request, answers it, and fails."""

import asyncio
import logging
from collections.abc import AsyncIterator
from typing import TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response

from omaha8.club.state import ClubFull, NotAllowed
from omaha8.errors import Omaha8Error
from omaha8.server.http import limits
from omaha8.server.http.errors import HttpError
from omaha8.server.http.limits import BODY_BYTES
from omaha8.store import Damaged, NoSuchClub, NoSuchTable, NoSuchTournament, Unavailable

logger = logging.getLogger(__name__)

T = TypeVar("T")
EXPECTED = (Omaha8Error, Unavailable, HTTPException, ClientDisconnect)
STATUSES: dict[type[Omaha8Error], int] = {
    NotAllowed: 403,
    NoSuchTable: 404,
    NoSuchTournament: 404,
    NoSuchClub: 404,
    ClubFull: 409,
    Damaged: 410,
}


async def read_body(request: Request, limit: int = BODY_BYTES) -> bytes:
    return b"".join([chunk async for chunk in stream_body(request, limit)])


async def stream_body(request: Request, limit: int) -> AsyncIterator[bytes]:
    """The request's body, refused as soon as it is known to be over the limit."""
    too_large = HttpError(413, f"The limit is {limit:,} bytes.", "too_large", limit=limit)
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    chunks, size, clock = request.stream(), 0, asyncio.get_running_loop().time
    began = clock()
    while True:
        # Time is earned by the bytes that have come, not by those that were promised.
        earned = began + size / limits.SLOWEST_BYTES_A_SECOND
        try:
            async with asyncio.timeout_at(min(earned, clock()) + limits.SILENCE_SECONDS):
                chunk = await anext(chunks, None)
        except TimeoutError:
            raise HttpError(408, "The request came in too slowly.", "too_slow") from None
        if chunk is None:
            return
        size += len(chunk)
        if size > limit:
            raise too_large
        yield chunk


async def read_json(request: Request, shape: type[T], limit: int = BODY_BYTES) -> T:
    body = await read_body(request, limit)
    try:
        return msgspec.json.decode(body or b"{}", type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise _malformed(error) from None


def read_query(request: Request, shape: type[T]) -> T:
    try:
        return msgspec.convert(dict(request.query_params), shape, strict=False)
    except msgspec.ValidationError as error:
        raise _malformed(error) from None


def _malformed(error: Exception | str) -> Omaha8Error:
    return Omaha8Error(f"The request is malformed: {error}", "malformed", detail=str(error))


def answer(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def download_csv(text: str, name: str) -> Response:
    """A file to save. The name must be ours, never a user's text."""
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    content = text.encode("utf-8-sig")  # by its mark, a spreadsheet knows that it is UTF-8
    return Response(content, headers=headers, media_type="text/csv")


async def answer_error(_request: HTTPConnection, error: Exception) -> Response:
    if isinstance(error, Unavailable):
        logger.warning("A request failed for want of the database: %s", error)
    known = as_http_error(error)
    body = {"code": known.code, "values": known.values, "message": str(known)}
    response = answer({"error": body}, known.status)
    if known.status == 408:
        response.headers["Connection"] = "close"
    return response


def as_http_error(error: Exception) -> HttpError:
    match error:
        case HttpError():
            return error
        case Omaha8Error():
            status = STATUSES.get(type(error), 400)
            return HttpError(status, str(error), error.code, **error.values)
        case Unavailable():
            return HttpError(503, "The room's database is not answering.", "unavailable")
        case HTTPException():
            return HttpError(
                error.status_code, error.detail, error.detail.lower().replace(" ", "_")
            )
        case ClientDisconnect():
            return as_http_error(_malformed("it was cut short"))
    return HttpError(500, "Something went wrong on the server.", "server_error")
