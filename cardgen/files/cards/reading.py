"""What every reader of card files is given, and what it gives back."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, Self

from cardgen.files.adult.names import DOUBT, Verdict, is_adult_heading, is_family_heading, judge_name
from cardgen.messages.phrases import quoted
from cardgen.messages.problem import CardgenError, Key, Location, Problem, Severity, SourceMap, error_at
from cardgen.model import limits
from cardgen.system.text import decode, encoding_note

_FENCED = re.compile(r"```\w*\n(.*\n)```\n*", re.DOTALL)


class Item(NamedTuple):
    """One card's keys as typed. `lines` are its first and last line in a YAML file."""

    values: dict[str, Any]
    places: SourceMap
    lines: tuple[int, int] | None = None


class Doubt(NamedTuple):
    """Something that may mean 18+, and how the file could say so for certain."""

    what: str
    remedy: str
    is_likely: bool = False


def doubt_about_name(name: str) -> Doubt:
    return Doubt(f"{quoted(name)} may mean 18+", 'put "18+" in that name if it does, or else reword it')


@dataclass(frozen=True)
class ReadOptions:
    """What the game says about how its card files are to be read."""

    # The fields that any layout of the game binds.
    fields: frozenset[str] = frozenset()
    # The fields that the deck's own layout prints, where the deck is known.
    printed: frozenset[str] = frozenset()
    # The fields that the deck declares as numbers or flags, and whether it declares `cost` at all.
    not_text: frozenset[str] = frozenset()
    declares_cost: bool = False
    # Whether the deck's layout prints a placeholder for a card's photo that is not there.
    has_placeholder: bool = False
    # The headings that name the text, in place of the usual ones.
    columns: tuple[str, ...] = ()
    sheet: str | None = None

    @property
    def prints_only_text(self) -> bool:
        return self.printed - {"id"} == {"text"}


@dataclass
class Reading:
    """The cards and problems of one file, gathered as a reader goes through it.

    While `is_adult` is set, as it is under an 18+ heading, every card that is added is marked.
    """

    path: Path
    options: ReadOptions
    sheet: str = ""
    is_adult: bool = False
    items: list[Item] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    _in_adult_section: bool = field(default=False, init=False)

    def text_of(self, content: bytes) -> str:
        """Decode the file. A list copied from a chat often comes in a Markdown code fence, which is removed."""
        text = self.decoded(content)
        fenced = _FENCED.fullmatch(text)
        return "\n" + fenced[1] if fenced else text

    def decoded(self, content: bytes) -> str:
        decoded = decode(self.path, content)
        if not decoded.is_unicode:
            self.report(encoding_note(self.path, decoded.encoding, decoded.sample))
        return decoded.text

    def part(self, sheet: str = "") -> Self:
        """Return an empty reading for one sheet or table of the file, so that a fault in it spoils no other."""
        return replace(self, sheet=sheet, items=[], problems=[])

    @contextmanager
    def keeping_faults(self) -> Iterator[None]:
        """Note a fault that ends the block, in place of raising it. The reading then has no cards."""
        try:
            yield
        except CardgenError as error:
            self.items.clear()
            self.problems += error.problems

    def take(self, part: "Reading") -> None:
        """Take over the cards and problems of a part."""
        self.report(*part.problems)
        for item in part.items:
            self.add(item)

    def at(self, line: int | None = None, column: int | None = None) -> Location:
        return Location(self.path, line, column, self.sheet)

    def add(self, item: Item) -> None:
        if len(self.items) >= limits.CARDS:
            raise error_at(item.places.at(), f"a game holds at most {limits.CARDS:,} cards")
        if self.is_adult:
            item.values["adult"] = True
        self.items.append(item)

    def add_caption(self, text: str, line: int | None, column: int = 1, lines: tuple[int, int] | None = None) -> None:
        marks: dict[tuple[Key, ...], tuple[int, int]] = {(): (line, column)} if line else {}
        self.add(Item({"text": text}, SourceMap(self.path, marks, sheet=self.sheet), lines))

    def under_heading(self, heading: str, line: int | None) -> None:
        """Mark the cards from here on, if their heading or tab says 18+."""
        verdict = judge_name(heading)
        if self.is_adult or not verdict:
            return
        if verdict is Verdict.YES or self.settle(doubt_about_name(heading), line):
            self.is_adult = True
            self.say("note", f"marked the cards under {quoted(heading)} as 18+", line)

    def is_section_heading(self, text: str, line: int) -> bool:
        """Follow a line such as `18+:` among captions, and a later one such as `Family:`."""
        if is_adult_heading(text):
            self._in_adult_section = self._in_adult_section or not self.is_adult
            self.under_heading(text, line)
            return True
        if self._in_adult_section and is_family_heading(text):
            self.is_adult = self._in_adult_section = False
            self.say("note", f"took {quoted(text)} for a heading, which ends the 18+ cards", line)
            return True
        return False

    def settle(self, doubt: Doubt, line: int | None = None) -> bool:
        """Return whether to mark the cards that are in doubt.

        A stored game has nobody to ask. What is likely to be 18+ is marked, and the rest gets a warning.
        """
        if not doubt.is_likely:
            self.report(Problem(self.at(line), f"{doubt.what}; {doubt.remedy}", "warning", code=DOUBT))
        return doubt.is_likely

    def say(self, severity: Severity, message: str, line: int | None = None, column: int | None = None) -> None:
        self.report(Problem(self.at(line, column), message, severity))

    def report(self, *problems: Problem) -> None:
        self.problems += problems
        if len(self.problems) > limits.CARDS:
            raise error_at(self.path, "the file has too many faults to list; is it a card file?")
