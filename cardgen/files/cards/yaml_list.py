"""A YAML card file: a list in which a bare line is a caption, exactly as typed.

Each item is read by itself. One bad line then spoils no other, and a stray quote cannot swallow the next card.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from cardgen.files.cards.reading import Item, Reading
from cardgen.files.yaml.reader import Anchors, Parsed, in_quotes, needs_quotes, parse
from cardgen.messages.phrases import closest
from cardgen.messages.problem import CardgenError, Location, Problem, SourceMap, error_at
from cardgen.model import limits
from cardgen.model.bindings import bindings
from cardgen.model.card import CARD_KEYS

_DASH = re.compile(r"( *)-(?:[ \t]+|$)")
_NOTHING = re.compile(r"\s*(?:#.*)?|(?:---|\.\.\.)\s*(?:#.*)?|%YAML.*")
_QUOTED = re.compile(r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')(?:\s+#.*)?""")
_PLAINLY_QUOTED = re.compile(r'"([^"\\]*)"')
_FIRST_KEY = re.compile(r"""(?:&\w+\s+)?(\{\s*)?["']?([\w<][\w<-]{0,40})["']?\s*:(?:\s|$|(?<=["']:))""")
_SENTENCE_END = re.compile(r"[.!?…。！？][\"”’)]?$")
_HASH = re.compile(r"(?:^|\s)#")
# Only a near miss of one of these is taken for a misspelt key. `Cost: my dignity` and `Back: sore` are captions.
_CONTENT_KEYS = ("text", "name", "photo", "scene")
_NOT_A_LIST = "a card file is a list: start each card with a dash and a space"


def read_yaml(reading: Reading, content: bytes) -> None:
    text = reading.text_of(content)
    lines = text.split("\n")
    anchors = Anchors()
    first = next((line for line in lines if not _NOTHING.fullmatch(line)), None)
    if first is None:
        return
    if not _DASH.match(first):
        _read_whole(reading, text, first)
        return
    for start, end in _item_spans(reading, lines):
        try:
            if start != end or not _read_bare_line(reading, lines[start - 1], start):
                _read_item(reading, lines, (start, end), anchors)
        except CardgenError as error:
            if anchors.values > limits.YAML_VALUES or len(reading.items) >= limits.CARDS:
                raise
            reading.report(*error.problems)


def _item_spans(reading: Reading, lines: list[str]) -> Iterator[tuple[int, int]]:
    """Yield the first and last line of each item of the list."""
    first_dash = next(filter(None, map(_DASH.match, lines)))
    indent = len(first_dash[1])
    start = end = 0
    for number, line in enumerate(lines, 1):
        depth = len(line) - len(line.lstrip(" \t"))
        if _DASH.match(line) and depth <= indent:
            if start:
                yield start, end
            start = end = number
        elif start and line.strip() and depth > indent:
            # Inside a block of text, a line that starts with # is part of the text.
            in_block = any(re.search(r"[|>][+-]?\s*$", earlier) for earlier in lines[start - 1 : end][:20])
            if in_block or not _NOTHING.fullmatch(line):
                end = number
        elif not _NOTHING.fullmatch(line):
            reading.say("error", f"each card starts with a dash and a space: - {in_quotes(line.strip())}", number, 1)
    if start:
        yield start, end


def _read_bare_line(reading: Reading, line: str, number: int) -> bool:
    """Add a line as the caption that was typed. Return False if it is for YAML to read: quoted text, or keys."""
    typed = line.lstrip()[1:].strip()
    place = Location(reading.path, number, line.rfind(typed) + 1)
    if plain := _PLAINLY_QUOTED.fullmatch(typed):
        # `add` writes thousands of these, and they need no parser.
        reading.add_caption(plain[1], number, place.column or 1, (number, number))
        return True
    key = _FIRST_KEY.match(typed)
    starts_with_a_field = typed.lstrip("{ ").partition(":")[0] in reading.options.fields and ": " in typed
    if (
        starts_with_a_field
        or (typed.startswith("template: ") and bindings(typed))
        or _QUOTED.fullmatch(typed)
        or (key and (key[1] or key[2] in {*CARD_KEYS, *reading.options.fields}))
    ):
        return False
    if key and (meant := closest(key[2], _CONTENT_KEYS, cutoff=0.74)):
        cause = f'unknown key "{key[2]}"; did you mean "{meant}"? If it is a caption'
        reading.report(Problem(place, f"{cause}, write {in_quotes(typed)}"))
    elif typed[:1] in tuple("*&!@"):
        reading.report(needs_quotes(place, typed, f"YAML takes a leading {typed[0]} for an instruction"))
    elif _HASH.search(typed):
        reading.report(needs_quotes(place, typed, "the text after # is a comment"))
    elif typed:
        reading.add_caption(typed, number, place.column or 1, (number, number))
    return True


def _read_item(reading: Reading, lines: list[str], span: tuple[int, int], anchors: Anchors) -> None:
    own = lines[span[0] - 1 : span[1]]
    source = "\n".join(own)
    parsed = parse(reading.path, source, span[0], anchors)
    value = parsed.value[0]
    if isinstance(value, str):
        start, end = parsed.spans[0,]
        if source[start] not in "\"'|>":
            if any(_DASH.match(line) for line in own[1:]):
                raise error_at(Location(reading.path, span[0] + 1), "this card is indented further than the one above")
            if source[start] in "&!" or _HASH.match(source[end:]):
                typed = " ".join(source[start:].split())
                raise CardgenError(needs_quotes(parsed.places.at(0), typed, "YAML would drop part of this text"))
            _warn_of_lost_dashes(reading, own, span[0])
    _add(reading, parsed, 0, span)


def _warn_of_lost_dashes(reading: Reading, lines: list[str], first_line: int) -> None:
    """Warn of each indented line that YAML joins to the one above, unless it plainly goes on with the sentence."""
    worded = [(number, line.strip()) for number, line in enumerate(lines, first_line) if line.strip() not in ("", "-")]
    for (_, above), (number, line) in pairwise(worded):
        goes_on = line[0].islower() or re.match(r"I\b", line) or above.endswith((",", ":", ";"))
        if _SENTENCE_END.search(above) or not goes_on:
            fix = "start it with a dash if it is a card of its own, or else put the whole caption in quotes"
            reading.say("warning", f"this line is joined to the caption above; {fix}", number, 1)


def _read_whole(reading: Reading, text: str, first: str) -> None:
    """Read a file that is one list in brackets. `first` is its first line that is no comment."""
    if not first.lstrip().startswith("["):
        line = text.split("\n").index(first) + 1
        raise error_at(reading.at(line, 1), _NOT_A_LIST)
    parsed = parse(reading.path, text, all_printed=True)
    if not isinstance(parsed.value, list):
        raise error_at(parsed.places.at(), _NOT_A_LIST)
    for index in range(len(parsed.value)):
        _add(reading, parsed, index, None)
        parsed.problems.clear()


def _add(reading: Reading, parsed: Parsed, index: int, span: tuple[int, int] | None) -> None:
    value: Any = parsed.value[index]
    places: SourceMap = parsed.places.under(index)
    if parsed.problems:
        reading.report(*parsed.problems)
    elif isinstance(value, list):
        reading.report(Problem(places.at(), "a card is a line of text, or keys such as text: and adult:"))
    else:
        reading.add(Item(value if isinstance(value, dict) else {"text": value}, places, span))
