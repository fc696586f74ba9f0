"""A surface records painting, in millimetres with y down, as a Drawing that any document can hold."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from hashlib import blake2b
from typing import Self

from cardgen.draw.gradients import shading, shading_space
from cardgen.draw.paths import Outline, numbers, rect
from cardgen.draw.text.shaping import Run
from cardgen.model.colour import channels, lightness, mix
from cardgen.model.geometry import Box, Matrix
from cardgen.model.photo import FramedPhoto

EVERYWHERE = Box(-4000, -4000, 8000, 8000)
_NEGATIVE_ZERO = re.compile(r"-(?=0\.0+ )")
DARK = 0.3
LOW_INK_LINE_SHARE = 0.5
# Neutral, so that a colour printer uses its black alone.
LOW_INK_BLACK = "#2E2E2E"


@dataclass(frozen=True, eq=False)
class Drawing:
    """PDF operators and all that they use. Placed many times, it is stored once."""

    ops: str
    bounds: Box
    children: tuple["Drawing", ...]
    runs: tuple[Run, ...]
    photos: tuple[FramedPhoto, ...]
    opacities: tuple[int, ...]
    # Each gradient's name and PDF source.
    shadings: tuple[tuple[str, str], ...] = ()
    # A group is made translucent as a whole, so that its parts do not show through each other.
    is_group: bool = False

    @cached_property
    def name(self) -> str:
        return "D" + blake2b(f"{self.bounds}{self.ops}{'G' * self.is_group}".encode(), digest_size=7).hexdigest()


class Surface:
    """With `low_ink`, the same calls paint line art: fills turn white, and lines thin and grey."""

    def __init__(self, low_ink: bool = False) -> None:
        self.low_ink = low_ink
        self._ops: list[str] = []
        self._children: dict[Drawing, None] = {}
        self._runs: dict[Run, None] = {}
        self._photos: dict[FramedPhoto, None] = {}
        self._opacities: dict[int, None] = {}
        self._shadings: dict[str, str] = {}

    def finish(self, bounds: Box = EVERYWHERE) -> Drawing:
        """What was painted, clipped to `bounds`."""
        used = tuple(self._children), tuple(self._runs), tuple(self._photos), tuple(self._opacities)
        return Drawing(_without_negative_zeros("\n".join(self._ops)), bounds, *used, tuple(self._shadings.items()))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._ops.append("Q")

    def at(self, x: float = 0, y: float = 0, scale: float = 1, rot: float = 0, flip: bool = False) -> Self:
        """For a `with` block: paint in coordinates moved, scaled, turned clockwise and mirrored."""
        return self.transformed(Matrix.placing(x, y, scale, rot, flip))

    def transformed(self, matrix: Matrix) -> Self:
        a, b, c, d, e, f = matrix
        self._ops.append(f"q {a:.6f} {b:.6f} {c:.6f} {d:.6f} {e:.4f} {f:.4f} cm")
        return self

    def clipped(self, outline: Outline, even_odd: bool = False) -> Self:
        self._ops.append(f"q {outline} W{'*' if even_odd else ''} n")
        return self

    def line_style(self, cap: int, join: int) -> Self:
        """By PDF's numbers, and with SVG's limit on mitres. Elsewhere lines are round."""
        self._ops.append(f"q {cap} J {join} j 4 M")
        return self

    def shade(self, outline: Outline, box: Box, colours: Sequence[str], angle: float | None) -> None:
        """Fill with a gradient across `box`: a linear one, or with no `angle` a radial one."""
        if self.low_ink:
            self.paint(outline, "white")
            return
        source = shading(list(map(pdf_colour, colours)), is_radial=angle is None)
        name = "S" + blake2b(source.encode(), digest_size=5).hexdigest()
        self._shadings[name] = source
        with self.clipped(outline), self.transformed(shading_space(box, angle)):
            self._ops.append(f"/{name} sh")

    def place_translucent(self, drawing: Drawing, opacity: float) -> None:
        self._opacities[round(opacity * 100)] = None
        with self.transformed(Matrix()):
            self._ops.append(f"/A{round(opacity * 100)} gs")
            self.place(replace(drawing, is_group=True))

    def paint(
        self,
        outline: Outline,
        fill: str | None = None,
        line: float = 0,
        colour: str = "ink",
        *,
        opacity: float = 1,
        dash: Sequence[float] = (),
        even_odd: bool = False,
        solid: bool = False,
    ) -> None:
        """Fill and stroke. What is `solid` is itself line work, so the ink saver only turns it grey."""
        if self.low_ink and not solid:
            fill = "white" if fill and opacity == 1 else None
            line = line * LOW_INK_LINE_SHARE
            colour = _low_ink_line(colour)
        elif self.low_ink:
            fill = fill and _low_ink_line(fill)
            colour = _low_ink_line(colour)
        if not fill and not line:
            return
        state = f"{pdf_colour(fill)} rg " if fill else ""
        if line:
            state += f"{pdf_colour(colour)} RG {line:.3f} w "
        if dash:
            state += f"[{numbers(*dash)}] 0 d "
        if opacity < 1:
            self._opacities[round(opacity * 100)] = None
            state += f"/A{round(opacity * 100)} gs "
        painting = f"{state}{outline} {_operator(bool(fill), bool(line), even_odd)}"
        self._ops.append(f"q {painting} Q" if dash or opacity < 1 else painting)

    def stroke(self, outline: Outline, width: float, colour: str = "ink", dash: Sequence[float] = ()) -> None:
        self.paint(outline, None, width, colour, dash=dash)

    def paint_merged(self, outlines: Sequence[Outline], fill: str, line: float) -> None:
        """Overlapping outlines as one shape, with a line round the whole only."""
        for outline in outlines:
            self.stroke(outline, 2 * line)
        for outline in outlines:
            self.paint(outline, fill)

    def place(self, drawing: Drawing) -> None:
        self._children[drawing] = None
        self._ops.append(f"/{drawing.name} Do")

    def include(self, drawing: Drawing) -> None:
        """Like `place`, for a drawing that is used once and so is not worth an object of its own."""
        self._children.update(dict.fromkeys(drawing.children))
        self._runs.update(dict.fromkeys(drawing.runs))
        self._photos.update(dict.fromkeys(drawing.photos))
        self._opacities.update(dict.fromkeys(drawing.opacities))
        self._shadings.update(drawing.shadings)
        with self.clipped(rect(drawing.bounds)):
            self._ops.append(drawing.ops)

    def place_in(self, drawing: Drawing, source: Box, target: Box) -> None:
        """Scale the part `source` of a drawing evenly, to lie centred in `target`."""
        fitted = target.fitted(source.size)
        scale = fitted.width / source.width
        with self.at(fitted.x - source.x * scale, fitted.y - source.y * scale, scale):
            self.place(drawing)

    def photo(self, photo: FramedPhoto, box: Box) -> None:
        self._photos[photo] = None
        with self.transformed(Matrix(box.width, 0, 0, -box.height, box.x, box.bottom)):
            self._ops.append(f"/P{photo.key} Do")

    def glyphs(self, ops: str, runs: Sequence[Run]) -> None:
        self._runs.update(dict.fromkeys(runs))
        self._ops.append(ops)


def _without_negative_zeros(ops: str) -> str:
    """Systems round a tiny sine to either side of zero, and a build must give the same bytes on all."""
    return _NEGATIVE_ZERO.sub("", ops) if "-0.000" in ops else ops


def _operator(fills: bool, strokes: bool, even_odd: bool) -> str:
    if not fills:
        return "S"
    operator = "B" if strokes else "f"
    return operator + "*" if even_odd else operator


@cache
def pdf_colour(colour: str) -> str:
    return " ".join(f"{channel / 255:.3f}" for channel in channels(colour))


def _low_ink_line(colour: str) -> str:
    if lightness(colour) < DARK:
        return LOW_INK_BLACK
    return "white" if lightness(colour) > 0.99 else mix("#000000", "white", max(0.5, lightness(colour)))
