"""The Strategy page and its drill, as a student uses them."""

import re

from playwright.sync_api import expect

from tests.browser.pace import double_tap, tap_along, write
from tests.browser.screens import PHONE, second_tab
from tests.browser.test_hands import drop, rows
from tests.browser.test_stats import BLUNDER_TEXT
from tests.history import samples
from tests.live import eventually


def heading(page):
    return page.locator(".strategy-turn h2")


def play(page, name):
    return page.locator(".plays .button", has_text=name).last


def card(page, name):
    return page.locator(".picker button", has=page.locator(f"[data-card='{name}']"))


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_from_the_first_decision_through_the_flop_to_odds(visit):
    page = visit(size=PHONE)
    page.get_by_role("link", name="Strategy").click()
    page.get_by_title("Fold to BTN").click()
    expect(heading(page)).to_have_text("BTN to act")
    page.get_by_text("Another size").click()
    write(page.get_by_label("From 2 to 3.5 big blinds"), "2,5")
    page.keyboard.press("Enter")
    expect(heading(page)).to_have_text("SB to act")
    double_tap(play(page, "Fold"))
    expect(heading(page)).to_have_text("BB to act")
    play(page, "Call 1.5").click()
    tap_along(*(card(page, name) for name in ("As", "7h", "2h")))
    expect(page.locator(".strategy-groups h2")).to_have_count(3)
    write(page.get_by_role("textbox", name="Hand or range"), "3h4hKdKc")
    expect(page.locator(".hand-answer .card")).to_have_count(4)
    assert "line=f-f-f-r2.5-f-c&" in page.url and fits(page)

    friend = visit(page.url)
    expect(friend.locator(".hand-answer td")).to_have_text(
        page.locator(".hand-answer td").all_inner_texts()
    )
    friend.get_by_title("Flop: choose other cards").click()
    friend.get_by_role("button", name="Deal at random").click()
    expect(friend).not_to_have_url(page.url)
    friend.locator(".line-steps a", has_text="BTN").click()
    expect(heading(friend)).to_have_text("BTN to act")
    expect(friend.locator(".line-steps a")).to_have_count(6)

    page.get_by_role("button", name="Odds of these ranges").click()
    expect(page.get_by_role("textbox", name="Player 1")).to_have_value("BB")
    expect(page.get_by_role("textbox", name="Player 2")).to_have_value("BTN")
    expect(page.locator(".odds-reading")).to_have_count(2)
    page.go_back()
    expect(heading(page)).to_have_text("BB to act")


def test_the_table_is_chosen_once_and_charts_lead_to_spots(visit):
    page = visit("/strategy?seats=10", size=PHONE, locale="de-DE")
    page.get_by_label("Spiel").select_option(label="No-Limit Big O")
    expect(page.locator(".line-steps > *")).to_have_count(7)
    page.get_by_label("Stacks").select_option(label="Andere …")
    write(page.get_by_role("spinbutton", name="UTG", exact=True), "12")
    page.get_by_role("button", name="Übernehmen").click()
    expect(play(page, "All-in")).to_contain_text("12")
    assert fits(page)
    page.goto("/strategy/shoves")
    page.get_by_role("link", name="7 bb").click()
    expect(play(page, "All-in")).to_contain_text("7")
    assert "cards=5&seats=8&stack=7" in page.url

    page.goto("/strategy?line=f-r99")
    expect(page.get_by_role("alert")).to_contain_text("Aktion 2")


