"""What every reader of card files is given, and what it gives back."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.files.adult.names import DOUBT, Verdict, is_adult_heading, is_family_heading, judge_name
from cardgen.messages.phrases import quoted
from cardgen.messages.problem import Key, Location, Problem, Severity, SourceMap, error_at
from cardgen.model import limits
from cardgen.system.text import decode

_FENCED = re.compile(r"```\w*\n(.*\n)```\n*", re.DOTALL)


class Item(NamedTuple):
    """One card's keys as typed. `lines` are its first and last line in a YAML file."""

    values: dict[str, Any]
    places: SourceMap
    lines: tuple[int, int] | None = None


@dataclass(frozen=True)
class ReadOptions:
    # The fields that any layout of the game binds.
    fields: frozenset[str] = frozenset()
    # The fields that the deck's own layout prints, where the deck is known.
    printed: frozenset[str] = frozenset()
    # The fields that the deck declares as numbers or flags, and whether it declares `cost` at all.
    not_text: frozenset[str] = frozenset()
    declares_cost: bool = False
    # A file that is given to `add` may be asked about. One that lies in a game must open as it always has.
    is_adding: bool = False
    all_adult: bool = False
    # The user's answers to what a file leaves unclear.
    columns: tuple[str, ...] = ()
    sheet: str | None = None
    encoding: str | None = None

    @property
    def prints_only_text(self) -> bool:
        return self.printed - {"id"} == {"text"}


@dataclass
class Reading:
    """While `is_adult` is set, as it is under an 18+ heading, every card that is added is marked."""

    path: Path
    options: ReadOptions
    sheet: str = ""
    is_adult: bool = False
    items: list[Item] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    _in_adult_section: bool = field(default=False, init=False)

    def text_of(self, content: bytes) -> str:
        """Decode the file. A list copied from a chat often comes in a Markdown code fence, which is removed."""
        decoded = decode(self.path, content, self.options.encoding)
        if not decoded.is_unicode and not self.options.encoding:
            self.report(decoded.note(self.path))
        fenced = _FENCED.fullmatch(decoded.text)
        return "\n" + fenced[1] if fenced else decoded.text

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
        if verdict is Verdict.YES and not self.is_adult:
            self.is_adult = True
            self.say("note", f"marked the cards under {quoted(heading)} as 18+", line)
        elif verdict is Verdict.MAYBE and not self.is_adult:
            self.doubt(f'{quoted(heading)} may mean 18+; put "18+" in that name if it does, or else reword it', line)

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

    def doubt(self, message: str, line: int | None = None, code: str = "") -> None:
        """Ask whether something is 18+: by refusing a file that is being added, and by a warning in a game."""
        if self.options.all_adult:
            return
        if self.options.is_adding:
            raise error_at(self.at(line), message, code)
        self.report(Problem(self.at(line), message, "warning", code=DOUBT))

    def say(self, severity: Severity, message: str, line: int | None = None, column: int | None = None) -> None:
        self.report(Problem(self.at(line, column), message, severity))

    def report(self, *problems: Problem) -> None:
        self.problems += problems
        if len(self.problems) > limits.CARDS:
            raise error_at(self.path, "the file has too many faults to list; is it a card file?")
