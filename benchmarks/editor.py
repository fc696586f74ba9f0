"""The editor in real Chromium: how long until the first screen has its cards, and until an edit shows."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.inputs import caption_game
from tests.support.browsing import drop

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
EDITS = 7
_FIRST_PHOTO = "() => [...document.querySelectorAll('#review-dialog img')].some(image => image.naturalWidth > 0)"
_FIRST_SCREEN = """() => {
  const seen = [...document.images].filter(image => image.closest('#grid') && image.y < innerHeight);
  return seen.length > 0 && seen.every(image => image.complete && image.naturalWidth > 0);
}"""
_TYPE = """async (text) => {
  const [field, image] = [document.querySelector('#card-form [name=text]'), document.querySelector('#card-preview')];
  const loaded = new Promise(resolve => image.addEventListener('load', resolve, {once: true}));
  const start = performance.now();
  field.value = text;
  field.dispatchEvent(new Event('input'));
  await loaded;
  return performance.now() - start;
}"""
_SAVE = """async (text) => {
  const start = performance.now();
  document.querySelector('#save').click();
  const shown = () => [...document.images].some(image => image.alt === text && image.naturalWidth);
  while (!shown()) {
    if (performance.now() - start > 30000) throw new Error('the card was not saved');
    await new Promise(requestAnimationFrame);
  }
  return performance.now() - start;
}"""


@contextmanager
def _editor(cardgen: Path, folder: Path) -> Iterator[tuple[Page, str]]:
    """Yield a blank page, and the address of an editor that runs in `folder` with an empty cache."""
    environment = {**os.environ, "CARDGEN_CACHE": str(folder / "cache")}
    command = [str(cardgen), "edit", "--no-browser"]
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = next(line.split()[-1] for line in server.stdout if "http://" in line)
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM)
                yield browser.new_page(viewport={"width": 1440, "height": 900}), address
        finally:
            server.terminate()


def _seconds_until(page: Page, condition: str, start: float) -> float:
    while not page.evaluate(condition):
        time.sleep(0.02)
    return time.perf_counter() - start


def editor_times(cardgen: Path, scratch: Path, added: int) -> tuple[float, float, float]:
    """Seconds to the first screen, from a keystroke to its card, and from Save to the grid."""
    shutil.rmtree(scratch, ignore_errors=True)
    captions = caption_game(scratch / "source", added)
    subprocess.run([cardgen, "add", captions], cwd=scratch, check=True, capture_output=True)
    with _editor(cardgen, scratch) as (page, address):
        start = time.perf_counter()
        page.goto(address)
        first = _seconds_until(page, _FIRST_SCREEN, start)
        typed, saved = zip(*_edits(page), strict=True)
        return first, median(typed) / 1000, median(saved) / 1000


def drop_time(cardgen: Path, scratch: Path, photos: Path) -> float:
    """Seconds from dropping a folder of photos until the review shows the first."""
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir()
    with _editor(cardgen, scratch) as (page, address):
        page.goto(address)
        page.locator("#verdict[data-state=ok]").wait_for()
        start = time.perf_counter()
        drop(page, photos)
        return _seconds_until(page, _FIRST_PHOTO, start)


def _edits(page: Page) -> Iterator[tuple[float, float]]:
    for number in range(EDITS):
        page.locator(".tile").first.click()
        page.locator("#card-dialog[open] #card-preview[src^=data]").wait_for()
        page.wait_for_timeout(500)
        text = f"When this caption is changed for time number {number}."
        yield page.evaluate(_TYPE, text), page.evaluate(_SAVE, text)
