"""A user's file as text, whatever it was saved as."""

import codecs
import re
import stat
from pathlib import Path
from typing import NamedTuple

from cardgen.messages.phrases import quoted
from cardgen.messages.problem import Location, Problem, error_at
from cardgen.model import limits

# What Windows, old Macs and Excel save text in, each with the languages that it is for.
CODE_PAGES = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp874": "Thai",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gb18030": "Simplified Chinese",
    "big5hkscs": "Traditional Chinese",
    "mac-roman": "Western European, on an old Mac",
}
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_PASTED_MARKER = re.compile(r"^( *(?:#{1,6}|[-*+]|\d{1,9}[.)]))\u00a0", re.MULTILINE)
_LINE_END = re.compile(r"\r\n|\r|\n")


class Decoded(NamedTuple):
    """A file's text, and the encoding that it was read in."""

    text: str
    encoding: str

    @property
    def is_unicode(self) -> bool:
        return self.encoding in _UNICODE or self.text.isascii()

    @property
    def sample(self) -> str:
        """The first line that another encoding would read differently."""
        return next((line.strip() for line in self.text.split("\n") if not line.isascii()), "")


def encoding_note(path: Path, encoding: str, sample: str) -> Problem:
    """Return the note that lets a person see whether a file was read rightly."""
    message = f"not UTF-8, so read as {encoding}, which gives {quoted(sample, 80)}"
    return Problem(Location(path), message, "note", code="encoding-guessed")


def read_bytes(path: Path, limit: int = limits.CARD_FILE_BYTES) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise error_at(path, "this is not a file")
        require_within(path, status.st_size, limit)
        return path.read_bytes()
    except OSError as error:
        raise error_at(path, f"cannot read this file: {error.strerror}") from error


def require_within(path: Path, size: int, limit: int) -> None:
    if size > limit:
        raise error_at(path, f"the file is larger than the limit of {limit // limits.MEGABYTE} MB; split it")


def read_text(path: Path, problems: list[Problem]) -> str:
    """Return a file's text. If it is not Unicode, a note in `problems` says how it was read."""
    decoded = decode(path, read_bytes(path))
    if not decoded.is_unicode:
        problems.append(encoding_note(path, decoded.encoding, decoded.sample))
    return decoded.text


def decode(path: Path, content: bytes, encoding: str | None = None) -> Decoded:
    """Turn bytes into text whose lines end in a plain newline. Unless `encoding` is given, chardet chooses it."""
    encoding = encoding or _detected(content)
    if encoding is None:
        raise error_at(path, "this is not a text file")
    try:
        text = content.decode(encoding)
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise error_at(Location(path, line), f"this line is not valid {encoding}; save the file as UTF-8") from None
    except (LookupError, ValueError):
        raise error_at(path, f'unknown encoding "{encoding}"; try utf-8, cp1252 or cp1250') from None
    if "\0" in text:
        raise error_at(path, "this is not a text file")
    return Decoded(_LINE_END.sub("\n", text.lstrip("\ufeff").removesuffix("\x1a")), codecs.lookup(encoding).name)


def _detected(content: bytes) -> str | None:
    import chardet  # `--help` need not load its models.

    candidates = (*_UNICODE, *CODE_PAGES)
    return chardet.detect(content, max_bytes=len(content) or 1, include_encodings=candidates)["encoding"]


def with_plain_markers(markdown: str) -> str:
    """Return Markdown with a plain space after each heading's or item's marker. Pasted text has no-break ones there."""
    return _PASTED_MARKER.sub(r"\1 ", markdown)
