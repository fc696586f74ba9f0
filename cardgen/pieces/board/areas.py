"""One area of the map, laid out and painted."""

import math
from dataclasses import dataclass
from functools import cached_property

from cardgen.art.stage import draw_prop
from cardgen.draw import paths
from cardgen.draw.clipart import draw_icon
from cardgen.draw.paths import Outline
from cardgen.draw.surface import Surface
from cardgen.draw.text.block import TextBlock, TextStyle, fit_text
from cardgen.layout.context import LayoutContext
from cardgen.messages.phrases import counted
from cardgen.model.colour import mix
from cardgen.model.geometry import Box, Point
from cardgen.model.map import Area, AreaKind, Map
from cardgen.pieces.board import symbols
from cardgen.pieces.board.outlines import Arrow
from cardgen.pieces.board.placement import Placement, place

NAME_STYLE = TextStyle("display", 15, 15, 0.96, "left", colour="white")
NAME_INDENT = 12.2
NAME_END = 2.8
PLATE_HEIGHTS = (11, 13)
CLIFF_HEIGHT = 2.4


@dataclass(frozen=True)
class Region:
    context: LayoutContext
    area: Area
    kind: AreaKind
    rings: list[list[Point]]
    name: TextBlock
    placement: Placement

    @cached_property
    def outline(self) -> Outline:
        return paths.joined(map(paths.polygon, self.rings))

    @cached_property
    def bounds(self) -> Box:
        return Box.holding(point for ring in self.rings for point in ring)

    def paint_shallows(self, surface: Surface) -> None:
        if not surface.low_ink:
            surface.stroke(self.outline, 13, "#C8ECEA")

    def paint_surf(self, surface: Surface) -> None:
        surface.stroke(self.outline, 6.5, "white")

    def paint_cliff(self, surface: Surface) -> None:
        with surface.at(0, CLIFF_HEIGHT):
            surface.paint(self.outline, "wood", 0.7, even_odd=True)

    def paint_ground(self, surface: Surface) -> None:
        symbols.draw_ground(surface, self.kind, self.outline, self.bounds)
        if not surface.low_ink:
            with surface.clipped(self.outline, even_odd=True):
                surface.stroke(self.outline, 4.4, mix(self.kind.fill, self.kind.accent, 0.5))

    def paint_border(self, surface: Surface) -> None:
        surface.stroke(self.outline, 1.05)

    def paint_contents(self, surface: Surface) -> None:
        for prop, box in zip(self.area.props, self.placement.props, strict=False):
            draw_prop(surface, prop, box, 0.5)
        for spot in self.placement.spots:
            surface.paint(paths.rect(spot, symbols.CORNER), "white", 0.5)
            draw_icon(surface, self.kind.icon, spot.grown(-4.75), mix(self.kind.accent, "white", 0.45), 2)
        plate = self.placement.plate
        tall = len(self.name.lines) > 1
        bar = Box.around((plate.centre[0] + 0.5, plate.centre[1]), plate.width - 1, plate.height if tall else 9.6)
        surface.paint(paths.rect(bar, 4.8), "ink", 0.5 if surface.low_ink else 0)
        symbols.draw_disc(surface, self.kind, (plate.x + 5.5, plate.centre[1]), 5.2)
        self.name.draw(surface, Box(plate.x + NAME_INDENT, plate.y, self.name.width, plate.height))
        if can_be_closed(self.context, self.area):
            width, height = symbols.TALL_BADGE if tall else symbols.BADGE
            badge = Box.around((plate.right - 1.6 - width / 2, plate.centre[1]), width, height)
            symbols.draw_badge(surface, self.context.fonts, badge, self.area.players, most_players(self.context))


def can_be_closed(context: LayoutContext, area: Area) -> bool:
    """Whether the area is closed for some number of players."""
    rules = context.game.rules
    fewest = rules.players.min if rules else 1
    return area.players > fewest


def most_players(context: LayoutContext) -> int:
    rules = context.game.rules
    return rules.players.max if rules else 99


def lay_out_area(
    context: LayoutContext, board: Map, letter: str, rings: list[list[Point]], arrows: list[Arrow]
) -> Region | None:
    """Place an area's name, spots and props. If they do not fit, report it and return None."""
    area = board.areas[letter]
    places = context.game.places["map"].under("areas", letter)
    names = [context.fit(" ".join(area.name.split()), NAME_STYLE, Box(0, 0, 999, 99), places.at("name"))]
    for share in (0.55, 0.65, 0.8, 0.95):
        wrapped = fit_text(context.fonts, area.name, NAME_STYLE, names[0].width * share)
        if len(wrapped.lines) == 2 and not wrapped.broke_a_word:
            names.append(wrapped)
            break
    badges = (symbols.BADGE[0] + 1, symbols.TALL_BADGE[0] + 1.5) if can_be_closed(context, area) else (0, 0)
    plates = [
        (math.ceil(NAME_INDENT + name.width + NAME_END + badge), height)
        for name, badge, height in zip(names, badges, PLATE_HEIGHTS, strict=False)
    ]
    placement = place(rings, [arrow for arrow in arrows if letter in arrow.areas], plates, area.spots, len(area.props))
    if placement is None:
        fix = "give it more cells (about 5 a spot, and 10 for its name), fewer spots, or a shorter name"
        context.report(
            places.at("spots"), f"{area.name} ({letter}) is too small for {counted(area.spots, 'spot')}; {fix}"
        )
        return None
    return Region(context, area, board.kinds[area.kind], rings, names[placement.plate_choice], placement)
