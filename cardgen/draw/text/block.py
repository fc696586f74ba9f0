"""Fit text into a box: shrink it, break and balance its lines, and paint them."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from cardgen.draw import clipart, paths
from cardgen.draw.surface import DARK, LOW_INK_BLACK, Surface, pdf_colour
from cardgen.draw.text import bidi
from cardgen.draw.text.fonts import FontBook, FontStack
from cardgen.draw.text.hyphens import hyphenated
from cardgen.draw.text.shaping import Run
from cardgen.draw.text.words import Paragraph, Word, paragraphs
from cardgen.model.colour import lightness
from cardgen.model.geometry import MM_PER_POINT, Box

Align = Literal["left", "centre", "right"]
Valign = Literal["top", "middle", "bottom"]

PaintIn = Callable[[Surface, Box], None]
NO_BREAK_SPACE = "\u00a0"
SIZE_STEP = 0.25
# A word is hyphenated if it would shrink its text below this share of its size. A little shrinking reads better.
HYPHENATE_BELOW = 0.7
# The thickness of a strike-through, in ems.
RULE = 0.07
# In low ink, words in display type from this size up are drawn as outlines. Numbers stay solid.
SMALLEST_HOLLOW = 20
# The baseline's depth below the top of a line's em, which centres capitals in it.
BASELINE = 0.85
# Scripts that stack marks above and below their letters need this much between lines.
TALL_SCRIPT_LEADING = 1.4
_TALL_SCRIPTS = ("\u0600", "\u1dff")
_SHARES = {"left": 0, "top": 0, "centre": 0.5, "middle": 0.5, "right": 1, "bottom": 1}


class Span(NamedTuple):
    text: str
    font: str


class TextStyle(NamedTuple):
    """Sizes are in points, `outline` in millimetres. Right-to-left text takes `left` as its own start."""

    font: str = "body"
    size: float = 10
    min_size: float = 1
    leading: float = 1.16
    align: Align = "centre"
    valign: Valign = "middle"
    colour: str = "ink"
    outline: float = 0
    outline_colour: str = "ink"
    balance: bool = True
    hyphenates: bool = False


class Line(NamedTuple):
    runs: list[Run]
    width: float
    rtl: bool


@dataclass(frozen=True)
class TextBlock:
    lines: list[Line]
    style: TextStyle
    size: float
    leading: float
    fits: bool
    broke_a_word: bool
    # What paints each icon that stands in it, by name.
    icons: Mapping[str, PaintIn] | None = None

    @property
    def em(self) -> float:
        return self.size * MM_PER_POINT

    @property
    def width(self) -> float:
        return max(line.width for line in self.lines) * self.em

    @property
    def height(self) -> float:
        return ((len(self.lines) - 1) * self.leading + 1) * self.em

    @property
    def missing(self) -> list[str]:
        """The characters that no font has."""
        return list(dict.fromkeys(run.missing for line in self.lines for run in line.runs if run.missing))

    @property
    def split_emoji(self) -> list[str]:
        """The emoji that have no picture, and print as their parts."""
        return list(dict.fromkeys(run.part_of for line in self.lines for run in line.runs if run.part_of))

    def extent(self, box: Box) -> Box:
        """The part of `box` that the lines take up."""
        width, height = self.width, self.height
        share = _SHARES[self.style.align]
        x = box.x + (box.width - width) * (1 - share if self.lines[0].rtl else share)
        return Box(x, box.y + (box.height - height) * _SHARES[self.style.valign], width, height)

    def part(self, start: int, end: int) -> "TextBlock":
        return replace(self, lines=self.lines[start:end])

    def draw(self, surface: Surface, box: Box) -> None:
        style = self.style
        em = self.em
        y = box.y + (box.height - self.height) * _SHARES[style.valign] + BASELINE * em
        ops = ["BT"]
        font = None
        emoji = []
        rules = []
        for line in self.lines:
            share = _SHARES[style.align]
            x = box.x + (box.width - line.width * em) * (1 - share if line.rtl else share)
            ops.append(f"{em:.4f} 0 0 {-em:.4f} {x:.3f} {y:.3f} Tm")
            for run in line.runs:
                if run.font is not font:
                    font = run.font
                    ops.append(f"/{font.key} 1 Tf")
                ops.append(run.ops)
                if run.emoji:
                    emoji.append((run.emoji, Box(x + 0.05 * em, y - 0.92 * em, 1.1 * em, 1.1 * em)))
                for height in run.rules:
                    rules.append(Box(x, y - (height + RULE / 2) * em, run.width * em, RULE * em))
                x += run.width * em
            y += self.leading * em
        runs = [run for line in self.lines for run in line.runs]
        is_headline = style.font == "display" and self.size >= SMALLEST_HOLLOW and self.width > 2 * em
        # One show for each line, not each word: readers then search and copy it as a line.
        shown = " ".join([*ops, "ET"]).replace("]TJ [", "")
        surface.glyphs(_coloured(shown, style, is_headline, surface.low_ink), runs)
        if rules:
            colour = LOW_INK_BLACK if surface.low_ink else style.colour
            surface.paint(paths.joined(map(paths.rect, rules)), colour, solid=True)
        for key, place in emoji:
            if not key.startswith(":"):
                surface.place_in(clipart.emoji(key, surface.low_ink), clipart.EMOJI_BOX, place)
            elif self.icons:
                self.icons[key.strip(":")](surface, place)


def _coloured(ops: str, style: TextStyle, is_headline: bool, low_ink: bool) -> str:
    colour = style.colour
    outline = style.outline
    rim = style.outline_colour
    is_hollow = is_headline or (outline and lightness(rim) < DARK)
    if low_ink and is_hollow:
        colour = "white"
        rim = LOW_INK_BLACK
        outline = max(outline * 0.35, 0.2)
    elif low_ink:
        colour = LOW_INK_BLACK
        rim = "white"
    filled = f"{pdf_colour(colour)} rg {ops}"
    if not outline:
        return filled
    return f"q {pdf_colour(rim)} RG {2 * outline:.3f} w 1 Tr {ops} Q {filled}"


def fit_text(
    fonts: FontBook, text: str | Sequence[Span], style: TextStyle, width: float, height: float = math.inf
) -> TextBlock:
    """The text at the largest size up to the style's at which it fits. Words break only as a last resort."""
    spans = [Span(text, style.font)] if isinstance(text, str) else text
    whole = "".join(span.text for span in spans)
    stacked = [(span.text, fonts.stack(span.font, whole)) for span in spans]
    tall = not whole.isascii() and any(_TALL_SCRIPTS[0] <= letter <= _TALL_SCRIPTS[1] for letter in whole)
    leading = max(style.leading, TALL_SCRIPT_LEADING) if tall else style.leading
    room = width / MM_PER_POINT, height / MM_PER_POINT
    parts = paragraphs(stacked)
    if NO_BREAK_SPACE in whole and any(word.end_width * style.size > room[0] for part in parts for word in part.words):
        # Text pasted from the web can be all no-break spaces. Breaking at them beats shrinking it to one line.
        stacked = [(part.replace(NO_BREAK_SPACE, " "), stack) for part, stack in stacked]
        parts = paragraphs(stacked)
    smallest = min(style.min_size, style.size)
    comfortable = max(style.size * HYPHENATE_BELOW, smallest)
    if style.hyphenates and any(word.end_width * comfortable > room[0] for part in parts for word in part.words):
        stacked = [(_with_hyphens(part, stack, fonts.language, room[0] / style.size), stack) for part, stack in stacked]
        parts = paragraphs(stacked)
    must_break = any(word.end_width * smallest > room[0] for part in parts for word in part.words)
    if must_break:
        parts = paragraphs(stacked, widest=room[0] / style.size)
    size = _largest_size(parts, room, leading, smallest, style.size)
    measure = room[0] / (size or smallest)
    lines = [line for part in parts for line in _lines(part, measure, style.balance)]
    return TextBlock(lines, style, size or smallest, leading, size is not None, must_break)


