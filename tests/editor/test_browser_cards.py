"""Finding, changing and selecting cards, in Chromium."""

import re
import signal
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from tests.support.browsing import CAPTIONS, PHOTOS, add_caption, check_layout, open_card, retype, save, tab_to, tile
from tests.support.making import GREEN, YELLOW, encoded, photo, quartered, replace, write
from tests.support.paper import alike, photos_in, quarters
from tests.support.rolls import people, save_photo
from tests.support.running import PARTY, cardgen, my_cards

pytestmark = pytest.mark.slow


@pytest.fixture
def letters():
    cardgen("add", *(f"--text=Caption {letter}" for letter in "EDCBA"))


@pytest.fixture
def two_photos():
    cardgen("add", write("other.jpg", photo(9)), write("wide.jpg", encoded(quartered((4800, 2000)))))


def mine(key):
    return sorted(card["text"][-1] for card in my_cards() if key(card))


def test_the_title_is_typed_and_tab_moves_on(page):
    retype(page, "#title", "Saturday Night")
    page.keyboard.press("Tab")
    expect(page.locator("#game")).to_be_focused()
    expect(page).to_have_title("Saturday Night · cardgen")
    check_layout(page, "cards")


def test_the_keyboard_alone_adds_steps_changes_deletes_and_undoes(letters, page):
    text = "<img src=x onerror=alert(1)> & <b>bold</b>"
    tab_to(page, "#caption")
    page.keyboard.type(text)
    page.keyboard.press("Enter")
    expect(page.locator("#added")).to_have_text("Added 1 card to Text cards.")
    expect(tile(page, text)).to_be_attached()
    tab_to(page, ".tile")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("[name=text]")).to_have_value("Caption A")
    page.keyboard.press("End")
    page.keyboard.type("1")
    page.keyboard.press("PageDown")
    expect(page.locator("[name=text]")).to_have_value("Caption B")
    page.keyboard.type("2")
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(tile(page, "Caption B2")).to_be_attached()
    page.keyboard.press("Escape")
    assert mine(lambda card: True) == ["1", "2", ">", "C", "D", "E"]
    expect(page.locator(".tile:focus")).to_be_attached()
    page.keyboard.press("Space")
    page.keyboard.press("Shift+ArrowRight")
    expect(page.locator("#selected")).to_have_text("2 selected")
    page.keyboard.press("Delete")
    expect(page.locator("#count")).to_have_text("485 cards")
    page.keyboard.press("ControlOrMeta+z")
    expect(page.locator("#count")).to_have_text("487 cards")
    assert page.locator("b, img[src=x]").count() == 0


def test_many_cards_at_once_and_back_through_every_change(letters, page, here):
    start = CAPTIONS.read_text()

    def act(action, said):
        page.locator("#actions").get_by_text(action).click()
        expect(page.locator("#toast")).to_contain_text(said)

    tile(page, "Caption A").locator(".tick-mark").click()
    tile(page, "Caption C").click(modifiers=["Shift"])
    act("Mark 18+", "Marked 3 cards as 18+")
    check_layout(page, "selection")
    tile(page, "Caption B").click()
    act("Set copies", "copies of 2 cards")
    assert (mine(lambda card: card["adult"]), mine(lambda card: card["copies"] == 2)) == (["A", "B", "C"], ["A", "C"])
    act("Leave out", "Left out 2 cards")
    page.select_option("#kind", "left-out")
    expect(page.locator("#count")).to_have_text("2 cards")
    page.select_option("#kind", "mine")
    page.click("#select-all")
    act("Delete", "Deleted 5 cards")
    page.click("#undo")
    expect(page.locator(".tile.left-out")).to_have_count(2)
    for _ in range(3):
        page.click("#undo")
    expect(page.locator("#undo")).to_have_attribute("aria-disabled", "true")
    assert CAPTIONS.read_text() == start
    for _ in range(3):
        page.click("#redo")
    expect(page.locator(".tile.left-out")).to_have_count(2)
    page.click("#select-all")
    act("Restore", "Restored 2 cards")
    assert len(my_cards()) == 5


