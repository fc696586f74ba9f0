"""The page loses nothing, takes back what it names, and shows what the server has, in Chromium."""

import re
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from cardgen.intake.tray import Tray
from tests.support.browsing import CAPTIONS, add_caption, check_layout, drop, open_card, retype, save, tile
from tests.support.chats import chatter, whatsapp
from tests.support.making import photo, replace, write
from tests.support.paper import text_of
from tests.support.running import PARTY, cardgen, cards_of, my_cards

GAME = Path("decks", PARTY, "game.yaml")
GOOSE = "When the goose remembers you."

pytestmark = pytest.mark.slow


def cover_of(game=PARTY):
    return yaml.safe_load(Path("decks", game, "game.yaml").read_text(encoding="utf-8")).get("cover")


def texts():
    return [card["text"] for card in my_cards()]


def test_a_cover_is_saved_as_it_is_made_and_no_tab_reverts_another(open_page):
    cardgen("add", write("wide.jpg", photo()))
    first, second = open_page(), open_page()
    for page in (first, second):
        page.click("nav >> text=Cover")
    lid = first.get_by_alt_text("The gift box")
    plain = lid.get_attribute("src")
    second.route("**/status?*", lambda route: None)
    first.locator("#cover-photos").get_by_alt_text("wide.jpg").click()
    first.fill("[name=first]", "#16b5a5")
    expect(first.locator("#cover-saved")).to_have_text("Saved.")
    expect(lid).not_to_have_attribute("src", plain)
    check_layout(first, "cover")
    retype(second, "[name=dedication]", "With love.")
    second.select_option("#game", "memefection")
    expect(second.locator("#title")).to_have_value("Memefection")
    assert cover_of() == {"photo": "image/mine/wide.jpg", "dedication": "With love.", "colours": ["#16b5a5", "#ff5c9d"]}
    expect(first.locator("[name=dedication]")).to_have_value("With love.")
    first.click("#undo")
    expect(first.locator("[name=dedication]")).to_have_value("")


def test_a_chat_is_chosen_from_and_its_ticks_outlast_escape_and_a_failed_request(page, faults):
    messages, jokes = chatter(seed=2, jokes=45)
    cardgen("add", "--text", jokes[0])
    drop(
        page, write("chat.txt", whatsapp(*messages, "Ann: what a fucking day this has been for all of us", "Bob: lol"))
    )
    expect(page.locator("#review-add")).to_have_text(re.compile("Add (39|40) cards"))
    assert page.locator("#review-captions li").count() == 60
    check_layout(page, "chat")
    page.click("#review-none")
    retype(page, "#review-search", "fucking")
    expect(page.locator("#review-captions small")).to_have_text(['Has the word "fucking"'])
    page.locator("#review-captions .offer").click()
    retype(page, "#review-search", jokes[0])
    expect(page.locator("#review-captions small")).to_have_text(["Already in the game"])
    expect(page.locator("#review-add")).to_have_text("Add 1 card")
    page.locator("#review-add").press("Escape")
    page.click("#resume")
    page.route("**/accept?*", lambda route: route.fulfill(status=500, body="The disk is full"), times=1)
    page.click("text=Add 1 card")
    expect(page.locator("#review-failure")).to_have_text("The disk is full")
    faults.remove("Failed to load resource: the server responded with a status of 500 (Internal Server Error)")
    page.click("text=Add 1 card")
    expect(page.locator("#added")).to_contain_text("Added 1 card to Text cards, marked 18+.")


def test_two_tabs_show_one_review_alike_and_say_how_it_ended(open_page):
    first, second = open_page(), open_page()
    for button, ending in (("#review-cancel", "cancelled"), ("#review-add", "finished")):
        drop(first, write("list.txt", "".join(f"Caption {number}.\n" for number in range(6))))
        expect(first.locator("#review-add")).to_have_text("Add 6 cards")
        expect(second.locator("#resume")).to_be_visible()
        second.locator("#resume").press("Enter")
        expect(second.locator("#review-add")).to_be_visible()
        second.get_by_label("Add Caption 1.").press("Space")
        expect(first.locator("#review-add")).to_have_text("Add 5 cards")
        first.locator(button).press("Enter")
        expect(second.locator("#toast")).to_contain_text(f"This review was {ending} in another tab.")
        expect(second.locator("#review-dialog")).to_be_hidden()
        expect(first.locator("#toast")).to_be_hidden()
    check_layout(second, "review-ended")
    assert len(texts()) == 5


