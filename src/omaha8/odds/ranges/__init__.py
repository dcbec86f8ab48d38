"""Sets of starting hands, in the notation of ProPokerTools and in poker's words."""

from omaha8.odds.ranges.notation import parse_range, read_range
from omaha8.odds.ranges.weighted import Range

__all__ = ["Range", "parse_range", "read_range"]
