"""Every role in a club against every route and command: who may, and how the others are refused.

The roles at a table, against the commands of its socket, are in tests/room/test_roles.py.
"""

import json
from typing import get_args

import pytest
from websockets import ConnectionClosed

from omaha8.club.commands import ClubCommand
from omaha8.server.app import create_app
from tests.live import PATIENCE, eventually
from tests.server.circle import MEMBERS, OUTSIDERS, ROLES, Circle, outcome
from tests.server.players import send, until

EVERYONE = dict.fromkeys(ROLES, "ok")
FOR_MEMBERS = EVERYONE | dict.fromkeys(OUTSIDERS, "members_only")
FOR_MANAGERS = FOR_MEMBERS | {"member": "managers_only"}
FOR_THE_OWNER = FOR_MEMBERS | {"member": "owner_only", "manager": "owner_only"}
NEWCOMERS = EVERYONE | {"removed": "shut_out", "merged": "shut_out"}
ABOVE_A_MANAGER = FOR_MANAGERS | {"manager": "outranked"}
ABOVE_THE_OWNER = ABOVE_A_MANAGER | {"owner": "outranked"}

ROUTES = {
    "GET /api/clubs": EVERYONE,
    "POST /api/clubs": EVERYONE,
    "GET /api/clubs/{club}": EVERYONE,
    "GET /api/clubs/{club}/link": FOR_MEMBERS,
    "GET /api/clubs/{club}/invitation": FOR_MANAGERS,
    "POST /api/clubs/{club}/tables": FOR_MANAGERS,
    "GET /api/clubs/{club}/games": FOR_MEMBERS,
    "GET /api/clubs/{club}/seasons/{number}": FOR_MEMBERS,
    "GET /api/clubs/{club}/seasons/{number}/standings.csv": FOR_MEMBERS,
    "GET /api/clubs/{club}/seasons/{number}/results.csv": FOR_MEMBERS,
    "GET /api/tables/{table}": FOR_MEMBERS,
    "GET /api/tables/{table}/qr.svg": FOR_MEMBERS,
    "GET /api/tables/{table}/ledger": FOR_MEMBERS,
    "GET /api/tables/{table}/ledger.csv": FOR_MEMBERS,
    "GET /api/tables/{table}/coach": FOR_MEMBERS,
    # What is a player's own is open to them in any role, and to no role in another's place.
    "GET /api/me/tables": EVERYONE,
    "GET /api/me/devices": EVERYONE,
    "DELETE /api/me/devices/{id}": dict.fromkeys(ROLES, "no_such_device"),
    "GET /api/me/progress/{topic}": EVERYONE,
    "POST /api/me/progress/{topic}": EVERYONE,
    "GET /api/recovery": EVERYONE,
    "POST /api/recovery": EVERYONE,
    "POST /api/recovery/accept": dict.fromkeys(ROLES, "no_such_recovery_code"),
}
# In the fields, "@name" is that person's id. The friend is a second plain member.
COMMANDS = [
    ("join", {"name": "Zoe"}, NEWCOMERS),
    ("join", {"name": "Zoe", "invitation": "@invitation"}, NEWCOMERS),
    ("leave", {}, FOR_MEMBERS | {"owner": "owner_must_stay", "applicant": "ok"}),
    ("change_name", {"name": "Zoe"}, FOR_MEMBERS),
    ("admit", {"player": "@applicant"}, FOR_MANAGERS),
    ("admit", {"player": "@removed"}, FOR_MANAGERS),
    ("decline", {"player": "@applicant"}, FOR_MANAGERS),
    ("remove", {"player": "@friend"}, FOR_MANAGERS),
    ("remove", {"player": "@manager"}, ABOVE_A_MANAGER),
    ("remove", {"player": "@owner"}, ABOVE_THE_OWNER),
    ("merge", {"player": "@friend", "into": "@member"}, FOR_MANAGERS),
    ("merge", {"player": "@manager", "into": "@friend"}, ABOVE_A_MANAGER),
    ("merge", {"player": "@owner", "into": "@manager"}, ABOVE_THE_OWNER),
    ("unmerge", {"player": "@merged"}, FOR_MANAGERS),
    ("appoint", {"player": "@friend", "role": "manager"}, FOR_THE_OWNER),
    ("appoint", {"player": "@manager", "role": "owner"}, FOR_THE_OWNER),
    ("rename", {"name": "Mondays"}, FOR_MANAGERS),
    ("replace_invitation", {}, FOR_MANAGERS),
    ("save_setup", {}, FOR_MANAGERS),
    ("delete_setup", {"id": "@setup"}, FOR_MANAGERS),
    ("start_season", {}, FOR_MANAGERS),
    ("rename_season", {"number": 1, "name": "Spring"}, FOR_MANAGERS),
]


