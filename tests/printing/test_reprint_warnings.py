"""A reprint says what in the box has become wrong, and when the new cards will not match the old."""

from pathlib import Path

import pytest

from tests.support.making import replace, tiny_game, write
from tests.support.paper import text_of
from tests.support.running import PARTY, cardgen, printed

NOTHING_NEW = "Memefection: nothing new to print.\n"


def test_a_changed_rule_outdates_the_rulebook_until_it_is_reprinted():
    printed("memefection", "--players", 2, "--paper", "letter", "--booklet")
    cardgen("init", "memefection")
    assert cardgen("build", "memefection", "--new").output == NOTHING_NEW
    replace(Path("decks/memefection/rules.yaml"), "truce_rounds: 3", "truce_rounds: 4")
    printed("memefection", "--new", "--players", 3)
    said = cardgen("build", "memefection", "--new")
    assert "the rulebook that you printed is out of date" in said.stderr
    command = said.stdout.split('"')[1].split()
    assert "of Letter, for 3 players" in cardgen(*command[1:]).stdout
    assert "3 players" in text_of("output/memefection/partial/rulebook-booklet.pdf")
    guide = text_of("output/memefection/partial/print-guide.pdf")
    assert [word for word in ("proof", "ruler", "thick") if word in guide] == []
    assert "marked the rulebook as printed" in cardgen("mark-printed", "memefection").stdout
    assert cardgen("build", "memefection", "--new").output == NOTHING_NEW


def test_a_translated_rulebook_is_up_to_date_once_it_is_reprinted(memefection):
    printed("memefection", "--players", 2, "--language", "de")
    replace(memefection / "rules.yaml", "truce_rounds: 3", "truce_rounds: 4")
    printed("memefection", "--new")
    assert "out of date" in cardgen("build", "memefection", "--new").stderr
    printed("memefection", "--new", "--only", "rulebook")
    assert cardgen("build", "memefection", "--new").output == NOTHING_NEW


def test_an_added_card_does_not_outdate_the_rulebook():
    printed(PARTY, "--short")
    cardgen("add", "--text", "Fresh today")
    assert "rulebook" not in cardgen("build", "--new").output


def test_a_reworded_caption_or_another_friend_does_not_outdate_the_rulebook():
    write(f"decks/{PARTY}/game.yaml", f"format: 1\nextends: {PARTY}\ncover: {{people: [Ann]}}\n")
    cards = write(f"decks/{PARTY}/text/mine.yaml", "- {id: late, text: When the bus is late.}\n")
    printed(PARTY, "--short")
    replace(cards, "bus", "tram")
    replace(Path("decks", PARTY, "game.yaml"), "Ann", "Ann, Bo")
    assert cardgen("build", "--new").stderr == ""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "file", "old", "new"),
    [
        ("de", "translations/de.po", "Du bist ein Meme, und", "Du bist ein Witz, und"),
        ("de", "translations/de.po", 'msgstr "Schnelleres WLAN"', 'msgstr "Glasfaser"'),
        ("en", "requirement/cards.yaml", "name: Faster Wifi", "name: Fibre"),
        ("en", "requirement/cards.yaml", "copies: 4", "copies: 5"),
        ("en", "game.yaml", "title: Memefection", "title: Contagion"),
    ],
)
def test_new_words_outdate_the_rulebook_until_it_is_reprinted(memefection, language, file, old, new):
    printed("memefection", "--players", 2, "--language", language)
    replace(memefection / file, old, new)
    printed("memefection", "--new")
    assert "out of date" in cardgen("build", "memefection", "--new").stderr
    printed("memefection", "--new", "--only", "rulebook")
    assert cardgen("build", "memefection", "--new").stderr == ""


