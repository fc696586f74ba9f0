"""What is offered for printing is what was asked for, in Chromium."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browsing import check_layout, retype, tab_to
from tests.support.making import photo, replace, write
from tests.support.paper import pages, text_of
from tests.support.running import PARTY, cardgen, printed

pytestmark = pytest.mark.slow


@pytest.fixture
def printing(page):
    cardgen("add", "--text", "A family one")
    cardgen("add", "--adult", "--text", "A rude one")
    page.click("nav >> text=Print")
    expect(page.locator("#sheets")).to_contain_text("sheets of A4")
    page.select_option("[name=set]", "mine")
    expect(page.locator("#sheets")).to_have_text("1 sheet of A4")
    return page


def downloaded(page, name):
    return page.request.get(page.locator("#built-files").get_by_text(name).evaluate("link => link.href"))


def test_files_with_18_cards_are_never_offered_under_no_18(printing):
    page = printing
    held = []
    page.route("**/build?*", lambda route: held.append((route, route.fetch())), times=1)
    page.click("#build")
    page.uncheck("#choices [name=adult]")
    expect(page.locator("#built-warnings")).to_contain_text("not offered")
    held[0][0].fulfill(response=held[0][1])
    expect(page.locator("#build")).to_have_text("Build the files")
    expect(page.locator("#built a:visible")).to_have_count(0)
    tab_to(page, "#build")
    page.keyboard.press("Enter")
    expect(page.locator("#built-what")).to_contain_text("only mine; no cards marked 18+")
    page.reload()
    printed = text_of(write("got.pdf", downloaded(page, "text-cards.pdf").body()))
    assert "A family one" in printed and "rude" not in printed
    expect(page.locator("#built-warnings li")).to_have_count(0)
    check_layout(page, "print")


def test_links_and_the_mark_act_on_the_build_that_is_shown(printing):
    page = printing
    page.click("#build")
    link = page.locator("#built-files").get_by_text("text-cards.pdf").evaluate("link => link.href")
    cardgen("add", "--text", "Never printed")
    expect(page.locator("#built-warnings")).to_have_text("The cards have changed since this build")
    cardgen("build", "--only", "mine")
    expect(page.locator("#built-warnings")).to_contain_text("A newer build")
    assert page.request.get(link).status == 410
    page.click("#mark")
    expect(page.locator("#toast")).to_contain_text("Marked 2 pieces")
    record = json.loads(Path("decks", PARTY, "printed.json").read_text())
    assert {piece["label"] for piece in record["pieces"].values() if piece["printed"]} == {"A family one", "A rude one"}
    page.click("#show-newer")
    page.select_option("[name=paper]", "letter")
    expect(page.locator("#built-warnings")).to_have_text("Your choices have changed since this build (paper)")


def test_the_18_cards_that_were_left_out_can_follow_and_a_new_title_is_told_briefly(page):
    cardgen("build", PARTY, "--no-adult")
    cardgen("mark-printed")
    page.click("nav >> text=Print")
    expect(page.locator("#sheets")).to_contain_text("sheets of A4")
    page.select_option("[name=set]", "new")
    expect(page.locator("#sheets")).to_have_text("Nothing to print")
    page.check("[name=declined_too]")
    expect(page.locator("#sheets")).to_have_text("7 sheets of A4")
    retype(page, "#title", "Renamed\n")
    page.click("#take-out summary")
    expect(page.locator("#take-out li").first).to_have_text("everything from “text”")
    assert page.locator("#take-out li").count() == 3


def test_each_game_has_its_own_set(page):
    page.click("nav >> text=Print")
    expect(page.locator("#sheets")).to_contain_text("sheets of A4")
    page.select_option("[name=set]", "short")
    page.select_option("[name=players]", "20")
    expect(page.locator("#sheets")).to_contain_text("sheets of A4")
    page.select_option("#game", "memefection")
    expect(page.locator("#title")).to_have_value("Memefection")
    expect(page.locator("#sheets")).to_contain_text("sheets of A4")
    expect(page.locator("[name=set]")).to_have_value("whole")
    expect(page.locator("[name=set] [value=short]")).to_be_disabled()


def test_a_damaged_photo_a_failed_build_and_a_broken_file_are_all_told(printing):
    page = printing
    write(f"output/{PARTY}/partial/text-cards.pdf", "somebody else's")
    page.click("#build")
    expect(page.locator("#build-problems")).to_contain_text("did not write this file")
    write(Path("decks", PARTY, "image", "mine", "cut.jpg"), photo()[:2000])
    expect(page.locator("#verdict")).to_contain_text("Not ready to print")
    expect(page.locator("#print-problems")).to_contain_text("damaged")
    replace(Path("decks", PARTY, "game.yaml"), "format: 1", "format: [")
    expect(page.locator("#print-problems")).to_contain_text("not valid YAML")
    expect(page.locator("#build")).to_be_disabled()


def test_pages_show_their_backs_and_enlarge_with_next_and_previous(page):
    write("cardgen.yaml", "sides: duplex\npaper: a4\n")
    page.select_option("#game", "memefection")
    expect(page.locator("#count")).to_have_text("10 cards")
    page.click("nav >> text=Parts and rules")
    expect(page.get_by_alt_text("Map, page 1")).to_have_js_property("naturalWidth", 450)
    check_layout(page, "pages")
    cardgen("build", "memefection", "--only", "tokens")
    expect(page.get_by_alt_text("Tokens, page")).to_have_count(len(pages("output/memefection/partial/tokens.pdf")))
    small = page.get_by_alt_text("Rulebook, page 1", exact=True)
    small.click()
    page.keyboard.press("ArrowRight")
    page.click("#page-next")
    page.click("#page-previous")
    expect(page.locator("#page-place")).to_have_text("Rulebook, page 2")
    assert page.locator("#page-dialog img").bounding_box()["width"] > 1.9 * small.bounding_box()["width"]
    check_layout(page, "page")


def test_where_will_you_print(printing):
    page = printing
    page.get_by_label("Where will you print?").select_option(label="At a copy shop")
    expect(page.locator("#sheets")).to_have_text("Ready to build")
    page.click("#build")
    assert "card-two-sided.pdf" in text_of(write("order.pdf", downloaded(page, "order.pdf").body()))
    page.uncheck("#choices [name=adult]")
    expect(page.locator("#built-warnings")).to_contain_text("not offered")


def test_the_printed_sets_rulebook_is_printed_again_by_itself(page):
    record = Path("decks/memefection/printed.json")
    page.select_option("#game", "memefection")
    expect(page.locator("#count")).to_have_text("10 cards")
    page.click("nav >> text=Print")
    expect(page.locator("#sheets")).to_contain_text("sheets of A4")
    expect(page.locator("[name=set] [value=rulebook]")).to_be_disabled()
    printed("memefection", "--players", "3")
    before = json.loads(record.read_text())
    write("decks/memefection/rulebook.md.j2", "# House rules\n\nThe youngest starts.\n")
    page.select_option("[name=set]", "new")
    expect(page.locator("#print-problems")).to_contain_text("choose the set “The printed set’s rulebook”")
    check_layout(page, "old-rulebook")
    page.select_option("[name=set]", label="The printed set’s rulebook")
    page.click("#build")
    expect(page.locator("#built-what")).to_contain_text("for 3 players, only rulebook")
    expect(page.locator("#built-warnings li")).to_have_count(0)
    assert "The youngest starts" in text_of(write("got.pdf", downloaded(page, "rulebook.pdf").body()))
    page.click("#mark")
    expect(page.locator("#toast")).to_contain_text("Marked the rulebook as printed")
    expect(page.locator("[name=set]")).to_have_value("rulebook")
    check_layout(page, "rulebook")
    assert json.loads(record.read_text())["pieces"] == before["pieces"]
    page.select_option("[name=set]", "new")
    expect(page.locator("#sheets")).to_have_text("Nothing to print")
    expect(page.locator("#print-problems li")).to_have_count(0)
    page.select_option("[name=set]", "players")
    expect(page.locator("[name=players]")).to_have_value("3")


def test_a_short_evening_asks_for_players_before_the_sheets_are_counted_and_the_verdict_follows(page):
    page.click("nav >> text=Print")
    expect(page.locator("#sheets")).to_contain_text("sheets of A4")
    page.route("**/printing?*", lambda route: None)
    page.locator("[name=set]").press("o")
    expect(page.locator("[name=set]")).to_have_value("short")
    expect(page.locator("[name=players]")).to_be_visible()
    page.locator("[name=players]").press("8")
    expect(page.locator("#verdict")).to_contain_text("Complete for 8 players")
    expect(page.locator("#sheets")).to_have_text("Counting the sheets…")
    check_layout(page, "short-for-8")


def test_a_copy_shop_is_told_the_same_of_a_reprint_and_prints_the_new_rulebook(page):
    printed("memefection", "--players", "2", "--language", "de")
    write("decks/memefection/game.yaml", "format: 1\nextends: memefection\ntitle: Seuche\n")
    page.select_option("#game", "memefection")
    expect(page.locator("#title")).to_have_value("Seuche")
    page.click("nav >> text=Print")
    expect(page.locator("#sheets")).to_contain_text("sheets of A4")
    page.select_option("[name=set]", "new")
    expect(page.locator("[name=language] option:checked")).to_have_text("As it was printed")
    page.select_option("[name=where]", label="At a copy shop")
    expect(page.locator("#sheets")).to_have_text("Ready to build")
    expect(page.locator("#print-problems")).to_contain_text("out of date")
    expect(page.locator("#take-out")).to_be_visible()
    check_layout(page, "shop-reprint")
    page.select_option("[name=set]", label="The printed set’s rulebook")
    expect(page.locator("#sheets")).to_have_text("Ready to build")
    page.click("#build")
    expect(page.locator("#built-what")).to_contain_text("For a copy shop: for 2 players, only rulebook, language de")
    page.click("#mark")
    expect(page.locator("#toast")).to_contain_text("Marked the rulebook as printed")
    page.select_option("[name=set]", "new")
    expect(page.locator("#take-out")).to_be_visible()
    expect(page.locator("#print-problems li")).to_have_count(0)
