"""An SVG picture, once it has been read."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.model.geometry import Matrix
from cardgen.model.photo import Photo

# Art that cannot be kept as outlines is drawn at this resolution.
ART_DPI = 600

# Every SVG is drawn once with this many pixels on its longer side.
PREVIEW_SIDE = 600


class ArtShape(NamedTuple):
    """`outline` is PDF path operators, in the space that `transform` takes to the artwork's pixels."""

    outline: str
    transform: Matrix
    fill: str | None
    fill_opacity: float
    even_odd: bool
    stroke: str | None
    stroke_opacity: float
    line: float
    cap: int
    join: int


@dataclass(frozen=True)
class Artwork(Photo):
    """As a Photo it is a small drawing of itself. `shapes` are there if they draw just what the SVG does."""

    markup: bytes = field(default=b"", compare=False, repr=False)
    shapes: tuple[ArtShape, ...] | None = field(default=None, compare=False, repr=False)
