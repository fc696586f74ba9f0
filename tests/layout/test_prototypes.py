"""A game that is not finished: missing art, rows, shaped decks, odd paper and numbers as people save them."""

import json
from pathlib import Path

import pytest
from PIL import Image

from tests.support.making import BLUE, RED, encoded, tiny_game, write
from tests.support.paper import alike, manifest_of, pages, printed_pieces, text_of
from tests.support.running import cardgen, cards_of

ART = "face: {elements: [{picture: '_art/{art}.svg', box: [5, 5, 50, 50], placeholder: true}]}"
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0Z" fill="rgb{}"/></svg>'
SHEET = "output/tiny/cards-cards.pdf"


def game_with(cards, layouts, deck="layout: face"):
    return tiny_game(cards, layouts, deck)


def fields(*values, key="art"):
    return "".join(f"- {{id: c{index}, {key}: '{value}'}}\n" for index, value in enumerate(values))


def test_missing_art_prints_as_a_labelled_box_and_one_note_lists_it():
    folder = game_with(fields("take one", "Big Idea", "owl", "fox"), ART)
    write(folder / "_art/take_one.svg", SQUARE.format(RED))
    write(folder / "_art/big-idea.PNG", encoded(Image.new("RGB", (700, 700), BLUE), "PNG"))
    said = cardgen("build", "tiny").stderr
    assert said.count("\n") == 1 and "still to draw" in said and "_art/owl.svg, _art/fox.svg" in said
    cards = printed_pieces("output/tiny")
    assert alike(cards["c0"].getpixel((60, 60)), RED) and alike(cards["c1"].getpixel((60, 60)), BLUE)
    assert "owl.svg" in text_of(SHEET)

    cardgen("mark-printed", "tiny")
    write(folder / "_art/Owl.svg", SQUARE.format(RED))
    assert [card["id"] for card in cards_of("tiny", "--new")] == ["c2"]


def test_a_loose_name_that_can_mean_two_files_is_an_error_and_a_sign_is_never_ignored():
    folder = game_with(fields("take one", "-1"), ART)
    for name in ("take_one", "take-one", "1"):
        write(folder / f"_art/{name}.svg", SQUARE.format(RED))
    said = cardgen("check", "tiny", exits=1).stderr
    assert "may mean _art/take-one.svg or _art/take_one.svg" in said and "_art/-1.svg" in said


def test_a_new_game_prints_a_spreadsheet_that_has_no_art():
    cardgen("new", "proto")
    write("decks/proto/cards/more.csv", "Name,Cost,Text,Photo\nTake One,1,Take a card.,\nOwl,2,Hoot.,owl.jpg\n")
    assert "_art/Take One.png, owl.jpg" in cardgen("build", "proto").stderr


def test_a_row_places_what_shows_and_aligns_it_as_a_group():
    row = """
face:
  elements:
    - box: [1.5, 40, 60, 10]
      gap: 2
      row:
        - {shape: rect, fill: '#DC1E1E', size: [6, 6], repeat: '{wood}'}
        - column: [{text: W, size: [8, 5]}, {text: '{stone}', size: [8, 5], font_size: 8}]
          size: [8, 10]
          when: stone
"""
    game_with("- {id: a, wood: 1}\n- {id: b, wood: 3, stone: 7}\n- {id: c, wood: 1, stone: 9}\n", row)
    assert cardgen("build", "tiny", "--paper", "a4").stderr == ""
    cards = printed_pieces("output/tiny", 4)

    def red_between(card):
        red = [x / 4 for x in range(card.width) if alike(card.getpixel((x, 180)), RED)]
        return red[0], red[-1]

    assert red_between(cards["a"]) == pytest.approx((28.5, 34.5), abs=0.6)
    assert red_between(cards["b"]) == pytest.approx((15.5, 37.5), abs=0.6)
    [page] = pages(SHEET)
    box = next(piece for piece in manifest_of("output/tiny")["pieces"] if piece["id"] == "b")["places"][0]["box"]
    assert page.text_in((box[0] + 39.5, box[1] + 45, 8, 5)).strip() == "7"


