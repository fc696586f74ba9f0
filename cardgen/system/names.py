"""File names that every system can store."""

import re

MOST_CHARACTERS = 60
# Windows refuses a longer path, unless it has been set up otherwise.
LONGEST_WINDOWS_PATH = 259
_FORBIDDEN = re.compile(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]')
# Windows takes these for devices, whatever suffix follows.
_DEVICE = re.compile(r"(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[0-9¹²³]) *(?:\.|$)", re.IGNORECASE)


def is_portable(name: str) -> bool:
    return bool(name) and not (_FORBIDDEN.search(name) or _DEVICE.match(name) or name.endswith((".", " ")))


def portable_name(name: str, most: int = MOST_CHARACTERS) -> str:
    """Return the nearest name that is portable, with its suffix, and with at most `most` characters before that."""
    name = without_forbidden(name).rstrip(". ")
    stem, dot, suffix = name.rpartition(".")
    if not stem or len(suffix) > 9:
        stem, dot, suffix = name, "", ""
    name = (stem[:most].rstrip(". ") or "file") + dot + suffix
    return f"_{name}" if _DEVICE.match(name) else name


def without_forbidden(name: str) -> str:
    """Return a name less the characters that some system forbids."""
    return _FORBIDDEN.sub("", name)
