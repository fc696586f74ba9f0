"""Fill a booklet up to a whole number of sheets, so that none of its pages is blank."""

from dataclasses import replace

from cardgen.documents.flow import PAGES_A_SHEET, Block, DocumentPage, paginate
from cardgen.documents.prose import TextBlocks
from cardgen.draw import paths
from cardgen.draw.surface import Surface
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.face import Face, moved
from cardgen.pieces.boxes.gift.art import BoxArt

_RULED_EVERY = 9


def with_spare_pages(pages: list[DocumentPage], engine: LayoutEngine, prose: TextBlocks) -> list[DocumentPage]:
    """Return the pages and any spare ones. The last of those is a back cover, and the others are ruled for notes."""
    spare = -len(pages) % PAGES_A_SHEET
    if not spare:
        return pages
    _ = prose.context.game.catalogue.gettext
    headings = [_("Our house rules"), _("Who won, and when")]
    ruled = [_ruled_page(prose, heading) for heading in headings[: spare - 1]]
    return [*pages, *ruled, _back_cover(engine, prose)]


def _ruled_page(prose: TextBlocks, title: str) -> DocumentPage:
    heading = prose.heading(title, 1)
    page = prose.page.box
    height = page.height - heading.height - 4
    tops = range(_RULED_EVERY, int(height), _RULED_EVERY)
    lines = paths.joined(paths.line([(0, y), (page.width, y)]) for y in tops)
    ruling = Block(height, lambda surface: surface.stroke(lines, 0.2, "slate"), wide=True)
    return replace(next(paginate([heading, ruling], prose.page)), bookmark=None)


def _back_cover(engine: LayoutEngine, prose: TextBlocks) -> DocumentPage:
    art = BoxArt(engine, (), "rulebook")
    page = prose.page.box
    outline = paths.rect(page, 4)
    words = moved(art.back_cover(page.size), *page.centre)

    def paint(surface: Surface) -> None:
        surface.paint(outline, art.colours[1])
        with surface.clipped(outline):
            words(surface)
        surface.stroke(outline, 0.55)

    return DocumentPage(Face(page.grown(1), [paint], photos=art.photos), None)
