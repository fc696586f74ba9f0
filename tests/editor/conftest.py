"""A running editor, and a browser that fails the test on any console error or any request that leaves the server."""

import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.running import needs_posix, program
from tests.support.tabs import OPEN_TABS

expect.set_options(timeout=20_000)
# The phone page is tested on loopback only.
_START = (
    "from cardgen.editor.phone import network; network.local_addresses = list; from cardgen.cli import main; main()"
)


class Editor:
    def __init__(self, *arguments):
        command = [sys.executable, "-c", _START, "edit", "--no-browser", *arguments]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")
        self.address = self.next_address()

    def next_address(self):
        return next(line.split()[-1] for line in self.process.stdout if "http://" in line)

    def stop(self, number=signal.SIGTERM):
        if self.process.returncode is None:
            self.process.send_signal(number)
            assert "Traceback" not in self.process.communicate()[1]


@pytest.fixture
def start_editor():
    needs_posix("signals")
    editors = []
    yield lambda *arguments: editors.append(Editor(*arguments)) or editors[-1]
    for editor in editors:
        editor.stop()


@pytest.fixture
def editor(start_editor):
    return start_editor()


@pytest.fixture(scope="module")
def browser():
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(params=[1300, pytest.param(390, marks=pytest.mark.slow)])
def width(request):
    return request.param


@pytest.fixture
def faults():
    found = []
    yield found
    assert found == []


@pytest.fixture
def context(browser, width, faults):
    context = browser.new_context(viewport={"width": width, "height": 850}, has_touch=width < 500)
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    context.on("console", lambda message: message.type == "error" and faults.append(message.text))
    context.on("weberror", lambda error: faults.append(error.error))
    # The browser's own viewer of PDFs loads its parts from addresses that start with "chrome".
    local = ("http://127.0.0.1:", "data:", "chrome")
    context.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
    yield context
    context.close()


@pytest.fixture
def open_page(editor, context):
    def open_page():
        page = context.new_page()
        page.goto(editor.address)
        expect(page.locator(".tile").first).to_be_visible()
        return page

    yield open_page
    context.close()


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture(autouse=True)
def close_the_editors():
    yield
    while OPEN_TABS:
        OPEN_TABS.pop().close()
