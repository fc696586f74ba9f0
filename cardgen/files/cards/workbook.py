"""XLSX and ODS workbooks that lie in a game: choose the sheets that hold cards."""

from typing import Any, NamedTuple

from cardgen.files.adult.names import judge_name
from cardgen.files.cards.columns import Unclear
from cardgen.files.cards.grid import CellGrid, Row
from cardgen.files.cards.reading import Doubt, Reading
from cardgen.files.cards.shape import TableShape, shape_of
from cardgen.files.cards.table import read_shaped
from cardgen.messages.phrases import quoted, unknown
from cardgen.messages.problem import error_at
from cardgen.model import limits
from cardgen.system.child import ChildFailedError, ask_child

WORKBOOK_CHILD = "cardgen.files.cards.workbook_child"


class Worksheet(NamedTuple):
    name: str
    is_hidden: bool
    grid: CellGrid


def read_workbook(reading: Reading, content: bytes) -> None:
    sheets = worksheets(reading, content, WORKBOOK_CHILD)
    shapes = {sheet.name: shape_of(sheet.grid, reading.options) for sheet in sheets}
    parts = {sheet.name: _read_sheet(reading, sheet, shapes[sheet.name]) for sheet in _chosen(reading, sheets, shapes)}
    used = [quoted(name) for name, part in parts.items() if part.items]
    if len(used) > 1:
        advice = "to take one, name it as the deck's sheet"
        reading.say("note", f"the sheets {', '.join(used)} all go into this deck; {advice}")
    for sheet in sheets:
        lacks_text = shapes[sheet.name].columns.unclear in (Unclear.NO_HEADER, Unclear.NO_TEXT)
        if sheet.name in parts and used and lacks_text:
            set_aside(reading, sheet, "it has no column of captions")
        elif sheet.name in parts:
            reading.take(parts[sheet.name])
        elif not reading.options.sheet:
            set_aside(reading, sheet, "it is hidden" if sheet.is_hidden else "it has no header such as Caption")


def worksheets(reading: Reading, content: bytes, child: str) -> list[Worksheet]:
    """Return the sheets that are not empty. `child` names the module that turns the file's bytes into sheets."""
    advice = "delete stray cells far from the cards, or save the sheet as CSV"
    reply = read_in_child(reading, content, child, "workbook", advice)
    return [_worksheet(sheet) for sheet in reply["sheets"] if sheet["rows"]]


def read_in_child(reading: Reading, content: bytes, child: str, what: str, advice: str) -> Any:
    """Have a process of its own read a file that could exhaust this one, and return its reply."""
    seconds = 2 * limits.CHILD_SECONDS + 4 * len(content) // limits.MEGABYTE
    try:
        reply = ask_child(child, content, seconds)
    except ChildFailedError as failure:
        message = f"reading the {what} {failure}; {advice if failure.hit_a_limit else 'try again'}"
        raise error_at(reading.path, message, failure.code) from None
    if "fault" in reply:
        raise error_at(reading.path, f"cannot read this {what}: {reply['fault']}")
    return reply


def _worksheet(sheet: dict[str, Any]) -> Worksheet:
    grid = CellGrid(
        rows=[Row(line, cells) for line, cells in sheet["rows"] if "".join(cells).strip()],
        shown={(line, column): text for line, column, text in sheet.get("shown", ())},
        merged={(line, column): text for line, column, text in sheet.get("merged", ())},
        heading_lines=set(sheet.get("heading_lines", ())),
        hidden_lines=set(sheet.get("hidden_lines", ())),
    )
    return Worksheet(sheet["name"], sheet.get("hidden", False), grid)


def sheets_named(reading: Reading, sheets: list[Worksheet], name: str) -> list[Worksheet]:
    named = [sheet for sheet in sheets if sheet.name.casefold() == name.casefold()]
    if not named:
        raise error_at(reading.path, unknown("sheet", name, [sheet.name for sheet in sheets]))
    return named


def _chosen(reading: Reading, sheets: list[Worksheet], shapes: dict[str, TableShape]) -> list[Worksheet]:
    if reading.options.sheet:
        return sheets_named(reading, sheets, reading.options.sheet)
    visible = [sheet for sheet in sheets if not sheet.is_hidden]
    headed = [sheet for sheet in visible if shapes[sheet.name].names_a_field]
    if not headed and len(visible) > 1:
        names = ", ".join(quoted(sheet.name) for sheet in sheets[:12])
        raise error_at(reading.path, "which sheet holds the cards?", "which-sheet", sheets=names)
    return [sheet for sheet in headed if not shapes[sheet.name].holds_totals] or headed or visible


def _read_sheet(reading: Reading, sheet: Worksheet, shape: TableShape) -> Reading:
    part = reading.part(sheet.name)
    with part.keeping_faults():
        part.under_heading(sheet.name, None)
        read_shaped(part, shape)
    return part


def set_aside(reading: Reading, sheet: Worksheet, reason: str) -> bool:
    """Say why a sheet gives no cards. Return whether the file's cards are to be marked 18+ because of its name."""
    message = f"skipped the sheet {quoted(sheet.name)}: {reason}"
    if not judge_name(sheet.name):
        reading.say("note", message)
        return False
    what = f"{message}, but its name may mean that it holds or lists 18+ cards"
    return reading.settle(Doubt(what, 'give it a header "text" and show it, or else rename it'))
