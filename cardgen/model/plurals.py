"""Choose the form of a phrase that goes with a number, as in "1 card" and "2 cards", in any language."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from cardgen.model.language import without_region

if TYPE_CHECKING:
    from babel.plural import PluralRule

# In a form, this stands for the number.
NUMBER_SIGN = "#"
# Unicode's names for the forms, in the order that they are written in. Each language has only some of them.
_CATEGORIES = ("zero", "one", "two", "few", "many", "other")


def plural_form(number: float, forms: Sequence[str], language: str) -> str:
    """Return the form that the language uses for this number.

    Two forms are the singular and the plural. More are the language's own, such as one, few and many in Polish.
    """
    if len(forms) == 2 and number == 1:
        return forms[0]
    if len(forms) == 2 and language == "en" and number >= 0:
        # Loading the rules would add a twentieth to a small build.
        return forms[1]
    rule = _rule_of(language)
    category = rule(number)
    if len(forms) == 2:
        return forms[0] if category == "one" else forms[1]
    in_use = [name for name in _CATEGORIES if name in rule.tags]
    if category not in in_use[: len(forms)]:
        return forms[-1]
    return forms[in_use.index(category)]


@cache
def _rule_of(language: str) -> "PluralRule":
    from babel import Locale, localedata

    code = without_region(language)
    return Locale(code if localedata.exists(code) else "en").plural_form
