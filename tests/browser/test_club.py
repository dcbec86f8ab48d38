"""A club's evenings, and a table's waiting list."""

import csv

import pytest
from playwright.sync_api import expect

from tests.browser import seats
from tests.browser.pace import write
from tests.browser.screens import PHONE
from tests.browser.seats import choose, shove
from tests.browser.test_coming_back import press
from tests.server.circle import Circle


def follow(page, link):
    page.get_by_role("link", name=link).first.click()


def look_again(page):
    """Come back to the tab, which then asks for news without waiting for its timer."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def sit(page, name):
    """Under the name that the club knows."""
    page.locator(".vacant button").first.click()
    expect(page.get_by_label("Your name")).to_have_value(name)
    page.locator("dialog [type=submit]").click()
    expect(page.locator(".hero .name")).to_have_text(name)


def cookie_of(visitor):
    return {"name": "omaha8", "value": visitor.cookies["omaha8"], "url": str(visitor.base_url)}


def standings(page):
    return page.locator(".club-standings tbody tr")


def row(*cells):
    return "".join(f"{cell:+,}" if index == 4 else str(cell) for index, cell in enumerate(cells))


def first_to_act(*pages):
    for page in pages:
        page.locator(".hole [data-card]").first.wait_for()
    while not (acting := [page for page in pages if page.locator(".action-bar").count()]):
        pages[0].wait_for_timeout(100)
    return acting[0]


def found_club(ann):
    """Returns the invitation and Ann's recovery code."""
    follow(ann, "Start a club")
    write(ann.get_by_label("Name of the club"), "Fri")
    write(ann.get_by_label("Your name"), "Ann")
    press(ann, "Create the club")
    press(ann, "Invite")
    invitation = ann.get_by_role("textbox", name="Link").input_value()
    ann.keyboard.press("Escape")
    press(ann, "Get a recovery code")
    press(ann, "Make my code")
    code = ann.get_by_label("Your recovery code").input_value()
    ann.keyboard.press("Escape")
    return invitation, code


def save_a_cash_game_and_plan_a_tournament(ann):
    press(ann, "New game")
    ann.get_by_label("Name", exact=True).fill("Cash")
    press(ann, "Save")
    press(ann, "New game")
    ann.get_by_label("Name", exact=True).fill("Cup")
    ann.get_by_label("No-Limit").check()
    ann.get_by_label("Seats").select_option(label="2")
    ann.get_by_label("Planned for").fill("2040-01-06T20:00")
    ann.reload()  # and nothing is lost
    ann.get_by_text("More options").click()
    ann.get_by_label("Sit-and-go tournament").check()
    press(ann, "Save")


def open_game(ann, name):
    ann.get_by_role("group", name=name).get_by_role("button", name="Open").click()
    sit(ann, "Ann")


