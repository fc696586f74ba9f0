"""The child process that reads a workbook. A tiny file with one far-off cell can abort calamine."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Any

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from cardgen.files.cards.sheet_details import Merge, SheetDetails, sheet_details
from cardgen.model import limits
from cardgen.system.child import answer


def main() -> None:
    answer(_read)


def _read(content: bytes) -> dict[str, Any]:
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(content))
        details = sheet_details(content)
        sheets = [_sheet(book, sheet, details.get(sheet.name, SheetDetails())) for sheet in book.sheets_metadata]
        return {"sheets": sheets}
    except MemoryError:
        raise
    except BaseException as error:  # A panic in calamine is no Exception.
        is_locked = "password" in f"{type(error)}{error}".lower()
        return {"fault": "it is protected by a password" if is_locked else "it is damaged, or not a workbook"}


def _sheet(book: CalamineWorkbook, metadata: Any, details: SheetDetails) -> dict[str, Any]:
    sheet = book.get_sheet_by_name(metadata.name, load_merged_cells=not details.is_open_document)
    cells: dict[int, dict[int, str]] = defaultdict(dict)
    shown = dict(details.shown)
    for line, row in enumerate(sheet.to_python(skip_empty_area=False), 1):
        for column, value in enumerate(row):
            if value != "":
                cells[line][column] = _as_typed(value)
            if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
                shown.setdefault((line, column), None)
        if len(cells) > limits.CARDS + 100:
            break
    for (line, column), error in details.errors.items():
        cells[line][column] = error
    merges = details.merges if details.is_open_document else sheet.merged_cell_ranges
    rows = [(line, [row.get(index, "") for index in range(max(row) + 1)]) for line, row in sorted(cells.items())]
    return {
        "name": metadata.name,
        "hidden": metadata.visible != SheetVisibleEnum.Visible,
        "rows": rows,
        "shown": [(*address, text) for address, text in shown.items()],
        "merged": list(_merged_values(cells, merges)),
        "heading_lines": _heading_lines(sorted(cells), details),
        "hidden_lines": sorted(details.hidden_lines.intersection(cells)),
    }


def _as_typed(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(value).removesuffix(" 00:00:00")


def _merged_values(cells: dict[int, dict[int, str]], merges: Iterable[Merge]) -> Iterator[tuple[int, int, str]]:
    last_line = max(cells, default=0)
    for (top, column), (bottom, _) in merges:
        value = cells.get(top + 1, {}).get(column)
        if value:
            yield from ((line, column, value) for line in range(top + 2, min(bottom + 1, last_line) + 1))


def _heading_lines(lines: list[int], details: SheetDetails) -> list[int]:
    """Return the lines that are frozen or bold. Bold sets a row apart only where most rows are not."""
    bold = details.bold_lines.intersection(lines)
    if len(bold) > len(lines) / 2:
        bold = set()
    return [line for line in lines if line in bold or line <= details.frozen_lines]
