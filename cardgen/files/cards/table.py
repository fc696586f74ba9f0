"""Rows of cells as cards. Every format that has tables is interpreted here."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.files.adult.columns import denies_being_clean, judge_column
from cardgen.files.adult.names import Verdict, is_adult_heading, judge_name
from cardgen.files.cards.columns import refuse_misspelt
from cardgen.files.cards.grid import CellGrid, Row, column_letters
from cardgen.files.cards.headings import SETTING_KEYS
from cardgen.files.cards.reading import Doubt, Item, Reading, doubt_about_name
from cardgen.files.cards.shape import TableShape, shape_of
from cardgen.messages.phrases import counted, quoted
from cardgen.messages.problem import CardgenError, Key, SourceMap
from cardgen.model.card import CARD_KEYS
from cardgen.model.fields import folded_name
from cardgen.model.flags import as_flag

_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|N/A|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)|Err:5\d\d")


def read_table(reading: Reading, grid: CellGrid) -> None:
    read_shaped(reading, shape_of(grid, reading.options))


def read_shaped(reading: Reading, shape: TableShape) -> None:
    """Read a table that lies in a game. It keeps its hidden rows, so that a filter left on cannot shrink the deck."""
    if shape.body and shape.columns.unclear:
        raise CardgenError(shape.unclear_problem(reading.at((shape.header or shape.body[0]).line)))
    if hidden := hidden_rows(shape):
        reading.say("note", f"the cards include {hidden.description}; delete a row to leave it out", hidden.first_line)
    TableReader(reading, shape).read()
    if shape.header is None:
        return
    for heading in shape.header.filled:
        if denies_being_clean(heading):
            message = f'a yes under {quoted(heading)} marks a card 18+, and the others are clean; head it "18+" if so'
            reading.say("warning", message, shape.header.line)


class HiddenRows(NamedTuple):
    description: str
    first_line: int


def hidden_rows(shape: TableShape) -> HiddenRows | None:
    """Describe the rows that the sheet hides, if there are any."""
    hidden = [row for row in shape.body if row.line in shape.grid.hidden_lines]
    if not hidden:
        return None
    example = quoted(" ".join(hidden[0].filled))
    return HiddenRows(f"{counted(len(hidden), 'hidden or filtered-out row')}, such as {example}", hidden[0].line)


def _column_name(column: int, heading: str) -> str:
    return f"the column {quoted(heading) if heading else column_letters(column)}"


class TableReader:
    """Adds a card to a reading for each row of a table whose shape is known."""

    def __init__(self, reading: Reading, shape: TableShape) -> None:
        self.reading = reading
        self.shape = shape
        self.grid = shape.grid
        self.header = shape.header
        self.body = list(shape.body)
        self.columns = shape.columns
        self.adult_lines: set[int] = set()
        self.adult_texts: set[int] = set()

    def read(self) -> None:
        self._follow_the_headings()
        if not self.body:
            return
        self._drop_total()
        self._judge_headings_of_texts()
        self._look_at_other_columns()
        for row in self.body:
            if self.header and not self.reading.sheet and "".join(row.cells[len(self.header.cells) :]).strip():
                self.reading.say("error", "this row has more cells than the header; put its text in quotes", row.line)
            elif not self._is_section_heading(row):
                self.read_row(row, [column for column in self.columns.texts if row.cell(column)])

    def _follow_the_headings(self) -> None:
        """Name each row that is no card. A title may say that the cards are 18+."""
        reading = self.reading
        for row in self.shape.titles:
            title = " ".join(row.filled)
            reading.say("note", f"skipped {quoted(title)}, which stands above the header", row.line)
            reading.under_heading(title, row.line)
        if label := self.shape.label:
            reading.say("note", f"skipped {quoted(label.filled[0])}, which is a heading", label.line)
            reading.under_heading(label.filled[0], label.line)
        for row in self.shape.repeats_of_header:
            reading.say("note", "skipped a repeat of the header", row.line)
        if self.header and self.body and self.columns.is_inferred:
            heading = self.header.cell(self.columns.texts[0])
            reading.say("note", f"took {quoted(heading)} for the heading of the text", self.header.line)

    def _is_section_heading(self, row: Row) -> bool:
        is_alone = len(row.filled) == 1 and any(map(row.cell, self.columns.texts))
        return is_alone and self.reading.is_section_heading(row.filled[0], row.line)

    def _drop_total(self) -> None:
        if len(self.columns.texts) + len(self.columns.fields) < 2:
            return
        last = self.body[-1].filled
        if len(last) > 1 and folded_name(last[0]) in ("total", "totals", "grandtotal", "sum"):
            self.reading.say("note", "skipped the last row, which is a total", self.body.pop().line)

    def _judge_headings_of_texts(self) -> None:
        if self.header is None:
            return
        for column in self.columns.texts:
            heading = self.header.cell(column)
            verdict = judge_name(heading)
            if verdict is Verdict.MAYBE and not self.reading.is_adult:
                is_adult = self.reading.settle(doubt_about_name(heading), self.header.line)
            else:
                is_adult = verdict is Verdict.YES
            if is_adult:
                self.adult_texts.add(column)
                self.reading.say("note", f"marked the cards under {quoted(heading)} as 18+", self.header.line)

    def _look_at_other_columns(self) -> None:
        """Look for 18+ marks in the columns that are no key of a card, and name those that have no use."""
        header = self.header or Row(0, ())
        width = max(len(row.cells) for row in [header, *self.body])
        for column in range(width):
            if column in self.columns.texts or self.columns.fields.get(column) in CARD_KEYS:
                continue
            is_put_to_use = self.marks_rows(column, header.cell(column)) or column in self.columns
            if not is_put_to_use and header.cell(column):
                self.pass_over(header, column)

    def pass_over(self, header: Row, column: int) -> None:
        """Say that a column is not printed."""
        refuse_misspelt(self.reading, header, column, self.columns)
        message = f"the column {quoted(header.cell(column))} is not printed: no layout uses it"
        self.reading.say("note", message, header.line)

    def marks_rows(self, column: int, heading: str) -> bool:
        """Mark the rows that a column calls 18+, and ask about those that it may. Return whether it did either."""
        values = [self.grid.value(row, column) for row in self.body]
        if column in self.columns:
            # In a column that is printed, a word such as "adult" is the game's own, as in "adult dragon".
            verdicts = [Verdict.YES if is_adult_heading(value) else Verdict.NO for value in values]
        else:
            verdicts = self.judge(heading, values)
        rows: dict[Verdict, list[Row]] = {verdict: [] for verdict in Verdict}
        for row, verdict in zip(self.body, verdicts, strict=True):
            if verdict is Verdict.YES or not self._is_marked(row):
                rows[verdict].append(row)
        marked = rows[Verdict.YES]
        for verdict in (Verdict.LIKELY, Verdict.MAYBE):
            if rows[verdict] and self._settle(rows[verdict][0], column, heading, verdict):
                marked += rows[verdict]
        self.adult_lines.update(row.line for row in marked)
        if marked:
            message = f"marked {counted(len(marked), 'row')} as 18+ by {_column_name(column, heading)}"
            self.reading.say("note", message, marked[0].line)
        return any(verdicts) or bool(judge_name(heading))

    def judge(self, heading: str, values: Sequence[str]) -> list[Verdict]:
        """Say of each value of a column that is not printed whether it means 18+."""
        return judge_column(heading, values)

    def remedy(self, heading: str, value: str) -> str:
        """Say how the table could settle a doubt about this value."""
        if as_flag(value) is None:
            return 'add a column "18+" that says yes, or reword this cell'
        return 'head it "18+" or "Family friendly" if it says either, and "Notes" if not'

    def _settle(self, row: Row, column: int, heading: str, verdict: Verdict) -> bool:
        value = self.grid.value(row, column)
        cell = quoted(value) if value else "an empty cell"
        what = f"cannot tell whether {cell} in {_column_name(column, heading)} means 18+"
        doubt = Doubt(what, self.remedy(heading, value), is_likely=verdict is Verdict.LIKELY)
        return self.reading.settle(doubt, row.line)

    def _is_marked(self, row: Row) -> bool:
        flags = [self.grid.value(row, column) for column, name in self.columns.fields.items() if name == "adult"]
        return self.reading.is_adult or row.line in self.adult_lines or any(map(as_flag, flags))

    def read_row(self, row: Row, texts: list[int]) -> None:
        """Add a card for each of the columns `texts`, or one with no text if there are none."""
        fields = {column: name for column, name in self.columns.fields.items() if self.grid.value(row, column)}
        if not texts and not any(map(row.cell, fields)):
            message = f"skipped {quoted(' '.join(row.filled))}: the row has no text in the text column"
            self.reading.say("note", message, row.line)
            return
        if any(self._holds_an_error(row, column) for column in [*texts, *fields]):
            return
        if not texts:
            self._add_card(row, fields)
        for column in texts:
            self._add_card(row, {column: "text", **fields})

    def _add_card(self, row: Row, fields: dict[int, str]) -> None:
        values: dict[str, object] = {name: self._value(row, column, name) for column, name in fields.items()}
        if row.line in self.adult_lines or self.adult_texts.intersection(fields):
            values["adult"] = True
        marks: dict[tuple[Key, ...], tuple[int, int]] = {(): (row.line, 1)}
        for column, name in fields.items():
            marks[name,] = row.line, column + 1 if self.reading.sheet else 1
        self.reading.add(Item(values, SourceMap(self.reading.path, marks, sheet=self.reading.sheet)))

    def _value(self, row: Row, column: int, name: str) -> object:
        typed = self.grid.value(row, column)
        if name == "focus":
            return typed.replace(";", ",").split(",")
        if name in SETTING_KEYS or name in self.reading.options.not_text or (row.line, column) not in self.grid.shown:
            return typed
        shown = self.grid.shown[row.line, column]
        if shown is None:
            what = f"cell {column_letters(column)}{row.line} holds a date or time, or a number in a special format"
            message = f"{what}, and prints as {quoted(typed)}; format it as text"
            self.reading.say("warning", message, row.line, column + 1)
        return shown or typed

    def _holds_an_error(self, row: Row, column: int) -> bool:
        cell = row.cell(column)
        if not _SPREADSHEET_ERROR.fullmatch(cell):
            return False
        sheet = f"{self.reading.sheet}!" if self.reading.sheet else ""
        advice = "if its text starts with =, + or -, type ' before it"
        message = f"cell {sheet}{column_letters(column)}{row.line} holds the spreadsheet error {cell}; {advice}"
        self.reading.say("error", message, row.line)
        return True
