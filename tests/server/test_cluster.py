"""Two real servers that share a room on a real PostgreSQL."""

import signal

import psycopg
import pytest

from tests.live import PATIENCE, LiveServer, eventually
from tests.server.players import Player, assert_ledger_balances, seat_two

# The 15 seconds that the hosting page promises need a machine that is not busy with other tests.
PROMISED = pytest.param(15, marks=pytest.mark.slow)


def owner(url):
    with psycopg.connect(url) as db:
        (address,) = db.execute("SELECT address FROM leases").fetchone()
        return address and f"http://{address}"


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.mark.parametrize("takeover", [PATIENCE, PROMISED])
def test_play_goes_on_through_the_loss_of_either_server_and_of_the_database(
    postgres, url, tmp_path, takeover
):
    with (
        LiveServer(tmp_path / "a", "--database", url, pace=0) as a,
        LiveServer(tmp_path / "b", "--database", url, pace=0) as b,
    ):
        host, guest = a.visitor(), a.visitor()
        table = seat_two(host, guest)
        # Ann gives up on a silent server by herself. Bob relies on his own server to notice.
        with (
            Player(host, table, [a.url, b.url], silence=4) as ann,
            Player(guest, table, [b.url]) as bob,
        ):
            bob.plays_on()
            assert owner(url) == a.url

            a.kill()
            bob.plays_on(takeover)
            assert owner(url) == b.url

            a.start()
            bob.move_to(a.url)
            bob.plays_on()
            b.process.send_signal(signal.SIGSTOP)
            bob.plays_on(takeover)
            b.process.send_signal(signal.SIGCONT)
            eventually(lambda: "taken over by another server" in b.log)
            bob.move_to(b.url)
            bob.plays_on()
            assert owner(url) == a.url

            postgres.stop()
            try:
                eventually(lambda: bob.status == "stalled")
                assert host.get("/healthz").status_code == 503
            finally:
                postgres.start()
            bob.plays_on()
            eventually(lambda: host.get("/healthz").status_code == 200)  # b may have been first

            leaving, staying = (a, b) if owner(url) == a.url else (b, a)
            bob.move_to(staying.url)
            assert leaving.stop() == 0
            assert owner(url) in (None, staying.url)  # no lease is left to run out
            bob.plays_on()
            bob.finishes_the_hand()
        assert_ledger_balances(staying.visitor(), table)
        ann.check_against(url)
        bob.check_against(url)
        assert "Traceback" not in a.log + b.log
