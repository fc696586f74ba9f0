"""Rows of cells as cards. Every format that has tables is interpreted here."""

import re
from collections.abc import Callable, Sequence

from cardgen.files.adult.names import Verdict, is_adult_heading, judge_column, judge_name
from cardgen.files.cards.columns import Columns, choose_columns, refuse_misspelt
from cardgen.files.cards.grid import CellGrid, Row, column_letters
from cardgen.files.cards.headings import SETTING_KEYS, field_of, header_index, is_sentence, unnamed_header_index
from cardgen.files.cards.reading import Item, Reading, ReadOptions
from cardgen.messages.phrases import counted, quoted
from cardgen.messages.problem import Key, SourceMap
from cardgen.model.card import CARD_KEYS
from cardgen.model.fields import folded_name
from cardgen.model.flags import as_flag

_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|N/A|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)|Err:5\d\d")


def read_table(reading: Reading, grid: CellGrid) -> None:
    rows = grid.rows
    if not rows:
        return
    if is_form(rows, reading.options):
        _read_form(reading, grid)
        return
    index = header_index(rows, reading.options)
    if index is None:
        index = unnamed_header_index(grid)
    header = None if index is None else rows[index]
    _skip_titles(reading, rows[: index or 0])
    body = _visible(reading, grid, rows if index is None else rows[index + 1 :])
    if header and len(header.filled) == 1 and not field_of(header.filled[0], reading.options):
        reading.say("note", f"skipped {quoted(header.filled[0])}, which is a heading", header.line)
        reading.under_heading(header.filled[0], header.line)
        header = None
    if body:
        _TableReader(reading, grid, header, body, choose_columns).read()


def _skip_titles(reading: Reading, rows: Sequence[Row]) -> None:
    for row in rows:
        title = " ".join(row.filled)
        reading.say("note", f"skipped {quoted(title)}, which stands above the header", row.line)
        reading.under_heading(title, row.line)


def is_form(rows: Sequence[Row], options: ReadOptions) -> bool:
    """Only `add` reads a table as a form's answers."""
    if not options.is_adding:
        return False
    from cardgen.files.cards.forms import has_the_shape_of_a_form

    return has_the_shape_of_a_form(rows, options)


def _read_form(reading: Reading, grid: CellGrid) -> None:
    from cardgen.files.cards.forms import count_titles, form_columns, is_no_answer

    titles = count_titles(grid.rows)
    _skip_titles(reading, grid.rows[:titles])
    header, *rows = grid.rows[titles:]
    if not rows:
        return
    choose = choose_columns if reading.options.columns else form_columns
    table = _TableReader(reading, grid, header, _visible(reading, grid, rows), choose, is_no_answer)
    table.read()
    if table.no_answers:
        reading.say("note", f"left out {counted(table.no_answers, 'answer')} such as n/a")


def _visible(reading: Reading, grid: CellGrid, rows: list[Row]) -> list[Row]:
    """A file that lies in a game keeps its hidden rows, so that a filter left on cannot shrink the deck."""
    hidden = [row for row in rows if row.line in grid.hidden_lines]
    if not hidden:
        return rows
    what = f"{counted(len(hidden), 'hidden or filtered-out row')}, such as {quoted(' '.join(hidden[0].filled))}"
    if not reading.options.is_adding:
        reading.say("note", f"the cards include {what}; delete a row to leave it out", hidden[0].line)
        return rows
    reading.say("note", f"left out {what}; show them to add them", hidden[0].line)
    return [row for row in rows if row.line not in grid.hidden_lines]


