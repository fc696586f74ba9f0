"""Bindings: the `{name}` in a layout, a word or a card's template, and `{name|# card|# cards}` for a plural."""

import re
from collections.abc import Callable
from functools import lru_cache

from cardgen.messages.phrases import quoted
from cardgen.model.numbers import as_number
from cardgen.model.plurals import NUMBER_SIGN, plural_form

BINDING = re.compile(r"\{\{|\}\}|\{(?P<name>[\w.-]+(?: [\w.-]+)*)(?P<forms>(?:\|[^{}|]*){2,})?\}")
# Bindings that are the same on every piece of a game. Any other names a field of the card.
SHARED = ("game.", "deck.", "words.", "rules.", "cover.")


@lru_cache(maxsize=4096)
def bindings(template: str) -> tuple[str, ...]:
    """Return the names that a template binds."""
    return tuple(found["name"] for found in BINDING.finditer(template) if found["name"])


def filled_in(template: str, value_of: Callable[[str], str | None], language: str, group_digits: bool = False) -> str:
    """Replace each binding by its value. One whose value is None stays as it was typed."""

    def replacement(found: re.Match[str]) -> str:
        if not found["name"]:
            return found[0][0]  # A doubled brace stands for one.
        value = value_of(found["name"])
        if value is None:
            return found[0]
        if found["forms"] and value:
            number = f"{int(value):,}" if group_digits and value.isdecimal() else value
            return _form_for(found, value, language).replace(NUMBER_SIGN, number)
        return value

    return BINDING.sub(replacement, template)


def with_plurals_chosen(template: str, value_of: Callable[[str], str | None], language: str) -> str:
    """Return the template as it would be written for just these numbers: `{n|# card|# cards}` as `{n} cards`."""

    def replacement(found: re.Match[str]) -> str:
        value = found["forms"] and value_of(found["name"])
        if not value or as_number(value) is None:
            return found[0]
        return _form_for(found, value, language).replace(NUMBER_SIGN, f"{{{found['name']}}}")

    return BINDING.sub(replacement, template)


def _form_for(binding: re.Match[str], value: str, language: str) -> str:
    number = as_number(value)
    if number is None:
        raise ValueError(f"a plural needs a number, but {binding['name']} is {quoted(value)}")
    forms = binding["forms"].split("|")[1:]
    return plural_form(int(number) if number.is_integer() else number, forms, language)
