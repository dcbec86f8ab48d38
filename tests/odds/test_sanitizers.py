import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests import needs

ROOT = Path(__file__).parents[2]
# Puts the instrumented kernel in the place of the usual one, then runs pytest.
RUNNER = """
import importlib.util, sys, pytest
spec = importlib.util.spec_from_file_location("omaha8.native._kernel", sys.argv[1])
sys.modules[spec.name] = importlib.util.module_from_spec(spec)
from omaha8.odds import backend
assert backend.kernel.__file__ == sys.argv[1]
sys.exit(pytest.main(sys.argv[2:]))
"""


@pytest.mark.slow(ci=True)
def test_the_kernel_is_clean_under_asan_and_ubsan(tmp_path):
    gcc, library = needs.program("gcc"), tmp_path / "_kernel.so"
    runtime = subprocess.check_output([gcc, "-print-file-name=libasan.so"], text=True).strip()
    if not Path(runtime).is_absolute():
        needs.missing("gcc has no AddressSanitizer")
    flags = "-std=c11 -Wall -Wextra -Werror -shared -fPIC -DPy_LIMITED_API=0x030B0000"
    flags += " -fsanitize=address,undefined -fno-sanitize-recover=all"
    sources = sorted((ROOT / "src/omaha8/native").glob("*.c"))
    include = sysconfig.get_path("include")
    subprocess.run([gcc, *flags.split(), "-isystem", include, *sources, "-o", library], check=True)

    tests = [f"tests/odds/test_{name}.py" for name in ("kernel", "exact")]
    tests += ["tests/arena/test_batch.py", "tests/strategy/test_tree_values.py"]
    options = ["-qs", "-p", "no:cacheprovider", "-k", "not Python and not figure and not long"]
    environment = {"LD_PRELOAD": runtime, "ASAN_OPTIONS": "detect_leaks=0"}
    run = subprocess.run(
        [sys.executable, "-c", RUNNER, library, *options, *tests],
        cwd=ROOT,
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
