import pytest

from omaha8.store.store import Store
from tests.postgres import postgres  # noqa: F401


@pytest.fixture(params=["sqlite", "postgresql"])
def place(request, tmp_path):
    if request.param == "sqlite":
        return tmp_path / "room"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
async def store(place):
    async with Store.open(place) as store:
        yield store
