"""A numbered track for markers: one layout drawn once for each cell, in rows, under a heading."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.layout.face import Face, showing
from cardgen.model import fingerprint
from cardgen.model.geometry import Box, Size

CELLS_A_ROW = 10
MARGIN = 4
HEADING = 20
MOST_CELLS = 200


@dataclass(frozen=True)
class Track:
    cell: Size
    length: int

    @property
    def heading(self) -> Box:
        return Box(MARGIN, MARGIN, min(self.length, CELLS_A_ROW) * self.cell[0], HEADING)

    @property
    def cells(self) -> list[Box]:
        width, height = self.cell
        places = (divmod(index, CELLS_A_ROW) for index in range(self.length))
        return [Box(MARGIN + column * width, MARGIN + HEADING + row * height, width, height) for row, column in places]

    @property
    def size(self) -> Size:
        return self.heading.right + MARGIN, self.cells[-1].bottom + MARGIN

    def printed(self, cells: Sequence[Face], heading: Face | None) -> Face:
        shown = list(zip(cells, self.cells, strict=True))
        if heading:
            shown.append((heading, self.heading))
        return Face(
            Box(0, 0, *self.size),
            [showing(face, box) for face, box in shown],
            fingerprint.of(*(face.source for face, _ in shown)),
            [photo for face, _ in shown for photo in face.photos],
        )
