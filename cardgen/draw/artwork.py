"""Draw the outlines of a user's SVG, in their own colours or in one."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from cardgen.draw.paths import Outline
from cardgen.draw.surface import Drawing, Surface
from cardgen.model.artwork import ArtShape
from cardgen.model.colour import lightness
from cardgen.model.geometry import Box, Point

_WHITE = 0.95


@lru_cache(maxsize=512)
def art_drawing(shapes: tuple[ArtShape, ...], size: tuple[int, int], tint: str | None) -> Drawing:
    surface = Surface()
    for shape in _tinted(shapes, size, tint) if tint else shapes:
        outline = Outline(shape.outline)
        with surface.transformed(shape.transform), surface.line_style(shape.cap, shape.join):
            surface.paint(outline, shape.fill, opacity=shape.fill_opacity, even_odd=shape.even_odd)
            if shape.stroke:
                surface.paint(outline, None, shape.line, shape.stroke, opacity=shape.stroke_opacity)
    return surface.finish(Box(0, 0, *size))


def _tinted(shapes: Sequence[ArtShape], size: tuple[int, int], tint: str) -> list[ArtShape]:
    """A ground that fills the picture, as game-icons.net draws one, is left out. Beside darker parts, white stays."""
    if len(shapes) > 1 and (_is_ground(shapes[0], size) or _is_plate(shapes, size)):
        shapes = shapes[1:]
    colours = {colour for shape in shapes for colour in (shape.fill, shape.stroke) if colour}
    keeps_white = any(lightness(colour) < _WHITE for colour in colours)
    swaps = {colour: colour if keeps_white and lightness(colour) >= _WHITE else tint for colour in colours}
    return [shape._replace(fill=swaps.get(shape.fill or ""), stroke=swaps.get(shape.stroke or "")) for shape in shapes]


def _is_ground(shape: ArtShape, size: tuple[int, int]) -> bool:
    points = set(_points(shape))
    corners = Box(0, 0, *size).corners
    has_corners = all(any(math.dist(point, corner) < 1 for point in points) for corner in corners)
    return bool(shape.fill) and len(points) <= 5 and has_corners


def _is_plate(shapes: Sequence[ArtShape], size: tuple[int, int]) -> bool:
    """Whether the first shape is a disc or a rounded square, which in one colour would swallow the sign on it."""
    plate, *signs = shapes
    points = _points(plate)
    if not plate.fill or not points:
        return False
    bounds = Box.holding(points)
    area = abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise([*points, points[0]]))) / 2
    fills_the_picture = area > 0.6 * size[0] * size[1]
    holds_the_rest = all(bounds.holds(Box(*point, 0, 0)) for sign in signs for point in _points(sign))
    colours = {colour for sign in signs for colour in (sign.fill, sign.stroke) if colour}
    # White stays white, so a white sign shows on its plate.
    shows = any(lightness(colour) >= _WHITE for colour in colours) or lightness(plate.fill) >= _WHITE
    return fills_the_picture and holds_the_rest and bool(colours - {plate.fill}) and not shows


def _points(shape: ArtShape) -> list[Point]:
    values = [float(word) for word in shape.outline.split() if not word.isalpha()]
    return list(map(shape.transform.apply, zip(values[::2], values[1::2], strict=True)))
