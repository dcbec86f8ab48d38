"""What a table says is what it does, and it decides nothing for the player."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.pace import type_on, write
from tests.browser.screens import PHONE
from tests.browser.seats import Game, Guest, choose, first_to_act, press, seat_of, sit
from tests.live import LiveServer

COUNT_PINGS = """
    window.unanswered = 0;
    window.WebSocket = class extends WebSocket {
        constructor(url) {
            super(url);
            this.addEventListener("message", ({ data }) => unanswered -= data.includes('"pong"'));
        }
        send(data) {
            unanswered += data.includes('"ping"');
            super.send(data);
        }
    };
"""


def posts_of(guest, name):
    """The kinds of blind that the player posted in the latest hand."""
    names = guest.table["names"]
    return [post["kind"] for post in guest.events[0]["posts"] if names[post["seat"]] == name]


def test_the_bar_shows_the_stakes_in_play_and_a_change_is_announced(server, visit):
    with Game(server, seats=2, name="Friday") as game:
        page = visit(game.path)
        bob = first_to_act(game, page)
        details, hands = page.locator(".play-title p"), bob.table["hands"]
        page.evaluate("holdsNews = true")
        changed = {**game.host.table["settings"], "blinds": [10, 20], "hole_cards": 5}
        changed["run_twice"] = True
        game.host.send("configure", settings=changed)
        expect(page.locator(".news")).to_have_text(
            "From the next hand: Pot-Limit Big O 10/20 · Run it twice"
        )
        expect(details).to_have_text(f"Pot-Limit 5/10 · Next: Pot-Limit Big O 10/20 · Hand {hands}")
        press(page, "f")
        expect(details).to_have_text(f"Pot-Limit Big O 10/20 · Hand {hands + 1} · Run it twice")
        expect(page.locator(".news")).to_have_text(
            "Now playing: Pot-Limit Big O 10/20 · Run it twice"
        )
        expect(page.locator(".hero .hole [data-card]")).to_have_count(5)


def test_the_sheets_say_what_happens_to_a_hand_under_way(server, visit):
    with Game(server, seats=2) as game:
        page = visit(game.path, PHONE)
        first_to_act(game, page)
        for sheet, words in [
            ("Ledger", "as they were when this hand began"),
            ("Top up", "When this hand is over"),
            ("Leave the table", "the table checks for you, and folds to any bet"),
        ]:
            choose(page, sheet)
            expect(page.get_by_role("dialog")).to_contain_text(words)
            page.keyboard.press("Escape")


def test_a_sit_and_go_names_its_stakes_lets_a_hand_be_finished_and_can_close_early(server, visit):
    with Game(server, seats=2, name="Cup", sit_and_go={"stack": 500}) as game:
        page = visit(game.path, PHONE)
        bob = first_to_act(game, page)
        expect(page.get_by_role("heading", level=1)).to_have_text("Pot-Limit 5/10")
        expect(page.locator(".play-title p")).to_contain_text("· Cup")
        expect(page.get_by_role("timer").filter(has_text="Level 1")).to_be_in_viewport(ratio=1)
        press(page, "c")
        choose(page, "Sit out")
        expect(page.get_by_text("You sit out after this hand")).to_be_visible()
        bob.act("raise_to", amount=20)
        press(page, "f")
        expect(page.get_by_text("While you are away you pay your blinds")).to_be_visible()

        game.host.until(lambda: game.host.table["hands"] > bob.table["hands"])
        spectator = visit(game.path, PHONE)
        expect(spectator.get_by_text("You are watching")).to_be_visible()
        game.host.send("close")
        expect(spectator.locator(".dock")).to_contain_text("The table closes after this hand")
        game.play(lambda bob: bob.act("fold"), None)
        expect(page.get_by_text("This table is closed")).to_be_visible()
        choose(page, "Standings")
        expect(page.get_by_role("dialog")).to_contain_text("closed early")
        expect(page.get_by_role("dialog")).not_to_contain_text("still playing")


def test_a_newcomer_and_one_who_comes_back_choose_to_post_or_wait(server, visit):
    def fold_hand():
        hands = game.host.table["hands"]
        game.play(
            lambda guest: guest.act("fold"),
            lambda: press(page, "f" if game.host.turn["asks"] == "bet" else "m"),
            until=lambda _: game.host.table["hands"] > hands,
        )
        game.host.until(lambda: game.host.table["hands"] > hands)

    with Game(server, seats=4) as game:
        for name in ("Bob", "Cat", "Dan"):
            game.seat(name)
        game.deal(last=False)
        page = visit(game.path, PHONE)
        page.get_by_role("button", name="Take a seat").click()
        expect(page.get_by_label("Wait for the big blind")).to_be_checked()
        expect(page.get_by_label("Post 10 and play")).not_to_be_checked()
        write(page.get_by_label("Your name"), "Ann")
        page.get_by_role("button", name="Sit down").click()
        expect(page.get_by_text("You are waiting for the big blind")).to_be_visible()
        while "Ann" not in game.host.table["names"]:
            fold_hand()
        assert posts_of(game.host, "Ann") == ["big_blind"]

        choose(page, "Sit out")
        expect(page.get_by_role("button", name="I’m back")).to_be_visible()
        for _ in range(5):
            fold_hand()
        page.get_by_role("button", name="Menu").click()
        menu = page.get_by_role("dialog")
        expect(menu.get_by_role("button", name="Wait for the big blind")).to_be_visible()
        menu.get_by_role("button", name="Post 15 and play").click()
        game.host.until(lambda: not game.host.table["chairs"][3]["sitting_out"])
        assert not game.host.table["chairs"][3]["waits"]


def test_a_spectator_whose_name_is_taken_chats_under_another(server, visit):
    with Game(server) as game:
        game.seat("Tom")
        page = visit()
        write(page.get_by_label("Your name"), "Tom")
        page.goto(game.path)
        write(page.get_by_label("Message"), "hi\n")
        expect(page.get_by_text("Someone here has that name.")).to_be_visible()
        page.get_by_label("Your name").press("End")
        type_on(page, "my\n")
        expect(page.locator(".chat p").last).to_have_text("Tommy hi")


def test_hole_cards_are_sorted_and_the_pot_is_printed_once(server, visit):
    with Game(server, seats=2, blinds=[7, 17]) as game:
        page = sit(visit(game.path, PHONE), "Ann")
        game.seat("Bob")
        game.deal(["3dKs2cAs", "3hKd2dAd"])
        game.play(Guest.call, lambda: press(page, "c"), lambda seen: "street" in seen[-1])
        expect(page.locator(".board .card")).to_have_count(3)
        expect(seat_of(page, "Ann").locator(".card")).to_have_text(["A", "K", "3", "2"])
        assert page.locator(".table").inner_text().count("34") == 1


def test_a_move_that_waits_for_the_database_is_neither_denied_nor_a_lost_connection(
    visit, tmp_path
):
    with LiveServer(tmp_path) as server, Game(server, seats=2) as game:
        page = visit(server.url + game.path, PHONE)
        page.add_init_script(COUNT_PINGS)
        page.clock.install()
        page.reload()
        bob = first_to_act(game, page)
        with closing(sqlite3.connect(next(tmp_path.rglob("room.sqlite3")))) as database:
            database.execute("BEGIN EXCLUSIVE")
            press(page, "c")
            expect(page.locator(".dock")).to_contain_text("Play will go on, with nothing lost")
            for _ in range(6):
                page.clock.run_for(2000)
                page.wait_for_function("() => !unanswered")  # or its clock outruns the server
                page.wait_for_timeout(200)
                assert page.locator(".play-alerts").inner_text() == ""
        bob.until(lambda: bob.events[-1]["type"] == "called")
        expect(page.get_by_text("Waiting for Bob")).to_be_visible()
