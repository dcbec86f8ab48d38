import gc
import os

import pytest
from hypothesis import settings

# Before NumPy or PyTorch is imported. Their threads would spin on the cores that other tests need.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OMP_NUM_THREADS", "1")

# As in the server's workers: tests make many objects, and hardly a cycle.
gc.set_threshold(50_000)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Workers take the files in order. With the long ones first, none is left alone with one at the end.
LONGEST_FIRST = ("tests/browser/", "tests/server/", "tests/strategy/", "tests/odds/")


@pytest.fixture
def anyio_backend():
    return "asyncio"


def pytest_collection_modifyitems(items):
    def place(item):
        return [not item.nodeid.startswith(start) for start in LONGEST_FIRST]

    items.sort(key=place)
