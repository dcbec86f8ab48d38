import pytest

from tests.live import LiveServer
from tests.postgres import postgres  # noqa: F401


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("server"), warm=True) as server:
        yield server
        assert "Traceback" not in server.log
