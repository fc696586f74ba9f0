"""The child process that reads a DOCX file."""

import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Any

import docx
from docx.oxml.ns import qn
from docx.table import Table
from docx.text.paragraph import Paragraph

from cardgen.files.cards.documents.passages import LOWEST_LEVEL, Passage, answer_with_passages

# A text box is stored twice, the second time for older programs.
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_CHARACTERS = {qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:tab"): " ", qn("w:noBreakHyphen"): "-"}
_BODY_TEXT_LEVEL = 9


def main() -> None:
    answer_with_passages(_read, "a Word document")


def _read(content: bytes) -> Iterator[Passage]:
    document = docx.Document(BytesIO(content))
    styles = {style.style_id: style for style in document.styles}
    line = 1
    for element in document.element.body.iter(qn("w:p"), qn("w:tbl")):
        if next(element.iterancestors(qn("w:tbl"), _FALLBACK), None) is not None:
            continue
        if element.tag == qn("w:tbl"):
            table = _table(Table(element, document), line)
            line += len(table.rows)
            yield table
        else:
            yield from _paragraph(Paragraph(element, document), styles.get(element.style), line)
            line += 1
    yield from (Passage("other", line, "picture") for _ in document.inline_shapes)


def _text(paragraph: Any) -> str:
    """With what tracked changes insert, which the library's own text lacks."""
    runs = (run for run in paragraph.iter(qn("w:r")) if next(run.iterancestors(qn("w:p"))) is paragraph)
    parts = (part for run in runs if run.getparent().tag != qn("w:moveFrom") for part in run)
    return "".join(
        part.text or "" if part.tag == qn("w:t") else _CHARACTERS.get(part.tag, "") for part in parts
    ).strip()


def _paragraph(paragraph: Paragraph, style: Any, line: int) -> Iterator[Passage]:
    text = _text(paragraph._p)
    name = (style.name or "").casefold() if style else ""
    if not text or name.startswith("toc"):
        return
    runs = [run for run in paragraph.runs if run.text.strip()]
    level = _heading_level(paragraph, style, name)
    if level is not None:
        yield Passage("heading", line, text, level)
    elif runs and all(run.font.strike for run in runs):
        yield Passage("other", line, "struck-out line")
    elif name.startswith(("list bullet", "list number")) or paragraph._p.xpath("w:pPr/w:numPr"):
        yield Passage("item", line, text)
    else:
        yield Passage("paragraph", line, text, is_bold=_is_bold([paragraph]))


def _heading_level(paragraph: Paragraph, style: Any, name: str) -> int | None:
    if name in ("title", "subtitle"):
        return 0 if name == "title" else LOWEST_LEVEL
    if numbered := re.fullmatch(r"heading (\d)", name):
        return int(numbered[1])
    holders = [paragraph._p, *([style.element] if style else [])]
    levels = [int(level) for holder in holders for level in holder.xpath("w:pPr/w:outlineLvl/@w:val")]
    return levels[0] + 1 if levels and levels[0] < _BODY_TEXT_LEVEL else None


def _is_bold(paragraphs: Iterable[Paragraph]) -> bool:
    runs = [run for paragraph in paragraphs for run in paragraph.runs if run.text.strip()]
    return bool(runs) and all(run.bold for run in runs)


def _table(table: Table, line: int) -> Passage:
    rows = []
    for row in table.rows:
        # The library gives a cell that is merged across columns once for each of them.
        cells = [cell._tc for cell in row.cells]
        texts = ["\n".join(map(_text, cell.iter(qn("w:p")))).strip() for cell in cells]
        rows.append(
            [
                text if cell not in cells[:index] else ""
                for index, (cell, text) in enumerate(zip(cells, texts, strict=True))
            ]
        )
    if not rows:
        return Passage("table", line)
    first = table.rows[0]
    is_bold = _is_bold(paragraph for cell in first.cells for paragraph in cell.paragraphs)
    return Passage("table", line, rows=rows, has_header=is_bold or bool(first._tr.xpath("w:trPr/w:tblHeader")))
