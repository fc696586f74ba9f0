"""The one page that tells a copy shop's clerk how to print and cut."""

import textwrap
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.documents.flow import COLUMN, Block, DocumentPage, paginate
from cardgen.documents.prose import TextBlocks, emphasised
from cardgen.draw import paths
from cardgen.draw.surface import Surface
from cardgen.draw.text.block import TextStyle, draw_text
from cardgen.draw.text.fonts import FontBook
from cardgen.messages.phrases import span
from cardgen.model.geometry import Box, Matrix, Size

MOST_PICTURED = 4
_PICTURE = (62, 52)
_FIGURE = TextStyle("bold", 7.5, 4, 1)


class OrderLine(NamedTuple):
    """A file with a `flip_edge` is two-sided."""

    file: str
    size: str
    stock: str
    flip_edge: str | None
    sheets: int


class Grid(NamedTuple):
    """The cards of the fullest of some `sheets` of a file."""

    file: str
    sheets: range
    name: str
    paper: Size
    cards: Sequence[Box]


def order_page(prose: TextBlocks, title: str, lines: Sequence[OrderLine], grids: Sequence[Grid]) -> list[DocumentPage]:
    wide = replace(prose, wide=True)
    rows = [("File", "Size", "Paper", "Sides", "Sheets")]
    for line in lines:
        sides = f"Two, flip on the {line.flip_edge} edge" if line.flip_edge else "One"
        rows.append((line.file, line.size, line.stock, sides, f"{line.sheets:,}"))
    how = (
        "One copy of each file, in colour, at **actual size (100%)**: no scaling, no “fit to page”."
        " The ruler on each card sheet must measure 50 mm."
    )
    blocks = [
        wide.heading(f"Print order: {textwrap.shorten(title, 40, placeholder='…')}", 1),
        *wide.paragraph(emphasised(how)),
        *wide.table(rows),
    ]
    cutting = "Cut these sheets from the front, in straight passes on the marks. Neighbours share a cut."
    if len(grids) > MOST_PICTURED:
        cutting += " Cut every further sheet of cards on its marks in the same way."
    cutting = f"{cutting} Leave all other sheets **uncut**." if grids else "Leave all the sheets **uncut**."
    blocks += [wide.heading("Cutting", 2), *wide.paragraph(emphasised(cutting))]
    blocks += [_pictured(prose.context.fonts, grid) for grid in grids[:MOST_PICTURED]]
    return list(paginate(blocks))


def _pictured(fonts: FontBook, grid: Grid) -> Block:
    """A sheet, with the place of each cut in mm from its left and its top edge."""
    sheet = Box(0, 0, *_PICTURE).fitted(grid.paper)
    sheet = Box(0.3, 15, *sheet.size)
    scale = sheet.width / grid.paper[0]
    across = sorted({round(x, 1) for card in grid.cards for x in (card.x, card.right)})
    down = sorted({round(y, 1) for card in grid.cards for y in (card.y, card.bottom)})
    width, height = grid.cards[0].size
    sheets = "sheets" if len(grid.sheets) > 1 else "sheet"
    heading = f"{grid.name}: {grid.file}, {sheets} {span(grid.sheets[0], grid.sheets[-1])}"
    facts = [
        f"{len(across) - 1} across, {len(down) - 1} down",
        f"Each {width:g} x {height:g} mm",
        "Figures are mm from the left and the top edge.",
    ]

    def paint(surface: Surface) -> None:
        draw_text(surface, fonts, heading, Box(0, 0, COLUMN, 4.5), TextStyle("heavy", 9.5, 3, align="left"))
        surface.paint(paths.rect(sheet), "white", 0.35)
        for card in grid.cards:
            surface.paint(paths.rect(Matrix.placing(sheet.x, sheet.y, scale).bounds(card)), "butter")
        for x in across:
            surface.stroke(
                paths.line([(sheet.x + x * scale, sheet.y - 1.5), (sheet.x + x * scale, sheet.bottom)]), 0.2, "red"
            )
            with surface.at(sheet.x + x * scale, sheet.y - 2, rot=-90):
                draw_text(surface, fonts, f"{x:g}", Box(0, -1.5, 8, 3), _FIGURE._replace(align="left"))
        for y in down:
            surface.stroke(
                paths.line([(sheet.x, sheet.y + y * scale), (sheet.right + 1.5, sheet.y + y * scale)]), 0.2, "red"
            )
            draw_text(
                surface,
                fonts,
                f"{y:g}",
                Box(sheet.right + 2, sheet.y + y * scale - 1.5, 9, 3),
                _FIGURE._replace(align="left"),
            )
        beside = Box(sheet.right + 13, sheet.y, COLUMN - sheet.right - 13, sheet.height)
        draw_text(surface, fonts, "\n".join(facts), beside, TextStyle("body", 9.5, 5, 1.4, "left"))

    return Block(sheet.bottom + 1, paint, 5)
