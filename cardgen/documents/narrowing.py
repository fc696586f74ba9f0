"""Set a figure on a page too narrow for it: its pictures shrink, its type stays readable, and it grows taller."""

from typing import TypeVar

from cardgen.model.geometry import Box
from cardgen.model.layout import BaseElement, ShapeElement, TextElement

STRETCHES = (1, 1.1, 1.2, 1.35, 1.5, 1.65, 1.8, 2)
# A smaller rectangle is part of a picture, and not the ground of some text.
_SMALLEST_GROUND = 14
_Element = TypeVar("_Element", bound=BaseElement)


def stretched(element: _Element, stretch: float, scale: float, least_type: float) -> _Element:
    """Return an element of a figure that is `stretch` times as tall.

    Text and its grounds grow. All else keeps its shape and only moves, so nothing comes to overlap.
    """
    box = Box(*element.box)
    taller = Box(box.x, box.y * stretch, box.width, box.height * stretch)
    if isinstance(element, TextElement):
        sizes = {"size": max(element.size, least_type / scale), "min_size": least_type}
        return element.model_copy(update={"box": taller, **sizes})
    is_ground = isinstance(element, ShapeElement) and element.shape == "rect" and min(box.size) >= _SMALLEST_GROUND
    return element.model_copy(update={"box": taller if is_ground else Box.around(taller.centre, *box.size)})
