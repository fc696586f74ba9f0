"""A user's file as text, whatever it was saved as."""

import re
import stat
from pathlib import Path

from cardgen.messages.phrases import quoted
from cardgen.messages.problem import Location, Problem, error_at
from cardgen.model import limits
from cardgen.system.encodings import certain_encoding, likeliest_encodings

LINE_END = re.compile(r"\r\n|\r|\n")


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
    return decode(path, read_bytes(path), problems)


def decode(
    path: Path, content: bytes, problems: list[Problem], encoding: str | None = None, may_ask: bool = False
) -> str:
    """With lines that end in a plain newline. A guess at the encoding adds a note to `problems`."""
    encoding = encoding or certain_encoding(content)
    if encoding is None:
        encoding = _guessed_encoding(path, content, may_ask)
        problems.append(Problem(Location(path), f"not UTF-8, so read as {encoding}", "note", code="encoding-guessed"))
    try:
        text = content.decode(encoding)
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise error_at(Location(path, line), f"this line is not valid {encoding}; save the file as UTF-8") from None
    except (LookupError, ValueError):
        raise error_at(path, f'unknown encoding "{encoding}"; try utf-8, cp1252 or cp1250') from None
    if "\0" in text:
        raise error_at(path, "this is not a text file")
    return LINE_END.sub("\n", text.lstrip("\ufeff").removesuffix("\x1a"))


def _guessed_encoding(path: Path, content: bytes, may_ask: bool) -> str:
    if b"\0" in content:
        raise error_at(path, "this is not a text file")
    encodings = likeliest_encodings(content)
    if len(encodings) > 1 and may_ask:
        line = next(line for line in content.splitlines() if not line.isascii())
        choices = ", ".join(f"{name} gives {quoted(line.decode(name, 'replace'))}" for name in encodings)
        raise error_at(path, "which language is this file in?", "which-encoding", encodings=choices)
    return encodings[0]
