"""What every reader of card files is given, and what it gives back."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.files.text import decode
from cardgen.model import limits
from cardgen.model.problem import Location, Problem, Severity, SourceMap, error_at

_FENCED = re.compile(r"```\w*\n(.*\n)```\n*", re.DOTALL)


class Item(NamedTuple):
    """One card's keys as typed. `lines` are its first and last line in a YAML file."""

    values: dict[str, Any]
    places: SourceMap
    lines: tuple[int, int] | None = None


@dataclass(frozen=True)
class ReadOptions:
    """`fields` are those that the deck's layouts bind. The rest settle what a file leaves unclear."""

    fields: frozenset[str] = frozenset()
    column: str | None = None
    sheet: str | None = None
    encoding: str | None = None


@dataclass
class Reading:
    path: Path
    options: ReadOptions
    items: list[Item] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def text_of(self, content: bytes) -> str:
        """Decode the file. A list copied from a chat often comes in a Markdown code fence, which is removed."""
        text = decode(self.path, content, self.problems, self.options.encoding)
        fenced = _FENCED.fullmatch(text)
        return "\n" + fenced[1] if fenced else text

    def add(self, item: Item) -> None:
        if len(self.items) >= limits.CARDS:
            raise error_at(item.places.at(), f"a game holds at most {limits.CARDS:,} cards")
        self.items.append(item)

    def add_caption(self, text: str, line: int | None, column: int = 1, lines: tuple[int, int] | None = None) -> None:
        self.add(Item({"text": text}, SourceMap(self.path, {(): (line, column)} if line else {}), lines))

    def say(self, severity: Severity, message: str, line: int | None = None, column: int | None = None) -> None:
        self.report(Problem(Location(self.path, line, column), message, severity))

    def report(self, *problems: Problem) -> None:
        self.problems += problems
        if len(self.problems) > limits.CARDS:
            raise error_at(self.path, "the file has too many faults to list; is it a card file?")
