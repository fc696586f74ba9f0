"""Sheets as pages: fronts with their marks, backs behind them, and the label, ruler and credit in the margins."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from cardgen.art.credit import CREDIT
from cardgen.documents.flow import DocumentPage
from cardgen.draw import paths
from cardgen.draw.document import Page
from cardgen.draw.surface import Drawing, Surface
from cardgen.draw.text.block import TextStyle, draw_text, fit_text
from cardgen.draw.text.fonts import FontBook
from cardgen.model.catalogue import Catalogue
from cardgen.model.geometry import Box, Matrix, Size
from cardgen.model.paper import PAPERS, paper_name
from cardgen.model.settings import Settings
from cardgen.pieces.piece import Piece, PieceKind
from cardgen.sheets.imposition import LABEL_MARGIN, MARGIN, STRIP, Axis, Sheet, Slot, mirror
from cardgen.sheets.marks import paint_marks

RULER = 50
_CREDIT_LENGTH = 115
POSTER_MARGIN = 6
_LABEL = TextStyle("bold", 7, 1, 1, "left")
_CREDIT = TextStyle("body", 6, 1, 1, "left", colour="grey")


@dataclass(frozen=True)
class PageComposer:
    """Makes the pages of one game on one paper."""

    fonts: FontBook
    title: str
    settings: Settings
    catalogue: Catalogue = field(default_factory=Catalogue)

    @property
    def paper(self) -> Size:
        return self.settings.paper_size

    @cached_property
    def turning(self) -> Matrix:
        """From a place on a front page to the place behind it on the back page."""
        return Matrix.placing(*self.settings.offset) @ mirror(self.paper, "x" if self.settings.flip == "long" else "y")

    def fronts(self, sheets: Sequence[Sheet], name: str) -> Iterator[Page]:
        """Yield a page for each sheet, with its cut marks. A folded sheet has its backs on it too."""
        _ = self.catalogue.gettext
        was_adult = False
        for number, sheet in enumerate(sheets, 1):
            surface = Surface()
            self.paint_fronts(surface, sheet.slots)
            if sheet.fold:
                self.paint_backs(surface, sheet.slots, mirror(self.paper, sheet.fold))
            paint_marks(surface, sheet, self.paper)
            pieces = [slot.piece for slot in sheet.slots]
            is_map = pieces[0].kind is PieceKind.MAP_TILE
            is_adult = any(piece.adult for piece in pieces)
            what = " + ".join(piece.label for piece in pieces) if is_map else name
            if is_adult:
                what += " (18+)"
            which = _("sheet {number} of {count}", number=number, count=len(sheets))
            self._margins(surface, sheet.labels, f"{what} · {which}", ruler=True)
            starts_a_section = number == 1 or is_adult != was_adult or is_map
            yield Page(self.paper, surface.finish(), what if starts_a_section else None)
            was_adult = is_adult

    def paint_fronts(self, surface: Surface, slots: Sequence[Slot]) -> None:
        for slot in slots:
            face = slot.piece.front
            with surface.transformed(slot.front):
                if slot.piece.count == 1:
                    surface.include(face.draw_once(self.settings.low_ink))
                else:
                    surface.place(face.drawing(self.settings.low_ink))

    def paint_backs(self, surface: Surface, slots: Sequence[Slot], turning: Matrix) -> None:
        for slot in slots:
            if slot.piece.back:
                with surface.transformed(slot.back(turning)):
                    surface.place(slot.piece.back.drawing(self.settings.low_ink))

    def backs(self, sheets: Sequence[Sheet], name: str, bookmark: bool) -> Iterator[Page]:
        """Yield a page of backs for each sheet. They have no marks, which would only show how far a printer drifts."""
        for number, sheet in enumerate(sheets, 1):
            surface = Surface()
            which = self.catalogue.gettext("back of sheet {number}", number=number)
            self._margins(surface, sheet.labels, f"{name} · {which}")
            self.paint_backs(surface, sheet.slots, self.turning)
            yield Page(self.paper, surface.finish(), f"{name}: backs" if bookmark and number == 1 else None)

    def backs_reach_the_margin(self, sheets: Sequence[Sheet]) -> bool:
        safe = Box(0, 0, *self.paper).grown(-6)
        boxes = (self.turning.bounds(slot.trim) for sheet in sheets[:1] for slot in sheet.slots if slot.piece.back)
        return not all(map(safe.holds, boxes))

    def document(self, pages: Sequence[DocumentPage], name: str) -> Iterator[Page]:
        """Yield the pages of a rulebook or a guide, centred on the paper and numbered."""
        paper = PAPERS[self.settings.document_paper]
        centre = paper[0] / 2, paper[1] / 2
        for number, page in enumerate(pages, 1):
            surface = Surface()
            bounds = page.face.bounds
            surface.place_in(page.face.drawing(self.settings.low_ink), bounds, Box.around(centre, *bounds.size))
            with surface.at(centre[0] - bounds.width / 2 + 1, paper[1] - MARGIN - STRIP):
                surface.place(self.credit)
                style = TextStyle("bold", 7, align="right")
                draw_text(surface, self.fonts, f"{number} / {len(pages)}", Box(0, 0, bounds.width - 2, STRIP), style)
            bookmark = page.bookmark
            if number == 1 and not bookmark:
                bookmark = name
            yield Page(paper, surface.finish(), bookmark)

    def poster(self, piece: Piece) -> Page:
        """Return a piece on a page of its own size. The credit lies in the white between its frame and its edge."""
        surface = Surface()
        with surface.at(POSTER_MARGIN, POSTER_MARGIN):
            surface.place(piece.front.drawing(self.settings.low_ink))
        with surface.at(2 * POSTER_MARGIN + 3, POSTER_MARGIN + piece.size[1] - STRIP + 0.4):
            draw_text(surface, self.fonts, self.catalogue.line(CREDIT), Box(0, 1, 150, 2), _CREDIT)
        return Page(piece.trim.grown(POSTER_MARGIN).size, surface.finish(), piece.label)

    def paint_between_marks(self, surface: Surface, what: str) -> None:
        """The label and the credit, on a cutting machine's sheet: outside its safe area, and away from its marks."""
        width, height = self.paper
        draw_text(surface, self.fonts, self._label(what), Box(40, MARGIN, width - 80, STRIP), _LABEL)
        with surface.at(40, height - MARGIN - STRIP):
            surface.place(self.credit)

    def _label(self, what: str) -> str:
        parts = [self.title, what, paper_name(self.settings.paper), self.catalogue.gettext("print at 100%")]
        return " ".join(" · ".join(parts).split())

    def _margins(self, surface: Surface, labels: Axis, what: str, ruler: bool = False) -> None:
        """Paint the label in one margin, and the credit and the ruler in the other."""
        width, height = self.paper
        along, across = (width, height) if labels == "y" else (height, width)
        length = along - 2 * LABEL_MARGIN
        is_narrow = length < _CREDIT_LENGTH + RULER
        # On small paper the credit goes under the label.
        words = f"{self._label(what)}\n{self.catalogue.line(CREDIT)}" if is_narrow else self._label(what)
        label = fit_text(self.fonts, words, _LABEL, length, STRIP)
        turn = Matrix() if labels == "y" else Matrix(0, -1, 1, 0, 0, height)
        with surface.transformed(turn):
            box = Box(LABEL_MARGIN, MARGIN, length, STRIP)
            label.draw(surface, box)
            with surface.at(LABEL_MARGIN, across - MARGIN - STRIP):
                if not is_narrow:
                    surface.place(self.credit)
                if ruler and length > RULER + 10:
                    with surface.at(length - RULER - 1):
                        surface.place(self._ruler)

    @cached_property
    def credit(self) -> Drawing:
        """The line that credits the art."""
        surface = Surface()
        words = fit_text(self.fonts, self.catalogue.line(CREDIT), _CREDIT, _CREDIT_LENGTH, STRIP)
        words.draw(surface, Box(0, 0, _CREDIT_LENGTH, STRIP))
        return surface.finish()

    @cached_property
    def _ruler(self) -> Drawing:
        surface = Surface()
        foot = STRIP - 0.3
        ticks = [paths.line([(mm, foot), (mm, foot - (2.8 if mm % 10 == 0 else 1.2))]) for mm in range(RULER + 1)]
        surface.stroke(paths.joined([paths.line([(0, foot), (RULER, foot)]), *ticks]), 0.15)
        draw_text(surface, self.fonts, f"{RULER} mm", Box(-10, 0, 9, STRIP), _LABEL)
        return surface.finish()
