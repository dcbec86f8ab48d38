"""Opening a table, and what only its host may do."""

from collections.abc import Container
from random import Random

from omaha8.bots.opponents import opponent
from omaha8.engine.table import Positions, Table
from omaha8.protocol import BotLevel, NewTable, Settings, commands
from omaha8.room import claims, seating, waiting
from omaha8.room.policy import policy_of
from omaha8.room.settings import bad_setting, buy_in_of, checked, rules_of
from omaha8.room.state import BOT_PREFIX, Member, Refusal, State

BARRED_SECONDS = 600  # for which someone who was removed can neither sit nor chat


def open_table(table_id: str, host: str, request: NewTable, seed: int) -> State:
    settings = checked(request.settings)
    table = Table.empty(rules_of(settings), settings.seats)
    chair = seed % settings.seats
    table.positions = Positions(chair, chair, chair)  # so that the first button falls anywhere
    state = State(id=table_id, settings=settings, host=host, seed=seed, table=table)
    if len(request.bots) + (request.name is not None) > settings.seats:
        raise Refusal("There are more players than seats.", "table_full")
    if request.name is not None:
        seating.sit(state, host, commands.Sit(request.name))
    for level in request.bots:
        _add_bot(state, level, None)
    state.chat.clear()
    return state


def carry_out(state: State, player: str, command: commands.HostCommand, time: float) -> None:
    if player != state.host and not (player == state.stand_in and _may_stand_in(state, command)):
        raise Refusal("Only the host may do that.", "not_host")
    match command:
        case commands.Pause():
            state.paused = True
        case commands.Resume():
            state.paused = False
        case commands.Configure():
            _configure(state, checked(command.settings))
        case commands.AddBot():
            _add_bot(state, command.level, command.chair)
        case commands.Remove():
            _seated(state, command.player).barred_until = time + BARRED_SECONDS
            seating.leave(state, command.player, removed=True)
        case commands.HandOver():
            if _seated(state, command.player).bot:
                raise Refusal("A bot cannot host.", "no_such_player")
            make_host(state, command.player)
        case commands.AnswerClaim():
            claims.answer(state, command.player, command.owner, command.grant)
        case commands.AnswerSeat():
            waiting.answer(state, command.player, command.grant)
        case commands.Start():
            policy_of(state).start()
        case commands.Close():
            state.closing, state.paused = True, False
            if not state.live:
                policy_of(state).between_hands()


def next_host(state: State, present: Container[str]) -> str | None:
    """Who should take over: the host who is back, or a player where nobody here can host."""
    if state.host in present:
        return state.host if state.stand_in else None
    if state.stand_in in present:
        return None
    staying = (s.player for s, member in state.seated() if not member.leaving)
    return next((player for player in staying if player in present), None)


def pass_to(state: State, player: str) -> None:
    state.stand_in = None if player == state.host else player
    if player in state.members:  # a host who has never sat has no name
        state.announce("hosts", player)


def require_may_take_over(
    player: str, host: str, managers: Container[str], present: Container[str]
) -> None:
    """A club's manager may take a table or a tournament from a host who is not there."""
    if player not in managers:
        raise Refusal("Only the club's managers may do that.", "managers_only")
    if player != host and host in present:
        raise Refusal("The host is still connected.", "not_absent", kind="host")


def make_host(state: State, player: str) -> None:
    state.host = player
    pass_to(state, player)


def shut_out(state: State, player: str, heir: str, keeps_seat: bool) -> None:
    """Someone is no longer in the table's club. If they were its host, their `heir` now is."""
    waiting.withdraw(state, player)
    state.claims = [claim for claim in state.claims if claim.player != player]
    if not keeps_seat and state.table.chair_of(player) is not None:
        seating.leave(state, player, removed=True)
    if player == state.host:
        make_host(state, heir)
    elif player == state.stand_in:
        pass_to(state, state.host)


def _may_stand_in(state: State, command: commands.HostCommand) -> bool:
    """A stand-in keeps the game going, and can take neither it nor a seat from the host."""
    if isinstance(command, commands.Remove):
        return command.player != state.host
    return not isinstance(command, commands.Close | commands.HandOver)


def _configure(state: State, settings: Settings) -> None:
    for field in ("seats", "sit_and_go", *policy_of(state).fixed_settings()):
        if getattr(settings, field) != getattr(state.settings, field):
            raise bad_setting(field, f"This table's {field} can no longer be changed.")
    if settings.time_bank != state.settings.time_bank:
        for member in state.members.values():
            member.bank = settings.time_bank
    state.settings = settings


def _add_bot(state: State, level: BotLevel, wanted: int | None) -> None:
    number = state.lines + 1  # every arrival adds a line, so no number comes twice
    player = f"{BOT_PREFIX}{number}"
    chair = seating.free_chair(state, player, wanted)
    seed = Random(f"{state.seed} {number}").getrandbits(48)
    name = opponent(level, seed, [member.name.title() for _, member in state.seated()]).name
    state.members[player] = Member(name, level, seed)
    policy_of(state).admit(player, chair, buy_in_of(state.settings).usual)


def _seated(state: State, player: str) -> Member:
    if state.table.chair_of(player) is None:
        raise Refusal("That player has no seat here.", "no_such_player")
    return state.members[player]
