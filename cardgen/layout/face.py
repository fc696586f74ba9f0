"""One side of a piece."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from cardgen.draw.surface import Drawing, Surface
from cardgen.model.geometry import Box
from cardgen.model.photo import FramedPhoto

Paint = Callable[[Surface], None]


@dataclass(frozen=True, eq=False)
class Face:
    """Laid out, but not drawn until it is needed. `bounds` include the bleed, and `source` is its fingerprint."""

    bounds: Box
    paints: Sequence[Paint] = ()
    source: str = ""
    photos: Sequence[FramedPhoto] = ()
    text_boxes: Sequence[Box] = ()
    _drawings: dict[bool, Drawing] = field(default_factory=dict, init=False)

    def drawing(self, low_ink: bool) -> Drawing:
        if low_ink not in self._drawings:
            surface = Surface(low_ink)
            for paint in self.paints:
                paint(surface)
            self._drawings[low_ink] = surface.finish(self.bounds)
        return self._drawings[low_ink]

    def paint(self, surface: Surface) -> None:
        surface.place(self.drawing(surface.low_ink))
