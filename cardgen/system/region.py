"""The paper that printers are loaded with where this computer is."""

import os
import re
import sys
from pathlib import Path

from cardgen.model.paper import LETTER_REGIONS


def local_paper() -> str:
    """Return "letter" or "a4"."""
    return "letter" if _region() in LETTER_REGIONS else "a4"


def _region() -> str:
    """Windows and macOS have a setting for it, which counts unless LC_PAPER is set."""
    asks_the_system = not os.environ.get("LC_PAPER")
    if sys.platform == "win32" and asks_the_system:
        import ctypes

        name = ctypes.create_unicode_buffer(16)
        ctypes.windll.kernel32.GetUserDefaultGeoName(name, len(name))
        return name.value
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    if sys.platform == "darwin" and asks_the_system:
        locale = _locale_of_a_mac() or locale
    # A Mac adds `@rg=gbzzzz` where the region is not the language's own.
    region = re.search(r"[@;]rg=([a-z]{2})", locale) or re.match(r"[a-z]+(?:[_-][A-Z][a-z]{3})?[_-]([A-Z]{2})", locale)
    return region[1].upper() if region else ""


def _locale_of_a_mac() -> str:
    """There LANG is often empty, or says only the language."""
    import plistlib

    try:
        preferences = plistlib.loads((Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes())
        return str(preferences["AppleLocale"])
    except Exception:  # A missing or odd file says nothing of the paper.
        return ""
