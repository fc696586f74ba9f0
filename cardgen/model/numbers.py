"""Numbers as people save them: 1,5 and 1.234,5 and 1 200."""

import re

from cardgen.messages.phrases import quoted

_PLAIN = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)")
_EITHER = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")
# Each pattern with the marks that group its digits, and the mark before its decimals.
_FORMS = (
    (re.compile(r"[-+]?\d{1,3}(?:,\d{3})+(?:\.\d+)?"), ",", "."),
    (re.compile(r"[-+]?\d{1,3}(?:\.\d{3})+(?:,\d+)?"), ".", ","),
    (re.compile(r"[-+]?\d{1,3}(?:[ \u00a0\u202f'’]\d{3})+(?:[.,]\d+)?"), " \u00a0\u202f'’", ","),
)
_DECIMAL_COMMA = re.compile(r"[-+]?\d*,\d+")


class TypedNumber(str):
    """A declared number. It prints as it was typed, and conditions compare its value."""

    __slots__ = ()


def as_number(text: str) -> float | None:
    """Return the value of a plain number, or of a declared one."""
    if isinstance(text, TypedNumber):
        return saved_number(text)
    typed = text.strip().replace("−", "-")
    return float(typed) if _PLAIN.fullmatch(typed) and len(typed) < 30 else None


def saved_number(text: str) -> float | None:
    """Return the one number that a text can mean, or None. Raise ValueError if it can mean two."""
    typed = str(text).strip().replace("−", "-")
    if _PLAIN.fullmatch(typed):
        return as_number(typed)
    if _EITHER.fullmatch(typed):
        whole, decimal = typed.replace(",", ""), f"{float(typed.replace(',', '.')):g}"
        raise ValueError(f"cannot tell whether {quoted(typed)} means {whole} or {decimal}; write one of those")
    if _DECIMAL_COMMA.fullmatch(typed):
        return as_number(typed.replace(",", "."))
    for pattern, grouping, decimal_mark in _FORMS:
        if pattern.fullmatch(typed):
            digits = "".join(character for character in typed if character not in grouping)
            return as_number(digits.replace(decimal_mark, "."))
    return None
