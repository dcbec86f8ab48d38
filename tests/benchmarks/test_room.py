"""The room's benchmarks run at a small size. Their times are not judged here, but all else is."""

import re
import subprocess
import sys

import pytest

from tests.live import ROOT


def promises_of(script, *arguments):
    """What it printed, and each promise's figure. It fails just where one falls short."""
    command = [sys.executable, f"benchmarks/{script}", *arguments]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert not result.stderr
    assert result.returncode == ("falls short" in result.stdout)
    verdict = result.stdout.partition("| Promise |")[2]
    return result.stdout, dict(re.findall(r"^\| (.+?) \| ([\d.,]+)", verdict, re.MULTILINE))


def test_a_run_measures_the_size_that_it_is_given():
    output, promises = promises_of("room.py", "--tables", "3", "--seconds", "2")
    rows = re.findall(r"^\| (omaha8|bare fan-out) \| (\d+) ", output, re.MULTILINE)
    assert rows == [("omaha8", "3"), ("bare fan-out", "3")]
    assert (promises["Errors"], promises["Ledgers off zero"]) == ("0", "0")


@pytest.mark.slow
def test_a_soak_does_all_that_it_says():
    _, promises = promises_of("soak.py", "--tables", "200", "--minutes", "1")
    faults = ("Errors", "Ledgers off zero", "Kinds of activity that never came about")
    assert [promises[fault] for fault in faults] == ["0", "0", "0"]
