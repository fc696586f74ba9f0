"""Users' SVG is drawn as Chromium draws it: as outlines where that is faithful, and else at 600 dpi."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.making import encoded, quartered, tiny_game, write
from tests.support.paper import alike, pages, photos_in, printed_pieces
from tests.support.running import cardgen, program

INKSCAPE = (
    'xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" xmlns:xlink="http://www.w3.org/1999/xlink"'
)
STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue" stop-opacity=".6"/>'
BOX = '<rect x="10" y="10" width="80" height="80"'
PIXEL = b64encode(encoded(quartered((40, 40)), "PNG")).decode()
# Each has whether it stays outlines.
FEATURES = {
    "paths": (True, '<path d="M10 80Q50-20 90 80T50 60A20 12 30 1 0 20 50z" fill="teal" fill-rule="evenodd"/>'),
    "styles": (
        True,
        "<style>.a{fill:#f80;stroke:navy;stroke-width:6}</style>"
        '<sodipodi:namedview/><circle class="a" cx="50" cy="50" r="30"/>',
    ),
    "transforms": (
        True,
        '<g transform="rotate(20 50 50) skewX(10)"><rect x="20" y="30" width="50" '
        'height="30" rx="8" style="fill:plum;stroke:#000;stroke-width:4"/></g>',
    ),
    "use": (
        True,
        '<defs><path id="t" d="M0 0H30L15 30z"/></defs>'
        '<use xlink:href="#t" x="10" y="10" fill="red"/><use href="#t" x="55" y="50" fill="green"/>',
    ),
    "strokes": (
        True,
        '<polyline points="15,80 50,20 85,80" fill="none" stroke="purple" '
        'stroke-width="12" stroke-linecap="square" stroke-opacity=".5"/>',
    ),
    "game-icons": (True, '<path d="M0 0h100v100H0z"/><path fill="#fff" d="M50 10l30 70-60-40h60l-60 40z"/>'),
    "linear": (
        False,
        f'<linearGradient id="g" gradientTransform="rotate(30)">{STOPS}</linearGradient>{BOX} fill="url(#g)"/>',
    ),
    "radial": (False, f'<radialGradient id="g" fx=".3">{STOPS}</radialGradient>{BOX} fill="url(#g)"/>'),
    "clip": (
        False,
        f'<clipPath id="c"><circle cx="50" cy="50" r="42"/></clipPath>{BOX} fill="red" clip-path="url(#c)"/>',
    ),
    "mask": (False, f'<mask id="m"><circle cx="40" cy="40" r="30" fill="#999"/></mask>{BOX} mask="url(#m)"/>'),
    "group-opacity": (False, f'<g opacity=".5">{BOX} fill="red"/><circle cx="60" cy="60" r="35" fill="blue"/></g>'),
    "dashes": (False, f'{BOX} fill="none" stroke="#000" stroke-width="5" stroke-dasharray="12 8"/>'),
    "blur": (False, f'<filter id="f"><feGaussianBlur stdDeviation="3"/></filter>{BOX} fill="green" filter="url(#f)"/>'),
    "image": (False, f'<image x="10" y="10" width="80" height="80" href="data:image/png;base64,{PIXEL}"/>'),
}


def svg(body):
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {INKSCAPE} '
        f'width="50mm" height="50mm" viewBox="0 0 100 100">{body}</svg>'
    )


def game_showing(drawings):
    cards = "".join(f"- {{id: {name}, art: {name}}}\n" for name in drawings)
    folder = tiny_game(cards, 'face: {elements: [{picture: "{art}.svg", box: [5, 5, 50, 50]}]}', "layout: face")
    for name, content in drawings.items():
        write(folder / f"{name}.svg", content)
    return folder


@pytest.mark.slow
def test_each_feature_is_drawn_as_chromium_draws_it():
    chromium = program("chromium", "chromium-browser", "google-chrome")
    game_showing({name: svg(body) for name, (_, body) in FEATURES.items()})
    assert cardgen("build", "tiny", "--only", "cards").stderr == ""
    faces = printed_pieces("output/tiny/partial", 6)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 300, "height": 300})
        for name, (_, body) in FEATURES.items():
            page.set_content(
                f'<body style="margin:0">'
                f'<img width=300 src="data:image/svg+xml;base64,{b64encode(svg(body).encode()).decode()}">'
            )
            theirs = np.asarray(Image.open(BytesIO(page.screenshot())).convert("RGB").reduce(6), float)
            difference = np.abs(np.asarray(faces[name].crop((30, 30, 330, 330)).reduce(6), float) - theirs)
            assert difference.mean() < 3 and difference.max() < 70, name
    embedded = photos_in("output/tiny/partial/cards-cards.pdf")
    assert [picture.size for picture in embedded] == [(1181, 1181)] * sum(not stays for stays, _ in FEATURES.values())


def test_cards_that_share_an_icon_embed_it_once():
    layouts = (
        'face: {elements: [{text: "{text} :{icon}:", box: [5, 30, 50, 30], inline_icons: true}, '
        '{icon: "{icon}", box: [5, 5, 9, 9]}]}'
    )
    folder = tiny_game("".join(f"- {{text: Card {n}, icon: i{n % 4}}}\n" for n in range(60)), layouts, "layout: face")
    for number in range(4):
        write(folder / f"icons/i{number}.svg", svg(f'<circle cx="50" cy="50" r="{20 + number}"/>'))
    cardgen("build", "tiny", "--only", "cards")
    assert Path("output/tiny/partial/cards-cards.pdf").read_bytes().count(b"0.000 0.000 600.000 600.000") == 4


def test_an_svg_that_fills_the_card_runs_on_into_the_bleed_without_moving():
    folder = tiny_game(
        "- {name: A, layout: face}\n",
        "face: {size: square, elements: [{picture: a.svg, box: [0, 0, 88, 88]}]}",
        "layout: face, size: square",
    )
    write(folder / "a.svg", svg('<path d="M0 0H100V100H0z" fill="#00f"/><path d="M50 0H100V100H50z" fill="red"/>'))
    cardgen("export", "tiny", "--to", "pages")
    picture = pages("output/tiny/pages/cards.pdf")[0].picture(4)
    assert alike([picture.getpixel((x, 2)) for x in (2, 184, 192, 372)], [(0, 0, 255)] * 2 + [(255, 0, 0)] * 2)


DOUBLINGS = "".join(f'<g id="a{n + 1}"><use href="#a{n}"/><use href="#a{n}"/></g>' for n in range(40))


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (svg('<image href="other.png" width="9" height="9"/>'), 'error: cannot use this SVG: it refers to "other.png"'),
        (svg('<use xlink:href="other.svg#a"/>'), 'it refers to "other.svg#a"'),
        (svg('<style>@import "other.css";</style>'), "may read nothing else"),
        (svg(f'{BOX} fill="url(other.svg#g)"/>'), "may read nothing else"),
        ('<!DOCTYPE svg [<!ENTITY x SYSTEM "game.yaml">]>' + svg("<text>&x;</text>"), "not valid XML"),
        ("<html/>", "it is not an SVG"),
        (svg("<g/>" * 50_001), "more than 50,000 elements"),
        (svg(f'<defs><path id="a0" d="M0 0H9V9z"/>{DOUBLINGS}</defs><use href="#a40"/>'), "error: cannot use this SVG"),
        (svg('<text y="50" font-family="Nobody">Hello</text>'), "warning: its text is set in cardgen's own font"),
        (svg(f'{BOX} fill="var(--a)"/><foreignObject/>'), "warning: var in its styles is not understood"),
        (svg(""), "warning: it draws nothing"),
    ],
    ids=lambda value: str(len(value)),
)
def test_what_cannot_be_drawn_is_said(content, said):
    game_showing({"good": svg(f"{BOX}/>"), "bad": content})
    told = cardgen("check", "tiny", exits=None).stderr
    assert said in told and "bad.svg" in told and "good.svg:" not in told
