"""The child process that reads a workbook. A tiny file with one far-off cell can abort calamine."""

import datetime
import re
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from typing import Any
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from cardgen.files.child import answer
from cardgen.model import limits

UNCALCULATED = "#N/A"
Faults = dict[tuple[str, int, int], str]


def main() -> None:
    answer(_read)


def _read(content: bytes) -> dict[str, Any]:
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(content))
        faults = _faulty_cells(content)
        return {"sheets": [_sheet(book, sheet, faults) for sheet in book.sheets_metadata]}
    except MemoryError:
        raise
    except BaseException as error:  # A panic in calamine is no Exception.
        locked = "password" in f"{type(error)}{error}".lower()
        return {"fault": "it is protected by a password" if locked else "it is damaged, or not a workbook"}


def _sheet(book: CalamineWorkbook, sheet: Any, faults: Faults) -> dict[str, Any]:
    cells: dict[int, dict[int, str]] = {}
    dates = []
    for line, row in enumerate(book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False), 1):
        for column, value in enumerate(row):
            if value != "":
                cells.setdefault(line, {})[column] = _as_typed(value)
            if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
                dates.append((line, column))
        if len(cells) > limits.CARDS + 100:
            break
    for (name, line, column), fault in faults.items():
        if name == sheet.name:
            cells.setdefault(line, {})[column] = fault
    rows = [(line, [row.get(index, "") for index in range(max(row) + 1)]) for line, row in sorted(cells.items())]
    return {"name": sheet.name, "hidden": sheet.visible != SheetVisibleEnum.Visible, "rows": rows, "dates": dates}


def _as_typed(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    return f"{value:.15g}" if isinstance(value, float) else str(value).removesuffix(" 00:00:00")


def _faulty_cells(content: bytes) -> Faults:
    """calamine gives an error cell, and a formula that was never calculated, as empty."""
    with suppress(BadZipFile, KeyError), ZipFile(BytesIO(content)) as archive:
        return dict(_ods_faults(archive) if "content.xml" in archive.namelist() else _xlsx_faults(archive))
    return {}


def _xlsx_faults(archive: ZipFile) -> Iterator[tuple[tuple[str, int, int], str]]:
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): "xl/" + link.get("Target", "").removeprefix("/xl/") for link in links}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        source = archive.read(targets[_attribute(sheet, "id")])
        if not re.search(rb"""t=["']e["']|<(?:\w+:)?f[ >]""", source):
            continue
        for cell in ElementTree.fromstring(source).iterfind(".//{*}c"):
            value = cell.findtext("{*}v")
            address = re.fullmatch(r"([A-Z]+)(\d+)", cell.get("r", ""))
            uncalculated = cell.find("{*}f") is not None and not value and cell.get("t") != "str"
            if address and (cell.get("t") == "e" or uncalculated):
                column = sum((ord(letter) - 64) * 26**place for place, letter in enumerate(address[1][::-1])) - 1
                yield (sheet.get("name", ""), int(address[2]), column), value or UNCALCULATED


def _ods_faults(archive: ZipFile) -> Iterator[tuple[tuple[str, int, int], str]]:
    source = archive.read("content.xml")
    for table in ElementTree.fromstring(source).iterfind(".//{*}table") if b'"error"' in source else ():
        line = 1
        for row in table.iterfind(".//{*}table-row"):
            column = 0
            for cell in row:
                if "error" in (value for key, value in cell.attrib.items() if key.endswith("value-type")):
                    yield (_attribute(table, "name"), line, column), cell.findtext("{*}p") or UNCALCULATED
                column += int(_attribute(cell, "number-columns-repeated") or 1)
            line += int(_attribute(row, "number-rows-repeated") or 1)


def _attribute(element: ElementTree.Element, name: str) -> str:
    return next((value for key, value in element.attrib.items() if key.endswith("}" + name)), "")
