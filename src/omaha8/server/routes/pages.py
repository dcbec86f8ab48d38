"""The browser app: one page that serves every address, and the files that it loads."""

import mimetypes
from pathlib import Path

from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from omaha8.server.http import identity
from omaha8.server.http.api import answer_error
from omaha8.server.http.errors import HttpError

STATIC = Path(__file__).parent.parent / "static"
SECTIONS = ("/odds", "/hands", "/stats", "/learn", "/review", "/strategy", "/club", "/tournaments")
PAGES = ("/", "/t/{table}", *SECTIONS, *(section + "/{rest:path}" for section in SECTIONS))

# Python's own table, since the system's may be wrong: some Windows programs make .js plain text,
# which a browser then refuses to run.
MEDIA_TYPES = {**mimetypes.MimeTypes().types_map[True], ".js": "text/javascript"}


class Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"  # keep it, but ask whether it has changed
        if response.status_code == 200:
            media_type = MEDIA_TYPES.get(Path(path).suffix, "application/octet-stream")
            charset = "; charset=utf-8" if media_type.startswith("text/") else ""
            response.headers["Content-Type"] = media_type + charset
        return response


async def page(request: Request) -> Response:
    identity.issue(request, identity.token(request))  # each visit renews the cookie
    return _app(200)


async def not_found(request: HTTPConnection, error: Exception) -> Response:
    """Someone who mistypes an address gets the app, which says so in their language."""
    if request.scope.get("method") != "GET" or request.scope["path"].startswith(
        ("/api/", "/static/")
    ):
        return await answer_error(request, error)
    return _app(404)


def _app(status: int) -> Response:
    try:
        return Response((STATIC / "index.html").read_bytes(), status, media_type="text/html")
    except FileNotFoundError:
        message = "The browser app is not built. Install omaha8 with pip, which builds it."
        raise HttpError(503, message, "not_built") from None


routes = [
    *(Route(path, page) for path in PAGES),
    Mount(
        "/static",
        Assets(directory=STATIC, check_dir=False),
        middleware=[Middleware(GZipMiddleware, compresslevel=4)],
    ),
]
