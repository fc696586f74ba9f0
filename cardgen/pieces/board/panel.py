"""The panel under the island: the round track and the legend. Nothing on it crosses the seam down its middle."""

import math
from dataclasses import dataclass, field
from functools import partial

from cardgen.draw import paths
from cardgen.draw.surface import Surface
from cardgen.draw.text.block import TextStyle, draw_text
from cardgen.layout.context import LayoutContext
from cardgen.layout.face import Paint
from cardgen.model.geometry import Box
from cardgen.model.map import SPOT_MM, AreaKind, Map, MapRules
from cardgen.pieces.board import symbols
from cardgen.pieces.board.areas import can_be_closed, most_players
from cardgen.pieces.board.outlines import TILE
from cardgen.pieces.board.placement import SEAM_CLEARANCE

HALF_ROW = 10
PITCH = SPOT_MM + 1
FIRST_ROW = 9.5
SECOND_ROW = 36
TRACK_LEFT = TILE[0] - SEAM_CLEARANCE + 1 - HALF_ROW * PITCH
LEGEND = Box(196, FIRST_ROW, 175, SPOT_MM)
_NOTE = TextStyle("bold", 11, 5, 1, "left")


def panel_height(board: Map) -> float:
    return SECOND_ROW + 2 + PITCH * max(math.ceil((board.rounds - HALF_ROW) / (2 * HALF_ROW)), 1)


def round_cell(number: int) -> Box:
    """Return a round's cell. The first row has half as many, to leave room for the legend."""
    if number <= HALF_ROW:
        return Box(TRACK_LEFT + (number - 1) * PITCH, FIRST_ROW, SPOT_MM, SPOT_MM)
    row, column = divmod(number - 1 - HALF_ROW, 2 * HALF_ROW)
    x = TRACK_LEFT + column * PITCH
    if column >= HALF_ROW:
        x += 2 * SEAM_CLEARANCE - 1
    return Box(x, SECOND_ROW + row * PITCH, SPOT_MM, SPOT_MM)


@dataclass
class TrackPanel:
    """The panel, with its top at y = 0.

    `sources` are kept for each side of the seam, so that a new price reprints only one tile.
    """

    context: LayoutContext
    board: Map
    rules: MapRules | None
    paints: list[Paint] = field(default_factory=list)
    sources: tuple[list[object], list[object]] = field(default_factory=lambda: ([], []))

    def __post_init__(self) -> None:
        frame = paths.rect(Box(6.5, 0, 2 * TILE[0] - 13, panel_height(self.board)), 4)
        self.paints.append(lambda surface: surface.paint(frame, "white", 0.8))
        self._track()
        self._legend()
        self._symbols()

    def _add(self, box: Box, paint: Paint, *source: object) -> None:
        self.paints.append(paint)
        left, right = self.sources
        side = right if box.x > TILE[0] else left
        side.append(source)

    def _say(self, key: str, box: Box, style: TextStyle = _NOTE, **values: str) -> None:
        text, place = self.context.word(key, **values)
        self._add(box, self.context.text(text, place, box, style), text)

    def _track(self) -> None:
        rise = self.rules.price_rises_in if self.rules else math.inf
        free = self.rules.free_token if self.rules else None
        for number in range(1, self.board.rounds + 1):
            fill = "butter" if number < rise else "peach"
            if number == rise:
                fill = symbols.WARNING_RED
            kind = self.board.kinds[free.kind] if free and number % free.every == 0 else None
            paint = partial(self._paint_round, number, fill, kind)
            self._add(round_cell(number), paint, number, fill, kind and kind.canonical())
        if self.rules:
            self._say("map-early", Box(10, 3, 108, 5.5), TextStyle("heavy", 13, 5, 1, "left"))
            late = TextStyle("heavy", 13, 5, 1, "left", colour=symbols.WARNING_RED)
            self._say("map-late", Box(10, SECOND_ROW - 6.5, 176, 5.5), late)
        if free:
            self.paints.append(lambda surface: symbols.draw_disc(surface, self.board.kinds[free.kind], (123, 5.7), 2.3))
            self._say("map-free-token", Box(127, 3, 61, 5.5), name=free.name)

    def _paint_round(self, number: int, fill: str, kind: AreaKind | None, surface: Surface) -> None:
        cell = round_cell(number)
        is_rise = fill == symbols.WARNING_RED
        surface.paint(paths.rect(cell, symbols.CORNER), fill, 1.6 if is_rise and surface.low_ink else 0.5)
        style = TextStyle("display", 21, colour="white" if is_rise else "ink")
        draw_text(surface, self.context.fonts, str(number), cell.grown(-1), style)
        if kind:
            symbols.draw_disc(surface, kind, (cell.right - 3.2, cell.y + 3.2), 2.3)

    def _legend(self) -> None:
        rules = self.rules
        kinds = sorted(self.board.kinds, key=lambda kind: not rules or kind != rules.open_kind)
        step = (LEGEND.width + 2) / len(kinds)
        for index, key in enumerate(kinds):
            kind = self.board.kinds[key]
            box = Box(LEGEND.x + index * step, LEGEND.y, step - 2, LEGEND.height)
            style = TextStyle("display", 13, 5, 1, outline=0.6, outline_colour=kind.fill)
            place = self.context.game.places["map"].at("kinds", key, "name")
            self._add(box, partial(_paint_kind, kind, box), kind.canonical())
            self.paints.append(
                self.context.text(kind.name, place, Box(box.x + 1, box.y + 10.6, box.width - 2, 5.4), style)
            )
        if rules:
            centred = TextStyle("bold", 11, 5, 1)
            self._say("map-open", Box(LEGEND.x, 3, step - 2, 5.5), centred)
            if len(kinds) > 1:
                self._say("map-restricted", Box(LEGEND.x + step, 3, LEGEND.width - step, 5.5), centred)

    def _symbols(self) -> None:
        """Explain the arrow between neighbours, and the badges of areas that can be closed."""
        y = SECOND_ROW - 4.7
        self.paints.append(lambda surface: symbols.draw_arrow(surface, (200.7, y), 0))
        self._say("map-neighbours", Box(207, y - 2.75, 28, 5.5))
        closing = {area.players for area in self.board.areas.values() if can_be_closed(self.context, area)}
        most = most_players(self.context)
        for index, players in enumerate(sorted(closing)):
            width = 134 / len(closing)
            badge = Box(237 + index * width, y - 3.1, *symbols.BADGE)
            paint = partial(symbols.draw_badge, fonts=self.context.fonts, box=badge, players=players, most=most)
            self._add(badge, paint, most)
            self._say("map-closed", Box(badge.right + 2, y - 2.75, max(width - 16, 1), 5.5), players=str(players))


def _paint_kind(kind: AreaKind, box: Box, surface: Surface) -> None:
    outline = paths.rect(box, symbols.CORNER)
    symbols.draw_ground(surface, kind, outline, box)
    surface.stroke(outline, 0.5)
    symbols.draw_disc(surface, kind, (box.centre[0], box.y + 5.7), 4.3)
