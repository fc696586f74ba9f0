"""The board cut into tiles that overlap."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from cardgen.draw import paths
from cardgen.draw.surface import Surface
from cardgen.draw.text.block import TextStyle, draw_text
from cardgen.draw.text.fonts import FontBook
from cardgen.layout.context import LayoutContext
from cardgen.layout.face import Paint
from cardgen.model.geometry import Box, Size
from cardgen.pieces.board.board import Board
from cardgen.pieces.board.outlines import TILE
from cardgen.pieces.piece import Piece, PieceKind, rectangular_cut

# A tile runs on under its neighbours to the right and below, so a crooked cut shows map and not table.
OVERLAP = 6
_TAG_INSET = OVERLAP / 2 + 0.7


def tile_grid(size: Size) -> tuple[int, int]:
    return math.ceil(size[0] / TILE[0]), math.ceil(size[1] / TILE[1])


def tile_name(column: int, row: int) -> str:
    return f"{chr(ord('A') + row)}{column + 1}"


def tiles(board: Board, context: LayoutContext) -> Iterator[Piece]:
    """Yield the board's tiles, row by row."""
    _ = context.game.catalogue.gettext
    fonts = context.fonts
    columns, rows = tile_grid(board.size)
    for row, column in product(range(rows), range(columns)):
        x, y = column * TILE[0], row * TILE[1]
        owned = Box(x, y, min(TILE[0], board.size[0] - x), min(TILE[1], board.size[1] - y))
        width, height = owned.size
        tags = []
        if column + 1 < columns:
            width += OVERLAP
            tags.append(_tag(fonts, tile_name(column + 1, row), (TILE[0] + _TAG_INSET, min(20, owned.height / 2))))
        if row + 1 < rows:
            height += OVERLAP
            tags.append(_tag(fonts, tile_name(column, row + 1), (min(20, owned.width / 2), TILE[1] + _TAG_INSET)))
        size = width, height
        face = board.window(Box(x, y, *size), owned)
        tagged = replace(face, paints=[*face.paints, *tags])
        name = tile_name(column, row)
        yield Piece(
            name, _("Map tile {name}", name=name), PieceKind.MAP_TILE, "map", size, rectangular_cut(size), tagged
        )


def whole_map(board: Board) -> Piece:
    face = board.window(Box(0, 0, *board.size))
    return Piece("poster", "Map", PieceKind.WHOLE_MAP, "map", board.size, rectangular_cut(board.size), face)


def _tag(fonts: FontBook, name: str, centre: tuple[float, float]) -> Paint:
    """On the overlap, the name of the tile that will cover it."""

    def paint(surface: Surface) -> None:
        box = Box.around(centre, 4, 4)
        surface.paint(paths.rect(box, 1), "white", 0.2)
        draw_text(surface, fonts, name, box.grown(-0.3), TextStyle("bold", 7))

    return paint
