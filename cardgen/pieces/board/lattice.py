"""The free ground of an area as one large integer, a bit for each half millimetre.

Asking where a box fits is then a few shifts and ANDs, for all positions at once.
"""

import math
from collections.abc import Sequence
from itertools import pairwise

from cardgen.model.geometry import Box, Point, Size

STEP = 0.5


class Lattice:
    """The lattice that sets of points lie on. A set is an int."""

    def __init__(self, rings: Sequence[Sequence[Point]]) -> None:
        bounds = Box.holding(point for ring in rings for point in ring)
        self.left = math.floor(bounds.x) - 1
        self.top = math.floor(bounds.y) - 1
        # An empty margin keeps a shift from carrying one row's end into the next row.
        self.stride = 8 * math.ceil((bounds.width + 4) / STEP / 8)
        self.rows = math.ceil((bounds.height + 4) / STEP)
        rows = [0] * self.rows
        for ring in rings:
            for (ax, ay), (bx, by) in pairwise(map(self._lattice, [*ring, ring[0]])):
                for row in range(math.ceil(min(ay, by)), math.ceil(max(ay, by))):
                    rows[row] ^= (1 << math.ceil(ax + (row - ay) * (bx - ax) / (by - ay))) - 1
        self.inside = self._packed(rows)

    def _lattice(self, point: Point) -> Point:
        return (point[0] - self.left) / STEP, (point[1] - self.top) / STEP

    def _packed(self, rows: Sequence[int]) -> int:
        return int.from_bytes(b"".join(row.to_bytes(self.stride // 8, "little") for row in rows), "little")

    def without(self, points: int, box: Box) -> int:
        """Less the points strictly inside the box."""
        left, top = self._lattice(box[:2])
        right, bottom = self._lattice((box.right, box.bottom))
        first, last = max(math.floor(left) + 1, 0), min(math.ceil(right), self.stride)
        upper, lower = max(math.floor(top) + 1, 0), min(math.ceil(bottom), self.rows)
        if first >= last or upper >= lower:
            return points
        return points & ~(self._packed([(1 << last) - (1 << first)] * (lower - upper)) << upper * self.stride)

    def offset(self, points: int, dx: float, dy: float) -> int:
        """The points from which a step of (dx, dy) lands in the set."""
        bits = round(dx / STEP) + round(dy / STEP) * self.stride
        return points >> bits if bits >= 0 else points << -bits

    def corners_for(self, points: int, size: Size) -> int:
        """Where the top left corner of a box can be, with all of the box in the set."""
        for length, bits in zip(size, (1, self.stride), strict=True):
            covered = 0
            wanted = math.ceil(length / STEP)
            while covered < wanted and points:
                step = min(covered + 1, wanted - covered)
                points &= points >> step * bits
                covered += step
        return points

    def shrunk(self, points: int, margin: float) -> int:
        return self.offset(self.corners_for(points, (2 * margin, 2 * margin)), -margin, -margin)

    def first(self, points: int) -> Point:
        row, column = divmod((points & -points).bit_length() - 1, self.stride)
        return self.left + column * STEP, self.top + row * STEP

    def middle(self, points: int) -> Point:
        """A point as deep inside the set as any."""
        for bits in ((1, self.stride), (1,), (self.stride,)):
            inner = points
            while inner:
                points = inner
                for bit in bits:
                    inner &= (inner << bit) & (inner >> bit)
        return self.first(points)