def _with_hyphens(text: str, stack: FontStack, language: str, widest: float) -> str:
    def is_too_wide(word: str) -> bool:
        # With room for a mark after it.
        return paragraphs([(f"{word}.”", stack)])[0].words[0].end_width > widest

    return hyphenated(text, language, is_too_wide)


def draw_text(surface: Surface, fonts: FontBook, text: str | Sequence[Span], box: Box, style: TextStyle) -> TextBlock:
    block = fit_text(fonts, text, style, box.width, box.height)
    block.draw(surface, box)
    return block


def _largest_size(
    parts: Sequence[Paragraph], room: tuple[float, float], leading: float, smallest: float, largest: float
) -> float | None:
    widest = max((word.end_width for part in parts for word in part.words), default=0)

    def fits(size: float) -> bool:
        lines = sum(len(_line_starts(part.words, room[0] / size)) for part in parts)
        return widest * size <= room[0] + 1e-6 and ((lines - 1) * leading + 1) * size <= room[1] + 1e-6

    if fits(largest):
        return largest
    if not fits(smallest):
        return None
    low, high = 0, math.ceil((largest - smallest) / SIZE_STEP)
    while high - low > 1:
        middle = (low + high) // 2
        if fits(smallest + middle * SIZE_STEP):
            low = middle
        else:
            high = middle
    return smallest + low * SIZE_STEP


def _line_starts(words: Sequence[Word], measure: float) -> list[int]:
    starts = [0]
    used = 0.0
    most = measure + 1e-9
    for index, word in enumerate(words):
        if used and used + word.end_width > most:
            starts.append(index)
            used = 0.0
        used += word.width
    return starts


def _balanced_starts(words: Sequence[Word], measure: float) -> list[int]:
    """The breaks at the narrowest measure that takes no more lines."""
    starts = _line_starts(words, measure)
    if len(starts) == 1:
        return starts
    narrow = max([word.end_width for word in words])
    while measure - narrow > 0.2:
        middle = (narrow + measure) / 2
        tried = _line_starts(words, middle)
        if len(tried) <= len(starts):
            measure = middle
            starts = tried
        else:
            narrow = middle
    return starts


def _lines(part: Paragraph, measure: float, balance: bool) -> list[Line]:
    words = part.words
    if not words:
        return [Line([], 0, False)]
    starts = _balanced_starts(words, measure) if balance else _line_starts(words, measure)
    lines = []
    for start, end in zip(starts, [*starts[1:], len(words)], strict=True):
        levelled = [pair for word in words[start : end - 1] for pair in word.within] + [*words[end - 1].ending]
        runs = [run for run, _ in levelled]
        levels = [level for _, level in levelled]
        ordered = bidi.visual_order(runs, levels) if any(levels) else runs
        lines.append(Line(ordered, sum([run.width for run in runs]), part.rtl))
    return lines
