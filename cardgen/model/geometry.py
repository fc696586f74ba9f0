"""Boxes and transforms in millimetres, with y pointing down."""

import math
from collections.abc import Iterable
from typing import Literal, NamedTuple

Point = tuple[float, float]
Size = tuple[float, float]

Shape = Literal["rect", "round", "hex"]

MM_PER_INCH = 25.4
MM_PER_POINT = MM_PER_INCH / 72


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Box":
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @classmethod
    def holding(cls, points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def size(self) -> Size:
        return self.width, self.height

    @property
    def corners(self) -> tuple[Point, Point, Point, Point]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def overlaps(self, other: "Box") -> bool:
        return self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom

    def holds(self, other: "Box") -> bool:
        return self.x <= other.x and self.y <= other.y and other.right <= self.right and other.bottom <= self.bottom

    def shared_with(self, other: "Box") -> "Box":
        left = max(self.x, other.x)
        top = max(self.y, other.y)
        return Box(left, top, min(self.right, other.right) - left, min(self.bottom, other.bottom) - top)

    def run_on(self, edge: "Box", outer: "Box") -> "Box":
        """Return this box, with each side that reaches that of `edge` carried on to that of `outer`."""
        edge = edge.grown(-1e-6)
        left = min(self.x, outer.x) if self.x <= edge.x else self.x
        top = min(self.y, outer.y) if self.y <= edge.y else self.y
        right = max(self.right, outer.right) if self.right >= edge.right else self.right
        bottom = max(self.bottom, outer.bottom) if self.bottom >= edge.bottom else self.bottom
        if (left, top, right, bottom) == (self.x, self.y, self.right, self.bottom):
            return self
        return Box(left, top, right - left, bottom - top)

    def fitted(self, size: Size) -> "Box":
        """The largest box of the proportions of `size` that lies centred in this one."""
        scale = min(self.width / size[0], self.height / size[1])
        return Box.around(self.centre, size[0] * scale, size[1] * scale)


class Matrix(NamedTuple):
    """An affine transform in PDF's order. `outer @ inner` applies `inner` first."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def placing(cls, x: float = 0, y: float = 0, scale: float = 1, rot: float = 0, flip: bool = False) -> "Matrix":
        """Mirror and scale, then turn clockwise by `rot` degrees, then move to (x, y)."""
        cos, sin = math.cos(math.radians(rot)) * scale, math.sin(math.radians(rot)) * scale
        side = -1 if flip else 1
        return cls(cos * side, sin * side, -sin, cos, x, y)

    def __matmul__(self, inner: "Matrix") -> "Matrix":
        a, b, c, d, _, _ = self
        return Matrix(
            a * inner.a + c * inner.b,
            b * inner.a + d * inner.b,
            a * inner.c + c * inner.d,
            b * inner.c + d * inner.d,
            *self.apply((inner.e, inner.f)),
        )

    def apply(self, point: Point) -> Point:
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def inverse(self) -> "Matrix":
        a, b, c, d, e, f = self
        det = a * d - b * c
        return Matrix(d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det)

    def bounds(self, box: Box) -> Box:
        return Box.holding(map(self.apply, box.corners))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
