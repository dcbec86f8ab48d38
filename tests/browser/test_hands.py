"""The library's list of hands, its replays and its files."""

from base64 import b64encode

from playwright.sync_api import expect

from omaha8 import history
from omaha8.history import read
from tests.browser.pace import double_tap, write
from tests.browser.screens import PHONE, second_tab
from tests.history import samples
from tests.history.dealt import records
from tests.history.sent import HOLDEM, OVERPAID, OWNERLESS, UNREADABLE, zipped
from tests.server.libraries import folds

DRAG = """([name, data]) => {
    const drag = new DataTransfer();
    drag.items.add(new File([Uint8Array.from(atob(data), byte => byte.charCodeAt(0))], name));
    return drag;
}"""


def drop(page, name, content):
    data = b64encode(content.encode() if isinstance(content, str) else content).decode()
    page.locator(".privacy, .drop-zone").first.wait_for()
    drag = page.evaluate_handle(DRAG, [name, data])
    page.dispatch_event("main", "dragover", {"dataTransfer": drag})
    page.locator(".drop-veil").wait_for()
    page.dispatch_event("main", "drop", {"dataTransfer": drag})
    expect(page.locator(".drop-veil, .work, .loading")).to_have_count(0)
    return page


def saved(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).or_(page.get_by_role("link", name=button)).click()
    return download.value.path().read_bytes()


def rows(page):
    return page.locator(".hand-list li")


def tab(page, name):
    page.locator(".tabs").get_by_role("link", name=name).click()
    return page


def test_from_a_dropped_file_through_the_replayer_to_odds(visit):
    page = drop(visit("/hands"), "lyra.txt", samples.SIDE_POT)
    expect(rows(page)).to_contain_text(["+€12.06"])
    rows(page).click()
    page.reload()

    log, equities = page.locator(".replay-log li").last, page.locator(".equities tbody tr")
    expect(page.locator(".hole [data-card]")).to_have_count(12)
    expect(equities.locator("td:last-child")).to_have_text(["75.0%", "25.0%", "0%"])
    page.keyboard.press("ArrowRight")
    expect(log).to_have_text("Cy [x] raises to €30")
    page.keyboard.press("End")
    expect(page.get_by_role("group", name="Ann", exact=True)).to_contain_text("+€22.06")
    page.keyboard.press("Home")
    page.keyboard.press("Space")
    expect(page.locator(".replay-log")).to_contain_text("Ann calls €9.50 and is all-in")
    page.get_by_role("slider").fill("0")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    page.get_by_label("Show known cards from the start").uncheck()
    expect(page.locator(".hole [data-card]")).to_have_count(4)
    page.get_by_label("Show known cards from the start").check()

    page.get_by_role("button", name="Flop", exact=True).click()
    page.get_by_role("link", name="Open in Odds").click()
    expect(page).to_have_url("/odds?hand=As2sKdKc&hand=Ah2hQdQc&hand=TcTd3c3d&board=Kh7d4c")
    for come_back in (page.go_back, page.reload):
        come_back()
        expect(page.locator(".board [data-card]")).to_have_count(3)


def test_what_is_wrong_with_a_file_is_explained(visit, tmp_path):
    hands = "\n\n".join([samples.WALK, OVERPAID, UNREADABLE, HOLDEM])
    page = visit("/hands")
    expect(page.get_by_text("the server’s owner can read them")).to_be_visible()
    drop(page, "<b>.zip", zipped({"hands": hands, "notes": "Buy milk"}))
    expect(page.locator(".arrivals li").locator("a, .badge")).to_have_text(
        ["<b>.zip", "2 new", "1 mismatch", "1 unreadable", "1 file not read", "1 skipped"]
    )
    page.get_by_role("button", name="Export").click()
    page.get_by_label("PHH").check()
    assert [replay.id for replay in read(saved(page, "Download"))] == ["7"]
    page.get_by_text("Left out: 1 hand").click()
    expect(page.locator(".exported li")).to_contain_text("bets and cards.#8")
    page.keyboard.press("Escape")

    page.get_by_role("link", name="<b>.zip").click()
    page.get_by_text("The payout does not follow").click()
    expect(page.get_by_text("Bo wins 10 by the rules, but 12 in the file.")).to_be_visible()
    expect(page.get_by_text("The rules do not allow this move of Cy.")).to_be_visible()
    page.get_by_role("link", name="Hand #8").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Hand #8")

    page.go_back()
    page.get_by_role("button", name="Remove <b>.zip").click()
    expect(page.get_by_role("button", name="Undo")).to_be_visible()
    page.go_forward()
    expect(page.get_by_role("alert")).to_contain_text("no such hand")


