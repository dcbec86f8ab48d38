"""The two servers, each in a process of its own on loopback: omaha8, and a bare one beside it."""

import asyncio
import gc
import pickle
import re
import socket
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from subprocess import PIPE
from typing import Self

import psutil
import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from omaha8.cli.main import main as omaha8
from omaha8.server import run
from omaha8.server.http import sockets
from omaha8.server.http.limits import Rate

ONE_SCATTERED_IN = 7  # tables; of the others, a balancer sends all players to the same server


class Server:
    """Calls one of the functions below in `count` new processes, and waits until they listen."""

    def __init__(self, function: str, *arguments: str, log: Path, count: int = 1) -> None:
        program = f"from load.servers import {function}; {function}()"
        self._command = [sys.executable, "-c", program, *arguments]
        self._log, self._count = log, count

    def start(self) -> None:
        self._processes: list[psutil.Popen] = []
        addresses, self.metrics_addresses = [], []
        for _ in range(self._count):
            self._processes.append(process := self._new_process())
            addresses.append(self._announced(process, r"http://(\S+)"))
            if "--metrics" in self._command:
                self.metrics_addresses.append(self._announced(process, r"http://(\S+)/metrics"))
        self.address, self.addresses = addresses[0], addresses

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def kill(self) -> None:
        for process in self._processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
            process.wait()

    def addresses_for(self, table: int) -> list[str]:
        """Where that table's players connect: to one server, but now and then to all of them."""
        first = table % len(self.addresses)
        addresses = self.addresses[first:] + self.addresses[:first]
        return addresses if table % ONE_SCATTERED_IN == 0 else addresses[:1]

    def has_logged_errors(self) -> bool:
        """The server logs a fault at that level. One that ends it is left to Python to print."""
        log = self._log.read_text()
        return " ERROR " in log or "Traceback" in log

    def cpu_seconds(self) -> float:
        return sum(sum(each.cpu_times()[:2]) for each in self._family())

    def own_cpu_seconds(self) -> float:
        """Without its workers, whose warming up would only dilute the cost of a restart."""
        return sum(sum(each.cpu_times()[:2]) for each in self._processes)

    def megabytes(self) -> float:
        """Resident memory, that of its worker processes included."""
        return sum(each.memory_info().rss for each in self._family()) / 1e6

    def own_megabytes(self) -> float:
        return sum(each.memory_info().rss for each in self._processes) / 1e6

    async def settle(self) -> None:
        """Wait until start-up, or whatever else it was doing, no longer uses the CPU."""
        deadline, before = time.monotonic() + 10, -1.0
        while (now := self.cpu_seconds()) > before + 0.02 and time.monotonic() < deadline:
            before = now
            await asyncio.sleep(0.3)

    def _family(self) -> list[psutil.Process]:
        return [member for each in self._processes for member in (each, *each.children())]

    def _new_process(self) -> psutil.Popen:
        with self._log.open("ab") as errors:
            folder = Path(__file__).parent.parent
            return psutil.Popen(self._command, cwd=folder, stdout=PIPE, stderr=errors, text=True)

    def _announced(self, process: psutil.Popen, pattern: str) -> str:
        for line in process.stdout:
            if found := re.search(pattern, line):
                return found[1]
        self.kill()
        sys.exit(f"The server did not start:\n{self._log.read_text()}")


def room() -> None:
    """`omaha8 serve` without its pauses for animations, so that clients set the pace."""
    run.House = partial(run.House, pace=0)
    sockets.message_rate = partial(Rate, "messages", 10**9, 0)  # while hands are piled up
    sys.argv[1:1] = ["serve", "--no-browser", "--port", "0"]
    omaha8()


def room_on_plain_asgi() -> None:
    """The same, as it runs where it cannot reach its sockets' transports."""
    run.http_protocol = lambda: "h11"
    room()


def bare() -> None:
    """Answers each command with the very frames that omaha8 sent for it, and does nothing else."""
    scripts = {table: iter(steps) for table, steps in pickle.loads(Path(sys.argv[1]).read_bytes())}
    seats: dict[tuple[str, int], WebSocket] = {}

    async def fan_out(websocket: WebSocket) -> None:
        table = websocket.path_params["table"]
        seats[table, websocket.path_params["seat"]] = websocket
        await websocket.accept()
        async for _ in websocket.iter_text():
            for seat, frame in next(scripts[table]):
                await seats[table, seat].send_text(frame)

    app = Starlette(routes=[WebSocketRoute("/{table}/{seat:int}", fan_out)])
    listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    gc.disable()  # so that omaha8 gains nothing on it by tuning its own collections
    uvicorn.Server(uvicorn.Config(app, http="h11", **run.UVICORN)).run([listener])
