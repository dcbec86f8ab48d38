"""What a client asks of a club."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from omaha8.club.state import Rank
from omaha8.protocol import Settings

Time: TypeAlias = Annotated[float, Meta(ge=0, le=10**10)]  # in Unix seconds


class _Command(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


class NewClub(_Command, frozen=True):
    """The body of `POST /api/clubs`."""

    name: str
    owner_name: str


class Join(_Command, frozen=True, tag="join"):
    """Become a member with the club's present invitation, and otherwise an applicant."""

    name: str
    invitation: str = ""


class LeaveClub(_Command, frozen=True, tag="leave"):
    """Or take back one's application."""


class ChangeName(_Command, frozen=True, tag="change_name"):
    name: str


class Admit(_Command, frozen=True, tag="admit"):
    """Let an applicant in, or someone who was removed."""

    player: str


class Decline(_Command, frozen=True, tag="decline"):
    """Turn an applicant down, who may ask again."""

    player: str


class RemoveMember(_Command, frozen=True, tag="remove"):
    """Put someone out until they are admitted again, and replace the invitation."""

    player: str


class MergeMembers(_Command, frozen=True, tag="merge"):
    """The two are one person: `player`'s results count for `into`, and `player` is out."""

    player: str
    into: str


class Unmerge(_Command, frozen=True, tag="unmerge"):
    player: str


class Appoint(_Command, frozen=True, tag="appoint"):
    """An owner who appoints another stays as a manager."""

    player: str
    role: Rank


class RenameClub(_Command, frozen=True, tag="rename"):
    name: str


class ReplaceInvitation(_Command, frozen=True, tag="replace_invitation"):
    """The old one then only asks for approval."""


class SaveSetup(_Command, frozen=True, tag="save_setup"):
    settings: Settings = Settings()
    starts: Time | None = None
    id: str | None = None  # of the one that it replaces


class DeleteSetup(_Command, frozen=True, tag="delete_setup"):
    id: str


class StartSeason(_Command, frozen=True, tag="start_season"):
    name: str = ""


class RenameSeason(_Command, frozen=True, tag="rename_season"):
    number: int  # from 1
    name: str


ClubCommand: TypeAlias = (
    Join
    | LeaveClub
    | ChangeName
    | Admit
    | Decline
    | RemoveMember
    | MergeMembers
    | Unmerge
    | Appoint
    | RenameClub
    | ReplaceInvitation
    | SaveSetup
    | DeleteSetup
    | StartSeason
    | RenameSeason
)
