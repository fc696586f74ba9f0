"""Figures: the drawings that are kept as data under shapes/, one file each.

A figure is a list of marks. A mark is one of

    path: SVG path data     rect: [x, y, width, height, radius]     oval: [x, y, rx, ry]
    star: [x, y, outer, inner, points]     text: [x, y, width, height]     marks: a group

with `fill`, `line` (in outline widths; 1 unless given), `ink` (the line's colour), `opacity`,
`at: [x, y, scale, turn]`, `from` (a named anchor), `repeat: [count, dx, dy, turn]`, and for a group `clip`
or `merge`. A colour is a name, one that the caller gives such as `main`, or a blend: `main/white/30`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from cardgen.draw import paths
from cardgen.draw.paths import Outline
from cardgen.draw.surface import Surface
from cardgen.draw.svg_path import svg_path
from cardgen.draw.text.block import TextStyle, draw_text
from cardgen.draw.text.fonts import FontBook
from cardgen.model.colour import lightness, mix
from cardgen.model.geometry import MM_PER_POINT, Box, Point

SHAPES = Path(__file__).parent / "shapes"
Mark = Mapping[str, Any]


@cache
def figure_names(family: str) -> list[str]:
    return sorted(file.stem for file in (SHAPES / family).glob("*.yaml"))


@cache
def figure(*path: str) -> Mapping[str, Any]:
    source = SHAPES.joinpath(*path).with_suffix(".yaml").read_bytes()
    return dict(yaml.load(source, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


@dataclass(frozen=True)
class Brush:
    """Paints marks. `line` is the outline's width in the surface's present units."""

    surface: Surface
    fonts: FontBook
    line: float
    colours: Mapping[str, str] = field(default_factory=dict)
    anchors: Mapping[str, Point] = field(default_factory=dict)
    text: str = ""

    def paint(self, marks: Sequence[Mark]) -> None:
        for mark in marks:
            if not mark.keys() & {"at", "from", "repeat"}:
                self._mark(mark)
                continue
            x, y, scale, turn = _padded(mark.get("at", ()), (0, 0, 1, 0))
            count, dx, dy, step = _padded(mark.get("repeat", ()), (1, 0, 0, 0))
            left, top = self.anchors[mark["from"]] if "from" in mark else (0, 0)
            scaled = replace(self, line=self.line / scale)
            for index in range(int(count)):
                with self.surface.at(left + x + index * dx, top + y + index * dy, scale, turn + index * step):
                    scaled._mark(mark)

    def _mark(self, mark: Mark) -> None:
        line = mark.get("line", 1) * self.line
        fill = self._colour(mark["fill"]) if "fill" in mark else None
        if "text" in mark:
            self._words(mark, fill)
        elif "merge" in mark:
            self.surface.paint_merged([_outline(part) for part in mark["merge"]], fill or "white", line)
        elif "clip" in mark:
            with self.surface.clipped(svg_path(mark["clip"])):
                self.paint(mark["marks"])
        elif "marks" in mark:
            self.paint(mark["marks"])
        else:
            ink = self._colour(mark.get("ink", "ink"))
            solid = fill == "ink" and mark.get("solid", False)
            self.surface.paint(_outline(mark), fill, line, ink, opacity=mark.get("opacity", 1), solid=solid)

    def _words(self, mark: Mark, fill: str | None) -> None:
        """A mark prints its own `digits`, one `row` of the layer's text, or all of it."""
        text = self.text
        if "digits" in mark:
            text = mark["digits"]
        elif "row" in mark:
            text = dict(enumerate(text.split("\n"))).get(mark["row"], "")
        box = Box(*mark["text"])
        colour = fill or ("white" if lightness(self.colours.get("main", "white")) < 0.45 else "ink")
        size = min(box.height, mark.get("size", box.height)) / MM_PER_POINT
        style = TextStyle(mark.get("font", "sign"), size, 0.5, 1.05, mark.get("align", "centre"), colour=colour)
        if text:
            draw_text(self.surface, self.fonts, text, box, style)

    def _colour(self, colour: str) -> str:
        base, *blend = (self.colours.get(part, part) for part in colour.split("/"))
        return mix(base, blend[0], int(blend[1]) / 100) if blend else base


def _padded(values: Sequence[float], defaults: Sequence[float]) -> list[float]:
    return [*values, *defaults[len(values) :]]


def _outline(mark: Mark) -> Outline:
    if "rect" in mark:
        return paths.rect(Box(*mark["rect"][:4]), *mark["rect"][4:])
    if "oval" in mark:
        x, y, rx, *ry = mark["oval"]
        return paths.oval(x, y, rx, ry[0] if ry else rx)
    if "star" in mark:
        return paths.star(*mark["star"])
    return svg_path(mark["path"])
