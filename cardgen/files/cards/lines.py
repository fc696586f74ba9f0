"""CSV, TSV and plain text: decide whether the lines are a table or whole captions, and split them."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import islice

from cardgen.files.cards.chat_signs import is_whatsapp, skip_chat
from cardgen.files.cards.grid import CellGrid, Row
from cardgen.files.cards.headings import field_of, header_index
from cardgen.files.cards.reading import Reading
from cardgen.files.cards.table import read_table
from cardgen.messages.phrases import quoted
from cardgen.messages.problem import error_at
from cardgen.model import limits

_SEPARATORS = "\t;,|"
_ROWS_SAMPLED = 200
# Enough to go past the limit of cards, which then refuses the file.
_ROWS_READ = 2 * limits.CARDS
_DECLARED = re.compile(r'"?sep=(.)"?[;,\t]*\n', re.IGNORECASE)
_QUOTED_RECORD = re.compile(r'"((?:[^"]|"")*+)"[;,\t ]*(?:\n|\Z)|([^\n]*)(?:\n|\Z)')
_BULLET = re.compile(r"(?:[-*+–—]|\d{1,5}[.)])\s+(?:\[[ xX]\]\s+)?")
_SURE_BULLET = re.compile(r"[•◦▪●‣⁃·☐☑]\s*")


def read_csv(reading: Reading, content: bytes) -> None:
    grid = TableSplitter(reading, reading.text_of(content)).csv_grid()
    read_table(reading, grid)


def read_plain_text(reading: Reading, content: bytes) -> None:
    text = reading.text_of(content)
    if is_whatsapp(text):
        skip_chat(reading)
    elif grid := TableSplitter(reading, text).plain_grid():
        read_table(reading, grid)
    else:
        read_lines(reading, text)


def read_lines(reading: Reading, text: str) -> None:
    """Take each line of a text as a caption."""
    filled = ((number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip())
    read_list(reading, list(islice(filled, _ROWS_READ)))


class TableSplitter:
    """Finds what separates the cells of a text, if anything does, and splits it there."""

    def __init__(self, reading: Reading, text: str) -> None:
        if text.startswith("{\\rtf"):
            raise error_at(reading.path, "this is rich text (RTF); save it as plain text, or add it")
        self.reading = reading
        self.text = text
        self.separators = _SEPARATORS
        if declared := _DECLARED.match(text):
            self.separators = declared[1]
            self.text = "\n" + text[declared.end() :]

    def csv_grid(self) -> CellGrid:
        """Return the rows of a CSV file. With no separator, each record is one cell."""
        return self._split_grid(without_a_header=self.separators) or CellGrid(_filled(_whole_records(self.text)))

    def plain_grid(self) -> CellGrid | None:
        """Return the rows of plain text. There a quote is a quote, and only a header or tabs make a table."""
        return self._split_grid(without_a_header="\t")

    def _split_grid(self, without_a_header: str) -> CellGrid | None:
        separator = self._separator(without_a_header)
        return CellGrid(_filled(_split(self.text, separator, self.reading))) if separator else None

    def _separator(self, without_a_header: str) -> str | None:
        options = self.reading.options
        samples = {}
        for separator in self.separators:
            if separator in self.text:
                samples[separator] = _filled(_split(self.text, separator), _ROWS_SAMPLED)
        scores = {separator: self.header_score(rows, separator) for separator, rows in samples.items()}
        if scores and max(scores.values()):
            return max(scores, key=lambda separator: scores[separator])
        whole = _filled(_whole_records(self.text), _ROWS_SAMPLED)
        if header_index(whole, options) is not None:
            return None
        for separator, rows in samples.items():
            if separator in without_a_header and _looks_ruled(rows, separator, bool(options.columns)):
                return separator
        return None

    def header_score(self, rows: list[Row], separator: str) -> int:
        """Count the fields that the header names, when the rows are split at this separator."""
        options = self.reading.options
        index = header_index(rows, options)
        if index is None or len(rows[index].cells) < 2:
            return 0
        cells = rows[index].cells
        known = sum(field_of(cell, options) is not None for cell in cells)
        # "Text, call, repeat." is a caption.
        reads_as_prose = separator == "," and known < 2 and any(cell.startswith(" ") for cell in cells)
        if reads_as_prose and not _looks_ruled(rows, separator, expected=True):
            return 0
        return known


def _filled(rows: Iterable[Row], most: int = _ROWS_READ) -> list[Row]:
    return list(islice((row for row in rows if "".join(row.cells).strip()), most))


def _looks_ruled(rows: list[Row], separator: str, expected: bool) -> bool:
    """Whether rows are a table: nearly all have as many cells, and these are not a sentence cut at its pauses."""
    if not rows:
        return False
    width, count = Counter(len(row.cells) for row in rows).most_common(1)[0]
    pauses = sum(any(cell.startswith(" ") for cell in row.cells[1:]) for row in rows)
    is_prose = separator != "\t" and not expected and (pauses > len(rows) / 2 or len(rows) < 2)
    return width > 1 and count >= len(rows) * 0.7 and not is_prose


def _split(text: str, separator: str, reading: Reading | None = None) -> Iterator[Row]:
    """Yield the rows of a text. Those that cannot be split are reported to the `reading`, if there is one."""
    if separator in '"\n':
        return
    reader = csv.reader(StringIO(text), delimiter=separator, strict=True)
    lines = text.split("\n") if reading else []
    while True:
        line = reader.line_num + 1
        try:
            if cells := next(reader):
                yield Row(line, [_unpadded(cell) for cell in cells])
        except StopIteration:
            return
        except csv.Error as error:
            if reading and separator == "\t" and reader.line_num == line:
                # Tab-separated text is often written with no quoting at all.
                yield Row(line, lines[line - 1].split("\t"))
            elif reading:
                cause = "a cell is too long" if "limit" in str(error) else 'its quotes do not pair up; write " as ""'
                reading.say("error", f"cannot read this row: {cause}", line)


def _unpadded(cell: str) -> str:
    """Take off the quotes that the csv module leaves on a cell that comes after `, `."""
    padded = re.fullmatch(r' +"((?:[^"]|"")*+)" *', cell) if cell.startswith(" ") else None
    return padded[1].replace('""', '"') if padded else cell


def _whole_records(text: str) -> Iterator[Row]:
    line = 1
    for record in _QUOTED_RECORD.finditer(text):
        cell = record[2] if record[1] is None else record[1].replace('""', '"')
        yield Row(line, [cell if cell.strip(",;\t ") else ""])
        line += record[0].count("\n")


def read_list(reading: Reading, lines: list[tuple[int, str]]) -> None:
    """Add each line as a caption, without the bullet that was typed before it. The lines come with their numbers."""
    bullets = sum(bool(_BULLET.match(line) or _SURE_BULLET.match(line)) for _, line in lines)
    is_bulleted = bullets >= max(len(lines) * 0.4, 2)
    for index, (number, line) in enumerate(lines):
        bullet = _SURE_BULLET.match(line)
        if is_bulleted and not bullet:
            bullet = _BULLET.match(line)
        if bullet:
            line = line[bullet.end() :]
        if reading.is_section_heading(line, number):
            continue
        if not bullet and index == 0 and len(lines) > 1:
            is_the_only_plain_line = is_bulleted and bullets == len(lines) - 1
            if is_the_only_plain_line or field_of(line, reading.options) == "text":
                reading.say("note", f"skipped {quoted(line)}, which looks like the list's title", number)
                reading.under_heading(line, number)
                continue
        if line:
            reading.add_caption(line, number)
