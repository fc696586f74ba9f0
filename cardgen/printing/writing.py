"""Write a game's pages as PDFs, and keep note of what each file shows."""

from collections.abc import Iterable
from typing import BinaryIO

from cardgen.art.credit import CREDIT
from cardgen.draw.document import Page, PdfProperties, write_pdf
from cardgen.model.photo import FramedPhoto, RenderedPhoto
from cardgen.pieces.piece import Piece, PieceKind
from cardgen.printing.prepare import PreparedGame


class PdfWriter:
    """`shows` fills as files are written. With it, a later run can tell which of them hold what is 18+ by then."""

    def __init__(self, prepared: PreparedGame) -> None:
        self._prepared = prepared
        self.shows: dict[str, list[str]] = {}

    def write(
        self, name: str, pages: Iterable[Page], file: BinaryIO, flip_edge: str | None = None, photo_side: int = 0
    ) -> None:
        """Write one PDF. With a `photo_side`, no photo has more pixels than that across."""
        game = self._prepared.selection.game
        shown = self.shows.setdefault(name, [])

        def render(framed: FramedPhoto) -> RenderedPhoto:
            shown.append(framed.photo.digest)
            return self._prepared.renderer.render(framed)

        title = f"{game.title}: {name.removesuffix('.pdf').replace('-', ' ')}"
        write_pdf(file, pages, render, PdfProperties(title, CREDIT, game.spec.language, flip_edge, photo_side))

    def note_samples(self, name: str, pieces: Iterable[Piece], is_rulebook: bool) -> None:
        """Note the cards that a file shows as examples, if it holds a box or the rulebook."""
        samples = self._prepared.print_set.context.samples
        has_box = any(piece.kind is PieceKind.BOX for piece in pieces)
        for part, is_in_file in (("box", has_box), ("rulebook", is_rulebook)):
            if is_in_file:
                self.shows.setdefault(name, []).extend(sorted(samples.get(part, ())))
