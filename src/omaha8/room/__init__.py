"""Live tables: command, engine, log, and then what each viewer may see."""

from omaha8.room.live import House, LiveTable
from omaha8.room.log import new_table, recover
from omaha8.room.policy import policy_of
from omaha8.room.record import decode_hand
from omaha8.room.views import coached_view, ledger

__all__ = [
    "House",
    "LiveTable",
    "coached_view",
    "decode_hand",
    "ledger",
    "new_table",
    "policy_of",
    "recover",
]
