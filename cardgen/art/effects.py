"""The set pieces and effects that depend on chance or on their text, and so are not plain figures."""

import math
from collections.abc import Callable
from typing import TypeVar

from cardgen.art.stage import LINE, Stage
from cardgen.draw import paths
from cardgen.draw.svg_path import svg_path
from cardgen.draw.text.block import TextStyle, fit_text
from cardgen.model.colour import lightness, mix
from cardgen.model.geometry import Box
from cardgen.model.scene import Effect, Scenery

CLOUD = "M-11 4C-17 4-17-4-10-3.5C-10-11 1-12 3-6C7-9 12-6 11-2.5C17-2.5 17 4 11 4Z"
WIDEST_WORDS = 62

_D = TypeVar("_D", bound=Scenery)
Painter = Callable[[Stage, _D], None]


def _hedge(stage: Stage, hedge: Scenery) -> None:
    uniform = stage.random.uniform
    surface = stage.surface
    for row in range(4):
        y = hedge.y + 9 + row * 11
        bushes = [paths.circle(x + uniform(-2, 2), y + uniform(-3, 2), uniform(8, 11)) for x in range(-4, 116, 13)]
        surface.paint_merged(bushes, mix(hedge.colour or "green", "teal", 0.15 * row), 0 if row else LINE)
    for _ in range(20):
        surface.stroke(svg_path(f"M{uniform(2, 96):.1f} {uniform(hedge.y + 7, 98):.1f} q1.8 2.4 3.6 0"), 0.6)


def _smoke(stage: Stage, smoke: Scenery) -> None:
    size = smoke.size
    puffs = [
        paths.circle(stage.random.uniform(-4, 4) * (1 + i * 0.3) - i * 1.2, -i * size / 7, size * (0.12 + 0.035 * i))
        for i in range(9)
    ]
    with stage.surface.at(*smoke.at, rot=smoke.rot, flip=smoke.flip):
        stage.surface.paint_merged(puffs, smoke.colour or "slate", LINE)


def _sign(stage: Stage, sign: Scenery) -> None:
    """On an ink ground the text is red, like a clock's."""
    ground = sign.colour or "white"
    colour = "white" if lightness(ground) < 0.55 else "ink"
    if ground == "ink":
        colour = "red"
    words = fit_text(stage.fonts, sign.text, TextStyle("sign", 24, 24, 1.1, colour=colour), WIDEST_WORDS * 1.5)
    board = Box.around((0, 0), words.width + 7, words.height + 4.5)
    scale = sign.size / 30
    with stage.surface.at(*sign.at, scale, sign.rot):
        stage.surface.paint(paths.rect(board, 1.4), ground, LINE / scale)
        words.draw(stage.surface, board.moved(0, 0.6))


def _bubble(stage: Stage, bubble: Effect, thought: bool = False) -> None:
    style = TextStyle("display", bubble.size, bubble.size, 1.05)
    words = fit_text(stage.fonts, bubble.text, style, WIDEST_WORDS)
    box = Box.around(bubble.at, max(words.width + 8, 15), words.height + 6)
    x, y = bubble.at
    fill = bubble.colour or "white"
    tip = bubble.to or (x, box.bottom + 6)
    root = min(max(tip[0], box.x + 6), box.right - 6)
    parts = [paths.rect(box, min(box.height / 2.1, 8))]
    if thought:
        edge = box.bottom if tip[1] > y else box.y
        for share, radius in ((0.4, 2), (0.9, 1.2)):
            parts.append(paths.circle(root + (tip[0] - root) * share, edge + (tip[1] - edge) * share, radius))
    else:
        parts.append(paths.polygon([(root - 3.5, y), (root + 3.5, y), tip]))
    stage.surface.paint_merged(parts, fill, LINE)
    words.draw(stage.surface, box)


def _sound(stage: Stage, sound: Effect) -> None:
    style = TextStyle("display", sound.size, sound.size, 1, colour=sound.colour or "yellow", outline=LINE * 1.2)
    with stage.surface.at(*sound.at, rot=sound.rot):
        fit_text(stage.fonts, sound.text, style, 100).draw(stage.surface, Box(0, 0, 0, 0))


def _zoom(stage: Stage, zoom: Effect) -> None:
    uniform = stage.random.uniform
    for index in range(64):
        with stage.surface.at(*zoom.at, rot=index * 360 / 64 + uniform(-2, 2)):
            start = zoom.size + uniform(8, 22)
            if not stage.surface.low_ink:
                ray = paths.polygon([(start, 0), (140, -uniform(0.8, 2.8)), (140, 1.4)])
                stage.surface.paint(ray, zoom.colour or "ink")
            elif index % 2:
                stage.surface.stroke(paths.line([(start, 0), (140, 0)]), 0.4, "slate")


