"""A copy shop: one PDF for each kind of paper, and a page that tells the clerk what to do."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from cardgen.documents.order import Grid, OrderLine, order_page
from cardgen.draw.document import Page
from cardgen.export.target import Bundle, ExportJob, Medium, Pdf, Target
from cardgen.model.geometry import Size
from cardgen.model.paper import paper_name
from cardgen.model.settings import Settings
from cardgen.pieces.piece import PieceKind
from cardgen.sheets.booklet import booklet, booklet_sheets
from cardgen.sheets.imposition import Sheet, impose
from cardgen.sheets.pages import PageComposer

_STEPS = "Give the shop this whole folder. order.pdf tells them all that they need to know."


def _make(job: ExportJob) -> Bundle:
    settings = job.composer.settings.model_copy(update={"sides": "duplex", "offset": (0, 0)})
    composer = replace(job.composer, settings=settings)
    _ = composer.catalogue.gettext
    reading_paper = paper_name(settings.document_paper)
    bundle = Bundle(_STEPS)
    lines = []
    grids: list[Grid] = []
    for name, flip in (("card-two-sided.pdf", settings.flip), ("card-one-sided.pdf", None)):
        has_backs = flip is not None
        sections = _sections(job, settings, has_backs)
        if sections:
            sheets = [sheet for _title, own in sections for sheet in own]
            pieces = [slot.piece for sheet in sheets for slot in sheet.slots]
            bundle.pdfs.append(Pdf(name, partial(_pages, composer, sections, has_backs), pieces, flip))
            lines.append(OrderLine(name, paper_name(settings.paper), _("Card, 300 gsm"), flip, len(sheets)))
            grids += _grids(name, sections, composer.paper)
    plain = _("Plain, 90 gsm")
    if job.rulebook:
        name = "plain-paper.pdf"
        bundle.pdfs.append(Pdf(name, partial(composer.document, job.rulebook, "Rulebook"), is_rulebook=True))
        if not job.booklet:
            lines.append(OrderLine(name, reading_paper, plain, None, len(job.rulebook)))
    if job.booklet:
        name = "plain-paper-booklet.pdf"
        bundle.pdfs.append(
            Pdf(name, partial(booklet, job.booklet, composer), flip_edge=settings.flip, is_rulebook=True)
        )
        lines.append(OrderLine(name, reading_paper, plain, settings.flip, booklet_sheets(len(job.booklet))))
    for assembly in job.assembly_pdfs():
        bundle.pdfs.append(assembly)
        lines.append(OrderLine(assembly.name, reading_paper, plain, None, len(list(assembly.pages()))))
    for board in [piece for piece in job.pieces if piece.kind is PieceKind.WHOLE_MAP]:
        poster = composer.poster(board)
        bundle.pdfs.append(Pdf("map.pdf", partial(list, [poster]), [board]))
        lines.append(OrderLine("map.pdf", "{:g} x {:g} mm".format(*poster.size), _("Matt poster, 200 gsm"), None, 1))
    order = order_page(job.prose, job.title, lines, grids)
    bundle.pdfs.insert(0, Pdf("order.pdf", partial(composer.document, order, "Order")))
    return bundle


def _sections(job: ExportJob, settings: Settings, has_backs: bool) -> list[tuple[str, list[Sheet]]]:
    """Return the title and the sheets of each deck or part, for its pieces with backs or for those without."""
    sections = []
    for group, pieces in job.groups.items():
        own = [piece for piece in pieces if bool(piece.back) == has_backs and piece.kind is not PieceKind.WHOLE_MAP]
        if own:
            sections.append((job.group_names[group], impose(own, settings)))
    return sections


def _pages(composer: PageComposer, sections: list[tuple[str, list[Sheet]]], has_backs: bool) -> Iterator[Page]:
    for title, sheets in sections:
        fronts = composer.fronts(sheets, title)
        if has_backs:
            for front, back in zip(fronts, composer.backs(sheets, title, bookmark=False), strict=True):
                yield front
                yield back
        else:
            yield from fronts


def _grids(file: str, sections: list[tuple[str, list[Sheet]]], paper: Size) -> Iterator[Grid]:
    first = 1
    for title, sheets in sections:
        slots = sheets[0].slots
        if slots[0].piece.kind is PieceKind.CARD and slots[0].piece.shares_cuts:
            yield Grid(file, range(first, first + len(sheets)), title, paper, [slot.trim for slot in slots])
        first += len(sheets)


COPY_SHOP = Target(_make, where="At a copy shop", medium=Medium.PAPER, title="a copy shop")
