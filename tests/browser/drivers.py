"""The system's Firefox and WebKit, which Playwright cannot drive.

Firefox speaks WebDriver BiDi by itself, and WebKit comes with a classic WebDriver. Both take the
same keys and taps, so each needs only a few lines of its own under one `Browser`.
"""

import json
import os
import signal
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from contextlib import contextmanager, suppress
from itertools import count

import httpx
import pytest
from websockets.sync.client import connect

from tests import needs
from tests.browser.pace import person
from tests.live import PATIENCE

ENTER = "\ue007"
# Where to tap, once the control is there, is enabled and has nothing in front of it.
SPOT = """(selector) => {
    const control = document.querySelector(selector);
    if (!control || control.closest(":disabled")) return null;
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const spot = [x + width / 2, y + height / 2].map(Math.round);
    return control.contains(document.elementFromPoint(...spot)) ? spot : null;
}"""
TEXTS = """(selector) => [...document.querySelectorAll(selector)]
    .map((element) => element.matches("input") ? element.value : element.textContent)"""
# The last two keep Firefox from calling anyone but the server under test.
FIREFOX_PREFERENCES = {
    "intl.accept_languages": "en-US",
    "network.proxy.type": 0,
    "network.dns.disabled": True,
}


class Browser(ABC):
    """One tab, used at a person's pace. Controls are named by CSS selectors."""

    @abstractmethod
    def open(self, url): ...

    @abstractmethod
    def reload(self): ...

    @abstractmethod
    def choose_file(self, selector, path): ...

    @abstractmethod
    def _evaluate(self, expression): ...

    @abstractmethod
    def _perform(self, actions): ...

    def call(self, function, *arguments):
        return json.loads(
            self._evaluate(f"JSON.stringify(({function})(...{json.dumps(arguments)}))")
        )

    def tap(self, selector):
        def find():
            return _until(lambda: self._steady_spot(selector), lambda: f"cannot tap {selector}")

        def click():
            x, y = find()  # again, as an answer may have moved it meanwhile
            steps = [
                {"type": "pointerMove", "x": x, "y": y},
                {"type": "pointerDown", "button": 0},
                {"type": "pointerUp", "button": 0},
            ]
            self._perform([{"type": "pointer", "id": "mouse", "actions": steps}])

        person.look_before_tapping(spot := find())
        person.tap(click, spot)

    def _steady_spot(self, selector):
        """None while the control is missing or still on the move."""
        spot = self.call(SPOT, selector)
        time.sleep(0.1)
        return spot if spot == self.call(SPOT, selector) else None

    def write(self, selector, text):
        self.tap(selector)
        for key in text:
            steps = [{"type": "keyDown", "value": key}, {"type": "keyUp", "value": key}]
            person.move(self._perform, [{"type": "key", "id": "keys", "actions": steps}])

    def expect(self, selector, *parts):
        """Wait until there is an element for each part, whose text or value holds that part."""

        def matches():
            texts = self.call(TEXTS, selector)
            return len(texts) == len(parts) and all(map(str.__contains__, texts, parts))

        _until(matches, lambda: f"{selector} shows {self.call(TEXTS, selector)}, not {parts}")


class Firefox(Browser):
    def __init__(self, socket):
        self._socket, self._ids = socket, count()
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.getTree")["contexts"][0]["context"]

    def open(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def reload(self):
        self._send("browsingContext.reload", context=self._tab, wait="complete")

    def choose_file(self, selector, path):
        element = {"sharedId": self._run(f"document.querySelector({selector!r})")["sharedId"]}
        self._send("input.setFiles", context=self._tab, element=element, files=[str(path)])

    def _evaluate(self, expression):
        return self._run(expression)["value"]

    def _perform(self, actions):
        self._send("input.performActions", context=self._tab, actions=actions)

    def _run(self, expression):
        target = {"context": self._tab}
        ran = self._send("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert ran["type"] == "success", ran
        return ran["result"]

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit(Browser):
    def __init__(self, client):
        self._client = client
        self._session = "/session"
        self._session += "/" + self._send("", capabilities={})["sessionId"]

    def open(self, url):
        self._send("/url", url=url)

    def reload(self):
        self._send("/refresh")

    def choose_file(self, selector, path):
        (element,) = self._send("/element", using="css selector", value=selector).values()
        self._send(f"/element/{element}/value", text=str(path))

    def _evaluate(self, expression):
        return self._send("/execute/sync", script=f"return {expression}", args=[])

    def _perform(self, actions):
        self._send("/actions", actions=actions)

    def _send(self, path, **body):
        response = self._client.post(self._session + path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]


@contextmanager
def firefox(home):
    program, port = needs.program("firefox-esr", "firefox"), _free_port()
    lines = [f'user_pref("{k}", {json.dumps(v)});' for k, v in FIREFOX_PREFERENCES.items()]
    (home / "user.js").write_text("\n".join(lines))
    command = [program, "--headless", "--profile", home, f"--remote-debugging-port={port}"]
    with (
        _running(command, home, port),
        connect(f"ws://127.0.0.1:{port}/session", proxy=None) as link,
    ):
        yield Firefox(link)


@contextmanager
def webkit(home):
    screen = [needs.program("xvfb-run"), "--auto-servernum"]
    driver, port = needs.program("WebKitWebDriver"), _free_port()
    with (
        _running([*screen, driver, f"--port={port}"], home, port),
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False
        ) as link,
    ):
        yield WebKit(link)


@contextmanager
def _running(command, home, port):
    """A program that listens on the port, and is ended with all that it has started."""
    log = home / "browser.log"
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "TMPDIR": str(home), "LANG": "C.UTF-8"}
    with log.open("wb") as output:
        process = subprocess.Popen(
            command, env=env, stdout=output, stderr=output, start_new_session=True
        )
    try:
        _until(lambda: _listens(port), log.read_text)
        yield
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(PATIENCE)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _until(condition, complaint):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            pytest.fail(complaint())
        time.sleep(0.1)
    return result
