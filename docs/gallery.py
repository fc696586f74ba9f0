"""Make the pictures of the README and the manual from cardgen's real output. Run it with `make gallery`."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw
from playwright.sync_api import Locator, Page, sync_playwright

from cardgen.draw.raster import page_pictures
from tests.support.face_model import face_model_for_tests

PICTURES = Path(__file__).absolute().parent / "pictures"
PARTY, BOARD_GAME = "what-do-you-meme", "memefection"
COMMAND = [sys.executable, "-m", "cardgen"]
GROUND, GAP = "#D9CBFF", 14
PAGE_WIDTH = 1400
PER_MM = PAGE_WIDTH / 210


def cardgen(*arguments: str) -> None:
    subprocess.run([*COMMAND, *arguments], check=True, stdout=subprocess.DEVNULL)


def page(path: str, number: int = 1) -> Image.Image:
    return next(iter([*page_pictures(Path(path).read_bytes(), PAGE_WIDTH, [number - 1])]))


def cards(folder: str, *labels: str) -> list[Image.Image]:
    """Cut out of their sheets, by the manifest."""
    pieces = json.loads(Path(folder, "manifest.json").read_text())["pieces"]
    cut = []
    for label in labels:
        place = next(piece for piece in pieces if label in piece["label"] or label == piece["id"])["places"][0]
        x, y, width, height = (round(value * PER_MM) for value in place["box"])
        card = page(f"{folder}/{place['file']}", place["page"]).crop((x, y, x + width, y + height))
        corners = Image.new("L", card.size)
        ImageDraw.Draw(corners).rounded_rectangle((2, 2, width - 3, height - 3), 3.5 * PER_MM, 255)
        cut.append(Image.composite(card, Image.new("RGB", card.size, GROUND), corners))
    return cut


def save(name: str, *rows: Sequence[Image.Image], width: int = 1500) -> None:
    """Each row is scaled to fill the width."""
    heights = [round((width - GAP * (len(row) + 1)) / sum(p.width / p.height for p in row)) for row in rows]
    sheet, y = Image.new("RGB", (width, sum(heights) + GAP * (len(rows) + 1)), GROUND), GAP
    for row, height in zip(rows, heights, strict=True):
        x = GAP
        for picture in row:
            scaled = picture.resize((round(picture.width * height / picture.height), height), Image.Resampling.LANCZOS)
            sheet.paste(scaled, (x, y))
            x += scaled.width + GAP
        y += height + GAP
    sheet.save(PICTURES / f"{name}.jpg", quality=86, subsampling=0, optimize=True)


def games() -> None:
    cardgen("build", "--paper", "a4")
    party, board = f"output/{PARTY}", f"output/{BOARD_GAME}"
    save(
        "banner",
        cards(party, "dinner-is-ready", "goose remembers", "quarterly-results", "safari guide")
        + cards(board, "Faster Wifi"),
    )
    scenes = ("spa-day", "far-enough", "long-meeting", "five-more-minutes", "nose-job", "second-opinion")
    more = ("brought-a-spoon", "my-type", "midnight-snack", "hat-trick", "family-game-night", "not-as-pictured")
    powers = cards(board, "Young Population", "Devastation", "Fortress")
    parts = [page(f"{board}/map-poster.pdf"), page(f"{board}/tokens.pdf"), page(f"{board}/rulebook.pdf", 4)]
    save("gallery", cards(party, *scenes), cards(party, *more), parts[:1] + powers[:1] + parts[1:] + powers[1:2])
    save(
        "parts",
        [
            page(f"{board}/print-guide.pdf"),
            page(f"{board}/map.pdf"),
            page(f"{party}/extras.pdf"),
            page(f"{party}/box.pdf"),
        ],
    )
    cardgen("playtest", "--players", "4", "--fair-start", "--games", "500")
    save("playtest", [page(f"{board}/playtest.pdf").crop((0, 80, PAGE_WIDTH, 1420))], width=900)


def printing() -> None:
    sheets = []
    for options in ([], ["--sides", "fold"], ["--low-ink"]):
        cardgen("build", BOARD_GAME, "--paper", "a4", "--only", "requirement", *options)
        sheets.append(page(f"output/{BOARD_GAME}/partial/requirement-cards.pdf", 2))
    cardgen("calibrate", "--paper", "a4")
    save("sheets", [*sheets, page("output/calibration.pdf", 2)])
    for target in ("copyshop", "cut"):
        cardgen("export", BOARD_GAME, "--paper", "a4", "--to", target)
    save(
        "exports",
        [page(f"output/{BOARD_GAME}/{name}.pdf") for name in ("copyshop/order", "cut/requirement", "cut/box")],
    )


def as_photo(scene: Image.Image, size: tuple[int, int], corner: tuple[int, int], seed: int) -> Image.Image:
    """One of our scenes on a soft ground, with grain, stands in for a photo."""
    inside = scene.crop((34, 34, scene.width - 34, scene.height - 44))
    picture = inside.resize((3, 3)).resize(size, Image.Resampling.BICUBIC)
    picture.paste(inside.resize((min(size),) * 2), corner)
    grain = Image.frombytes("L", size, Random(seed).randbytes(size[0] * size[1])).convert("RGB")
    return Image.blend(picture, grain, 0.12)


def own_cards() -> None:
    places = [((1900, 1000), (860, 0)), ((1000, 1800), (0, 800)), ((2200, 1000), (0, 0))] * 2
    scenes = cards(f"output/{PARTY}", "dinner-is-ready", "tgvpplxx", "o44rk3va", "ecma2gjv", "qdzkc5ua")
    Path("trip").mkdir()
    for number, scene in enumerate(scenes):
        as_photo(scene, *places[number], number).save(f"trip/photo-{number}.jpg", quality=92)
    with Image.open("trip/photo-1.jpg") as picture:
        picture.reduce(2).save("trip/sent-round.jpg")
    Image.new("RGB", (1200, 900), "#060606").save("trip/pocket.jpg")
    names = [f"photo-{number}.jpg" for number in range(3)]
    rows = []
    for command in (["add", "--no-frame", *(f"trip/{name}" for name in names)], ["frame"]):
        cardgen(*command)
        cardgen("build", PARTY, "--paper", "a4", "--only", "mine")
        rows.append(cards(f"output/{PARTY}/partial", *names))
    save("framing", *rows, width=800)
    shutil.rmtree(f"decks/{PARTY}")


def gift() -> None:
    cardgen("add", "trip/photo-0.jpg")
    cover = '{photo: image/mine/photo-0.jpg, dedication: "From all of us, with love.", colours: [teal, orange]}'
    Path(f"decks/{PARTY}/game.yaml").write_text(f"format: 1\nextends: {PARTY}\ntitle: Thirty at Last\ncover: {cover}\n")
    cardgen("build", PARTY, "--paper", "a4", "--short", "--box", "gift")
    files = ("text-backs", "extras", "rulebook")
    pieces = json.loads(Path(f"output/{PARTY}/manifest.json").read_text())["pieces"]
    lid = page(f"output/{PARTY}/box.pdf", next(piece for piece in pieces if piece["id"] == "lid")["places"][0]["page"])
    others = (page(f"output/{PARTY}/{name}.pdf") for name in files)
    save("gift", [lid.rotate(90, expand=True), *others])
    shutil.rmtree(f"decks/{PARTY}")


def their_words() -> None:
    game = Path(f"decks/{PARTY}/game.yaml")
    game.parent.mkdir(parents=True)
    game.write_text(f"format: 1\nextends: {PARTY}\ncover: {{for: Sam, people: [Priya, Tom, Jess]}}\n")
    cardgen("build", PARTY, "--paper", "a4", "--kids")
    first = cards(f"output/{PARTY}", "genie", "roast potato", "wrong-egg", "biscuit tax", "first-place-snail")
    second = []
    for language in ("de", "fr", "es"):
        cardgen("build", "--paper", "a4", "--language", language, "--only", "absurd", "--only", "fortress")
        goose = json.loads(Path(f"output/{PARTY}/partial/manifest.json").read_text())["pieces"][0]["id"]
        second += cards(f"output/{PARTY}/partial", goose) + cards(f"output/{BOARD_GAME}/partial", "fortress")
    save("their-words", first, second)
    shutil.rmtree(game.parent)


def rock_pool() -> None:
    cardgen("build", str(PICTURES.with_name("rock-pool")), "--paper", "a4")
    folder = "output/rock-pool"
    backs = page(f"{folder}/creatures-backs.pdf").crop((70, 110, 490, 697))
    tokens = page(f"{folder}/tokens.pdf").crop((30, 60, 540, 740))
    creatures = cards(folder, "Pinching Crab", "Cushion Star", "Bold Blenny", "Moon Jelly", "Sly Octopus")
    save("rock-pool", creatures, [*cards(folder, "Ripple", "Breaker", "Storm"), backs, tokens])


def screenshot(shown: Page | Locator) -> Image.Image:
    return Image.open(BytesIO(shown.screenshot()))


def editor() -> None:
    # The phone page stays on loopback.
    start = (
        "from cardgen.editor.phone import network; network.local_addresses = list; import cardgen.cli as c; c.main()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", start, "edit", "--no-browser"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert server.stdout
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                tab = browser.new_page(viewport={"width": 1400, "height": 800})
                tab.goto(next(line for line in server.stdout if "http" in line).split()[-1])
                tab.fill("#caption", "When you see the card as you type it.")
                tab.wait_for_selector("#verdict[data-state]")
                tab.wait_for_timeout(2500)
                tab.screenshot(path=PICTURES / "editor.jpg", quality=86)
                tab.set_input_files("#files", sorted(Path("trip").iterdir()))
                tab.wait_for_selector("#review-add:enabled")
                save("review", [screenshot(tab.locator("#review-dialog"))], width=1000)
                tab.click("#review-cancel")
                friends(tab, browser.new_page(viewport={"width": 390, "height": 640}))
        finally:
            server.terminate()


def friends(tab: Page, phone: Page) -> None:
    tab.set_viewport_size({"width": 640, "height": 680})
    tab.click("#phone")
    phone.goto(tab.locator("#phone-address:not(:empty)").inner_text())
    phone.set_input_files("#photos", [f"trip/photo-{number}.jpg" for number in (0, 3, 4)])
    phone.fill("#caption", "When the group chat finally picks a date.")
    phone.click("text=Send the caption")
    tab.wait_for_selector("text=4 waiting")
    tab.evaluate("for (const id of ['phone-advice', 'phone-address']) document.getElementById(id).hidden = true")
    code = screenshot(tab.locator("#phone-dialog"))
    tab.keyboard.press("Escape")
    tab.click("#tray")
    tab.wait_for_selector("#review-add:enabled")
    save("friends", [code, screenshot(phone), screenshot(tab.locator("#review-dialog"))])


with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    os.environ.setdefault("CARDGEN_FACE_MODEL", str(face_model_for_tests()))
    for step in (games, printing, own_cards, gift, their_words, editor, rock_pool):
        step()
    os.chdir(PICTURES)
