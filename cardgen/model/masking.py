"""What a template prints is text, never Markdown or YAML: its punctuation is masked until they have been read."""

import string

_PRIVATE_USE = 0xF0000
_MASK = {ord(mark): _PRIVATE_USE + ord(mark) for mark in string.punctuation + "\n"}
_UNMASK = {mask: mark for mark, mask in _MASK.items()}


def masked(text: str) -> str:
    return text.translate(_MASK)


def unmasked(text: str, doubling: str = "") -> str:
    """Masked marks that are in `doubling` come back twice, which is how a layout escapes braces."""
    return text.translate(_UNMASK | {_MASK[ord(mark)]: mark * 2 for mark in doubling})