@pytest.mark.parametrize(("game", "name"), [(PARTY, "Freestyle"), ("memefection", "Faster Wifi")])
def test_leaving_out_a_card_that_the_rules_need_asks_first(page, game, name):
    page.goto(f"{page.url}&game={game}")
    retype(page, "#search", name)
    open_card(page, name)
    page.check("[name=leftOut]")
    page.click("#save")
    expect(page.locator("#ask-lines")).to_contain_text(re.compile(name.split()[-1], re.IGNORECASE))
    page.keyboard.press("Enter")
    expect(page.locator("#ask-dialog")).to_be_hidden()
    cardgen("check", game)


def test_a_crop_survives_a_turn_and_reaches_the_pdf(two_photos, page):
    open_card(page, "wide.jpg")
    page.click("#fit-cover")
    expect(page.locator("#frame img")).to_have_attribute("style", re.compile("width: 240%"))
    frame = page.locator("#frame").bounding_box()
    page.mouse.move(frame["x"] + frame["width"] - 5, frame["y"] + 50)
    page.mouse.down()
    page.mouse.move(frame["x"] + 5, frame["y"] + 50, steps=4)
    page.mouse.up()
    page.click("#rotate")
    expect(page.locator("#frame img")).to_have_attribute("style", re.compile("height: 240%"))
    check_layout(page, "card")
    save(page)
    cardgen("build", "--only", next(card["id"] for card in my_cards() if "wide" in card["photo"]))
    assert alike(quarters(*photos_in(f"output/{PARTY}/partial/image-cards.pdf")), [YELLOW, GREEN, YELLOW, GREEN])


def test_a_pinch_zooms_the_slider_reaches_20_and_no_other_photo_shows(two_photos, page):
    open_card(page, "wide.jpg")
    expect(page.locator("#frame img")).to_be_visible()
    box = page.locator("#frame").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    session = page.context.new_cdp_session(page)
    for kind, apart in (("touchStart", 20), ("touchMove", 40), ("touchMove", 60), ("touchEnd", None)):
        fingers = [{"x": x + side * apart, "y": y, "id": side + 1} for side in (-1, 1)] if apart else []
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    page.route("**/photo.jpg*", lambda route: None)
    page.click("#next")
    expect(page.locator("#card-place")).to_contain_text("2 of")
    assert not any(page.locator("#frame img").evaluate_all("images => images.map(image => image.naturalWidth)"))
    page.locator("[name=zoom]").press("End")
    save(page)
    assert [entry["zoom"] for entry in yaml.safe_load(PHOTOS.read_text())] == [pytest.approx(3, abs=0.1), 20]


def test_selected_photos_are_framed(face_model, context, start_editor):
    cardgen("add", "--no-frame", save_photo("party.jpg", people((2400, 1350), (1700, 300, 600))[0]))
    page = context.new_page()
    page.goto(start_editor().address)
    tile(page, "party.jpg").click(modifiers=["ControlOrMeta"])
    page.get_by_role("button", name="Frame", exact=True).click()
    expect(page.locator("#toast")).to_contain_text("Framed 1 card")
    assert yaml.safe_load(PHOTOS.read_text())[0]["focus"][0] > 0.6
    page.close()


def test_the_trash_goes_with_the_editor_or_after_a_kill(two_photos, context, start_editor):
    for number, label in ((signal.SIGKILL, "wide.jpg"), (signal.SIGTERM, "other.jpg")):
        editor = start_editor()
        page = context.new_page()
        page.goto(editor.address)
        open_card(page, label)
        assert not list(Path().rglob(".trash"))
        page.click("#delete")
        expect(page.locator("#toast")).to_contain_text("Deleted")
        page.close()
        editor.stop(number)
    assert not list(Path().rglob(".trash")) and not list(Path("decks").rglob("*.jpg"))


