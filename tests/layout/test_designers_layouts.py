"""What a designer's layout can say, read from the finished card, and what it is told when it says it wrongly."""

import re
from pathlib import Path

import pytest
from PIL import Image

from tests.support.making import BLUE, GREEN, QUARTERS, RED, YELLOW, encoded, quartered, replace, tiny_game, write
from tests.support.paper import alike, printed_pieces, text_of
from tests.support.running import PARTY, cardgen, cards_of

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M1 1H9V9H1Z" fill="{}"/></svg>'
WHITE = (255, 255, 255)


def game_with(*elements, cards="- {id: a, name: A}\n", more=""):
    listed = "".join(f"    - {element}\n" for element in (*elements, '{text: "{name}", box: [5, 80, 50, 5]}'))
    return tiny_game(cards, f"face:\n  elements:\n{listed}{more}", "layout: face")


def faces():
    """Each card's picture, at 4 pixels a millimetre."""
    assert "warning" not in cardgen("build", "tiny", "--only", "cards").stderr
    return printed_pieces("output/tiny/partial", 4)


def at(picture, x, y):
    return picture.getpixel((round(x * 4), round(y * 4)))


@pytest.mark.parametrize(
    ("when", "shown"),
    [
        ("power >= 3 or suit = river", "bcd"),
        ("power < 3 and suit = river or power > 8", "bd"),
        ("not power <= 3", "de"),
        ("suit = hill or dale", "e"),
        ("suit = river or adult", "be"),
        ("Big Name = x", "c"),
    ],
)
def test_when(when, shown):
    cards = "- {id: a, name: A, power: 2, suit: wood}\n- {id: b, name: B, power: -1, suit: river}\n"
    cards += "- {Big Name: x, id: c, name: C, power: 3}\n- {id: d, name: D, power: 10}\n"
    cards += "- {id: e, name: E, power: X, suit: hill or dale, adult: true}\n"
    game_with(
        f"{{shape: rect, box: [5, 5, 20, 20], fill: black, when: {when}}}",
        '{text: "{power}{suit}{Big Name}", box: [5, 50, 50, 9]}',
        '{text: "18+", box: [5, 70, 20, 9], when: adult}',
        cards=cards,
    )
    assert "".join(sorted(name for name, face in faces().items() if at(face, 15, 15) == (0, 0, 0))) == shown


def test_repeat_follows_its_field_and_lengths_may_be_in_inches():
    cards = "- {id: a, name: A, power: 3}\n- {id: b, name: B}\n"
    game_with(
        '{shape: oval, box: [0.2in, 0.2in, 4, 4mm], fill: black, repeat: "{power}", step: [0.25in, 0]}', cards=cards
    )
    pips = {name: [at(face, 7 + 6.35 * index, 7) != WHITE for index in range(4)] for name, face in faces().items()}
    assert pips == {"a": [True, True, True, False], "b": [False] * 4}
    replace(Path("decks/tiny/game.yaml"), "layout: face", "layout: face, size: [2.5in, 3.5in]")
    assert faces()["a"].size == (254, 356)


def test_gradients_and_opacity_on_every_element():
    folder = game_with(
        "{shape: rect, box: [2, 2, 20, 20], fill: {linear: ['#ff0000', '#0000ff']}}",
        "{shape: rect, box: [24, 2, 20, 20], fill: {linear: ['#ff0000', white, '{tone}'], angle: -90}}",
        "{shape: oval, box: [2, 24, 20, 20], fill: {radial: [black, white]}}",
        "{picture: a.png, box: [24, 24, 10, 10], opacity: 0.5}",
        "{icon: own, box: [36, 24, 10, 10], opacity: 0.5}",
        "{text: I, box: [2, 46, 20, 30], size: 80, font: heavy, colour: black, outline: 1, opacity: 0.5}",
        cards="- {id: a, name: A, tone: '#00ff00'}\n",
    )
    write(folder / "a.png", encoded(Image.new("RGB", (300, 300)), "PNG"))
    write(folder / "icons/own.svg", SQUARE.format("black"))
    face = faces()["a"]
    assert alike([at(face, 12, 2.5), at(face, 12, 12), at(face, 12, 21.5)], [(255, 0, 0), (128, 0, 128), (0, 0, 255)])
    assert alike([at(face, 24.3, 12), at(face, 34, 12), at(face, 43.6, 12)], [(255, 0, 0), WHITE, (0, 255, 0)])
    assert alike([at(face, 12, 34), at(face, 17, 34)], [(0, 0, 0), (128, 128, 128)])
    assert alike([at(face, 29, 29), at(face, 41, 29), at(face, 12, 60)], [(128, 128, 128)] * 3)


