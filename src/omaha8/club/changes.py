"""The one way in which a club changes, and who may ask for what."""

import secrets

from msgspec.structs import replace

from omaha8.club import commands, membership
from omaha8.club.commands import ClubCommand, NewClub
from omaha8.club.state import Club, ClubFull, Person, Season, Setup
from omaha8.errors import Omaha8Error
from omaha8.protocol.settings import MAX_NAME
from omaha8.room.inputs import checked_name, one_line
from omaha8.room.settings import checked

MAX_CLUB_NAME = 60  # a season's too
MAX_SETUPS = 50  # saved or planned
MAX_SEASONS = 200


def found(club_id: str, owner: str, request: NewClub) -> Club:
    return Club(
        id=club_id,
        name=checked_name(request.name, MAX_CLUB_NAME),
        invitation=membership.new_invitation(),
        people={
            owner: Person(checked_name(request.owner_name, MAX_NAME), "owner", has_joined=True)
        },
        seasons=[Season("", began=0)],
    )


def apply(club: Club, player: str, command: ClubCommand, time: float) -> None:
    """Carry the command out. After an `Omaha8Error`, the club is not to be kept."""
    match command:
        case commands.Join():
            membership.join(club, player, checked_name(command.name, MAX_NAME), command.invitation)
        case commands.LeaveClub():
            membership.leave(club, player)
        case commands.ChangeName():
            club.require(player, "member")
            club.people[player].name = checked_name(command.name, MAX_NAME)
        case commands.Appoint():
            club.require(player, "owner")
            membership.appoint(club, player, command.player, command.role)
        case _:
            club.require(player, "manager")
            _manage(club, player, command, time)


def use_setup(club: Club, setup_id: str) -> Setup:
    """A saved one stays for next time."""
    setup = _setup(club, setup_id)
    if setup.starts is not None:
        club.setups.remove(setup)
    return setup


def season_of(club: Club, number: int) -> Season:
    if not 1 <= number <= len(club.seasons):
        raise Omaha8Error("The club has no such season.", "no_such_season")
    return club.seasons[number - 1]


def _manage(club: Club, manager: str, command: ClubCommand, time: float) -> None:
    match command:
        case commands.Admit():
            membership.admit(club, command.player)
        case commands.Decline():
            membership.decline(club, command.player)
        case commands.RemoveMember():
            membership.remove(club, manager, command.player)
        case commands.MergeMembers():
            membership.merge(club, manager, command.player, command.into)
        case commands.Unmerge():
            membership.unmerge(club, command.player)
        case commands.RenameClub():
            club.name = checked_name(command.name, MAX_CLUB_NAME)
        case commands.ReplaceInvitation():
            club.invitation = membership.new_invitation()
        case commands.SaveSetup():
            _save_setup(club, command)
        case commands.DeleteSetup():
            club.setups.remove(_setup(club, command.id))
        case commands.StartSeason():
            if len(club.seasons) >= MAX_SEASONS:
                raise ClubFull("seasons", MAX_SEASONS)
            began = max(time, club.seasons[-1].began)  # another server's clock may be ahead
            club.seasons.append(Season(_season_name(command.name), began))
        case commands.RenameSeason():
            renamed = replace(season_of(club, command.number), name=_season_name(command.name))
            club.seasons[command.number - 1] = renamed


def _save_setup(club: Club, command: commands.SaveSetup) -> None:
    settings = replace(checked(command.settings), listed=False, practice=False)
    setup = Setup(command.id or secrets.token_hex(6), settings, command.starts)
    if command.id is not None:
        club.setups[club.setups.index(_setup(club, command.id))] = setup
    elif len(club.setups) < MAX_SETUPS:
        club.setups.append(setup)
    else:
        raise ClubFull("setups", MAX_SETUPS)


def _setup(club: Club, setup_id: str) -> Setup:
    for setup in club.setups:
        if setup.id == setup_id:
            return setup
    raise Omaha8Error("That set-up has been opened or deleted.", "no_such_setup")


def _season_name(text: str) -> str:
    return one_line(text) and checked_name(text, MAX_CLUB_NAME)
