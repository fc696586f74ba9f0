"""The child process that reads RTF. The library keeps only the text, so what else matters is first turned into text."""

import re
from collections.abc import Iterator
from itertools import groupby

from striprtf.striprtf import rtf_to_text

from cardgen.intake.documents.passages import Passage, UnsureError, answer_with_passages

_BOLD_ON, _BOLD_OFF, _CELL_END, _LINE_BREAK, _HEADING = map(chr, range(0xE000, 0xE005))
_MARKS = {"b": _BOLD_ON, "b0": _BOLD_OFF, "cell": _CELL_END, "line": _LINE_BREAK}
_CONTROL_WORD = re.compile(r"\\\\|\\(b0?|cell|line|outlinelevel[0-8])(?![a-z0-9]) ?")
_UNSEEN = re.compile(r"\\(?:strike|striked1|deleted|v)(?![a-z0])")
_FIELD_CODE = re.compile(r"\{(?:\\\*)?\\fldinst(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}")
_ANY_MARK = re.compile(rf"[{_BOLD_ON}{_BOLD_OFF}]|{_HEADING}\d")


def main() -> None:
    answer_with_passages(_read, "rich text")


def _read(content: bytes) -> Iterator[Passage]:
    source = content.decode("utf-8" if _is_utf8(content) else "cp1252", errors="replace")
    # A backslash before any kind of line end is a new paragraph.
    source = re.sub(r"\r\n?", "\n", source)
    if not source.lstrip().startswith("{\\rtf"):
        raise ValueError("not RTF")
    if _UNSEEN.search(source.replace("\\\\", "")):
        raise UnsureError("it has hidden or struck-out text, or tracked changes; save it as DOCX, and add that")
    # Of a link, only the words show.
    source = _FIELD_CODE.sub("", source)
    text = rtf_to_text(_CONTROL_WORD.sub(_as_mark, source), errors="replace")  # type: ignore[no-untyped-call]
    # An emoji is written as two halves.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    lines = enumerate(text.split("\n"), 1)
    for is_table, run in groupby(lines, lambda line: _CELL_END in line[1]):
        if is_table:
            numbers, rows = zip(*run, strict=True)
            yield Passage("table", numbers[0], rows=[list(map(_plain, row.split(_CELL_END)[:-1])) for row in rows])
        else:
            yield from (_paragraph(number, line) for number, line in run if _plain(line))


def _is_utf8(content: bytes) -> bool:
    return content.decode(errors="ignore").encode() == content


def _as_mark(found: re.Match[str]) -> str:
    if found[1] is None:
        return found[0]
    # The braces end a control word that stands just before.
    return "{}" + _MARKS.get(found[1], _HEADING + found[1][-1])


def _plain(text: str) -> str:
    return _ANY_MARK.sub("", text).replace(_LINE_BREAK, "\n").replace("\u2028", "\n").strip()


def _paragraph(number: int, line: str) -> Passage:
    if heading := re.search(rf"{_HEADING}(\d)", line):
        return Passage("heading", number, _plain(line), int(heading[1]) + 1)
    marked = line.strip().strip(_BOLD_OFF)
    return Passage("paragraph", number, _plain(line), is_bold=marked.startswith(_BOLD_ON) and _BOLD_OFF not in marked)
