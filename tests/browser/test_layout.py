"""A full table in both games, long names and big stacks fit a phone and a laptop."""

from itertools import combinations, islice

import pytest
from playwright.sync_api import expect

from tests.browser.screens import LAPTOP, PHONE, PHONE_ON_ITS_SIDE
from tests.browser.seats import Game, Guest, choose, press, seat_of, shove, sit

NAMES = ["Maximiliane von Winterau", "欧阳娜娜和她的朋友们", "W" * 24, *"ABCDEF"]
HOLES = [
    *("As2s3dKd", "AhAd4c5c", "Ac2hQdQc", "KhKcJsJd", "TsTd9c9d"),
    *("8s8c7d7s", "6s6d5d5h", "4d4s3c3s", "2c2dJhJc", "QsQhTcTh"),
]
BIG_O_HOLES = [
    hole + fifth
    for hole, fifth in zip(HOLES, ["2c", "2d", "Jh", "Jc", "Qs", "Qh", "Tc", "Th"], strict=False)
]
PARTS = """
    .plate, .hole:has(.card), .puck, .wager.bet, .board:has(.card), .total, .pots li, .verdict,
    .best-hands span, .play-bar > *, .coach-slot, .review-slot, .dock .button, .dock input, .dock p,
    .talk, .recap, .table-notice, .won
"""
FONT_SIZE = "table => parseFloat(getComputedStyle(table).fontSize)"
MEASURE = """parts => parts.map(part => ({
    name: `${part.className} ${part.textContent}`,
    seat: [...document.querySelectorAll(".seat")].indexOf(part.closest(".seat")),
    ...part.getBoundingClientRect().toJSON(),
})).filter(part => part.width && part.height)"""
OVERFLOWING = """parts => parts.filter(part => part.scrollWidth > part.clientWidth)
    .map(part => part.outerHTML)"""


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
    return across > 1 and down > 1 and not a["seat"] == b["seat"] != -1


def assert_fits(page, seats):
    for size in (LAPTOP, PHONE_ON_ITS_SIDE, PHONE):
        page.set_viewport_size(size)
        expect(page.locator(".play-side .talk")).to_have_count(int(size is LAPTOP))
        expect(page.locator(".plate")).to_have_count(seats)
        assert page.locator(".table").evaluate(FONT_SIZE) >= 10
        parts = page.locator(PARTS).evaluate_all(MEASURE)
        assert [(a["name"], b["name"]) for a, b in combinations(parts, 2) if overlap(a, b)] == []
        for part in parts:
            assert 0 <= part["left"] < part["right"] <= size["width"], part
            assert 0 <= part["top"] < part["bottom"] <= size["height"], part
        assert page.locator(".action, .sizer input").evaluate_all(OVERFLOWING) == []
        extent = page.locator("html").evaluate("html => [html.scrollWidth, html.scrollHeight]")
        assert extent == [size["width"], size["height"]]


@pytest.mark.parametrize(
    ("locale", "blind", "holes"),
    [("de-DE", 1000, HOLES), ("zh-CN", 1_000_000, HOLES), ("en-US", 1000, BIG_O_HOLES)],
)
def test_a_full_table_neither_overlaps_nor_scrolls(server, visit, locale, blind, holes):
    seats, size = len(holes), len(holes[0]) // 2
    settings = {"name": "W" * 60, "structure": "no-limit", "run_twice": True, "coach": True}
    with Game(server, seats=seats, hole_cards=size, blinds=[blind // 2, blind], **settings) as game:
        page = sit(visit(game.path, locale=locale), "Ann", 200 * blind)
        page.evaluate("holdsVerdict = true")  # the first, with every pot still there
        for number, name in enumerate(NAMES[: seats - 1]):
            game.seat(name, buy_in=(20 + 10 * (number // 2)) * blind)
        game.deal(holes, "4h6h8dKs7c")

        def call():
            page.locator(".action-bar").wait_for()
            assert_fits(page, seats)
            press(page, "c")

        def moves_on_flop(events):
            return [event["type"] for event in reversed(events)].index("board_dealt")

        game.play(Guest.call, call, until=lambda events: events[-1]["type"] == "board_dealt")
        game.play(
            Guest.shove, lambda: shove(page), until=lambda seen: moves_on_flop(seen) == seats - 1
        )
        expect(page.locator(".wager.bet")).to_have_count(seats - 1)
        assert_fits(page, seats)

        game.play(Guest.shove, lambda: shove(page), until=lambda _: game.host.turn["asks"] != "bet")
        game.play(lambda guest: guest.act("run", times=2), lambda: press(page, "2"))
        expect(page.locator(".verdict")).to_be_visible()
        expect(page.locator(".hole [data-card]")).to_have_count(40)
        assert_fits(page, seats)


@pytest.mark.parametrize(("seats", "hole_cards"), [(8, 5), (10, 4)])
def test_no_winnings_are_covered_where_most_of_a_full_table_shares_the_pot(
    server, visit, seats, hole_cards
):
    """Everyone with a king and a queen has the straight, and with a deuce and a three the low."""
    sharing = [*("KsQs", "KhQh", "KdQd", "KcQc"), *("2s3s", "2h3h", "2d3d", "2c3c"), "", ""]
    board = ["As", "Jh", "Td", "8c", "7s"]
    rest = (rank + suit for rank in "4567JTA98" for suit in "shdc" if rank + suit not in board)
    holes = [pair + "".join(islice(rest, hole_cards - len(pair) // 2)) for pair in sharing[:seats]]
    with Game(server, seats=seats, hole_cards=hole_cards, blinds=[500, 1000]) as game:
        for number in range(seats):
            game.seat(f"Guest {number}")
        game.deal(holes, "".join(board))
        game.play(Guest.call, None)
        page = visit(game.path)
        expect(page.locator(".won")).to_have_count(8)
        assert_fits(page, seats)


def test_the_ledger_shows_every_result_on_a_phone(server, visit):
    with Game(server, blinds=[500, 1000]) as game:
        for name in NAMES[:3]:
            game.seat(name, buy_in=200_000)
        page = visit(game.path, PHONE)
        choose(page, "Ledger")
        expect(page.locator(".ledger tbody tr")).to_have_count(3)
        assert page.locator(".scroll-x").evaluate_all(OVERFLOWING) == []
        for name in page.get_by_role("rowheader").all():
            assert name.bounding_box()["height"] < 60  # two lines


def test_neither_the_time_bank_nor_a_pause_covers_anything(server, visit):
    with Game(server, seats=2, clock=1, time_bank=600, blinds=[500, 1000]) as game:
        page = sit(visit(game.path, PHONE), "Ann")
        game.seat("Bob")
        game.deal(last=False)

        def after_a_look(name, move):
            # By name, as the page may still be showing the badge of the turn before.
            expect(seat_of(page, name).locator(".seconds")).to_contain_text("+")
            parts = page.locator(".seconds, .behind, .name, [data-card]").evaluate_all(MEASURE)
            (badge,) = [part for part in parts if "seconds" in part["name"]]
            assert [part for part in parts if overlap(part, badge | {"seat": -1})] == [badge]
            move()

        game.play(
            lambda bob: after_a_look("Bob", bob.call),
            lambda: after_a_look("Ann", lambda: press(page, "c")),
            until=lambda events: events[-1]["type"] == "board_dealt",
        )
        game.host.send("pause")
        expect(page.get_by_text("The host has paused the game")).to_be_visible()
        assert_fits(page, seats=2)
