"""A table that is brought. It gives only what is plainly captions, and asks about the rest."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto

from cardgen.files.cards.columns import Columns, Unclear, named_like_text, used_columns
from cardgen.files.cards.grid import CellGrid, Row, column_letters
from cardgen.files.cards.headings import is_sentence
from cardgen.files.cards.reading import ReadOptions
from cardgen.files.cards.shape import TableShape, shape_of
from cardgen.files.cards.table import hidden_rows
from cardgen.intake.forms import FormReader, form_shape, has_the_shape_of_a_form
from cardgen.intake.questions import WhichColumns, key_of
from cardgen.intake.ratings import BroughtTableReader
from cardgen.intake.reading import AskingReading
from cardgen.messages.phrases import quoted
from cardgen.messages.problem import Location, error_at
from cardgen.model.fields import folded_name


class Sureness(Enum):
    # A heading names the captions, or the table has nothing else.
    PLAIN = auto()
    # One column reads like captions, although no heading says so.
    LIKELY = auto()
    UNCLEAR = auto()


class BroughtTable:
    """A table, with the best guess at its columns, and how sure that is."""

    def __init__(self, grid: CellGrid, options: ReadOptions) -> None:
        self.options = options
        self.is_form = has_the_shape_of_a_form(grid.rows, options)
        shape = form_shape(grid, options) if self.is_form else shape_of(grid, options)
        self.shape = shape if self.is_form else replace(shape, columns=_better_columns(shape, options))

    @property
    def sureness(self) -> Sureness:
        columns = self.shape.columns
        if columns.unclear:
            return Sureness.UNCLEAR
        if columns.is_inferred and not self._is_named_like_text:
            return Sureness.LIKELY
        return Sureness.PLAIN

    @property
    def _is_named_like_text(self) -> bool:
        header = self.shape.header
        return header is not None and set(self.shape.columns.texts) <= set(named_like_text(header, Columns()))

    def headed(self, name: str) -> list[int]:
        """Return the columns with this heading."""
        headings = self.shape.header.cells if self.shape.header else ()
        return [index for index, cell in enumerate(headings) if cell.strip() and folded_name(cell) == folded_name(name)]

    def columns_named(self, reading: AskingReading, names: Sequence[str]) -> tuple[int, ...]:
        """Return the columns that a person named by heading, letter or number. Raise if there is no such column."""
        width = max(len(row.cells) for row in self.shape.grid.rows)
        chosen = []
        for name in names:
            typed = name.strip().upper()
            lettered = [index for index in range(width) if typed in (column_letters(index), str(index + 1))]
            found = self.headed(name) or lettered
            if not found:
                message = f"there is no column {quoted(name)}; the columns are {self.shape.column_list}"
                raise error_at(reading.at(), message)
            chosen += found
        return tuple(sorted(set(chosen)))


def read_table(reading: AskingReading, grid: CellGrid) -> None:
    """Read a file's only table, or one of a document's."""
    if grid.rows:
        read_as_answered(reading, BroughtTable(grid, reading.options))


def answer_for(reading: AskingReading, table: BroughtTable) -> tuple[int, ...] | None:
    """Return the columns that a person chose for this very table, if anyone did."""
    return reading.answers.columns.get(key_of(_place_of(reading, table), "columns"))


def _place_of(reading: AskingReading, table: BroughtTable) -> Location:
    return reading.at(table.shape.grid.rows[0].line)


def read_as_answered(reading: AskingReading, table: BroughtTable, is_one_of_several: bool = False) -> None:
    """Read the columns that were chosen, or else those that were guessed. If there are neither, ask."""
    shape = table.shape
    chosen = answer_for(reading, table)
    if chosen is None and reading.answers.every_column and shape.body:
        chosen = table.columns_named(reading, reading.answers.every_column)
    if chosen is None and shape.body and table.sureness is Sureness.UNCLEAR:
        ask(reading, table, (), is_open=True, is_one_of_several=is_one_of_several)
        return
    guessed = tuple(shape.columns.texts or shape.columns.fields)
    is_guess = chosen is None and (table.is_form or table.sureness is Sureness.LIKELY)
    if is_one_of_several or len(used_columns(shape.body)) > 1:
        for_now = guessed if chosen is None else chosen
        ask(reading, table, for_now, is_guess=is_guess, is_one_of_several=is_one_of_several)
    if chosen == ():
        return
    if chosen is not None:
        if chosen != guessed or shape.columns.unclear:
            shape = replace(shape, columns=shape.columns.with_texts(chosen))
        _show_first_row(reading, shape)
    _read_rows(reading, shape, table.is_form)


def ask(
    reading: AskingReading,
    table: BroughtTable,
    chosen: tuple[int, ...],
    is_open: bool = False,
    is_guess: bool = False,
    is_one_of_several: bool = False,
) -> None:
    """Note the question about a table's columns, with the answer that holds for now."""
    place = _place_of(reading, table)
    question = WhichColumns(key_of(place, "columns"), place, table.shape, chosen, is_open, is_guess, is_one_of_several)
    reading.notes.questions.append(question)


