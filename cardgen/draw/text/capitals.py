"""Capital letters, as each language writes them."""

import re
import unicodedata

from cardgen.model.language import without_region

_DOTTED_I_LANGUAGES = {"tr", "az", "crh", "tt"}
_GREEK_ACCENT = re.compile("(?<=[\u0391-\u03a9])(\u0308?)\u0301")


def in_capitals(text: str, language: str) -> str:
    language = without_region(language)
    if language in _DOTTED_I_LANGUAGES:
        return text.replace("i", "İ").upper()
    if language == "el":
        unaccented = _GREEK_ACCENT.sub(r"\1", unicodedata.normalize("NFD", text.upper()))
        return unicodedata.normalize("NFC", unaccented)
    return text.upper()
