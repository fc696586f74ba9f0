"""What the card printers have in common: their sizes, their bleed and their safe zone."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardgen.export.pictures import DPI, MM_PER_PIXEL, Picture, PlacedFace
from cardgen.export.target import Bundle, ExportJob, Target
from cardgen.layout.face import Face
from cardgen.messages.phrases import counted, quoted
from cardgen.messages.problem import Problem
from cardgen.model.geometry import MM_PER_INCH, Box, Matrix, Size
from cardgen.pieces.piece import Piece

# Enough for any shop's bleed, on a card that is narrower than the shop's too.
_BLEED = 10
_MOST_MISFIT = 0.04
_INCHES = {"poker": (2.5, 3.5), "square": (3.5, 3.5), "bridge": (2.25, 3.5), "mini": (1.75, 2.5), "tarot": (2.75, 4.75)}


class DeckFile(NamedTuple):
    """One picture of a deck. With no `face` it is blank, as the back of a card that has none."""

    name: str
    face: Face | None
    is_back: bool = False


@dataclass(frozen=True)
class Shop:
    """A card printer that takes pictures.

    `margin` is its bleed, and also its safe zone, in pixels. `sold_as` says how it would sell so many of a size.
    """

    name: str
    margin: float
    steps: str
    files_of: Callable[[str, Sequence[Piece]], Iterable[DeckFile]]
    sold_as: Callable[[int, str], str]
    most_cards: float = math.inf

    def target(self) -> Target:
        return Target(self._make, _BLEED, where=f"At {self.name}", title=self.name)

    def _make(self, job: ExportJob) -> Bundle:
        pictures = []
        warnings: list[Problem] = []
        lines = []
        for deck, pieces in job.decks.items():
            pictures += [self._picture(file, pieces[0]) for file in self.files_of(deck, pieces)]
            warnings += self._warnings(deck, pieces)
            size_name, trim = shop_size(pieces[0].size)
            count = sum(piece.count for piece in pieces)
            size = f"{size_name} size ({trim.width / DPI:g} x {trim.height / DPI:g} in)"
            lines.append(f"{deck}: {counted(count, 'card')}, {size}; {self.sold_as(count, size_name)}")
        absent = [*(f"the {group}" for group in job.groups if group not in job.decks), "the boxes", "the rulebook"]
        rest = f'Not here: {", ".join(absent)}. Print those with "cardgen build", or "cardgen export --to copyshop".'
        steps = "\n\n".join([f"For {self.name}:\n{self.steps}", "\n".join(lines), rest])
        notes = [Problem(None, line, "note") for line in [*lines, rest]]
        return Bundle(steps, pictures, warnings=warnings + notes)

    def _picture(self, file: DeckFile, card: Piece) -> Picture:
        """Place a face on the shop's card, which is always portrait."""
        _, size = shop_size(card.size)
        trim = size.moved(self.margin, self.margin)
        pixels = round(trim.right + self.margin), round(trim.bottom + self.margin)
        rot = 0
        if card.size[0] > card.size[1]:
            # The back is turned the other way, to be upright behind its front.
            rot = 270 if file.is_back else 90
        face = file.face or Face(card.front.bounds)
        if card.cut.shape != "rect" and not file.is_back:
            face = replace(face, paints=[*face.paints, lambda surface: surface.stroke(card.cut.lines, 0.2)])
        return Picture(file.name, pixels, [PlacedFace(face, card.size, trim, rot)])

    def _warnings(self, deck: str, pieces: Sequence[Piece]) -> Iterator[Problem]:
        size = pieces[0].size
        name, trim = shop_size(size)
        if size[0] > size[1]:
            trim = Box(0, 0, trim.height, trim.width)
        card = trim.fitted(size)
        scale = card.width * MM_PER_PIXEL / size[0]
        if abs(scale - 1) > _MOST_MISFIT or math.prod(card.size) < (1 - 2 * _MOST_MISFIT) * math.prod(trim.size):
            theirs = f"its {name} card of {trim.width * MM_PER_PIXEL:.0f} x {trim.height * MM_PER_PIXEL:.0f} mm"
            message = (
                f"{self.name} has no card of {size[0]:g} x {size[1]:g} mm, so {deck} is at {scale:.0%} on {theirs}"
            )
            yield Problem(None, message, "warning")
        if (shape := pieces[0].cut.shape) != "rect":
            message = f"these files are for rectangular cards, so {deck} has its {shape} outline printed, to cut along"
            yield Problem(None, message, "warning")
        if (count := sum(piece.count for piece in pieces)) > self.most_cards:
            limit = f"a project at {self.name} holds at most {self.most_cards}"
            yield Problem(None, f"{deck} has {count:,} cards, but {limit}; share the files among several", "warning")
        placing = Matrix.placing(card.x, card.y, card.width / size[0])
        safe = trim.grown(-self.margin + 0.5)
        for piece in pieces:
            boxes = [placing.bounds(box) for face in piece.faces for box in face.text_boxes]
            if not all(safe.holds(box) for box in boxes):
                fix = f"keep text {self.margin * MM_PER_PIXEL:.1f} mm from the edge of its layout"
                message = f"{quoted(piece.label)} has text outside the safe zone of {self.name}; {fix}"
                yield Problem(None, message, "warning", piece.id)
                return


def shop_size(size: Size) -> tuple[str, Box]:
    """Return the shop's card that is nearest to ours, in shape above all, with its portrait trim in pixels."""
    short, long = sorted(size)

    def misfit(name: str) -> float:
        width, height = _INCHES[name]
        return 4 * abs(math.log(height / width * short / long)) + abs(math.log(width * MM_PER_INCH / short))

    name = min(_INCHES, key=misfit)
    width, height = _INCHES[name]
    return name, Box(0, 0, width * DPI, height * DPI)
