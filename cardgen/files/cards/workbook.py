"""XLSX, ODS and Numbers workbooks: choose the sheets that hold cards."""

from typing import Any, NamedTuple

from cardgen.files.adult.names import judge_name
from cardgen.files.cards.grid import CellGrid, Row, corners_as_json
from cardgen.files.cards.headings import field_of, header_index
from cardgen.files.cards.reading import Reading, ReadOptions
from cardgen.files.cards.table import is_form, read_table
from cardgen.messages.phrases import quoted, unknown
from cardgen.messages.problem import CardgenError, error_at
from cardgen.model import limits
from cardgen.system.child import ChildFailedError, ask_child


class _Worksheet(NamedTuple):
    name: str
    is_hidden: bool
    grid: CellGrid


def read_workbook(reading: Reading, content: bytes) -> None:
    read_sheets(reading, content, "cardgen.files.cards.workbook_child")


def read_numbers(reading: Reading, content: bytes) -> None:
    read_sheets(reading, content, "cardgen.files.cards.numbers_child")


def read_sheets(reading: Reading, content: bytes, child: str) -> None:
    """`child` names the module that turns the file's bytes into sheets."""
    advice = "delete stray cells far from the cards, or save the sheet as CSV"
    reply = read_in_child(reading, content, child, "workbook", advice)
    sheets = [_worksheet(sheet) for sheet in reply["sheets"] if sheet["rows"]]
    chosen = _chosen(reading, sheets)
    parts = {sheet.name: _read_sheet(reading, sheet) for sheet in chosen}
    has_cards = any(part.items for part in parts.values())
    if not reading.options.is_adding and len(used := [quoted(name) for name, part in parts.items() if part.items]) > 1:
        reading.say(
            "note", f"the sheets {', '.join(used)} all go into this deck; to take one, name it as the deck's sheet"
        )
    for sheet in sheets:
        part = parts.get(sheet.name)
        if part is None and not reading.options.sheet:
            _set_aside(reading, sheet, "it is hidden" if sheet.is_hidden else "it has no header such as Caption")
        elif part and has_cards and any(problem.code in ("which-column", "no-header") for problem in part.problems):
            _set_aside(reading, sheet, "it has no column of captions")
        elif part:
            reading.report(*part.problems)
            for item in part.items:
                reading.add(item)


def read_in_child(reading: Reading, content: bytes, child: str, what: str, advice: str) -> Any:
    seconds = 2 * limits.CHILD_SECONDS + 4 * len(content) // limits.MEGABYTE
    try:
        reply = ask_child(child, content, seconds)
    except ChildFailedError as failure:
        message = f"reading the {what} {failure}; {advice if failure.hit_a_limit else 'try again'}"
        raise error_at(reading.path, message, failure.code) from None
    if "fault" in reply:
        raise error_at(reading.path, f"cannot read this {what}: {reply['fault']}")
    return reply


def _worksheet(sheet: dict[str, Any]) -> _Worksheet:
    grid = CellGrid(
        rows=[Row(line, cells) for line, cells in sheet["rows"] if "".join(cells).strip()],
        shown={(line, column): text for line, column, text in sheet.get("shown", ())},
        merged={(line, column): text for line, column, text in sheet.get("merged", ())},
        heading_lines=set(sheet.get("heading_lines", ())),
        hidden_lines=set(sheet.get("hidden_lines", ())),
    )
    return _Worksheet(sheet["name"], sheet.get("hidden", False), grid)


def _chosen(reading: Reading, sheets: list[_Worksheet]) -> list[_Worksheet]:
    options = reading.options
    names = [sheet.name for sheet in sheets]
    if options.sheet:
        named = [sheet for sheet in sheets if sheet.name.casefold() == options.sheet.casefold()]
        if not named:
            raise error_at(reading.path, unknown("sheet", options.sheet, names))
        return named
    visible = [sheet for sheet in sheets if not sheet.is_hidden]
    headed = [sheet for sheet in visible if _has_header(sheet.grid.rows, options)]
    if not headed and len(visible) > 1:
        choices = ", ".join(map(quoted, names[:12]))
        tables = corners_as_json({sheet.name: sheet.grid.rows for sheet in visible[:12]})
        raise error_at(reading.path, "which sheet holds the cards?", "which-sheet", sheets=choices, tables=tables)
    return [sheet for sheet in headed if not _holds_totals(sheet, options)] or headed or visible


def _has_header(rows: list[Row], options: ReadOptions) -> bool:
    return is_form(rows, options) or header_index(rows, options) is not None


def _holds_totals(sheet: _Worksheet, options: ReadOptions) -> bool:
    """Whether its header names only a count, beside labels too short to be captions."""
    index = header_index(sheet.grid.rows, options) or 0
    header, *body = sheet.grid.rows[index:]
    fields = {field_of(heading, options) for heading in header.filled}
    return (
        "copies" in fields
        and fields <= {"copies", None}
        and all(len(cell.split()) < 3 for row in body for cell in row.filled)
    )


def _read_sheet(reading: Reading, sheet: _Worksheet) -> Reading:
    """A fault in one sheet spoils no other."""
    part = Reading(reading.path, reading.options, sheet.name)
    try:
        part.under_heading(sheet.name, None)
        read_table(part, sheet.grid)
    except CardgenError as error:
        part.items.clear()
        part.problems += error.problems
    return part


def _set_aside(reading: Reading, sheet: _Worksheet, reason: str) -> None:
    message = f"skipped the sheet {quoted(sheet.name)}: {reason}"
    if judge_name(sheet.name) and not reading.options.all_adult:
        reading.doubt(f"{message}, but its name may mean that it holds or lists 18+ cards", code="sheet-set-aside")
    else:
        reading.say("note", message)
