"""XLSX and ODS workbooks: choose the sheets that hold cards."""

from typing import Any

from cardgen.files.cards.reading import Reading
from cardgen.files.cards.table import Row, cell_address, header_index, read_table
from cardgen.files.child import ChildFailedError, ask_child
from cardgen.model import limits
from cardgen.model.phrases import quoted, unknown
from cardgen.model.problem import error_at


def read_workbook(reading: Reading, content: bytes) -> None:
    seconds = 2 * limits.CHILD_SECONDS + len(content) / limits.MEGABYTE
    try:
        reply = ask_child("cardgen.files.cards.workbook_child", content, seconds)
    except ChildFailedError as failure:
        advice = "delete stray cells far from the cards, or save the sheet as CSV"
        raise error_at(reading.path, f"reading the workbook {failure}; {advice}") from None
    if "fault" in reply:
        raise error_at(reading.path, f"cannot read this workbook: {reply['fault']}")
    sheets = [{**sheet, "rows": [Row(*row) for row in sheet["rows"]]} for sheet in reply["sheets"] if sheet["rows"]]
    chosen = _chosen(reading, sheets)
    for sheet in sheets:
        if sheet in chosen:
            before = len(reading.items)
            read_table(reading, sheet["rows"], sheet["name"])
            _warn_of_dates(reading, sheet, before)
        elif not reading.options.sheet:
            reason = "it is hidden" if sheet["hidden"] else "it has no header such as Caption"
            reading.say("note", f"skipped the sheet {quoted(sheet['name'])}: {reason}")


def _chosen(reading: Reading, sheets: list[dict[str, Any]]) -> list[dict[str, Any]]:
    names = [sheet["name"] for sheet in sheets]
    if wanted := reading.options.sheet:
        if named := [sheet for sheet in sheets if sheet["name"].casefold() == wanted.casefold()]:
            return named
        raise error_at(reading.path, unknown("sheet", wanted, names))
    visible = [sheet for sheet in sheets if not sheet["hidden"]]
    headed = [sheet for sheet in visible if header_index(sheet["rows"], reading.options) is not None]
    if not headed and len(visible) > 1:
        choices = ", ".join(map(quoted, names[:12]))
        raise error_at(reading.path, "which sheet holds the cards?", "which-sheet", sheets=choices)
    return headed or visible


def _warn_of_dates(reading: Reading, sheet: dict[str, Any], first_item: int) -> None:
    dates = {(line, column + 1) for line, column in sheet["dates"]}
    for item in reading.items[first_item:] if dates else ():
        for field, value in item.values.items():
            place = item.places.at(field)
            if place.line and place.column and (place.line, place.column) in dates:
                address = cell_address(place.line, place.column - 1)
                message = f"cell {address} holds a date or time, and prints as {quoted(str(value))}; format it as text"
                reading.say("warning", message, place.line, place.column)
