"""Set a layout's `text`, and judge whether it can be read."""

import re
from dataclasses import replace

from cardgen.draw.text.block import Span, TextBlock, TextStyle
from cardgen.draw.text.capitals import in_capitals
from cardgen.draw.text.inline_icons import icons_named, with_icons_packed, with_icons_unpacked
from cardgen.layout.face import Paint
from cardgen.layout.pictures import PicturePainter
from cardgen.layout.placing import turn_about_centre
from cardgen.layout.subject import Binder
from cardgen.messages.phrases import quoted
from cardgen.messages.problem import Location, Severity, SourceMap
from cardgen.model.geometry import MM_PER_POINT, Box
from cardgen.model.layout import TextElement

SMALLEST_COMFORTABLE_PT = 9
# Nobody reads a dedication across the table, so it may be smaller than a card's text.
SMALLEST_DEDICATION_PT = 6
_BOTH = re.compile(r"\*\*\*(?=[^\s*])([^*]+?)\*\*\*")
_BOLD = re.compile(r"\*\*(.+?)\*\*", re.DOTALL)
_ITALIC = re.compile(r"(?<!\*)\*(?=[^\s*])([^*]+?)(?<=\S)\*(?!\*)")


class TextSetter:
    """Sets the text of one face, whose edge is `frame`, and notes in `boxes` where it lies.

    With `hyphenates`, all text may be hyphenated. A card's own always may.
    """

    def __init__(self, binder: Binder, pictures: PicturePainter, frame: Box, scale: float, hyphenates: bool) -> None:
        self.boxes: list[Box] = []
        self._binder = binder
        self._context = binder.context
        self._pictures = pictures
        self._frame = frame
        self._scale = scale
        self._hyphenates = hyphenates

    def paint(self, element: TextElement, places: SourceMap, box: Box) -> Paint:
        """Fit the element's text into the box, and return what paints it."""
        binder = self._binder
        is_the_cards_text = "{text}" in element.text
        font = self._font(element, "font", places)
        colour = binder.colour(element, "colour", places)
        icons = {}
        with binder.value(element, "text", places) as text:
            if element.inline_icons:
                side = element.size * MM_PER_POINT * 1.1
                for name in icons_named(text):
                    icons[name] = self._pictures.icon(name, (side, side), colour, is_tinted=False)
                text = with_icons_packed(text)
            if element.upper:
                text = in_capitals(text, self._context.game.spec.language)
        style = TextStyle(
            font,
            element.size,
            min(element.min_size / self._scale, element.size),
            element.leading,
            "centre" if element.align == "center" else element.align,
            element.valign,
            colour,
            element.outline,
            binder.colour(element, "outline_colour", places),
            hyphenates=self._hyphenates or is_the_cards_text,
        )
        spans = self._spans(element, text, font, places)
        place = binder.place_to_report(element.text, places.at("text"))
        block = self._context.fit(spans, style, box, place, binder.card_id)
        if text:
            was_shrunk = block.size < element.size or self._scale < 1
            if block.fits and is_the_cards_text and was_shrunk:
                self._judge_size(text, block.size * self._scale, element, place)
            elif block.fits and "{cover.dedication}" in element.text and block.size < element.size:
                self._judge_dedication(block.size * self._scale, place)
            self._note_extent(block, element, places, box)
        if icons:
            block = replace(block, icons=icons)
        return lambda surface: block.draw(surface, box)

    def _font(self, element: TextElement, key: str, places: SourceMap) -> str:
        name: str = getattr(element, key)
        if self._context.fonts.knows(name):
            return name
        with self._binder.value(element, key, places) as name:
            self._context.fonts.stack(name, "")  # It raises if there is no such font.
            return name

    def _spans(self, element: TextElement, text: str, font: str, places: SourceMap) -> list[Span]:
        """Split the text at those of `***`, `**` and `*` that the element has fonts for."""
        spans = [Span(text, font)]
        if element.bold:
            bold = self._font(element, "bold", places)
            if element.italic and "***" in text:
                both = f"{bold}-italic"
                spans = _emphasised(spans, _BOTH, both if self._context.fonts.knows(both) else bold)
            spans = _emphasised(spans, _BOLD, bold)
        if element.italic:
            spans = _emphasised(spans, _ITALIC, self._font(element, "italic", places))
        return spans

    def _judge_size(self, text: str, printed: float, element: TextElement, place: Location) -> None:
        if printed >= SMALLEST_COMFORTABLE_PT:
            return
        too_small = printed < min(element.min_size, element.size) - 0.01
        fix = "shorten it" if self._scale >= 1 else "shorten it, or give this size of card a layout of its own"
        message = f"{quoted(with_icons_unpacked(text))} fits only at {printed:.3g} pt, which is hard to read; {fix}"
        self._context.report(place, message, "error" if too_small else "warning", self._binder.card_id)

    def _judge_dedication(self, printed: float, place: Location) -> None:
        if printed < SMALLEST_DEDICATION_PT:
            # The message names no size, so that every back that is too small gives the same one warning.
            message = f"the dedication prints under {SMALLEST_DEDICATION_PT} pt, which is hard to read; shorten it"
            self._context.report(place, message, "warning")

    def _note_extent(self, block: TextBlock, element: TextElement, places: SourceMap, box: Box) -> None:
        """Note where the text lies, and report it if that is off the edge."""
        extent = block.extent(box)
        if element.rot:
            extent = turn_about_centre(box, element.rot).bounds(extent)
        # An id is no loss if a shop's cut strays into it.
        if element.text != "{id}":
            self.boxes.append(extent)
        if block.fits and not self._frame.grown(1).holds(extent):
            # Turned text may reach less far than the corners of its extent.
            severity: Severity = "warning" if element.rot else "error"
            self._context.report(places.at("box"), "this text would run off the edge; move its box", severity)


def _emphasised(spans: list[Span], marked: re.Pattern[str], font: str) -> list[Span]:
    """Return the spans with what the pattern finds set in `font`, and without its marks."""
    split = []
    for span in spans:
        for index, part in enumerate(marked.split(span.text)):
            split.append(Span(part, font if index % 2 else span.font))
    return split
