"""Making room for thousands of sockets, each of which is an open file."""

import logging
import sys
from contextlib import suppress

logger = logging.getLogger(__name__)

OPEN_FILES = 65_536
MACOS_CEILINGS = (24_576, 10_240)  # below the hard limit that it states
OTHER_FILES = 200  # the database, the workers' pipes, and requests
ENOUGH_SOCKETS = 10_000


def allow_many_sockets() -> int:
    """Raise the limit on open files as far as it may go, up to `OPEN_FILES`, and return it."""
    if sys.platform == "win32":
        return OPEN_FILES
    import resource

    stated = resource.getrlimit(resource.RLIMIT_NOFILE)
    soft, hard = (OPEN_FILES if each == resource.RLIM_INFINITY else each for each in stated)
    for wanted in (min(hard, OPEN_FILES), *MACOS_CEILINGS):
        if soft < wanted <= hard:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, stated[1]))
                return wanted
    return soft


def room_for_sockets() -> int:
    """How many sockets leave enough files for the rest. Warns if that is few."""
    files = allow_many_sockets()
    sockets = max(files - OTHER_FILES, files // 2)
    if sockets < ENOUGH_SOCKETS:
        logger.warning(
            "Only %d files may be open, so this server takes %d sockets. For more, raise the hard"
            " limit (ulimit -Hn, or LimitNOFILE under systemd)",
            files,
            sockets,
        )
    return sockets
