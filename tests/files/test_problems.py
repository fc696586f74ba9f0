"""A faulty game folder gets every problem in one run, each with its place and cause."""

import json
import re

import pytest

from tests.support.making import LAYOUTS, photo, replace, tiny_game, write
from tests.support.running import cardgen


def errors():
    return cardgen("check", "tiny", exits=1).stderr


def test_all_problems_come_in_one_run():
    cards = "- {text: One, adlut: true}\n- {text: Two, copies: many}\n- *three\n"
    cards += "- {name: Four, scene: {layers: [{actor: smiel}]}}\n"
    folder = tiny_game(cards, LAYOUTS.replace("size: 14", "size: 14, font: bodl"), more="langauge: en\n")
    write(folder / "cards" / "broken.jpg", b"not a picture")
    report = json.loads(cardgen("check", "tiny", "--json", exits=1).stdout)
    found = [
        (p["file"].removeprefix("decks/tiny/"), p["line"], p["column"], p["message"])
        for p in report["games"][0]["problems"]
    ]
    assert not report["ok"]
    assert [(file, line, column, message[:52]) for file, line, column, message in found] == [
        ("cards/broken.jpg", None, None, "this is not a JPEG, HEIC, PNG, WebP, AVIF, GIF, TIFF"),
        ("cards/cards.yaml", 1, 15, 'unknown key "adlut"; did you mean "adult"?'),
        ("cards/cards.yaml", 2, 23, 'copies must be a whole number, not "many"'),
        ("cards/cards.yaml", 3, 3, "YAML takes a leading * for an instruction; to print "),
        ("cards/cards.yaml", 4, 41, 'unknown expression "smiel"; did you mean "smile"?'),
        ("game.yaml", 5, 1, 'unknown key "langauge"; did you mean "language"?'),
        ("layouts.yaml", 6, 61, 'unknown font "bodl"; did you mean "bold"?'),
    ]


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        ("- text: One\n  text: Two\n", r'2:3: error: the key "text" is here twice; first on line 1'),
        ("- {text: One, adult: maybe}\n", r'1:22: error: cannot tell whether "maybe" means 18\+'),
        ("- {text: One, cost: -1}\n", "cost must be at least 0"),
        ("- {text: One, two and three}\n", "put the whole text in quotes"),
        (
            "- {id: a, text: One}\n- {id: a, text: Two}\n",
            r'2:8: error: the id "a" is taken by the card at cards.yaml:1',
        ),
        ("- {photo: gone.jpg}\n", 'there is no photo "gone.jpg"'),
        ("- {text: One, zoom: 2}\n", "zoom is a setting for a photo"),
        ("- {text: One, layout: fase}\n", 'unknown layout "fase"; did you mean "face"'),
        ("- One\nTwo\n", r'2:1: error: each card starts with a dash and a space: - "Two"'),
        ("- One\n  - Two\n", "2: error: this card is indented further"),
        ("cards:\n  - One\n", "a card file is a list"),
        ("- {copies: 2}\n", "this card has no text, name or picture"),
        ("- {name: A, scene: {layers: [{actr: calm}]}}\n", 'did you mean "actor"'),
        ("- {name: A, scene: {layers: [{actor: calm, har: bun}]}}\n", 'did you mean "hair"'),
        ("- {name: A, scene: {layers: [{set: tabel}]}}\n", 'unknown set piece "tabel"; did you mean "table"'),
        ("- {name: A, scene: {layers: [{prop: no such thing}]}}\n", "unknown prop"),
        ("- {name: A, scene: {backdrop: {colour: bleu}}}\n", 'did you mean "blue"'),
        ("- {name: A, scene: {layout: grid, panels: [{}]}}\n", "takes 4 panels, not 1"),
        ("- " + "word " * 390 + "\n", r"1:3: error: .* does not fit its box even at 6 pt"),
        ("- Old \U00010300 letter\n", r'no font has U\+10300 OLD ITALIC LETTER A, in "Old'),
    ],
)
def test_a_faulty_card(cards, message):
    tiny_game(cards, LAYOUTS.replace("[5, 5, 53, 70]", "[5, 5, 53, 50]"))
    assert re.search(message, errors())


