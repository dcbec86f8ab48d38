"""The room behind a real nginx with TLS, set up with the hosting page's own text."""

import re
import socket
import ssl
import subprocess
from contextlib import contextmanager

import pytest

from omaha8.server.routes.hands import UPLOAD_BYTES
from tests import needs
from tests.history import samples
from tests.history.sent import body
from tests.live import ROOT, LiveServer, Visitor, eventually
from tests.server.players import Player, assert_ledger_balances, seat_two

HOSTING = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
(SITE,) = re.findall(r"```nginx\n(.*?)```", HOSTING, re.DOTALL)
CERTIFICATE = (
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout privkey.pem "
    "-out fullchain.pem -subj /CN=localhost -addext subjectAltName=DNS:localhost"
)
KINDS_OF_TEMPORARY_FILE = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


@pytest.fixture(scope="module")
def port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture(scope="module")
def server(tmp_path_factory, port):
    public = "--public-url", f"https://localhost:{port}"
    with LiveServer(tmp_path_factory.mktemp("server"), *public, pace=0) as server:
        yield server


@pytest.fixture
def nginx(server, port, tmp_path):
    """Runs a site, with only its names, ports and files changed, and yields a visitor's maker."""
    program = needs.program("nginx", "/usr/sbin/nginx")
    command = [needs.program("openssl"), *CERTIFICATE.split()]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    trusted = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    @contextmanager
    def run(site):
        for theirs, ours in {
            "listen 443": f"listen 127.0.0.1:{port}",
            "127.0.0.1:8808": f"127.0.0.1:{server.port}",
            "/etc/letsencrypt/live/poker.example.org": str(tmp_path),
            "poker.example.org": "localhost",
        }.items():
            assert theirs in site
            site = site.replace(theirs, ours)
        files = " ".join(f"{kind}_temp_path {kind};" for kind in KINDS_OF_TEMPORARY_FILE)
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {}\n"
            f"http {{ access_log off; {files}\n{site}}}"
        )
        options = ["-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
        with subprocess.Popen([program, *options]) as process:
            try:
                eventually(lambda: process.poll() is not None or is_listening())
                url = f"https://localhost:{port}"
                with (
                    Visitor(url, verify=trusted, headers={"Origin": url}) as ann,
                    Visitor(url, verify=trusted, headers={"Origin": url}) as bob,
                ):
                    yield ann, bob
            finally:
                process.terminate()

    return run


def test_friends_play_and_import(nginx):
    with nginx(SITE) as (host, guest):
        url = str(host.base_url)
        assert "; Secure" in host.get("/").headers["set-cookie"]
        assert host.get("/static/app.js").is_success
        table = seat_two(host, guest)
        assert host.get(f"/api/tables/{table}").json()["url"] == f"{url}/t/{table}"
        with Player(host, table, [url]) as ann, Player(guest, table, [url]):
            ann.plays_on()
            ann.finishes_the_hand()
        assert_ledger_balances(host, table)
        assert host.get("/api/hands").json()["hands"]

        hands = [samples.WALK.replace("#7", f"#{number}") for number in range(2400)]
        upload = body("\n\n".join(hands))
        assert len(upload) > 2**20  # nginx's own limit
        assert len(host.post("/api/histories/read", content=upload).json()["hands"]) == 2400


def test_it_takes_the_largest_import():
    assert int(re.search(r"client_max_body_size (\d+)m", SITE)[1]) * 2**20 >= UPLOAD_BYTES


def test_the_cookie_is_secure_behind_a_proxy_that_passes_only_the_visitors_address(nginx):
    site, left_out = re.subn(r"proxy_set_header (Host|X-Forwarded-Proto) .*", "", SITE)
    assert left_out == 2
    with nginx(site) as (ann, _):
        assert "; Secure" in ann.get("/").headers["set-cookie"]
        assert ann.create()
