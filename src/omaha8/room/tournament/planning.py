"""A tournament's settings: checking them, and planning a ladder for a length."""

from itertools import pairwise, takewhile

from msgspec.structs import replace

from omaha8.engine.tournament import BlindLevel, round_numbers
from omaha8.protocol import Settings, SitAndGo
from omaha8.protocol.settings import MAX_BLIND
from omaha8.protocol.tournament import MAX_LEVEL_SECONDS, TournamentSettings
from omaha8.room.settings import checked
from omaha8.room.state import Refusal

BIG_BLINDS_AT_THE_END = 20  # in play, by when a tournament is usually over
RE_ENTERING = 0.3  # the share of the field that is expected to, where they may
SHORTEST_LEVEL = 2  # minutes
BREAK, BREAK_EVERY, PLAY_AFTER_BREAK = 5, 60, 25  # minutes


def checked_settings(settings: TournamentSettings) -> TournamentSettings:
    """The settings, if they agree with one another; each was checked alone when it was read."""
    prizes = settings.prizes
    for number, level in enumerate(settings.levels, 1):
        if not _is_playable(level):
            raise unfit("levels", f"Level {number} has blinds or times that cannot be played.")
    if prizes and (sum(prizes) != 100 or any(a < b for a, b in pairwise(prizes))):
        raise unfit("prizes", "Prizes add up to 100 percent, with the largest first.")
    if settings.re_entries and not settings.late_entry_minutes:
        raise unfit("re_entries", "Re-entries need some minutes of late entry.")
    table = Settings(name=settings.name, hole_cards=settings.hole_cards, seats=settings.seats)
    return replace(settings, name=checked(table).name)


def unfit(field: str, message: str) -> Refusal:
    """Pages word a refusal by its `kind`."""
    return Refusal(message, "bad_settings", field=field, kind=field)


def table_settings(settings: TournamentSettings) -> Settings:
    """Those of each of its tables."""
    first = (settings.levels or planned_levels(settings, 2))[0]
    return Settings(
        name=settings.name,
        structure=settings.structure,
        hole_cards=settings.hole_cards,
        blinds=first.blinds,
        ante=first.ante,
        seats=settings.seats,
        clock=settings.clock,
        time_bank=settings.time_bank,
        coach=settings.coach,
        sit_and_go=SitAndGo(settings.stack, first.seconds),
    )


def planned_levels(settings: TournamentSettings, entrants: int) -> tuple[BlindLevel, ...]:
    """Levels of one length that, with their breaks, last about `settings.minutes`."""
    breaks = max(0, settings.minutes - PLAY_AFTER_BREAK) // (BREAK_EVERY + BREAK)
    play = settings.minutes - breaks * BREAK
    field = max(entrants, settings.expected, 2)
    big_blinds = _thinned(_big_blinds(settings, field), play // SHORTEST_LEVEL)
    minutes = min(round(play / len(big_blinds)), MAX_LEVEL_SECONDS // 60)
    before_breaks = {round(hour * BREAK_EVERY / minutes) for hour in range(1, breaks + 1)}
    return tuple(
        BlindLevel(
            blinds=(big // 2, big),
            seconds=60 * minutes,
            ante=big // 10 if settings.antes else 0,
            break_seconds=60 * BREAK if number in before_breaks and number < len(big_blinds) else 0,
        )
        for number, big in enumerate(big_blinds, 1)
    )


def _big_blinds(settings: TournamentSettings, entrants: int) -> list[int]:
    """From the first level's to the last's. A longer tournament starts deeper."""
    depth = 50 if settings.minutes < 60 else 100 if settings.minutes <= 180 else 250
    entries = entrants * (1 + RE_ENTERING * bool(settings.re_entries))
    last = min(entries * settings.stack / BIG_BLINDS_AT_THE_END, MAX_BLIND)
    even = [big for big in takewhile(lambda big: big <= last, round_numbers()) if big % 2 == 0]
    first = max((big for big in even if big <= settings.stack / depth), default=even[0])
    return even[even.index(first) :]


def _thinned(values: list[int], most: int) -> list[int]:
    """Evenly, keeping the first and the last."""
    if len(values) <= most:
        return values
    return [values[round(n * (len(values) - 1) / (most - 1))] for n in range(most)]


def _is_playable(level: BlindLevel) -> bool:
    small, big = level.blinds
    return (
        1 <= small <= big <= MAX_BLIND
        and 0 <= level.ante <= MAX_BLIND
        and 1 <= level.seconds <= MAX_LEVEL_SECONDS
        and 0 <= level.break_seconds <= MAX_LEVEL_SECONDS
    )
