"""Text as runs of glyphs, each in one font and one direction, shaped once and kept."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby, pairwise

import uharfbuzz as hb
from unicode_segmentation_rs import graphemes

from cardgen.draw.emoji_files import find_emoji
from cardgen.draw.text.fonts import Font, FontStack
from cardgen.draw.text.inline_icons import with_icons_unpacked

EMOJI_WIDTH = 1.2
_TEXT_STYLE = "\ufe0e"
# A hair space and a word joiner.
_UNSEEN = ("\u200a", "\u2060")
_JOINER = "\u200d"
# Combining strokes and lines, by their height above the baseline in ems. Fonts misplace them, so they are drawn.
_RULES = {"\u0335": 0.3, "\u0336": 0.3, "\u0332": -0.13}
_WITHOUT_RULES = dict.fromkeys(map(ord, _RULES))


@dataclass(frozen=True, eq=False)
class Run:
    """`width` is in ems, and `ops` show the glyphs at size 1. `glyphs` pairs each with the text it means."""

    font: Font
    width: float
    ops: str
    glyphs: tuple[tuple[int, str], ...]
    emoji: str | None = None
    missing: str = ""
    # The emoji that this is a part of, if the whole has no picture.
    part_of: str = ""
    # The heights of the lines through or under it, in ems.
    rules: tuple[float, ...] = ()


@lru_cache(maxsize=20_000)
def shape_text(stack: FontStack, text: str, rtl: bool) -> tuple[Run, ...]:
    """Runs in reading order."""
    if text.isascii() and stack.first.covers(text):
        return (_shape(stack.first, text, rtl),) if text else ()
    if text != text.translate(_WITHOUT_RULES):
        return tuple(_ruled_runs(stack, text, rtl))
    runs: list[Run] = []
    for source, group in groupby(graphemes(text, True), lambda grapheme: _source(stack, grapheme)):
        if isinstance(source, Font):
            runs.append(_shape(source, "".join(group), rtl))
        else:
            runs += (run for grapheme in group for run in _emoji_runs(stack.first, grapheme, source))
    return tuple(runs)


def _ruled_runs(stack: FontStack, text: str, rtl: bool) -> Iterator[Run]:
    def rules_of(grapheme: str) -> tuple[float, ...]:
        return tuple(height for mark, height in _RULES.items() if mark in grapheme)

    for rules, group in groupby(graphemes(text, True), rules_of):
        letters = "".join(group).translate(_WITHOUT_RULES)
        yield from (replace(run, rules=rules) for run in shape_text(stack, letters, rtl))


def _emoji_runs(font: Font, grapheme: str, key: str | None) -> Iterator[Run]:
    if key or not find_emoji(grapheme[0]):
        yield _emoji_placeholder(font, grapheme, key)
        return
    for joined in grapheme.split(_JOINER):
        for part in [joined] if find_emoji(joined) else joined:
            if part_key := find_emoji(part):
                yield replace(_emoji_placeholder(font, part, part_key), part_of=grapheme)


@lru_cache(maxsize=20_000)
def _source(stack: FontStack, grapheme: str) -> Font | str | None:
    """The font that has a grapheme, the key of its emoji or its `:icon:`, or None if nothing can print it whole."""
    if (icon := with_icons_unpacked(grapheme)) != grapheme:
        return icon
    wide = ord(grapheme[0]) >= 0x1F000 or unicodedata.east_asian_width(grapheme[0]) == "W"
    pictured = len(grapheme) > 1 or wide or not stack.first.covers(grapheme)
    if pictured and _TEXT_STYLE not in grapheme and (key := find_emoji(grapheme)):
        return key
    if unicodedata.category(grapheme[0]) == "Cc":
        return None
    if wide and _TEXT_STYLE not in grapheme and find_emoji(grapheme[0]):
        return None
    font = next((font for font in stack if font.covers(grapheme)), None)
    return font or find_emoji(grapheme.removesuffix(_TEXT_STYLE))


def _emoji_placeholder(font: Font, grapheme: str, emoji: str | None) -> Run:
    """A space as wide as an emoji that a search reads as the emoji, which is drawn over it."""
    space = _shape(font, " ", False)
    padding = f"[{round((space.width - EMOJI_WIDTH) * 1000)}]TJ"
    ops = f"{_actual_text(with_icons_unpacked(grapheme))}{space.ops} EMC {padding}"
    return Run(font, EMOJI_WIDTH, ops, space.glyphs, emoji, missing="" if emoji else grapheme)


def _actual_text(text: str) -> str:
    return f"/Span<</ActualText<FEFF{text.encode('utf-16-be', 'replace').hex()}>>>BDC "


@lru_cache(maxsize=20_000)
def _shape(font: Font, text: str, rtl: bool) -> Run:
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.direction = "rtl" if rtl else "ltr"
    # Left to itself HarfBuzz takes the machine's locale, and the bytes of a build would follow it.
    buffer.language = "en"
    buffer.guess_segment_properties()
    hb.shape(font.shaper, buffer)
    shaped = list(zip(buffer.glyph_infos, buffer.glyph_positions, strict=True))
    ends = dict(pairwise([*sorted({info.cluster for info, _ in shaped}), len(text)]))
    ops = ["["]
    glyphs = []
    width = 0.0
    for start, group in groupby(shaped, lambda glyph: glyph[0].cluster):
        cluster = list(group)
        # Readers of a PDF turn right-to-left text round again themselves.
        meaning = text[start : ends[start]][:: -1 if rtl else 1]
        shown = ""
        for info, position in cluster:
            advance = position.x_advance * font.scale
            width += advance
            if meaning in _UNSEEN:
                # Only a gap, so that the two dashes of a flag are copied without a space between them.
                shown += f" {-round(advance)} "
                continue
            dx = position.x_offset * font.scale
            shown += _show(font, info.codepoint, advance, dx, position.y_offset * font.scale)
            glyphs.append((info.codepoint, meaning if len(cluster) == 1 else ""))
        ops.append(shown if len(cluster) == 1 else f"]TJ {_actual_text(meaning)}[{shown}]TJ EMC[")
    tidy = ("".join(ops) + "]TJ").replace("><0", "0").replace("[]TJ", " ")
    return Run(font, width / 1000, tidy, tuple(glyphs))


@lru_cache(maxsize=20_000)
def _show(font: Font, glyph: int, advance: float, dx: float, dy: float) -> str:
    before = -round(dx)
    after = round(font.advance(glyph) - advance + dx)
    shown = f"{f' {before}' if before else ''}<{glyph:04X}>{after or ''}"
    return f"]TJ {dy / 1000:.3f} Ts[{shown}]TJ 0 Ts[" if dy else shown
