"""A net: flat panels that fold into a solid. Its cut and fold lines follow from the panels alone."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from cardgen.draw import paths
from cardgen.draw.surface import Surface
from cardgen.layout.context import LayoutContext
from cardgen.layout.face import Paint
from cardgen.model.geometry import Box, Matrix, Point, Size
from cardgen.pieces.piece import Cut, Segment

GLUE_COLOUR = "#E9E9EE"
# The room round a box's net, into which its fold lines are carried on.
MARKS_MARGIN = 3


@dataclass(frozen=True)
class Net:
    """Flat panels, by name. An edge that two share is a fold, and any other a cut. `slits` are cuts inside a panel."""

    panels: Mapping[str, Sequence[Point]]
    slits: Sequence[Segment] = ()

    @cached_property
    def bounds(self) -> Box:
        return Box.holding(point for panel in self.panels.values() for point in panel)

    @property
    def size(self) -> Size:
        return self.bounds.right, self.bounds.bottom

    @cached_property
    def edges(self) -> dict[Segment, list[str]]:
        """Each stretch of edge, with the panels that it belongs to."""
        corners = {_rounded(point) for panel in self.panels.values() for point in panel}
        owners: dict[Segment, list[str]] = {}
        for name, panel in self.panels.items():
            for start, end in pairwise(map(_rounded, [*panel, panel[0]])):
                for stretch in pairwise(sorted(_on_the_line(corners, start, end))):
                    owners.setdefault(stretch, []).append(name)
        return owners

    @cached_property
    def cut(self) -> Cut:
        outer = [edge for edge, names in self.edges.items() if len(names) == 1]
        folds = tuple(edge for edge, names in self.edges.items() if len(names) > 1)
        lines = paths.joined(map(paths.line, [*outer, *self.slits]))
        return Cut(self._contour(outer), lines, tuple(self.slits), folds)

    @staticmethod
    def _contour(outer: Sequence[Segment]) -> tuple[Point, ...]:
        """Join the outer edges end to end."""
        unused = list(outer[1:])
        points = list(outer[0])
        while unused:
            start, end = edge = next(edge for edge in unused if points[-1] in edge)
            unused.remove(edge)
            points.append(end if start == points[-1] else start)
        return tuple(points[:-1])

    def filled(self, names: Sequence[str], colour: str) -> Paint:
        outline = paths.joined(paths.polygon(self.panels[name]) for name in names)
        return lambda surface: surface.paint(outline, colour if names else None)

    def box_of(self, name: str) -> Box:
        return Box.holding(self.panels[name])


def box_ground(net: Net, colour: str, context: LayoutContext) -> list[Paint]:
    """Return what paints a box's net in its colour, with its glue flaps grey.

    Each fold is marked only on the waste round the net, so no mark shows once the box is made up.
    """
    width, height = size_with_marks(net)
    across = {start[1] for start, end in net.cut.folds if start[1] == end[1]}
    down = {start[0] for start, end in net.cut.folds if start[0] == end[0]}
    lines = [[(0, y), (width, y)] for y in sorted(across)] + [[(x, 0), (x, height)] for x in sorted(down)]
    glued = [panel for panel in net.panels if panel.startswith("glue")]

    def paint(surface: Surface) -> None:
        if context.machine_room:
            # A machine scores the folds itself, and needs a bleed instead.
            surface.stroke(paths.polygon(net.cut.contour), 0 if surface.low_ink else 2 * context.settings.bleed, colour)
        elif lines:
            surface.stroke(paths.joined(map(paths.line, lines)), 0.25, "grey", dash=(1.4, 0.9))
        surface.paint(paths.polygon(net.cut.contour), colour)

    return [paint, net.filled(glued, GLUE_COLOUR)]


def with_room_for_marks(net: Net) -> Net:
    """Return the net moved to lie MARKS_MARGIN from the top and the left."""
    move = Matrix.placing(MARKS_MARGIN - net.bounds.x, MARKS_MARGIN - net.bounds.y).apply
    panels = {name: list(map(move, panel)) for name, panel in net.panels.items()}
    return Net(panels, [(move(start), move(end)) for start, end in net.slits])


def size_with_marks(net: Net) -> Size:
    return net.size[0] + MARKS_MARGIN, net.size[1] + MARKS_MARGIN


def side_of(corners: Sequence[Point], side: int) -> Segment:
    """Return a side of a rectangle, counted clockwise from the top."""
    return corners[side], corners[(side + 1) % 4]


def flap(start: Point, end: Point, depth: float, taper: float) -> list[Point]:
    """A flap on the left of the way from `start` to `end`, narrower by `taper` at each side of its tip."""
    first, last = complex(*start), complex(*end)
    along = (last - first) / abs(last - first)
    tips = last - along * taper - along * 1j * depth, first + along * taper - along * 1j * depth
    return [start, end, *((tip.real, tip.imag) for tip in tips)]


def _rounded(point: Point) -> Point:
    return round(point[0], 3), round(point[1], 3)


def _on_the_line(corners: set[Point], start: Point, end: Point) -> Iterator[Point]:
    """Yield the corners that lie on the line from `start` to `end`."""
    for corner in corners:
        share = (complex(*corner) - complex(*start)) / (complex(*end) - complex(*start))
        if abs(share.imag) < 1e-6 and -1e-6 < share.real < 1 + 1e-6:
            yield corner
