"""A drawing in shades of grey, which a black-and-white printer keeps apart."""

import re
from dataclasses import replace

from cardgen.draw.surface import Drawing

_COLOUR = re.compile(r"([\d.]+) ([\d.]+) ([\d.]+) (rg|RG)\b")
# A lighter colour is not worth its ink.
_LIGHTEST_KEPT = 0.72
# Printers darken greys, so the others are lightened.
_LIGHTENING = 1.25


def in_greys(drawing: Drawing) -> Drawing:
    """Return the drawing with each plain colour as a grey."""
    ops = _COLOUR.sub(_as_grey, drawing.ops)
    children = tuple(map(in_greys, drawing.children))
    for child, grey_child in zip(drawing.children, children, strict=True):
        ops = ops.replace(child.name, grey_child.name)
    return replace(drawing, ops=ops, children=children)


def _as_grey(colour: re.Match[str]) -> str:
    red, green, blue = map(float, colour.group(1, 2, 3))
    lightness = 0.299 * red + 0.587 * green + 0.114 * blue
    grey = 1 if lightness > _LIGHTEST_KEPT else lightness * _LIGHTENING
    return f"{grey:.3f} {grey:.3f} {grey:.3f} {colour[4]}"
