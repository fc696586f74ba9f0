"""SVG path data as an outline.

reportlab has a reader too, but importing it loads its whole graphics package, which takes longer
than laying out a deck of captions. The tests hold the two to the same result.
"""

import math
import re
from collections.abc import Iterator
from functools import lru_cache

from cardgen.draw.paths import Outline, numbers
from cardgen.model.geometry import Point, between

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_NUMBERS = re.compile(_NUMBER)
# An arc's two flags are single digits, which minified files run into the next number.
_ARC = re.compile(r"[\s,]*".join([f"({_NUMBER})"] * 3 + ["([01])"] * 2 + [f"({_NUMBER})"] * 2))
_COMMANDS = re.compile(r"([MLHVCSQTAZ])([^MLHVCSQTAZ]*)", re.IGNORECASE)
_WELL_FORMED = re.compile(r"\s*[Mm][MLHVCSQTAZmlhvcsqtazeE0-9\s,.+-]*")
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
_FARTHEST = 1e6
_CURVE = "%.3f " * 6 + "c "


@lru_cache(maxsize=4096)
def svg_path(data: str) -> Outline:
    """Raises ValueError for anything that is not path data."""
    if not _WELL_FORMED.fullmatch(data):
        raise ValueError("a path starts with M and holds only SVG path commands and numbers")
    pen = _Pen()
    for letter, text in _COMMANDS.findall(data):
        command = letter.upper()
        if command == "Z":
            pen.close()
            continue
        for values in _argument_groups(command, text):
            pen.follow(command, values, relative=letter.islower())
            command = "L" if command == "M" else command
    return Outline("".join(pen.ops))


def _argument_groups(command: str, text: str) -> list[list[float]]:
    if command == "A":
        found = [part for arc in _ARC.findall(text) for part in arc]
    else:
        found = _NUMBERS.findall(text)
    values = list(map(float, found))
    size = _ARGUMENTS[command]
    if not values or len(values) % size:
        raise ValueError(f"the path command {command} takes {size} numbers at a time")
    if max(values) > _FARTHEST or min(values) < -_FARTHEST:
        raise ValueError("a number in the path is too large")
    if len(values) == size:
        return [values]
    return [values[start : start + size] for start in range(0, len(values), size)]


class _Pen:
    """Each method takes absolute points."""

    def __init__(self) -> None:
        self.ops: list[str] = []
        self.at: Point = (0, 0)
        self.start: Point = (0, 0)
        # The last handle of the segment before, for S after a cubic and for T after a quadratic.
        self.cubic_handle: Point | None = None
        self.quadratic_handle: Point | None = None

    def follow(self, command: str, values: list[float], relative: bool) -> None:
        dx, dy = self.at if relative else (0, 0)
        if command in "HV":
            self._line((values[0] + dx, self.at[1]) if command == "H" else (self.at[0], values[0] + dy))
            return
        end = values[-2] + dx, values[-1] + dy
        if command == "C":
            self._cubic((values[0] + dx, values[1] + dy), (values[2] + dx, values[3] + dy), end)
        elif command == "S":
            self._cubic(self._mirrored(self.cubic_handle), (values[0] + dx, values[1] + dy), end)
        elif command == "Q":
            self._quadratic((values[0] + dx, values[1] + dy), end)
        elif command == "T":
            self._quadratic(self._mirrored(self.quadratic_handle), end)
        elif command == "A" and min(abs(values[0]), abs(values[1]), math.dist(self.at, end)) > 1e-6:
            for curve in _arc(self.at, end, *values[:5]):
                self._cubic(*curve)
            self._arrive(end)
        elif command == "M":
            self.ops.append(numbers(*end) + "m ")
            self.start = end
            self._arrive(end)
        else:
            self._line(end)

    def close(self) -> None:
        self.ops.append("h ")
        self._arrive(self.start)

    def _arrive(self, end: Point) -> None:
        self.at = end
        self.cubic_handle = self.quadratic_handle = None

    def _mirrored(self, handle: Point | None) -> Point:
        return between(handle, self.at, 2) if handle else self.at

    def _line(self, end: Point) -> None:
        self.ops.append(numbers(*end) + "l ")
        self._arrive(end)

    def _cubic(self, first: Point, second: Point, end: Point) -> None:
        self.ops.append(_CURVE % (first + second + end))
        self._arrive(end)
        self.cubic_handle = second

    def _quadratic(self, handle: Point, end: Point) -> None:
        self._cubic(between(self.at, handle, 2 / 3), between(end, handle, 2 / 3), end)
        self._arrive(end)
        self.quadratic_handle = handle


def _arc(
    start: Point, end: Point, rx: float, ry: float, rotation: float, large: float, sweep: float
) -> Iterator[tuple[Point, Point, Point]]:
    """Cubics along an elliptical arc, worked out on the unit circle that the ellipse maps from."""
    turn = complex(math.cos(math.radians(rotation)), math.sin(math.radians(rotation)))
    rx, ry = abs(rx), abs(ry)
    half = (complex(*start) - complex(*end)) / 2 / turn
    half = complex(half.real / rx, half.imag / ry)
    if (reach := abs(half)) > 1:
        rx = rx * reach
        ry = ry * reach
        half = half / reach
    rise = math.sqrt(max(0, 1 - abs(half) ** 2))
    centre = half / abs(half) * rise * (-1j if large != sweep else 1j)
    first, last = half - centre, -half - centre
    angle = math.atan2((last / first).imag, (last / first).real) % math.tau - (0 if sweep else math.tau)
    middle = (complex(*start) + complex(*end)) / 2

    def on_page(z: complex) -> Point:
        point = middle + complex((z + centre).real * rx, (z + centre).imag * ry) * turn
        return point.real, point.imag

    steps = max(1, math.ceil(abs(angle) / (math.pi / 2) - 1e-9))
    step = complex(math.cos(angle / steps), math.sin(angle / steps))
    handle = 4j / 3 * math.tan(angle / steps / 4)
    for _ in range(steps):
        following = first * step
        yield on_page(first * (1 + handle)), on_page(following * (1 - handle)), on_page(following)
        first = following
