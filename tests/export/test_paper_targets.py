"""The exports for a copy shop, a card printer and a cutting machine, read back."""

import math
import re
import subprocess
from collections import Counter
from pathlib import Path

import ezdxf
import numpy as np
import pypdf
import pytest
import skimage
import svgelements
from PIL import Image

from cardgen.model.colour import channels
from cardgen.model.geometry import Box
from cardgen.model.paper import PAPERS
from tests.support.making import replace, tiny_game, write
from tests.support.paper import MM, alike, pages, photos_in, printed_pieces, text_of
from tests.support.running import cardgen, program

LAYOUTS = """
face: {elements: [{shape: rect, box: [0, 0, 63, 88], fill: sky}, {text: "F{text}", box: [5, 34, 53, 20]}]}
back: {elements: [{text: "B{text}", box: [5, 34, 53, 20]}]}
chip:
  size: [20, 20]
  elements: [{shape: rect, box: [0, 0, 20, 20], fill: sky}, {text: "T{value}", box: [2, 6, 16, 8]}]
"""
PARTS = """tokens:
  - {id: a, name: A, size: [20, 20], copies: 3, layout: chip, value: 101}
  - {id: b, name: B, size: [20, 20], copies: 2, layout: chip, value: 102, shape: hex}
  - {id: c, name: C, size: [24, 24], copies: 2, layout: chip, value: 103, shape: round}
extras: [{id: die, name: Die, role: die, size: [18, 18], layout: chip}]
"""
COPIES = {f"{number:03}": number % 3 + 1 for number in range(11)}


@pytest.fixture
def game():
    folder = tiny_game(
        "".join(f"- {{text: '{text}', copies: {n}}}\n" for text, n in COPIES.items()), LAYOUTS, more=PARTS
    )
    write(folder / "rulebook.md.j2", "# Rules\n\nPlay.\n")
    return folder


def exported(target, *options):
    cardgen("export", "tiny", "--to", target, *options)
    folder = Path("output/tiny", target)
    for path in folder.glob("*.pdf"):
        subprocess.run([program("qpdf"), "--check", path], check=True, capture_output=True)
        strict = ["-q", "-dPDFSTOPONERROR", "-dPDFSTOPONWARNING", "-dBATCH", "-dNOPAUSE", "-sDEVICE=nullpage"]
        assert subprocess.run([program("gs"), *strict, path], check=True, capture_output=True).stdout == b""
    return folder


@pytest.mark.parametrize(("paper", "flip"), [("a4", "long"), ("letter", "short"), ("sra3", "long"), ("13x19", "short")])
def test_a_copy_shop_gets_every_piece_with_its_back_and_a_true_order(game, paper, flip):
    write("cardgen.yaml", f"flip: {flip}\noffset: [3, 2]\nsides: fold\nbleed: 4\n")
    folder = exported("copyshop", "--paper", paper)
    sides = pages(folder / "card-two-sided.pdf")
    width, height = PAPERS[paper]
    found = Counter()
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        for text, (x, y) in front.find(r"F\d{3}"):
            found[text[1:]] += 1
            behind = (width - x, y) if flip == "long" else (x, height - y)
            assert min(math.dist(behind, place) for _, place in back.find(f"B{text[1:]}")) < 1
    assert found == COPIES
    assert Counter(re.findall(r"T10\d", text_of(folder / "card-one-sided.pdf"))) == {"T101": 3, "T102": 2, "T103": 2}

    (order,) = pages(folder / "order.pdf")
    said = " ".join(order.text.split())
    for size in (order.size, pages(folder / "plain-paper.pdf")[0].size):
        assert size == pytest.approx(PAPERS["a4" if paper in ("a4", "sra3") else "letter"], abs=0.01)
    assert f"Two, flip on the {flip} edge {len(sides) // 2} " in said and "actual size" in said
    assert f"300 gsm One {len(pages(folder / 'card-one-sided.pdf'))} " in said
    across, down = sides[0].cut_lines()
    assert len(across + down) > 5 and all(
        any(f"{round(cut + slip, 1):g}" in said for slip in (-0.1, -0.05, 0, 0.05)) for cut in across + down
    )


