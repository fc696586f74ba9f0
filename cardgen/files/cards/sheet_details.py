"""What calamine does not tell of an XLSX or ODS sheet: errors, formats, and bold, frozen and hidden rows.

openpyxl gives hidden rows only when it holds every cell in memory, and reads no ODS, so the XML is streamed here.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from typing import IO, NamedTuple
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from cardgen.files.cards.grid import Address, column_number
from cardgen.files.cards.number_formats import formatted_number
from cardgen.model import limits

UNCALCULATED = "#N/A"
# The first and last cell of a merged range, each as row and column from 0.
Merge = tuple[tuple[int, int], tuple[int, int]]
_BUILT_IN_FORMATS = {0: "General", 1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 9: "0%", 10: "0.00%", 49: "General"}


@dataclass
class SheetDetails:
    # calamine gives an error cell, and a formula that was never calculated, as empty.
    errors: dict[Address, str] = field(default_factory=dict)
    shown: dict[Address, str | None] = field(default_factory=dict)
    # calamine reads the merged cells of every format but this one.
    is_open_document: bool = False
    merges: list[Merge] = field(default_factory=list)
    bold_lines: set[int] = field(default_factory=set)
    hidden_lines: set[int] = field(default_factory=set)
    frozen_lines: int = 0


class _CellStyle(NamedTuple):
    number_format: str | None = "General"
    is_bold: bool = False


def sheet_details(content: bytes) -> dict[str, SheetDetails]:
    """Return the details of each sheet, by its name. An old binary workbook has none."""
    with suppress(BadZipFile, KeyError), ZipFile(BytesIO(content)) as archive:
        return _ods_details(archive) if "content.xml" in archive.namelist() else _xlsx_details(archive)
    return {}


def _xlsx_details(archive: ZipFile) -> dict[str, SheetDetails]:
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): "xl/" + link.get("Target", "").removeprefix("/xl/") for link in links}
    styles = _xlsx_styles(archive)
    details = {}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        with archive.open(targets[_attribute(sheet, "id")]) as source:
            details[sheet.get("name", "")] = _xlsx_sheet(source, styles)
    return details


def _xlsx_styles(archive: ZipFile) -> dict[str, _CellStyle]:
    if "xl/styles.xml" not in archive.namelist():
        return {}
    root = ElementTree.fromstring(archive.read("xl/styles.xml"))
    codes = dict(_BUILT_IN_FORMATS)
    for custom in root.iterfind("{*}numFmts/{*}numFmt"):
        codes[int(custom.get("numFmtId", 0))] = custom.get("formatCode", "General")
    weights = [font.find("{*}b") for font in root.iterfind("{*}fonts/{*}font")]
    bold = {index for index, b in enumerate(weights) if b is not None and b.get("val") not in ("0", "false")}
    return {
        str(index): _CellStyle(codes.get(int(style.get("numFmtId", 0))), int(style.get("fontId", 0)) in bold)
        for index, style in enumerate(root.iterfind("{*}cellXfs/{*}xf"))
    }


def _xlsx_sheet(source: IO[bytes], styles: dict[str, _CellStyle]) -> SheetDetails:
    details = SheetDetails()
    line = 0
    for _, element in ElementTree.iterparse(source):
        if element.tag.endswith("}pane") and element.get("state", "").startswith("frozen"):
            details.frozen_lines = int(float(element.get("ySplit", 0)))
        elif element.tag.endswith("}row"):
            line = int(element.get("r", line + 1))
            _xlsx_row(details, line, element, styles)
            element.clear()
    return details


def _xlsx_row(details: SheetDetails, line: int, row: ElementTree.Element, styles: dict[str, _CellStyle]) -> None:
    if row.get("hidden") in ("1", "true"):
        details.hidden_lines.add(line)
    weights = set()
    for position, cell in enumerate(row):
        letters = cell.get("r", "").rstrip("0123456789")
        address = line, column_number(letters) if letters else position
        value = cell.findtext("{*}v")
        kind = cell.get("t", "n")
        style = styles.get(cell.get("s", "0"), _CellStyle())
        if len(cell):
            weights.add(style.is_bold)
        is_uncalculated = not value and kind != "str" and cell.find("{*}f") is not None
        if kind == "e" or is_uncalculated:
            details.errors[address] = value or UNCALCULATED
        elif kind == "n" and value and style.number_format != "General":
            details.shown[address] = style.number_format and formatted_number(value, style.number_format)
    if weights == {True}:
        details.bold_lines.add(line)


def _ods_details(archive: ZipFile) -> dict[str, SheetDetails]:
    root = ElementTree.fromstring(archive.read("content.xml"))
    bold_styles = {
        _attribute(style, "name")
        for style in root.iterfind(".//{*}style")
        if any(_attribute(properties, "font-weight") == "bold" for properties in style)
    }
    details = {}
    for table in root.iterfind(".//{*}table"):
        sheet = details[_attribute(table, "name")] = SheetDetails(is_open_document=True)
        line = 1
        for row in table.iterfind(".//{*}table-row"):
            repeats = int(_attribute(row, "number-rows-repeated") or 1)
            if _attribute(row, "visibility") in ("collapse", "filter"):
                sheet.hidden_lines.update(range(line, line + min(repeats, limits.CARDS)))
            filled = [cell for cell in row if len(cell)]
            if filled and all(_attribute(cell, "style-name") in bold_styles for cell in filled):
                sheet.bold_lines.add(line)
            _ods_cells(sheet, line, row)
            line += repeats
    return details


def _ods_cells(details: SheetDetails, line: int, row: ElementTree.Element) -> None:
    """An ODS cell holds the text that it shows beside its value."""
    column = 0
    for cell in row:
        kinds = {value for key, value in cell.attrib.items() if key.endswith("value-type")}
        repeats = int(_attribute(cell, "number-columns-repeated") or 1)
        text = "".join(cell.itertext()).strip()
        if "error" in kinds:
            details.errors[line, column] = text or UNCALCULATED
        elif text and kinds & {"float", "percentage", "currency", "date", "time"}:
            details.shown |= {(line, column + step): text for step in range(min(repeats, 100))}
        spanned = int(_attribute(cell, "number-rows-spanned") or 1)
        if spanned > 1:
            details.merges.append(((line - 1, column), (line + spanned - 2, column)))
        column += repeats


def _attribute(element: ElementTree.Element, name: str) -> str:
    return next((value for key, value in element.attrib.items() if key.endswith("}" + name)), "")
