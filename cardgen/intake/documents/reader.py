"""The passages of a document as cards. A heading is no card, and one that says 18+ marks what is under it."""

from collections import Counter
from itertools import groupby, pairwise

from cardgen.files.adult.names import is_family_heading
from cardgen.files.cards.grid import CellGrid, Row
from cardgen.files.cards.lines import read_list
from cardgen.files.cards.workbook import read_in_child
from cardgen.intake.documents.passages import LOWEST_LEVEL, Passage
from cardgen.intake.reading import AskingReading
from cardgen.intake.tables import read_table
from cardgen.messages.phrases import counted, quoted, tally

_MOST_WORDS_IN_A_HEADING = 8


def read_word(reading: AskingReading, content: bytes) -> None:
    _read(reading, content, "word_child")


def read_rtf(reading: AskingReading, content: bytes) -> None:
    _read(reading, content, "rtf_child")


def read_markdown(reading: AskingReading, content: bytes) -> None:
    _read(reading, reading.text_of(content).encode(errors="replace"), "markdown_child")


def _read(reading: AskingReading, content: bytes, child: str) -> None:
    reply = read_in_child(reading, content, f"{__package__}.{child}", "document", "split it, or save it as plain text")
    passages = _with_implied_headings([Passage(*passage) for passage in reply["passages"]])
    sections = _Sections(reading)
    for kind, run in groupby(passages, lambda passage: passage.kind):
        if kind == "paragraph":
            read_list(reading, [(passage.line, passage.text) for passage in run])
            continue
        for passage in run:
            if kind == "heading":
                sections.start(passage)
            elif kind == "table":
                _read_table(reading, passage)
            elif kind == "item" and not reading.is_section_heading(passage.text, passage.line):
                reading.add_caption(passage.text, passage.line)
    if headings := [quoted(passage.text) for passage in passages if passage.kind == "heading"]:
        reading.say("note", f"skipped {counted(len(headings), 'heading')}: {', '.join(headings[:12])}")
    if others := Counter(passage.text for passage in passages if passage.kind == "other"):
        reading.say("note", f"left out {tally(others)}")


def _with_implied_headings(passages: list[Passage]) -> list[Passage]:
    """Return the passages with a heading for each line that is bold, or that ends with a colon above a list."""
    worded = [passage for passage in passages if passage.kind in ("paragraph", "item")]
    is_bold_rare = sum(passage.is_bold for passage in worded) <= len(worded) / 2
    with_headings = list(passages)
    for index, (passage, following) in enumerate(pairwise(passages)):
        introduces = passage.text.endswith(":") and following.kind in ("item", "table")
        stands_out = passage.is_bold and is_bold_rare and _is_a_label(passage.text)
        if passage.kind == "paragraph" and (introduces or stands_out):
            with_headings[index] = passage._replace(kind="heading")
    return with_headings


def _is_a_label(text: str) -> bool:
    return len(text.split()) <= _MOST_WORDS_IN_A_HEADING and not text.endswith((".", "!", "?", "…", "。"))


class _Sections:
    """An 18+ heading holds until the next one of its own level or above."""

    def __init__(self, reading: AskingReading) -> None:
        self._reading = reading
        self._adult_level: int | None = None

    def start(self, heading: Passage) -> None:
        reading = self._reading
        if reading.is_adult and self._ends_the_adult_cards(heading):
            reading.is_adult = False
            self._adult_level = None
        if not reading.is_adult:
            reading.under_heading(heading.text, heading.line)
            self._adult_level = heading.level if reading.is_adult else None

    def _ends_the_adult_cards(self, heading: Passage) -> bool:
        """A line that only looks like a heading may be a subheading, so it must say that the cards are harmless."""
        if heading.level == LOWEST_LEVEL:
            return is_family_heading(heading.text)
        return heading.level <= (LOWEST_LEVEL if self._adult_level is None else self._adult_level)


def _read_table(reading: AskingReading, table: Passage) -> None:
    rows = [Row(table.line + index, cells) for index, cells in enumerate(table.rows) if "".join(cells).strip()]
    part = reading.part()
    with part.keeping_faults():
        read_table(part, CellGrid(rows, heading_lines={table.line} if table.has_header else set()))
    reading.take(part)