def test_all_18_holds_for_what_is_still_being_read_and_a_second_click_leaves_the_senders_marks(page):
    files = [
        write(f"roll/{name}.jpg", photo(40 * number, (800, 300 * number + 400))) for number, name in enumerate("abcde")
    ]
    held = []
    page.route("**/uploads?*z.txt*", lambda route: held.append(route))
    drop(page, files[0].parent, write("z.txt", "A clean one.\nNSFW: A rude one.\n"))
    page.click("#review-adult")
    expect(page.get_by_label("a.jpg is 18+")).to_be_checked()
    page.unroute_all()
    expect(page.get_by_label("A clean one. is 18+")).to_be_checked()
    page.click("#review-adult")
    expect(page.get_by_label("A clean one. is 18+")).not_to_be_checked()
    expect(page.get_by_label("A rude one. is 18+")).to_be_checked()


def test_questions_are_answered_and_changed_on_the_page(page):
    drop(page, write("spicy food.txt", "Too hot."), write("old.txt", "Tři sta třicet tři".encode("cp1250")))
    expect(page.get_by_label("Too hot. is 18+")).to_be_checked()
    page.get_by_label("No", exact=True).check()
    page.locator("#review-questions select").select_option("cp1251")
    expect(page.locator("#review-captions")).to_contain_text("Tшi sta")
    page.locator("#review-questions select").select_option("cp1250")
    expect(page.locator("#review-captions")).to_contain_text("Tři sta")
    check_layout(page, "questions")
    page.click("text=Add 2 cards")
    expect(page.locator("#added")).to_have_text("Added 2 cards to Text cards.")


def test_undo_puts_what_was_accepted_or_rejected_back_in_the_tray(page):
    tray = Tray(GAME.parent.absolute())
    add_caption(page, "First")
    tray.put_photo(photo(), adult=False)
    tray.put_caption("From a phone", adult=False)
    page.click("text=Look through 2 from phones")
    page.get_by_label("Add From a phone").click()
    page.click("text=Add 1 card, reject 1")
    page.click("#toast >> text=Undo")
    expect(page.locator("#tray")).to_have_text("Look through 2 from phones")
    assert texts() == ["First"]


def test_undo_takes_back_the_change_that_it_names(page):
    add_caption(page, "Old")
    open_card(page, "Old")
    page.click("#delete")
    expect(page.locator("#toast")).to_contain_text("Deleted 1 card")
    add_caption(page, "New")
    page.click("#toast >> text=Undo")
    expect(tile(page, "Old")).to_be_attached()
    retype(page, "#caption", "")
    page.keyboard.press("ControlOrMeta+z")
    retype(page, "#caption", "Bad \U00010300\nNext")
    expect(page.locator("#refused")).to_contain_text("Not added")
    expect(page.locator("#caption")).to_have_value("Next")
    assert sorted(texts()) == ["New", "Old"]


def test_an_edited_bundled_card_is_one_card_in_its_place(page):
    retype(page, "#search", "When the g")
    before = page.locator("#grid img").evaluate_all("images => images.map(image => image.alt)")

    def expect_in_its_place(label):
        expect(page.locator("#grid img").nth(before.index(GOOSE))).to_have_attribute("alt", label)
        expect(page.locator("#count")).to_have_text(re.compile(r"^\d+ cards"))
        assert page.locator("#grid .left-out").count() == 0

    open_card(page, GOOSE)
    retype(page, "[name=text]", "When the gander remembers you.")
    save(page)
    expect(tile(page, "When the gander remembers you.")).to_contain_text("Edited")
    expect_in_its_place("When the gander remembers you.")
    page.click("#undo")
    expect_in_its_place(GOOSE)
    page.click("#redo")
    open_card(page, "When the gander")
    page.click("#revert")
    expect_in_its_place(GOOSE)
    assert len(cards_of()) == 481
    assert "gander" not in CAPTIONS.read_text()


def test_escape_asks_before_it_discards_what_was_typed(page):
    dialog, question = page.locator("#card-dialog"), page.locator("#ask-dialog")
    retype(page, "#search", "goose remembers")
    open_card(page, GOOSE)
    page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()
    open_card(page, GOOSE)
    retype(page, "[name=text]", "Half a thought")
    # A browser lets a page refuse only so many presses in a row.
    for _ in range(4):
        page.keyboard.press("Escape")
        expect(question).to_be_visible()
        expect(question).to_contain_text("Discard your changes?")
        page.keyboard.press("Escape")
        expect(question).to_be_hidden()
        # The page hears that the question has closed only with the next frame, which no finger can beat.
        page.evaluate("() => new Promise(requestAnimationFrame)")
        expect(page.locator("[name=text]")).to_be_focused()
    expect(page.locator("[name=text]")).to_have_value("Half a thought")
    with page.expect_event("dialog") as leaving:
        page.close(run_before_unload=True)
    leaving.value.dismiss()
    page.keyboard.press("Escape")
    check_layout(page, "discard")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(dialog).to_be_hidden()
    assert not CAPTIONS.exists()


