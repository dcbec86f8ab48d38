"""Odds for a student of the game: words, readings, pictures, listed ranges and ICM."""

from playwright.sync_api import expect

from tests.browser.pace import tap_along, type_on, write
from tests.browser.screens import PHONE
from tests.browser.test_odds import box, shares


def entry(page, name):
    return page.get_by_role("region", name=name, exact=True)


def row(page, name):
    return page.locator(".odds-bars tr", has=page.get_by_text(name, exact=True)).locator("td")


def test_words_are_tapped_into_a_range_that_says_how_it_was_read(visit):
    page = visit("/odds?hand=Ac3c9dJh&hand=&board=2s7hKd", size=PHONE)
    sets, draws = (page.get_by_title(word, exact=True) for word in ("set", "nut-low-draw"))
    expect(page.get_by_title("flush", exact=True)).to_be_disabled()
    sets.click()
    expect(shares(page).first).to_have_text("33.2%")
    expect(page.locator(".odds-reading")).to_contain_text("7,848 hands")
    expect(page.locator(".odds-samples .card")).to_have_count(12)
    tap_along(draws, sets)
    box(page, "Player 2").press("End")
    type_on(page, "@50")
    expect(page.locator(".odds-words")).to_have_text("nut low draw, 50% of the time")
    expect(draws).to_have_attribute("aria-pressed", "true")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_hint_mends_a_slip_whether_or_not_it_could_be_read(visit):
    page = visit("/odds?hand=A2ds&hand=15&board=3c7hKd", locale="de-DE")
    page.get_by_role("button", name="Meinst du 15%?").click()
    words = page.locator(".odds-words").first
    expect(words).to_have_text("ein Ass, Karo 2 und eine Pik-Karte")
    page.get_by_role("button", name="Meinst du A2$ds?").click()
    expect(words).to_have_text("ein Ass und eine Zwei, und double-suited")
    expect(page.locator(".odds-hint")).to_have_count(0)


def test_a_card_used_twice_marks_both_boxes(visit):
    page = visit("/odds?hand=As2s3dKd&hand=AhAc4h5c&board=4s7hKd")
    marked = page.locator(".odds-entry:has([aria-invalid=true]) label")
    expect(marked).to_have_text(["Player 1", "Board"])
    write(box(page, "Dead cards"), "zz")
    expect(marked).to_have_text(["Dead cards"])


def test_chances_and_pictures_follow_the_player_and_stay_in_the_link(visit):
    page = visit("/odds?hand=KKQQ&hand=Ac3c9dJh&board=2s7hKd", size=PHONE)
    page.get_by_label("Chances").check()
    expect(page.locator(".odds-bars td").first).to_be_visible()
    expect(row(page, "two pair")).to_have_count(0)
    page.get_by_role("group", name="For player").get_by_label("2").check()
    expect(row(page, "nut low")).to_have_text(["35.6%", "49.3%"])
    page.get_by_label("By hand").check()
    page.reload()
    expect(page.get_by_text("18 hands.")).to_be_visible()
    page.get_by_role("slider").press("End")
    worst = page.locator(".odds-cases td").last.inner_text()
    expect(page.get_by_text(f"At least {worst} against 100% of the range")).to_be_visible()
    page.get_by_label("Holdings").check()
    expect(row(page, "set")).to_have_text(["100.0%", "–"])
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_link_lists_two_weighted_ranges(visit):
    lists = "Big%20blind=Ac3c9dJhTh&%3Cb%3E=KsKhQsQhJs@75,AsAh4c5c6c@25"
    page = visit(f"/odds?hand=Big+blind&hand=%3Cb%3E&board=2s7hKd&view=holds#{lists}")
    expect(page.get_by_label("Big O")).to_be_checked()
    expect(page.locator(".odds-bars caption").last).to_have_text("Player 2 · <b>")
    expect(row(page, "set")).to_have_text(["–", "75.0%"])
    page.locator('.picker [data-card="Qs"]').click()
    page.reload()
    expect(entry(page, "Player 2")).to_contain_text("1 hand")


def test_icm_reads_amounts_as_the_language_writes_them(visit):
    page = visit("/odds", size=PHONE, locale="de-DE")
    page.get_by_role("link", name="ICM-Rechner").click()
    values = page.locator(".icm output b")
    expect(values).to_have_text(["38,39", "32,75", "28,86"])
    page.get_by_role("link", name="Leeren").click()
    for name, text in {"Spieler 1": "3.000", "Spieler 2": "1000", "Platz 1": "12,4"}.items():
        write(box(page, name), text)
    page.reload()
    expect(values).to_have_text(["9,30", "3,10"])
    write(box(page, "Platz 2"), "x")
    expect(page.get_by_role("alert")).to_contain_text("„x“ ist kein Betrag")
    expect(values).to_have_count(0)


def test_a_hint_for_a_blocked_range_mends_the_range_and_never_the_board(visit):
    page = visit("/odds?hand=KK&hand=A2s&board=2s7hKd")
    page.locator(".odds-hint button").click()
    expect(page.get_by_role("textbox", name="Player 2")).to_have_value("Ax2x")
    expect(page.get_by_role("textbox", name="Board")).to_have_value("2s7hKd")
    page.get_by_role("textbox", name="Player 2").fill("AA,wheel")
    expect(page.locator(".odds-fault mark")).to_have_text("wheel")
    expect(page.get_by_role("alert")).to_contain_text("“wheel” is not a word that ranges know")
