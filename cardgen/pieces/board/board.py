"""The whole board as features, from which any window of it can be drawn and fingerprinted."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from cardgen.art.stage import draw_prop
from cardgen.art.vocabulary import unknown_word_message
from cardgen.draw import paths
from cardgen.draw.clipart import require_icon
from cardgen.draw.surface import EVERYWHERE, Surface
from cardgen.layout.context import LayoutContext
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.face import Face, Paint, moved
from cardgen.layout.subject import Subject
from cardgen.messages.problem import Problem
from cardgen.model import fingerprint
from cardgen.model.geometry import Box, Size
from cardgen.model.map import Map, MapRules, around
from cardgen.pieces.board import outlines, symbols
from cardgen.pieces.board.areas import Region, lay_out_area
from cardgen.pieces.board.faults import map_faults
from cardgen.pieces.board.outlines import TILE
from cardgen.pieces.board.panel import TrackPanel, panel_height

SEA = "#DDF4F2"
WAVES = "#9AD8D5"
HEADER = (2 * TILE[0], 50)
FRAME_INSET = 3
PANEL_FOOT = 6.5
# How far an area's paint reaches past its border.
SHORE = 7


@dataclass(frozen=True)
class Feature:
    """Something on the board. `source` is what it adds to the fingerprint of a tile that it touches."""

    bounds: Box
    source: object
    paint: Paint | None = None


@dataclass(frozen=True)
class Board:
    size: Size
    regions: dict[str, Region]
    features: list[Feature]
    header: Face | None

    @property
    def frame(self) -> Box:
        return Box(0, 0, *self.size).grown(-FRAME_INSET)

    def window(self, box: Box, owned: Box | None = None) -> Face:
        """The part in `box`, moved to the origin. Its source is that of the part `owned`."""
        owned = owned or box
        frame = paths.rect(self.frame, 6)

        def paint(surface: Surface) -> None:
            with surface.at(-box.x, -box.y):
                surface.paint(frame, SEA)
                with surface.clipped(frame):
                    _paint_waves(surface, box)
                    for feature in self.features:
                        if feature.paint and feature.bounds.overlaps(box):
                            feature.paint(surface)
                surface.stroke(frame, 1)

        edges = min(self.frame.right, owned.right + 6), min(self.frame.bottom, owned.bottom + 6)
        shown = (feature.source for feature in self.features if feature.bounds.overlaps(owned))
        return Face(
            Box(0, 0, *box.size), [paint], fingerprint.of(edges, *shown), self.header.photos if self.header else ()
        )


def lay_out_board(engine: LayoutEngine, rules: MapRules | None) -> Board | None:
    """Lay out the game's map. Return None if there is none, or if it has problems."""
    context = engine.context
    board = context.game.map
    if board is None:
        return None
    places = context.game.places["map"]
    if faults := [*map_faults(board, places), *_unknown_art(context, board)]:
        context.problems += faults
        return None
    rings, arrows = outlines.trace(board)
    laid_out = {letter: lay_out_area(context, board, letter, rings[letter], arrows) for letter in board.areas}
    regions = {letter: region for letter, region in laid_out.items() if region}
    if len(regions) < len(laid_out):
        return None
    size, panel_top = extent(board)
    header = None
    if board.header:
        header = engine.face(board.header, places.at("header"), Subject({}), HEADER, bleeds=False)
    features = [*_land(board, regions, arrows), *_panel(TrackPanel(context, board, rules), panel_top)]
    for prop in board.sea:
        box = Box.around(prop.at, prop.size, prop.size)
        features.append(Feature(box.grown(1), prop.canonical(), partial(draw_prop, name=prop.prop, box=box, line=0.55)))
    if header:
        features.append(Feature(header.bounds, header.source, header.paint))
    return Board(size, regions, features, header)


def _unknown_art(context: LayoutContext, board: Map) -> Iterator[Problem]:
    places = context.game.places["map"]
    props = {places.at("sea", index, "prop"): prop.prop for index, prop in enumerate(board.sea)}
    for letter, area in board.areas.items():
        props |= {places.at("areas", letter, "props", index): prop for index, prop in enumerate(area.props)}
    for place, prop in props.items():
        if message := unknown_word_message("prop", prop):
            yield Problem(place, message)
    for name, kind in board.kinds.items():
        try:
            require_icon(kind.icon)
        except ValueError as error:
            yield Problem(places.at("kinds", name, "icon"), str(error))


def extent(board: Map) -> tuple[Size, float]:
    """The board's size, and the top of its panel, which never lies across a seam."""
    rows = max(row for row, _ in board.cells)
    columns = max(column + row % 2 / 2 for row, column in board.cells)
    width = max(2 * TILE[0], math.ceil(outlines.FIRST_CELL[0] + columns * outlines.CELL_WIDTH + 17))
    top = math.ceil(outlines.FIRST_CELL[1] + rows * outlines.ROW_HEIGHT + 12) + 0.5
    height = panel_height(board)
    seam = math.ceil(top / TILE[1]) * TILE[1]
    if top + height + PANEL_FOOT > seam:
        top = seam + 2.5
    return (width, top + height + PANEL_FOOT), top


def _land(board: Map, regions: dict[str, Region], arrows: Sequence[outlines.Arrow]) -> Iterator[Feature]:
    for layer in (
        Region.paint_shallows,
        Region.paint_surf,
        Region.paint_cliff,
        Region.paint_ground,
        Region.paint_border,
    ):
        for region in regions.values():
            yield Feature(region.bounds.grown(SHORE), None, _drawn_once(partial(layer, region)))
    for arrow in arrows:
        box = Box.around(arrow.at, 2 * outlines.ARROW_REACH, 2 * outlines.ARROW_REACH)
        yield Feature(box, None, partial(symbols.draw_arrow, at=arrow.at, turn=arrow.turn))
    for letter, region in regions.items():
        surroundings = [(cell, [board.cells.get(near) for near in around(cell)]) for cell in board.cells_of[letter]]
        source = region.area.canonical(), region.kind.canonical(), surroundings
        yield Feature(region.bounds.grown(SHORE), source, _drawn_once(region.paint_contents))


def _drawn_once(paint: Paint) -> Paint:
    """Return a paint that is drawn once, however many tiles and pictures show it."""
    return Face(EVERYWHERE, [paint]).paint


def _panel(panel: TrackPanel, top: float) -> Iterator[Feature]:
    face = Face(EVERYWHERE, panel.paints)
    height = panel_height(panel.board)
    yield Feature(Box(0, top - 1, 2 * TILE[0], height + 2), (top, height), moved(face.paint, 0, top))
    for side, source in enumerate(panel.sources):
        yield Feature(Box(side * TILE[0], top, TILE[0], height), source)


def _paint_waves(surface: Surface, box: Box) -> None:
    """Paint the waves in a box. Their places are fixed, so tiles printed at different times still match."""
    waves = []
    for row in range(max(int(box.y / 20) - 1, 3), int(box.bottom / 20) + 2):
        for column in range(int(box.x / 30) - 1, int(box.right / 30) + 2):
            jitter = Random(row * 1000 + column).uniform
            x, y = column * 30 + row % 2 * 15 + jitter(-4, 4), row * 20 + jitter(-4, 4)
            waves += [paths.arch(x, y, 2, -1.6), paths.arch(x + 4, y, 2, -1.6)]
    surface.stroke(paths.joined(waves), 0.55, WAVES)