def test_many_files_are_one_import_with_a_line_each(visit, tmp_path):
    texts = [folds(n, n) for n in range(1, 22)] + [folds(1, 1), "Unibet Hand #1"]
    files = [tmp_path / f"牌 {n}.txt" for n in range(len(texts))]
    for file, text in zip(files, texts, strict=True):
        file.write_text(text, "utf-8")
    page = visit("/hands")
    page.locator("[type=file]").set_input_files(files)
    expect(rows(page)).to_have_count(21)
    page.get_by_role("link", name="牌 0.txt and 22 more").click()
    lines = page.locator(".lines > div")
    expect(lines).to_have_count(23)
    expect(lines.first).to_contain_text("files from Unibet yet")
    expect(lines.last).to_have_text("牌 21.txt 1 already known")


def test_a_long_file_is_paged_searched_and_exported(visit):
    pieces = list(history.write(records(2, 130), "ohh"))
    page = drop(visit("/hands"), "long.ohh", "".join(pieces[:20]))
    drop(page, "long.ohh", "".join(pieces))
    expect(page.locator(".arrivals .badge")).to_have_text(["110 new", "20 already known"])
    expect(page.locator(".pager")).to_have_text("1–50 of 130")
    page.get_by_label("Order").select_option(label="Oldest first")
    page.get_by_role("button", name="Last page").click()
    rows(page).filter(has_text="#101").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Hand #101")
    page.keyboard.press("p")
    expect(page.get_by_role("heading", level=1)).to_have_text("Hand #100")
    page.reload()
    expect(page.locator(".replay nav")).to_have_text("100 of 130")
    page.go_back()
    expect(page.locator(".pager")).to_have_text("101–130 of 130")
    write(page.get_by_label("Search"), "#12")
    expect(rows(page)).to_have_count(11)

    page.get_by_role("button", name="Export").click()
    exported = [(each.id, each.status) for each in read(saved(page, "Download"))]
    assert exported == [(f"{n}", "ok") for n in (12, *range(120, 130))]


def test_a_filter_keeps_a_range_with_a_slip_and_lives_in_the_address(visit):
    page = with_three_files(visit("/hands", PHONE))
    page.get_by_role("button", name="Filter").click()
    write(page.get_by_label("Range"), "A2$")
    page.get_by_label("Position").select_option(label="Small blind")
    page.get_by_role("button", name="Show these hands").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    write(page.get_by_label("Range"), "A2ss")
    page.get_by_role("button", name="Did you mean A2$ss?").click()
    page.get_by_role("button", name="Show these hands").click()
    expect(page).to_have_url("/hands?position=small-blind&range=A2%24ss")
    expect(rows(page)).to_contain_text(["+€12.06"])
    page.reload()
    expect(rows(page)).to_have_count(1)
    page.get_by_role("button", name="Clear all").click()
    expect(rows(page)).to_have_count(3)


def with_three_files(page):
    for name, text in {"a": samples.WALK, "b": samples.SIDE_POT, "c": samples.RUN_TWICE}.items():
        drop(page, name, text)
    return page


def test_a_double_tap_removes_one_import_which_can_come_back_and_deleting_asks(visit):
    page = tab(with_three_files(visit("/hands")), "Files")
    other = tab(second_tab(page), "Hands")
    files = page.locator(".files summary b")
    double_tap(page.get_by_role("button", name="Remove c", exact=True))
    expect(files).to_have_text(["b", "a"])
    expect(rows(other)).to_have_count(2)
    page.reload()
    page.get_by_role("button", name="Undo").click()
    expect(files).to_have_text(["c", "b", "a"])

    double_tap(page.get_by_role("button", name="Delete all"))
    question = page.get_by_role("dialog", name="Delete all of your imports?")
    question.get_by_role("button", name="Cancel").click()
    expect(files).to_have_count(3)
    page.get_by_role("button", name="Delete all").click()
    question.get_by_role("button", name="Delete").click()
    expect(other.get_by_role("heading", name="Drop hand histories here")).to_be_visible()


