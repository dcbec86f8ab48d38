"""Setting the process up for thousands of sockets: open files, and garbage collection."""

import asyncio
import gc
import sys
from contextlib import suppress
from itertools import count

OPEN_FILES = 65_536
PERIOD = 0.5  # seconds
FULL_EVERY = 1200  # periods; a full collection walks every socket's objects, and finds little


async def collect_steadily() -> None:
    """Collect garbage in short, regular pauses, since every table waits while it is done.

    Python's own trigger is net growth: in a steady room, young objects would pile up.
    """
    gc.freeze()
    gc.disable()
    try:
        for period in count(1):
            await asyncio.sleep(PERIOD)
            gc.collect(1 if period % FULL_EVERY else 2)
    finally:
        gc.enable()


def allow_many_sockets() -> int:
    """Raise the limit on open files as far as it may go, up to `OPEN_FILES`, and return it."""
    if sys.platform == "win32":
        return OPEN_FILES
    import resource

    def limits() -> list[int]:
        found = resource.getrlimit(resource.RLIMIT_NOFILE)
        return [OPEN_FILES if limit == resource.RLIM_INFINITY else limit for limit in found]

    soft, hard = limits()
    # macOS has a ceiling of its own, below the hard limit that it states.
    for wanted in (min(hard, OPEN_FILES), 24_576, 10_240):
        if soft < wanted <= hard:
            with suppress(ValueError, OSError):
                _, stated = resource.getrlimit(resource.RLIMIT_NOFILE)
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, stated))
                return wanted
    return soft