class _TableReader:
    def __init__(
        self,
        reading: Reading,
        grid: CellGrid,
        header: Row | None,
        body: list[Row],
        choose: Callable[..., Columns],
        is_no_answer: Callable[[str], bool] | None = None,
    ) -> None:
        """`is_no_answer` is given for a form."""
        self.is_no_answer = is_no_answer
        self.is_form = is_no_answer is not None
        self.no_answers = 0
        self.reading = reading
        self.grid = grid
        self.header = header
        self.body = [row for row in body if not self._repeats_the_header(row)]
        self.columns = choose(reading, header, self.body)
        self.adult_lines: set[int] = set()
        self.adult_texts: set[int] = set()

    def read(self) -> None:
        self._drop_total()
        self._judge_headings_of_texts()
        self._look_at_other_columns()
        if self.header is None and self.reading.options.columns:
            first = self.body[0]
            message = f"nothing marks a header, so the first row is a card: {quoted(' '.join(first.filled))}"
            self.reading.say("note", message, first.line)
        for row in self.body:
            if self.header and not self.reading.sheet and "".join(row.cells[len(self.header.cells) :]).strip():
                self.reading.say("error", "this row has more cells than the header; put its text in quotes", row.line)
            elif not self._is_section_heading(row):
                self._read_row(row)

    def _repeats_the_header(self, row: Row) -> bool:
        if self.header is None or row.filled != self.header.filled:
            return False
        self.reading.say("note", "skipped a repeat of the header", row.line)
        return True

    def _is_section_heading(self, row: Row) -> bool:
        is_alone = len(row.filled) == 1 and any(map(row.cell, self.columns.texts))
        return is_alone and self.reading.is_section_heading(row.filled[0], row.line)

    def _drop_total(self) -> None:
        if not self.body or len(self.columns.texts) + len(self.columns.fields) < 2:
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
            if verdict is Verdict.YES:
                self.adult_texts.add(column)
                self.reading.say("note", f"marked the cards under {quoted(heading)} as 18+", self.header.line)
            elif verdict is Verdict.MAYBE:
                self.reading.under_heading(heading, self.header.line)

    def _look_at_other_columns(self) -> None:
        """A column that is passed over must not take an 18+ mark with it."""
        header = self.header or Row(0, ())
        width = max(len(row.cells) for row in [header, *self.body])
        for column in range(width):
            if column in self.columns.texts or self.columns.fields.get(column) in CARD_KEYS:
                continue
            is_put_to_use = self._marks_rows(column, header.cell(column)) or column in self.columns
            if is_put_to_use or self.is_form or not header.cell(column):
                continue
            refuse_misspelt(self.reading, header, column, self.columns)
            message = f"the column {quoted(header.cell(column))} is not printed: no layout uses it"
            self.reading.say("note", message, header.line)

    def _marks_rows(self, column: int, heading: str) -> bool:
        """Mark the rows that a column calls 18+, and ask about those that it may. Return whether it did either."""
        values = [self.grid.value(row, column) for row in self.body]
        if self.is_form and any(map(is_sentence, values)):
            # A question that was not chosen says nothing about the answers to the others.
            return False
        if column in self.columns:
            # In a column that is printed, a word such as "adult" is the game's own, as in "adult dragon".
            verdicts = [Verdict.YES if is_adult_heading(value) else Verdict.NO for value in values]
        else:
            verdicts = judge_column(heading, values)
        name = f"the column {quoted(heading) if heading else column_letters(column)}"
        marked = [row.line for row, verdict in zip(self.body, verdicts, strict=True) if verdict is Verdict.YES]
        self.adult_lines.update(marked)
        for row, value, verdict in zip(self.body, values, verdicts, strict=True):
            if verdict is Verdict.MAYBE and not self._is_marked(row):
                fix = 'add a column "18+" that says yes, or reword this cell'
                self.reading.doubt(f"cannot tell whether {quoted(value)} in {name} means 18+; {fix}", row.line)
                break
        if marked:
            self.reading.say("note", f"marked {counted(len(marked), 'row')} as 18+ by {name}", marked[0])
        return any(verdicts) or bool(judge_name(heading))

    def _is_marked(self, row: Row) -> bool:
        flags = [self.grid.value(row, column) for column, name in self.columns.fields.items() if name == "adult"]
        return self.reading.is_adult or row.line in self.adult_lines or any(map(as_flag, flags))

    def _read_row(self, row: Row) -> None:
        texts = [column for column in self.columns.texts if row.cell(column)]
        fields = {column: name for column, name in self.columns.fields.items() if self.grid.value(row, column)}
        if self.is_no_answer:
            self.no_answers += sum(self.is_no_answer(row.cell(column)) for column in texts)
            texts = [column for column in texts if not self.is_no_answer(row.cell(column))]
            if not texts:
                return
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
