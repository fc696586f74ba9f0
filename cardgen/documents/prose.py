"""Headings, paragraphs, lists and tables, in the house style."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from cardgen.documents.flow import FULL_PAGE, Block, PageFormat
from cardgen.draw import paths
from cardgen.draw.surface import Surface
from cardgen.draw.text.block import PaintIn, Span, TextBlock, TextStyle, draw_text, fit_text
from cardgen.draw.text.inline_icons import with_icons_unpacked
from cardgen.layout.context import LayoutContext
from cardgen.messages.problem import Location
from cardgen.model.colour import lightness, mix
from cardgen.model.geometry import Box

Words = str | Sequence[Span]


def body_style(size: float) -> TextStyle:
    """Return the style of running text. It never shrinks, since a page has room for more lines."""
    return TextStyle("body", size, size, 1.26, "left", "top", balance=False)


BODY = body_style(10)
CELL = body_style(9.5)._replace(leading=1.18)
MOST_LINES_TOGETHER = 12
INDENT = 7
PADDING = 1.6
# They start a flag. The hair space keeps them from running into one dash, and the joiners keep the flag on one line.
DASHES = "-\u2060\u200a\u2060-\u2060"


def _plain(words: Words) -> str:
    return words if isinstance(words, str) else "".join(span.text for span in words)


@dataclass(frozen=True)
class TextBlocks:
    """Makes blocks of text for a page. They are a column wide, unless `wide`."""

    context: LayoutContext
    # It finds the line that some text came from. In cardgen's own sentences, only the game's title can be at fault.
    place_of: Callable[[str], Location] | None = None
    wide: bool = False
    page: PageFormat = FULL_PAGE
    # What paints each icon that stands in a line.
    icons: dict[str, PaintIn] = field(default_factory=dict)

    @property
    def width(self) -> float:
        return self.page.box.width if self.wide else self.page.column

    @property
    def _accent(self) -> str:
        """The colour of banners and of steps' numbers."""
        cover = self.context.game.spec.cover
        return cover.colours[0] if cover and cover.colours else "yellow"

    @property
    def _on_accent(self) -> str:
        return "white" if lightness(self._accent) < 0.5 else "ink"

    def _pale(self, usual: str, whiteness: float) -> str:
        """Return the colour of a ground behind text: the usual one, or a tint of the cover's."""
        cover = self.context.game.spec.cover
        return mix(cover.colours[1], "white", whiteness) if cover and cover.colours else usual

    def _fit(self, words: Words, style: TextStyle, width: float) -> TextBlock:
        place = self.place_of(_plain(words)) if self.place_of else self.context.game.places["title"].at()
        block = self.context.fit(words, style, Box(0, 0, width, 1e6), place)
        return replace(block, icons=self.icons)

    def heading(self, words: Words, level: int) -> Block:
        """Return a heading. One of level 1 is a banner across the page."""
        text = _plain(words)
        size = {1: 20, 2: 14}.get(level, 11)
        style = body_style(size)._replace(font="display" if level < 3 else "heavy", leading=1.05)
        if level == 1:
            style = style._replace(colour=self._on_accent)
        lines = self._fit(text, style, (self.page.box.width - 10) if level == 1 else self.width)
        if level > 1:
            paint = partial(lines.draw, box=Box(0, 0, self.width, lines.height))
            return Block(lines.height, paint, 5 if level == 2 else 3.4, self.wide, leads=True)
        banner = Box(0.3, 0.3, self.page.box.width - 1.5, lines.height + 4)

        def paint_banner(surface: Surface) -> None:
            surface.paint(paths.rect(banner.moved(0.9, 0.9), 2.5), "ink")
            surface.paint(paths.rect(banner, 2.5), self._accent, 0.55)
            lines.draw(surface, Box(4.5, 2.3, self.page.box.width - 10, lines.height))

        return Block(banner.height + 2.6, paint_banner, 7, wide=True, leads=True, bookmark=with_icons_unpacked(text))

    def paragraph(
        self, words: Words, indent: float = 0, marker: str | None = None, above: float = 2.2
    ) -> Iterator[Block]:
        """Yield a paragraph, in parts if it is long. `marker` is a step's number, or empty for a bullet."""
        whole = self._fit(words, BODY, self.width - indent)
        for start in range(0, len(whole.lines), MOST_LINES_TOGETHER):
            part = whole.part(start, start + MOST_LINES_TOGETHER)
            paint = partial(self._paint_item, part, indent, None if start else marker)
            between_lines = (part.leading - 1) * part.em - 0.4
            yield Block(part.height + 0.4, paint, between_lines if start else above, self.wide)

    def _paint_item(self, lines: TextBlock, indent: float, marker: str | None, surface: Surface) -> None:
        is_mirrored = self.page.is_right_to_left
        lines.draw(surface, Box(0 if is_mirrored else indent, 0, self.width - indent, lines.height))
        x = indent - INDENT + 2.6 if marker else indent - 3.2
        if is_mirrored:
            x = self.width - x
        if marker == "":
            surface.paint(paths.circle(x, 1.9, 0.8), "ink", solid=True)
        elif marker:
            surface.paint(paths.circle(x, 1.8, 2.4), self._accent, 0.35)
            style = TextStyle("display", 9.5, colour=self._on_accent)
            draw_text(surface, self.context.fonts, marker, Box.around((x, 1.8), 3.8, 4), style)

    def small_print(self, words: str) -> Block:
        size = max(7.5, self.page.least_type)
        lines = self._fit(words, body_style(size)._replace(colour="grey"), self.width)
        return Block(lines.height, partial(lines.draw, box=Box(0, 0, self.width, lines.height)), 2.2, self.wide)

    def callout(self, paragraphs: Sequence[Words]) -> Iterator[Block]:
        """Yield a framed note, or plain paragraphs if it is taller than a page."""
        texts = [self._fit(words, BODY, self.width - 6) for words in paragraphs]
        height = sum(lines.height + 2 for lines in texts) + 4
        if height > self.page.box.height:
            yield from (block for words in paragraphs for block in self.paragraph(words))
            return

        def paint(surface: Surface) -> None:
            surface.paint(paths.rect(Box(0.2, 0, self.width - 0.4, height), 2.5), self._pale("cream", 0.88), 0.4)
            y = 2.8
            for lines in texts:
                lines.draw(surface, Box(3, y, self.width - 6, lines.height))
                y += lines.height + 2

        yield Block(height, paint, 3.2, self.wide)

    def table(self, rows: Sequence[Sequence[Words]]) -> Iterator[Block]:
        """Yield a table, whose first row is the header. With more than three columns it takes the page's width."""
        wide = self.wide or len(rows[0]) > 3
        rows = [[[Span(_plain(cell), "heavy")] for cell in rows[0]], *rows[1:]]
        if self.page.is_right_to_left:
            rows = [row[::-1] for row in rows]
        widths = self._column_widths(rows, self.page.box.width if wide else self.page.column)
        stays_whole = len(rows) < 12
        for index, row in enumerate(rows):
            cells = [self._fit(cell, CELL, width - 2 * PADDING) for cell, width in zip(row, widths, strict=True)]
            height = max(cell.height for cell in cells) + 2 * PADDING
            is_header = index == 0
            is_last = index == len(rows) - 1
            stripe = None if index % 2 else self._pale("cream", 0.88)
            paint = partial(_paint_row, cells, widths, height, self._pale("butter", 0.65) if is_header else stripe)
            yield Block(height, paint, 3 if is_header else 0, wide, leads=not is_last and (is_header or stays_whole))

    def _column_widths(self, rows: Sequence[Sequence[Words]], total: float) -> list[float]:
        """Return the columns' widths. Narrow ones get all they want, and the others share the rest."""
        wanted = [
            max(fit_text(self.context.fonts, cell, CELL, 1e6).width for cell in column) + 2 * PADDING + 0.5
            for column in zip(*rows, strict=True)
        ]
        widths = list(wanted)
        left = total
        for rank, index in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
            widths[index] = min(wanted[index], left / (len(wanted) - rank))
            left -= widths[index]
        return [max(width + left / len(widths), 2 * PADDING + 1) for width in widths]


def _paint_row(
    cells: Sequence[TextBlock], widths: Sequence[float], height: float, fill: str | None, surface: Surface
) -> None:
    surface.paint(paths.rect(Box(0, 0, sum(widths), height)), fill)
    surface.stroke(paths.line([(0, height), (sum(widths), height)]), 0.15, "slate")
    x = 0.0
    for cell, width in zip(cells, widths, strict=True):
        with surface.at(x + PADDING, PADDING):
            cell.draw(surface, Box(0, 0, width - 2 * PADDING, cell.height))
        x += width


def emphasised(text: str) -> list[Span]:
    """Return one of cardgen's own sentences, with `**this**` set heavy."""
    return [Span(part, "heavy" if index % 2 else "body") for index, part in enumerate(text.split("**"))]
