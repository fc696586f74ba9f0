"""The Piece: anything that is cut out. Sheets and exports know nothing else of a game."""

import cmath
import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from itertools import pairwise

from cardgen.draw import paths
from cardgen.draw.paths import Outline
from cardgen.layout.face import Face
from cardgen.model import fingerprint
from cardgen.model.catalogue import N_
from cardgen.model.geometry import Box, Point, Shape, Size

Segment = tuple[Point, Point]

# The groups that are not decks, in the order of their files.
PART_TITLES = {"map": N_("Map"), "tokens": N_("Tokens"), "extras": N_("Extras"), "box": N_("Boxes")}
# The room between pieces that are cut out one by one.
NET_GAP = 3


class PieceKind(Enum):
    CARD = auto()
    TOKEN = auto()
    EXTRA = auto()
    SLIP = auto()
    DIE = auto()
    EASEL = auto()
    BOX = auto()
    MAP_TILE = auto()
    WHOLE_MAP = auto()

    @property
    def shares_cuts(self) -> bool:
        """Whether such pieces lie edge to edge on a sheet, to be cut in straight passes."""
        return self in (PieceKind.CARD, PieceKind.TOKEN, PieceKind.EXTRA, PieceKind.SLIP)


@dataclass(frozen=True)
class Cut:
    """Where a piece is cut and folded.

    `contour` is closed: its last point joins its first. `lines` draws it, together with the `slits` inside.
    """

    contour: tuple[Point, ...]
    lines: Outline
    slits: tuple[Segment, ...] = ()
    folds: tuple[Segment, ...] = ()
    shape: Shape = "rect"

    def holds(self, box: Box) -> bool:
        """Whether a box lies inside a contour that is convex. A line of text may lose a little of its empty corners."""
        inner = box.grown(-min(0.5, min(box.size) / 4))
        for (x0, y0), (x1, y1) in pairwise([*self.contour, self.contour[0]]):
            if any((x1 - x0) * (y - y0) < (y1 - y0) * (x - x0) for x, y in inner.corners):
                return False
        return True


@cache
def rectangular_cut(size: Size) -> Cut:
    box = Box(0, 0, *size)
    return Cut(box.corners, paths.rect(box))


@cache
def shaped_cut(size: Size, shape: Shape) -> Cut:
    """Return the cut of a shape. A hexagon is regular, and stands on a point unless it is wider than it is high."""
    if shape == "rect":
        return rectangular_cut(size)
    box = Box(0, 0, *size)
    if shape == "round":
        contour = rounded_contour(box, box.width / 2, box.height / 2)
    else:
        radius = min(max(size) / 2, min(size) / math.sqrt(3))
        start = 0 if box.width > box.height else math.pi / 6
        corners = (complex(*box.centre) + cmath.rect(radius, start + step * math.pi / 3) for step in range(6))
        contour = tuple((corner.real, corner.imag) for corner in corners)
    return Cut(contour, paths.polygon(contour), shape=shape)


def rounded_contour(box: Box, across: float, down: float) -> tuple[Point, ...]:
    """Return a box with corners of these radii, in steps that stray from the curve by about 0.01 mm."""
    steps = math.ceil(6 * math.sqrt(max(across, down)))
    centres = Box(box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down).corners
    points = []
    for quarter, (x, y) in enumerate(centres, 2):
        angles = ((quarter + step / steps) * math.pi / 2 for step in range(steps + 1))
        points += [(round(x + across * math.cos(angle), 4), round(y + down * math.sin(angle), 4)) for angle in angles]
    return tuple(dict.fromkeys(points))


@dataclass(frozen=True, eq=False, slots=True)
class Piece:
    """Anything that is cut out. `group` names its file: its deck, or a part of the game such as `tokens`."""

    id: str
    label: str
    kind: PieceKind
    group: str
    size: Size
    cut: Cut
    front: Face
    back: Face | None = None
    count: int = 1
    adult: bool = False
    # A card's own name or words. Its `label` may be a file's name, which is not for other people's eyes.
    wording: str = ""

    @property
    def key(self) -> str:
        return f"{self.group}/{self.id}"

    @property
    def trim(self) -> Box:
        """The part of its faces that is left once the bleed is cut off."""
        return Box(0, 0, *self.size)

    @property
    def shares_cuts(self) -> bool:
        return self.kind.shares_cuts and self.cut.shape == "rect"

    @property
    def faces(self) -> list[Face]:
        return [self.front, self.back] if self.back else [self.front]

    @property
    def fingerprint(self) -> str:
        front = self.front.source if self.cut.shape == "rect" else self.front.source + self.cut.shape
        return fingerprint.of_piece(self.size, front, self.back.source if self.back else "")


def grouped(pieces: Iterable[Piece]) -> dict[str, list[Piece]]:
    """Return the pieces by their group, in their order."""
    groups: dict[str, list[Piece]] = {}
    for piece in pieces:
        groups.setdefault(piece.group, []).append(piece)
    return groups
