"""Rows of cells as cards: find the header, and give each column its field."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.files.cards.reading import Item, Reading, ReadOptions
from cardgen.model.card import CARD_KEYS
from cardgen.model.phrases import closest, quoted
from cardgen.model.problem import Key, Location, SourceMap, error_at

ROWS_ABOVE_A_HEADER = 8
_NAMES = {
    "text": "text texts caption captions card cards cardtext captiontext whitecard whitecards texte texto",
    "adult": "adult adults adultonly adultsonly isadult 18 18+ 18+only adult18+ 18plus over18 nsfw mature explicit",
    "copies": "copies qty quantity count",
    "name": "name cardname",
    "photo": "photo image picture",
}
_FIELD_OF = {name: field for field, names in _NAMES.items() for name in names.split()}
_SETTINGS = CARD_KEYS - {"text", "name", "photo", "scene"}
_TEXT_LIKE = re.compile(r"caption|\btext", re.IGNORECASE)
# A column of 18+ marks that was passed over would put those cards on a family's table.
_ADULT_LIKE = re.compile(r"\b18\b|adult|nsfw|explicit|mature|dirty|naughty|spicy|rude", re.IGNORECASE)
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|N/A|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)|Err:5\d\d")


class Row(NamedTuple):
    line: int
    cells: Sequence[str]


def cell_address(line: int, column: int) -> str:
    """`column` counts from 0."""
    letters = ""
    while column >= 0:
        column, letter = column // 26 - 1, column % 26
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{line}"


def _folded(heading: str) -> str:
    return re.sub(r"[^\w+]|_", "", heading.casefold())


def field_of(heading: str, options: ReadOptions) -> str | None:
    folded = _folded(heading)
    if options.column and folded and folded == _folded(options.column):
        return "text"
    bound = {_folded(field): field for field in (*options.fields, *_SETTINGS)}
    field = bound.get(folded) or _FIELD_OF.get(folded)
    # With a column chosen no other is the text, and a column of names counts only where names are printed.
    return None if (field == "text" and options.column) or (field == "name" and "name" not in options.fields) else field


def header_index(rows: Sequence[Row], options: ReadOptions) -> int | None:
    """Among the first rows, the one that names the most fields. Only titles may stand above it."""
    best = None
    most = 0
    for index, row in enumerate(rows[: ROWS_ABOVE_A_HEADER + 1]):
        filled = [cell for cell in row.cells if cell.strip()]
        known = [field for cell in filled if len(cell) < 40 and (field := field_of(cell, options))]
        # Further down, a lone word is more likely a caption, and a lone "nsfw" or "18+" is a card's flag.
        is_lone_heading = known == ["text"] and index <= 3
        is_likely = is_lone_heading if len(filled) == 1 else not index or len(known) > 1 or set(known) - _SETTINGS
        follows_a_title = best == index - 1 and sum(map(bool, map(str.strip, rows[index - 1].cells))) == 1
        if known and is_likely and (len(known) > most or (len(known) == most and follows_a_title)):
            best = index
            most = len(known)
    return best


def read_table(reading: Reading, rows: Sequence[Row], sheet: str = "") -> None:
    rows = [row for row in rows if any(cell.strip() for cell in row.cells)]
    if not rows:
        return
    index = header_index(rows, reading.options)
    header = rows[index] if index is not None else None
    columns = _named_columns(reading, header) if header else _only_column(reading, rows)
    for title in rows[: index or 0]:
        reading.say("note", f"skipped {quoted(' '.join(title.cells))}, which stands above the header", title.line)
    for row in rows[0 if index is None else index + 1 :]:
        if header and [cell.strip() for cell in row.cells] == [cell.strip() for cell in header.cells]:
            reading.say("note", "skipped a repeat of the header", row.line)
        elif row is rows[-1] and _is_total(row, columns):
            reading.say("note", "skipped the last row, which is a total", row.line)
        elif header and not sheet and any(cell.strip() for cell in row.cells[len(header.cells) :]):
            reading.say("error", "this row has more cells than the header; put its text in quotes", row.line)
        else:
            _read_row(reading, row, columns, sheet)


def _is_total(row: Row, columns: dict[int, str]) -> bool:
    filled = [cell for cell in row.cells if cell.strip()]
    return len(columns) > 1 and len(filled) > 1 and _folded(filled[0]) in ("total", "totals", "grandtotal", "sum")


def _named_columns(reading: Reading, header: Row) -> dict[int, str]:
    options = reading.options
    place = Location(reading.path, header.line)
    fields = {index: field_of(cell, options) for index, cell in enumerate(header.cells) if cell.strip()}
    unknown = [index for index, field in fields.items() if field is None]
    headings = ", ".join(quoted(header.cells[index]) for index in list(fields)[:12])
    if options.column and "text" not in fields.values():
        fields[_lettered_column(reading, len(header.cells), f"; the columns are {headings}")] = "text"
    elif not set(fields.values()) - _SETTINGS - {None}:
        unknown = [index for index in unknown if _TEXT_LIKE.search(header.cells[index])] or unknown
        if len(unknown) != 1:
            raise error_at(place, "which column holds the text?", "which-column", headings=headings)
        fields[unknown[0]] = "text"
        reading.say("note", f"took {quoted(header.cells[unknown[0]])} for the heading of the text", header.line)
    columns = {index: field for index, field in fields.items() if field}
    if len(set(columns.values())) < len(columns):
        raise error_at(place, "two columns mean the same", "twin-columns", headings=headings)
    for index in fields.keys() - columns.keys():
        heading = header.cells[index]
        meant = closest(_folded(heading), [*_FIELD_OF, *options.fields], cutoff=0.8)
        meant = "adult" if _ADULT_LIKE.search(heading) else meant
        if meant and meant != _folded(heading) and _FIELD_OF.get(meant, meant) not in columns.values():
            raise error_at(place, f'unknown column {quoted(heading)}; did you mean "{meant}"?')
        reading.say("note", f"the column {quoted(heading)} is not printed: no layout uses it", header.line)
    return columns


def _only_column(reading: Reading, rows: Sequence[Row]) -> dict[int, str]:
    used = {index for row in rows for index, cell in enumerate(row.cells) if cell.strip()}
    if reading.options.column:
        return {_lettered_column(reading, max(used) + 1): "text"}
    if len(used) > 1:
        raise error_at(Location(reading.path, rows[0].line), "which column holds the text?", "no-header")
    return {used.pop(): "text"}


def _lettered_column(reading: Reading, width: int, choices: str = "") -> int:
    wanted = str(reading.options.column).strip().upper()
    for index in range(width):
        if wanted in (cell_address(0, index)[:-1], str(index + 1)):
            return index
    raise error_at(reading.path, f"there is no column {quoted(str(reading.options.column))}{choices}")


def _read_row(reading: Reading, row: Row, columns: dict[int, str], sheet: str) -> None:
    values: dict[str, object] = {}
    marks: dict[tuple[Key, ...], tuple[int, int]] = {(): (row.line, 1)}
    for index, field in columns.items():
        cell = row.cells[index].strip() if index < len(row.cells) else ""
        if _SPREADSHEET_ERROR.fullmatch(cell):
            address = f"{sheet}{'!' if sheet else ''}{cell_address(row.line, index)}"
            advice = "if its text starts with =, + or -, type ' before it"
            reading.say("error", f"cell {address} holds the spreadsheet error {cell}; {advice}", row.line)
            return
        if cell:
            values[field] = cell.replace(";", ",").split(",") if field == "focus" else cell
            marks[field,] = row.line, index + 1 if sheet else 1
    if values:
        reading.add(Item(values, SourceMap(reading.path, marks)))
    else:
        reading.say("note", f"skipped {quoted(' '.join(row.cells))}: the row has no text in the text column", row.line)
