"""YAML in which every scalar stays the text that was typed, and knows its place."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from cardgen.messages.phrases import quoted
from cardgen.messages.problem import KEY_ITSELF, CardgenError, Key, Location, Problem, SourceMap, error_at
from cardgen.model import limits

KeyPath = tuple[Key, ...]
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_COMMENT = re.compile(r"[ \t]*#[^\n]*")
_ENDS = (yaml.SequenceEndEvent, yaml.MappingEndEvent)
_TOO_DEEP = f"the YAML is nested more than {limits.YAML_DEPTH} deep"
_TOO_MANY = f"the YAML holds more than {limits.YAML_VALUES:,} values, aliases counted"
_MERGE = "<<"
_UNQUOTED_COLOUR = re.compile(r"""(?:[^#"']|"[^"]*"|'[^']*')*+(?<=\s)(#[0-9a-fA-F]{3,8})\s*[,}\]]""")
# Keys whose values are printed, where a `#` is as likely to be a hashtag as a comment.
PRINTED_KEYS = frozenset({"text", "name", "title"})


def in_quotes(text: str) -> str:
    """Return YAML that reads back as exactly this text."""
    escaped = json.dumps(text, ensure_ascii=False)
    return re.sub("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]", lambda found: f"\\u{ord(found[0]):04x}", escaped)


def needs_quotes(place: Location, typed: str, cause: str) -> Problem:
    return Problem(place, f"{cause}; to print it as typed, write {in_quotes(typed)}")


@dataclass
class Parsed:
    """A YAML value with its places. `spans` holds where each value starts and ends, for editing it in place."""

    value: Any
    places: SourceMap
    spans: dict[KeyPath, tuple[int, int]]
    problems: list[Problem]


@dataclass
class Anchors:
    """Named values with their sizes, and the count of all values so far, aliases expanded."""

    named: dict[str, tuple[Any, int]] = field(default_factory=dict)
    values: int = 0


def parse(
    path: Path, text: str, first_line: int = 1, anchors: Anchors | None = None, all_printed: bool = False
) -> Parsed:
    """Parse YAML. Raise for a syntax error or a limit; other problems come with the value."""
    composer = _Composer(path, text, first_line, anchors or Anchors(), all_printed)
    try:
        value = composer.document()
    except yaml.MarkedYAMLError as error:
        if colour := _unquoted_colour(composer, error):
            raise CardgenError(colour) from None
        raise error_at(composer.place(error.problem_mark), _syntax_message(error, composer)) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(error.character)), 0)) + first_line
        raise error_at(Location(path, line), f"YAML cannot hold the character U+{error.character:04X}") from None
    return Parsed(value, SourceMap(path, composer.marks), composer.spans, composer.problems)


def _unquoted_colour(composer: "_Composer", error: yaml.MarkedYAMLError) -> Problem | None:
    """Find a colour without quotes that hid a closing brace. The parser stumbles only on a later line."""
    if not error.problem_mark:
        return None
    lines = composer.text.split("\n")
    for index in reversed(range(min(error.problem_mark.line + 1, len(lines)))):
        if found := _UNQUOTED_COLOUR.match(lines[index]):
            place = Location(composer.path, index + composer.first_line, found.start(1) + 1)
            return Problem(place, f'the text after # is a comment; write the colour in quotes, as "{found[1]}"')
    return None


def _syntax_message(error: yaml.MarkedYAMLError, composer: "_Composer") -> str:
    if "nesting depth" in str(error.problem):
        return _TOO_DEEP
    message = f"this is not valid YAML: {error.problem}"
    if error.context and error.context_mark:
        message += f" {error.context} from line {composer.place(error.context_mark).line}"
    rest = composer.text[error.problem_mark.index :] if error.problem_mark else ""
    if rest.startswith("\t"):
        return message + "; indent with spaces, not tabs"
    if rest.startswith("```"):
        return message + "; remove the lines that start with ```"
    if after_a_key := re.search(r"[:-]\xa0", composer.text):
        line = composer.text.count("\n", 0, after_a_key.start()) + composer.first_line
        return message + f"; line {line} has a no-break space where YAML needs a plain one"
    return message + "; check the indentation, and put text that holds : or # in quotes"