def test_memefections_map_goes_in_one_piece():
    cardgen("export", "memefection", "--to", "copyshop")
    (poster,) = pages("output/memefection/copyshop/map.pdf")
    assert "{:.0f} x {:.0f} mm".format(*poster.size) in text_of("output/memefection/copyshop/order.pdf")


@pytest.mark.parametrize(("options", "bleed"), [([], 3), (["--bleed", 0], 0), (["--bleed", 3.175], 3.175)])
def test_pages_have_exact_boxes_and_a_back_after_each_front(game, options, bleed):
    path = exported("pages", *options) / "cards.pdf"
    faces = pages(path)
    assert [page.text.strip() for page in faces] == [side + text for text, n in COPIES.items() for side in "FB" * n]
    for page in pypdf.PdfReader(path).pages:
        assert [side * MM for side in page.trimbox] == pytest.approx([bleed, bleed, 63 + bleed, 88 + bleed], abs=1e-3)
        assert [side * MM for side in page.bleedbox] == pytest.approx([0, 0, 63 + 2 * bleed, 88 + 2 * bleed], abs=1e-3)
    assert alike(faces[0].picture().getpixel((1, 1)), channels("sky")) and not photos_in(path)


def svg_lines(path):
    drawing = svgelements.SVG.parse(str(path), ppi=25.4)
    shapes = [shape for shape in drawing.elements() if isinstance(shape, svgelements.Path)]
    return [
        (
            isinstance(shape[-1], svgelements.Close),
            [tuple(step.end) for step in shape if not isinstance(step, svgelements.Close)],
        )
        for shape in shapes
    ]


def dxf_lines(path, height):
    return [
        (line.is_closed, [(x, height - y) for x, y, _ in line.points()]) for line in ezdxf.readfile(path).modelspace()
    ]


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_contour_lies_on_its_piece_and_clear_of_the_marks(game, paper):
    """Each face has a dark frame on its very edge, whose middle is looked for on the page."""
    edges = "{shape: rect, box: [0, 0, 63, 88], line: 0.6}, {text"
    write(
        game / "layouts.yaml",
        LAYOUTS.replace('{text: "F', edges + ': "F').replace("fill: sky}, {shape", "fill: white}, {shape"),
    )
    folder = exported("cut", "--paper", paper)
    width, height = PAPERS[paper]
    zones = [Box(10, 10, 20, 20), Box(width - 30, 10, 20, 20), Box(10, height - 30, 20, 20)]
    counts = Counter()
    for group in ("cards", "tokens", "extras", "box"):
        for page in pages(folder / f"{group}.pdf"):
            name = re.search(r"cut-\d+", page.text)[0]
            lines = svg_lines(folder / f"{name}.svg")
            for (closed, points), (closed_too, same) in zip(
                lines, dxf_lines(folder / f"{name}.dxf", height), strict=True
            ):
                assert closed == closed_too and np.allclose(points, same, atol=0.01)
                box = Box.holding(points)
                assert Box(10, 10, width - 20, height - 20).holds(box) and not any(map(box.overlaps, zones))
                counts[group, closed] += 1
            grey = np.asarray(page.picture(20).convert("L"))
            assert (
                grey[250, 250] == 0
                and grey[200, int((width - 20) * 20)] < 60
                and grey[int((height - 20) * 20), 200] < 60
            )
            for box in (Box.holding(points) for closed, points in lines if closed):
                if group == "cards":
                    assert sorted(box.size) == pytest.approx([63, 88], abs=0.01)
                    row = grey[int((box.y + 12) * 20)]
                    # The frame's inner edge is 0.3 mm inside the cut.
                    start = int((box.x + 2) * 20)
                    assert (start - np.argmax(row[start::-1] < 128) + 1) / 20 - box.x == pytest.approx(0.3, abs=0.1)
                elif group == "tokens":
                    assert min(math.dist(box.centre, place) for _, place in page.find(r"T10\d")) < 0.6
    assert (counts["cards", True], counts["tokens", True], counts["extras", True]) == (sum(COPIES.values()), 7, 1)
    assert counts["extras", False] == 12 and counts["box", False] > 8
    assert len(list(folder.glob("*.svg"))) < sum(
        len(pages(folder / f"{group}.pdf")) for group, closed in counts if closed
    )


