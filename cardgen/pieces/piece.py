"""The Piece: anything that is cut out. Sheets and exports know nothing else of a game."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from cardgen.draw import paths
from cardgen.draw.paths import Outline
from cardgen.layout.face import Face
from cardgen.model import fingerprint
from cardgen.model.geometry import Box, Point, Size

Segment = tuple[Point, Point]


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
    """`contour` is closed: its last point joins its first. `lines` draws it, together with the `slits` inside."""

    contour: tuple[Point, ...]
    lines: Outline
    slits: tuple[Segment, ...] = ()
    folds: tuple[Segment, ...] = ()


@cache
def rectangular_cut(size: Size) -> Cut:
    box = Box(0, 0, *size)
    return Cut(box.corners, paths.rect(box))


@dataclass(frozen=True, eq=False, slots=True)
class Piece:
    """`group` names the file that it prints in: its deck, or a part of the game such as `tokens`."""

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
    def faces(self) -> list[Face]:
        return [self.front, self.back] if self.back else [self.front]

    @property
    def fingerprint(self) -> str:
        return fingerprint.of_piece(self.size, self.front.source, self.back.source if self.back else "")


def grouped(pieces: Iterable[Piece]) -> dict[str, list[Piece]]:
    groups: dict[str, list[Piece]] = {}
    for piece in pieces:
        groups.setdefault(piece.group, []).append(piece)
    return groups
