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
from cardgen.layout.context import LayoutContext
from cardgen.messages.phrases import span
from cardgen.model.geometry import Box, Matrix, Size

MOST_PICTURED = 4
_PICTURE = (62, 52)
_FIGURE = TextStyle("bold", 7.5, 4, 1, "left")


class OrderLine(NamedTuple):
    """One file to print. If it has a `flip_edge`, it is two-sided."""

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
    """Return the order: a table of the files, and a picture of how each size of card is cut."""
    _ = prose.context.game.catalogue.gettext
    wide = replace(prose, wide=True)
    sides = {"long": _("Two, flip on the long edge"), "short": _("Two, flip on the short edge"), None: _("One")}
    rows = [(_("File"), _("Size"), _("Paper"), _("Sides"), _("Sheets"))]
    rows += [(line.file, line.size, line.stock, sides[line.flip_edge], str(line.sheets)) for line in lines]
    how = _(
        "One copy of each file below, in colour, at **actual size (100%)**: no scaling, no “fit to page”."
        " The ruler on each card sheet must measure 50 mm."
    )
    heading = _("Print order: {title}", title=textwrap.shorten(title, 40, placeholder="…"))
    blocks = [wide.heading(heading, 1), *wide.paragraph(emphasised(how)), *wide.table(rows)]
    cutting = [_("Leave all the sheets **uncut**.")]
    if grids:
        cutting = [_("Cut these sheets from the front, in straight passes on the marks. Neighbours share a cut.")]
        if len(grids) > MOST_PICTURED:
            cutting.append(_("Cut every further sheet of cards on its marks in the same way."))
        cutting.append(_("Leave all other sheets **uncut**."))
    blocks += [wide.heading(_("Cutting"), 2), *wide.paragraph(emphasised(" ".join(cutting)))]
    blocks += [_pictured(prose.context, grid) for grid in grids[:MOST_PICTURED]]
    return list(paginate(blocks))


def _pictured(context: LayoutContext, grid: Grid) -> Block:
    """A sheet, with the place of each cut in mm from its left and its top edge."""
    _ = context.game.catalogue.gettext
    fonts = context.fonts
    sheet = Box(0, 0, *_PICTURE).fitted(grid.paper)
    sheet = Box(0.3, 15, *sheet.size)
    scale = sheet.width / grid.paper[0]
    across = sorted({round(x, 1) for card in grid.cards for x in (card.x, card.right)})
    down = sorted({round(y, 1) for card in grid.cards for y in (card.y, card.bottom)})
    width, height = (f"{side:g}" for side in grid.cards[0].size)
    numbers = span(grid.sheets[0], grid.sheets[-1])
    sheets = _("{count|sheet|sheets} {numbers}", count=len(grid.sheets), numbers=numbers)
    heading = f"{grid.name}: {grid.file}, {sheets}"
    facts = [
        _("{columns} across, {rows} down", columns=len(across) - 1, rows=len(down) - 1),
        _("Each {width} x {height} mm", width=width, height=height),
        _("Figures are mm from the left and the top edge."),
    ]

    def paint(surface: Surface) -> None:
        draw_text(surface, fonts, heading, Box(0, 0, COLUMN, 4.5), TextStyle("heavy", 9.5, 3, align="left"))
        surface.paint(paths.rect(sheet), "white", 0.35)
        for card in grid.cards:
            surface.paint(paths.rect(Matrix.placing(sheet.x, sheet.y, scale).bounds(card)), "butter")
        for cut in across:
            x = sheet.x + cut * scale
            surface.stroke(paths.line([(x, sheet.y - 1.5), (x, sheet.bottom)]), 0.2, "red")
            with surface.at(x, sheet.y - 2, rot=-90):
                draw_text(surface, fonts, f"{cut:g}", Box(0, -1.5, 8, 3), _FIGURE)
        for cut in down:
            y = sheet.y + cut * scale
            surface.stroke(paths.line([(sheet.x, y), (sheet.right + 1.5, y)]), 0.2, "red")
            draw_text(surface, fonts, f"{cut:g}", Box(sheet.right + 2, y - 1.5, 9, 3), _FIGURE)
        beside = Box(sheet.right + 13, sheet.y, COLUMN - sheet.right - 13, sheet.height)
        draw_text(surface, fonts, "\n".join(facts), beside, TextStyle("body", 9.5, 5, 1.4, "left"))

    return Block(sheet.bottom + 1, paint, 5)
