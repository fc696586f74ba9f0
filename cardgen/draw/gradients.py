"""Gradients as PDF shadings, which run from -1 to 1 down the y axis, or from the origin out to 1."""

import math
from collections.abc import Sequence
from itertools import pairwise

from cardgen.model.geometry import Box, Matrix


def shading(colours: Sequence[str], is_radial: bool) -> str:
    """`colours` are PDF's numbers for each."""
    blends = "".join(f"<</FunctionType 2/Domain[0 1]/N 1/C0[{start}]/C1[{end}]>>" for start, end in pairwise(colours))
    count = len(colours) - 1
    stops = " ".join(f"{index / count:.4f}" for index in range(1, count))
    function = f"<</FunctionType 3/Domain[0 1]/Functions[{blends}]/Bounds[{stops}]/Encode[{'0 1 ' * count}]>>"
    shape = "3/Coords[0 0 0 0 0 1]" if is_radial else "2/Coords[0 -1 0 1]"
    return f"<</ShadingType {shape}/ColorSpace/DeviceRGB/Function{function}/Extend[true true]>>"


def shading_space(box: Box, angle: float | None) -> Matrix:
    """A linear gradient ends at the box's far corners, and a radial one at its sides."""
    if angle is None:
        return Matrix(box.width / 2, 0, 0, box.height / 2, *box.centre)
    turn = math.radians(angle)
    reach = (abs(box.width * math.sin(turn)) + abs(box.height * math.cos(turn))) / 2
    return Matrix.placing(*box.centre, reach, angle)
