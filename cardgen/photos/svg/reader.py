"""Draw SVGs, and find their outlines. Run it only in a child process, which bounds its time and memory."""

from base64 import b64encode
from collections.abc import Sequence
from functools import reduce
from io import BytesIO
from typing import Any, cast

import resvg_py
from PIL import Image, ImageChops, ImageStat

from cardgen.draw import paths
from cardgen.draw.artwork import art_drawing
from cardgen.draw.document import Page, pdf_bytes
from cardgen.draw.raster import page_pictures
from cardgen.draw.surface import Surface
from cardgen.model.artwork import PREVIEW_SIDE, ArtShape
from cardgen.model.geometry import Box
from cardgen.photos.renderer import PhotoRenderer
from cardgen.photos.svg.markup import UnusableError, checked
from cardgen.photos.svg.outlines import shapes_of

# A pixel differs if a channel is off by more than this. Only a few may, in any small square of the picture.
_SHADE_TOLERANCE = 40
_SQUARE = 4
_MOST_IN_A_SQUARE = 0.3
_MOST_MEAN_DIFFERENCE = 1.5
_GROUND = "#808080"


def described(content: bytes, side: int, font: str) -> dict[str, Any]:
    """Return a `png` of `side` pixels on its longer side, its `size`, `warnings`, and maybe `shapes`. Or a `fault`."""
    try:
        markup, warnings = checked(content)
        png = _drawn(markup, side, font)
    except UnusableError as error:
        return {"fault": str(error)}
    picture = Image.open(BytesIO(png)).convert("RGBA")
    if picture.getchannel("A").getbbox() is None:
        warnings.append("it draws nothing")
    shapes = shapes_of(markup, picture.size) if side == PREVIEW_SIDE else None
    if shapes and not _draws_the_same(shapes, picture):
        shapes = None
    return {"png": b64encode(png).decode(), "size": picture.size, "warnings": warnings, "shapes": shapes or None}


def _drawn(markup: str, side: int, font: str) -> bytes:
    """Any text is set in `font`, so that the result is the same on every computer."""
    options: dict[str, Any] = dict.fromkeys(
        ("font_family", "serif_family", "sans_serif_family", "monospace_family"), "Barlow"
    )
    options |= {"width": side, "height": side, "dpi": 96, "skip_system_fonts": True, "font_files": [font]}
    try:
        return bytes(resvg_py.svg_to_bytes(markup, **options))
    except ValueError as error:
        raise UnusableError(str(error).lower()) from None


def _draws_the_same(shapes: Sequence[ArtShape], picture: Image.Image) -> bool:
    whole = Box(0, 0, *picture.size)
    surface = Surface()
    surface.paint(paths.rect(whole), _GROUND)
    surface.place(art_drawing(tuple(shapes), picture.size, None))
    pdf = pdf_bytes([Page(whole.size, surface.finish())], PhotoRenderer().render)
    (ours,) = page_pictures(pdf, picture.width)
    theirs = Image.alpha_composite(Image.new("RGBA", picture.size, _GROUND), picture).convert("RGB")
    # The two renderers shade an edge differently, which averaging hides.
    difference = reduce(ImageChops.lighter, ImageChops.difference(ours.reduce(2), theirs.reduce(2)).split())
    differing = difference.point(lambda shade: 255 if shade > _SHADE_TOLERANCE else 0).reduce(_SQUARE)
    worst = cast(int, differing.getextrema()[1]) / 255
    return worst <= _MOST_IN_A_SQUARE and ImageStat.Stat(difference).mean[0] <= _MOST_MEAN_DIFFERENCE
