"""What a spreadsheet shows for a number, in the common formats: percentages, money, zeros and decimals."""

import re
from decimal import ROUND_HALF_UP, Decimal, InvalidOperation

_LITERAL = r'(?:"[^"]*"|\\.|[_*].|\[[^\]]*\]|[-+$€£¥₹%() ])*'
_FORMAT = re.compile(
    rf"(?P<before>{_LITERAL})(?P<whole>[#0][#0,]*(?<!,))(?:\.(?P<decimals>0*#*))?(?P<after>{_LITERAL})"
)


def formatted_number(typed: str, code: str) -> str | None:
    """Return a number as this format shows it, or None if the format is another, such as a date or a fraction."""
    sections = code.split(";")
    try:
        number = Decimal(typed)
        if number < 0 and len(sections) > 1:
            return _formatted(-number, sections[1])
        if number == 0 and len(sections) > 2:
            return _formatted(number, sections[2])
        return _formatted(number, sections[0])
    except InvalidOperation:
        return None


def _formatted(number: Decimal, code: str) -> str | None:
    match = _FORMAT.fullmatch(code)
    if not match or re.search(r"\[[<>=]", code):
        return None
    if "%" in re.sub(r'"[^"]*"|\\.', "", code):
        number *= 100
    decimals = match["decimals"] or ""
    rounded = abs(number).quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP)
    whole, _, fraction = f"{rounded:f}".partition(".")
    whole = f"{int(whole):,}" if "," in match["whole"] else whole.zfill(match["whole"].count("0"))
    fraction = fraction.rstrip("0").ljust(decimals.count("0"), "0")
    digits = f"{whole}.{fraction}" if fraction else whole
    sign = "-" if number < 0 else ""
    return f"{sign}{_literal(match['before'])}{digits}{_literal(match['after'])}".strip()


def _literal(code: str) -> str:
    """Keep quoted text, escaped characters and a currency's sign. Drop padding and colours."""
    return re.sub(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|[_*].|\[[^\]]*\]', r"\1\2\3", code)
