"""The nets of an open box, which is a tray or a lid. Where one sheet is too small, walls become pieces of their own.

          back
    left  base  right
          front

The front and back walls carry the corner flaps. A wall that is glued on has a flap that lies on the base.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from cardgen.model.geometry import Box, Point, Size
from cardgen.pieces.nets.net import Net, flap, side_of, size_with_marks, with_room_for_marks

GLUE_FLAP = 12
# For each wall, the side of the base that it stands on, counted clockwise from the top.
SIDES = {"back": 0, "right": 1, "front": 2, "left": 3}
_WAYS_TO_SPLIT = ((), ("left", "right"), ("front", "back"), ("back", "left", "right"), tuple(SIDES))
# A lid is shallow, as a shoe box's is, so that it can be one piece.
DEEPEST_LID = 30
SHALLOWEST_LID = 17


@dataclass(frozen=True)
class OpenBox:
    """A tray or a lid, measured between its folds."""

    length: float
    width: float
    height: float

    def nets(self, room: Size) -> dict[str, Net] | None:
        """Return the fewest that each fit `room`, by the name of their main panel."""
        for apart in _WAYS_TO_SPLIT:
            attached = [wall for wall in SIDES if wall not in apart]
            groups = {"base": {"base": self._base.corners, **self._panels(attached)}}
            for wall in apart:
                groups[wall] = {**self._panels([wall]), f"glue-{wall}": self._foot_of(wall)}
            nets = {name: with_room_for_marks(Net(panels)) for name, panels in groups.items()}
            if all(_fits(size_with_marks(net), room) for net in nets.values()):
                return nets
        return None

    @property
    def _base(self) -> Box:
        return Box(0, 0, self.length, self.width)

    def _edge(self, wall: str) -> tuple[Point, Point]:
        return side_of(self._base.corners, SIDES[wall])

    def _foot_of(self, wall: str) -> list[Point]:
        start, end = self._edge(wall)
        return flap(end, start, GLUE_FLAP, GLUE_FLAP)

    def _panels(self, walls: Iterable[str]) -> dict[str, Sequence[Point]]:
        panels: dict[str, Sequence[Point]] = {}
        for wall in walls:
            panels[wall] = corners = flap(*self._edge(wall), self.height, 0)
            if wall in ("front", "back"):
                panels[f"glue-{wall}-start"] = flap(corners[0], corners[3], GLUE_FLAP, 3)
                panels[f"glue-{wall}-end"] = flap(corners[2], corners[1], GLUE_FLAP, 3)
        return panels


def lid_for(tray: OpenBox, stock: float, room: Size) -> OpenBox:
    """Return the lid of a tray.

    It clears two thicknesses of card and a little air on each side, and leaves the tray a rim to be held by.
    """
    clearance = 2 * (2 * stock + 0.4)
    deepest = min(int(max(tray.height - 6, tray.height * 0.8)), DEEPEST_LID)
    lid = OpenBox(tray.length + clearance, tray.width + clearance, deepest)
    for height in range(deepest, SHALLOWEST_LID - 1, -1):
        if len(replace(lid, height=height).nets(room) or ()) == 1:
            return replace(lid, height=height)
    return lid


def divider(width: float, height: float) -> Net:
    corners = Box(0, 0, width, height).corners
    flaps = {
        "glue-start": flap(*side_of(corners, SIDES["left"]), GLUE_FLAP, 3),
        "glue-end": flap(*side_of(corners, SIDES["right"]), GLUE_FLAP, 3),
    }
    return with_room_for_marks(Net({"divider": corners, **flaps}))


def _fits(size: Size, room: Size) -> bool:
    return min(size) <= min(room) and max(size) <= max(room)
