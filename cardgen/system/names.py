"""File names that every system can store."""

import re

from pathvalidate import is_valid_filename, sanitize_filename

MOST_CHARACTERS = 60
_LONGEST_SUFFIX = 10
_MORE_DEVICES = ("CONIN$", "CONOUT$")


def is_portable(name: str) -> bool:
    """Whether Windows, macOS and Linux can all have a file of this name."""
    return is_valid_filename(name, additional_reserved_names=_MORE_DEVICES)


def portable_name(name: str, most: int = MOST_CHARACTERS) -> str:
    """Return the nearest name that is portable, with its suffix, and with at most `most` characters before that."""
    # A name that was not valid Unicode on disk holds surrogates, which no other disk can store.
    name = name.encode(errors="ignore").decode().rstrip(". ")
    # Windows ignores spaces before a dot, so "com1 .txt" is a device too.
    name = re.sub(r" +\.", ".", name)
    stem, dot, suffix = name.rpartition(".")
    if not stem or len(suffix) >= _LONGEST_SUFFIX:
        stem, dot, suffix = name, "", ""
    stem = sanitize_filename(stem[:most]) or "file"
    return sanitize_filename(stem + dot + suffix, additional_reserved_names=_MORE_DEVICES)