@pytest.mark.parametrize("kind", ["png", "svg"])
@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("fit: whole", [WHITE, RED, GREEN, WHITE]),
        ("fit: whole, flip: true", [WHITE, GREEN, RED, WHITE]),
        ("focus: [0.5, 1]", [BLUE, BLUE, YELLOW, YELLOW]),
        ("focus: [1, 0], zoom: 2", [GREEN] * 4),
    ],
)
def test_a_bound_picture_is_fitted_focused_and_flipped(kind, keys, expected):
    folder = game_with(
        f'{{picture: "_art/{{art}}.{kind}", box: [0, 10, 60, 20], {keys}}}', cards="- {id: a, name: A, art: x}\n"
    )
    write(folder / "_art/x.png", encoded(quartered(), "PNG"))
    squares = "".join(
        f'<rect x="{i % 2}" y="{i // 2}" width="1" height="1" fill="rgb{colour}"/>' for i, colour in enumerate(QUARTERS)
    )
    write(folder / "_art/x.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">{squares}</svg>')
    face = faces()["a"]
    assert alike([at(face, x, 15) for x in (5, 25, 35, 55)], expected)


def test_own_icons_come_first_are_tinted_and_stand_in_a_line():
    folder = game_with(
        "{icon: star, box: [0, 0, 10, 10]}",
        *(
            f"{{icon: {name}, box: [{x}, 0, 10, 10], colour: '#0000ff'}}"
            for name, x in (("star", 12), ("dot", 24), ("site", 36))
        ),
        '{text: "{text}", box: [2, 30, 59, 12], size: 28, align: '
        "left, inline_icons: true, italic: italic, bold: heavy}",
        '{text: "{text}", box: [2, 60, 59, 12]}',
        cards="- {id: a, name: A, text: ':star: *at* **1:30**'}\n",
    )
    write(folder / "icons/star.svg", SQUARE.format("#00ff00"))
    write(folder / "icons/dot.png", encoded(Image.new("RGBA", (99, 99), (9, 9, 9, 255)).rotate(45), "PNG"))
    write(folder / "icons/pack/site.svg", SQUARE.format("#fff").replace("<path", '<path d="M0 0h10v10H0z"/><path'))
    face = faces()["a"]
    assert alike([at(face, x, 5) for x in (5, 17, 29, 41, 36.4)], [(0, 255, 0), *[(0, 0, 255)] * 3, WHITE])
    assert alike(at(face, 8, 35), (0, 255, 0))
    printed = Path("output/tiny/partial/cards-cards.pdf")
    assert "at 1:30" in text_of(printed) and ":star: *at* **1:30**" in text_of(printed)
    assert b"Italic" in printed.read_bytes().replace(b"ItalicAngle", b"")


def test_a_changed_icon_or_bound_picture_makes_its_cards_new():
    cards = "- {id: a, name: A, art: x}\n- {id: b, name: B, art: y}\n- {id: c, name: C, art: z}\n"
    folder = game_with('{icon: "{art}", box: [0, 0, 9, 9]}', '{picture: "{art}.svg", box: [20, 0, 9, 9]}', cards=cards)
    for name in "xyz":
        for place in (folder, folder / "icons"):
            write(place / f"{name}.svg", SQUARE.format("red"))
    faces()
    cardgen("mark-printed", "tiny")
    write(folder / "x.svg", SQUARE.format("blue"))
    write(folder / "icons/y.svg", SQUARE.format("blue"))
    assert [card["id"] for card in cards_of("tiny", "--new")] == ["a", "b"]


def test_a_layout_extends_another_and_a_thin_game_replaces_just_one():
    folder = Path("decks", PARTY)
    write(folder / "game.yaml", f"format: 1\nextends: {PARTY}\n")
    write(folder / "words.yaml", "text-back: ANSWER\n")
    layouts = "caption: {extends: caption, elements: [{text: Ours, box: [40, 80, 15, 4]}]}\n"
    write(
        folder / "layouts.yaml",
        layouts
        + "image-back: {extends: plain}\nplain: {size: square, elements: [{text: Plain, box: [9, 9, 50, 9]}]}\n",
    )
    assert cardgen("build", PARTY, "--short").stderr == ""
    printed = {name: text_of(f"output/{PARTY}/{name}.pdf") for name in ("text-cards", "text-backs", "image-backs")}
    assert (
        printed["text-cards"].count("Ours") == 126
        and "ANSWER" in printed["text-backs"]
        and "Plain" in printed["image-backs"]
    )


def test_words_in_braces_that_name_no_field_print_as_they_always_have():
    game_with('{text: "{not a field}", box: [5, 5, 50, 9]}')
    assert "prints as typed" in cardgen("build", "tiny").stderr
    assert "{not a field}" in text_of("output/tiny/cards-cards.pdf")


@pytest.mark.parametrize(
    ("element", "place", "said"),
    [
        ("{shape: oval, box: [1, 1, 4, 4], when: n > big}", "layouts.yaml:3", "compares with a number"),
        ("{shape: oval, box: [1, 1, 4, 4], repeat: 2}", "layouts.yaml:3", "repeat and step go together"),
        (
            '{shape: oval, box: [1, 1, 4, 4], repeat: "{art}", step: [5, 0]}',
            "cards.yaml:1",
            "whole number from 0 to 100",
        ),
        (
            '{shape: oval, box: [1, 1, 4, 4], repeat: "{n}", step: [5, 0]}',
            "cards.yaml:1",
            "20 of these run off the edge",
        ),
        ("{shape: oval, box: [1, 1, 4, 4], fill: {linear: [red]}}", "layouts.yaml:3", "at least 2"),
        ("{shape: oval, box: [1, 1, 4, 4], fill: {radial: [red, bleu]}}", "layouts.yaml:3", 'did you mean "blue"'),
        ("{shape: oval, box: [1, 1, 4, 4], fill: {angle: 3}}", "layouts.yaml:3", "a gradient is"),
        ("{shape: oval, box: [1ft, 1, 4, 4]}", "layouts.yaml:3", "number"),
        ("{icon: star, box: [1, 1, 4, 4], opacity: 50}", "layouts.yaml:3", "at most 1"),
        ('{picture: "{art}.svg", box: [1, 1, 4, 4]}', "cards.yaml:1", 'no usable picture "wod.svg"'),
        ("{picture: {layers: []}, box: [1, 1, 4, 4], zoom: 2}", "layouts.yaml:3", "a scene has a focus"),
        ("{picture: a.svg, box: [1, 1, 4, 4], fit: all}", "layouts.yaml:3", "cover"),
        ('{text: ":{art}:", box: [1, 1, 40, 9], inline_icons: true}', "cards.yaml:1", 'did you mean "wood"'),
        ('{text: "*a*", box: [1, 1, 40, 9], italic: slanted}', "layouts.yaml:3", "slanted"),
    ],
)
def test_misuse_is_an_error_at_its_place(element, place, said):
    folder = game_with(element, '{text: "{art}{n}", box: [5, 50, 50, 9]}', cards="- {name: A, art: wod, n: 20}\n")
    write(folder / "icons/wood.svg", SQUARE.format("red"))
    assert re.search(rf"{place}:\d+: error: .*{said}", cardgen("check", "tiny", exits=1).stderr)


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("a: {extends: fase}", 'did you mean "face"'),
        ("a: {extends: b}\nb: {extends: a}", "would extend itself"),
        ("a: {extends: face, size: mini}", "has the size of"),
    ],
)
def test_a_wrong_extends(more, said):
    game_with(more=more)
    assert said in cardgen("check", "tiny", exits=1).stderr