class _Composer:
    def __init__(self, path: Path, text: str, first_line: int, anchors: Anchors, all_printed: bool) -> None:
        self.path = path
        self.text = text
        self.first_line = first_line
        self.anchors = anchors
        self.all_printed = all_printed
        self.marks: dict[KeyPath, tuple[int, int]] = {}
        self.spans: dict[KeyPath, tuple[int, int]] = {}
        self.problems: list[Problem] = []
        self.events: Iterator[Any] = yaml.parse(text, _LOADER)
        self.end = 0

    def place(self, mark: Any) -> Location:
        return Location(self.path, *self._line_and_column(mark)) if mark else Location(self.path)

    def _line_and_column(self, mark: Any) -> tuple[int, int]:
        return mark.line + self.first_line, mark.column + 1

    def document(self) -> Any:
        document = None
        for event in self.events:
            if not isinstance(event, yaml.DocumentStartEvent):
                continue
            value = self._value(next(self.events), ())
            if value == "":
                continue
            if document is not None:
                raise error_at(self.place(event.start_mark), "a file holds one YAML document; remove this ---")
            document = value
        return document

    def _value(self, event: Any, path: KeyPath) -> Any:
        start = event.start_mark
        before = self.anchors.values
        self.marks[path] = self._line_and_column(start)
        self.end = event.end_mark.index
        if len(path) > limits.YAML_DEPTH:
            raise error_at(self.place(start), _TOO_DEEP)
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event, path)
        elif isinstance(event, yaml.AliasEvent):
            value = self._alias(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*path, index)) for index, item in enumerate(self._items(event))]
        else:
            value = self._mapping(event, path)
        self.spans[path] = start.index, self.end
        self.anchors.values += 1
        if self.anchors.values > limits.YAML_VALUES:
            raise error_at(self.place(start), _TOO_MANY)
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self.anchors.named[event.anchor] = value, self.anchors.values - before
        return value

    def _items(self, opening: Any) -> Iterator[Any]:
        for event in self.events:
            if type(event) in _ENDS:
                if opening.flow_style:
                    self.end = event.end_mark.index
                return
            yield event

    def _scalar(self, event: Any, path: KeyPath) -> str:
        is_printed = self.all_printed or (bool(path) and path[-1] in PRINTED_KEYS)
        end = self.end
        if comment := self._doubtful_comment(event, is_printed):
            cause = "the text after # is a comment"
            end = comment.end()
        elif event.tag or (event.anchor and is_printed):
            cause = f"YAML takes a leading {'!' if event.tag else '&'} for an instruction"
        else:
            return str(event.value)
        typed = self.text[event.start_mark.index : end].strip()
        self.problems.append(needs_quotes(self.place(event.start_mark), typed, cause))
        return typed

    def _doubtful_comment(self, event: Any, is_printed: bool) -> re.Match[str] | None:
        """Find a comment that may be meant as text: after printed words, or as a whole value such as #00cc00."""
        if event.style or (event.value and not is_printed):
            return None
        comment = _COMMENT.match(self.text, self.end)
        if comment and (is_printed or re.match(r"\s*#\S", comment[0])):
            return comment
        return None

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors.named:
            message = f"*{event.anchor} names no anchor; put text that starts with * in quotes"
            raise error_at(self.place(event.start_mark), message)
        value, size = self.anchors.named[event.anchor]
        self.anchors.values += size
        return value

    def _mapping(self, opening: Any, path: KeyPath) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for event in self._items(opening):
            if not hasattr(event, "value"):
                raise error_at(self.place(event.start_mark), "a key must be plain text; put text with { in quotes")
            key = event.value
            place = self.place(event.start_mark)
            if key in mapping:
                first = self.marks[(*path, key, KEY_ITSELF)][0]
                self.problems.append(Problem(place, f"the key {quoted(key)} is here twice; first on line {first}"))
            self.marks[(*path, key, KEY_ITSELF)] = self._line_and_column(event.start_mark)
            self.spans[(*path, key, KEY_ITSELF)] = event.start_mark.index, event.end_mark.index
            mapping[key] = self._value(next(self.events), (*path, key))
        if isinstance(mapping.get(_MERGE), dict):
            merged: dict[str, Any] = mapping.pop(_MERGE)
            return merged | mapping
        return mapping
