"""The art that comes from packages: Twemoji props, Lucide icons and Open Peeps faces."""

import json
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from cardgen.draw import svg
from cardgen.draw.emoji_files import emoji_files, find_emoji
from cardgen.draw.surface import DARK, LOW_INK_BLACK, Drawing, Surface
from cardgen.messages.phrases import closest, quoted, unknown
from cardgen.model.colour import lightness
from cardgen.model.geometry import Box, Matrix
from cardgen.system.packages import package_file

if TYPE_CHECKING:
    from zipfile import ZipFile

EMOJI_BOX = Box(0, 0, 36, 36)
ICON_BOX = Box(0, 0, 24, 24)
Swaps = tuple[tuple[str, str], ...]


@cache
def _emoji_shapes(key: str) -> list[svg.FilledShape]:
    with open(emoji_files()[key], "rb") as file:  # noqa: PTH123
        return svg.parse(file.read())


@lru_cache(maxsize=2048)
def emoji(key: str, low_ink: bool, line: float = 0, swaps: Swaps = ()) -> Drawing:
    """An emoji on EMOJI_BOX. A `line` stroked under all its shapes gives it the comic's outline."""
    colours = dict(swaps)
    shapes = [shape for shape in _emoji_shapes(key) if shape.fill and colours.get(shape.fill) != "none"]
    surface = Surface(low_ink)
    if line or low_ink:
        for shape in shapes:
            if shape.opacity == 1:
                with surface.transformed(shape.transform or Matrix()):
                    surface.stroke(shape.outline, 2 * (line or 1))
    _fill(surface, shapes, colours, inner_line=(line or 1) * 0.6 if low_ink else 0)
    return surface.finish(EMOJI_BOX.grown(line + 4))


def _fill(surface: Surface, shapes: Iterable[svg.FilledShape], colours: Mapping[str, str], inner_line: float) -> None:
    for shape in shapes:
        if shape.fill:
            fill = colours.get(shape.fill, shape.fill)
            line = inner_line if shape.opacity == 1 else 0
            with surface.transformed(shape.transform or Matrix()):
                surface.paint(shape.outline, fill, line, opacity=shape.opacity, even_odd=shape.even_odd)


@cache
def _icon_archive() -> "ZipFile":
    from io import BytesIO
    from zipfile import ZipFile

    return ZipFile(BytesIO(package_file("lucide", "lucide.zip").read_bytes()))


@cache
def icon_names() -> frozenset[str]:
    return frozenset(name.removesuffix(".svg") for name in _icon_archive().namelist())


@lru_cache(maxsize=1024)
def icon(name: str, colour: str, line: float) -> Drawing:
    surface = Surface()
    for shape in svg.parse(_icon_archive().read(f"{name}.svg")):
        surface.paint(shape.outline, colour if shape.fill else None, line, colour)
    return surface.finish(ICON_BOX.grown(line))


def draw_icon(surface: Surface, name: str, box: Box, colour: str = "ink", line: float = 2.3) -> None:
    """In low ink a dark or white icon is line work, and a pale one stays a pale pattern."""
    if not name.isascii() and (key := find_emoji(name)):
        surface.place_in(emoji(key, surface.low_ink), EMOJI_BOX, box)
        return
    if surface.low_ink:
        pale = 0.62 < lightness(colour) < 0.99
        colour = "#C8C8C8" if pale else LOW_INK_BLACK
        line = line * 0.65
    surface.place_in(icon(name, colour, line), ICON_BOX, box)


@cache
def _peeps() -> dict[str, Any]:
    text = package_file("dicebear_styles", "open-peeps.json").read_text(encoding="utf-8")
    return {name: part["variants"] for name, part in json.loads(text)["components"].items()}


def peep_names(part: str) -> list[str]:
    """The variants of `expression`, `head`, `facialHair` or `accessories`."""
    return list(_peeps()[part])


@cache
def _peep_shapes(part: str, variant: str) -> list[svg.FilledShape]:
    def node(element: dict[str, Any]) -> svg.Node:
        attributes = {
            key: value["name"] if isinstance(value, dict) else value
            for key, value in element.get("attributes", {}).items()
        }
        return svg.Node(element["name"], attributes, tuple(map(node, element.get("children", ()))))

    return svg.flatten(svg.Node("g", {"fill": "none"}, tuple(map(node, _peeps()[part][variant]["elements"]))))


@lru_cache(maxsize=1024)
def peep(part: str, variant: str, low_ink: bool, swaps: Swaps = ()) -> Drawing:
    """A part of a person. Its lines are filled shapes, and `swaps` names skin, clothing and headContrast."""
    colours = dict(swaps)
    surface = Surface(low_ink)
    for shape in _peep_shapes(part, variant):
        if not shape.fill:
            continue
        fill = colours.get(shape.fill, shape.fill)
        is_line = shape.fill not in colours and lightness(fill) < DARK
        if low_ink and is_line and part in ("head", "facialHair"):
            # Black hair is one shape with the head's outline, so it is lightened, not emptied.
            surface.paint(shape.outline, "#DCDCDC", 4, even_odd=shape.even_odd, solid=True)
        else:
            surface.paint(shape.outline, fill, even_odd=shape.even_odd, solid=is_line)
    return surface.finish()


def is_an_icon(name: str) -> bool:
    """Whether Lucide has an icon of this name."""
    return name in icon_names()


def require_icon(name: str, own_names: Iterable[str] = ()) -> None:
    """Raise ValueError unless `draw_icon` can draw this name."""
    if name.isascii() and name not in icon_names():
        choices = own_names if closest(name, own_names) else icon_names()
        raise ValueError(
            unknown("icon", name, choices) + " (icons are named as on lucide.dev, or by their file in icons/)"
        )
    if not name.isascii() and not find_emoji(name):
        raise ValueError(f"unknown icon {quoted(name)}; give a Lucide icon's name, or one emoji")
