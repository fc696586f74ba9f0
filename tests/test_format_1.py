"""What users stored in format 1 must open whole in every release."""

import os
import shutil
from pathlib import Path

import pytest

from tests.support.making import replace
from tests.support.paper import pages, photos_in, text_of
from tests.support.running import cardgen, cards_of

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture(autouse=True)
def stored(here):
    shutil.copytree(FIXTURES / "format-1", here, dirs_exist_ok=True)


def test_the_game_builds_with_its_kept_options():
    assert cardgen("build", "isles").stderr == ""
    cards = {card["id"]: (card["copies"], card["adult"]) for card in cards_of("isles")}
    assert cards == {
        "rum": (1, True),
        "gull": (2, False),
        "boat": (3, False),
        "fog": (2, False),
        "crab": (1, False),
        "tide": (1, False),
    }
    front, _ = pages("printouts/isles/powers-cards.pdf")
    assert round(front.size[0]) == 216 and "Pay 3 of 6 sideways" in front.text
    assert len(photos_in("printouts/isles/powers-cards.pdf")) == 2
    assert "First to 6, with 10 cards. Boat costs 2." in text_of("printouts/isles/rulebook.pdf")
    assert "Dear from 4" in text_of("printouts/isles/map.pdf")


def test_what_was_printed_is_still_printed():
    assert cardgen("build", "isles", "--new").stdout == "Little Isles: nothing new to print.\n"


def test_the_thin_game_keeps_its_cards_and_gets_ours():
    cards = {card["text"]: card["id"] for card in cards_of("thin")}
    assert len(cards) > 300 and {"Me: typed as it is", "Added, and rude", "One more line"} <= cards.keys()
    cardgen("check", "thin")


def test_the_later_keys_build_and_count_as_printed(here):
    shutil.copytree(FIXTURES / "format-1-additions", here / "later")
    os.chdir(here / "later")
    assert cardgen("build", "harbour", "--new").stdout == "Harbour: nothing new to print.\n"
    assert cardgen("build", "harbour").stderr == ""
    cards = {card["id"]: card for card in cards_of("harbour")}
    assert sorted(cards) == ["barge", "clipper", "gale", "gull"]
    assert cards["clipper"]["fields"]["Home Port"] == "north"
    [sheet] = pages("output/harbour/boats-cards.pdf")
    assert sheet.size == pytest.approx((320, 450), abs=0.01)
    said = ("Clipper costs 2+", "From the north at 2.5", "Flagship", "Barge costs X", "Slow")
    assert [sheet.text.count(words) for words in said] == [1, 1, 1, 2, 2]
    assert "Gale costs -1" in text_of("output/harbour/winds-cards.pdf")
    assert "For the night shift" in text_of("output/harbour/boats-backs.pdf")
    assert "Crates landed" in text_of("output/harbour/extras.pdf")
    assert "2-3 sailors" in text_of("output/harbour/box.pdf")
    assert "a booklet about 4 boats" in text_of("output/harbour/rulebook-booklet.pdf")
    cardgen("build", "thin", "--only", "text")
    assert "Stamped" in text_of("output/thin/partial/text-backs.pdf")


def test_names_rows_and_translations_build_and_count_as_printed(here):
    shutil.copytree(FIXTURES / "format-1-names-and-rows", here / "latest")
    os.chdir(here / "latest")
    assert cardgen("build", "orchard", "--new").stdout == "Orchard: nothing new to print.\n"
    [warning] = [line for line in cardgen("build", "orchard").stderr.splitlines() if "warning" in line]
    assert 'de.po lacks "A ***sweet*** quince."' in warning
    [sheet] = pages("output/orchard/fruit-cards.pdf")
    assert sheet.size == pytest.approx((200, 280), abs=0.01)
    text = text_of("output/orchard/fruit-cards.pdf")
    said = ("2 Birnen.", "Eine Pflaume für Sam.", "A sweet quince.", "1,5 kg Schwer", "plum.svg")
    assert [words for words in said if words not in text] == [] and "Schlehen" not in text and "pear" not in text
    assert "Wiese" in text_of("output/orchard/tiles-cards.pdf") and "Kern für 3" in text_of("output/orchard/tokens.pdf")
    assert "Es gibt 3 Früchte." in text_of("output/orchard/rulebook.pdf")


def test_a_record_of_options_and_rules_is_read(here):
    shutil.copytree(FIXTURES / "format-1-reprint", here, dirs_exist_ok=True)
    assert cardgen("build", "pond", "--new").output == "Pond: nothing new to print.\n"
    replace(Path("decks/pond/rules.yaml"), "max: 3", "max: 4")
    cardgen("add", "--game", "pond", "--text", "Newt")
    said = cardgen("build", "pond", "--new").output
    assert "1 sheet of Letter" in said and "rulebook that you printed is out of date" in said
    assert "for 2 players" in cardgen("build", "pond", "--new", "--only", "rulebook").stdout