def test_a_log_that_does_not_say_whose_it_is_asks(visit):
    page = drop(visit("/hands"), "log.csv", OWNERLESS)
    expect(page.locator(".arrivals")).to_contain_text("Which player are you?")
    page.get_by_role("link", name="log.csv").click()
    page.get_by_label("Your name in this log").select_option(label="小龙")
    expect(page.locator(".files summary .badge")).to_have_text(["1 new"])
    expect(rows(tab(page, "Hands")).locator(".held [data-card]")).to_have_count(4)
    drop(page, "shown.csv", samples.POKERNOW)
    expect(page.locator(".arrivals li").last).to_contain_text("You were taken to be 小龙.")


def test_an_order_by_size_shows_the_big_blinds_that_it_goes_by(visit):
    page = with_three_files(visit("/hands"))
    page.get_by_label("Order").select_option(label="Biggest pot")
    expect(page.locator(".size .blinds")).to_have_text(["50.0 bb", "10.5 bb", "1.0 bb"])
    page.get_by_label("Order").select_option(label="Biggest loss")
    expect(rows(page).locator(".net > .blinds")).to_have_text(["-0.5 bb", "-0.1 bb", "12.1 bb"])


def test_the_causes_of_a_files_problems_are_in_the_readers_language(visit):
    wrong_pot = samples.WALK.replace("Total pot 10", "Total pot 11")
    no_total = samples.SIDE_POT.replace("Total pot", "Pot")
    page = drop(visit("/hands", locale="de-DE"), "a", wrong_pot + no_total)
    page.locator(".arrivals a").click()
    expect(page.locator("details.problem")).to_contain_text(
        ["Nach den Regeln sind es 10, laut Datei aber 11.", "nennt weder Pot noch Rake"]
    )


KEEP_AS_BEFORE = """async ([id, name, text, hero, asBuffer]) => {
    const bytes = new Blob([text]), data = btoa(unescape(encodeURIComponent(text)));
    const body = JSON.stringify({ files: [{ name, data, hero }] });
    const read = await (await fetch("/api/histories/read", { method: "POST", body })).json();
    const file = { ...read, id, name, hero, bytes: asBuffer ? await bytes.arrayBuffer() : bytes };
    const opening = indexedDB.open("omaha8.histories", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "id" });
    await new Promise(resolve => opening.onsuccess = resolve);
    const writing = opening.result.transaction("files", "readwrite");
    writing.objectStore("files").put(file);
    await new Promise(resolve => writing.oncomplete = resolve);
}"""


def test_files_that_a_browser_holds_move_in_and_go_only_once_they_are_stored(visit):
    page = visit("/learn")
    page.evaluate(KEEP_AS_BEFORE, ["f1", "lyra.txt", samples.SIDE_POT, None, False])
    page.evaluate(KEEP_AS_BEFORE, ["f2", "log.csv", OWNERLESS, "小龙", True])
    page.goto("/hands/f1/1")
    expect(page.get_by_role("heading", level=1)).to_have_text("Hand #501")

    page.goto("/hands")
    page.get_by_text("Save or delete them instead").click()
    assert saved(page, "Save log.csv").decode() == OWNERLESS
    page.route("**/imports?name=log.csv*", lambda route: route.abort(), times=1)
    double_tap(page.get_by_role("button", name="Move into my library"))
    expect(page.locator(".arrivals li")).to_have_count(2)
    expect(page.locator(".moving-in h2")).to_contain_text("1 file")
    page.reload()
    expect(rows(page)).to_have_count(1)
    page.get_by_role("button", name="Move into my library").click()
    expect(rows(page).locator(".held [data-card]")).to_have_count(8)
    expect(page.locator(".work")).to_have_count(0)
    page.goto("/hands/f2/1")
    expect(page.get_by_role("alert")).to_contain_text("no longer in this browser")
