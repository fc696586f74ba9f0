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
# The thinnest that Silhouette Studio can be set to.
THICKNESS = 0.5
ZONE = 20
CORNER_RADIUS = 3
# Cricut's Print Then Cut area is 7.44 x 9.94 in on Letter and 7.2 x 10.62 in on A4, less the corners.
CRICUT_LETTER = (188.9, 252.4)
CRICUT_A4 = (182.8, 269.7)
# Cricut publishes no size for the corners, so this much is kept clear at each.
CRICUT_CORNER = 12


def cricut_areas(paper: Size) -> list[Box]:
    """Return the largest rectangles that lie in Cricut's area, clear of its corners."""
    width, height = CRICUT_A4 if paper[0] / paper[1] < 0.72 and paper[1] >= 297 else CRICUT_LETTER
    return [Box(0, 0, width - 2 * CRICUT_CORNER, height), Box(0, 0, width, height - 2 * CRICUT_CORNER)]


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
    cricut = cricut_areas(paper)[-1]
    return min(width, cricut.width), min(height, cricut.height)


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
    """Return the line that a machine cuts. It rounds a card's corners."""
    if piece.kind is PieceKind.CARD and piece.cut.shape == "rect":
        radius = min(CORNER_RADIUS, min(piece.size) / 8)
        return rounded_contour(piece.trim, radius, radius)
    return piece.cut.contour


def fits(piece: Piece, areas: Iterable[Box]) -> bool:
    """Whether a piece fits any of the areas, upright or on its side."""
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
