"""Where an area's plate, spots and props lie: clear of its border, its arrows and the tile seams."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from cardgen.model.geometry import Box, Point, Size
from cardgen.model.map import SPOT_MM
from cardgen.pieces.board.lattice import STEP, Lattice
from cardgen.pieces.board.outlines import TILE, Arrow

GAP = 2
SEAM_CLEARANCE = 1.5
CLEARANCES = (4, 3, 2, 1, 0.5, 0)
PROP_SIZES = (15, 13, 11, 9, 8)
# Emoji leave the corners of their box empty, so they may be drawn larger than the square that is free.
PROP_OVERHANG = 0.9
SPOT: Size = (SPOT_MM, SPOT_MM)


@dataclass(frozen=True)
class Placement:
    """The boxes in an area. `plate_choice` is the index of the plate size that was used."""

    plate: Box
    plate_choice: int
    spots: list[Box]
    props: list[Box]


def place(
    rings: Sequence[Sequence[Point]], arrows: Sequence[Arrow], plates: Sequence[Size], spots: int, props: int
) -> Placement | None:
    """Place a plate of one of these sizes, and the spots and props. Return None if the area is too small."""
    lattice = Lattice(rings)
    ground = lattice.inside
    for arrow, reach in product(arrows, (-2.3, 0, 2.3)):
        angle = math.radians(arrow.turn)
        centre = arrow.at[0] + reach * math.cos(angle), arrow.at[1] + reach * math.sin(angle)
        ground = lattice.without(ground, Box.around(centre, 4, 4))
    seams = lattice.inside
    for index in range(1, 6):
        seams = lattice.without(seams, Box(index * TILE[0] - SEAM_CLEARANCE, 0, 2 * SEAM_CLEARANCE, 9999))
        seams = lattice.without(seams, Box(0, index * TILE[1] - SEAM_CLEARANCE, 9999, 2 * SEAM_CLEARANCE))
    free = {clearance: lattice.shrunk(ground, clearance) & seams for clearance in CLEARANCES}
    found = _in_rows(lattice, free, plates, spots) or _scattered(lattice, free[0.5], plates, spots)
    if found is None:
        return None
    choice, boxes = found
    return Placement(boxes[0], choice, boxes[1:], list(_props(lattice, free[2], boxes, props)))


def _in_rows(
    lattice: Lattice, free: dict[float, int], plates: Sequence[Size], spots: int
) -> tuple[int, list[Box]] | None:
    """Try rows of spots: with the plate above them, else between them, and with the most clearance."""
    corners = {
        (clearance, size): lattice.corners_for(points, size)
        for clearance, points in free.items()
        for size in (SPOT, *plates)
    }
    for plate_row, clearance, rows, choice in product((0, 1), CLEARANCES, _rows_of(spots), range(len(plates))):
        for seam_above in range(len(rows) + 1):
            boxes = _stacked(rows, plates[choice], plate_row, seam_above)
            origins = -1
            for box in boxes:
                origins &= lattice.offset(corners[clearance, box.size], box.x, box.y)
                if not origins:
                    break
            if origins and max(box.right for box in boxes) / STEP < lattice.stride:
                x, y = lattice.middle(origins)
                return choice, [box.moved(x, y) for box in boxes]
    return None


def _rows_of(spots: int) -> list[tuple[int, ...]]:
    """Ways to deal the spots into even rows, the squarest first."""
    ways: list[tuple[int, ...]] = []
    for count in sorted(range(1, min(spots, 4) + 1), key=lambda count: abs(count - math.sqrt(spots * 0.7))):
        each, extra = divmod(spots, count)
        even = (each + 1,) * extra + (each,) * (count - extra)
        ways += dict.fromkeys(even[turn:] + even[:turn] for turn in range(count))
    return ways


def _stacked(rows: Sequence[int], plate: Size, plate_row: int, seam_above: int) -> list[Box]:
    """The plate and then the spots, centred, with the corner of the whole at the origin. A seam may part two rows."""
    lines = [[SPOT] * count for count in rows]
    lines.insert(plate_row, [plate])
    widths = [sum(width + GAP for width, _ in line) - GAP for line in lines]
    boxes: list[Box] = []
    y = 0.0
    for index, (line, width) in enumerate(zip(lines, widths, strict=True)):
        if index and index == seam_above:
            y += 2 * SEAM_CLEARANCE - GAP
        left = (max(widths) - width) / 2
        row = [Box(left + column * (SPOT_MM + GAP), y, *size) for column, size in enumerate(line)]
        boxes = row + boxes if index == plate_row else boxes + row
        y += line[0][1] + GAP
    return boxes


def _scattered(lattice: Lattice, free: int, plates: Sequence[Size], spots: int) -> tuple[int, list[Box]] | None:
    """For an area too odd for rows: each box in turn at the first place where it fits."""
    for choice, plate in reversed(list(enumerate(plates))):
        left = free
        boxes = []
        for size in (plate, *[SPOT] * spots):
            if not (corners := lattice.corners_for(left, size)):
                break
            boxes.append(Box(*lattice.first(corners), *size))
            left = lattice.without(left, boxes[-1].grown(GAP))
        else:
            return choice, boxes
    return None


def _props(lattice: Lattice, free: int, taken: Sequence[Box], count: int) -> Iterator[Box]:
    for box in taken:
        free = lattice.without(free, box.grown(GAP))
    for _ in range(count):
        for size in PROP_SIZES:
            if corners := lattice.corners_for(free, (size, size)):
                box = Box(*lattice.middle(corners), size, size)
                free = lattice.without(free, box.grown(3 * GAP))
                yield box.grown(PROP_OVERHANG)
                break
