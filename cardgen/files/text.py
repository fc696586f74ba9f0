"""A user's file as text, whatever it was saved as."""

import codecs
import re
import stat
from pathlib import Path

from cardgen.model import limits
from cardgen.model.problem import Location, Problem, error_at

LINE_END = re.compile(r"\r\n|\r|\n")
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_ALPHABETS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "big5", "cp949"]
_ACCENTED = re.compile(rb"[\xc0-\xff]")
_BESIDE_A_LATIN_LETTER = re.compile(rb"(?<=[A-Za-z])[\xc0-\xff]|[\xc0-\xff](?=[A-Za-z])")
# Letters of cp1250 that are symbols in cp1252, and so would not stand inside a word there.
_CENTRAL_EUROPEAN = re.compile(rb"[A-Za-z][\xa3\xa5\xb3\xb9\xbf\x9f][a-z]")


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


def decode(path: Path, content: bytes, problems: list[Problem], encoding: str | None = None) -> str:
    """With lines that end in a plain newline. A guess at the encoding adds a note to `problems`."""
    encoding = encoding or _certain_encoding(content)
    if encoding is None:
        encoding = _guessed_encoding(path, content)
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


def _certain_encoding(content: bytes) -> str | None:
    if marked := next((name for mark, name in _BOMS if content.startswith(mark)), None):
        return marked
    even, odd = content[0:2000:2].count(0), content[1:2000:2].count(0)
    if max(even, odd) > 4 * min(even, odd) + 1:
        return "utf-16-le" if odd > even else "utf-16-be"
    try:
        content.decode()
    except UnicodeDecodeError:
        # Some UTF-8 with a stray byte is a damaged UTF-8 file: any other reading would garble every accent.
        is_valid = len(re.findall(r"[^\0-\x7f\ufffd]", text := content.decode(errors="replace")))
        return "utf-8" if is_valid > text.count("\ufffd") else None
    return "utf-8"


def _guessed_encoding(path: Path, content: bytes) -> str:
    """Detectors take short Western text for Central European, so they are asked only about other alphabets."""
    if b"\0" in content:
        raise error_at(path, "this is not a text file")
    accented = len(_ACCENTED.findall(content))
    is_latin = accented < 8 or len(_BESIDE_A_LATIN_LETTER.findall(content)) > accented * 0.6
    if not is_latin or re.search(rb"(?:[\x81-\x83][\x40-\xfc]){3}", content):
        from charset_normalizer import from_bytes

        if best := from_bytes(content[:200_000], cp_isolation=_OTHER_ALPHABETS).best():
            return best.encoding
    if _CENTRAL_EUROPEAN.search(content):
        return "cp1250"
    return "mac_roman" if re.search(rb"[\x81\x8d\x8f\x90\x9d]|[a-z]\x8e", content) else "cp1252"