def _speed(stage: Stage, speed: Effect) -> None:
    uniform = stage.random.uniform
    for _ in range(22):
        x, y = uniform(-10, 90), uniform(3, speed.y)
        stage.surface.stroke(paths.line([(x, y), (x + uniform(10, 30), y)]), uniform(0.4, 1), speed.colour or "white")


def _flames(stage: Stage, flames: Effect) -> None:
    uniform = stage.random.uniform
    reach = 100 - flames.y
    for colour, share in (("red", 1), ("orange", 0.72), ("yellow", 0.42)):
        data = f"M-8 110 V{100 - reach * share / 2:.1f}"
        x = -8.0
        while x < 108:
            width = uniform(11, 17)
            tip, dip = (100 - reach * share * uniform(*span) for span in ((0.75, 1.2), (0.35, 0.55)))
            up = paths.numbers(x + width * 0.05, dip - 9, x + width * 0.75, tip + 12, x + width * 0.45, tip)
            down = paths.numbers(x + width * 1.25, tip + 10, x + width * 0.6, dip, x + width, dip)
            data = f"{data} C{up} C{down}"
            x = x + width
        stage.surface.paint(svg_path(data + "V110Z"), colour, LINE if share == 1 else 0)


def _rain(stage: Stage, rain: Effect) -> None:
    uniform = stage.random.uniform
    scale = rain.size / 29
    for _ in range(int(rain.size * 1.1)):
        x, y = rain.at[0] + uniform(-0.45, 0.45) * rain.size, uniform(rain.at[1], rain.y)
        stage.surface.stroke(paths.line([(x, y), (x - 0.8, y + 4)]), 0.7, "blue")
    with stage.surface.at(*rain.at, scale):
        stage.surface.paint(svg_path(CLOUD), rain.colour or "slate", LINE / scale)


def _confetti(stage: Stage, confetti: Effect) -> None:
    random = stage.random
    for _ in range(46):
        with stage.surface.at(random.uniform(0, 100), random.uniform(0, confetti.y), rot=random.uniform(0, 180)):
            colour = confetti.colour or random.choice(["pink", "blue", "yellow", "teal", "purple"])
            line = 0.3 if stage.surface.low_ink else 0
            stage.surface.paint(paths.rect(Box(-1.3, -0.6, 2.6, 1.2)), colour, line)


def _snow(stage: Stage, snow: Effect) -> None:
    uniform = stage.random.uniform
    flakes = (paths.circle(uniform(0, 100), uniform(0, snow.y), uniform(0.5, 1.3)) for _ in range(50))
    stage.surface.paint(paths.joined(flakes), snow.colour or "white", 0.3 if stage.surface.low_ink else 0)


def _spotlight(stage: Stage, light: Effect) -> None:
    x = light.at[0]
    cone = paths.polygon([(x - 7, -5), (x + 7, -5), (x + light.size, 105), (x - light.size, 105)])
    stage.surface.paint(cone, light.colour or "butter", 0.4 if stage.surface.low_ink else 0, opacity=0.85)


def _beam(stage: Stage, beam: Effect) -> None:
    x, y = beam.at
    spread = beam.size / 2
    cone = paths.polygon([(x - 5, y), (x + 5, y), (x + spread, beam.y), (x - spread, beam.y)])
    stage.surface.paint(cone, beam.colour or "lime", 0.4 if stage.surface.low_ink else 0, opacity=0.75)


def _string(stage: Stage, string: Effect) -> None:
    """A lead, cable or fishing line that sags from `at` to `to`."""
    x, y = string.at
    to_x, to_y = string.to or (string.at[0], string.y)
    sag = math.dist((x, y), (to_x, to_y)) * string.size / 200
    curve = svg_path(f"M{x} {y} Q{(x + to_x) / 2} {(y + to_y) / 2 + sag} {to_x} {to_y}")
    stage.surface.stroke(curve, LINE * (2.6 if string.colour else 0.7))
    if string.colour:
        stage.surface.stroke(curve, LINE * 1.2, string.colour)


SET_PIECES: dict[str, Painter[Scenery]] = {"hedge": _hedge, "smoke": _smoke, "sign": _sign}
EFFECTS: dict[str, Painter[Effect]] = {
    "beam": _beam,
    "confetti": _confetti,
    "flames": _flames,
    "rain": _rain,
    "say": _bubble,
    "sfx": _sound,
    "snow": _snow,
    "speed": _speed,
    "spotlight": _spotlight,
    "string": _string,
    "think": lambda stage, bubble: _bubble(stage, bubble, thought=True),
    "zoom": _zoom,
}
