"""The child process that reads a DOCX file."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

import mammoth
from mammoth import documents
from mammoth.transforms import get_descendants_of_type

from cardgen.intake.documents.passages import LOWEST_LEVEL, Passage, answer_with_passages


def main() -> None:
    answer_with_passages(_read, "a Word document")


def _read(content: bytes) -> Iterator[Passage]:
    document = _document(content)
    line = 1
    for element in document.children:
        if isinstance(element, documents.Table):
            table = _table(element, line)
            line += len(table.rows)
            yield table
        elif isinstance(element, documents.Paragraph):
            yield from _paragraph(element, line)
            line += 1
    for _ in get_descendants_of_type(document, documents.Image):
        yield Passage("other", line, "picture")


def _document(content: bytes) -> Any:
    """Return mammoth's tree of the document, which it hands to a transform on the way to HTML."""
    found = []

    def keep(document: Any) -> Any:
        found.append(document)
        return documents.document([])

    mammoth.convert_to_html(
        _with_hidden_text_struck(content), transform_document=keep, include_embedded_style_map=False
    )
    return found[0]


def _with_hidden_text_struck(content: bytes) -> BytesIO:
    """mammoth keeps hidden text like any other, but it does tell what is struck out."""
    changed = BytesIO()
    with ZipFile(BytesIO(content)) as source, ZipFile(changed, "w") as target:
        for name in source.namelist():
            if name.endswith((".xml", ".rels")):
                target.writestr(name, re.sub(rb"(</?w:)(?:vanish|dstrike)\b", rb"\1strike", source.read(name)))
    return changed


def _text(element: Any) -> str:
    """Return the words that the document shows. Those that are struck out are not meant."""
    if isinstance(element, documents.Text):
        return str(element.value)
    if isinstance(element, documents.Tab):
        return " "
    if isinstance(element, documents.Break):
        return "\n"
    if isinstance(element, documents.Run) and element.is_strikethrough:
        return ""
    words = "".join(map(_text, getattr(element, "children", ())))
    if isinstance(element, documents.Paragraph):
        return re.sub(" {2,}", " ", words).strip() + "\n"
    return words


def _paragraph(paragraph: Any, line: int) -> Iterator[Passage]:
    text = _text(paragraph).strip()
    style = (paragraph.style_name or "").casefold()
    if not text and any(run.is_strikethrough for run in get_descendants_of_type(paragraph, documents.Run)):
        yield Passage("other", line, "struck-out or hidden line")
    if not text or style.startswith("toc"):
        return
    level = _heading_level(style)
    if level is not None:
        yield Passage("heading", line, text, level)
    elif paragraph.numbering or style.startswith(("list bullet", "list number")):
        yield Passage("item", line, text)
    else:
        yield Passage("paragraph", line, text, is_bold=_is_bold(paragraph))


def _heading_level(style: str) -> int | None:
    if style == "title":
        return 0
    if numbered := re.fullmatch(r"heading (\d)", style):
        return int(numbered[1])
    if style == "subtitle" or "heading" in style:
        return LOWEST_LEVEL
    return None


def _is_bold(element: Any) -> bool:
    runs = [run for run in get_descendants_of_type(element, documents.Run) if _text(run).strip()]
    return bool(runs) and all(run.is_bold for run in runs)


def _table(table: Any, line: int) -> Passage:
    """A cell that is merged downwards stands in each of its rows. One that is merged across stands in its first."""
    rows = [row for row in table.children if isinstance(row, documents.TableRow)]
    texts: list[dict[int, str]] = [{} for _ in rows]
    for index, row in enumerate(rows):
        column = 0
        for cell in row.children:
            if not isinstance(cell, documents.TableCell):
                continue
            while column in texts[index]:
                column += 1
            for covered in texts[index : index + cell.rowspan]:
                covered.update(dict.fromkeys(range(column, column + cell.colspan), ""))
                covered[column] = _text(cell).strip()
    cells = [[text for _, text in sorted(row.items())] for row in texts]
    has_header = bool(rows) and (rows[0].is_header or _is_bold(rows[0]))
    return Passage("table", line, rows=cells, has_header=has_header)