@pytest.mark.slow
def test_a_cricut_gets_transparent_pictures_of_the_size_in_their_names(game):
    folder = exported("cut") / "cricut"
    areas = []
    for path in sorted(folder.iterdir()):
        with Image.open(path) as picture:
            size = [side * 25.4 / 300 for side in picture.size]
            opaque = np.asarray(picture)[:, :, 3] > 127
        assert size == pytest.approx([float(side) for side in re.findall(r"[\d.]*\d", path.stem)[-2:]], abs=0.1)
        assert size[0] <= 182.9 and size[1] <= 269.8
        if path.name.startswith(("cards", "tokens")):
            areas += [
                round(part.area * (25.4 / 300) ** 2)
                for part in skimage.measure.regionprops(skimage.measure.label(opaque))
            ]
    shapes = {63 * 88 - 8: sum(COPIES.values()), 400: 3, 260: 2, 452: 2}
    assert sorted(areas) == pytest.approx(sorted(Counter(shapes).elements()), rel=0.012)


def test_a_shaped_token_is_outlined_on_its_sheet(game):
    cardgen("build", "tiny")
    hexagon = printed_pieces("output/tiny", 10)["b"].convert("L")
    assert hexagon.getpixel((13, 100)) < 120 and hexagon.getpixel((6, 100)) > 200


@pytest.mark.parametrize("shop", ["gamecrafter", "mpc"])
def test_a_wide_card_is_turned_and_an_odd_size_is_warned_of(shop):
    layouts = "face: {size: [88, 63], elements: [{shape: rect, box: [0, 0, 88, 20], fill: red}]}"
    folder = tiny_game("- {name: A, layout: face}\n", layouts, "layout: face, back: face, size: [88, 63]")
    assert "warning" not in cardgen("export", "tiny", "--to", shop).stderr
    for path in Path("output/tiny", shop).rglob("*.png"):
        with Image.open(path) as picture:
            top_edge = 60 if path.stem == "back" else picture.width - 60
            assert picture.height > picture.width and alike(picture.getpixel((top_edge, 500)), channels("red"))
    replace(folder / "game.yaml", "[88, 63]", "[63, 63]")
    assert "is at 141% on its square card" in cardgen("export", "tiny", "--to", shop).stderr


def test_a_deck_is_counted_against_the_shops_sizes(game):
    said = cardgen("export", "tiny", "--to", "mpc").stderr
    assert (
        "21 cards" in said and "up to 36, with room for 15 more" in said and "Not here: the tokens, the extras" in said
    )
    write(game / "cards" / "cards.yaml", "- {text: A, copies: 613}\n")
    assert "holds at most 612" in cardgen("export", "tiny", "--to", "mpc").stderr


def test_a_changed_picture_gets_a_new_name_and_each_pdf_its_own_id(game):
    def names():
        cardgen("export", "tiny", "--to", "tts")
        return {path.name for path in Path("output/tiny/tts").glob("*.png")}

    before = names()
    replace(game / "layouts.yaml", "20], fill: sky", "20], fill: mint")
    assert {name.split("-")[0] for name in names() - before} == {"tokens"}
    cardgen("build", "tiny")
    identifiers = [pypdf.PdfReader(path).trailer["/ID"][0] for path in Path("output/tiny").glob("*.pdf")]
    assert len(set(identifiers)) == len(identifiers) > 4
