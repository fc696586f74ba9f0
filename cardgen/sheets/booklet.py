"""Half-size pages, two to a side, in the order in which a stack of sheets folds into a booklet."""

import math
from collections.abc import Iterator, Sequence

from cardgen.documents.flow import DocumentPage
from cardgen.draw.document import Page
from cardgen.draw.surface import Surface
from cardgen.draw.text.block import TextStyle, draw_text
from cardgen.draw.text.fonts import FontBook
from cardgen.model.geometry import Box
from cardgen.model.paper import PAPERS
from cardgen.model.settings import Settings

_TOP = 9
_NUMBER = TextStyle("bold", 8.5)


def booklet_sheets(page_count: int) -> int:
    return math.ceil(page_count / 4)


def booklet(pages: Sequence[DocumentPage], fonts: FontBook, settings: Settings) -> Iterator[Page]:
    """Yield each sheet's outside, then its inside. That is drawn upside down if sheets turn on the long edge."""
    height, width = PAPERS[settings.document_paper]
    last = 4 * booklet_sheets(len(pages)) - 1
    for side in range(2 * booklet_sheets(len(pages))):
        is_inside = side % 2 == 1
        surface = Surface()
        with surface.at(width / 2, height / 2, rot=180 if is_inside and settings.flip == "long" else 0):
            for half, index in enumerate((side, last - side) if is_inside else (last - side, side)):
                if index < len(pages):
                    area = Box((half - 1) * width / 2, -height / 2, width / 2, height)
                    _paint_page(surface, pages[index], index + 1, area, fonts, settings.low_ink)
        yield Page((width, height), surface.finish(), "Booklet" if side == 0 else None)


def _paint_page(surface: Surface, page: DocumentPage, number: int, area: Box, fonts: FontBook, low_ink: bool) -> None:
    bounds = page.face.bounds
    target = Box(area.centre[0] - bounds.width / 2, area.y + _TOP, *bounds.size)
    surface.place_in(page.face.drawing(low_ink), bounds, target)
    if number > 1:
        draw_text(surface, fonts, str(number), Box(target.x, area.bottom - 10.2, target.width, 4), _NUMBER)