def full_club(server):
    club = Circle(server).with_every_role()
    club.enter("friend")
    club.ids |= {"setup": club.save(), "invitation": club.invitation()}
    return club


@pytest.fixture(scope="module")
def club(server):
    club = full_club(server)
    club.table = club.open(coach=True, listed=True)
    return club


def test_the_tables_leave_nothing_out():
    guarded = ("/api/clubs", "/api/tables/{table}", "/api/me/", "/api/recovery")
    routes = {
        f"{method} {route.path}"
        for route in create_app(None).routes
        for method in getattr(route, "methods", None) or ()
        if method != "HEAD" and route.path.startswith(guarded)
    }
    assert routes == {*ROUTES, "POST /api/clubs/{club}"}
    tags = {command.__struct_config__.tag for command in get_args(ClubCommand)}
    assert tags == {type for type, _, _ in COMMANDS}


@pytest.mark.parametrize("route", ROUTES)
def test_a_route(club, route):
    method, path = route.split()
    body = {
        "POST /api/clubs": {"name": "Mine", "owner_name": "Me"},
        "POST /api/clubs/{club}/tables": {"setup": club.ids["setup"]},
        "POST /api/me/progress/{topic}": {"items": {}},
        "POST /api/recovery/accept": {"code": club.ids["invitation"]},
    }.get(route)
    path = path.format(
        club=club.id, table=club.table, number=1, topic="strategy", id=club.ids["friend"]
    )
    found = {role: outcome(club.people[role].request(method, path, json=body)) for role in ROLES}
    assert found == ROUTES[route]


def test_the_socket(club):
    def first_message(role):
        with club.people[role].socket(club.table) as socket:
            try:
                return {"snapshot": "ok"}[json.loads(socket.recv(PATIENCE))["type"]]
            except ConnectionClosed as closed:
                return closed.rcvd.reason

    assert {role: first_message(role) for role in ROLES} == FOR_MEMBERS


def test_taking_over_a_table(club):
    def take_over(role):
        with club.people[role].socket(table) as socket:
            send(socket, "take_over", id="mine")
            answer = until(
                socket, lambda message: "mine" in (message.get("ack"), message.get("id"))
            )
        return answer.get("code") or answer["table"]["host"]

    table = club.open()
    assert take_over("member") == "managers_only"
    assert take_over("manager") == club.ids["manager"]
    with club.people["manager"].socket(table) as host:
        until(host, bool)
        assert take_over("owner") == "not_absent"
    eventually(lambda: take_over("owner") == club.ids["owner"])


def test_what_each_role_is_shown(club):
    for role in OUTSIDERS:
        shown = {"id": club.id, "name": "Fridays", "player": club.ids[role], "inside": None}
        assert club.view(role) == shown | {"role": None if role == "stranger" else role}
    listed = {role: club.view(role)["inside"]["people"] for role in MEMBERS}
    assert {each["name"] for each in listed["member"]} == {*MEMBERS, "friend"}
    assert {each["role"] for each in listed["manager"]} == set(ROLES) - {"stranger"}
    finds_it = [role for role in ROLES if club.id in club.people[role].get("/api/clubs").text]
    assert finds_it == [*MEMBERS, "applicant"]
    assert club.table not in club.owner.get("/api/tables").text


@pytest.mark.parametrize(("type", "fields", "expected"), COMMANDS, ids=lambda v: str(v)[:40])
def test_a_command(server, club, type, fields, expected):
    def attempt(club, role):
        ids = {f"@{name}": id for name, id in club.ids.items()}
        return club.attempt(type, role, **{key: ids.get(v, v) for key, v in fields.items()})

    def state(club):
        return club.view(), club.invitation()

    refused = {role: code for role, code in expected.items() if code != "ok"}
    before = state(club)
    assert {role: attempt(club, role) for role in refused} == refused
    assert state(club) == before
    fresh = None
    for role in [role for role in ROLES if role not in refused]:
        # What one does to oneself leaves the club fit for the next to try.
        fresh = fresh if fresh and type in ("join", "leave", "change_name") else full_club(server)
        before = state(fresh)
        assert attempt(fresh, role) == "ok"
        assert state(fresh) != before or (type == "join" and role in MEMBERS)
