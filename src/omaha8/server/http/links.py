"""Links for other devices, and their QR codes."""

import io
from base64 import b64encode

import segno
from starlette.requests import Request
from starlette.responses import Response

from omaha8.server.addresses import hostname, is_loopback
from omaha8.server.services import services


def origin(request: Request) -> str:
    """The room's address for someone else, even if this visitor knows it as localhost."""
    site = services(request).site
    if site.public_url:
        return site.public_url
    asked = f"{request.url.scheme}://{request.url.netloc}"
    local = is_local_only(asked) or hostname(asked) == "0.0.0.0"
    return next(iter(site.network_urls()), asked) if local else asked


def is_local_only(url: str) -> bool:
    return is_loopback(hostname(url))


def invitation(id: str, url: str) -> dict[str, str | bool]:
    """To a table or a tournament."""
    return {"id": id, "url": url, "local_only": is_local_only(url)}


async def qr_image(request: Request, url: str) -> Response:
    """The link's QR code, as the whole answer."""
    svg = await services(request).pools.quick.run(qr_code, url)
    return Response(svg, media_type="image/svg+xml")


async def qr_data(request: Request, url: str) -> str:
    """The link's QR code, as a `data:` URL."""
    svg = await services(request).pools.quick.run(qr_code, url)
    return f"data:image/svg+xml;base64,{b64encode(svg).decode()}"


def qr_code(url: str) -> bytes:
    """As SVG, and always dark on white, since not every camera reads the reverse."""
    svg = io.BytesIO()
    segno.make_qr(url, error="m").save(svg, kind="svg", light="white", omitsize=True, xmldecl=False)
    return svg.getvalue()
