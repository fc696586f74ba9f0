"""Hold cards to the fields that their deck declares."""

from collections.abc import Iterable
from dataclasses import replace

from cardgen.messages.problem import Problem
from cardgen.model.card import Card
from cardgen.model.fields import folded_name
from cardgen.model.game import Deck
from cardgen.model.numbers import TypedNumber


def with_declared_fields(card: Card, deck: Deck, spellings: Iterable[str], problems: list[Problem]) -> Card:
    """Return the card with its typed values, and with each field under every spelling that the game uses for it."""
    if not deck.fields and not card.fields:
        return card
    given = {folded_name(name): name for name in card.fields}
    fields = dict(card.fields)
    typed = {}
    before = len(problems)
    for name, spec in deck.fields.items():
        key = given.get(folded_name(name), name)
        text = {"name": card.name, "text": card.text}.get(name) or card.fields.get(key, "")
        try:
            typed[name] = value = spec.value_of(name, text)
        except ValueError as error:
            problems.append(Problem(card.places.at(key), str(error), card=card.id))
            continue
        if text and spec.type in ("flag", "integer"):
            fields[key] = ("yes" if value else "") if spec.type == "flag" else str(value)
        elif text and spec.type == "number" and key in fields:
            fields[key] = TypedNumber(text)
    for name in spellings:
        if name not in fields and folded_name(name) in given:
            fields[name] = fields[given[folded_name(name)]]
    return replace(card, fields=fields, typed=typed or None, is_valid=card.is_valid and len(problems) == before)
