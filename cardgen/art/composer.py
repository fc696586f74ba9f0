"""Paint a scene into a box."""

from random import Random

from cardgen.art.actor import draw_actor, draw_crowd
from cardgen.art.effects import EFFECTS, SET_PIECES
from cardgen.art.figures import Brush, figure
from cardgen.art.stage import LINE, Stage, draw_expression, draw_prop
from cardgen.draw import paths
from cardgen.draw.surface import Surface
from cardgen.draw.text.fonts import FontBook
from cardgen.model.geometry import Box, Matrix
from cardgen.model.scene import (
    PANELS,
    Actor,
    Backdrop,
    Crowd,
    Effect,
    Expression,
    Layer,
    Panel,
    Prop,
    Scene,
    Scenery,
    SetPiece,
)

PANEL_GAP = 0.016
GROUND = Box(-600, -600, 1300, 1300)


def draw_scene(
    surface: Surface,
    fonts: FontBook,
    scene: Scene,
    box: Box,
    seed: str,
    radius: float = 0,
    frame: float = 0,
    with_bleed: Box | None = None,
) -> None:
    """The scene covers the box and is never stretched. Chance follows `seed`, so a picture never changes."""
    stage = Stage(surface, fonts, Random(seed))
    with_bleed = with_bleed or box
    if scene.layout is None:
        _draw_panel(stage, scene, box, with_bleed, radius, frame)
        return
    gap = box.width * PANEL_GAP
    across, down = box.width + gap, box.height + gap
    for (x, y, width, height), panel in zip(PANELS[scene.layout], scene.panels, strict=True):
        part = Box(box.x + x * across, box.y + y * down, width * across - gap, height * down - gap)
        shown = part if with_bleed == box else part.run_on(box, with_bleed)
        _draw_panel(stage, panel, part, shown, radius * 0.7, frame or box.width / 150)
    _draw_panel(stage, Panel(layers=scene.layers), box, with_bleed, radius, 0)


def _draw_panel(stage: Stage, panel: Panel, box: Box, with_bleed: Box, radius: float, frame: float) -> None:
    surface = stage.surface
    scale = max(box.size) / 100 * panel.zoom
    with (
        surface.clipped(paths.window(box, radius, with_bleed), even_odd=True),
        surface.at(*box.centre, scale),
        surface.at(-panel.focus[0], -panel.focus[1]),
    ):
        if panel.backdrop:
            _draw_backdrop(stage, panel.backdrop)
        for layer in panel.layers:
            _draw_layer(stage, layer)
    surface.stroke(paths.rect(box, radius), frame)


def _draw_backdrop(stage: Stage, backdrop: Backdrop) -> None:
    stage.surface.paint(paths.rect(GROUND), backdrop.colour)
    anchors = {"at": backdrop.at, "floor": (0, backdrop.floor)}
    brush = Brush(stage.surface, stage.fonts, LINE, {"main": backdrop.colour}, anchors)
    brush.paint(figure("backdrop", backdrop.kind)["marks"])


def _draw_layer(stage: Stage, layer: Layer) -> None:
    surface = stage.surface
    match layer:
        case Actor():
            draw_actor(stage, layer)
        case Crowd():
            draw_crowd(stage, layer)
        case Prop():
            with surface.at(*layer.at, rot=layer.rot, flip=layer.flip):
                box = Box.around((0, 0), layer.size, layer.size)
                draw_prop(surface, layer.prop, box, LINE, tuple(layer.colours.items()))
        case Expression():
            with surface.at(*layer.at, rot=layer.rot, flip=layer.flip):
                draw_expression(surface, layer.face, layer.size)
        case SetPiece() if layer.set in SET_PIECES:
            SET_PIECES[layer.set](stage, layer)
        case SetPiece():
            _draw_figure(stage, "set", layer.set, layer)
        case Effect() if layer.fx in EFFECTS:
            EFFECTS[layer.fx](stage, layer)
        case Effect():
            _draw_figure(stage, "fx", layer.fx, layer)


def _draw_figure(stage: Stage, family: str, name: str, layer: Scenery) -> None:
    """A figure with a `size` stands at `at`. One without spans the scene, and its `from: y` marks follow `y`."""
    shape = figure(family, name)
    scale = layer.size / shape["size"] if "size" in shape else 1
    colours = {"main": layer.colour or shape.get("colour", "white")}
    brush = Brush(stage.surface, stage.fonts, LINE / scale, colours, {"y": (0, layer.y)}, layer.text)
    placing = Matrix.placing()
    if "size" in shape:
        placing = Matrix.placing(*layer.at, scale, layer.rot, layer.flip)
    with stage.surface.transformed(placing):
        brush.paint(shape["marks"])
