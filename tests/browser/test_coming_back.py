"""A player who loses their cookie, and finds everything again."""

from playwright.sync_api import expect

from tests.browser.pace import write
from tests.browser.screens import PHONE
from tests.browser.seats import Game, choose, sit


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def test_a_code_brings_back_tables_results_and_lessons(server, visit):
    old = visit(size=PHONE)
    old.evaluate("localStorage['omaha8.lessons'] = JSON.stringify({ low: true })")
    with Game(server, name="Friday") as game:
        old.goto(game.path)
        sit(old, "Ann")
        game.host.send("close")
    old.goto("/")
    press(old, "Get a recovery code")
    press(old, "Make my code")
    code = old.get_by_label("Your recovery code").input_value()
    with old.expect_response("**/api/recovery"):
        old.reload()
    expect(old.get_by_text("Past tables")).to_be_visible()
    expect(old.locator(".recovery-offer")).to_have_count(0)

    new = visit(size=PHONE)
    press(new, "Settings")
    press(new, "Recovery code and devices")
    write(new.get_by_label("Enter your code"), "WRONG")
    press(new, "Sign in")
    expect(new.get_by_role("alert")).to_contain_text("That code is wrong")
    new.get_by_label("Enter your code").fill(code.lower())
    press(new, "Sign in")
    expect(new.locator(".past")).to_contain_text("Friday")
    expect(new.locator(".past")).to_contain_text("Your result: 0")
    new.wait_for_function("() => localStorage['omaha8.lessons']?.includes('low')")

    press(new, "Settings")
    press(new, "Recovery code and devices")
    new.locator(".devices li", has_text="An earlier device").get_by_role("button").click()
    press(new, "Sign out")
    expect(new.locator(".devices li")).to_have_count(1)
    assert old.request.get("/api/me/tables").json()["tables"] == []


def test_a_device_that_does_not_stay_loses_the_seat(server, visit):
    with Game(server) as game:
        laptop = sit(visit(game.path), "Ann")
        choose(laptop, "Move to another device")
        press(laptop, "Sign out here")
        phone = visit(laptop.get_by_role("textbox", name="Link").input_value(), PHONE)
        press(phone, "Continue here")
        expect(phone.locator(".hero .name")).to_have_text("Ann")
        expect(laptop.locator(".hero")).to_have_count(0)


def test_someone_who_only_practises_is_offered_nothing(visit):
    page = visit()
    page.request.post("/api/tables", data={"name": "Ann", "settings": {"practice": True}})
    page.reload()
    expect(page.locator(".yours")).to_contain_text("Practice")
    expect(page.locator(".lobby")).not_to_contain_text("code")


def test_the_host_gives_a_seat_to_a_new_browser(visit):
    host = visit()
    path = f"/t/{host.request.post('/api/tables').json()['id']}"
    host.goto(path)
    sit(visit(path), "Bob").close()
    phone = visit(path, PHONE)
    choose(phone, "Get my seat back")
    press(phone, "I am Bob")
    mark = phone.request.get("/api/me").json()["player"][:6].upper()
    expect(phone.get_by_role("dialog")).to_contain_text(mark)
    choose(host, "Players and bots")
    expect(host.get_by_role("dialog")).to_contain_text(mark)
    press(host, "Give the seat")
    expect(phone.locator(".hero .name")).to_have_text("Bob")
