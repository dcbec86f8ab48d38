"""The Strategy page's routes."""

import pytest

from tests.live import refusal


def test_a_problem_is_dealt_marked_and_studied(server):
    visitor, table = server.visitor(), {"game": "limit", "cards": 5, "seats": 3}

    def get(route, **fields):
        return visitor.get(f"/api/strategy/{route}", params=table | fields).json()

    problem = get("drill", situation="flop-facing-bet", seed=3)
    spot = {name: "".join(problem[name]) for name in ("line", "board", "hand")}
    assert get("mark", **spot, play="c")["frequencies"] == pytest.approx(
        get("hand", **spot)["frequencies"], abs=0.001
    )
    assert get("spot", **spot)["strategy"]["plays"] == problem["plays"]
    assert get("ranges", **spot)[0]["seat"] == problem["seat"]
    assert [column["place"] for column in get("chart")["columns"]] == ["BTN", "SB"]


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("spot?game=stud", "malformed"),
        ("spot?line=r99", "line_impossible"),
        ("hand?hand=" + ",".join(["A2"] * 60), "range_too_many"),
        ("hand?hand=set", "range_needs_board"),
        ("chart?cards=6", "invalid"),
        ("drill?situation=flop&seed=1", "malformed"),
        ("mark?hand=As2s3dKd", "malformed"),
    ],
)
def test_what_cannot_be_answered_is_refused(server, path, code):
    response = server.visitor().get(f"/api/strategy/{path}")
    assert refusal(response) == (400, code)
