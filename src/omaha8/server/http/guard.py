"""What every request must pass on its way in, and what every answer carries on its way out."""

import asyncio
import secrets
from ipaddress import ip_address, ip_network

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from omaha8.server.addresses import hostname, is_loopback
from omaha8.server.cluster.relay import RELAY_HEADER
from omaha8.server.http import connections, identity
from omaha8.server.http.api import answer_error
from omaha8.server.http.errors import HttpError, wrong_server
from omaha8.server.http.limits import URL_CHARACTERS
from omaha8.server.services import services

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
HEADERS = {
    b"content-security-policy": POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    # A table's link is its key, so other sites must not learn it.
    b"referrer-policy": b"same-origin",
    b"cross-origin-resource-policy": b"same-origin",
    b"cache-control": b"no-store",
}


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)

        async def send_with_headers(message: Message) -> None:
            if message["type"] in ("http.response.start", "websocket.accept"):
                message["headers"] = _with_headers(request, message.get("headers", []))
            await send(message)

        app = self._app
        try:
            _admit(request)
        except HttpError as error:
            app = await answer_error(request, error)
        with connections.in_use(scope):
            if scope["type"] == "http":
                await _while_caller_waits(app, scope, receive, send_with_headers)
            else:
                await app(scope, receive, send_with_headers)


def address(request: HTTPConnection) -> str | None:
    """What the limits on one address count this request under.

    None for this machine, which may be a tunnel with the whole room behind it, and for a socket
    that another of our servers has already counted.
    """
    if not request.client or is_loopback(request.client.host) or relayed(request):
        return None
    host = request.client.host.removeprefix("::ffff:")
    try:
        # One household has a whole /64 of IPv6.
        return host if ip_address(host).version == 4 else str(ip_network(f"{host}/64", False))
    except ValueError:
        return host


def relayed(request: HTTPConnection) -> bool:
    return RELAY_HEADER in request.headers


async def _while_caller_waits(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    """Run the app, and cancel it if the caller hangs up before there is an answer."""
    received: asyncio.Queue[Message] = asyncio.Queue(1)

    async def listen() -> None:
        while (message := await receive())["type"] != "http.disconnect":
            await received.put(message)
        waiting.reschedule(0)

    async def answer(message: Message) -> None:
        listening.cancel()
        await send(message)

    try:
        async with asyncio.timeout(None) as waiting:
            listening = asyncio.create_task(listen())
            await app(scope, received.get, answer)
    except TimeoutError:
        if not waiting.expired():
            raise
    finally:
        listening.cancel()


def _admit(request: HTTPConnection) -> None:
    room = services(request)
    host, origin = request.headers.get("host", ""), request.headers.get("origin")
    if len(host) + len(request.scope["path"]) > URL_CHARACTERS:
        message = f"The limit for an address is {URL_CHARACTERS:,} characters."
        raise HttpError(414, message, "too_large", limit=URL_CHARACTERS)
    if relayed(request):
        claimed = request.headers[RELAY_HEADER].encode()
        if not secrets.compare_digest(claimed, room.store.me.owner.encode()):
            raise wrong_server()
        return
    # Otherwise any site could point its own name at 127.0.0.1, and so be our origin.
    if is_loopback(room.site.host) and not _ours(hostname(f"//{host}"), room.site.public_url):
        message = "This room does not go by that name. Start it with --public-url to give it one."
        raise HttpError(403, message, "wrong_host")
    # Browsers name an origin on every socket and write. Other clients hold no one else's cookie.
    reading = request.scope.get("method") in ("GET", "HEAD")
    allowed = (None, f"http://{host}", f"https://{host}", room.site.public_url)
    if not reading and origin not in allowed:
        raise HttpError(403, "Pages of other sites may not use this room.", "wrong_origin")
    room.limits.requests_per_address.spend(address(request))


def _ours(name: str, public_url: str | None) -> bool:
    return is_loopback(name) or (public_url is not None and name == hostname(public_url))


def _with_headers(
    request: HTTPConnection, headers: list[tuple[bytes, bytes]]
) -> list[tuple[bytes, bytes]]:
    defaults = HEADERS if request.scope["type"] == "http" else {}
    own = {name for name, _ in headers}
    complete = [*headers, *(header for header in defaults.items() if header[0] not in own)]
    if cookie := identity.cookie(request):
        complete.append((b"set-cookie", cookie.encode()))
    return complete