@pytest.mark.slow(ci=True)
def test_two_evenings_at_two_addresses_with_a_lost_cookie(server, visit):
    ann = visit(size=PHONE)
    invitation, code = found_club(ann)
    club = ann.url.removeprefix(server.url)
    save_a_cash_game_and_plan_a_tournament(ann)
    bob = visit(invitation, PHONE)
    write(bob.get_by_label("Your name"), "Bob")
    press(bob, "Join the club")
    expect(bob.get_by_role("group", name="Cup")).to_contain_text("Fri, Jan 6, 8:00")

    open_game(ann, "Cash")
    look_again(bob)
    follow(bob, "Cash")
    sit(bob, "Bob")
    has_button = first_to_act(ann, bob) is ann
    choose(ann, "Close the table")
    ann.locator("dialog [type=submit]").click()
    if has_button:
        seats.press(ann, "r")
    seats.press(bob, "f")
    seats.press(ann, "s")
    blind = 10 if has_button else 5
    follow(ann, "Back to the club")
    follow(ann, "Standings")
    expect(standings(ann)).to_have_text([row(1, "Ann", 1, 2, blind), row(2, "Bob", 1, 1, -blind)])

    # A week later the room has a new address, where no browser has a cookie. Bob made no code.
    address = server.url.replace("127.0.0.1", "localhost")
    ann.goto(address + club)
    ann.get_by_label("Enter your code").fill(code)
    press(ann, "Sign in")
    open_game(ann, "Cup")
    bob.goto(ann.url)
    write(bob.get_by_label("Your name"), "Bob")
    press(bob, "Ask to join")
    expect(bob.get_by_role("status")).to_contain_text("You have asked to join")
    look_again(ann)
    expect(ann.locator(".unanswered")).to_have_attribute("data-count", "1")
    choose(ann, "Let in")
    expect(ann.get_by_role("group", name="Bob")).to_have_count(0)
    ann.keyboard.press("Escape")
    server.stack(["AsAh2s3h", "KdQd9c9h"], "4s5sAdTcJs")  # the button loses
    follow(bob, "Cup")  # his page has opened by itself
    sit(bob, "Bob")
    loser = first_to_act(ann, bob)
    winner = bob if loser is ann else ann
    shove(loser), shove(winner)
    expect(bob.get_by_role("dialog", name="Standings")).to_contain_text("Get a recovery code")

    for page in (ann, bob):
        page.get_by_role("dialog", name="Standings").get_by_label("Close").click()
        follow(page, "Back to the club")
    follow(ann, "Standings")
    expect(standings(ann)).to_have_count(3)
    follow(ann, "Members")
    press(ann, "Manage Bob (2)")
    expect(ann.get_by_label("They now play as")).to_have_value("")  # never new into old
    ann.keyboard.press("Escape")
    press(ann, "Manage Bob")
    press(ann, "Merge")
    expect(ann.get_by_text("Merged into Bob")).to_be_visible()
    if winner is ann:
        expected = [(1, "Ann", 2, 4, 1500 + blind), (2, "Bob", 2, 2, -1500 - blind)]
    else:
        expected = [(1, "Bob", 2, 3, 1500 - blind), (2, "Ann", 2, 3, blind - 1500)]
    follow(bob, "Standings")
    expect(standings(bob)).to_have_text([row(*cells) for cells in expected])
    expect(bob.locator(".season-graph polyline")).to_have_count(2)
    with bob.expect_download() as download:
        follow(bob, "Standings (CSV)")
    saved = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    columns = "rank", "name", "games", "points", "net"
    assert [[each[c] for c in columns] for each in saved] == [[*map(str, e)] for e in expected]
    press(bob, "Bob")
    expect(bob.locator("dialog tbody a")).to_have_text(["Cup", "Cash"])
    bob.goto(server.url + club)
    expect(bob.get_by_role("status")).to_contain_text("moved to another browser")


def test_a_manager_plans_from_a_set_up_and_takes_over_from_an_absent_host(server, visit):
    club = Circle(server)
    cookie = cookie_of(club.enter("Bob"))
    club.do("appoint", player=club.ids["Bob"], role="manager")
    table = club.open(name="Usual")
    bob = visit(f"/club/{club.id}", PHONE, storage_state={"cookies": [cookie]})
    press(bob, "Change")
    bob.get_by_label("Planned for").fill("2040-01-06T20:00")
    press(bob, "Plan the game")
    expect(bob.get_by_role("group", name="Usual")).to_have_count(2)  # the set-up stays
    with club.owner.socket(table) as socket:
        seats.Guest(socket)
        follow(bob, "Usual")
        bob.evaluate("holdsNews = true")
        choose(bob, "Take over as host")
        expect(bob.locator(".play-alerts")).to_contain_text("The host is still connected")
    choose(bob, "Take over as host")
    expect(bob.get_by_role("button", name="Add bots")).to_be_visible()


def test_waiting_for_the_host_and_then_for_a_chair(server, visit):
    maker = server.visitor()
    table = maker.create(settings={"seats": 2, "approve_seats": True})
    with maker.socket(table) as socket:
        dealer = seats.Guest(socket)
        dealer.send("pause")  # or the bots would play all the while
        for _ in range(2):
            dealer.send("add_bot", level="easy")
    path = f"/t/{table}"
    guest = visit(path, PHONE)
    press(guest, "Ask for a seat")
    write(guest.get_by_label("Your name"), "Bob")
    guest.locator("dialog [type=submit]").click()
    expect(guest.locator(".idle")).to_contain_text("Waiting for the host")
    host = visit(path, PHONE, storage_state={"cookies": [cookie_of(maker)]})
    choose(host, "1 request for a seat")
    press(host, "Approve")
    expect(guest.locator(".idle")).to_contain_text("number 1 on the waiting list")
    press(host, "Remove")
    expect(guest.locator(".hero .name")).to_have_text("Bob")
