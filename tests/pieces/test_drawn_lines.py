"""What must be true of the pixels of the map, the nets and the cut marks, whatever they look like."""

import re
from itertools import product
from pathlib import Path

import pytest
import yaml
from PIL import ImageChops, ImageDraw

from tests.support.making import tiny_game
from tests.support.paper import dark_runs, manifest_of, pages
from tests.support.running import ROOT, cardgen

PER_MM = 8
DARK, UNFILLED = 150, 128


def is_dark_near(grey, x, y):
    column, row = round(x * PER_MM), round(y * PER_MM)
    return grey.crop((column - 2, row - 2, column + 3, row + 3)).getextrema()[0] < DARK


def white_squares(picture, side):
    """A point on the left edge of each white square of this side, near its top, in mm."""
    white = ImageChops.darker(*picture.split()[1:]).point(lambda shade: 255 if shade > 250 else 0)
    lengths = round((side - 0.3) * PER_MM), round((side + 0.3) * PER_MM)
    found = []
    for run in re.finditer(rb"(?<!\xff)\xff{%d,%d}(?!\xff)" % lengths, white.tobytes()):
        row, column = divmod(run.start(), white.width)
        x, y = column / PER_MM, row / PER_MM
        is_new = not any(abs(x - left) < 1 and y - top < side for left, top in found)
        down_the_edge = white.crop((column + PER_MM, row, column + PER_MM + 1, row + 11 * PER_MM))
        if is_new and down_the_edge.getextrema()[0]:
            found.append((x, y))
    return found


def test_every_spot_of_the_map_is_white_and_ringed(built):
    areas = yaml.safe_load((ROOT / "decks/memefection/map.yaml").read_text(encoding="utf-8"))["areas"]
    (page,) = pages(built / "memefection/map-poster.pdf")
    picture = page.picture(PER_MM)
    grey = picture.convert("L")
    spots = white_squares(picture, 16.5)
    assert len(spots) == sum(area["spots"] for area in areas.values())
    assert all(is_dark_near(grey, x - 0.25, y + 6) and is_dark_near(grey, x + 16.7, y + 6) for x, y in spots)


def net_pictures(extra):
    """Each piece of a game that prints nothing on them, with a white border of 1 mm, in grey."""
    layouts = "face: {elements: [{text: '{text}', box: [5, 5, 50, 50]}]}\nblank: {elements: []}"
    tiny_game(layouts=layouts, deck="layout: face, colour: white", more=f"extras: [{extra}]")
    cardgen("build", "tiny", "--paper", "a4")
    for piece in manifest_of("output/tiny")["pieces"]:
        place = piece["places"][0]
        (page,) = pages(Path("output/tiny", place["file"]), [place["page"] - 1])
        x, y, width, height = place["box"]
        box = [round(side * PER_MM) for side in (x - 1, y - 1, x + width + 1, y + height + 1)]
        yield piece["id"], page.picture(PER_MM).convert("L").crop(box)


@pytest.mark.parametrize(
    ("piece", "part"),
    [("net", "role: die, size: [18, 18]"), ("net", "role: easel, size: square"), ("cards-1", "role: die")],
    ids=["die", "easel", "box"],
)
def test_the_cut_line_of_a_net_is_closed_and_its_folds_are_dashed(piece, part):
    grey = dict(net_pictures(f"{{id: net, name: Net, layout: blank, {part}}}"))[piece]
    paper = grey.point(lambda shade: 255 if shade > 200 else 0)
    ImageDraw.floodfill(paper, (0, 0), UNFILLED)
    assert paper.histogram()[255] > 0.4 * paper.width * paper.height, "the outside leaks in through a gap"
    # A way down the net crosses its folds, whose dashes are a lighter grey than any cut.
    middle = grey.crop((grey.width // 3, grey.height // 8, grey.width // 2, grey.height * 7 // 8))
    rows = [middle.crop((0, y, middle.width, y + 1)).tobytes() for y in range(middle.height)]
    dashed = [row for row in rows if sum(12 < end - start < 22 for start, end in dark_runs(row)) >= 3]
    assert bool(dashed) == (piece == "net")


def test_each_corner_of_each_card_has_a_cross():
    tiny_game("- {text: A, copies: 9}\n")
    cardgen("build", "tiny", "--paper", "a4")
    (page,) = pages("output/tiny/cards-cards.pdf")
    grey = page.picture(PER_MM).convert("L")
    for place in manifest_of("output/tiny")["pieces"][0]["places"]:
        left, top, width, height = place["box"]
        for x, y in product((left, left + width), (top, top + height)):
            assert all(is_dark_near(grey, x + dx, y + dy) for dx, dy in [(-0.8, 0), (0.8, 0), (0, -0.8), (0, 0.8)])
            assert not is_dark_near(grey, x + 1.5, y + 1.5)
