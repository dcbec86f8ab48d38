import runpy
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event

import pytest

from omaha8 import Call, Check, Hand, Post, RaiseTo, Rules
from omaha8.bots import load
from omaha8.bots.bot import ask
from omaha8.protocol.client import ClientError, _view, play
from tests.live import PATIENCE, ROOT, LiveServer
from tests.server import players
from tests.server.test_tournaments import create, lobby


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("client"), pace=0.01, seed=1) as server:
        yield server


def invitation(server, **table):
    return f"{server.url}/t/{server.visitor().create(**table)}"


def net(server, link, name):
    rows = server.visitor().get(f"/api/tables/{link.rpartition('/')[2]}/ledger").json()
    return next(row["net"] for row in rows if row["name"] == name)


class Watched:
    def __init__(self, bot):
        self.act, self.hands = bot.act, 0

    def observe(self, view):
        self.hands += 1


def test_a_view_from_events_is_the_engines_own():
    bot, rng = load("random"), Random(0)
    bot.seed(0)
    rules = Rules("no-limit", (5, 10), ante=2, ask_to_show=True, run_twice=True)
    posts = [Post(0, "small_blind", 5), Post(1, "big_blind", 10), Post(2, "dead_blind", 5)]
    for seed in range(200):
        hand = Hand(rules, [rng.randint(20, 400) for _ in range(4)], seed=seed, posts=posts)
        while not hand.is_over:
            view = hand.view(hand.actor)
            assert _view(view.events, view.seat) == view
            hand.act(ask(bot, view).action)
        assert _view(hand.view(0).events, 0) == hand.view(0)


def test_the_example_plays_its_hands_and_leaves(server):
    bot = Watched(runpy.run_path(ROOT / "examples/table_bot.py")["AceDeuce"]())
    link = invitation(server, bots=["easy"])
    won = play(bot, link, "Ace", hands=5)
    assert bot.hands in (5, 6)  # a hand that had already begun is folded
    assert won == net(server, link, "Ace")


@pytest.mark.parametrize("act", [lambda view: 1 / 0, lambda view: RaiseTo(1), lambda view: "call"])
def test_a_faulty_bot_is_checked_or_folded(server, caplog, act):
    bot = Watched(load("caller"))
    bot.act = act
    play(bot, invitation(server, bots=["easy"]), hands=3)
    assert bot.hands >= 3 and "The bot" in caplog.text


def test_two_bots_play_a_sit_and_go_to_its_end(server):
    settings = {"seats": 2, "structure": "no-limit", "sit_and_go": {"stack": 60}}
    link = invitation(server, settings=settings)
    with ThreadPoolExecutor() as threads:
        games = [threads.submit(play, load(name), link, name) for name in ("strong", "maniac")]
        assert sorted(game.result(PATIENCE) for game in games) == [-60, 60]


def test_a_bot_that_goes_broke_buys_in_again(server):
    link = invitation(server, settings={"structure": "no-limit", "buy_in": [20, 20]}, bots=["hard"])
    bot = Watched(load("maniac"))
    assert play(bot, link, hands=12) == net(server, link, "Bot") and bot.hands >= 12


def test_the_bot_keeps_its_seat_through_a_restart(server):
    link, bot, playing = invitation(server, bots=["easy"]), Watched(load("caller")), Event()
    bot.observe = lambda view: playing.set()
    with ThreadPoolExecutor() as threads:
        game = threads.submit(play, bot, link, hands=6)
        assert playing.wait(PATIENCE)
        server.stop()
        server.start()
        assert game.result(PATIENCE) == net(server, link, "Bot")


def test_links_and_tables_that_give_no_seat_are_refused(server):
    full = invitation(server, settings={"seats": 2}, bots=["easy", "easy"])
    for link, message in [
        ("nonsense", "looks like"),
        (f"{server.url}/t/nowhere", "no table at"),
        (f"{server.url}/tournaments/nowhere", "no tournament at"),
        (full, "full|free|taken"),
    ]:
        with pytest.raises(ClientError, match=message):
            play(load("caller"), link)
    with pytest.raises(ClientError, match="buy_in"):
        play(load("caller"), invitation(server), buy_in=-1)


def test_a_subclass_of_an_action_is_played_as_that_action(server, caplog):
    class Limp(Call, frozen=True, tag="limp"):
        pass

    class Knock(Check, frozen=True, tag="knock"):
        pass

    bot = Watched(load("caller"))
    bot.act = lambda view: Limp() if view.options.call else Knock()
    play(bot, invitation(server, bots=["easy"]), hands=2)
    assert bot.hands >= 2 and "The bot" not in caplog.text


def test_bots_enter_a_tournament_and_follow_their_moves_through_a_restart(server):
    host, levels = server.visitor(), [{"blinds": [10, 20], "seconds": 600}]
    settings = {"seats": 2, "stack": 100, "clock": 600, "levels": levels, "structure": "no-limit"}
    tournament = create(host, settings=settings)
    link, names = f"{server.url}/tournaments/{tournament}", ["Ann", "Bo", "Cy", "Di", "Ed"]

    def ranks():
        return host.get(f"/api/tournaments/{tournament}/ranks").json()

    with ThreadPoolExecutor(len(names)) as threads:
        games = {name: threads.submit(play, load("maniac"), link, name) for name in names}
        players.eventually(lambda: len(ranks()) == len(names))
        with pytest.raises(ClientError, match="that name"):
            play(load("caller"), link, "Ann")
        with lobby(host, tournament) as socket:
            players.ask(socket, "start")
        server.stop()
        server.start()
        # Nobody's clock runs out in this time, so a bot that missed a move would hold it up.
        won = {name: game.result(2 * PATIENCE) for name, game in games.items()}
    assert won == {rank["name"]: rank["prize"] - 100 for rank in ranks()}
    assert ranks()[0]["stack"] == 500
    with pytest.raises(ClientError, match="is over"):
        play(load("caller"), link)


def test_a_bot_wins_nothing_in_a_tournament_that_is_called_off(server):
    host = server.visitor()
    tournament = create(host)
    link = f"{server.url}/tournaments/{tournament}"
    with pytest.raises(ClientError, match="buy_in"):
        play(load("caller"), link, buy_in=100)
    with ThreadPoolExecutor() as threads, lobby(host, tournament) as socket:
        game = threads.submit(play, load("caller"), link)
        players.until(socket, lambda news: news["lobby"]["entrants"])
        players.ask(socket, "close")
        assert game.result(PATIENCE) == 0
