"""What the card printers have in common: their sizes, their bleed and their safe zone."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from cardgen.export.pictures import DPI, MM_PER_PIXEL, Picture, PlacedFace
from cardgen.export.target import Bundle, ExportJob
from cardgen.layout.face import Face
from cardgen.model.geometry import MM_PER_INCH, Box, Matrix, Size
from cardgen.model.phrases import counted, quoted
from cardgen.model.problem import Problem
from cardgen.pieces.piece import Piece

# Enough for any shop's bleed, on a card that is narrower than the shop's too.
SHOP_BLEED = 10
_INCHES = {"poker": (2.5, 3.5), "square": (3.5, 3.5), "bridge": (2.25, 3.5), "mini": (1.75, 2.5), "tarot": (2.75, 4.75)}


@dataclass(frozen=True)
class Shop:
    """`margin` is its bleed, and also its safe zone, in pixels. `files_of` names each face of a deck."""

    name: str
    margin: float
    steps: str
    files_of: Callable[[str, Sequence[Piece]], Iterable[tuple[str, Face | None]]]

    def make(self, job: ExportJob) -> Bundle:
        pictures = []
        warnings = []
        lines = []
        for deck, pieces in job.decks.items():
            pictures += [self._picture(name, face, pieces[0]) for name, face in self.files_of(deck, pieces)]
            if unsafe := self._first_with_unsafe_text(pieces):
                fix = f"keep text {self.margin * MM_PER_PIXEL:.1f} mm from the edge of its layout"
                message = f"{quoted(unsafe.label)} has text outside the safe zone of {self.name}; {fix}"
                warnings.append(Problem(None, message, "warning", unsafe.id))
            size_name, trim = shop_size(pieces[0].size)
            count = counted(sum(piece.count for piece in pieces), "card")
            lines.append(f"{deck}: {count}, {size_name} size ({trim.width / DPI:g} x {trim.height / DPI:g} in)")
        rest = 'Only the cards are here. For the other parts and the rulebook, run "cardgen build".'
        steps = "\n\n".join([f"For {self.name}:\n{self.steps}", "\n".join(lines), rest])
        return Bundle(steps, pictures, warnings=warnings)

    def _picture(self, name: str, face: Face | None, card: Piece) -> Picture:
        """A card with no back gets a blank one."""
        _, size = shop_size(card.size)
        trim = size.moved(self.margin, self.margin)
        pixels = round(trim.right + self.margin), round(trim.bottom + self.margin)
        return Picture(name, pixels, [PlacedFace(face or Face(card.front.bounds), card.size, trim)])

    def _first_with_unsafe_text(self, pieces: Sequence[Piece]) -> Piece | None:
        size = pieces[0].size
        _, trim = shop_size(size)
        card = trim.fitted(size)
        placing = Matrix.placing(card.x, card.y, card.width / size[0])
        safe = trim.grown(-self.margin + 0.5)
        for piece in pieces:
            if not all(safe.holds(placing.bounds(box)) for face in piece.faces for box in face.text_boxes):
                return piece
        return None


def shop_size(size: Size) -> tuple[str, Box]:
    """Return the shop's card that is nearest to ours, with its trim in pixels. A wide card stays wide."""

    def misfit(name: str) -> float:
        return sum(abs(theirs * MM_PER_INCH - ours) for theirs, ours in zip(_INCHES[name], sorted(size), strict=True))

    name = min(_INCHES, key=misfit)
    width, height = _INCHES[name]
    if size[0] > size[1]:
        width, height = height, width
    return name, Box(0, 0, width * DPI, height * DPI)


def backs_differ(pieces: Sequence[Piece]) -> bool:
    return any(piece.back is not pieces[0].back for piece in pieces)
