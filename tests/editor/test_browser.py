"""The editor in real Chromium. Any console error, and any request that leaves the server, fails a test."""

import re
import signal
import subprocess
from base64 import b64encode
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.making import GREEN, YELLOW, encoded, photo, quartered, replace, write
from tests.support.paper import alike, photos_in, quarters, text_of
from tests.support.running import COMMAND, PARTY, cardgen, my_cards, program

expect.set_options(timeout=30_000)
MINE = Path("decks", PARTY, "text", "mine.yaml")


@pytest.fixture(scope="module")
def browser():
    chromium = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def address(browser):
    command = [*COMMAND, "edit", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        yield next(line.split()[-1] for line in server.stdout if "http://" in line)
        server.send_signal(signal.SIGTERM)
        assert "Traceback" not in server.communicate()[1]


@pytest.fixture
def open_page(browser, address):
    context, faults = browser.new_context(viewport={"width": 1300, "height": 850}), []
    context.on("console", lambda message: message.type == "error" and faults.append(message.text))
    context.on("weberror", lambda error: faults.append(error.error))
    context.on(
        "request",
        lambda request: request.url.startswith((address.split("?")[0], "data:")) or faults.append(request.url),
    )

    def open_page():
        page = context.new_page()
        page.goto(address)
        expect(page.locator(".tile").first).to_be_visible()
        return page

    yield open_page
    context.close()
    assert faults == []


@pytest.fixture
def page(open_page):
    return open_page()


def add_caption(page, text):
    page.fill("#caption", text)
    page.keyboard.press("Enter")
    expect(page.get_by_alt_text(text, exact=True)).to_be_visible()


def open_card(page, label):
    page.locator("#grid").get_by_alt_text(label).click()
    expect(page.locator("#card-preview")).to_have_attribute("src", re.compile("^data:"))


def save(page):
    page.click("#save")
    expect(page.locator("#card-dialog")).to_be_hidden()


def test_it_listens_on_loopback_only(address):
    port = int(re.fullmatch(r"http://127\.0\.0\.1:(\d+)/\?token=[\w-]{32}", address)[1])
    if not Path("/proc/net/tcp").exists():
        pytest.skip("needs Linux's table of sockets")
    sockets = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    assert [local for _, local, _, state, *_ in sockets if state == "0A" and local.endswith(f":{port:04X}")] == [
        f"0100007F:{port:04X}"
    ]
    assert f"cannot listen on port {port}" in cardgen("edit", "--port", port, "--no-browser", exits=1).stderr


def test_a_photo_its_crop_and_an_adult_caption_reach_the_pdf(page):
    page.set_input_files("#files", [write("wide.jpg", encoded(quartered((2400, 1000)))), write("broken.jpg", b"no")])
    expect(page.locator("#upload-summary")).to_have_text("Added 1 card.")
    expect(page.locator("#upload-problems")).to_contain_text("broken.jpgThis is not a JPEG")
    open_card(page, "wide.jpg")
    page.click("#fit-cover")
    expect(page.locator("#frame img")).to_have_attribute("style", re.compile("width: 240%"))
    frame = page.locator("#frame").bounding_box()
    page.mouse.move(frame["x"] + frame["width"] - 5, frame["y"] + 50)
    page.mouse.down()
    page.mouse.move(frame["x"] + 5, frame["y"] + 50, steps=4)
    page.mouse.up()
    save(page)

    page.fill("#caption", "When the test passes.")
    expect(page.locator("#caption-preview")).to_be_visible()
    add_caption(page, "When the test passes.")
    open_card(page, "When the test passes.")
    page.check("#card-form [name=adult]")
    save(page)

    page.click("nav >> text=Print")
    expect(page.locator("#sheets")).to_contain_text("sheets of A4")
    page.select_option("[name=set]", "mine")
    expect(page.locator("#sheets")).to_have_text("2 sheets of A4")
    page.click("#build")
    for name in ("text-cards.pdf", "image-cards.pdf"):
        link = page.locator("#built-files").get_by_text(name).get_attribute("href")
        write(name, page.request.get(page.url.split("/?")[0] + link).body())
    assert re.search(r"18\+.*When the test passes\.", text_of("text-cards.pdf").partition("Text cards")[0])
    assert alike(quarters(*photos_in("image-cards.pdf")), [GREEN, GREEN, YELLOW, YELLOW])


def test_a_card_can_be_changed_again_while_the_game_is_still_being_read(page):
    add_caption(page, "First")
    open_card(page, "First")
    page.fill("#card-form [name=text]", "Second")
    held = []
    page.route("**/cards?*", lambda route: held.append(route))
    save(page)
    page.locator("#grid").get_by_alt_text("Second", exact=True).click()
    # Taking the route away lets the held request through.
    page.unroute_all()
    expect(page.locator("#card-form [name=text]")).to_be_visible()
    page.fill("#card-form [name=text]", "Third")
    save(page)
    assert held and [card["text"] for card in my_cards()] == ["Third"]


@pytest.mark.parametrize("gesture", ["drop", "paste"])
def test_files_can_be_dropped_and_pasted(page, gesture):
    page.evaluate(
        """([gesture, content]) => {
          const data = new DataTransfer();
          data.items.add(new File([Uint8Array.from(atob(content), letter => letter.charCodeAt(0))], "a.jpg"));
          const Gesture = gesture === "drop" ? DragEvent : ClipboardEvent;
          dispatchEvent(new Gesture(gesture, {dataTransfer: data, clipboardData: data}));
        }""",
        [gesture, b64encode(photo()).decode()],
    )
    expect(page.get_by_alt_text("a.jpg")).to_be_visible()


def test_card_text_is_never_html_and_the_keyboard_is_enough(page):
    text = "<img src=x onerror=alert(1)> & <b>bold</b>"
    add_caption(page, text)
    page.locator(".tile").first.focus()
    page.keyboard.press("Enter")
    expect(page.locator("[name=text]")).to_have_value(text)
    page.locator("#delete").press("Enter")
    expect(page.locator("#toast button")).to_be_focused()
    assert cardgen("list", PARTY, "--only", "mine", "--json").stdout == "[]\n"
    page.keyboard.press("Enter")
    expect(page.get_by_alt_text(text)).to_be_visible()
    assert page.locator("b, img[src=x]").count() == 0


def test_search_filters_and_thumbnails_that_load_on_scrolling(page):
    expect(page.locator("#count")).to_have_text("481 cards")
    assert page.locator("#grid img[src]").count() < 40
    page.locator(".tile").last.scroll_into_view_if_needed()
    expect(page.locator("#grid img[src]").nth(30)).to_be_attached()
    page.select_option("#rating", "adult")
    expect(page.locator("#count")).to_have_text("60 cards")
    page.select_option("#rating", "")
    page.fill("#search", "GOOSE")
    expect(page.locator("#count")).to_have_text("2 cards")
    page.select_option("#deck", "image")
    expect(page.locator("#count")).to_have_text("1 card")


def test_the_page_follows_the_disk_and_recovers(page):
    expect(page.locator("#verdict")).to_have_text("Complete for 3-6 players")
    write(MINE, "- {text: From the disk, copies: two}\n")
    expect(page.locator("#verdict")).to_have_text("Not ready to print · 1 problem")
    page.click("text=Show the card")
    expect(page.locator("[name=text]")).to_have_value("From the disk")
    page.keyboard.press("Escape")
    game = MINE.parents[1] / "game.yaml"
    replace(game, "format: 1", "format: [")
    expect(page.locator("#problems")).to_contain_text("not valid YAML")
    replace(game, "format: [", "format: 1\ntitle: Mended")
    replace(MINE, "two", "2")
    expect(page.locator("#verdict")).to_have_text("Complete for 3-6 players")
    expect(page.locator("#title")).to_have_value("Mended")


def test_two_tabs_lose_no_edit(open_page):
    first, second = open_page(), open_page()
    add_caption(first, "Shared")
    for page in (first, second):
        open_card(page, "Shared")
    first.fill("[name=copies]", "3")
    save(first)
    second.check("#card-form [name=adult]")
    second.click("#save")
    expect(second.locator("#card-problems")).to_contain_text("nothing was saved")
    save(second)
    assert [(card["copies"], card["adult"]) for card in my_cards()] == [(3, True)]


def test_the_map_and_rulebook_show_and_a_narrow_window_needs_no_sideways_scroll(page):
    page.set_viewport_size({"width": 360, "height": 700})
    page.select_option("#game", "memefection")
    expect(page.locator("#count")).to_have_text("10 cards")
    for view in ("Print", "Cards", "Parts and rules"):
        page.click(f"nav >> text={view}")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    expect(page.get_by_alt_text("Map, page 1")).to_have_js_property("naturalWidth", 450)
    expect(page.get_by_alt_text("Rulebook, page 8")).to_be_attached()