def test_a_set_that_grows_outdates_the_rulebook_and_a_smaller_request_does_not():
    printed("memefection", "--players", 2)
    assert "out of date" in cardgen("build", "memefection", "--new", "--players", 4).stderr
    cardgen("mark-printed", "memefection")
    assert "out of date" in cardgen("build", "memefection", "--new").stderr
    printed("memefection", "--new", "--only", "rulebook")
    assert "has the parts for 4" in " ".join(text_of("output/memefection/partial/rulebook.pdf").split())
    assert cardgen("build", "memefection", "--new", "--players", 3).output == NOTHING_NEW


def test_a_reprint_at_a_copy_shop_says_what_to_take_out_and_how_to_renew_the_rulebook(memefection):
    shop = ("export", "memefection", "--to", "copyshop")
    cardgen(*shop, "--players", 2)
    cardgen("mark-printed", "memefection")
    replace(memefection / "rules.yaml", "cost: 10", "cost: 9")
    replace(memefection / "requirement/cards.yaml", "cost: 10", "cost: 9")
    said = cardgen(*shop, "--new")
    assert "Take out of the box:\n    Faster Wifi" in said.stdout and "out of date" in said.stderr
    assert "- Faster Wifi" in Path("output/memefection/partial/copyshop/README.txt").read_text(encoding="utf-8")
    cardgen("mark-printed", "memefection")
    said = cardgen(*shop, "--new")
    assert "nothing new" in said.stdout and "out of date" in said.stderr
    cardgen(*said.stdout.split('"')[1].split()[1:])
    assert "for 2" in text_of("output/memefection/partial/copyshop/plain-paper.pdf")
    cardgen("mark-printed", "memefection")
    assert cardgen(*shop, "--new").output == NOTHING_NEW


@pytest.mark.parametrize(("first", "saved", "back"), [((), "de", "en"), (("--language", "de"), "fr", "de")])
def test_a_saved_language_that_would_replace_the_printed_cards_is_named(first, saved, back):
    printed("memefection", "--players", 2, *first)
    write("cardgen.yaml", f"language: {saved}\n")
    said = cardgen("build", "memefection", "--new").stderr
    assert f"printed in the language {back}, but this reprint is in {saved}" in said and f"--language {back}" in said
    assert cardgen("build", "memefection", "--new", "--language", back).output == NOTHING_NEW


@pytest.mark.parametrize(
    ("first", "later", "warning"),
    [
        (("--sides", "fold"), ("--sides", "duplex"), "printed to fold and glue, but"),
        ((), ("--sleeves",), "this reprint is for sleeves, but"),
        (("--low-ink",), ("--no-low-ink",), "printed with low ink, but"),
        (("--sides", "duplex"), ("--sides", "separate", "--paper", "letter"), None),
    ],
)
def test_new_cards_that_would_stand_out_among_the_old_are_warned_of(first, later, warning):
    cards = tiny_game("- One\n") / "cards" / "cards.yaml"
    printed("tiny", *first)
    assert cardgen("build", "tiny", "--new", *later).stderr == ""
    write(cards, "- One\n- Two\n")
    said = cardgen("build", "tiny", "--new", *later).stderr
    assert warning in said if warning else said == ""


def test_a_childrens_rulebook_is_outdated_once_the_set_is_for_everyone():
    printed(PARTY, "--kids", "--short")
    assert cardgen("build", PARTY, "--new", "--short").stderr == ""
    assert "out of date" in cardgen("build", PARTY, "--new", "--short", "--no-kids").stderr
    cardgen("mark-printed", PARTY)
    printed(PARTY, "--new", "--only", "rulebook")
    assert "drink" in text_of(f"output/{PARTY}/partial/rulebook.pdf")
    assert cardgen("build", PARTY, "--new").stderr == ""


def test_a_copy_shop_cannot_match_a_folded_set():
    cards = tiny_game("- One\n") / "cards" / "cards.yaml"
    printed("tiny", "--sides", "fold")
    write(cards, "- One\n- Two\n")
    assert "will stand out" in cardgen("export", "tiny", "--new", "--to", "copyshop").stderr
