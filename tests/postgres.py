"""A PostgreSQL server of the tests' own, on a free port of the loopback interface."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psutil
import psycopg
import pytest

from tests import needs


class Postgres:
    def __init__(self, folder):
        debian = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)
        self._pg_ctl = needs.program("pg_ctl", path=os.pathsep.join([*debian, os.environ["PATH"]]))
        self._folder = folder
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(folder, self._user)
        self._control(
            "initdb", "-o", "--username=omaha8 --auth=trust --no-sync --no-locale -E UTF8"
        )
        with socket.create_server(("127.0.0.1", 0)) as probe:  # last, or another might take it
            self.port = probe.getsockname()[1]

    def start(self):
        # Only its process crashes here, not the machine, so flushing would test nothing more.
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c shared_buffers=16MB -c fsync=off"
        self._control("start", "--wait", "--log", "log", "-o", options)

    def stop(self):
        """As a crash would: with no checkpoint, so that the next start has to recover."""
        self._control("stop", "--wait", "--mode", "immediate")

    @contextmanager
    def frozen(self):
        """Connections stay open, and nothing answers on them."""
        pid = Path(self._folder, "data", "postmaster.pid").read_text().split()[0]
        postmaster = psutil.Process(int(pid))
        postmaster.suspend()
        processes = [postmaster, *postmaster.children()]
        try:
            for process in processes:
                process.suspend()
            yield
        finally:
            for process in processes:
                process.resume()

    def new_database(self):
        """An empty schema, which serves as well, and is 300 files fewer to make and remove."""
        url, name = f"postgresql://omaha8@127.0.0.1:{self.port}/postgres", secrets.token_hex(4)
        with psycopg.connect(url) as db:
            db.execute(f"CREATE SCHEMA room_{name}")
        return f"{url}?options=-csearch_path%3Droom_{name}"

    def new_database_in(self, encoding):
        url, name = f"postgresql://omaha8@127.0.0.1:{self.port}", f"room_{secrets.token_hex(4)}"
        with psycopg.connect(f"{url}/postgres", autocommit=True) as db:
            db.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
        return f"{url}/{name}"

    def _control(self, *arguments):
        command = [self._pg_ctl, "--pgdata", "data", "--silent", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True)


@pytest.fixture(scope="session")
def postgres():
    # Not under pytest's own folder, which only the user who runs the tests may enter.
    with tempfile.TemporaryDirectory(prefix="omaha8-postgres-") as folder:
        server = Postgres(folder)
        server.start()
        yield server
        server.stop()
