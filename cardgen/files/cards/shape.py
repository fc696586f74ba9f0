"""The shape of a table: which row is its header, and what its columns are for. It is decided once."""

from dataclasses import dataclass

from cardgen.files.cards.columns import Columns, Unclear, columns_of, described, used_columns
from cardgen.files.cards.grid import CellGrid, Row
from cardgen.files.cards.headings import field_of, header_index, unnamed_header_index
from cardgen.files.cards.reading import ReadOptions
from cardgen.messages.problem import Location, Problem


@dataclass(frozen=True)
class TableShape:
    """A table's rows, sorted into those that hold cards and those that only describe them."""

    grid: CellGrid
    # The rows above the header.
    titles: list[Row]
    header: Row | None
    # A heading over a single column, such as "Our best ones", which names no field.
    label: Row | None
    body: list[Row]
    repeats_of_header: list[Row]
    columns: Columns
    names_a_field: bool

    @property
    def column_list(self) -> str:
        """Its columns in words, each with a sample."""
        return described(self.header, self.body, used_columns([*filter(None, [self.header]), *self.body]))

    @property
    def holds_totals(self) -> bool:
        """Whether its header names only a count, beside labels too short to be captions."""
        has_text = self.columns.texts and not self.columns.is_inferred
        if has_text or set(self.columns.fields.values()) != {"copies"}:
            return False
        return all(len(cell.split()) < 3 for row in self.body for cell in row.filled)

    def unclear_problem(self, place: Location) -> Problem:
        """Return the error for a table whose columns are unclear."""
        unclear = self.columns.unclear or Unclear.NO_TEXT
        message = "two columns mean the same" if unclear is Unclear.TWINS else "which column holds the text?"
        return Problem(place, message, code=unclear.value, data={"headings": self.column_list})


def shape_of(grid: CellGrid, options: ReadOptions) -> TableShape:
    """Find a table's header, and give its shape."""
    index = header_index(grid.rows, options)
    if index is not None:
        return shape_under(grid, index, options, names_a_field=True)
    return shape_under(grid, unnamed_header_index(grid), options, names_a_field=False)


def shape_under(grid: CellGrid, index: int | None, options: ReadOptions, names_a_field: bool) -> TableShape:
    """Give the shape of a table whose header is the row of this index."""
    if index is None:
        return TableShape(grid, [], None, None, grid.rows, [], columns_of(None, grid.rows, options), names_a_field)
    titles, top, below = grid.rows[:index], grid.rows[index], grid.rows[index + 1 :]
    if len(top.filled) == 1 and not field_of(top.filled[0], options):
        return TableShape(grid, titles, None, top, below, [], columns_of(None, below, options), names_a_field)
    body = [row for row in below if row.filled != top.filled]
    repeats = [row for row in below if row.filled == top.filled]
    return TableShape(grid, titles, top, None, body, repeats, columns_of(top, body, options), names_a_field)
