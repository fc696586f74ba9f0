"""The small pictures of the print guide."""

from collections.abc import Sequence
from itertools import product

from cardgen.documents.flow import Block
from cardgen.documents.prose import INDENT
from cardgen.draw import paths
from cardgen.draw.surface import Surface
from cardgen.draw.svg_path import svg_path
from cardgen.draw.text.block import TextStyle, draw_text
from cardgen.draw.text.fonts import FontBook
from cardgen.layout.context import LayoutContext
from cardgen.layout.face import Paint, moved
from cardgen.model.geometry import Box

_SMALL = TextStyle("bold", 8, 5, 1.05)
_UP = "M0-3V-9M-2.4-6.6L0-9L2.4-6.6"
_OVER = "M-6 1.5C-5-5.5 5-5.5 6 1.5M3.4-.2L6 1.5L7.6-1.1"
_TILE = (9.5, 12)


def turning(context: LayoutContext) -> Block:
    """The stack before and after it is turned."""
    _ = context.game.catalogue.gettext
    fonts = context.fonts

    def paint(surface: Surface) -> None:
        turn = 0 if context.settings.flip == "long" else 180
        for left, word, fill, rot in ((INDENT, _("FRONTS"), "white", 0), (INDENT + 42, _("BACKS"), "butter", turn)):
            sheet = Box(left, 1.5, 17, 24)
            for shift in (1.4, 0.7, 0):
                surface.paint(paths.rect(sheet.moved(shift, -shift), 0.6), fill, 0.3)
            with surface.at(*sheet.centre, rot=rot):
                surface.stroke(svg_path(_UP), 0.6)
                draw_text(surface, fonts, word, Box(-8, 0, 16, 5), _SMALL)
        with surface.at(INDENT + 30, 13.5, rot=turn / 2):
            surface.stroke(svg_path(_OVER), 0.7)
            surface.stroke(paths.line([(0, -8), (0, 7)]), 0.25, "grey", dash=(1.2, 1))

    return Block(27, paint, 3)


def easel(context: LayoutContext) -> Block:
    """The easel from the side, with a card on it."""
    _ = context.game.catalogue.gettext
    fonts = context.fonts

    def paint(surface: Surface) -> None:
        with surface.at(INDENT + 22, 25):
            surface.stroke(svg_path("M-5-2.6V0H19L10.6-20.5L1 0V1.3H6"), 0.7)
            surface.stroke(svg_path("M-3.6-.7L10.4-24"), 1.1, "pink")
            for word, x, y, reach in ((_("CARD"), -17, -17, 5), (_("LIP"), -17, -2, -6)):
                draw_text(surface, fonts, word, Box(x - 9, y - 2, 14, 4), _SMALL._replace(align="right"))
                surface.stroke(paths.line([(x + 6, y), (reach - 1, y)]), 0.2, "grey")
            surface.stroke(paths.line([(7.5, 1.6), (22, 1.6)]), 0.2, "grey")
            draw_text(surface, fonts, _("TAB, UNDER THE BASE"), Box(23, -0.4, 36, 4), _SMALL._replace(align="left"))

    return Block(29, paint, 3)


def map_tiles(fonts: FontBook, grid: tuple[int, int]) -> Block:
    from cardgen.pieces.board.tiles import tile_name  # Only a game with a map pays for the board's import.

    def paint(surface: Surface) -> None:
        for column, row in product(*map(range, grid)):
            tile = Box(INDENT + column * _TILE[0], row * _TILE[1], *_TILE)
            surface.paint(paths.rect(tile), "mint", 0.3)
            draw_text(surface, fonts, tile_name(column, row), tile, _SMALL)

    return Block(grid[1] * _TILE[1], paint, 3)


def box_steps(paints: Sequence[Paint]) -> dict[int, Block]:
    """Return the pictures of a kind of box, by the number of their step."""
    return {step: Block(29, moved(paint, INDENT + 8, 2), 2) for step, paint in enumerate(paints, 1)}
