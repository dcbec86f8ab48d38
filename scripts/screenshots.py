"""Take the manual's screenshots, in a room of its own that is filled with seeded hands."""

import argparse
import shutil
import sys
import time
from base64 import b64decode
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, expect, sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent))

import omaha8 as o8
from omaha8 import bots, history
from omaha8.bots.bot import seed_bot
from tests.browser.seats import Guest
from tests.live import ROOT, LiveServer, Visitor
from tests.server.circle import Circle
from tests.server.players import ask

SEED = 8
WIDTH, HEIGHT = 1280, 800
# These pages end better at another height.
HEIGHTS = {"lobby": 740, "odds": 838, "strategy": 1040, "report": 924, "club": 700}
QUALITY = 88
PATIENCE_MS = 60_000

LIBRARY_HANDS = 600
# Who plays the library's hands, and as which bot.
LINEUP = {
    "You": "medium",
    "Badger": "easy",
    "Crane": "medium",
    "Fox": "easy",
    "Lynx": "hard",
    "Owl": "easy",
}
MEMBERS = ["Badger", "Crane", "Fox", "Otter", "Owl"]
CLUB_GAMES = 6
# From the button's left. The player has the third, and flops the best flush draw and low draw.
HOLES = ["Td9c6h2c", "JhJc9d8c", "As2s4dKh", "Qd8d6c3h", "Ks9s5d5c", "Ad4c6sQh"]
BOARD = "3s7sJd9hQc"


@dataclass
class Room:
    """A server, and the person from whose side it is pictured."""

    server: LiveServer
    host: Visitor
    club: str


def dealt_hands(count: int) -> Iterator[history.Record]:
    """Hands among bots, as the one called "You" saw them."""
    rng, names = Random(SEED), list(LINEUP)
    players = {name: bots.load(level) for name, level in LINEUP.items()}
    for player in players.values():
        seed_bot(player, rng.getrandbits(32))
    rules, start = o8.Rules("pot-limit", (5, 10)), datetime(2026, 3, 6, 19, tzinfo=UTC)
    for number in range(1, count + 1):
        names.append(names.pop(0))
        hand = o8.Hand(rules, [1000] * len(names), players=names, seed=rng.getrandbits(32))
        while (seat := hand.actor) is not None:
            hand.act(players[names[seat]].act(hand.view(seat)))
        yield history.record_of(
            hand.events,
            id=number,
            seat=names.index("You"),
            time=start + timedelta(minutes=number),
        )


def fill_library(host: Visitor) -> None:
    text = "".join(history.write(dealt_hands(LIBRARY_HANDS), "pokerstars"))
    host.post("/api/library/imports?name=practice.txt", content=text).raise_for_status()
    while host.get("/api/library").json()["reading"]:
        time.sleep(0.2)


def play_club_game(club: Circle, names: list[str]) -> None:
    """An evening of one hand, which everyone calls down."""
    table = club.open(name="Friday cash game", clock=None, blinds=[25, 50])
    club.do("delete_setup", id=club.view()["inside"]["setups"][-1]["id"])
    with ExitStack() as sockets:
        guests = {
            name: Guest(sockets.enter_context(club.people[name].socket(table)))
            for name in dict.fromkeys(["Host", *names])
        }
        host = guests["Host"]
        host.send("pause")
        for name in names:
            guests[name].send("sit", name=name)
            guests[name].send("prefer", auto_muck=True)
        host.send("resume")
        host.until(lambda: host.turn)
        host.send("close")
        while turn := host.turn:
            guests[host.table["names"][turn["seat"]]].call()
            host.until(lambda turn=turn: not host.turn or host.turn["id"] != turn["id"])


def fill_club(club: Circle) -> None:
    club.do("rename", name="Friday Night Club")
    club.do("change_name", name="Host")
    club.people["Host"] = club.owner
    for name in MEMBERS:
        club.enter(name)
    rng = Random(SEED)
    for _ in range(CLUB_GAMES):
        play_club_game(club, rng.sample(["Host", *MEMBERS], 5))
    club.save(name="Friday cash game", blinds=[25, 50])


@contextmanager
def filled_room() -> Iterator[Room]:
    with TemporaryDirectory() as folder, LiveServer(folder, seed=SEED, patient=True) as server:
        club = Circle(server)
        fill_club(club)
        fill_library(club.owner)
        club.owner.post("/api/recovery")  # or every page would offer a code
        yield Room(server, club.owner, club.id)


