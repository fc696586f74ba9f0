"""The small pictures of the print guide."""

from itertools import product

from cardgen.documents.flow import Block, moved
from cardgen.documents.prose import INDENT
from cardgen.draw import paths
from cardgen.draw.surface import Surface
from cardgen.draw.svg_path import svg_path
from cardgen.draw.text.block import TextStyle, draw_text
from cardgen.draw.text.fonts import FontBook
from cardgen.model.geometry import Box
from cardgen.pieces.nets.net import GLUE_COLOUR

_SMALL = TextStyle("bold", 8, 5, 1.05)
_UP = "M0-3V-9M-2.4-6.6L0-9L2.4-6.6"
_OVER = "M-6 1.5C-5-5.5 5-5.5 6 1.5M3.4-.2L6 1.5L7.6-1.1"
_TILE = (9.5, 12)


def turning(fonts: FontBook, flip: str) -> Block:
    """The stack before and after it is turned."""

    def paint(surface: Surface) -> None:
        turn = 0 if flip == "long" else 180
        for left, word, fill, rot in ((INDENT, "FRONTS", "white", 0), (INDENT + 42, "BACKS", "butter", turn)):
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


def easel(fonts: FontBook) -> Block:
    """From the side, with a card on it."""

    def paint(surface: Surface) -> None:
        with surface.at(INDENT + 22, 25):
            surface.stroke(svg_path("M-5-2.6V0H19L10.6-20.5L1 0V1.3H6"), 0.7)
            surface.stroke(svg_path("M-3.6-.7L10.4-24"), 1.1, "pink")
            for word, x, y, reach in (("CARD", -17, -17, 5), ("LIP", -17, -2, -6)):
                draw_text(surface, fonts, word, Box(x - 5, y - 2, 10, 4), _SMALL._replace(align="right"))
                surface.stroke(paths.line([(x + 6, y), (reach - 1, y)]), 0.2, "grey")
            surface.stroke(paths.line([(7.5, 1.6), (22, 1.6)]), 0.2, "grey")
            draw_text(surface, fonts, "TAB, UNDER THE BASE", Box(23, -0.4, 36, 4), _SMALL._replace(align="left"))

    return Block(29, paint, 3)


def map_tiles(fonts: FontBook, grid: tuple[int, int]) -> Block:
    from cardgen.pieces.board.tiles import tile_name  # Only a game with a map pays for the board's import.

    def paint(surface: Surface) -> None:
        for column, row in product(*map(range, grid)):
            tile = Box(INDENT + column * _TILE[0], row * _TILE[1], *_TILE)
            surface.paint(paths.rect(tile), "mint", 0.3)
            draw_text(surface, fonts, tile_name(column, row), tile, _SMALL)

    return Block(grid[1] * _TILE[1], paint, 3)


def gift_box(fonts: FontBook) -> dict[int, Block]:
    """Return a picture for each of the guide's steps."""

    def score(surface: Surface) -> None:
        surface.stroke(svg_path("M-3 5H45M-3 19H45M7-2V26M35-2V26"), 0.3, "grey", dash=(1, 0.7))
        surface.paint(svg_path("M7 0H35V5H42V19H35V24H7V19H0V5H7Z"), "butter", 0.35)
        surface.paint(paths.rect(Box(-2, 5.2, 50, 2.6)), "fog", 0.25)
        surface.stroke(svg_path("M22 5L27-2"), 1, "pink")

    def join(surface: Surface) -> None:
        surface.paint(svg_path("M28 5L32 8V16L28 19Z"), GLUE_COLOUR, 0.3)
        surface.paint(paths.rect(Box(0, 0, 28, 24)), "butter", 0.35)
        surface.stroke(svg_path("M0 5H28M0 19H28"), 0.2, "grey")
        surface.paint(paths.rect(Box(44, 5, 7, 14)), "butter", 0.35)
        surface.stroke(svg_path("M42 12H34.5M37 9.8L34.5 12L37 14.2"), 0.6)

    def tray(surface: Surface) -> None:
        surface.paint(svg_path("M12 2H50L38 13H0Z"), "white", 0.35)
        surface.stroke(svg_path("M12 2V11H40M12 11L10 13"), 0.25)
        surface.paint(svg_path("M12 2.2L9 5.8V12L12 10.8Z"), GLUE_COLOUR, 0.25)

    def front(surface: Surface) -> None:
        surface.paint(svg_path("M0 13H38V22H0Z"), "butter", 0.35)
        surface.paint(svg_path("M38 13L50 2V11L38 22Z"), "yellow", 0.35)

    def fold(surface: Surface) -> None:
        tray(surface)
        front(surface)

    def divide(surface: Surface) -> None:
        tray(surface)
        for x in (13, 26):
            surface.paint(svg_path(f"M{x} 14L{x + 12} 3V11L{x} 22Z"), "pink", 0.3)
        front(surface)
        surface.stroke(svg_path("M0 23.5V25.5M0 24.5H13M13 23.5V25.5"), 0.25)
        draw_text(surface, fonts, "mm", Box(14, 22.5, 7, 4), _SMALL)

    paints = (score, join, fold, divide)
    return {step: Block(29, moved(paint, INDENT + 8, 2), 2) for step, paint in enumerate(paints, 1)}
