"""A designer's own game: typed cards from one workbook, and the proof that its set is complete."""

import re
import shutil
from pathlib import Path

import openpyxl
import pytest

from tests.support.making import replace, tiny_game, write
from tests.support.paper import pages, text_of
from tests.support.references import assert_looks_like, side_by_side, small_picture
from tests.support.running import PARTY, ROOT, cardgen, cards_of


@pytest.fixture
def rock_pool(monkeypatch, tmp_path_factory):
    # Reading its SVG files is most of a check's time, so these tests share a cache.
    monkeypatch.setenv("CARDGEN_CACHE", str(tmp_path_factory.getbasetemp() / "rock-pool-cache"))
    return Path(shutil.copytree(ROOT / "docs" / "rock-pool", "decks/rock-pool"))


def set_cell(folder, address, value, sheet="Creatures"):
    book = openpyxl.load_workbook(folder / "data.xlsx")
    book[sheet][address] = value
    book.save(folder / "data.xlsx")


def test_the_tutorials_game_builds_and_is_not_among_the_bundled_pictures():
    result = cardgen("build", ROOT / "docs" / "rock-pool", "--paper", "a4")
    assert result.stderr == "" and "Creatures: 24 cards" in result.stdout and "Tides: 16 cards" in result.stdout
    sheets = [
        small_picture(pages(f"output/rock-pool/{name}.pdf", [0])[0], 1)
        for name in ("creatures-cards", "tides-cards", "tokens")
    ]
    assert_looks_like("pages/rock-pool", side_by_side(sheets, 3))
    assert "rock-pool" not in cardgen("list").stdout


def test_list_gives_typed_fields(rock_pool):
    first = cards_of("rock-pool")[0]
    assert first["fields"] == {
        "art": "snail",
        "zone": "shore",
        "grip": 6,
        "shells": 1,
        "Rules Text": "*Has not moved since Tuesday.*",
    }
    assert cards_of(PARTY)[0]["fields"] == {}


@pytest.mark.parametrize(
    ("address", "value", "said"),
    [
        ("D3", "four", '3:4: error: in the sheet "Creatures": grip must be a whole number, not "four"'),
        ("D3", 2.5, "3:4: error: .*a whole number"),
        ("D3", 7, "3:4: error: .*at most 6, not 7"),
        ("E4", 0, "4:5: error: .*at least 1"),
        ("D3", None, '3:1: error: .*has no "grip"'),
        ("C5", "shalows", '5:3: error: .*unknown zone "shalows"; did you mean "shallows"'),
        ("B2", "snale", '2:2: error: .*did you mean "_art/snail.svg"'),
        ("D1", "Gripp", '1: error: .*did you mean "grip"'),
        ("A3", "limpet snail", "3:1: error: .*must be unique, but is also at data.xlsx:2"),
    ],
)
def test_a_wrong_value_is_an_error_at_its_cell(rock_pool, address, value, said):
    set_cell(rock_pool, address, value)
    assert re.search(f"data.xlsx:{said}", cardgen("check", "rock-pool", exits=1).stderr)


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("rules.yaml", "max: 4", "max: 5", "24 cards in creatures; with 5 players the rules need at least 30"),
        ("rules.yaml", "exactly: 8", "exactly: 9", "8 cards in creatures where zone = deep; the rules need exactly 9"),
        ("rules.yaml", "at_most: 5", "at_most: 3", "4 cards in tides where strength >= 5; the rules need at most 3"),
        ("game.yaml", "copies: 60", "copies: 59", "59 of shell; with 4 players"),
        ("rules.yaml", "of: shell,", "of: shel,", 'did you mean "shell"'),
        ("rules.yaml", "strength >=", "strenth >=", 'did you mean "strength"'),
        ("rules.yaml", "zone = deep", "zone = Deep", 'did you mean "deep"'),
        ("rules.yaml", ", at_least: 12", "", "a need says at_least"),
        ("game.yaml", "sheet: Tides", "sheet: Tide", 'did you mean "Tides"'),
        ("game.yaml", "source: data.xlsx", "source: none.xlsx", 'there is no file "none.xlsx"'),
        ("game.yaml", "source: data.xlsx", "source: ../../data.xlsx", "leads outside"),
        ("game.yaml", "art: {required: true}", "art: {min: 1}", "min and max are for"),
        ("game.yaml", "art: {required: true}", "copies: {}", "cannot be declared"),
        ("game.yaml", "shape: hex", "shape: hexagon", "hex"),
    ],
)
def test_an_incomplete_or_misdescribed_set_is_refused(rock_pool, file, old, new, said):
    replace(rock_pool / file, old, new)
    assert said in cardgen("check", "rock-pool", exits=1).stderr


def test_a_declared_cost_may_be_text_or_negative_and_headings_have_any_spelling():
    layouts = (
        'face: {elements: [{text: "{name} costs {cost}, {Rules Text} {rules_text}", box: [5, 5, 50, 50]}, '
        "{text: Rare, box: [5, 60, 50, 9], when: rare}]}"
    )
    folder = tiny_game(
        "- {name: A, cost: 2+, rare: x}\n", layouts, "layout: face, fields: {cost: {}, rare: {type: flag}}"
    )
    write(folder / "cards/more.csv", "Name,Cost,RULES TEXT,Rare\nB,-1,Go,FALSE\n")
    cardgen("build", "tiny")
    printed = text_of("output/tiny/cards-cards.pdf")
    assert "A costs 2+" in printed and "B costs -1, Go Go" in printed and printed.count("Rare") == 1
    write(folder / "cards/cards.yaml", "")
    replace(folder / "game.yaml", "cost: {}", "cost: {type: integer}")
    (card,) = cards_of("tiny")
    assert (card["cost"], card["fields"]["cost"], card["fields"]["rare"]) == (-1, -1, False)
    assert (
        "must be a whole number" in cardgen("add", "--game", "tiny", write("x.csv", "Name,Cost\nC,X\n"), exits=1).stderr
    )


def test_sheets_that_are_merged_are_named(rock_pool):
    replace(rock_pool / "game.yaml", "    sheet: Creatures\n", "")
    assert 'the sheets "Creatures", "Tides" all go into this deck' in cardgen("check", "rock-pool", exits=1).stderr


def test_a_new_game_starts_with_needs():
    cardgen("new", "mine")
    assert "complete for 2-4 players" in cardgen("check", "mine").stdout


def test_a_need_may_name_a_field_in_another_case(rock_pool):
    replace(rock_pool / "rules.yaml", "strength >= 5, at_most: 5", "Strength >= 5, at_most: 1")
    assert "at most 1" in cardgen("check", "rock-pool", exits=1).stderr
