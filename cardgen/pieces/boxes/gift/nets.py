"""The nets of an open box, which is a tray or a lid. Where one sheet is too small, walls become pieces of their own.

          back
    left  base  right
          front

The front and back walls carry the corner flaps. The base has a flap for each wall that is glued on.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cardgen.model.geometry import Box, Point, Size
from cardgen.pieces.nets.net import Net, flap, size_with_marks, with_room_for_marks

GLUE_FLAP = 12
# For each wall, the side of the base that it stands on, counted clockwise from the top.
SIDES = {"back": 0, "right": 1, "front": 2, "left": 3}
_WAYS_TO_SPLIT = ((), ("left", "right"), ("front", "back"), tuple(SIDES))


@dataclass(frozen=True)
class OpenBox:
    """The measures are between folds."""

    length: float
    width: float
    height: float

    def nets(self, room: Size) -> dict[str, Net] | None:
        """Return the fewest that each fit `room`, by the name of their main panel."""
        for apart in _WAYS_TO_SPLIT:
            attached = [wall for wall in SIDES if wall not in apart]
            base = {"base": self._base.corners} | {f"glue-{wall}": self._flap_for(wall) for wall in apart}
            groups = {"base": base | self._panels(attached)} | {wall: self._panels([wall]) for wall in apart}
            nets = {name: with_room_for_marks(Net(panels)) for name, panels in groups.items()}
            if all(_fits(size_with_marks(net), room) for net in nets.values()):
                return nets
        return None

    @property
    def _base(self) -> Box:
        return Box(0, 0, self.length, self.width)

    def _edge(self, wall: str) -> tuple[Point, Point]:
        corners = self._base.corners
        return corners[SIDES[wall]], corners[(SIDES[wall] + 1) % 4]

    def _flap_for(self, wall: str) -> list[Point]:
        depth = min(GLUE_FLAP, self.height - 1)
        return flap(*self._edge(wall), depth, depth)

    def _panels(self, walls: Iterable[str]) -> dict[str, Sequence[Point]]:
        panels: dict[str, Sequence[Point]] = {}
        for wall in walls:
            panels[wall] = corners = flap(*self._edge(wall), self.height, 0)
            if wall in ("front", "back"):
                panels[f"glue-{wall}-start"] = flap(corners[0], corners[3], GLUE_FLAP, 3)
                panels[f"glue-{wall}-end"] = flap(corners[2], corners[1], GLUE_FLAP, 3)
        return panels


def lid_for(tray: OpenBox, stock: float) -> OpenBox:
    """It clears two thicknesses of card and a little air on each side, and leaves the tray a rim to be held by."""
    clearance = 2 * (2 * stock + 0.4)
    return OpenBox(tray.length + clearance, tray.width + clearance, max(tray.height - 6, tray.height * 0.8))


def divider(width: float, height: float) -> Net:
    corners = Box(0, 0, width, height).corners
    flaps = {
        "glue-start": flap(corners[3], corners[0], GLUE_FLAP, 3),
        "glue-end": flap(corners[1], corners[2], GLUE_FLAP, 3),
    }
    return with_room_for_marks(Net({"divider": corners, **flaps}))


def _fits(size: Size, room: Size) -> bool:
    return min(size) <= min(room) and max(size) <= max(room)
