"""The kinds of file that can be brought to a game: those that it can hold, and documents and chats besides."""

from pathlib import Path
from pkgutil import resolve_name

from cardgen.files.cards import formats as stored
from cardgen.files.cards.formats import CARD_FORMATS, CardFormat
from cardgen.files.file_kinds import file_kind
from cardgen.intake.reading import AskingReading
from cardgen.model import limits

_WORKBOOK = CardFormat("cardgen.intake.workbooks:read_workbook", limits.WORKBOOK_BYTES)
_RTF = CardFormat("cardgen.intake.documents.reader:read_rtf", limits.WORKBOOK_BYTES)
_MARKDOWN = CardFormat("cardgen.intake.documents.reader:read_markdown")
# In a deck's folder, such a file is somebody's notes and gives no cards.
DOCUMENT_FORMATS = {
    ".numbers": CardFormat("cardgen.intake.workbooks:read_numbers", limits.WORKBOOK_BYTES),
    ".docx": CardFormat("cardgen.intake.documents.reader:read_word", limits.WORKBOOK_BYTES),
    ".rtf": _RTF,
    ".md": _MARKDOWN,
    ".markdown": _MARKDOWN,
}
# These readers guess more than those of a game's own files, whose place they take.
_INSTEAD = {
    "cardgen.files.cards.workbook:read_workbook": _WORKBOOK.reader,
    "cardgen.files.cards.json_list:read_json": "cardgen.intake.json_lists:read_json",
    "cardgen.files.cards.lines:read_csv": "cardgen.intake.text_files:read_csv",
    "cardgen.files.cards.lines:read_plain_text": "cardgen.intake.text_files:read_plain_text",
}


def list_suffixes() -> list[str]:
    return [*CARD_FORMATS, *DOCUMENT_FORMATS]


def is_list(name: str) -> bool:
    """Whether a file of this name holds captions or cards."""
    return file_kind(name, b"") == "cards" or Path(name).suffix.lower() in DOCUMENT_FORMATS


def size_limit(path: Path) -> int:
    return DOCUMENT_FORMATS.get(path.suffix.lower(), stored.format_of(path)).largest_bytes


def read_brought(reading: AskingReading, content: bytes) -> None:
    """Read a file with the reader for its kind. The content decides, where the name is plainly wrong."""
    document = DOCUMENT_FORMATS.get(reading.path.suffix.lower())
    if content.startswith(b"{\\rtf"):
        reader = _RTF.reader
    elif document:
        reader = document.reader
    else:
        reader = stored.reader_of(reading.path, content)
    resolve_name(_INSTEAD.get(reader, reader))(reading, content)
