"""A label within a caption, such as `NSFW:` or `(18+)`, which says that the card is 18+ and is not meant to print."""

import re

_WORD = r"(?:nsfw|18 ?\+|\+18|adults? only|ab 18)"
_IN_BRACKETS = rf"[(\[{{（【]\s*(?:{_WORD}(?:, \w+)?|adult|explicit|rude|not for (?:the )?kids)\s*!*[)\]}}）】]"
_AT_THE_START = rf"\A\s*(?:(?:{_WORD}|xxx)\s*(?:[:|!]|[-–—]\s)|(?-i:(?:NSFW|18\+)\s+(?=[A-Z][a-z])))"
_AT_THE_END = rf"(?:(?<=[.!?…])|\s[-–—|])\s*{_WORD}[.!]?\s*\Z"
_AS_A_KEY = r",?\s(?:adult|nsfw|18\+):\s*(?:true|yes)\s*\Z"
_LABEL = re.compile(
    "|".join([rf"{_IN_BRACKETS}:?", _AT_THE_START, _AT_THE_END, _AS_A_KEY, r"(?<!\w)#nsfw\b", "🔞\ufe0f?:?"]),
    re.IGNORECASE,
)
# Most captions have none of these, and need no closer look.
_HINT = re.compile(r"nsfw|18|adult|explicit|rude|kids|xxx|🔞")


def label_in(text: str) -> str | None:
    """Return a caption's 18+ label as it is typed, if it has one."""
    found = _LABEL.search(text) if _HINT.search(text.casefold()) else None
    return found[0].strip(", ") if found else None


def without_labels(text: str) -> str:
    """Return a caption as it is meant to print. One that is nothing but a label stays as it is."""
    bare = _LABEL.sub(" ", _LABEL.sub(" ", text))
    bare = re.sub(r" +(?=[.,!?]\s*\Z)", "", re.sub(r" {2,}", " ", bare))
    return bare.strip() or text
