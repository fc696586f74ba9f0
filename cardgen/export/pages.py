"""One face a page, in vector and with no marks: what online card printers, and a shop's own imposition, ask for."""

from collections.abc import Iterator, Sequence
from functools import partial

from cardgen.draw.document import Page
from cardgen.draw.surface import Surface
from cardgen.export.target import Bundle, ExportJob, Pdf, Target
from cardgen.layout.face import Face
from cardgen.messages.phrases import counted
from cardgen.model.geometry import Box
from cardgen.pieces.piece import Piece

USUAL_BLEED = 3
_CUT_AS = {"rect": "", "round": ", to be cut round", "hex": ", to be cut as regular hexagons"}
_STEPS = """One PDF for each deck. A page is one face with {bleed:g} mm of bleed, and its TrimBox is the card.
Each copy's front is followed by its back, where the deck has backs.

{decks}

Only the cards are here. Get the tokens, map, boxes and rulebook from "cardgen build"."""


def _make(job: ExportJob) -> Bundle:
    settings = job.composer.settings
    pdfs = [Pdf(f"{deck}.pdf", partial(_pages, cards, settings.low_ink), cards) for deck, cards in job.decks.items()]
    lines = []
    for deck, cards in job.decks.items():
        width, height = cards[0].size
        count = counted(sum(card.count for card in cards), "card")
        lines.append(f"{deck}.pdf: {count} of {width:g} x {height:g} mm{_CUT_AS[cards[0].cut.shape]}")
    return Bundle(_STEPS.format(bleed=settings.bleed, decks="\n".join(lines)), pdfs=pdfs)


def _pages(cards: Sequence[Piece], low_ink: bool) -> Iterator[Page]:
    """Yield each copy's front and back. If only some have a back, the rest get a blank one, to keep the order."""
    has_backs = any(card.back for card in cards)
    for card in cards:
        bounds = card.front.bounds
        drawings = [card.front.draw_once(low_ink)]
        if has_backs:
            drawings.append((card.back or Face(bounds)).drawing(low_ink))
        for drawing in drawings * card.count:
            surface = Surface()
            with surface.at(-bounds.x, -bounds.y):
                surface.place(drawing)
            yield Page(bounds.size, surface.finish(), trim=Box(-bounds.x, -bounds.y, *card.size))


PAGES = Target(
    _make,
    USUAL_BLEED,
    takes_bleed=True,
    where="At an online card printer that takes PDFs",
    title="an online card printer",
)
