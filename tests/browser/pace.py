"""Typing and tapping as people do, with seeded gaps of 150 to 350 ms.

Faults hide in those gaps: a timer fires, an answer arrives, a button is replaced. So every test's
`click`, `check` and `press` waits for one (see `slow_down`), and text goes in through `write`.
"""

import math
import time
from collections import deque
from functools import partial, wraps
from random import Random

from playwright.sync_api import ElementHandle, Keyboard, Locator

GAP = (0.15, 0.35)
# A tap this soon after the last, and this near it, could be taken for the end of a double tap.
DOUBLE_TAP_SECONDS = 0.55
DOUBLE_TAP_PIXELS = 60
PLAIN_CLICK = Locator.click


class Person:
    """Remembers the last gestures, to leave a gap before the next."""

    def __init__(self):
        self.random = Random(0)
        self._moved = -math.inf
        self._taps = deque(maxlen=4)  # as the last tap on one page may not be the last of all

    def move(self, gesture, *arguments, **options):
        _sleep_until(self._moved + self.random.uniform(*GAP))
        gesture(*arguments, **options)
        self._moved = time.monotonic()

    def tap(self, gesture, spot, *arguments, **options):
        self.move(gesture, *arguments, **options)
        self._taps.append((self._moved, spot))

    def look_before_tapping(self, spot):
        for moment, place in self._taps:
            if math.dist(spot, place) < DOUBLE_TAP_PIXELS:
                _sleep_until(moment + DOUBLE_TAP_SECONDS)


person = Person()


def slow_down(monkeypatch, seed):
    """Give Playwright's own gestures a person's pace, for one test."""
    person.random.seed(seed)
    for kind, name in [
        (Locator, "click"),
        (Locator, "check"),
        (Locator, "uncheck"),
        (ElementHandle, "click"),
    ]:
        monkeypatch.setattr(kind, name, _deliberate(getattr(kind, name)))
    for kind in (Locator, Keyboard):
        monkeypatch.setattr(kind, "press", _unhurried(kind.press))


def write(box, text):
    """Replace what a box holds, a key at a time."""
    box.clear()
    type_on(box.page, text)


def type_on(page, text):
    """Type wherever the focus is."""
    for character in text:
        person.move(page.keyboard.type, character)


def tap_along(*controls):
    """Tap controls in one run, however close together they stand."""
    person.look_before_tapping(_middle(controls[0]))
    for control in controls:
        person.tap(PLAIN_CLICK, _middle(control), control)


def double_tap(control, *, finger=False):
    """Tap twice at one spot, whatever stands there the second time.

    The taps carry their own times, so a slow machine cannot stretch the gap between them.
    """
    spot = _middle(control)
    person.look_before_tapping(spot)
    devtools = control.page.context.new_cdp_session(control.page)

    def click_at(x, y, timestamp):
        for kind in ("mousePressed", "mouseReleased"):
            mouse = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            devtools.send("Input.dispatchMouseEvent", mouse | {"timestamp": timestamp})

    def touch_at(x, y, timestamp):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": timestamp}
            devtools.send("Input.dispatchTouchEvent", touch)

    tap_at = touch_at if finger else click_at

    def tap_twice():
        control.hover()  # which waits until it stands still, with nothing in front of it
        _twice(partial(tap_at, *_middle(control)))

    person.tap(tap_twice, spot)
    devtools.detach()


def double_enter(page):
    """Press Enter twice, wherever the focus is the second time. Timed as `double_tap` is."""
    devtools = page.context.new_cdp_session(page)

    def press_at(timestamp):
        key = {"key": "Enter", "windowsVirtualKeyCode": 13, "timestamp": timestamp}
        devtools.send("Input.dispatchKeyEvent", key | {"type": "keyDown", "text": "\r"})
        devtools.send("Input.dispatchKeyEvent", key | {"type": "keyUp"})

    person.move(_twice, press_at)
    devtools.detach()


def _twice(gesture_at):
    start, gap = time.time(), person.random.uniform(*GAP)
    gesture_at(start)
    time.sleep(gap)
    gesture_at(start + gap)


def _deliberate(gesture):
    @wraps(gesture)
    def tap(control, **options):
        spot = _middle(control)
        person.look_before_tapping(spot)
        person.tap(gesture, spot, control, **options)

    return tap


def _unhurried(gesture):
    @wraps(gesture)
    def press(*arguments, **options):
        person.move(gesture, *arguments, **options)

    return press


def _middle(control):
    if isinstance(control, Locator):
        control.wait_for()
    middle = """element => {
        element.scrollIntoViewIfNeeded();
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    }"""
    return control.evaluate(middle)


def _sleep_until(moment):
    time.sleep(max(0, moment - time.monotonic()))
