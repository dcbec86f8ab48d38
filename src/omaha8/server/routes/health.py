"""The answer for an operator's probe."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from omaha8.server.http.api import answer
from omaha8.server.services import services


async def health(request: Request) -> Response:
    await services(request).health.check()
    return answer({"status": "ok"})


routes = [Route("/healthz", health)]
