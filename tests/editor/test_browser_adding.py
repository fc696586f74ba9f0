"""Dropping, pasting and reviewing, and the page for phones, in Chromium."""

from io import BytesIO
from pathlib import Path

import openpyxl
import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.browsing import check_layout, drop, retype, tab_to, tile
from tests.support.making import photo, write
from tests.support.rolls import pocket_shot, save_photo, stock
from tests.support.running import PARTY, cardgen, my_cards


def test_a_small_drop_is_added_at_once_and_the_18_tick_is_for_it_alone(page):
    page.check("#add-adult")
    drop(page, write("a.jpg", photo(1)), write("broken.jpg", b"no"), write("clip.mov", b"x"))
    expect(page.locator("#added")).to_have_text("Added 1 card to Image cards, marked 18+.")
    expect(page.locator("#add-problems")).to_contain_text("broken.jpgThis is not a JPEG")
    expect(page.locator("#add-problems")).to_contain_text("Skipped clip.mov (video)")
    drop(page, write("b.jpg", photo(2)))
    expect(tile(page, "b.jpg")).to_contain_text("New")
    assert {Path(card["photo"]).name: card["adult"] for card in my_cards()} == {"a.jpg": True, "b.jpg": False}
    page.click("#undo")
    expect(tile(page, "b.jpg")).to_have_count(0)


@pytest.fixture
def trip():
    for name in ("astronaut", "coffee", "rocket"):
        save_photo(f"trip/{name}.jpg", stock(name))
    save_photo("trip/coffee-again.jpg", stock("coffee").resize((400, 267)))
    save_photo("trip/pocket.jpg", pocket_shot())
    save_photo("trip/spicy night/cat.jpg", stock("chelsea"))
    write("trip/readme.txt", "Photos of the trip\n")
    return "trip"


@pytest.mark.slow
def test_a_big_drop_is_reviewed_first(trip, page):
    drop(page, trip, write("list.txt", "First caption\nSecond caption\n"))
    expect(page.locator("#review-add")).to_have_text("Add 6 cards")
    expect(page.locator("#review-bursts small")).to_have_text(["The best", "A near repeat of coffee.jpg"])
    expect(page.locator("#review-aside small")).to_have_text(["Too dark"])
    expect(page.locator("#review-problems")).to_contain_text("readme.txt (caption file)")
    assert cardgen("list", PARTY, "--only", "mine", "--json").stdout == "[]\n"
    check_layout(page, "review")
    page.get_by_alt_text("rocket.jpg").click()
    page.get_by_alt_text("pocket.jpg").click()
    page.get_by_label("Second caption is 18+").click()
    tab_to(page, "#review-add")
    page.keyboard.press("Enter")
    expect(page.locator("#added")).to_contain_text("Added 6 cards")
    assert {card["text"] or Path(card["photo"]).stem: card["adult"] for card in my_cards()} == {
        **dict.fromkeys(["astronaut", "coffee", "pocket", "First caption"], False),
        **dict.fromkeys(["cat", "Second caption"], True),
    }


@pytest.mark.slow
def test_a_review_fills_in_and_can_be_cancelled(trip, page):
    page.route("**/uploads?*rocket*", lambda route: None)
    drop(page, trip)
    expect(page.get_by_alt_text("astronaut.jpg")).to_be_visible()
    expect(page.locator("#review-add")).to_be_disabled()
    page.click("#review-cancel")
    drop(page, write("a.jpg", photo()))
    expect(tile(page, "a.jpg")).to_be_attached()
    assert len(my_cards()) == 1


@pytest.mark.slow
def test_a_pasted_list_is_many_cards_unless_the_user_says_not(page):
    page.evaluate("navigator.clipboard.writeText('- One line\\n- Another line')")
    page.click("#caption")
    page.keyboard.press("ControlOrMeta+v")
    page.click("#review-as-one")
    expect(page.locator("#caption")).to_have_value("- One line\n- Another line")
    retype(page, "#caption", "")
    page.keyboard.press("ControlOrMeta+v")
    page.click("text=Add 2 cards")
    expect(page.locator("#added")).to_contain_text("Added 2 cards")
    assert [card["text"] for card in my_cards()] == ["One line", "Another line"]


@pytest.mark.slow
def test_an_unclear_workbook_is_previewed_to_choose_from(page):
    book = openpyxl.Workbook()
    book.active.append(["Crisps"])
    book.create_sheet("Ideas").append(["Guest", "When the lift stops at every floor."])
    book.save("ideas.xlsx")
    drop(page, "ideas.xlsx")
    page.get_by_label("Column B").check()
    check_layout(page, "table")
    assert "--" not in page.locator("#review-dialog").inner_text()
    page.click("text=Add 1 card, skip 1 table")
    expect(tile(page, "When the lift stops at every floor.")).to_be_attached()


@pytest.mark.slow
def test_friends_send_from_a_phone_and_the_host_chooses(page, context, faults):
    page.click("#phone")
    expect(page.locator("#phone-address")).to_contain_text("http://")
    address = page.locator("#phone-address").inner_text()
    (code,) = zxingcpp.read_barcodes(Image.open(BytesIO(page.locator("#phone-code").screenshot())))
    assert code.text == address
    check_layout(page, "phone-code")

    phone = context.new_page()
    phone.set_viewport_size({"width": 390, "height": 800})
    phone.goto(address)
    phone.route("**/photos", lambda route: route.abort(), times=1)
    with phone.expect_file_chooser() as choosing:
        phone.click("#choose")
    choosing.value.set_files([write(f"{number}.jpg", photo(number * 9)) for number in range(20)])
    phone.check("#adult")
    retype(phone, "#caption", "When the walls are thin.")
    phone.click("text=Send the caption")
    expect(phone.locator("#tally")).to_have_text("20 of 21 sent, 1 failed")
    check_layout(phone, "phone")
    phone.click("text=Try again")
    expect(phone.locator("#tally")).to_have_text("21 of 21 sent")
    faults.remove("Failed to load resource: net::ERR_FAILED")
    phone.close()

    page.click("#phone-stop")
    page.click("text=Look through 21 from phones")
    expect(page.locator("#review-add")).to_contain_text("Add")
    page.click("#review-none")
    for box in [*page.locator("#review-dialog .offers .offer").all()[:3], page.locator("#review-captions .offer")]:
        box.click()
    page.click("text=Add 4 cards, reject 17")
    expect(page.locator("#tray")).to_be_hidden()
    assert [(card["text"], card["adult"]) for card in my_cards()] == [
        ("When the walls are thin.", True),
        *[(None, False)] * 3,
    ]


@pytest.mark.slow
def test_each_review_opens_at_its_top(page):
    for name in ("first", "second"):
        drop(page, write(f"{name}.txt", "".join(f"The {name} list has caption {number}\n" for number in range(50))))
        expect(page.locator("#review-add")).to_have_text("Add 50 cards")
        expect(page.locator("#review-captions li").first).to_be_in_viewport()
        expect(page.locator("#review-dialog")).to_have_js_property("scrollTop", 0)
        check_layout(page, f"{name}-review")
        page.locator("#review-captions li").first.hover()
        page.mouse.wheel(0, 5000)
        expect(page.locator("#review-captions li").last).to_be_in_viewport()
        page.click("#review-add")
        expect(tile(page, f"The {name} list has caption 49")).to_be_attached()
