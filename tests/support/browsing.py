"""Use the editor as a person does: with real keys, clicks and drops."""

import os
import re
from pathlib import Path

from playwright.sync_api import Page, expect

from tests.support.running import PARTY

CAPTIONS = Path("decks", PARTY, "text", "mine.yaml")
PHOTOS = Path("decks", PARTY, "image", "mine.yaml")


def retype(page, selector, text):
    page.click(selector)
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("Backspace")
    page.keyboard.type(text)


def tile(page, label):
    return page.locator("#grid .tile").filter(has=page.get_by_alt_text(label, exact=True))


def add_caption(page, text):
    retype(page, "#caption", text)
    page.keyboard.press("Enter")
    expect(tile(page, text)).to_contain_text("New")


def open_card(page, label):
    page.locator("#grid").get_by_alt_text(label).first.click()
    expect(page.locator("#card-preview")).to_have_attribute("src", re.compile("^data:"))


def save(page):
    page.click("#save")
    expect(page.locator("#card-dialog")).to_be_hidden()


def drop(page: Page, *paths: str | Path) -> None:
    """Through the browser's own drag and drop, so that a folder is a folder."""
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(Path(path).absolute()) for path in paths], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": kind, "x": 150, "y": 300, "data": data})


def tab_to(page, selector):
    """Every stop on the way must have a name, and show that it has the focus."""
    for _ in range(60):
        focus = page.evaluate(_FOCUS, selector)
        assert focus["isNamed"] and focus["isShown"], focus
        if focus["isThere"]:
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


_FOCUS = """(selector) => {
  const it = document.activeElement;
  const isNowhere = !it.matches("a, button, input, select, textarea, summary, [role]") || !it.matches(":focus-visible");
  return {
    what: it.outerHTML.slice(0, 100),
    isThere: it.matches(selector),
    isNamed: isNowhere || Boolean(it.ariaLabel || it.labels?.length || it.textContent || it.querySelector("[alt]")),
    isShown: isNowhere || getComputedStyle(it).outlineStyle !== "none",
  };
}"""


def check_layout(page, name):
    """Nothing may need a sideways scroll. CARDGEN_SCREENSHOTS names a folder for a picture of each screen."""
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    if folder := os.environ.get("CARDGEN_SCREENSHOTS"):
        page.wait_for_timeout(1500)
        page.screenshot(path=Path(folder, f"{name}-{page.viewport_size['width']}.png"))
