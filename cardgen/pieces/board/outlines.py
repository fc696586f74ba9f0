"""From hex cells to smooth outlines. Drawn borders and the rules' adjacency come from the same edges."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise

from cardgen.model.geometry import Point, between
from cardgen.model.map import Map, around

CELL_WIDTH = 14.6
ROW_HEIGHT = CELL_WIDTH * math.sqrt(3) / 2
FIRST_CELL = (19, 57.5)
# The board is cut into tiles of this size, whatever the paper.
TILE = (190, 250)
ARROW_REACH = 5.5
# A hexagon's corners clockwise from the top, on a lattice of half widths and third rows, so that they are exact.
_CORNERS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))

Corner = tuple[int, int]


@dataclass(frozen=True)
class Arrow:
    """The arrow that joins two neighbours. `turn` is its direction, across the border."""

    at: Point
    turn: float
    areas: tuple[str, str]


def _seam_distance(point: Point) -> float:
    return min(abs(value - max(round(value / step), 1) * step) for value, step in zip(point, TILE, strict=True))


def trace(board: Map) -> tuple[dict[str, list[list[Point]]], list[Arrow]]:
    """The rings of each area (its outside, and any holes), and an arrow for each pair of neighbours."""
    rings: dict[str, list[list[Point]]] = {}
    borders: dict[tuple[str, str], list[list[Point]]] = {}
    for area in board.areas:
        for loop in _loops(board, area):
            ring: list[Point] = []
            for other, stretch in _stretches(loop):
                ring += stretch[:-1]
                if other and area < other:
                    borders.setdefault((area, other), []).append(stretch)
            rings.setdefault(area, []).append(ring)
    return rings, [_arrow(max(stretches, key=len), pair) for pair, stretches in borders.items()]


def _loops(board: Map, area: str) -> Iterator[list[tuple[Corner, str | None]]]:
    """Corners in order round the area, each with what lies beyond the edge that starts there."""
    edges: dict[Corner, tuple[Corner, str | None]] = {}
    for row, column in board.cells_of[area]:
        corners = [(2 * column + row % 2 + dx, 3 * row + dy) for dx, dy in _CORNERS]
        for side, cell in enumerate(around((row, column))):
            if (other := board.cells.get(cell)) != area:
                edges[corners[side]] = corners[(side + 1) % 6], other
    while edges:
        loop = []
        corner = min(edges)
        while corner in edges:
            following, other = edges.pop(corner)
            loop.append((corner, other))
            corner = following
        yield loop


def _stretches(loop: list[tuple[Corner, str | None]]) -> Iterator[tuple[str | None, list[Point]]]:
    """Cut a loop where its neighbour changes, and yield each neighbour with its smoothed stretch.

    The ends stay pinned, so the areas on both sides get the very same line.
    """
    start = next((index for index in range(len(loop)) if loop[index][1] != loop[index - 1][1]), 0)
    loop = loop[start:] + loop[:start]
    for other, run in groupby(range(len(loop)), lambda index: loop[index][1]):
        indexes = list(run)
        points = []
        for index in [*indexes, indexes[-1] + 1]:
            (x, y), _ = loop[index % len(loop)]
            points.append((FIRST_CELL[0] + x * CELL_WIDTH / 2, FIRST_CELL[1] + y * ROW_HEIGHT / 3))
        yield other, _smoothed(points)


def _smoothed(points: list[Point]) -> list[Point]:
    first, last = points[0], points[-1]
    for _ in range(2):
        triples = zip(points, points[1:], points[2:], strict=False)
        points = [first, *(between(point, between(before, after, 0.5), 0.4) for before, point, after in triples), last]
    for _ in range(3):
        points = [first, *(between(a, b, share) for a, b in pairwise(points) for share in (0.25, 0.75)), last]
    return [_wobbled(*point) for point in points]


def _wobbled(x: float, y: float) -> Point:
    """Move a point by a slow and a quick wave, so that no coast looks ruled."""
    dx = 1.5 * math.sin(y / 9 + x / 23) + 0.55 * math.sin(y / 3.1 + 1)
    dy = 1.5 * math.sin(x / 8 + y / 29 + 2) + 0.55 * math.sin(x / 3.3)
    return x + dx, y + dy


def _arrow(stretch: list[Point], areas: tuple[str, str]) -> Arrow:
    """Return an arrow across a border, as near its middle as the seams allow."""
    along = [0, *accumulate(map(math.dist, stretch, stretch[1:]))]

    def badness(index: int) -> tuple[bool, float]:
        is_on_a_seam = _seam_distance(stretch[index]) < ARROW_REACH
        return is_on_a_seam, abs(along[index] - along[-1] / 2)

    index = min(range(len(stretch)), key=badness)
    ax, ay = stretch[max(index - 5, 0)]
    bx, by = stretch[min(index + 5, len(stretch) - 1)]
    return Arrow(stretch[index], math.degrees(math.atan2(by - ay, bx - ax)) + 90, areas)
