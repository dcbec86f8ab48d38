"""Where a server listens, and the addresses at which others find it."""

import errno
import re
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import psutil

from omaha8.errors import Omaha8Error

USUAL_PORTS = range(8808, 8818)
HOST_AND_PORT = re.compile(r"([\w.-]+|\[[\da-fA-F:.]+\]):(\d{1,5})", re.ASCII)
VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "vEthernet", "utun", "tun")


@dataclass(frozen=True)
class Site:
    host: str
    port: int
    public_url: str | None = None
    metrics_url: str | None = None

    @property
    def everywhere(self) -> bool:
        return self.host in ("0.0.0.0", "::")

    @property
    def local_url(self) -> str:
        """For a browser on this machine."""
        return f"http://{authority('127.0.0.1' if self.everywhere else self.host, self.port)}"

    def network_urls(self) -> list[str]:
        """For phones on the same network, the likeliest first."""
        hosts = _network_addresses() if self.everywhere else [self.host]
        return [f"http://{authority(host, self.port)}" for host in hosts if not is_loopback(host)]


def authority(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def hostname(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host == "localhost"


def public_origin(url: str) -> str:
    """The URL as a browser would name it in an Origin header."""
    try:
        parts = urlsplit(url.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        usual = {"http": 80, "https": 443}[parts.scheme]
        if not host or parts.path.strip("/") or parts.query or parts.fragment or parts.username:
            raise ValueError
    except (KeyError, ValueError):
        raise Omaha8Error(
            f"The public URL must be a site's root, like https://poker.example.org, not {url!r}."
        ) from None
    return f"{parts.scheme}://{authority(host, port or usual).removesuffix(f':{usual}')}"


def check_peer_address(address: str) -> None:
    found = HOST_AND_PORT.fullmatch(address)
    if not found or not 0 < int(found[2]) < 65_536:
        raise Omaha8Error(f"The peer address must be HOST:PORT, not {address!r}.")


def metrics_address(address: str) -> tuple[str, int]:
    """The host and the port. A port alone is on this computer only."""
    found = HOST_AND_PORT.fullmatch(address if ":" in address else f"127.0.0.1:{address}")
    if not found or int(found[2]) > 65_535:
        raise Omaha8Error(f"The metrics' address must be PORT or HOST:PORT, not {address!r}.")
    return found[1].strip("[]"), int(found[2])


def listen(host: str, port: int | None) -> socket.socket:
    """Listen on the port; without one, on the first free of the usual ports."""
    *firsts, last = USUAL_PORTS if port is None else [port]
    with explained(host, last):
        for candidate in firsts:
            try:
                return _listen(host, candidate)
            except OSError as error:
                if error.errno != errno.EADDRINUSE:
                    raise
        return _listen(host, last)


@contextmanager
def explained(host: str, port: int) -> Iterator[None]:
    """Word a failure to listen for someone at the command line."""
    try:
        yield
    except (OSError, TypeError, UnicodeError) as error:
        reason = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        raise Omaha8Error(f"Cannot listen on {authority(host, port)}: {reason}.") from None


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # A client that never reads again would keep its connection, and our unsent bytes, for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
    return listener


def _network_addresses() -> list[str]:
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.startswith(VIRTUAL_INTERFACES), not each.address.startswith("192.168."), each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET
        if not ip_address(each.address).is_link_local
    ]
    return [address for *_, address in sorted(found)]
