"""The lobby: its form, and its lists of tables."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pace import double_tap, write
from tests.browser.screens import PHONE, second_tab
from tests.browser.seats import Game, choose


def with_options(page):
    page.locator("summary").click()
    return page


def created(page, gesture):
    """What the gesture asks the server for."""
    with page.expect_request(lambda request: request.method == "POST") as asked:
        gesture()
    expect(page).to_have_url(re.compile("/t/"))
    return asked.value.post_data_json


@pytest.mark.parametrize(
    ("box", "text", "bots"), [("Table name", "Friday", 0), ("Ante", "1", 0), ("Your name", "Al", 5)]
)
def test_enter_among_the_options_opens_a_table_for_friends(visit, box, text, bots):
    page = with_options(visit())
    write(page.get_by_label(box), text)
    table = created(page, lambda: page.keyboard.press("Enter"))
    assert (len(table.get("bots", [])), table["settings"]["practice"]) == (bots, bots > 0)


def test_a_double_tap_opens_one_table(visit):
    page, requests = visit(), []
    page.on("request", lambda request: requests.append(request.method))
    double_tap(page.get_by_role("button", name="Create a table"))
    expect(page.locator(".play-bar")).to_be_visible()
    assert requests.count("POST") == 1


def test_a_half_filled_form_outlasts_a_reload(visit):
    page = with_options(visit())
    write(page.get_by_label("Table name"), "Friday")
    page.get_by_label("Big blind").clear()
    page.reload()
    expect(page.get_by_label("Big blind")).to_have_value("")
    write(page.get_by_label("Big blind"), "１,500")
    settings = created(page, lambda: page.keyboard.press("Enter"))["settings"]
    assert (settings["name"], settings["blinds"]) == ("Friday", [5, 1500])


def test_the_options_open_without_a_jump_where_scrolling_makes_up_for_none(visit):
    page = visit(size=PHONE, locale="de-DE")
    page.evaluate("document.documentElement.style.overflowAnchor = 'none'")
    summary = page.locator("summary")
    summary.scroll_into_view_if_needed()
    before = summary.bounding_box()
    summary.click()
    expect(page.get_by_label("Big Blind")).to_be_visible()
    assert summary.bounding_box() == before
    expect(page.locator("[value=friends]")).to_be_in_viewport()


def test_too_big_a_blind_is_refused_with_its_limit_in_the_players_language(visit):
    page = with_options(visit(locale="de-DE"))
    box = page.get_by_label("Big Blind")
    write(box, "20.000.000")
    page.keyboard.press("Enter")
    assert box.evaluate("box => box.validationMessage") == (
        "Gib eine ganze Zahl von 5 bis 10.000.000 ein."
    )
    expect(page.get_by_role("alert")).to_have_count(0)


def test_tables_from_two_tabs_are_both_listed_on_a_phones_first_screen(visit):
    page = visit(size=PHONE)
    for tab in (page, second_tab(page)):
        tab.get_by_role("button", name="Create a table").click()
        expect(tab.locator(".play-bar")).to_be_visible()
    page.goto("/")
    expect(page.locator(".yours .listing")).to_have_count(2)
    expect(page.locator(".yours")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Play now")).to_be_in_viewport(ratio=1)


def test_a_started_sit_and_go_offers_no_seats(server, visit):
    with Game(server, seats=4, listed=True, sit_and_go={}) as game:
        game.seat("Ann"), game.seat("Bob")
        page = visit()
        listing = page.locator(f"[href='{game.path}']")
        expect(listing).to_contain_text("2 free")
        game.host.send("start")
        game.deal(last=False)
        page.reload()
        expect(listing).to_contain_text("under way, so you can only watch")


def test_your_tables_follow_a_change_of_stakes_and_drop_a_practice_that_was_left(visit):
    page = visit()
    settings = {"name": "Friday", "practice": True, "seats": 2}
    table = {"name": "Ann", "bots": ["easy"], "settings": settings}
    page.goto(f"/t/{page.request.post('/api/tables', data=table).json()['id']}")
    expect(page.locator("[data-tone=call]")).to_contain_text("Call")  # so leaving ends the hand
    lobby = second_tab(page, "/")
    expect(lobby.locator(".yours")).to_contain_text("Pot-Limit 5/10")
    choose(page, "Stakes and rules")
    page.get_by_label("Big O").check()
    page.get_by_role("button", name="Save").click()
    expect(lobby.locator(".yours")).to_contain_text("Pot-Limit Big O 5/10")
    choose(page, "Leave the table")
    page.get_by_role("button", name="Leave the table").click()
    expect(page.locator(".lobby")).to_be_visible()
    for tab in (lobby, page):
        expect(tab.locator(".yours")).to_have_count(0)


def test_no_number_of_tables_pushes_play_off_a_phones_first_screen(visit):
    page = visit(size=PHONE, locale="de-DE")
    for _ in range(8):
        page.request.post("/api/tables", data={})
    page.reload()
    expect(page.locator(".yours .listing")).to_have_count(8)
    expect(page.locator("[value=bots]")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("link", name="Club gründen")).to_be_in_viewport(ratio=1)


def test_a_phones_navigation_fits_in_german_and_leads_to_the_stats(visit):
    page = visit(size=PHONE, locale="de-DE")
    links = page.locator(".top-bar nav a")
    expect(links).to_have_count(5)
    assert min(link.bounding_box()["width"] for link in links.all()) >= 44
    expect(page.get_by_role("button", name="Einstellungen")).to_be_in_viewport(ratio=1)
    links.last.click()
    page.get_by_role("link", name="Bilanz").click()
    expect(page).to_have_url(re.compile("/stats"))
    expect(page.locator(".top-bar [aria-current]")).to_have_text("Hände")
