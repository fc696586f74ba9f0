"""Where the members of a row or a column lie."""

from collections.abc import Sequence

from cardgen.model.geometry import Box, Size
from cardgen.model.layout import GroupElement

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
