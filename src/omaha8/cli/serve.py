"""`omaha8 serve`: the cardroom."""

import os
import signal
import sys
import threading
from collections.abc import Callable
from ipaddress import ip_network
from typing import TYPE_CHECKING, Annotated

from typer import Option

from omaha8.cli.imports import large_imports
from omaha8.cli.paths import Data, Database, place
from omaha8.errors import Omaha8Error

if TYPE_CHECKING:
    from omaha8.server.addresses import Site


def serve(
    host: Annotated[str, Option(help="Where to listen; 0.0.0.0 lets phones join.")] = "127.0.0.1",
    port: Annotated[
        int | None,
        Option(min=0, max=65535, help="0 takes any.", show_default="8808, or the next free"),
    ] = None,
    data: Data = None,
    database: Database = None,
    public_url: Annotated[
        str | None, Option(metavar="URL", help="The room's address behind a proxy or a tunnel.")
    ] = None,
    share: Annotated[
        bool, Option("--share", help="Get a link for friends anywhere, through cloudflared.")
    ] = False,
    proxy: Annotated[
        str, Option(metavar="IPS", help="Proxies whose X-Forwarded-For to believe, with commas.")
    ] = "127.0.0.1,::1",
    peer_address: Annotated[
        str | None,
        Option(metavar="HOST:PORT", help="Where the room's other servers reach this one."),
    ] = None,
    library_hands: Annotated[
        int | None,
        Option(
            min=0,
            max=20_000_000,
            metavar="N",
            help="How many hands each player may import; 0 allows none.",
            show_default="1,000,000 if only this computer can reach the room, else 100,000",
        ),
    ] = None,
    metrics: Annotated[
        str | None,
        Option(
            metavar="[HOST:]PORT",
            help="Serve Prometheus metrics there; without HOST, to this computer only.",
        ),
    ] = None,
    browser: Annotated[bool, Option(help="Open the room in a browser.")] = True,
) -> None:
    """Run a cardroom."""
    _on_signals(os._exit)
    with large_imports():
        from omaha8.server.addresses import metrics_address
        from omaha8.server.run import ServerOptions, exit_at_once, run

    _on_signals(exit_at_once)

    def ready(site: "Site") -> None:
        _announce(site)
        if share and site.public_url:
            _print_qr_code(site.public_url)
        if browser:
            _open_browser(site.local_url)

    if share and public_url:
        raise Omaha8Error("--share gets an address of its own, so leave out --public-url.")
    _check_proxies(proxy)
    reach = host, port, public_url, peer_address, proxy
    metrics_at = None if metrics is None else metrics_address(metrics)
    run(ServerOptions(place(data, database), *reach, library_hands, share, metrics_at), ready)


def _on_signals(leave: Callable[[int], None]) -> None:
    """Until the room is open, when the server takes them over. So far nothing needs closing."""
    signal.signal(signal.SIGTERM, lambda *_: leave(0))
    signal.signal(signal.SIGINT, lambda *_: leave(130))


def _check_proxies(proxies: str) -> None:
    """Uvicorn would take a name or a typo in silence, and never believe that proxy."""
    for proxy in filter(None, map(str.strip, proxies.split(","))):
        try:
            ip_network(proxy)
        except ValueError:
            wanted = "an address or a network, like 10.0.0.2 or 10.0.0.0/24"
            raise Omaha8Error(f"A proxy must be {wanted}, not {proxy!r}.") from None


def _announce(site: "Site") -> None:
    lines = [f"omaha8 is open at {site.local_url}"]
    lines += [f"  on your network: {url}" for url in site.network_urls()]
    if site.public_url:
        lines.append(f"  for everyone: {site.public_url}")
    if len(lines) == 1:
        lines.append("  Only this computer can reach it. For friends: omaha8 serve --host 0.0.0.0")
        lines.append("  For friends on other networks: omaha8 serve --share")
    if site.metrics_url:
        lines.append(f"  Metrics are at {site.metrics_url}")
    print(*lines, "Press Ctrl+C to stop. Tables resume where they were.", sep="\n", flush=True)


def _print_qr_code(url: str) -> None:
    import segno

    has_blocks = sys.stdout.encoding.lower().startswith("utf")  # else it is drawn in colours
    segno.make_qr(url).terminal(sys.stdout, compact=has_blocks)
    sys.stdout.flush()


def _open_browser(url: str) -> None:
    import webbrowser

    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
