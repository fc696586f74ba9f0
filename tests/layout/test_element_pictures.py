"""Each key of a layout's elements against a reference picture."""

import pytest

from tests.support.making import encoded, quartered, tiny_game, write
from tests.support.paper import printed_pieces
from tests.support.references import assert_looks_like, side_by_side
from tests.support.running import cardgen

ELEMENTS = [
    "shape: rect, fill: pink, line: 1, colour: blue, radius: 5",
    "shape: oval, line: 0.6, dash: 2",
    "shape: star, fill: teal, opacity: 0.4",
    "shape: M0 0L24 10L4 24Z, fill: yellow, line: 0.4",
    "shape: rect, fill: red, rot: 30",
    "text: Left and top, align: left, valign: top",
    "text: Right and bottom, align: right, valign: bottom",
    "text: upper case, upper: true, font: display, size: 18, colour: purple",
    "text: Outline, size: 18, colour: white, outline: 0.6, outline_colour: red",
    "text: Some **bold** words, bold: heavy, leading: 2",
    "text: A text so long that it has to shrink to stay in its box, size: 30",
    "text: Emoji 🍕 inline, size: 14",
    "icon: tractor, colour: green, line: 4",
    "icon: 🐸",
    "picture: _art/quarters.png, radius: 6, line: 1",
    "picture: {layers: [{prop: 🍕, size: 80}]}, line: 0.5",
]


@pytest.mark.parametrize(("name", "options"), [("elements", []), ("elements-low-ink", ["--low-ink"])])
def test_the_keys_of_elements(name, options):
    elements = [f"{{{keys}, box: [3, 3, 24, 24]}}" for keys in ELEMENTS]
    elements.append("{shape: oval, fill: blue, line: 0.3, box: [4, 4, 4, 4], grid: [3, 2, 8, 10]}")
    layouts = "".join(f"n{n}: {{size: [30, 30], elements: [{element}]}}\n" for n, element in enumerate(elements))
    cards = "".join(f"- {{name: n{n}, layout: n{n}}}\n" for n in range(len(elements)))
    game = tiny_game(cards, layouts, "layout: n0, size: [30, 30]")
    write(game / "_art/quarters.png", encoded(quartered(), "PNG"))
    cardgen("build", "tiny", "--only", "cards", "--paper", "a4", *options)
    pictures = [picture.crop((5, 5, 85, 85)) for picture in printed_pieces("output/tiny/partial", per_mm=3).values()]
    assert_looks_like(f"layouts/{name}", side_by_side(pictures, columns=6))
