"""axe-core finds nothing serious on any page, on a phone or a laptop."""

from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.pace import write
from tests.browser.screens import LAPTOP, PHONE
from tests.browser.seats import Game, Guest, choose, press, sit
from tests.browser.test_hands import drop, tab
from tests.history import samples
from tests.history.sent import OVERPAID, OWNERLESS
from tests.library.hands import BLUNDER_TEXT
from tests.server.circle import Circle
from tests.web.scripts import run

# Each with a part that shows that it has loaded.
PAGES = {
    "/learn": ".learn-tiles",
    "/learn/rules": ".hand-ranks",
    "/learn/glossary": "dt",
    "/learn/starting-hands": ".explorer-rank",
    "/learn/lessons/counterfeits": ".action-bar",
    "/learn/drills/winners": ".ask",
    "/learn/drills/pot-raise": ".ask",
    "/learn/drills/side-pots": ".ask",
    "/odds?hand=AhKsQd2c&hand=3h4h9c9d&board=5h8hJh": ".odds-grid",
    "/odds?hand=Ac3c9dJh&hand=A2ds&board=5h8hJs&view=range": ".odds-curve",
    "/odds?hand=Ac3c9dJh&hand=set&board=5h8hJs&view=chances": ".odds-bars",
    "/odds/icm": ".icm output b",
    "/odds?hand=AA,K<": ".odds-fault",
    "/strategy?line=f-r3.5&at=1&hand=A23": ".mix-table",
    "/strategy?seats=2&line=c-x": ".picker",
    "/strategy/shoves": ".chart td",
    "/strategy/drill?situation=turn-facing-bet": ".plays",
    "/hands": ".drop-zone",
    "/club": "form",
}
SERIOUS = """async () => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map((node) => [id, node.html, node.failureSummary]))
        .map((parts) => parts.join(" "));
}"""


@pytest.fixture(scope="module")
def axe():
    return run('import axe from "axe-core"; console.log(JSON.stringify(axe.source));')


@pytest.fixture
def faults(axe):
    """What axe finds on a page, once it shows `part` and has loaded the rest."""

    def faults(page, part):
        expect(page.locator(part).locator("visible=true").first).to_be_visible()
        expect(page.locator("[aria-busy=true], .loading")).to_have_count(0)
        if page.evaluate("!globalThis.axe"):
            page.evaluate(f"() => {{ {axe} }}")
        found = []
        for size in (PHONE, LAPTOP):
            page.set_viewport_size(size)
            page.evaluate("new Promise(requestAnimationFrame)")
            found += page.evaluate(SERIOUS)
        return "\n".join(sorted(set(found)))

    return faults


def test_axe_finds_a_button_without_a_name(visit, faults):
    page = visit("/nowhere")
    assert not faults(page, ".empty")
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    assert "button-name" in faults(page, ".empty")


@pytest.mark.parametrize("step", [4, pytest.param(1, marks=pytest.mark.slow(ci=True))])
def test_the_pages_that_need_only_their_address(visit, faults, step):
    page, found = visit("/nowhere"), {}
    for path in list(PAGES)[::step]:
        page.goto(path)
        found[path] = faults(page, PAGES[path])
    assert found == dict.fromkeys(found, "")


def test_the_recovery_code_and_the_devices(visit, faults):
    page = visit("/nowhere")
    for button in ("Settings", "Recovery code and devices", "Make my code"):
        page.get_by_role("button", name=button).click()
    assert not faults(page, ".recovery-code")


def test_a_club_from_its_door_to_its_standings(server, visit, faults):
    club = Circle(server).with_every_role()
    club.save(starts=2e9)
    club.play_a_hand("manager", "member")
    page = visit(f"/club/{club.id}")
    assert not faults(page, "form")
    page.request.post("/api/recovery/accept", data=club.owner.post("/api/recovery").json())
    page.reload()
    for tab_name, part, button, dialog_part in (
        ("Games", "a.listing", "New game", "select"),
        ("Standings", ".season-graph", "member", "table"),
        ("Members", ".club-row", "Manage member", "select"),
    ):
        page.get_by_role("link", name=tab_name, exact=True).click()
        assert not faults(page, part)
        page.get_by_role("button", name=button, exact=True).click()
        assert not faults(page, f"dialog {dialog_part}")
        page.keyboard.press("Escape")
    page.get_by_role("button", name="Invite").click()
    assert not faults(page, ".qr")


def test_the_lobby_with_its_options_and_the_settings(visit, faults):
    page = visit()
    page.locator("summary").click()
    assert not faults(page, "details input")
    page.get_by_role("button", name="Settings").click()
    assert not faults(page, "dialog")


def test_a_question_and_its_verdict(visit, faults):
    page = visit("/learn/drills/your-hand")
    assert not faults(page, ".ask")
    for card in range(5):
        page.locator(".ask-cards button").nth(card).click()
    page.get_by_role("button", name="Answer").click()
    assert not faults(page, ".ask-verdict")


def test_hands_stats_a_replay_and_its_review(visit, faults):
    page = drop(drop(visit("/hands"), "log.csv", OWNERLESS), "a.txt", OVERPAID + samples.SIDE_POT)
    assert not faults(page, ".hand-list")
    page.get_by_role("button", name="Filter").click()
    assert not faults(page, "dialog")
    page.keyboard.press("Escape")
    drop(page, "b.txt", BLUNDER_TEXT)
    parts = {
        "Results": ".tally-table",
        "Leaks": ".leak",
        "Players": ".tally-table",
        "Files": ".lines",
    }
    page.goto("/hands?unit=chips")
    for name, part in parts.items():
        assert not faults(tab(page, name), part), name
    page.goto("/hands")
    page.locator(".hand-list a", has_text="€12.06").click()
    page.get_by_role("button", name="Skip to the end").click()
    assert not faults(page, ".equities td:has-text('%')")
    page.get_by_role("button", name="Review hand").click()
    assert not faults(page, ".review li")


def test_the_table_from_sitting_down_to_the_showdown(server, visit, faults):
    with Game(server, seats=4, coach=True) as game:
        page = visit(game.path)
        assert not faults(page, ".vacant")
        sit(page, "Ann")
        game.seat("Bob"), game.seat("Cy")
        write(page.get_by_role("textbox", name="Message"), "Hi")
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Menu").click()
        assert not faults(page, "dialog")
        page.keyboard.press("Escape")
        choose(page, "Ledger")
        assert not faults(page, ".ledger")
        page.keyboard.press("Escape")

        game.deal(["As2sKdKc", "Ah2hQdJc", "9c9dTcTd"], "4c5h8dKs9h")
        turns = count()

        def call_or_show():
            if next(turns) == 1:  # On the flop, the coach has most to say.
                assert not faults(page, ".action-bar")
            press(page, "c" if game.host.turn["asks"] == "bet" else "s")

        page.evaluate("holdsVerdict = true")
        game.play(Guest.call, call_or_show)
        page.locator(".verdict").wait_for()
        page.evaluate("holdsVerdict = false")  # The verdict stays, and axe's own timers may run.
        assert not faults(page, ".verdict")
