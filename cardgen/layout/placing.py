"""Where an element lies: in its row or column, turned, and repeated."""

from collections.abc import Sequence

from cardgen.draw.surface import Surface
from cardgen.layout.face import Paint
from cardgen.model.geometry import Box, Matrix, Size
from cardgen.model.layout import BaseElement, Gradient, GroupElement, ShapeElement

_SHARES = {"left": 0, "top": 0, "centre": 0.5, "center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}


def lined_up(group: GroupElement, sizes: Sequence[Size], box: Box) -> list[Box]:
    """Return a box for each size. Raise ValueError if together they do not fit the group's box."""
    if not sizes:
        return []
    widths, heights = zip(*sizes, strict=True)
    gaps = group.gap * (len(sizes) - 1)
    is_a_row = group.key == "row"
    width = sum(widths) + gaps if is_a_row else max(widths)
    height = max(heights) if is_a_row else sum(heights) + gaps
    if width > box.width + 0.01 or height > box.height + 0.01:
        room = f"{box.width:g} x {box.height:g} mm"
        raise ValueError(f"what shows in this {group.key} needs {width:g} x {height:g} mm, and its box is {room}")
    across, down = _SHARES[group.align], _SHARES[group.valign]
    x = box.x + (box.width - width) * across
    y = box.y + (box.height - height) * down
    boxes = []
    for own_width, own_height in sizes:
        if is_a_row:
            boxes.append(Box(x, y + (height - own_height) * down, own_width, own_height))
            x += own_width + group.gap
        else:
            boxes.append(Box(x + (width - own_width) * across, y, own_width, own_height))
            y += own_height + group.gap
    return boxes


def turn_about_centre(box: Box, rot: float) -> Matrix:
    x, y = box.centre
    return Matrix.placing(x, y, rot=rot) @ Matrix.placing(-x, -y)


def placed(paint: Paint, element: BaseElement, box: Box, times: int = 1) -> Paint:
    """Return the paint turned, made translucent, and repeated for each cell of the element's grid or each step."""
    # A plain shape is painted translucent in the first place.
    is_plain_shape = isinstance(element, ShapeElement) and not isinstance(element.fill, Gradient)
    opacity = 1 if is_plain_shape else element.opacity
    if not element.rot and not element.grid and times == 1 and opacity == 1:
        return paint
    turn = turn_about_centre(box, element.rot)
    columns, rows, across, down = element.grid or (1, 1, 0, 0)
    offsets = [(column * across, row * down) for row in range(rows) for column in range(columns)]
    if element.step:
        offsets = [(index * element.step[0], index * element.step[1]) for index in range(times)]

    def paint_all(surface: Surface) -> None:
        one = Surface(surface.low_ink)
        paint(one)
        drawing = one.finish()
        for offset in offsets:
            with surface.transformed(Matrix.placing(*offset) @ turn):
                if opacity < 1:
                    surface.place_translucent(drawing, opacity)
                else:
                    surface.place(drawing)

    return paint_all
