"""A paper die: a cross of six faces, with a glue flap for each of the seven seams."""

from collections.abc import Sequence

from cardgen.layout.face import Face, showing
from cardgen.model.geometry import Box, Point
from cardgen.pieces.nets.net import GLUE_COLOUR, Net, flap, side_of

FLAP = 5
# Column and row of each value, so that opposite faces add up to seven.
_CELLS = {1: (1, 1), 2: (0, 1), 3: (1, 0), 4: (1, 2), 5: (2, 1), 6: (3, 1)}
# The face of each flap, and its edge, counted clockwise from the top.
_FLAPS = ((2, 3), (2, 0), (2, 2), (5, 0), (5, 2), (6, 0), (6, 2))


def _faces(edge: float) -> dict[int, Box]:
    return {value: Box(FLAP + column * edge, row * edge, edge, edge) for value, (column, row) in _CELLS.items()}


def net(edge: float) -> Net:
    faces = _faces(edge)
    panels: dict[str, Sequence[Point]] = {str(value): box.corners for value, box in faces.items()}
    for value, side in _FLAPS:
        panels[f"flap-{value}-{side}"] = flap(*side_of(faces[value].corners, side), FLAP, edge / 4)
    return Net(panels)


def printed(edge: float, sides: Sequence[Face]) -> Face:
    shape = net(edge)
    glue = shape.filled([name for name in shape.panels if name.startswith("flap")], GLUE_COLOUR)
    paints = [glue, *(showing(sides[value - 1], box) for value, box in _faces(edge).items())]
    photos = [photo for side in sides for photo in side.photos]
    return Face(Box(0, 0, *shape.size), paints, "".join(side.source for side in sides), photos)
