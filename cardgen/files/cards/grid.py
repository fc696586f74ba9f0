"""Rows of cells, from a text file, a workbook or a document."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

# A cell's line, from 1, and its column, from 0.
Address = tuple[int, int]


class Row(NamedTuple):
    line: int
    cells: Sequence[str]

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]


@dataclass
class CellGrid:
    """A table. `rows` hold what was typed, without the empty ones. The rest is what only a workbook can tell."""

    rows: list[Row]
    # What a formatted number shows, or None where that cannot be worked out.
    shown: dict[Address, str | None] = field(default_factory=dict)
    # The value of a merged cell, in each row below its first.
    merged: dict[Address, str] = field(default_factory=dict)
    # The lines that are set apart as headings: bold, or frozen.
    heading_lines: set[int] = field(default_factory=set)
    hidden_lines: set[int] = field(default_factory=set)

    def value(self, row: Row, column: int) -> str:
        return row.cell(column) or self.merged.get((row.line, column), "")


def column_letters(column: int) -> str:
    letters = ""
    while column >= 0:
        column, letter = divmod(column, 26)
        letters = chr(ord("A") + letter) + letters
        column -= 1
    return letters


def column_number(letters: str) -> int:
    number = 0
    for letter in letters:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1