def start_tournament(room: Room) -> str:
    """Two tables of bots, and the host."""
    settings = {"name": "Friday tournament", "minutes": 90, "clock": 600, "seats": 6}
    made = room.host.post("/api/tournaments", json={"name": "Host", "settings": settings})
    tournament = str(made.json()["id"])
    with room.host.socket(tournament, kind="tournaments") as lobby:
        ask(lobby, "set_bots", count=9, level="easy")
        ask(lobby, "start")
    return tournament


def call(page: Page) -> None:
    button = page.wait_for_selector(".action[aria-keyshortcuts=c]")
    assert button
    button.click(delay=600)  # Anything quicker is taken for the end of a double tap.
    button.wait_for_element_state("hidden")


def play_a_hand(page: Page, room: Room, save: Callable[[str], None]) -> None:
    """From the lobby to a flop with the coach's advice, and on to the hand's review."""
    page.goto("/")
    page.get_by_label("Your name").fill("Host")
    page.locator(".listings > .muted").wait_for()
    save("lobby")
    room.server.stack(HOLES, BOARD)
    page.locator("[value=bots]").click()
    turn = page.locator(".action[aria-keyshortcuts=c]")
    turn.wait_for()
    while not page.locator(".board [data-card]").count():
        call(page)
        turn.wait_for()
    page.locator(".coach-advice button").click()
    save("table")
    over = page.locator(".review-slot button")
    while True:
        turn.or_(over).or_(page.locator("[aria-keyshortcuts=s]")).first.wait_for()
        if over.count():
            break
        if turn.count():
            call(page)
        else:
            page.keyboard.press("s")
            over.wait_for()
    over.click(delay=600)
    page.locator(".review li").first.wait_for()
    save("review")


def pages(room: Room) -> Iterator[tuple[str, str, str]]:
    """The pictures that need only an address: their names, that, and what must have loaded."""
    yield "lesson", "/learn/lessons/counterfeits", ".lesson-text"
    yield "odds", "/odds?hand=As2s3dKd&hand=QhQcJhTc&hand=A3,A2&board=4s7sQd", ".odds-grid"
    yield "strategy", "/strategy?line=f-f-r3.5&hand=As2sKd4h", ".mix-table"
    yield "library", "/hands?has=showdown&order=biggestPot", ".hand-list"
    yield "report", "/stats", ".line-graph"
    yield "club", f"/club/{room.club}/standings", ".season-graph"
    tournament = f"/tournaments/{start_tournament(room)}"
    yield "tournament", tournament, ".ranks"
    yield "clock", f"{tournament}/clock", ".television"


def save_picture(page: Page, path: Path) -> None:
    """As WebP, since a PNG of the felt is several times the size."""
    page.set_viewport_size({"width": WIDTH, "height": HEIGHTS.get(path.stem, HEIGHT)})
    expect(page.locator(".loading, [aria-busy=true]")).to_have_count(0, timeout=PATIENCE_MS)
    page.mouse.move(0, 0)
    page.evaluate("document.activeElement.blur()")
    devtools = page.context.new_cdp_session(page)
    shot = devtools.send("Page.captureScreenshot", {"format": "webp", "quality": QUALITY})
    path.write_bytes(b64decode(shot["data"]))
    print(f"{path}  {path.stat().st_size // 1000} KB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=ROOT / "docs" / "images", metavar="FOLDER")
    folder = parser.parse_args().into
    folder.mkdir(parents=True, exist_ok=True)
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with filled_room() as room, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page(
            base_url=room.server.url,
            viewport={"width": WIDTH, "height": HEIGHT},
            locale="en-US",
            timezone_id="UTC",
            reduced_motion="reduce",
        )
        page.set_default_timeout(PATIENCE_MS)

        def save(name: str) -> None:
            save_picture(page, folder / f"{name}.webp")

        play_a_hand(page, room, save)
        cookie = room.host.cookies["omaha8"]
        page.context.add_cookies([{"name": "omaha8", "value": cookie, "url": room.server.url}])
        for name, address, part in pages(room):
            page.goto(address)
            page.locator(part).first.wait_for()
            save(name)


if __name__ == "__main__":
    main()