@pytest.mark.parametrize(
    ("element", "message"),
    [
        ("{shape: blob, box: [0, 0, 9, 9]}", 'unknown shape "blob"'),
        ("{shape: M0 0 L5, box: [0, 0, 9, 9]}", "takes 2 numbers"),
        ("{icon: hart, box: [0, 0, 9, 9]}", 'unknown icon "hart"; did you mean "heart"'),
        ('{icon: "{symbol}", box: [0, 0, 9, 9]}', r'cards.yaml:1:3: error: the layout needs "symbol"'),
        ('{text: "{words.hello}", box: [0, 0, 9, 9]}', 'words.yaml has no such word: unknown word "hello"'),
        ('{text: "{flavour} {words.hello}", box: [0, 0, 9, 9]}', "words.yaml has no such word"),
        ('{text: "{game.titel}", box: [0, 0, 9, 9]}', 'did you mean "game.title"'),
        ("{text: Hi, box: [0, 0, 9]}", "box needs more values"),
        ("{text: Hi, box: [0, 86, 9, 9]}", "this text would run off the edge"),
        ("{text: Hi}", 'the key "box" is missing'),
        ("{text: Hi, box: [0, 0, 9, 9], align: middle}", 'unknown align "middle"'),
        ("{text: Hi, box: [0, 0, 9, 9], when: a b}", 'write "field"'),
        ("{picture: logo.png, box: [0, 0, 9, 9]}", 'there is no picture "logo.png"'),
        ("{picture: card, box: [0, 0, 9, 9]}", "this card has no photo or scene"),
    ],
)
def test_a_faulty_layout(element, message):
    tiny_game(layouts=LAYOUTS.replace("  elements:\n", f"  elements:\n    - {element}\n"))
    assert re.search(message, errors())


def test_what_a_layout_would_not_print_is_not_dropped_in_silence():
    folder = tiny_game(layouts="face: {elements: [{text: '{txet}', box: [0, 0, 60, 60]}]}\n", deck="layout: face")
    write(folder / "cards" / "tom.jpg", photo())
    messages = errors()
    assert "would not print this card's text" in messages
    assert "would not print this card's picture" in messages
    assert 'no card has the field "txet"; did you mean "text"' in messages


@pytest.mark.parametrize("file", ["decks/tiny/game.yaml", "cardgen.yaml"])
def test_a_newer_format_is_refused_before_its_keys_are_judged(file):
    tiny_game()
    write(file, "format: 2\nhologram: true\n")
    assert "format 2 is newer than this cardgen knows (1); upgrade cardgen" in errors()
    assert "hologram" not in errors()


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("Hello\n\n{{ rules.hand }}", "rulebook.md.j2:3: error: cannot fill in the rulebook: .*hand"),
        ("Hello\n{% if %}", "rulebook.md.j2:2: error"),
        (
            "Hi\n\n```figure\nsize: [50, 50]\nelements:\n  - {piece: nobody, box: [0, 0, 9, 9]}\n```",
            'md.j2:6:.*unknown piece "nobody"',
        ),
    ],
)
def test_a_faulty_rulebook(template, message):
    write(tiny_game() / "rulebook.md.j2", template)
    assert re.search(message, errors())


def test_a_card_too_large_for_the_paper_is_never_shrunk():
    replace(tiny_game() / "game.yaml", "layout: face", "size: [250, 300], layout: face")
    assert 'game.yaml:4:17: error: "Hello" (250 x 300 mm) does not fit A4' in errors()
    cardgen("build", "tiny", "--paper", "a3")


def test_a_size_that_does_not_suit_the_layout_is_told():
    tiny_game(deck="size: [88, 63], layout: face")
    assert "fills only 51% of these cards" in cardgen("check", "tiny").stderr
    tiny_game(deck="size: [22, 30], layout: face")
    assert re.search(r"error: .* fits only at 4.\d+ pt", errors())


def test_a_no_break_space_pasted_after_a_key_is_named():
    replace(tiny_game() / "game.yaml", "format: 1", "format:\u00a01")
    assert "line 1 has a no-break space" in errors()


def test_a_code_fence_copied_with_a_file_is_named():
    path = tiny_game() / "game.yaml"
    write(path, f"```yaml\n{path.read_text()}```\n")
    assert "remove the lines that start with ```" in errors()
