"""An icon inside a line of text. It travels as one grapheme: an object mark, and its name in invisible tag letters."""

import re

_OBJECT = "\ufffc"
_TAGS = 0xE0000
_TYPED = re.compile(r"(?<![A-Za-z]):([A-Za-z][A-Za-z0-9_-]*):")
_PACKED = re.compile(f"{_OBJECT}([\U000e0021-\U000e007e]+)")


def icons_named(text: str) -> list[str]:
    return _TYPED.findall(text)


def with_icons_packed(text: str) -> str:
    return _TYPED.sub(lambda found: _OBJECT + "".join(chr(_TAGS + ord(letter)) for letter in found[1]), text)


def with_icons_unpacked(text: str) -> str:
    return _PACKED.sub(lambda found: ":" + "".join(chr(ord(tag) - _TAGS) for tag in found[1]) + ":", text)
