"""`serve --share`. The only cloudflared on its path is a stand-in."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from omaha8.errors import Omaha8Error
from omaha8.server import tunnel
from tests.live import PATIENCE, Visitor, eventually
from tests.server import cloudflared
from tests.server.cloudflared import ADDRESS


@pytest.fixture(autouse=True)
def stand_in(tmp_path, monkeypatch):
    program = tmp_path / "cloudflared"
    program.write_text(f"#!{sys.executable}\n{Path(cloudflared.__file__).read_text()}")
    program.chmod(0o755)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("TUNNEL_NAME", "their-own")
    return program


@pytest.fixture
def share(monkeypatch):
    started = []

    def share(mode, *more):
        monkeypatch.setenv("STAND_IN", mode)
        options = "--share", "--no-browser", "--port", "0", "--data", "room", *more
        command = [sys.executable, "-m", "omaha8", "serve", *options]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        started.append(subprocess.Popen(command, **pipes, encoding="utf-8"))
        return started[-1]

    yield share
    for server in started:
        with server:
            server.terminate()


def facts():
    eventually(Path("stand-in.json").exists)
    return json.loads(Path("stand-in.json").read_text())


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("mode", ["working", "stubborn"])
def test_friends_reach_the_room_through_the_tunnel_which_ends_with_it(share, mode):
    server = share(mode)
    greeting = [server.stdout.readline() for _ in range(8)]
    assert greeting[1] == f"  for everyone: {ADDRESS}\n"
    assert "█" in greeting[3]
    assert facts()["name"] is None
    assert facts()["arguments"][:3] == ["tunnel", "--config", os.devnull]
    headers = {"Host": ADDRESS.removeprefix("https://"), "Origin": ADDRESS}
    with Visitor(f"http://127.0.0.1:{facts()['port']}", headers=headers) as friend:
        assert friend.post("/api/tables").json()["url"].startswith(f"{ADDRESS}/t/")
    server.terminate()
    assert "secret" not in server.communicate(timeout=PATIENCE)[1]
    assert (server.returncode, has_ended(facts()["pid"])) == (0, True)


def test_stopping_before_it_has_connected_leaves_no_tunnel(share):
    server = share("blocked")
    pid = facts()["pid"]
    server.send_signal(signal.SIGINT)
    assert server.wait(PATIENCE) == 130
    eventually(lambda: has_ended(pid))


def test_a_public_url_is_refused_beside_it(share):
    server = share("working", "--public-url", ADDRESS)
    assert "leave out --public-url" in server.communicate(timeout=PATIENCE)[1]
    assert not Path("stand-in.json").exists()


@pytest.mark.parametrize(
    ("mode", "seconds", "words"),
    [
        ("offline", PATIENCE, "stopped before .* failed to request quick Tunnel"),
        ("blocked", 2, "did not connect in 2 seconds"),
    ],
)
def test_a_failure_is_told(monkeypatch, mode, seconds, words):
    monkeypatch.setenv("STAND_IN", mode)
    monkeypatch.setattr(tunnel, "SECONDS_TO_CONNECT", seconds)
    with pytest.raises(Omaha8Error, match=words), tunnel.quick_tunnel("http://127.0.0.1:1"):
        pass


def test_a_tunnel_that_dies_is_reported(monkeypatch, caplog):
    monkeypatch.setenv("STAND_IN", "working")
    with tunnel.quick_tunnel("http://127.0.0.1:1") as address:
        assert address == ADDRESS
        psutil.Process(facts()["pid"]).kill()
        eventually(lambda: "the shared link is dead" in caplog.text)


def test_where_it_is_missing_the_host_is_told_how_to_get_it(stand_in, share):
    stand_in.unlink()
    server = share("working")
    assert "brew install cloudflared" in server.communicate(timeout=PATIENCE)[1]
    assert server.returncode == 2
