"""What a thumb needs of a phone's pages."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, PHONE, PHONE_ON_ITS_SIDE
from tests.browser.test_odds import box

PLACES = "keys => keys.map((key) => key.getBoundingClientRect().toJSON())"


@pytest.mark.parametrize("size", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on its side"])
def test_each_card_of_the_deck_has_room_for_a_finger_and_leaves_the_hand_in_sight(visit, size):
    page = visit("/odds", size=size)
    keys = page.locator(".picker button")
    expect(keys).to_have_count(52)
    places = keys.evaluate_all(PLACES)
    assert len({(place["x"], place["y"]) for place in places}) == 52
    assert all(place["width"] >= 40 and place["height"] >= 34 for place in places)
    deck, hand = (page.locator(part).first.bounding_box() for part in (".picker", ".odds-entry"))
    assert hand["y"] + hand["height"] <= deck["y"] or hand["x"] + hand["width"] <= deck["x"]


@pytest.mark.parametrize(
    ("size", "right", "then_down"), [(PHONE, "Ah", "2h"), (LAPTOP, "2s", "2h")], ids=["phone", "pc"]
)
def test_the_arrow_keys_follow_the_deck_as_it_is_laid_out(visit, size, right, then_down):
    page = visit("/odds", size=size)
    page.locator(".picker button").first.focus()
    for key, card in ("ArrowRight", right), ("ArrowDown", then_down):
        page.keyboard.press(key)
        expect(page.locator(".picker :focus .card")).to_have_attribute("data-card", card)


def test_opening_the_recovery_code_calls_up_no_keyboard(visit):
    page = visit("/", size=PHONE)
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("button", name="Recovery code and devices").click()
    expect(page.get_by_label("Enter your code")).not_to_be_focused()
    make = page.get_by_role("button", name="Make my code")
    expect(make).to_be_visible()
    page.keyboard.press("Tab")
    expect(make).to_be_focused()


def test_a_link_to_the_same_page_adds_no_step_to_the_back_button(visit):
    page = visit("/", size=PHONE)
    learn = page.get_by_role("navigation").get_by_role("link", name="Learn")
    learn.click()
    learn.press("Enter")
    page.go_back()
    expect(page).to_have_url("/")


def test_the_deck_gives_way_while_a_range_is_written(visit):
    page = visit("/odds?hand=&hand=&hand=&hand=", size=PHONE)
    hand, deck = box(page, "Player 1"), page.locator(".picker")
    hand.fill("As2")
    expect(deck).to_be_in_viewport(ratio=1)
    hand.fill("AA")
    expect(deck).not_to_be_in_viewport()
    box(page, "Player 2").click()
    expect(deck).to_be_in_viewport(ratio=1)


def test_the_keyboard_does_not_correct_a_range(visit):
    page = visit("/odds", size=PHONE)
    expect(box(page, "Player 1")).to_have_attribute("autocorrect", "off")