def test_a_card_can_be_changed_again_while_the_game_is_still_being_read(letters, page):
    open_card(page, "Caption A")
    retype(page, "[name=text]", "Second")
    held = []
    page.route("**/cards?*", lambda route: held.append(route))
    save(page)
    tile(page, "Second").click()
    # Taking the route away lets the held request through.
    page.unroute_all()
    retype(page, "[name=text]", "Third")
    save(page)
    assert held and my_cards()[-1]["text"] == "Third"


def test_search_filters_and_thumbnails_that_load_on_scrolling(page):
    expect(page.locator("#count")).to_have_text("481 cards")
    assert page.locator("#grid img[src]").count() < 40
    page.locator(".tile").last.scroll_into_view_if_needed()
    expect(page.locator(".tile img").nth(35)).to_have_attribute("src", re.compile("card.png"))
    page.select_option("#kind", "adult")
    expect(page.locator("#count")).to_have_text("60 cards")
    page.select_option("#kind", "")
    retype(page, "#search", "GOOSE")
    expect(page.locator("#count")).to_have_text("2 cards")
    page.select_option("#deck", "image")
    expect(page.locator("#count")).to_have_text("1 card")
    add_caption(page, "A new card shows whatever was searched for")


def test_the_page_follows_the_disk_and_recovers(page):
    expect(page.locator("#verdict")).to_have_text("Complete for 3-6 players")
    write(CAPTIONS, "- {text: From the disk, copies: two}\n")
    expect(page.locator("#verdict")).to_have_text("Not ready to print · 1 problem")
    page.select_option("#kind", "problem")
    expect(page.locator("#count")).to_have_text("1 card")
    page.click("text=Show the card")
    expect(page.locator("[name=text]")).to_have_value("From the disk")
    game = CAPTIONS.parents[1] / "game.yaml"
    replace(game, "format: 1", "format: [")
    expect(page.locator("#card-problems")).to_contain_text("not valid YAML")
    page.keyboard.press("Escape")
    replace(game, "format: [", "format: 1\ntitle: Mended")
    replace(CAPTIONS, "two", "2")
    cardgen("new", "space-race")
    expect(page.locator("#verdict")).to_have_text("Complete for 3-6 players")
    expect(page.locator("#title")).to_have_value("Mended")
    page.select_option("#game", "space-race")
    expect(page.locator("#title")).to_have_value("Space Race")


def test_two_tabs_lose_no_edit(letters, open_page):
    first, second = open_page(), open_page()
    for page in (first, second):
        open_card(page, "Caption A")
    retype(first, "[name=copies]", "3")
    save(first)
    second.check("#card-form [name=adult]")
    second.click("#save")
    expect(second.locator("#card-problems")).to_contain_text("nothing was saved")
    save(second)
    assert mine(lambda card: card["copies"] == 3 and card["adult"]) == ["A"]


def test_an_open_tab_says_that_the_editor_has_stopped_or_restarted(page, editor, start_editor, faults):
    editor.stop()
    expect(page.get_by_role("alertdialog", name="The editor has stopped")).to_be_visible()
    start_editor("--port", re.search(r":(\d+)/", editor.address)[1])
    expect(page.get_by_role("alertdialog", name="The editor has been restarted")).to_be_visible()
    page.close()
    faults[:] = [fault for fault in faults if "Failed to load resource" not in str(fault)]


def test_boxes_the_cut_and_the_safe_zone_show_over_a_card(letters, page):
    open_card(page, "Caption A")
    expect(page.locator("#guides")).to_be_hidden()
    page.get_by_label("Show boxes").check()
    card, cut, safe = (page.locator(one).bounding_box() for one in ("#card-preview", "#guides .cut", "#guides .safe"))
    assert cut["width"] == pytest.approx(card["width"], abs=4) and safe["width"] == pytest.approx(
        card["width"] * 0.9, abs=4
    )
    expect(page.locator("#guides .box")).to_have_count(7)
    check_layout(page, "guides")
