"""The coach at a table, the review of a hand, and the Learn page's lessons, drills and explorer."""

from collections.abc import Mapping
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from omaha8 import room
from omaha8.coach.course import LESSONS
from omaha8.coach.drills import DRILLS
from omaha8.coach.questions import QuizAnswer
from omaha8.coach.reading import read
from omaha8.coach.review import review
from omaha8.coach.starting import explore
from omaha8.engine import Event
from omaha8.errors import Omaha8Error
from omaha8.server.http import identity
from omaha8.server.http.api import answer, read_json, read_query
from omaha8.server.routes.tables import table_state
from omaha8.server.services import services

T = TypeVar("T")


class HandToReview(Struct, forbid_unknown_fields=True):
    events: list[Event]
    seat: int
    tournament: bool = False


class DrillSeed(Struct):
    seed: Annotated[int, Meta(ge=0, lt=2**53)]


class HoleToExplore(Struct):
    cards: str


async def coach(request: Request) -> Response:
    shared, player = services(request), await identity.player(request)
    state = await table_state(request)
    try:
        view = room.coached_view(state, player)
    except Omaha8Error as error:
        if error.code != "no_hand":
            raise
        return answer(None)  # the hand ended while the page was asking
    return answer(await shared.pools.quick.run(read, view, room.policy_of(state).prize_race()))


async def review_hand(request: Request) -> Response:
    hand = await read_json(request, HandToReview)
    heavy = services(request).pools.heavy
    return answer(await heavy.run(review, hand.events, hand.seat, hand.tournament))


async def lesson(request: Request) -> Response:
    return answer(await services(request).pools.quick.run(_named(request, LESSONS).steps))


async def mark_lesson(request: Request) -> Response:
    mark, given = _named(request, LESSONS).mark, await read_json(request, QuizAnswer)
    return answer(await services(request).pools.quick.run(mark, request.path_params["step"], given))


async def drill(request: Request) -> Response:
    exercise, seed = _named(request, DRILLS).exercise, read_query(request, DrillSeed).seed
    return answer(await services(request).pools.quick.run(exercise, seed))


async def mark_drill(request: Request) -> Response:
    mark, seed = _named(request, DRILLS).mark, read_query(request, DrillSeed).seed
    number, given = request.path_params["question"], await read_json(request, QuizAnswer)
    return answer(await services(request).pools.quick.run(mark, seed, number, given))


async def starting_hand(request: Request) -> Response:
    return answer(
        await services(request).pools.quick.run(explore, read_query(request, HoleToExplore).cards)
    )


def _named(request: Request, things: Mapping[Any, T]) -> T:
    if (thing := things.get(request.path_params["name"])) is None:
        raise HTTPException(404)
    return thing


routes = [
    Route("/api/tables/{table}/coach", coach),
    Route("/api/review", review_hand, methods=["POST"]),
    Route("/api/learn/lessons/{name}", lesson),
    Route("/api/learn/lessons/{name}/{step:int}", mark_lesson, methods=["POST"]),
    Route("/api/learn/drills/{name}", drill),
    Route("/api/learn/drills/{name}/{question:int}", mark_drill, methods=["POST"]),
    Route("/api/learn/starting-hand", starting_hand),
]
