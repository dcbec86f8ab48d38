"""Importing the large libraries that only some commands need."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def large_imports() -> Iterator[None]:
    """What they make is there to stay, yet a quarter of their time goes on looking for garbage."""
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()