@pytest.mark.parametrize(
    ("element", "said"),
    [
        ("{row: [{icon: star, box: [0, 0, 5, 5]}], box: [0, 0, 9, 9]}", "remove box; give size: [width, height]"),
        ("{row: [{text: A, size: 12}], box: [0, 0, 9, 9]}", "its type's size is font_size"),
        ("{column: [], box: [0, 0, 9, 9]}", "column is empty"),
        ("{row: [{icon: star, size: [5, 5], colur: red}], box: [0, 0, 9, 9]}", 'did you mean "colour"'),
        (
            "{row: [{icon: star, size: [5, 5], repeat: '3'}], box: [0, 0, 9, 9]}",
            "needs 15 x 5 mm, and its box is 9 x 9",
        ),
        ("{picture: {layers: []}, box: [0, 0, 9, 9], placeholder: true}", "a scene is never missing"),
    ],
)
def test_a_new_key_that_is_misused_gets_its_place_and_cause(element, said):
    game_with("- {name: A}\n", f"face:\n  elements:\n    - {element}\n")
    error = cardgen("check", "tiny", exits=1).stderr
    assert said in error and "layouts.yaml:3" in error


def test_a_rulebook_lists_every_card_and_shows_icons_but_not_those_that_it_is_given():
    folder = tiny_game("- {name: 'A :gem: **b**'}\n- {name: Second}\n")
    write(folder / "icons/gem.svg", SQUARE.format(RED))
    rules = "{% for card in decks.cards.cards %}\n- {{ card.name }}\n{% endfor %}\n\n***Both*** at 10:30:00 :nothing:\n"
    write(folder / "rulebook.md.j2", rules)
    cardgen("build", "tiny")

    def has_red():
        [page] = pages("output/tiny/rulebook.pdf")
        return any(alike(colour, RED) for _, colour in page.picture(3).getcolors(10**6))

    assert "A :gem: **b** Second Both at 10:30:00 :nothing:" in text_of("output/tiny/rulebook.pdf") and not has_red()
    assert b"ExtraBoldItalic" in Path("output/tiny/rulebook.pdf").read_bytes()
    write(folder / "rulebook.md.j2", "| Icon | Means |\n|---|---|\n| :gem: | A gem |\n")
    cardgen("build", "tiny")
    assert has_red()


def test_only_takes_a_name_or_a_condition():
    cards = "- {name: Nice Sweater, players: 2}\n- {name: Hat, players: 3}\n- {name: Sock, players: 1}\n"
    game_with(cards, "face: {elements: [{text: '{name} {players}', box: [5, 5, 50, 20]}]}")
    chosen = {"nice sweater": ["Nice Sweater"], "Players <= 2": ["Nice Sweater", "Sock"], "name = Hat": ["Hat"]}
    assert {only: [card["name"] for card in cards_of("tiny", "--only", only)] for only in chosen} == chosen
    refused = {
        "playrs < 2": 'did you mean "players"',
        "players > 9": "no card has players > 9",
        "Nice Swetter": "Nice Sweater",
    }
    assert all(said in cardgen("list", "tiny", "--only", only, exits=2).stderr for only, said in refused.items())


