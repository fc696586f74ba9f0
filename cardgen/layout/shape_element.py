"""Paint a layout's `shape`."""

import re

from cardgen.draw import paths
from cardgen.draw.paths import Outline
from cardgen.draw.surface import Surface
from cardgen.draw.svg_path import svg_path
from cardgen.layout.face import Paint
from cardgen.layout.subject import Binder
from cardgen.messages.phrases import quoted
from cardgen.messages.problem import SourceMap
from cardgen.model.geometry import Box, Point
from cardgen.model.layout import Gradient, ShapeElement

STAR_POINTS = 14
# A line this fine round a piece is a guide for cutting, and not a border that a bleed should widen.
HAIRLINE = 0.15


def shape_paint(binder: Binder, element: ShapeElement, places: SourceMap, box: Box, with_bleed: Box) -> Paint:
    """Return what paints the shape, and carries its edge on into the bleed."""
    gradient = None
    stops = []
    fill = None
    opacity = element.opacity
    if isinstance(element.fill, Gradient):
        gradient = element.fill
        stops = [binder.colour(element.model_copy(update={"fill": stop}), "fill", places) for stop in gradient.colours]
        opacity = 1  # It is made translucent as a whole, when it is placed.
    elif element.fill:
        fill = binder.colour(element, "fill", places)
    colour = binder.colour(element, "colour", places)
    has_an_edge = bool(element.radius or element.line)
    with binder.value(element, "shape", places) as shape:
        outline, origin = _outline(shape, element.radius, box, box if has_an_edge else with_bleed)
    dash = (element.dash, element.dash) if element.dash >= 0.1 else ()
    if element.line > HAIRLINE and not dash:
        bleed_colour: str | None = colour
    else:
        bleed_colour = stops[0] if stops else fill

    def paint(surface: Surface) -> None:
        if has_an_edge and with_bleed != box:
            strips = paths.joined([paths.rect(with_bleed), paths.rect(box)])
            surface.paint(strips, bleed_colour, opacity=opacity, even_odd=True)
        with surface.at(*origin):
            if gradient:
                area = box.moved(-origin[0], -origin[1])
                surface.shade(outline, area, stops, gradient.angle if gradient.linear else None)
            surface.paint(outline, fill, element.line, colour, opacity=opacity, dash=dash)

    return paint


def _outline(shape: str, corner_radius: float, box: Box, rectangle: Box) -> tuple[Outline, Point]:
    """Return a shape's outline, and the point that it is measured from. A `rect` fills `rectangle`."""
    x, y = box.centre
    if shape == "rect":
        return paths.rect(rectangle, corner_radius), (0, 0)
    if shape == "oval":
        return paths.oval(x, y, box.width / 2, box.height / 2), (0, 0)
    if shape == "star":
        radius = min(box.size) / 2
        return paths.star(x, y, radius, radius * 0.83, STAR_POINTS), (0, 0)
    if re.match(r"\s*[Mm][\s\d.+-]", shape):
        return svg_path(shape), (box.x, box.y)
    raise ValueError(f"unknown shape {quoted(shape)}; choose from rect, oval, star, or give SVG path data")