def test_back_closes_a_dialog_and_arrows_on_a_button_do_not_step(page):
    cardgen("add", write("a.jpg", photo(1)), write("b.jpg", photo(90, (900, 700))))
    page.click("nav >> text=Print")
    page.click("nav >> text=Cards")
    open_card(page, "b.jpg")
    page.click("#rotate")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#card-place")).to_contain_text("1 of")
    page.go_back()
    page.click("#ask-dialog >> text=Discard them")
    expect(page.locator("#card-dialog")).to_be_hidden()
    expect(page.locator("#cards-view")).to_be_visible()
    assert not Path("decks", PARTY, "image", "mine.yaml").exists()


@pytest.fixture
def family_build(page):
    page.click("nav >> text=Print")
    expect(page.locator("#sheets")).to_contain_text("sheets of A4")
    page.select_option("[name=set]", "short")
    page.uncheck("#choices [name=adult]")
    page.click("#build")
    expect(page.locator("#built-what")).to_contain_text("one short evening; no cards marked 18+")
    return page


def test_a_card_that_is_marked_after_a_build_withholds_its_files_even_past_a_typo(family_build):
    page = family_build
    page.click("nav >> text=Cards")
    page.select_option("#kind", "chosen")
    expect(page.locator("#count")).to_have_text("157 cards")
    retype(page, "#search", "goose remembers")
    open_card(page, GOOSE)
    page.check("#card-form [name=adult]")
    save(page)
    page.click("nav >> text=Print")
    expect(page.locator("#built-warnings")).to_contain_text("not offered")
    for path, old, new in ((GAME, "format: 1", "format: ["), (Path("cardgen.yaml"), "adult:", "adlut:")):
        replace(path, old, new)
        expect(page.locator("#sheets")).to_have_text("Not ready to print")
        expect(page.locator("#choices [name=adult]")).not_to_be_checked()
        expect(page.locator("#built a:visible")).to_have_count(0)
        replace(path, new, old)
        expect(page.locator("#sheets")).to_contain_text("sheets of A4")


def test_the_proof_a_deleted_file_and_undoing_the_mark(family_build):
    page = family_build
    page.click("#proof")
    expect(page.locator("#proof-link")).to_be_visible()
    proof = page.request.get(page.locator("#proof-link").evaluate("link => link.href"))
    assert "Image cards: 30" in text_of(write("proof.pdf", proof.body()))
    check_layout(page, "print-proof")
    Path("output", PARTY, "box.pdf").unlink()
    expect(page.locator("#built-warnings")).to_contain_text("box.pdf has been deleted", ignore_case=True)
    expect(page.locator("#built-files")).not_to_contain_text("box.pdf")
    expect(page.locator("#download")).to_be_hidden()
    page.click("#mark")
    page.click("#toast >> text=Undo")
    expect(page.locator("#toast")).to_contain_text("Undid: mark as printed")
    assert not (GAME.parent / "printed.json").exists()


def test_memefections_costs_cards_rules_and_cover_can_be_changed(page):
    page.select_option("#game", "memefection")
    open_card(page, "Faster Wifi")
    page.get_by_label("Cost", exact=True).fill("8")
    page.get_by_label("Amount").fill("3")
    expect(page.locator("[name=text]")).to_have_value(re.compile("3×"))
    check_layout(page, "memefection-card")
    save(page)
    page.get_by_label("What it does").select_option(label="Pick a rival. They discard 1 upgrade, drawn blind.")
    page.get_by_label("Its name").fill("Cancel Culture")
    page.keyboard.press("Enter")
    retype(page, "#card-form [name=cardName]", "")
    save(page)
    open_card(page, "Pick a rival. They")
    retype(page, "#card-form [name=cardName]", "Cancelled")
    save(page)
    check_layout(page, "memefection")

    page.click("nav >> text=Parts and rules")
    page.get_by_label("Tokens to win").fill("90")
    page.keyboard.press("Tab")
    expect(page.locator("#rules-verdict")).to_contain_text("Not ready to print")
    check_layout(page, "rules")
    page.get_by_label("Tokens to win").fill("36")
    page.keyboard.press("Tab")
    expect(page.locator("#rules-verdict")).to_contain_text("Complete")

    page.click("nav >> text=Cover")
    with page.expect_file_chooser() as choosing:
        page.click("#cover-upload")
    choosing.value.set_files(write("us.jpg", photo(size=(1400, 1400))))
    expect(page.locator("#cover-photos")).to_contain_text("Uploaded")
    assert "us-" in cover_of("memefection")["photo"]
    assert cardgen("build", "memefection", "--only", "rulebook").stderr == ""
    rulebook = text_of("output/memefection/partial/rulebook.pdf")
    assert all(
        words in rulebook for words in ("Faster Wifi Costs 8", "3× the retweets", "Cancelled Costs 6", "36 tokens")
    )
    assert len(cards_of("memefection")) == 11


