"""A server's life, from the first listening socket to handing its tables over."""

import asyncio
import logging
import os
import signal
import socket
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, closing, nullcontext, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NoReturn

import psutil
import uvicorn

from omaha8.coach.reading import warm_up
from omaha8.room import House
from omaha8.server import addresses, logs
from omaha8.server.addresses import Site
from omaha8.server.app import create_app
from omaha8.server.cluster.tables import Tables
from omaha8.server.doorkeeper import Doorkeeper
from omaha8.server.file_limit import room_for_sockets
from omaha8.server.garbage import Collector
from omaha8.server.health import Health
from omaha8.server.http.connections import http_protocol
from omaha8.server.http.limits import HEADER_BYTES, MESSAGE_BYTES, Limits
from omaha8.server.librarian import PRIVATE_QUOTA, PUBLIC_QUOTA, Librarian
from omaha8.server.services import Services
from omaha8.server.sign_outs import SignOuts
from omaha8.server.tunnel import quick_tunnel
from omaha8.server.workers.pools import Pools
from omaha8.store.store import Store

logger = logging.getLogger(__name__)

SECONDS_TO_STOP = 8.0  # Docker, for one, kills a server after ten
UVICORN: dict[str, Any] = {
    "h11_max_incomplete_event_size": HEADER_BYTES,
    "ws": "websockets-sansio",
    "ws_max_size": MESSAGE_BYTES,
    "ws_per_message_deflate": False,  # it costs memory for each socket, and our frames are small
    "lifespan": "off",
    "log_config": None,
    "access_log": False,  # a table's address is its key
    "server_header": False,
    "timeout_graceful_shutdown": 3,
}


@dataclass(frozen=True)
class ServerOptions:
    database: Path | str
    """A data folder, or a database's URL."""
    host: str
    port: int | None
    public_url: str | None
    peer_address: str | None
    proxies: str
    library_hands: int | None = None
    """How many each player may import."""
    share: bool = False
    """Take the public URL from a tunnel."""
    metrics: tuple[str, int] | None = None
    """The host and the port at which to serve them."""


def run(options: ServerOptions, ready: Callable[[Site], None]) -> None:
    """Serve until Ctrl+C or SIGTERM."""
    public_url = options.public_url and addresses.public_origin(options.public_url)
    if options.peer_address:
        addresses.check_peer_address(options.peer_address)
    logs.start()
    with (
        addresses.listen(options.host, options.port) as listener,
        asyncio.Runner(loop_factory=uvicorn.Config("", **UVICORN).get_loop_factory()) as runner,
    ):
        host, port, *_ = listener.getsockname()
        local_url = Site(host, port).local_url
        with quick_tunnel(local_url) if options.share else nullcontext(public_url) as url:
            runner.run(_serve(options, Site(host, port, url), listener, ready))


def exit_at_once(status: int) -> NoReturn:
    """Close nothing, but leave no tunnel open behind us."""
    for child in psutil.Process().children():
        with suppress(psutil.Error):
            child.kill()
    os._exit(status)


async def _serve(
    options: ServerOptions, site: Site, listener: socket.socket, ready: Callable[[Site], None]
) -> None:
    async with _open_room(options, site) as room:
        config = uvicorn.Config(
            create_app(room), http=http_protocol(), forwarded_allow_ips=options.proxies, **UVICORN
        )
        server = uvicorn.Server(config)
        collector = Collector(
            load=lambda: room.limits.sockets_per_server.taken + len(room.tables.games()),
            queries=lambda: room.store.database.queries,
        )
        chores = [collector.run, room.health.watch, room.sign_outs.follow, room.doorkeeper.follow]
        with ExitStack() as stack:
            if options.metrics:
                from omaha8.server.metrics import Metrics

                metrics = Metrics(room, collector)
                site = replace(
                    site, metrics_url=stack.enter_context(metrics.served(*options.metrics))
                )
                chores.append(metrics.follow)
            _stop_on_signals(server)
            ready(site)
            async with asyncio.TaskGroup() as tasks:
                serving = tasks.create_task(server.serve([listener]))
                running = [tasks.create_task(chore()) for chore in chores]
                room.librarian.start()
                tasks.create_task(room.pools.quick.warm(warm_up))
                while not (server.should_exit or serving.done()):
                    await asyncio.sleep(0.1)
                _exit_within(SECONDS_TO_STOP)
                for task in running:
                    task.cancel()
                await asyncio.gather(room.tables.close(), room.librarian.close())
                room.pools.close()  # so that uvicorn need not wait for long requests
    logger.info("Stopped")


@asynccontextmanager
async def _open_room(options: ServerOptions, site: Site) -> AsyncIterator[Services]:
    limits = Limits(room_for_sockets())
    nearest = next(iter(site.network_urls()), site.local_url).removeprefix("http://")
    async with Store.open(options.database, options.peer_address or nearest) as store:
        logger.info("Opened the room in %s, as %s", store.name, store.me.address)
        sign_outs = SignOuts(store)
        await sign_outs.refresh()
        with closing(Pools()) as pools:
            tables = Tables(store, House(pools.bots.run))
            librarian = Librarian(store, pools, _quota(options.library_hands, site))
            doorkeeper, health = Doorkeeper(store, tables.games), Health(store, tables)
            yield Services(
                site, store, pools, tables, limits, librarian, sign_outs, doorkeeper, health
            )


def _quota(wanted: int | None, site: Site) -> int:
    is_private = addresses.is_loopback(site.host) and site.public_url is None
    default = PRIVATE_QUOTA if is_private else PUBLIC_QUOTA
    return default if wanted is None else wanted


def _stop_on_signals(server: uvicorn.Server) -> None:
    """Uvicorn has its own handlers while it serves, and passes the signal on to these after."""

    def stop(*_: object) -> None:
        server.should_exit = True

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)


def _exit_within(seconds: float) -> None:
    """A thread that waits on a frozen database cannot be stopped, and Python would wait for it."""

    def give_up() -> None:
        logger.warning("Stopped without waiting any longer. All that was acknowledged is saved")
        exit_at_once(0)

    timer = threading.Timer(seconds, give_up)
    timer.daemon = True
    timer.start()
