"""Fill a booklet up to a whole number of sheets, so that none of its pages is blank."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.documents.flow import PAGES_A_SHEET, Block, DocumentPage, paginate
from cardgen.documents.prose import TextBlocks
from cardgen.draw import paths
from cardgen.draw.surface import Surface
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.face import Face, moved
from cardgen.model.geometry import Box
from cardgen.pieces.boxes.gift.art import BoxArt

_RULED_EVERY = 9
_LEAST_COVER_SHARE = 0.85


def with_spare_pages(
    pages: list[DocumentPage], blocks: Sequence[Block], engine: LayoutEngine, prose: TextBlocks
) -> list[DocumentPage]:
    """Return the pages and any spare ones. The last of those is a back cover, and the others are ruled for notes."""
    spare = -len(pages) % PAGES_A_SHEET
    if not spare:
        return pages
    _ = prose.context.game.catalogue.gettext
    headings = [_("Our house rules"), _("Who won, and when")]
    ruled = [_ruled_page(prose, heading) for heading in headings[: spare - 1]]
    page = prose.page.box
    # The two covers lie side by side on one sheet, so the back is as tall as the front. A figure's block adds 1 mm.
    has_front_cover = blocks[0].height > _LEAST_COVER_SHARE * page.height
    cover = page._replace(height=blocks[0].height - 1) if has_front_cover else page
    return [*pages, *ruled, _back_cover(engine, cover)]


def _ruled_page(prose: TextBlocks, title: str) -> DocumentPage:
    heading = prose.heading(title, 1)
    page = prose.page.box
    height = page.height - heading.height - 4
    tops = range(_RULED_EVERY, int(height), _RULED_EVERY)
    lines = paths.joined(paths.line([(0, y), (page.width, y)]) for y in tops)
    ruling = Block(height, lambda surface: surface.stroke(lines, 0.2, "slate"), wide=True)
    return replace(next(paginate([heading, ruling], prose.page)), bookmark=None)


def _back_cover(engine: LayoutEngine, page: Box) -> DocumentPage:
    art = BoxArt(engine, (), "rulebook")
    outline = paths.rect(page, 4)
    words = moved(art.back_cover(page.size), *page.centre)

    def paint(surface: Surface) -> None:
        surface.paint(outline, art.colours[1])
        with surface.clipped(outline):
            words(surface)
        surface.stroke(outline, 0.55)

    return DocumentPage(Face(page.grown(1), [paint], photos=art.photos), None)