def _show_first_row(reading: AskingReading, shape: TableShape) -> None:
    if shape.header is None and shape.body:
        first = shape.body[0]
        message = f"nothing marks a header, so the first row is a card: {quoted(' '.join(first.filled))}"
        reading.say("note", message, first.line)


def _read_rows(reading: AskingReading, shape: TableShape, is_form: bool) -> None:
    if hidden := hidden_rows(shape):
        reading.say("note", f"left out {hidden.description}; show them to add them", hidden.first_line)
        shape = replace(shape, body=[row for row in shape.body if row.line not in shape.grid.hidden_lines])
    columns = shape.columns
    if reading.options.prints_only_text and columns.texts and not columns.has_own_looks:
        # Beside captions a name is the author's, which is not printed and should not be kept.
        fields = {index: name for index, name in columns.fields.items() if name != "name"}
        shape = replace(shape, columns=replace(columns, fields=fields))
    if is_form:
        reading.notes.is_by_guests = True
        FormReader(reading, shape).read()
    else:
        BroughtTableReader(reading, shape).read()


def _better_columns(shape: TableShape, options: ReadOptions) -> Columns:
    """Find a column of text that a game's own file would pass over, and doubt one that does not read like captions."""
    columns = shape.columns
    if shape.header and not columns.texts and not columns.unclear and "text" in options.printed:
        like_text = named_like_text(shape.header, columns)
        if len(like_text) > 1:
            return replace(columns, unclear=Unclear.NO_TEXT)
        if like_text:
            columns = replace(columns.with_texts(like_text), is_inferred=True)
    if columns.unclear or not options.prints_only_text or options.columns:
        return columns
    if columns.texts and not _reads_like_captions(shape, columns):
        return replace(columns, texts=[], is_inferred=False, unclear=Unclear.NO_TEXT)
    return columns


def _reads_like_captions(shape: TableShape, columns: Columns) -> bool:
    column = columns.texts[0]
    others = [other for other in used_columns(shape.body) if other not in columns]
    is_named = shape.header and (not columns.is_inferred or column in named_like_text(shape.header, Columns()))
    if is_named:
        # A column headed "Card" may only number the captions beside it.
        return has_words(shape.body, column) or not any(_has_sentences(shape.body, other) for other in others)
    if len(used_columns(shape.body)) == 1:
        return has_words(shape.body, column)
    return _has_sentences(shape.body, column)


def has_words(body: Sequence[Row], column: int) -> bool:
    """Whether a column holds more than figures."""
    cells = [row.cell(column) for row in body if row.cell(column)]
    return sum(not cell.strip("0123456789 +-.,:/()%") for cell in cells) < 0.8 * len(cells)


def _has_sentences(body: Sequence[Row], column: int) -> bool:
    cells = [row.cell(column) for row in body if row.cell(column)]
    sentences = [cell for cell in cells if is_sentence(cell) and not cell[0].isdecimal()]
    return len(sentences) > len(cells) / 2