def test_the_verdict_is_for_the_players_that_were_chosen(open_page):
    page, other = open_page(), open_page()
    expect(page.locator("#verdict")).to_have_text("Complete for 3-6 players")
    page.click("nav >> text=Print")
    expect(page.locator("#sheets")).to_contain_text("sheets of A4")
    page.locator("[name=set]").press("ArrowDown")
    expect(page.locator("#verdict")).to_have_text("Complete for 3 players")
    page.locator("[name=players]").press("8")
    for tab in (page, other):
        expect(tab.locator("#verdict")).to_contain_text("Complete for 8 players")
    check_layout(page, "verdict-for-8")
    page.locator("[name=set]").press("Home")
    expect(page.locator("#verdict")).to_have_text("Complete for 3-6 players")


def test_a_second_card_of_one_name_is_refused_when_made_and_warned_of_when_renamed(page):
    page.select_option("#game", "memefection")
    expect(page.locator("#count")).to_have_text("10 cards")
    retype(page, "#new-card-form [name=cardName]", "faster  WIFI")
    page.keyboard.press("Enter")
    expect(page.locator("#new-card-form .problems")).to_contain_text('There is a card named "Faster Wifi" already')
    expect(page.get_by_label("Its name")).to_have_value("faster  WIFI")
    check_layout(page, "name-taken")
    assert len(cards_of("memefection")) == 10
    open_card(page, "Negation")
    retype(page, "#card-form [name=cardName]", "Removal")
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_contain_text("warning")
    expect(page.locator("#problems")).to_contain_text('"Removal" is also the name of the card at')


def test_cards_are_shown_and_found_in_the_chosen_language(page):
    retype(page, "#search", "goose remembers")
    english = tile(page, GOOSE).locator("img").evaluate("image => image.dataset.src")
    page.click("nav >> text=Print")
    page.select_option("[name=language]", "de")
    page.click("nav >> text=Cards")
    expect(tile(page, GOOSE).locator("img")).not_to_have_attribute("data-src", english)
    retype(page, "#search", "Gans dich")
    expect(page.locator("#count")).to_have_text("1 card")
    open_card(page, GOOSE)
    expect(page.locator("[name=text]")).to_have_value(GOOSE)
    expect(page.locator("#card-translated")).to_be_visible()
    check_layout(page, "translated-card")
    retype(page, "[name=text]", "When the swan forgets you.")
    expect(page.locator("#card-translated")).to_be_hidden()


def test_a_title_is_kept_although_the_cover_was_saved_while_it_was_typed(page):
    write(GAME, f"format: 1\nextends: {PARTY}\ntitle: Ours\n")
    expect(page.locator("#title")).to_have_value("Ours")
    page.click("#title")
    write(GAME, GAME.read_text(encoding="utf-8") + "cover: {dedication: For Sam}\n")
    page.keyboard.press("Control+a")
    page.keyboard.type("Sam is thirty\n")
    expect(page).to_have_title("Sam is thirty · cardgen")
    assert cover_of() == {"dedication": "For Sam"}


def test_a_doubt_about_a_name_is_shown_beside_the_names_and_before_printing(page):
    page.click("nav >> text=Cover")
    expect(page.get_by_alt_text("The gift box")).to_be_visible()
    retype(page, "[name=people]", "Hans, Anna und Sam")
    expect(page.locator("#cover-problems")).to_contain_text("counts as one person")
    check_layout(page, "doubtful-name")
    page.click("nav >> text=Print")
    expect(page.locator("#print-problems")).to_contain_text("counts as one person")
