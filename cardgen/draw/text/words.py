"""Text as words: the stretches between the places where a line may break."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from unicode_segmentation_rs import graphemes, line_break_units

from cardgen.draw.text import bidi
from cardgen.draw.text.fonts import HANGUL, FontStack
from cardgen.draw.text.hyphens import SOFT_HYPHEN
from cardgen.draw.text.shaping import Run, shape_text

_LINE_END = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_SPACED_GUILLEMET = re.compile("[«‹] | [»›]")
_CLOSING_GUILLEMET = re.compile(r"[»›](?!\w)")
_THAI = re.compile("[\u0e00-\u0e7f]")

# What a character is set in: its fonts and its bidi level.
Setting = tuple[FontStack, int]
Levelled = tuple[tuple[Run, int], ...]


class Word(NamedTuple):
    """`within` is the word inside a line, with its space; `ending` is the word at a line's end."""

    within: Levelled
    ending: Levelled
    width: float
    end_width: float


class Paragraph(NamedTuple):
    words: list[Word]
    rtl: bool


def paragraphs(spans: Sequence[tuple[str, FontStack]], widest: float | None = None) -> list[Paragraph]:
    """With `widest`, in ems, a word that is wider may break between any two letters."""
    text = "".join(part for part, _ in spans).replace("\t", " ")
    if len(spans) == 1 and widest is None and text.isascii() and text.isprintable():
        return [_plain_paragraph(text, spans[0][1])]
    stacks = [stack for part, stack in spans for _ in part]
    breaks = list(_LINE_END.finditer(text))
    starts = [0, *(found.end() for found in breaks)]
    ends = [*(found.start() for found in breaks), len(text)]
    return [_paragraph(text[a:b], stacks[a:b], widest) for a, b in zip(starts, ends, strict=True)]


def _paragraph(text: str, stacks: Sequence[FontStack], widest: float | None) -> Paragraph:
    base, levels = (0, []) if text.isascii() else bidi.levels(text)
    if widest is None and not any(levels) and len(set(stacks)) == 1:
        return _plain_paragraph(text, stacks[0])
    settings = list(zip(stacks, levels or [0] * len(text), strict=True))
    words = []
    at = 0
    for unit in _units(text):
        too_wide = widest is not None and _word(unit, settings[at : at + len(unit)]).end_width > widest
        parts = graphemes(unit, True) if too_wide else [unit]
        for part in parts:
            words.append(_word(part, settings[at : at + len(part)]))
            at += len(part)
    return Paragraph(words, bool(base))


def _plain_paragraph(text: str, stack: FontStack) -> Paragraph:
    return Paragraph([_plain_word(unit, stack) for unit in _units(text)], False)


def _units(text: str) -> list[str]:
    units = line_break_units(text) if text else []
    if text.isascii():
        return units
    if _SPACED_GUILLEMET.search(text):
        units = _with_guillemets_joined(units)
    if _THAI.search(text):
        units = [part for unit in units for part in _split_thai(unit)]
    return list(_joined_at_spaces(units)) if HANGUL.search(text) else units


def _with_guillemets_joined(units: Sequence[str]) -> list[str]:
    """French sets a space inside its quotation marks, and a line must not break there."""
    joined: list[str] = []
    for unit in units:
        if joined and (joined[-1].strip(" (") in ("«", "‹") or _CLOSING_GUILLEMET.match(unit)):
            joined[-1] += unit
        else:
            joined.append(unit)
    return joined


def _joined_at_spaces(units: Sequence[str]) -> Iterator[str]:
    """Unicode lets Korean break between any syllables, but readers expect whole words."""
    word = ""
    for unit in units:
        word += unit
        if word.endswith(" "):
            yield word
            word = ""
    if word:
        yield word


def _split_thai(unit: str) -> list[str]:
    return _thai_parser()(unit) if _THAI.search(unit) else [unit]


@cache
def _thai_parser() -> Callable[[str], list[str]]:
    import budoux

    return budoux.load_default_thai_parser().parse


@lru_cache(maxsize=20_000)
def _plain_word(unit: str, stack: FontStack) -> Word:
    if not unit.isascii():
        return _word(unit, [(stack, 0)] * len(unit))
    body = unit.rstrip(" ")
    ending = tuple([(run, 0) for run in shape_text(stack, body, False)])
    return _measured(ending + tuple([(run, 0) for run in shape_text(stack, unit[len(body) :], False)]), ending)


def _measured(within: Levelled, ending: Levelled) -> Word:
    return Word(within, ending, sum([run.width for run, _ in within]), sum([run.width for run, _ in ending]))


def _word(unit: str, settings: Sequence[Setting]) -> Word:
    length = len(unit.rstrip(" "))
    body = _runs(unit[:length], settings[:length])
    within = body + _runs(unit[length:], settings[length:])
    ending = body + _runs("-", settings[-1:]) if unit.endswith(SOFT_HYPHEN) else body
    return _measured(within, ending)


def _runs(text: str, settings: Sequence[Setting]) -> Levelled:
    runs: list[tuple[Run, int]] = []
    for (stack, level), group in groupby(zip(text, settings, strict=True), lambda pair: pair[1]):
        part = "".join(character for character, _ in group).replace(SOFT_HYPHEN, "")
        runs += ((run, level) for run in shape_text(stack, part, level % 2 == 1))
    return tuple(runs)
