"""Half-size pages, two to a side, in the order in which a stack of sheets folds into a booklet."""

import math
from collections.abc import Iterator, Sequence

from cardgen.documents.flow import PAGES_A_SHEET, DocumentPage
from cardgen.draw.document import Page
from cardgen.draw.surface import Surface
from cardgen.draw.text.block import TextStyle, draw_text
from cardgen.model.geometry import Box
from cardgen.model.paper import PAPERS
from cardgen.sheets.pages import PageComposer

_TOP = 9
_NUMBER = TextStyle("bold", 8.5)


def booklet_sheets(page_count: int) -> int:
    return math.ceil(page_count / PAGES_A_SHEET)


def booklet(pages: Sequence[DocumentPage], composer: PageComposer) -> Iterator[Page]:
    """Yield each sheet's outside, then its inside. That is drawn upside down if sheets turn on the long edge."""
    settings = composer.settings
    height, width = PAPERS[settings.document_paper]
    last = len(pages) - 1
    for side in range(2 * booklet_sheets(len(pages))):
        is_inside = side % 2 == 1
        left, right = (side, last - side) if is_inside else (last - side, side)
        if pages[0].is_right_to_left:
            left, right = right, left
        surface = Surface()
        with surface.at(width / 2, height / 2, rot=180 if is_inside and settings.flip == "long" else 0):
            for x, index in ((-width / 2, left), (0, right)):
                _paint_page(surface, pages, index, Box(x, -height / 2, width / 2, height), composer)
        yield Page((width, height), surface.finish(), "Booklet" if side == 0 else None)


def _paint_page(surface: Surface, pages: Sequence[DocumentPage], index: int, area: Box, composer: PageComposer) -> None:
    """Paint one half of a side. The last page has the credit at its foot, and those inside have their number."""
    face = pages[index].face
    target = Box(area.centre[0] - face.bounds.width / 2, area.y + _TOP, *face.bounds.size)
    surface.place_in(face.drawing(composer.settings.low_ink), face.bounds, target)
    foot = Box(target.x + 1, area.bottom - 10.2, target.width - 2, 4)
    if index == len(pages) - 1:
        with surface.at(foot.x, foot.y):
            surface.place(composer.credit)
    elif index:
        draw_text(surface, composer.fonts, str(index + 1), foot, _NUMBER)