def test_a_decision_in_the_replayer_opens_with_its_names_and_cards(visit):
    page = drop(visit("/hands"), "lyra.txt", samples.SIDE_POT)
    rows(page).click()
    expect(page.locator(".replay-log")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect(page.locator(".replay-log li").last).to_contain_text("raises to")
    page.get_by_role("link", name="Open this decision in Strategy").click()
    expect(heading(page)).to_have_text("Ann (SB) to act")
    expect(page.locator(".line-steps bdi")).to_have_text(["Cy [x]", "Ann", "Bo: the 2nd"])
    box = page.get_by_role("textbox", name="Hand or range")
    expect(box).to_have_value("As2sKdKc")
    expect(page.locator(".hand-answer tbody th")).to_have_text(["Fold", "Call 9.5"])
    box.clear()
    expect(page.locator(".hand-answer")).to_have_count(0)
    page.get_by_role("link", name="Go on with: Call 9.5").click()
    expect(box).to_have_value("Ah2hQdQc")


def test_the_drill_counts_each_answer_once_across_reloads_and_tabs(visit):
    page = visit("/strategy/drill?situation=river-facing-bet", size=PHONE)
    score, hand = page.locator(".drill-scores summary"), page.locator(".hole [data-card]")
    expect(play(page, "Fold")).to_be_in_viewport(ratio=1)
    dealt = [each.get_attribute("data-card") for each in hand.all()]
    other = second_tab(page)
    page.reload()
    double_tap(play(page, "Fold"))
    expect(page.locator(".drill-mark .notice")).to_be_in_viewport()
    expect(page.locator(".coach-explanation")).to_be_visible()
    page.reload()
    expect(page.locator(".mix-table tr", has_text="You")).to_contain_text("Fold")
    assert [each.get_attribute("data-card") for each in hand.all()] == dealt
    expect(score).to_contain_text("1 decision,")

    expect(play(other, "Fold")).to_be_visible()
    other.keyboard.press("2")
    expect(other.locator(".mix-table tr", has_text="You")).to_contain_text("Call")
    expect(score).to_contain_text("2 decisions")
    other.keyboard.press("Enter")
    expect(play(other, "Fold")).to_be_visible()

    page.get_by_role("link", name="See the spot").click()
    expect(page.locator(".hand-answer .card")).to_have_count(4)
    expect(page).to_have_url(re.compile(f"hand={''.join(dealt)}"))


def test_the_drills_answers_follow_their_player(visit):
    old = visit("/nowhere")
    kept = {"situation": "turn-first", "spot": "hand=Ah2h6h7h", "play": "x", "cost": 0}
    answers = {str(n): {"id": str(n), "time": n + 1, **kept} for n in range(60)}
    old.evaluate("all => localStorage['omaha8.strategy'] = JSON.stringify(all)", answers)
    old.goto("/strategy/drill?situation=preflop")
    eventually(lambda: len(old.request.get("/api/me/progress/strategy").json()["items"]) == 60)
    new = visit("/nowhere")
    new.request.post("/api/recovery/accept", data=old.request.post("/api/recovery").json())
    new.goto("/strategy/drill?situation=preflop")
    expect(new.locator(".drill-scores summary")).to_contain_text("60 decisions")
    with new.expect_response("**/api/me/progress/strategy?*"):
        new.locator(".plays button").first.click()
    old.goto("/strategy/drill?situation=preflop")
    expect(old.locator(".drill-scores summary")).to_contain_text("61 decisions")


def test_a_leak_leads_to_a_drill_of_its_kind(visit):
    page = drop(visit("/stats/leaks"), "a.txt", BLUNDER_TEXT)
    page.locator(".leak summary", has_text="Flop, facing a bet").click()
    page.locator(".leak").get_by_role("link", name="Practise this spot").click()
    expect(page.locator(".drill-fields option:checked").last).to_have_text("Flop, facing a bet")
    expect(page.locator(".drill-story > div").last).to_contain_text(re.compile("Flop.*(Bet|All)"))


def test_a_mangled_link_says_what_is_wrong_and_starts_again(visit):
    page = visit("/nowhere")
    for path, part, text in [
        ("?game=pot-li", "game", "pot-li"),
        ("?game=limit&line=f-c&at=1).", "at", "1)."),
        ("/opening?game=limit&seats=6;stack=100", "seats", "6;stack=100"),
    ]:
        page.goto(f"/strategy{path}")
        expect(page.locator(".empty")).to_contain_text(f"“{part}” cannot be “{text}”")
    page.get_by_role("link", name="Start again").click()
    expect(page.locator(".chart td").last).to_be_visible()
