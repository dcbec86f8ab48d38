"""Real pages in the system's Chromium, served by a real server."""

import runpy
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from omaha8.server.routes.pages import STATIC
from tests import needs
from tests.browser import pace
from tests.browser.screens import LAPTOP
from tests.live import ROOT, LiveServer

PATIENCE_MS = 60_000
# Chromium draws its own toolbar as web pages, even headless, at a second of CPU for each visitor.
UNUSED_FEATURES = (
    "InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI",
    "SpareRendererForSitePerProcess",
    # Our flag replaces Playwright's, so these come from its list.
    "PaintHolding,HttpsUpgrades,MediaRouter,LensOverlay,AimEnabled,OptimizationHints",
    "NetworkTimeServiceQuerying,PreconnectToSearch,DestroyProfileOnBrowserClose",
)
FLAGS = [
    "--disable-gpu",
    "--disable-audio-output",
    f"--disable-features={','.join(UNUSED_FEATURES)}",
]

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def chromium():
    """The headless shell is the same engine with no windows, and takes half the CPU time."""
    whole_browsers = "chromium", "chromium-browser", "google-chrome", "chrome"
    return needs.program("chromium-headless-shell", *whole_browsers)


# Playwright keeps an event loop running, which must be gone before other tests start theirs.
@pytest.fixture(scope="package")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


def build_changed_pages():
    web, bundle = ROOT / "web", STATIC / "app.js"
    changed = max(path.stat().st_mtime for path in web.rglob("*"))
    if not bundle.exists() or bundle.stat().st_mtime < changed:
        runpy.run_path(str(web / "build.py"), run_name="__main__")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    build_changed_pages()
    with LiveServer(tmp_path_factory.mktemp("server"), patient=True) as running:
        yield running


@pytest.fixture(autouse=True)
def human_pace(monkeypatch, request):
    pace.slow_down(monkeypatch, seed=request.node.name)


@pytest.fixture
def visit(browser, server):
    """Opens a path as a new person. A script error or a breach of the policy fails the test."""
    contexts, faults = [], []

    def note_policy(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def visit(path="/", size=LAPTOP, **options):
        defaults = {"base_url": server.url, "locale": "en-US", "reduced_motion": "reduce"}
        context = browser.new_context(viewport=size, **defaults | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        for script in ("table.js", "luck.js"):
            context.add_init_script(path=Path(__file__).with_name(script))
        context.on("weberror", lambda fault: faults.append(fault.error.stack))
        context.on("console", note_policy)
        page = context.new_page()
        page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
