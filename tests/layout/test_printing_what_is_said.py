"""A layout prints what it says, or says why not."""

import re
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image, ImageDraw, ImageOps

from tests.support.making import BLUE, GREEN, LAYOUTS, RED, YELLOW, encoded, photo, tiny_game, write
from tests.support.paper import alike, difference, manifest_of, pages, photos_in, printed_pieces, text_of
from tests.support.running import cardgen


def face(*elements):
    return "face:\n  elements:\n" + "".join(f"    - {element}\n" for element in elements)


def game(cards, *elements, more=""):
    return tiny_game(cards, face(*elements), "layout: face", more)


def card_picture(*options, per_mm=4):
    cardgen("build", "tiny", "--only", "cards", *options)
    return next(iter(printed_pieces("output/tiny/partial", per_mm).values()))


def rings(size):
    picture = Image.new("RGB", size, BLUE)
    ImageDraw.Draw(picture).rectangle((40, 40, size[0] - 40, size[1] - 40), YELLOW, RED, 60)
    return encoded(picture)


NAME = "{text: '{name}', box: [5, 70, 53, 9]}"
TEXT = "{text: '{text}', box: [5, 5, 53, 60], size: 30}"
FULL = "box: [0, 0, 63, 88]"


@pytest.mark.parametrize(
    "ground",
    [
        f"{{picture: art.jpg, {FULL}}}",
        f"{{picture: art.jpg, {FULL}, radius: 6, line: 1}}",
        f"{{picture: {{backdrop: {{kind: burst, colour: sky}}, layers: [{{prop: 🍕, size: 60}}]}}, {FULL}}}",
        f"{{shape: rect, {FULL}, fill: teal, line: 4, radius: 5}}",
    ],
)
def test_a_bleed_changes_nothing_inside_the_cut_and_leaves_no_white_outside(ground):
    write(game("- {name: A}", ground, NAME) / "art.jpg", rings((744, 1039)))
    pictures = []
    for bleed in (0, 2.54):
        cardgen("export", "tiny", "--to", "png", "--bleed", bleed)
        pictures.append(Image.open(BytesIO(next(Path("output/tiny/png/cards").glob("*.png")).read_bytes())))
    plain, bled = pictures
    assert difference(plain, bled.crop((30, 30, 30 + plain.width, 30 + plain.height))) < 0.8
    assert not any(alike(bled.getpixel(point), (255, 255, 255)) for point in [(5, 500), (400, 5), (798, 500)])


def test_a_bleed_uses_the_pixels_that_the_crop_left_over():
    picture = Image.new("RGB", (844, 1039), GREEN)
    picture.paste(RED, (50, 0, 794, 1039))
    write(game("- {name: A}", f"{{picture: art.jpg, {FULL}}}", NAME) / "art.jpg", encoded(picture))
    cardgen("export", "tiny", "--to", "png", "--bleed", 3)
    with Image.open(next(Path("output/tiny/png/cards").glob("*.png"))) as bled:
        assert alike([bled.getpixel(point) for point in [(10, 500), (60, 500), (400, 10)]], [GREEN, RED, RED])


def test_the_cards_colour_shows_through_a_transparent_picture():
    sticker = Image.new("RGBA", (600, 600))
    sticker.paste((*RED, 255), (200, 200, 400, 400))
    sticker.paste((0, 0, 0, 128), (0, 500, 600, 600))
    ground = f"{{shape: rect, {FULL}, fill: '#00CC00'}}"
    write(game("- {name: A}", ground, "{picture: a.png, box: [5, 5, 50, 50]}", NAME) / "a.png", encoded(sticker, "PNG"))
    picture = card_picture(per_mm=1)
    assert alike([picture.getpixel(at) for at in [(10, 10), (30, 30), (30, 51)]], [(0, 204, 0), RED, (0, 102, 0)])


def test_a_rulebook_figure_shows_its_picture():
    folder = tiny_game()
    write(
        folder / "rulebook.md.j2", "```figure\nsize: [60, 60]\nelements: [{picture: a.jpg, box: [0, 0, 60, 60]}]\n```"
    )
    assert re.search(r'rulebook.md.j2:3.*warning: there is no picture "a.jpg"', cardgen("build", "tiny").stderr)
    write(folder / "a.jpg", photo())
    cardgen("build", "tiny")
    assert len(photos_in("output/tiny/rulebook.pdf")) == 1


@pytest.mark.parametrize(
    ("cards", "element", "warning"),
    [
        ("- {name: A}", "{text: Same, box: [5, 5, 50, 9]}", 'cards.yaml:1:3: warning: nothing of "A" prints'),
        ("", NAME, "game.yaml:4:3: warning: the deck cards has no cards"),
        (
            "- {name: A}",
            "{text: '{name} {power}', box: [5, 5, 50, 9]}",
            'layouts.yaml:3:7: warning: no card has the field "power"',
        ),
        ("- {name: A}", "{text: '{name}', box: [5, 5, 50, 9], when: not rare}", 'no card has the field "rare"'),
        ("- {name: A, side: hero}", "{text: '{name}', box: [5, 5, 50, 9], when: side = Hero}", 'did you mean "hero"'),
        (
            "- {name: A}",
            "{text: '{name} {copies}', box: [5, 5, 50, 9]}",
            '"copies" is a setting that no layout can read',
        ),
        ("- {name: A}", "{picture: a.jpg, box: [5, 5, 50, 20]}", "60% of a.jpg is cut off"),
        ("- {name: 🐙\u200d🔥}", NAME, "of its parts print side by side"),
    ],
)
def test_a_valid_game_that_cannot_print_what_it_says_gets_a_warning(cards, element, warning):
    write(game(cards, element) / "a.jpg", photo())
    assert warning in cardgen("check", "tiny").stderr


