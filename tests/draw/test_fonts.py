"""A user's own fonts, and the streams that hold them."""

import re
from pathlib import Path

from fontTools.cffLib import FDArrayIndex, FDSelect, FontDict
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen

from tests.support.making import tiny_game
from tests.support.paper import printed_pieces
from tests.support.running import cardgen


def save_cid_keyed_font(path):
    """Its one letter, A, is a full square. That is glyph 1, but CID 500."""
    names = [".notdef", "cid00500"]
    pens = {name: T2CharStringPen(1000, None) for name in names}
    pens["cid00500"].moveTo((0, 0))
    for corner in ((1000, 0), (1000, 800), (0, 800)):
        pens["cid00500"].lineTo(corner)
    pens["cid00500"].closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord("A"): "cid00500"})
    builder.setupCFF("Square", {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Square", "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    top = builder.font["CFF "].cff.topDictIndex[0]
    top.ROS = "Adobe", "Identity", 0
    top.CIDCount = 501
    only = FontDict()
    only.setCFF2(False)
    only.Private = top.Private
    del top.Private
    top.FDArray = FDArrayIndex()
    top.FDArray.append(only)
    top.FDSelect = FDSelect(format=0)
    top.FDSelect.gidArray = [0, 0]
    builder.font.recalcBBoxes = False
    path.parent.mkdir()
    builder.save(path)


def test_a_cid_keyed_font_prints_its_ink():
    folder = tiny_game(
        "- A\n", "face: {elements: [{text: '{text}', box: [5, 5, 53, 78], font: Square, size: 100}]}", "layout: face"
    )
    save_cid_keyed_font(folder / "fonts" / "Square.otf")
    cardgen("build", "tiny", "--only", "cards")
    [card] = printed_pieces("output/tiny/partial").values()
    assert max(card.getpixel((63, 88))) < 80


def test_each_stream_ends_its_line_before_endstream():
    tiny_game()
    cardgen("build", "tiny")
    content = Path("output/tiny/cards-cards.pdf").read_bytes()
    streams = list(re.finditer(rb"(?s)/Length (\d+)\b[^\0]*?>>\s*stream\n", content))
    assert streams and all(content[found.end() + int(found[1]) :].startswith(b"\nendstream") for found in streams)
