"""Lay pieces out for a cutting machine, clear of the marks by which it finds them.

Silhouette's three marks and their zones are those that inkscape-silhouette draws, in render_silhouette_regmarks.py.
"""

from collections import deque
from collections.abc import Iterable, Sequence

from cardgen.draw import paths
from cardgen.draw.surface import Surface
from cardgen.model.geometry import Box, Point, Size
from cardgen.pieces.piece import Piece, PieceKind, rounded_contour
from cardgen.sheets.imposition import Slot

INSET = 10
SQUARE = 5
ARM = 20
THICKNESS = 0.3
ZONE = 20
CORNER_RADIUS = 3
# The Print Then Cut area that every Cricut machine has: 6.75 x 9.25 in.
CRICUT_AREA = (171.4, 234.9)


def safe_areas(paper: Size) -> list[Box]:
    """Return the largest rectangles that lie inside the marks, and outside the zone at each."""
    inside = Box(0, 0, *paper).grown(-INSET)
    return [
        Box(inside.x, inside.y + ZONE, inside.width, inside.height - 2 * ZONE),
        Box(inside.x + ZONE, inside.y, inside.width - 2 * ZONE, inside.height),
        Box(inside.x + ZONE, inside.y + ZONE, inside.width - ZONE, inside.height - ZONE),
    ]


def machine_room(paper: Size) -> Size:
    """Return a size that fits both makes of machine."""
    width, height = safe_areas(paper)[-1].size
    return min(width, CRICUT_AREA[0]), min(height, CRICUT_AREA[1])


def paint_registration_marks(surface: Surface, paper: Size) -> None:
    inside = Box(0, 0, *paper).grown(-INSET)
    half = THICKNESS / 2
    marks = [
        Box(inside.x, inside.y, SQUARE, SQUARE),
        Box(inside.right - ARM, inside.y - half, ARM + half, THICKNESS),
        Box(inside.right - half, inside.y, THICKNESS, ARM),
        Box(inside.x, inside.bottom - half, ARM, THICKNESS),
        Box(inside.x - half, inside.bottom - ARM, THICKNESS, ARM + half),
    ]
    surface.paint(paths.joined(map(paths.rect, marks)), "black")


def contour_of(piece: Piece) -> Sequence[Point]:
    """A machine can round a card's corners."""
    if piece.kind is PieceKind.CARD:
        radius = min(CORNER_RADIUS, min(piece.size) / 8)
        return rounded_contour(Box(0, 0, *piece.size), radius, radius)
    return piece.cut.contour


def fits(piece: Piece, areas: Iterable[Box]) -> bool:
    short, long = sorted(piece.front.bounds.size)
    return any(short <= min(area.size) and long <= max(area.size) for area in areas)


def in_rows(pieces: Sequence[Piece], areas: Sequence[Box], gap: float) -> list[list[Slot]]:
    """Return the slots of each sheet. Each sheet uses the area, and the way up, that takes the most copies."""
    waiting = deque(piece for piece in pieces if fits(piece, areas) for _ in range(piece.count))
    sheets = []
    while waiting:
        slots = max((_filled(waiting, area, turned, gap) for area in areas for turned in (False, True)), key=len)
        sheets.append(slots)
        for _ in slots:
            waiting.popleft()
    return sheets


def _filled(copies: Iterable[Piece], area: Box, turned: bool, gap: float) -> list[Slot]:
    slots = []
    x, y = area.x, area.y
    row_height = 0.0
    for piece in copies:
        bounds = piece.front.bounds
        width, height = (bounds.height, bounds.width) if turned else bounds.size
        if x + width > area.right + 1e-6:
            x, y, row_height = area.x, y + row_height + gap, 0
        if x + width > area.right + 1e-6 or y + height > area.bottom + 1e-6:
            break
        slots.append(Slot(piece, Box(x, y, width, height).grown(bounds.x), turned))
        x += width + gap
        row_height = max(row_height, height)
    return slots
