"""One side of a piece, and the ways to put paint in its place."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from cardgen.draw.surface import Drawing, Surface
from cardgen.model.geometry import Box, Shape
from cardgen.model.photo import FramedPhoto

Paint = Callable[[Surface], None]


@dataclass(frozen=True, eq=False, slots=True)
class Face:
    """One side of a piece or page: laid out, but not drawn until it is needed.

    Its `bounds` include the bleed, and `source` is its fingerprint.
    """

    bounds: Box
    paints: Sequence[Paint] = ()
    source: str = ""
    photos: Sequence[FramedPhoto] = ()
    text_boxes: Sequence[Box] = ()
    # Where each of the photos shows.
    photo_boxes: Sequence[Box] = ()
    # What it is cut out as.
    shape: Shape = "rect"
    _drawings: dict[bool, Drawing] = field(default_factory=dict, init=False)

    def drawing(self, low_ink: bool) -> Drawing:
        """Draw the face, or return the drawing that was made before."""
        if low_ink not in self._drawings:
            self._drawings[low_ink] = self.draw_once(low_ink)
        return self._drawings[low_ink]

    def draw_once(self, low_ink: bool) -> Drawing:
        """Like `drawing`, for a face that is wanted once and so is not worth keeping."""
        surface = Surface(low_ink)
        for paint in self.paints:
            paint(surface)
        return surface.finish(self.bounds)

    def paint(self, surface: Surface) -> None:
        surface.place(self.drawing(surface.low_ink))


def all_of(paints: Sequence[Paint]) -> Paint:
    """Return what paints each of these in turn."""

    def paint(surface: Surface) -> None:
        for step in paints:
            step(surface)

    return paint


def moved(paint: Paint, x: float, y: float, scale: float = 1, rot: float = 0) -> Paint:
    """Return the paint scaled and turned about its origin, which then lies at (x, y)."""

    def paint_there(surface: Surface) -> None:
        with surface.at(x, y, scale, rot):
            paint(surface)

    return paint_there


def showing(face: Face, box: Box, rot: float = 0) -> Paint:
    """Return what paints a face, scaled to fill a box."""

    def paint(surface: Surface) -> None:
        surface.place_in(face.drawing(surface.low_ink), face.bounds, Box.around((0, 0), *box.size))

    return moved(paint, *box.centre, rot=rot)