@pytest.mark.parametrize(("shape", "corners", "table_type"), [("hex", 6, 3), ("round", 100, 4)])
def test_a_shaped_deck_is_cut_so_everywhere(shape, corners, table_type):
    layouts = "face: {size: [50, 58], elements: [{text: '{text}', box: [10, 20, 30, 18]}]}"
    game_with("- Hello\n- There\n", layouts, f"layout: face, size: [50, 58], shape: {shape}")
    cardgen("build", "tiny")
    assert "Cut round each outline" in text_of("output/tiny/print-guide.pdf")
    card = next(iter(printed_pieces("output/tiny", 8).values())).convert("L")
    assert min(card.crop((0, 220, 6, 240)).tobytes()) < 200 and min(card.crop((0, 0, 40, 40)).tobytes()) > 250
    for target in ("cut", "png", "tts"):
        cardgen("export", "tiny", "--to", target, "--only", "cards")
    out = Path("output/tiny/partial")
    assert (out / "cut/cut-1.svg").read_text().split("<path")[1].count("L") + 1 >= corners
    with Image.open(next((out / "png/cards").iterdir())) as picture:
        assert picture.getpixel((2, 2))[3] == 0
    [deck] = json.loads((out / "tts/tiny.json").read_text())["ObjectStates"]
    assert deck["CustomDeck"]["1"]["Type"] == table_type
    assert "outline printed" in cardgen("export", "tiny", "--to", "mpc").stderr
    game_with(
        "- Hello\n", layouts.replace("10, 20, 30, 18", "0, 0, 12, 4"), f"layout: face, size: [50, 58], shape: {shape}"
    )
    assert "would be cut off" in cardgen("check", "tiny").stderr


@pytest.mark.parametrize(
    ("paper", "size"), [("4x6in", (101.6, 152.4)), ("280 x 200 mm", (200, 280)), ("10x15cm", (100, 150))]
)
def test_any_size_of_paper(paper, size):
    tiny_game()
    cardgen("build", "tiny", "--paper", paper)
    [page] = pages(SHEET)
    assert page.size == pytest.approx(size, abs=0.01) and "Twemoji" in page.text and "50 mm" in page.text
    assert "a size with its unit" in cardgen("build", "tiny", "--paper", "4x6", exits=2).stderr


def test_a_declared_number_is_read_as_it_was_saved_or_asked_about():
    layouts = "face: {elements: [{text: '{weight}', box: [5, 5, 50, 9]}, "
    layouts += "{text: heavy, box: [5, 20, 50, 9], when: weight > 2}]}"
    folder = game_with("[]", layouts, "layout: face, fields: {weight: {type: number}}")
    numbers = {
        "1,5": 1.5,
        "0,125": 0.125,
        "1.234,5": 1234.5,
        "1,234.5": 1234.5,
        "1 200": 1200,
        "1.200": 1.2,
        "-2,25": -2.25,
    }
    write(folder / "cards/t.csv", "id;weight\n" + "".join(f"c{at};{typed}\n" for at, typed in enumerate(numbers)))
    assert [card["fields"]["weight"] for card in cards_of("tiny")] == list(numbers.values())
    cardgen("build", "tiny")
    assert text_of(SHEET).count("heavy") == 3 and "1.234,5" in text_of(SHEET)
    write(folder / "cards/t.csv", "id;weight\na;1,200\n")
    assert 't.csv:2:1: error: cannot tell whether "1,200" means 1200 or 1.2' in cardgen("check", "tiny", exits=1).stderr


def test_only_the_icons_in_use_are_read():
    folder = game_with(fields("Red Gem", key="sign"), "face: {elements: [{icon: '{sign}', box: [5, 5, 50, 50]}]}")
    write(folder / "icons/red_gem.svg", SQUARE.format(RED))
    write(folder / "icons/broken.svg", "not an SVG")
    assert cardgen("build", "tiny").stderr == ""
    assert alike(printed_pieces("output/tiny")["c0"].getpixel((60, 60)), RED)
    write(folder / "cards/cards.yaml", fields("broken", key="sign"))
    assert "broken.svg: error: cannot use this SVG" in cardgen("check", "tiny", exits=1).stderr


def test_a_change_inside_a_row_makes_new_only_the_cards_that_show_it():
    row = "face: {elements: [{row: [{text: '{name}', size: [20, 6]}, {text: Zap, size: [9, 6], when: spell}], "
    row += "box: [5, 5, 50, 9]}]}"
    game_with("- {name: A, spell: yes}\n- {name: B}\n", row)
    cardgen("build", "tiny")
    cardgen("mark-printed", "tiny")
    write("decks/tiny/layouts.yaml", row.replace("Zap", "Pow"))
    assert [card["name"] for card in cards_of("tiny", "--new")] == ["A"]
