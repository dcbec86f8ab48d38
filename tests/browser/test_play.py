"""One person at the table: the buttons, the showdown, and whole hands against bots."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pace import type_on, write
from tests.browser.screens import PHONE
from tests.browser.seats import Game, Guest, first_to_act, press, seat_of, sit, verdicts


def check_or_call(page):
    page.locator(".action-bar").wait_for()
    press(page, "c" if page.locator("[data-tone=call]").count() else "m")


@pytest.mark.parametrize(
    ("structure", "title"),
    [
        pytest.param("Limit", "Limit 10/20", marks=pytest.mark.slow(ci=True)),
        ("Pot-Limit", "Pot-Limit 5/10"),
        pytest.param("No-Limit", "No-Limit 5/10", marks=pytest.mark.slow(ci=True)),
    ],
)
def test_play_now_deals_hand_after_hand(visit, structure, title):
    page = visit()
    page.get_by_label(structure, exact=True).check()
    page.get_by_label("Seats").select_option(label="2")
    page.get_by_label("Easy").check()
    page.get_by_role("button", name="Play now").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(title)
    expect(page.locator(".plate")).to_have_count(2)

    third_hand = page.get_by_role("heading", name="Hand 3")
    rebuy = page.get_by_role("button", name="Buy in for")
    onward = rebuy.or_(page.locator(".primary", has_text="Next hand"))
    turn = page.locator(".action-bar")
    while third_hand.or_(turn).or_(onward).first.wait_for() or not third_hand.count():
        if button := next(iter(onward.element_handles()), None):
            button.click()
            button.wait_for_element_state("hidden")
        elif turn.count():
            check_or_call(page)
    expect(page.locator(".hand-log:has([data-step=payout])").nth(1)).to_be_attached()


def test_a_bet_is_sized_by_preset_key_slider_or_number(server, visit):
    with Game(server, seats=2) as game:
        page = visit(game.path, PHONE)
        bob = first_to_act(game, page)
        raise_button = page.locator("[data-tone=raise]")
        expect(raise_button).to_contain_text("Raise to 20")
        expect(page).to_have_title(re.compile("Your turn"))
        expect(page.get_by_role("button", name="All-in")).to_have_count(0)  # above the pot

        page.get_by_role("button", name="Pot", exact=True).click()
        expect(raise_button).to_contain_text("Raise to 30")
        page.keyboard.press("1")
        expect(raise_button).to_contain_text("Raise to 20")
        page.get_by_role("slider").press("ArrowRight")
        expect(raise_button).to_contain_text("Raise to 21")
        for wrong in ("31", "19", "20.5", ""):
            write(page.get_by_label("Amount"), wrong)
            expect(raise_button).to_be_disabled()
        page.keyboard.press("Escape")
        expect(page.get_by_label("Amount")).not_to_be_focused()
        page.keyboard.press("3")
        expect(raise_button).to_contain_text("Raise to 30")
        page.get_by_label("Amount").click()
        type_on(page, "２７")
        page.keyboard.press("Enter")
        bob.until(lambda: any(event.get("to") == 27 for event in bob.events))
        expect(page).not_to_have_title(re.compile("Your turn"))


def test_folding_asks_first_when_checking_is_free(server, visit):
    with Game(server, seats=2) as game:
        page = visit(game.path, PHONE)
        bob = first_to_act(game, page)
        page.keyboard.press("c")
        bob.act("check")
        bob.act("check")
        expect(page.locator("[data-tone=call]")).to_contain_text("Check")
        page.keyboard.press("f")
        page.get_by_role("button", name="Check instead").click()
        bob.act("check")
        assert "folded" not in [event["type"] for event in bob.events]

        expect(page.locator(".board .card")).to_have_count(4)
        page.locator("[data-tone=fold]").click()
        page.get_by_role("button", name="Fold anyway").click()
        bob.until(lambda: any(event["type"] == "folded" for event in bob.events))


def test_a_call_chosen_ahead_is_dropped_when_the_price_changes(server, visit):
    with Game(server, seats=2) as game:
        page = visit(game.path, PHONE)
        bob = first_to_act(game, page)
        press(page, "c")
        ahead = page.get_by_role("group", name="Choose ahead")
        ahead.get_by_role("button", name="Check", exact=True).click()
        expect(ahead.get_by_role("button", pressed=True)).to_have_text("Check")
        bob.act("raise_to", amount=30)
        expect(page.locator("[data-tone=call]")).to_contain_text("Call 20")
        press(page, "c")

        expect(page.locator(".board .card")).to_have_count(3)
        ahead.get_by_role("button", name="Check / fold").click()
        expect(ahead.get_by_role("button", pressed=True)).to_have_text("Check / fold")
        bob.act("raise_to", amount=10)
        bob.until(lambda: any(event["type"] == "folded" for event in bob.events))


def test_the_showdown_lights_each_half_and_names_a_quarter(server, visit):
    with Game(server, seats=2) as game:
        page = visit(game.path, PHONE)
        game.seat("Ann"), game.seat("Bob")
        expect(page.locator(".plate")).to_have_count(2)  # a page that comes late sees no verdicts
        kings, other = game.deal(["As2sKdKc", "Ah2hQdJc"], "4c5h8dKs9h")
        game.play(Guest.call, None)
        high, low = verdicts(page, 2)
        assert high["text"] == f"Pot · High Three kings + 9-8{kings} wins 10"
        assert (high["high"], high["low"]) == ("8d 9h Kc Kd Ks", "")
        assert re.fullmatch(f"Pot · Low 8-5-4-2-A.* share 10{other} is quartered", low["text"])
        assert (low["high"], low["low"]) == ("", "2h 2s 4c 5h 8d Ah As")
        expect(seat_of(page, kings).locator(".behind")).to_have_text("1,005")
        expect(page.get_by_role("log").filter(has_text="Flop")).to_contain_text("4 of clubs")


def test_best_hands_stand_under_the_cards_and_a_scoop_is_said(server, visit):
    with Game(server, seats=2) as game:
        page = sit(visit(game.path, PHONE), "Ann")
        game.seat("Bob")
        winner, _ = game.deal(["AsAdKc2c", "QhQd3s4s"], "KsKh9d9cTh")
        game.play(
            Guest.call, lambda: press(page, "c"), until=lambda _: game.host.turn["asks"] != "bet"
        )
        if winner == "Bob":
            expect(page.locator(".action-bar")).to_contain_text("Your hand is beaten")
            press(page, "s")
            expect(page.locator(".verdict")).to_be_visible()
            expect(page.get_by_role("log")).to_contain_text("Ann shows")
        best = "Three kings + A-10" if winner == "Ann" else "Two pair, kings and queens + 10"
        expect(page.locator(".best-hands")).to_have_text(f"High {best}Low none")
        expect(page.locator(".verdict")).to_contain_text(f"{winner} wins 20No low · Scoop!")


def test_a_player_busts_and_buys_in_again_by_keyboard_alone(server, visit):
    with Game(server, seats=2, structure="no-limit") as game:
        page = sit(visit(game.path, PHONE), "Ann")
        bob = game.seat("Bob", buy_in=2000)
        names = game.deal(last=False)
        holes = {"Ann": "7c7d6s6h", "Bob": "AsAdKcKd"}
        server.stack([holes[name] for name in reversed(names)], "AhAcTd9c5h")  # the second hand

        def keys(*pressed):
            bar = page.wait_for_selector(".action-bar")
            for key in pressed:
                page.keyboard.press(key)
            bar.wait_for_element_state("hidden")

        game.play(lambda bob: bob.act("fold"), lambda: keys("f" if names[1] == "Ann" else "m"))
        game.host.until(lambda: game.host.table["hands"] == 2)
        game.play(Guest.shove, lambda: keys("4", "r") if names[0] == "Ann" else keys("c"))

        expect(page.get_by_text("You are out of chips")).to_be_visible()
        expect(page.get_by_role("button", name="Buy in for 1,000")).to_be_focused()
        page.keyboard.press("Enter")
        bob.until(lambda: bob.table["hands"] == 3)
        assert bob.events[0]["stacks"][bob.table["names"].index("Ann")] == 1000


def test_the_language_follows_the_browser_and_the_switch_is_remembered(visit):
    expect(
        visit(size=PHONE, locale="de-AT").get_by_role("button", name="Jetzt spielen")
    ).to_be_visible()
    expect(visit(size=PHONE, locale="fr-FR").get_by_role("button", name="Play now")).to_be_visible()
    page = visit(size=PHONE, locale="zh-CN")
    expect(page.locator("html")).to_have_attribute("lang", "zh-CN")
    page.get_by_role("button", name="设置").click()
    diamond = page.locator("dialog [data-card='3d']")
    expect(diamond).to_have_css("color", "rgb(207, 34, 51)")
    page.get_by_label("四色牌").check()
    expect(diamond).to_have_css("color", "rgb(21, 96, 212)")
    page.get_by_label("Deutsch").check()
    page.reload()
    expect(page.get_by_role("button", name="Jetzt spielen")).to_be_visible()


def test_wrong_links_lead_back_to_the_lobby(visit):
    page = visit("/t/nosuchtable", PHONE)
    expect(page.get_by_role("heading")).to_have_text("There is no table at this link.")
    page.goto("/nowhere")
    page.get_by_role("link", name="Back to the lobby").click()
    expect(page.get_by_role("button", name="Play now")).to_be_visible()
