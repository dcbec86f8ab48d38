"""The last commit, installed into an empty environment, serves the room, its bots and its coach."""

import os
import re
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from omaha8.bots import load
from omaha8.protocol.client import play
from tests.live import Visitor
from tests.needs import program
from tests.server.players import until

ROOT = Path(__file__).parents[1]

pytestmark = pytest.mark.slow


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    clone = tmp_path_factory.mktemp("clone")
    run(program("git"), "clone", ROOT, clone)
    run(sys.executable, "-m", "build", clone)
    return clone / "dist"


def install(folder, what, python=sys.executable, **env):
    run(python, "-m", "venv", folder / "venv")
    pip = [
        folder / "venv/bin/python",
        "-m",
        "pip",
        "install",
        "--constraint",
        ROOT / "constraints.txt",
    ]
    run(*pip, what, env=os.environ | env)
    return folder / "venv/bin/omaha8"


def check(omaha8, folder, odds="C kernel"):
    assert f"({odds}" in run(omaha8, "--version", cwd=folder)
    assert "%" in run(omaha8, "equity", "As2s3dKd", "10%", "--board", "4h7hQd2c9c", cwd=folder)
    serve = [omaha8, "serve", "--port", "0", "--data", folder / "data", "--no-browser"]
    with (
        (log := folder / "log").open("w") as errors,
        subprocess.Popen(serve, cwd=folder, stdout=PIPE, stderr=errors, text=True) as server,
    ):
        try:
            url = re.search(r"http://\S+", server.stdout.readline())[0]
            with Visitor(url) as host:
                files = re.findall(r'"(/static/[^"]+)"', host.get("/").text)
                assert {host.get(file).status_code for file in files} == {200}
                play_a_bot(host, url)
                ask_the_coach(host)
        finally:
            server.terminate()
    assert "A bot gave no answer" not in log.read_text()  # the table would have folded for it


def play_a_bot(host, url):
    table = host.create(bots=["hard"], settings={"structure": "limit", "seats": 2})
    won = play(load("caller"), f"{url}/t/{table}", hands=1)
    ledger = host.get(f"/api/tables/{table}/ledger").json()
    assert sorted(row["net"] for row in ledger) == sorted([won, -won])


def ask_the_coach(host):
    table = host.create(name="Ann", bots=["hard"], settings={"seats": 2, "practice": True})
    with host.socket(table) as socket:
        until(socket, lambda message: (message.get("you") or {}).get("options"))
        assert host.get(f"/api/tables/{table}/coach").json()["advice"]


@pytest.mark.slow(ci=True)
def test_a_wheel_serves_the_room(dist, tmp_path):
    check(install(tmp_path, next(dist.glob("*.whl"))), tmp_path)


def test_the_same_wheel_serves_it_on_a_later_python(dist, tmp_path):
    check(install(tmp_path, next(dist.glob("*.whl")), program("python3.13")), tmp_path)


@pytest.mark.parametrize("python", ["python3.11", "python3.13"])
def test_the_sdist_serves_the_room(dist, tmp_path, python):
    check(install(tmp_path, next(dist.glob("*.tar.gz")), program(python)), tmp_path)


@pytest.mark.parametrize("python", ["python3.11", "python3.13"])
def test_a_git_url_serves_the_room(tmp_path, python):
    check(install(tmp_path, f"git+{ROOT.as_uri()}", program(python)), tmp_path)


def test_the_room_is_served_without_a_compiler(tmp_path):
    omaha8 = install(tmp_path, f"git+{ROOT.as_uri()}", CC="no-such-compiler")
    check(omaha8, tmp_path, odds="plain Python")
