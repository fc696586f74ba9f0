"""The pages of a proof. They have the shape of a phone's screen, and their words can be read there without zooming."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.art.credit import CREDIT
from cardgen.documents.flow import Block, PageFormat, paginate
from cardgen.documents.prose import TextBlocks, body_style
from cardgen.draw import paths
from cardgen.draw.document import Page
from cardgen.draw.surface import Surface
from cardgen.draw.text.block import TextBlock, TextStyle, draw_text, fit_text
from cardgen.layout.context import LayoutContext
from cardgen.layout.face import Face, all_of
from cardgen.model.geometry import Box
from cardgen.pieces.piece import Piece
from cardgen.pieces.samples import framed

_SIZE = (120, 260)
_MARGIN = 5
_WIDTH = _SIZE[0] - 2 * _MARGIN
_PAGE = PageFormat(Box(0, 0, _WIDTH, _SIZE[1] - 2 * _MARGIN - 4), 1)
_GAP = 2
_ID_WIDTH = 13
_SMALL = body_style(7.5)._replace(leading=1.1, colour="grey")
_WARNING = body_style(9)._replace(font="bold", leading=1.1, colour="#C92F35")
_SMALL_WARNING = _WARNING._replace(size=6, min_size=6)
# A short set should take no more. To keep within it, more pictures go in a row, and the words are set smaller.
_PAGES_AIMED_AT = 8
_WORD_SIZES = {3: 10.5, 4: 10.5, 5: 10, 6: 9}


class ProofCard(NamedTuple):
    """A card, with the `words` to be read on it. A plain caption `is_only_words`, and needs no picture."""

    piece: Piece
    words: str
    is_only_words: bool
    warnings: Sequence[str] = ()


@dataclass(frozen=True)
class Proof:
    """What a proof shows. `facts` are lines about the set, and `sections` its cards, under their headings."""

    title: str
    covers: Sequence[Face]
    facts: Sequence[str]
    sections: Mapping[str, Sequence[ProofCard]]


def proof_document(context: LayoutContext, proof: Proof) -> list[Page]:
    """Lay out a proof."""
    setter = _Setter(context)
    for across in _WORD_SIZES:
        pages = list(paginate(list(setter.blocks(proof, across)), _PAGE))
        is_out_of_reach = len(pages) > 2 * _PAGES_AIMED_AT
        if len(pages) <= _PAGES_AIMED_AT or is_out_of_reach:
            break
    return [setter.page(page.face, f"{number} / {len(pages)}", page.bookmark) for number, page in enumerate(pages, 1)]


class _Setter:
    def __init__(self, context: LayoutContext) -> None:
        self._fonts = context.fonts
        self._credit = context.game.catalogue.line(CREDIT)
        self._prose = TextBlocks(context, wide=True, page=_PAGE)

    def page(self, face: Face, number: str, bookmark: str | None) -> Page:
        surface = Surface()
        with surface.at(_MARGIN, _MARGIN):
            surface.place(face.draw_once(low_ink=False))
            foot = Box(0, _PAGE.box.height + 2, _WIDTH - 12, 3)
            draw_text(surface, self._fonts, self._credit, foot, TextStyle("body", 5, align="left", colour="grey"))
            draw_text(surface, self._fonts, number, foot._replace(width=_WIDTH), TextStyle("bold", 7, align="right"))
        return Page(_SIZE, surface.finish(), bookmark)

    def blocks(self, proof: Proof, across: int) -> Iterator[Block]:
        yield self._prose.heading(proof.title, 1)
        if proof.covers:
            yield self._covers(proof.covers)
        for fact in proof.facts:
            yield from self._prose.paragraph(fact, above=1.4)
        for heading, cards in proof.sections.items():
            yield self._prose.heading(heading, 2)
            pictures = [card for card in cards if not card.words]
            for start in range(0, len(pictures), across):
                yield self._pictures(pictures[start : start + across], across)
            yield from (self._row(card, across) for card in cards if card.words)

    def _covers(self, faces: Sequence[Face]) -> Block:
        """Set them side by side, all of one height."""
        shapes = [face.bounds.width / face.bounds.height for face in faces]
        height = min((_WIDTH - _GAP * (len(faces) - 1)) / sum(shapes), 45)
        paints = []
        x = 0.0
        for face, shape in zip(faces, shapes, strict=True):
            paints.append(framed(face, face.bounds, Box(x, 0, shape * height, height)))
            x += shape * height + _GAP
        return Block(height + 1, all_of(paints))

    def _pictures(self, cards: Sequence[ProofCard], across: int) -> Block:
        width = _column_width(across)
        boxes = [_thumbnail_box(card.piece, width) for card in cards]
        captions = []
        for card in cards:
            warnings = [self._fit(warning, _SMALL_WARNING, width) for warning in card.warnings]
            captions.append([self._fit(_label(card.piece, " · "), _SMALL, width), *warnings])

        def paint(surface: Surface) -> None:
            for index, (card, box, lines) in enumerate(zip(cards, boxes, captions, strict=True)):
                with surface.at(index * (width + _GAP), 0):
                    framed(card.piece.front, card.piece.trim, box)(surface)
                    _draw_lines(surface, lines, Box(0, box.height + 0.7, width, 0))

        height = max(box.height + _height(lines) for box, lines in zip(boxes, captions, strict=True))
        return Block(height + 1.2, paint, 1.2)

    def _row(self, card: ProofCard, across: int) -> Block:
        piece = card.piece
        thumbnail = Box(0, 0, 0, 0) if card.is_only_words else _thumbnail_box(piece, 0.8 * _column_width(across))
        left = thumbnail.width + _GAP if thumbnail.width else 0
        label = self._fit(_label(piece, "\n"), _SMALL._replace(align="right"), _WIDTH / 3)
        width = _WIDTH - left - max(label.width, _ID_WIDTH) - 1
        lines = [self._fit(card.words, body_style(_WORD_SIZES[across])._replace(leading=1.12), width)]
        lines += [self._fit(warning, _WARNING, width) for warning in card.warnings]
        height = max(_height(lines), label.height, thumbnail.height) + 0.6

        def paint(surface: Surface) -> None:
            if thumbnail.width:
                framed(piece.front, piece.trim, thumbnail)(surface)
            _draw_lines(surface, lines, Box(left, 0, width, 0))
            label.draw(surface, Box(0, 0.6, _WIDTH, label.height))
            surface.stroke(paths.line([(0, height), (_WIDTH, height)]), 0.1, "slate")

        return Block(height, paint, 0.9)

    def _fit(self, text: str, style: TextStyle, width: float) -> TextBlock:
        return fit_text(self._fonts, text, style, width, 1e6)


def _column_width(across: int) -> float:
    return (_WIDTH - _GAP * (across - 1)) / across


def _height(lines: Sequence[TextBlock]) -> float:
    return sum(line.height + 0.3 for line in lines)


def _draw_lines(surface: Surface, lines: Sequence[TextBlock], top: Box) -> None:
    for index, line in enumerate(lines):
        line.draw(surface, Box(top.x, top.y + _height(lines[:index]), top.width, line.height))


def _thumbnail_box(piece: Piece, width: float) -> Box:
    fitted = Box(0, 0, width, 1.5 * width).fitted(piece.size)
    return Box(0, 0, fitted.width, fitted.height)


def _label(piece: Piece, between: str) -> str:
    """Return a card's id, and after it whether it is 18+ and how many copies it has."""
    marks = []
    if piece.adult:
        marks.append("18+")
    if piece.count > 1:
        marks.append(f"×{piece.count}")
    return piece.id + between + " ".join(marks) if marks else piece.id
