"""A workbook that is brought. Sheets that plainly hold captions are taken, and others with words are asked about."""

from cardgen.files.cards.columns import used_columns
from cardgen.files.cards.workbook import WORKBOOK_CHILD, Worksheet, set_aside, sheets_named, worksheets
from cardgen.intake.reading import AskingReading
from cardgen.intake.tables import BroughtTable, Sureness, answer_for, ask, has_words, read_as_answered


def read_workbook(reading: AskingReading, content: bytes) -> None:
    _read_sheets(reading, worksheets(reading, content, WORKBOOK_CHILD))


def read_numbers(reading: AskingReading, content: bytes) -> None:
    _read_sheets(reading, worksheets(reading, content, "cardgen.intake.numbers_child"))


def _read_sheets(reading: AskingReading, sheets: list[Worksheet]) -> None:
    sheets = [sheet for sheet in sheets if sheet.grid.rows]
    tables = {sheet.name: BroughtTable(sheet.grid, reading.options) for sheet in sheets}
    if reading.answers.every_sheet:
        for name in reading.answers.every_sheet:
            for sheet in sheets_named(reading, sheets, name):
                _read_sheet(reading, sheet, tables[sheet.name], is_one_of_several=False)
        return
    visible = [sheet for sheet in sheets if not sheet.is_hidden]
    taken = visible if len(visible) == 1 else _plain_sheets(reading, visible, tables)
    marks_all = False
    for sheet in sheets:
        table = tables[sheet.name]
        part = reading.part(sheet.name)
        if sheet in taken or answer_for(part, table) is not None:
            _read_sheet(reading, sheet, table, is_one_of_several=len(sheets) > 1)
            continue
        reason = _reason_to_skip(reading, sheet, table) if taken or sheet.is_hidden else None
        ask(part, table, (), is_open=reason is None, is_one_of_several=True)
        if reason:
            marks_all |= set_aside(reading, sheet, reason)
    if marks_all:
        for item in reading.items:
            item.values["adult"] = True


def _plain_sheets(reading: AskingReading, sheets: list[Worksheet], tables: dict[str, BroughtTable]) -> list[Worksheet]:
    """Return the sheets whose header names the captions. If there are none, return those that seem to hold some."""
    named = reading.answers.every_column
    if named:
        return [sheet for sheet in sheets if any(map(tables[sheet.name].headed, named))]
    headed = []
    for sheet in sheets:
        shape = tables[sheet.name].shape
        if shape.header and not shape.holds_totals:
            headed.append(sheet)
    for wanted in (Sureness.PLAIN, Sureness.LIKELY):
        if found := [sheet for sheet in headed if tables[sheet.name].sureness is wanted]:
            return found
    return []


def _reason_to_skip(reading: AskingReading, sheet: Worksheet, table: BroughtTable) -> str | None:
    """Say why a sheet needs no question, if it plainly holds no captions."""
    shape = table.shape
    if sheet.is_hidden:
        return "it is hidden"
    if reading.answers.every_column:
        return "it has no such column"
    if shape.holds_totals or not any(has_words(shape.body, column) for column in used_columns(shape.body)):
        return "it has no column of captions"
    if len(sheet.grid.rows) == 1:
        return "it has no header such as Caption"
    return None


def _read_sheet(reading: AskingReading, sheet: Worksheet, table: BroughtTable, is_one_of_several: bool) -> None:
    part = reading.part(sheet.name)
    with part.keeping_faults():
        part.under_heading(sheet.name, None)
        read_as_answered(part, table, is_one_of_several)
    reading.take(part)
