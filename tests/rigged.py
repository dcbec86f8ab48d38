"""The `omaha8` command with a quicker pace and decks of a test's choosing. See tests/live.py."""

import json
import os
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random

from omaha8.cards import parse_cards, shuffled
from omaha8.cli.imports import large_imports
from omaha8.cli.main import main as omaha8

with large_imports():
    from omaha8.room import dealing, log
    from omaha8.server import librarian, run
    from omaha8.server.http import limits, sockets

# Fixes the first button and the bots. With this one, the layout test waits on its longest name.
TABLE_SEED = 4


def main():
    rig = json.loads(os.environ["RIG"])
    rng = None if rig["seed"] is None else Random(rig["seed"])

    def deck():
        for stacked in sorted(Path(rig["decks"]).glob("*.deck")):
            cards = parse_cards(stacked.read_text())
            stacked.unlink()
            return cards
        return shuffled(rng)

    run.House = partial(run.House, pace=rig["pace"], deck=deck)
    log.randbits = lambda _: TABLE_SEED
    if not rig["pace"]:  # with no pauses at all, an honest client outruns any person's limit
        sockets.message_rate = partial(limits.Rate, "messages", 10**9, 0)
    if not rig["warm"]:
        run.warm_up = os.getpid
        librarian.SECONDS_BEFORE_REVIEW = 3600
    if rig["patient"]:
        dealing.QUESTION_SECONDS.update(show=600, run=600)
    for path, value in rig["constants"].items():
        module, _, name = path.rpartition(".")
        assert hasattr(import_module(f"omaha8.{module}"), name), path
        setattr(import_module(f"omaha8.{module}"), name, value)
    omaha8()
