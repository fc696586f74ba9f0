"""What a column's heading means, and which row of a table is its header."""

import re
from collections.abc import Sequence

from cardgen.files.cards.grid import CellGrid, Row
from cardgen.files.cards.reading import ReadOptions
from cardgen.model.card import CARD_KEYS
from cardgen.model.fields import folded_name

ROWS_ABOVE_A_HEADER = 8
_NAMES = {
    "text": "text texts caption captions card cards cardtext captiontext whitecard whitecards texte texto",
    "adult": "adult adults adultonly adultsonly isadult 18 18+ 18+only adult18+ 18plus over18 nsfw mature explicit",
    "copies": "copies qty quantity count",
    "name": "name cardname",
    "photo": "photo image picture",
}
FIELD_OF_HEADING = {name: field for field, names in _NAMES.items() for name in names.split()}
# The keys of a card that give it nothing to print.
SETTING_KEYS = CARD_KEYS - {"text", "name", "photo", "scene"}
# What Apple's Numbers and other programs call a table that was never named.
_DEFAULT_TITLE = re.compile(r"(?:table|tabelle|tableau|tabla|tabella|tabel|tabela|sheet|column|spalte) ?\d+", re.I)


def field_of(heading: str, options: ReadOptions) -> str | None:
    """Return the field that a heading names, if it names one."""
    key = folded_name(heading)
    if key and key in map(folded_name, options.columns):
        return "text"
    bound = {folded_name(field): field for field in (*sorted(options.fields), *SETTING_KEYS)}
    field = bound.get(key) or FIELD_OF_HEADING.get(key)
    if field == "text" and options.columns:
        return None
    if field == "name" and "name" not in options.fields:
        return None
    return field


def header_index(rows: Sequence[Row], options: ReadOptions) -> int | None:
    """Find, among the first rows, the one that names the most fields. Only titles may stand above it."""
    best = None
    most = 0
    for index, row in enumerate(rows[: ROWS_ABOVE_A_HEADER + 1]):
        named = (field_of(cell, options) for cell in row.filled if len(cell) < 40 or options.columns)
        fields = [field for field in named if field]
        if not fields or not _may_be_header(index, row, fields, options):
            continue
        follows_a_title = best == index - 1 and len(rows[index - 1].filled) == 1
        if len(fields) > most or (len(fields) == most and follows_a_title):
            best = index
            most = len(fields)
    return best


def _may_be_header(index: int, row: Row, fields: list[str], options: ReadOptions) -> bool:
    """Whether a row that names fields can be the header. Further down, a lone word is a caption, and "18+" a flag."""
    if len(row.filled) == 1:
        return (fields == ["text"] and index <= 3) or (fields == ["name"] and index == 0)
    return index == 0 or len(fields) > 1 or not SETTING_KEYS.issuperset(fields)


def unnamed_header_index(grid: CellGrid) -> int | None:
    """Find a header that names no field, by how it is set apart from the rows below it."""
    rows = grid.rows
    index = None
    for number, row in enumerate(rows[: min(ROWS_ABOVE_A_HEADER, len(rows) - 1)]):
        is_default_title = all(map(_DEFAULT_TITLE.fullmatch, row.filled))
        if not (row.line in grid.heading_lines or is_default_title or _reads_as_labels(row, rows[number + 1 :][:50])):
            break
        index = number
        if len(row.filled) > 1:
            break
    return index


def _reads_as_labels(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row of several cells is a few words each, over a column of sentences."""
    if len(row.filled) < 2 or any(is_sentence(cell) or cell.isdecimal() for cell in row.filled):
        return False
    columns = ([other.cell(column) for other in below] for column in range(len(row.cells)))
    return any(sum(map(is_sentence, cells)) > len(cells) / 2 for cells in columns)


def is_sentence(cell: str) -> bool:
    return len(cell.split()) > 3 or cell.endswith((".", "!", "。", "！"))
