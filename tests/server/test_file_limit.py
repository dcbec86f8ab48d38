"""The limit on open files."""

import subprocess
import sys

import pytest

from omaha8.server.http.errors import HttpError
from omaha8.server.http.limits import Limits

pytest.importorskip("resource")


def under_limits(soft, hard):
    """What a new process says, and its soft limit, once it has made room for sockets."""
    program = f"""
from resource import RLIMIT_NOFILE, getrlimit, setrlimit
from omaha8.server import file_limit
setrlimit(RLIMIT_NOFILE, ({soft}, {hard}))
file_limit.ENOUGH_SOCKETS = 500
print(file_limit.room_for_sockets(), getrlimit(RLIMIT_NOFILE)[0])
"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    return result.stdout.split(), result.stderr


def test_the_soft_limit_is_raised_to_the_hard_one():
    assert under_limits(100, 1000) == (["800", "1000"], "")


def test_a_limit_that_is_too_low_is_named():
    figures, warning = under_limits(100, 256)
    assert figures == ["128", "256"]
    assert "Only 256 files may be open, so this server takes 128 sockets" in warning


def test_sockets_may_take_only_the_files_that_there_are():
    sockets = Limits(room_for_sockets=1).sockets_per_server
    with sockets.hold("all"), pytest.raises(HttpError, match="Too many sockets"):
        sockets.hold("all").__enter__()
