"""What people ask of a tournament. A command that is sent again changes nothing more."""

from itertools import count
from random import Random

from msgspec.structs import replace

from omaha8.bots.opponents import NAMES
from omaha8.protocol import BotLevel, commands
from omaha8.protocol import tournament as lobby
from omaha8.protocol.tournament import MAX_ENTRANTS, TournamentSettings
from omaha8.room.inputs import likeness, name_among
from omaha8.room.state import BOT_PREFIX, Refusal
from omaha8.room.steps import ClubMove, ShutOut
from omaha8.room.tournament import claims, deals, director
from omaha8.room.tournament.planning import checked_settings, unfit
from omaha8.room.tournament.state import DirectorState, Entrant


def carry_out(
    state: DirectorState, player: str, command: lobby.LobbyCommand, time: float, rng: Random
) -> None:
    """Raises `Refusal` before anything has changed."""
    if state.is_over:
        raise Refusal("This tournament is over.", "tournament_over")
    match command:
        case lobby.Enter():
            enter(state, player, command)
        case lobby.Withdraw():
            _withdraw(state, player)
        case lobby.ProposeDeal():
            deals.propose(state, player, command.method)
        case lobby.AnswerDeal():
            deals.answer(state, player, command)
        case commands.ClaimSeat():
            claims.claim(state, player, command.owner)
        case commands.TakeOver():
            state.host = player
        case _ if player != state.host:
            raise Refusal("Only the host may do that.", "not_host")
        case lobby.SetBots():
            _set_bots(state, command.count, command.level, rng)
        case lobby.ConfigureTournament():
            _configure(state, checked_settings(command.settings))
        case commands.AnswerClaim():
            claims.answer(state, command)
        case commands.Remove():
            _withdraw(state, command.player)
        case commands.Start() if state.began is None:
            if len(state.entrants) < 2:
                raise Refusal("A tournament needs two players.", "too_few_players")
            director.start(state, time)
        case commands.Pause() if state.began is not None and not state.closing:
            state.paused = True
        case commands.Resume():
            state.paused = False
        case lobby.SkipAhead() if state.began is not None:
            level, seconds, on_break = state.clock
            if (level, on_break) == (command.level, command.on_break):
                state.seconds = round(state.seconds + seconds)
        case lobby.BreakDamagedTables():
            director.break_damaged_tables(state)
        case commands.Close():
            director.close(state)


def enter(state: DirectorState, player: str, command: lobby.Enter) -> None:
    earlier, settings = state.entrants.get(player), state.settings
    if earlier and command.entry <= earlier.entries:
        return
    if earlier and earlier.stack:
        raise Refusal("You already have a seat.", "already_seated")
    if not earlier:
        _require_room(len(state.entrants) + 1)
    if not state.may_enter(player):
        raise Refusal("Entry to this tournament has closed.", "entry_closed")
    if earlier:
        fresh = {"stack": settings.stack, "bank": settings.time_bank, "away": False}
        state.change(player, entries=earlier.entries + 1, lasted=None, **fresh)
    else:
        name = name_among((entrant.name for entrant in state.entrants.values()), command.name)
        state.entrants[player] = Entrant(name, settings.stack, settings.time_bank)


def follow_club(state: DirectorState, move: ClubMove) -> None:
    """Someone who is put out of its club loses their entry, or after the start is blinded off."""
    player = move.player
    if isinstance(move, ShutOut):
        state.claims = tuple(claim for claim in state.claims if claim.player != player)
        if state.phase == "registering":
            state.entrants.pop(player, None)
        if player == state.host:
            state.host = move.heir
    if player in state.entrants:
        state.change(player, removed=isinstance(move, ShutOut) and not move.keeps_seat)


def _withdraw(state: DirectorState, player: str) -> None:
    _require_registering(state)
    state.entrants.pop(player, None)


def _set_bots(state: DirectorState, wanted: int, level: BotLevel, rng: Random) -> None:
    _require_registering(state)
    people = {player: entrant for player, entrant in state.entrants.items() if not entrant.bot}
    _require_room(len(people) + wanted)
    taken = {likeness(entrant.name) for entrant in people.values()}
    names = (f"{name} {n}".removesuffix(" 1") for n in count(1) for name in NAMES)
    free = (name for name in names if likeness(name) not in taken)
    stack, bank = state.settings.stack, state.settings.time_bank
    state.entrants = people | {
        f"{BOT_PREFIX}{number}": Entrant(next(free), stack, bank, level, rng.getrandbits(48))
        for number in range(1, wanted + 1)
    }


def _configure(state: DirectorState, settings: TournamentSettings) -> None:
    if state.began is None:
        for player in state.entrants:
            state.change(player, stack=settings.stack, bank=settings.time_bank)
    else:
        _require_same_past(state, settings)
    state.settings = settings


def _require_same_past(state: DirectorState, settings: TournamentSettings) -> None:
    if replace(settings, levels=state.settings.levels) != state.settings:
        raise Refusal("Only the blinds can change after the start.", "tournament_started")
    now = state.clock
    over = min(now.level - 1, len(state.levels))
    if not settings.levels or settings.levels[:over] != state.levels[:over]:
        raise unfit("past_levels", "The levels that are over stay as they were.")
    then = replace(state, settings=settings).clock
    if (then.level, then.on_break) < (now.level, now.on_break):
        raise unfit("clock_back", "That would set the clock back to a level that is over.")


def _require_registering(state: DirectorState) -> None:
    if state.began is not None:
        raise Refusal("The tournament has started.", "tournament_started")


def _require_room(entrants: int) -> None:
    if entrants > MAX_ENTRANTS:
        message = f"A tournament has at most {MAX_ENTRANTS:,} entrants."
        raise Refusal(message, "tournament_full", most=MAX_ENTRANTS)
