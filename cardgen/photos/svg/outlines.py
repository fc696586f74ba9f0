"""An SVG's plain fills and strokes as outlines. Whether they are the whole picture is for the caller to find out."""

import math
import re
from collections.abc import Iterable, Iterator
from io import StringIO
from typing import Any

import svgelements

from cardgen.draw.paths import numbers
from cardgen.model.artwork import ArtShape
from cardgen.model.geometry import Matrix

MOST_SHAPES = 3000
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
# These are never plain outlines, though a small drawing may not show it.
_NEEDS_PIXELS = re.compile(r"<(?:text|image|marker|pattern|filter|mask)\b|Gradient\b|stroke-dasharray[=:]\s*\"?[\d.]")


def shapes_of(markup: str, pixels: tuple[int, int]) -> list[ArtShape] | None:
    if _NEEDS_PIXELS.search(markup):
        return None
    try:
        drawing = svgelements.SVG.parse(StringIO(markup), reify=False, on_error="raise")
        to_pixels = Matrix(pixels[0] / drawing.width, 0, 0, pixels[1] / drawing.height)
        shapes = [_shape(one, to_pixels) for one in drawing.elements() if isinstance(one, svgelements.Shape)]
    except Exception:  # What the library cannot follow is drawn as pixels.
        return None
    shapes = [shape for shape in shapes if shape.outline and (shape.fill or shape.stroke)]
    return shapes if len(shapes) <= MOST_SHAPES else None


def _shape(element: Any, to_pixels: Matrix) -> ArtShape:
    values = element.values
    own = element.transform
    opacity = float(values.get("opacity", 1))
    fill, stroke = (
        paint if paint is not None and paint.value is not None else None for paint in (element.fill, element.stroke)
    )
    # Small units would lose their last digits in a PDF, so outlines are scaled to about the size of pixels.
    transform = to_pixels @ Matrix(own.a, own.b, own.c, own.d, own.e, own.f)
    scale = math.sqrt(abs(transform.a * transform.d - transform.b * transform.c)) or 1
    return ArtShape(
        outline="".join(_operators(element.segments(transformed=False), scale)),
        transform=transform @ Matrix.placing(scale=1 / scale),
        fill=fill.hexrgb if fill is not None else None,
        fill_opacity=fill.opacity * opacity if fill is not None else 1,
        even_odd=values.get("fill-rule") == "evenodd",
        stroke=stroke.hexrgb if stroke is not None and element.stroke_width else None,
        stroke_opacity=stroke.opacity * opacity if stroke is not None else 1,
        line=(element.stroke_width or 0) * scale,
        cap=_CAPS.get(values.get("stroke-linecap"), 0),
        join=_JOINS.get(values.get("stroke-linejoin"), 0),
    )


def _operators(segments: Iterable[Any], scale: float) -> Iterator[str]:
    def at(*points: Any) -> str:
        return numbers(*(value * scale for point in points for value in (point.x, point.y)))

    for segment in segments:
        if isinstance(segment, svgelements.Move):
            yield f"{at(segment.end)}m "
        elif isinstance(segment, svgelements.Close):
            yield "h "
        elif isinstance(segment, svgelements.CubicBezier):
            yield f"{at(segment.control1, segment.control2, segment.end)}c "
        elif isinstance(segment, svgelements.QuadraticBezier):
            start, control, end = segment.start, segment.control, segment.end
            yield f"{at(start + (control - start) * (2 / 3), end + (control - end) * (2 / 3), end)}c "
        elif isinstance(segment, svgelements.Arc) and segment.sweep:
            yield from _operators(segment.as_cubic_curves(), scale)
        else:
            yield f"{at(segment.end)}l "
