"""Tournament night: from the host's form, over two tables, to one winner."""

import re
import sqlite3
from contextlib import closing, suppress

from playwright.sync_api import Error, expect

from tests.browser.pace import double_tap, write
from tests.browser.screens import PHONE
from tests.browser.test_access import axe, faults  # noqa: F401
from tests.server.players import ask, until

NOTE_NEWS = """() => {
    globalThis.news = new Set();
    const note = () => document.querySelectorAll(".news").forEach((p) => news.add(p.textContent));
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(note).observe(document.body, changes);
}"""
SHOVE = """() => {
    document.querySelector(".presets button:last-child")?.click();
    const bar = (selector) => document.querySelector(`.action-bar ${selector}`);
    const boldest = () => bar("[data-tone=raise]") ?? bar("[aria-keyshortcuts=c]");
    setTimeout(() => (boldest() ?? bar(".action"))?.click());
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def enter(page, name):
    write(page.locator("[autocomplete=nickname]"), name)
    double_tap(page.locator("[type=submit]"))
    expect(page.locator(".ranks [aria-current]")).to_contain_text(name)


def start(page):
    double_tap(button(page, "Start now"))
    button(page.get_by_role("dialog"), "Start now").click()


def test_the_host_plans_ahead_and_is_warned_of_slips(visit):
    ann = visit("/tournaments", PHONE)
    ann.get_by_label("Plan the levels for").select_option(label="14 players")
    ann.get_by_label("Late entry").select_option(label="30 min")
    ann.locator("[type=datetime-local]").fill("2020-01-01T20:00")
    expect(ann.get_by_text("That time has passed")).to_be_visible()
    ann.locator("[type=datetime-local]").fill("")
    write(ann.get_by_label("Your name"), "Ann")
    button(ann, "Open registration").click()
    expect(ann.locator(".overview")).to_contain_text("Tables of 8 · Late entry for 30 min")
    expect(ann.get_by_role("cell", name="3,000/6,000")).to_be_visible()
    expect(ann.get_by_text("You can start once two players have entered")).to_be_visible()
    expect(button(ann, "Start now")).to_have_count(0)

    button(ann, "Edit levels").click()
    write(ann.get_by_label("Level 1: Big blind"), "1000")
    expect(ann.get_by_text("Level 2 has lower blinds")).to_be_visible()
    write(ann.get_by_label("Level 1: Min."), "12")
    button(ann, "Make all levels 12 min").click()
    button(ann, "Save").click()
    expect(ann.get_by_role("cell", name="12:00")).to_have_count(13)


def test_two_tables_play_down_to_one_winner(visit, server):
    ann = visit("/", PHONE)
    ann.get_by_role("link", name="Host a tournament").click()
    ann.get_by_label("No-Limit").check()
    ann.get_by_text("More options").click()
    ann.get_by_label("Seats").select_option(label="3")
    ann.get_by_label("Time to act").select_option(label="120 seconds")
    write(ann.get_by_label("Your name"), "Ann")
    button(ann, "Open registration").click()

    button(ann, "Edit levels").click()
    write(ann.get_by_label("Level 1: Small blind"), "4000")
    write(ann.get_by_label("Level 1: Big blind"), "8000")
    ann.reload()
    expect(ann.get_by_label("Level 1: Big blind")).to_have_value("8000")
    button(ann, "Save").click()
    expect(ann.get_by_role("cell", name="4,000/8,000")).to_be_visible()

    path = ann.url.removeprefix(server.url)
    bo, television = visit(path, PHONE, locale="de"), visit(f"{path}/clock", locale="zh-CN")
    enter(bo, "Bo")
    guests, tournament = [server.visitor(), server.visitor()], path.split("/")[-1]
    for guest, name in zip(guests, ["Cy", "Di"], strict=True):
        with guest.socket(tournament, kind="tournaments") as lobby:
            ask(lobby, "enter", name=name)
    expect(ann.locator(".ranks tr")).to_have_count(4)
    assert fits(ann) and fits(bo)
    start(ann)

    for page in (ann, bo):
        expect(page).to_have_url(re.compile("/t/"))
        page.evaluate(NOTE_NEWS)
    expect(television.locator(".overview")).to_contain_text("4 / 4")
    expect(television.locator(".overview-blinds")).to_have_text("4,000/8,000")
    for guest in guests:  # who go home, and are blinded off wherever they are moved
        with guest.socket(tournament, kind="tournaments") as lobby:
            table = until(lobby, bool)["you"]["rank"]["table"]
        with guest.socket(table) as socket:
            ask(socket, "leave")

    end = television.locator("[data-phase=finished]")
    for _ in range(600):
        for page in (ann, bo):
            page.evaluate(SHOVE)
        with suppress(Error):
            end.wait_for(timeout=300)
            break
    ranks = guests[0].get(f"/api/tournaments/{tournament}/ranks").json()
    assert (ranks[0]["stack"], ranks[0]["prize"]) == (40_000, 26_000)
    winner = ranks[0]["name"]
    expect(end).to_contain_text(f"{winner} 夺冠")
    expect(ann.get_by_role("dialog")).to_contain_text(f"{winner} wins")
    expect(bo.get_by_role("dialog")).to_contain_text(f"{winner} gewinnt")
    told = ann.evaluate("[...news]") + bo.evaluate("[...news]")
    assert {"You have been moved to the final table", "Du wurdest an den Finaltisch gesetzt"} & {
        *told
    }

    place = next(rank["place"] for rank in ranks if rank["name"] == "Ann")
    ann.goto("/")
    expect(ann.locator(f".past a[href='{path}']")).to_contain_text(f"lace {place}")


def test_the_last_two_pause_and_agree_on_a_deal(visit, server, faults):  # noqa: F811
    ann = visit("/tournaments", PHONE)
    assert not faults(ann, "form")
    body = {"name": "Ann", "settings": {"clock": 600, "prizes": [70, 30]}}
    tournament = ann.request.post("/api/tournaments", data=body).json()["id"]
    ann.goto(f"/tournaments/{tournament}")
    bo = visit(f"/tournaments/{tournament}", PHONE)
    enter(bo, "Bo")
    expect(ann.locator(".ranks tr")).to_have_count(2)
    start(ann)
    expect(bo).to_have_url(re.compile("/t/"))
    expect(bo.locator(".play-title p")).to_have_text(re.compile(r"^Level 1 · \d+:\d\d · 2 left"))
    bo.evaluate(NOTE_NEWS)

    button(ann, "Tournament").click()
    button(ann, "Pause all tables").click()
    expect(bo.get_by_text("The host has paused the game")).to_be_visible()
    ann.get_by_text("Prizes", exact=True).click()
    expect(ann.get_by_role("cell", name="14,000")).to_be_visible()
    ann.get_by_text("Propose a deal").click()
    button(ann, "By chips").click()
    button(ann.get_by_role("dialog"), "Resume").click()
    button(bo, "Tournament").click()
    button(bo, "Play on").click()
    bo.wait_for_function("() => news.has('No deal: play goes on')")
    bo.keyboard.press("Escape")
    button(ann, "Tournament").click()
    button(ann, "Pause all tables").click()
    ann.get_by_text("Propose a deal").click()
    button(ann, "By ICM").click()
    button(ann.get_by_role("dialog"), "Resume").click()
    expect(ann.get_by_role("dialog")).to_have_count(0)

    # The hand is played out first: whoever has the small blind folds it.
    ann.locator(".action-bar, .plan").first.wait_for()
    folder = ann if ann.locator(".action-bar").count() else bo
    folder.locator(".action[aria-keyshortcuts=f]").click()
    button(bo if folder is ann else ann, "Muck").click()
    for page in (ann, bo):
        expect(page.get_by_role("dialog")).to_contain_text("Ann proposes a deal by ICM")
    for page in (ann, bo):
        button(page, "Agree").click()
    expect(folder.get_by_role("dialog")).to_contain_text("You finished in place 2, and won 9,980")
    ann.get_by_role("link", name="Tournament lobby").click()
    assert not faults(ann, ".ranks")
    ann.goto(f"/tournaments/{tournament}/clock")
    assert not faults(ann, ".television")


def test_the_host_goes_on_without_a_damaged_table(visit, server):
    ann = visit("/tournaments", PHONE)
    body = {"name": "Ann", "settings": {"clock": 600}}
    tournament = ann.request.post("/api/tournaments", data=body).json()["id"]
    with server.visitor().socket(tournament, kind="tournaments") as lobby:
        ask(lobby, "enter", name="Bo")
    ann.goto(f"/tournaments/{tournament}")
    expect(ann.locator(".ranks tr")).to_have_count(2)
    start(ann)
    ann.locator(".action-bar, .plan").first.wait_for()
    table = ann.url.rpartition("/")[2]
    server.kill()
    with closing(sqlite3.connect(server.data / "room.sqlite3")) as db, db:
        db.execute("UPDATE log SET data = 'torn' WHERE table_id = ?", [table])
    server.start()

    expect(ann.get_by_role("alert")).to_contain_text("of table 1 is damaged")
    assert fits(ann)
    button(ann, "Give them new seats").click()
    button(ann.get_by_role("dialog"), "Give them new seats").click()
    ann.locator(".action-bar, .plan").first.wait_for()
    assert "/t/" in ann.url and table not in ann.url