def test_players_on_a_game_with_no_rules_is_said_to_change_nothing():
    tiny_game()
    assert "--players changes nothing" in cardgen("build", "tiny", "--players", 3).stderr


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [("tr", "iyi ılık", "İYİ ILIK"), ("el", "καλημέρα", "ΚΑΛΗΜΕΡΑ"), ("en", "hi", "HI")],
)
def test_capitals_follow_the_language(language, typed, printed):
    game(f"- {typed}", TEXT.replace("30", "12, upper: true"), more=f"language: {language}")
    cardgen("build", "tiny")
    assert printed in text_of("output/tiny/cards-cards.pdf")


def test_every_part_of_an_emoji_without_a_picture_prints():
    game("- 🐙\u200d🔥", TEXT)
    joined = card_picture()
    game("- 🐙🔥", TEXT)
    assert difference(joined, card_picture()) == 0


def test_a_strike_through_is_one_line_through_the_letters():
    game("- " + "".join(f"{letter}\u0336" for letter in "illil"), TEXT)
    grey = card_picture(per_mm=8).convert("L").crop((20, 20, 480, 680))
    left, top, right, bottom = ImageOps.invert(grey).getbbox()
    solid = [y for y in range(top, bottom) if grey.crop((left + 2, y, right - 2, y + 1)).getextrema()[1] < 90]
    assert solid
    assert top + (bottom - top) * 0.4 < solid[0] <= solid[-1] < top + (bottom - top) * 0.75


def test_the_inner_crosses_show_on_dark_cards():
    game("- {name: A, copies: 9}", f"{{shape: rect, {FULL}, fill: ink}}", NAME)
    cardgen("build", "tiny")
    x, y, *_ = manifest_of("output/tiny")["pieces"][0]["places"][4]["box"]
    around = (
        pages("output/tiny/cards-cards.pdf")[0].picture(20).crop((x * 20 - 30, y * 20 - 30, x * 20 + 30, y * 20 + 30))
    )
    assert around.convert("L").getextrema()[1] > 240


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_cut_marks_keep_clear_of_the_label(paper):
    tiny_game()
    cardgen("build", "tiny", "--paper", paper)
    x, y, *_ = manifest_of("output/tiny")["pieces"][0]["places"][0]["box"]
    (page,) = pages("output/tiny/cards-cards.pdf")
    # Just outside the label's strip, where a mark that ran up to it would show.
    point = (x + 63, 9.7) if paper == "a4" else (9.7, y + 88)
    assert page.picture(20).getpixel((round(point[0] * 20), round(point[1] * 20))) == (255, 255, 255)


def test_an_unquoted_colour_is_found_on_its_own_line():
    game("- {name: A}", f"{{shape: rect, {FULL}, fill: #00cc00}}", NAME)
    assert re.search(r'layouts.yaml:3:\d+: error: .*"#00cc00"', cardgen("check", "tiny", exits=1).stderr)


def test_a_scene_with_too_many_layers_gets_one_error():
    game("- {name: A, scene: {layers: [" + "{prop: 🍕}," * 61 + "]}}", f"{{picture: card, {FULL}}}")
    said = cardgen("check", "tiny", exits=1).stderr
    assert "at most 60 items" in said
    assert "no photo or scene" not in said


def test_turned_text_that_runs_off_the_edge_is_reported():
    game("- A caption of some length\n", '{text: "{text}", box: [2, 78, 59, 8], size: 14, rot: 90}')
    assert "warning: this text would run off the edge" in cardgen("check", "tiny").stderr


def test_a_rulebook_prints_a_figure_in_a_note_and_a_links_address():
    figure = "> ```figure\n> size: [50, 20]\n> elements: [{text: Inside, box: [0, 0, 50, 20]}]\n> ```\n"
    write(tiny_game() / "rulebook.md.j2", f"> See [this](https://example.org/größe).\n>\n{figure}")
    cardgen("build", "tiny")
    assert "(https://example.org/größe). Inside" in text_of("output/tiny/rulebook.pdf")


def test_a_box_too_small_for_its_title_is_an_error():
    tiny_game(layouts=face('{text: "{text}", box: [0, 0, 63, 88], size: 60}'), deck="layout: face, size: [8, 6]")
    assert '"Tiny" does not fit' in cardgen("build", "tiny", exits=1).stderr


@pytest.mark.parametrize("cards", ["- {name: A}", "- Hello"])
def test_a_misspelt_back_is_the_only_error(cards):
    tiny_game(cards, LAYOUTS.replace('"{text}"', "Same"), deck="layout: face, back: bakc")
    said = cardgen("check", "tiny", exits=1).stderr
    assert 'did you mean "back"' in said
    assert "would not print" not in said
