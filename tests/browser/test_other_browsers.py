"""A short round of the site in Firefox and in WebKit: a hand, a lesson, Odds and an import."""

import pytest

from omaha8.coach.course import LESSONS
from omaha8.coach.questions import QuizAnswer
from tests.browser import drivers
from tests.browser.drivers import ENTER
from tests.browser.seats import Game, Guest
from tests.history import samples

pytestmark = pytest.mark.slow(ci=True)


@pytest.fixture(scope="module", params=[drivers.firefox, drivers.webkit])
def tab(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as browser:
        yield browser


def test_a_hand_is_played_to_its_showdown_and_kept(server, tab):
    with Game(server, seats=2, structure="limit") as game:
        tab.open(server.url + game.path)
        tab.tap(".vacant button")
        tab.write("dialog [autocomplete=nickname]", "Ann" + ENTER)
        tab.expect(".plate", "Ann")
        game.seat("Bob")
        game.deal(["As2sKdKc", "Ah2hQdJc"], "4c5h8dKs9h")

        def call_or_show():
            asks = game.host.turn["asks"]
            tab.tap(f".action[aria-keyshortcuts={'c' if asks == 'bet' else 's'}]")

        game.play(Guest.call, call_or_show)
        tab.expect(".board .card", "4", "5", "8", "K", "9")
        result = "+5" if game.host.table["names"][0] == "Ann" else "-5"
    tab.open(f"{server.url}/hands")
    tab.expect(".hand-list .net", result)


def test_enter_in_the_lobby_opens_a_named_table_for_friends(server, tab):
    tab.open(server.url)
    tab.tap("summary")
    tab.write("details input", "Friday" + ENTER)
    tab.expect(".play-bar", "Friday")
    tab.open(server.url)
    tab.expect(".yours .listing:first-of-type", "With friends")


def test_a_lesson_is_finished_across_a_reload(server, tab):
    lesson = LESSONS["side-pots"]
    tab.open(f"{server.url}/learn/lessons/side-pots")
    tab.tap(".action[data-tone=call]")
    tab.tap("[data-step='1'] .learn-onward")
    for place, amount in enumerate(lesson.mark(2, QuizAnswer()).solution.numbers, 1):
        tab.write(f".ask-amount:nth-of-type({place}) input", str(amount))
    tab.reload()
    tab.tap(".ask [type=submit]")
    tab.expect(".ask-verdict", "Right!")
    tab.tap(".learn-onward")
    tab.expect(".learn-onward", "Next lesson")
    tab.tap(".learn-bar a")
    tab.expect("[data-done=true]", "All-ins and side pots")


def test_odds_are_worked_out_for_typed_and_tapped_cards(server, tab):
    tab.open(f"{server.url}/odds")
    tab.write(".odds-entry input", "As2s3dKd")
    for card in ("Ah", "Ac", "4h", "5c"):
        tab.tap(f".picker [data-card='{card}']")
    tab.expect(".odds-share b", "45.1%", "54.9%")
    tab.reload()
    tab.expect(".odds-entry input", "As2s3dKd", "AhAc4h5c", "", "")


def test_a_file_is_imported_kept_and_replayed(server, tab, tmp_path):
    file = tmp_path / "lyra.txt"
    file.write_text(samples.SIDE_POT, encoding="utf-8")
    tab.open(f"{server.url}/hands?site=PokerStars")  # the library may hold the room's hands too
    tab.expect(".add-files", "Add files")
    tab.choose_file("[type=file]", file)
    tab.expect(".hand-list .net", "+€12.06")
    tab.tap(".hand-list a")
    tab.expect("h1", "Hand #501")
    tab.reload()
    tab.expect(".equities tbody td:last-child", "%", "%", "%")
    tab.tap(".transport button:last-child")
    tab.expect(".equities tbody td:last-child", "75.0%", "25.0%", "0%")
    tab.expect(".replay-log", "Ann calls €9.50 and is all-in")
