"""The child process that reads a file of Apple's Numbers. Each of its tables counts as a sheet."""

import datetime
import gc
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from numbers_parser import Document

from cardgen.files.adult.names import judge_name
from cardgen.files.cards.headings import is_sentence
from cardgen.system.child import answer


def main() -> None:
    answer(_read)


def _read(content: bytes) -> dict[str, Any]:
    warnings.simplefilter("ignore")
    with TemporaryDirectory(prefix="cardgen-", ignore_cleanup_errors=True) as folder:
        path = Path(folder, "cards.numbers")
        path.write_bytes(content)
        reply = _read_file(path)
        # The library leaves the file open until it is collected, and Windows removes no open file.
        gc.collect()
    return reply


def _read_file(path: Path) -> dict[str, Any]:
    try:
        return {"sheets": [_sheet(sheet, table) for sheet in Document(path).sheets for table in sheet.tables]}
    except MemoryError:
        raise
    except Exception as error:  # The library raises anything on a damaged file.
        is_locked = "encrypt" in str(error).lower()
        return {"fault": "it is protected by a password" if is_locked else "it is damaged, or not a Numbers file"}


def _sheet(sheet: Any, table: Any) -> dict[str, Any]:
    rows = [(line, [_shown(cell) for cell in cells]) for line, cells in enumerate(table.rows(), 1)]
    merged = []
    for line, cells in enumerate(table.rows(), 1):
        for column, cell in enumerate(cells):
            if cell.is_merged:
                merged += [(line + below, column, _shown(cell)) for below in range(1, cell.size[0])]
    # Every new table has a header row, and people type their first caption in it.
    headers = [line for line, cells in rows[: table.num_header_rows] if not any(map(is_sentence, cells))]
    is_named = len(sheet.tables) > 1 or judge_name(table.name)
    name = f"{sheet.name}: {table.name}" if is_named else sheet.name
    return {"name": name, "rows": rows, "merged": merged, "heading_lines": headers}


def _shown(cell: Any) -> str:
    if cell.value is None:
        return ""
    is_date = isinstance(cell.value, datetime.datetime)
    return str(cell.value if is_date else cell.formatted_value)
