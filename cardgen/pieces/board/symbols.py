"""The small drawings that the map and its legend share."""

from cardgen.draw import paths
from cardgen.draw.clipart import draw_icon
from cardgen.draw.paths import Outline
from cardgen.draw.surface import Surface
from cardgen.draw.svg_path import svg_path
from cardgen.draw.text.block import TextStyle, draw_text
from cardgen.draw.text.fonts import FontBook
from cardgen.model.colour import mix
from cardgen.model.geometry import Box, Point
from cardgen.model.map import AreaKind

WARNING_RED = "#C92F35"
CORNER = 2.4
PATTERN_PITCH = 7
BADGE = (12, 6.2)
TALL_BADGE = (7.2, 10)


def draw_ground(surface: Surface, kind: AreaKind, outline: Outline, bounds: Box) -> None:
    """An area's fill and pattern. The pattern tells kinds apart where colour cannot."""
    surface.paint(outline, kind.fill, even_odd=True)
    if kind.pattern != "none":
        width, lines = _pattern(kind.pattern, bounds.grown(PATTERN_PITCH))
        with surface.clipped(outline, even_odd=True):
            surface.stroke(paths.joined(lines), width, mix(kind.fill, kind.accent, 0.3))


def _pattern(name: str, box: Box) -> tuple[float, list[Outline]]:
    pitch = PATTERN_PITCH
    xs = range(int(box.x), int(box.right), pitch)
    ys = range(int(box.y), int(box.bottom), pitch)
    staggered = [(x + row % 2 * pitch / 2, y) for row, y in enumerate(ys) for x in xs]
    match name:
        case "dots":
            return 2.1, [paths.line([point, point]) for point in staggered]
        case "arcs":
            arcs = ((2.3, 0, 1.5), (1.1, 1.3, 0.7))
            return 0.55, [paths.arch(x, y + drop, half, rise) for x, y in staggered for half, drop, rise in arcs]
        case "zigzag":
            return 0.7, [paths.line((box.x + i * 3.5, y + i % 2 * 3) for i in range(2 * len(xs))) for y in ys]
        case "furrows":
            starts = range(int(box.x - box.height), int(box.right), 5)
            return 0.9, [paths.line([(x, box.bottom), (x + box.height, box.y)]) for x in starts]
    across = [paths.line([(box.x, y), (box.right, y)]) for y in ys]
    return 0.6, across + [paths.line([(x, box.y), (x, box.bottom)]) for x in xs]


def draw_disc(surface: Surface, kind: AreaKind, centre: Point, radius: float) -> None:
    surface.paint(paths.circle(*centre, radius), kind.fill, radius * 0.12)
    draw_icon(surface, kind.icon, Box.around(centre, radius * 1.3, radius * 1.3))


def draw_arrow(surface: Surface, at: Point, turn: float) -> None:
    with surface.at(*at, 0.9, turn):
        surface.paint(paths.rect(Box(-5, -2.5, 10, 5), 2.5), "white", 0.6)
        surface.paint(svg_path("M-3.7 0L-1.3-1.5V-.35H1.3V-1.5L3.7 0L1.3 1.5V.35H-1.3V1.5Z"), "ink", solid=True)


def draw_badge(surface: Surface, fonts: FontBook, box: Box, players: int, most: int) -> None:
    """Draw how many players open an area. It has heads, so that it is not read as a count of spots."""
    if players >= most:
        ground, ink = WARNING_RED, "white"
        text = str(players)
    else:
        ground, ink = "white", WARNING_RED
        text = f"{players}+"
    surface.paint(paths.rect(box, 3.1), ground, 0.3)
    x, y = box.centre
    tall = box.height > box.width
    draw_icon(surface, "users", Box.around((x, y - 2.3) if tall else (x - 2.7, y), 3.8, 3.8), ink, 2.8)
    number = Box.around((x, y + 2.2) if tall else (x + 2.4, y), 5.6, 5)
    draw_text(surface, fonts, text, number, TextStyle("display", 13, colour=ink))
