import pytest
from playwright.sync_api import expect

from tests.browser.pace import double_tap, tap_along, write
from tests.browser.screens import PHONE


def box(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def shares(page):
    return page.locator(".odds-share b")


def wait_for_answer(page):
    expect(page.locator(".odds-layout")).to_have_attribute("aria-busy", "false")


def tap(page, *cards):
    for card in cards:
        page.locator(f'.picker [data-card="{card}"]').click()


def test_tapped_cards_fill_the_hands_then_the_board_and_the_address_restores_them(visit):
    page = visit("/odds", size=PHONE)
    tap(page, "As", "2s", "3d", "Kd", "Ah", "Ac", "4h", "5c")
    expect(shares(page)).to_have_text(["45.1%", "54.9%"])
    expect(page.get_by_text("Exact: 1,086,008 showdowns")).to_be_visible()
    tap(page, "4s", "7h", "Qc", "Qc", "Qd")
    expect(box(page, "Board")).to_have_value("4s7hQd")
    expect(shares(page)).to_have_text(["45.6%", "54.4%"])
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    friend = visit(page.url, locale="de-DE")
    expect(box(friend, "Spieler 2")).to_have_value("AhAc4h5c")
    expect(shares(friend)).to_have_text(["45,6 %", "54,4 %"])


def test_the_grid_tells_what_each_next_card_does_and_deals_it(visit):
    page = visit("/odds?hand=AhKsQd2c&hand=3h4h9c9d&board=5h8hJh&dead=2d")
    grid = page.locator(".odds-grid").first
    expect(grid.get_by_role("button")).to_have_count(40)
    grid.get_by_role("button", name="king of hearts").click()
    expect(box(page, "Board")).to_have_value("5h8hJhKh")
    expect(grid.get_by_role("button")).to_have_count(39)
    expect(grid.get_by_role("button", name="7 of clubs")).to_have_text("50")
    expect(grid.get_by_role("button", name="king of clubs")).to_have_text("0")


def test_a_typo_is_marked_and_mending_it_gives_sampled_odds(visit):
    page = visit("/odds")
    write(box(page, "Player 1"), "AA,K<b>")
    expect(page.locator(".odds-fault mark")).to_have_text("<")
    expect(page.get_by_role("alert")).to_have_text("“<” does not belong here.")
    write(box(page, "Player 1"), "AA,KK")
    page.get_by_role("button", name="Add a player").click()
    expect(shares(page)).to_have_count(3)
    expect(page.get_by_text("Sampled:")).to_be_visible()
    page.get_by_role("button", name="Remove player 1").click()
    expect(box(page, "Player 1")).to_have_value("")


def test_a_board_is_typed_without_a_scolding(visit):
    page = visit("/odds?hand=As2s3dKd&hand=AhAc4h5c")
    for typed, share in [("4s7hQd1", "45.6%"), ("4s7", "45.1%")]:
        write(box(page, "Board"), typed)
        page.wait_for_url(f"**board={typed}")
        wait_for_answer(page)
        expect(shares(page).first).to_have_text(share)
        expect(page.get_by_role("alert")).to_have_count(0)


# A slow device draws a frame late, which is when a timer used to put an older spot back.
LATE_FRAMES = "void (window.requestAnimationFrame = (draw) => setTimeout(draw, 100))"


def test_what_is_typed_or_tapped_stays_and_the_address_is_never_behind(visit):
    page = visit("/odds")
    page.evaluate(LATE_FRAMES)
    write(box(page, "Player 1"), "AA,KK,A2")
    assert page.evaluate("location.search") == "?hand=AA%2CKK%2CA2&hand="
    write(box(page, "Player 1"), "As2s3dKd")
    cards = ["Ah", "Ac", "4h", "5c", "4s", "7h", "Qd"]
    tap_along(*(page.locator(f'.picker [data-card="{card}"]') for card in cards))
    page.reload()
    for name, text in {"Player 1": "As2s3dKd", "Player 2": "AhAc4h5c", "Board": "4s7hQd"}.items():
        expect(box(page, name)).to_have_value(text)
    expect(shares(page)).to_have_text(["45.6%", "54.4%"])


def test_typing_goes_on_while_the_browser_refuses_to_change_the_address(visit):
    page = visit("/odds")
    page.evaluate("void (history.replaceState = () => { throw new DOMException('too often') })")
    write(box(page, "Player 1"), "AA")
    expect(shares(page)).to_have_count(2)
    page.evaluate("delete history.replaceState")
    expect(page).to_have_url("/odds?hand=AA&hand=")


@pytest.mark.parametrize("players", [2, 4])
def test_on_a_phone_the_active_box_comes_into_view_and_the_deck_stays_put(visit, players):
    hands = "hand=AA&" * (players - 2) + "hand=2c2d3c3d&hand=KsKh9d"
    page = visit(f"/odds?{hands}", size=PHONE)
    deck = page.locator(".odds-deck").bounding_box()
    for card in ("9c", "4s", "7h", "Qd", "Jc", "Ts"):
        tap(page, card)
        wait_for_answer(page)
        active = page.locator(".odds-entry[data-active=true]").bounding_box()
        assert 0 <= active["y"] < active["y"] + active["height"] <= deck["y"] + 4, card
        assert page.locator(".odds-deck").bounding_box() == pytest.approx(deck, abs=1), card


def test_a_double_tap_adds_or_removes_one_player(visit):
    page = visit("/odds?hand=AA&hand=KK&hand=QQ&hand=JJ")
    expect(shares(page)).to_have_count(4)
    double_tap(page.get_by_role("button", name="Remove player 1"))
    expect(page).to_have_url("/odds?hand=KK&hand=QQ&hand=JJ")
    double_tap(page.get_by_role("button", name="Add a player"))
    expect(page).to_have_url("/odds?hand=KK&hand=QQ&hand=JJ&hand=")


def test_a_player_who_was_removed_can_be_put_back(visit):
    page = visit("/odds?hand=AA&hand=KK,A2&hand=QQ", size=PHONE)
    page.get_by_role("button", name="Remove player 2").click()
    expect(page.get_by_text("Removed KK,A2.")).to_be_visible()
    tap(page, "2c")
    wait_for_answer(page)  # which scrolls to the board
    double_tap(page.get_by_role("button", name="Undo"))
    expect(page).to_have_url("/odds?hand=AA&hand=KK%2CA2&hand=QQ&board=2c")


def test_big_o_is_tapped_five_cards_to_a_hand(visit):
    page = visit("/odds?hand=As2s3dKdQh", size=PHONE)
    expect(page.get_by_label("Big O")).to_be_checked()
    tap(page, "Qh", "Jh", "Ah", "Ac", "4h", "5c", "6d", "9s")
    for name, text in {"Player 1": "As2s3dKdJh", "Player 2": "AhAc4h5c6d", "Board": "9s"}.items():
        expect(box(page, name)).to_have_value(text)
    expect(page.get_by_text("Exact: 850,668 showdowns")).to_be_visible()

    page.goto("/odds?hand=AAAA&hand=")
    expect(page.locator(".odds-figures tr").last.locator("td").first).to_have_text("1")
    page.get_by_label("Big O").check()
    expect(page.locator(".odds-figures tr").last.locator("td").first).to_have_text("48")
    assert page.locator(".odds-figures").bounding_box()["width"] < PHONE["width"]


def test_a_link_that_lost_its_lists_says_so(visit):
    page = visit("/odds?hand=BTN&hand=BB&lists=2#BTN=As2s3dKd&BB=KsKhQsQh")
    expect(box(page, "Player 2")).to_have_value("BB")
    page.goto("/odds?hand=BTN&hand=BB&lists=2")
    expect(page.get_by_role("alert").filter(has_text="cut short")).to_be_visible()
    expect(box(page, "Player 2")).to_have_value("")
