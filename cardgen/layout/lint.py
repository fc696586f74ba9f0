"""Warn of layouts that are valid, but cannot print what they say."""

from collections.abc import Iterator
from itertools import chain, islice
from math import prod

from cardgen.messages.phrases import closest, quoted, unknown
from cardgen.messages.problem import Problem, errors_in
from cardgen.model.bindings import SHARED
from cardgen.model.card import CARD_KEYS
from cardgen.model.conditions import Condition, conditions
from cardgen.model.game import Game, deck_bindings
from cardgen.model.geometry import Box
from cardgen.model.layout import names_used, with_members
from cardgen.model.numbers import as_number

LEAST_FILLED = 0.75
# Any card may come to have these, as when a photo or a caption is added.
_ALWAYS_POSSIBLE = {"id", "name", "text", "adult", "photo", "scene", "named_as_id"}


def layout_warnings(game: Game) -> Iterator[Problem]:
    """Yield a warning for each deck, field and condition that cannot print as it is meant to."""
    yield from _misshapen_decks(game)
    if errors_in(game.problems):
        return  # Cards that could not be read may have what seems to be missing.
    for name in game.spec.decks:
        if not any(card.deck == name and card.copies for card in game.cards):
            message = f"the deck {name} has no cards, so it is not printed; put some in the folder {name}"
            yield Problem(game.places["decks"].at_key(name), message, "warning")
    yield from _unknown_choices(game)
    values = _values_by_field(game)
    for name, layout in game.layouts.items():
        for element, places in zip(layout.elements, game.element_places[name], strict=True):
            if game.spec.extends and not places.file.is_relative_to(game.folder):
                continue  # A thin game need not use all that its bundled game has.
            for field in sorted(names_used(element, game.words) - values.keys()):
                if not field.startswith(SHARED):
                    yield Problem(places.at(), _missing_field(field, values), "warning")
            for inner, keys in with_members(element):
                for condition in conditions(inner.when):
                    if reason := _impossible(condition, values):
                        yield Problem(places.at(*keys, "when"), reason, "warning")


def _misshapen_decks(game: Game) -> Iterator[Problem]:
    for name, deck in game.spec.decks.items():
        if deck.layout not in game.layouts:
            continue
        share = prod(Box(0, 0, *deck.size).fitted(game.layouts[deck.layout].size).size) / prod(deck.size)
        if share < LEAST_FILLED:
            message = f"the layout {deck.layout} has another shape, and fills only {share:.0%} of these cards"
            yield Problem(game.places["decks"].at(name, "size"), f"{message}; redraw it at this size", "warning")


def _unknown_choices(game: Game) -> Iterator[Problem]:
    """Warn of a part whose layout chooses by a field, such as a token's `form`, and knows nothing of its value."""
    for part, places in game.placed_parts():
        for field, choices in _choices(game, part.layout).items():
            value = part.fields.get(field, "")
            if value in choices or field in ("id", "name", "value"):
                continue
            start = f"the layout {part.layout} has nothing to draw for this: "
            if value and (len(choices) > 1 or closest(value, choices)):
                yield Problem(places.at("fields", field), start + unknown(field, value, choices), "warning")
            elif not value and len(choices) > 1:
                advice = f"it has no {field}; choose from {', '.join(choices)}"
                yield Problem(places.at("fields"), start + advice, "warning")


def _choices(game: Game, layout: str) -> dict[str, list[str]]:
    """Return, by field, the values that a layout's `when` asks for."""
    choices: dict[str, list[str]] = {}
    for element in game.layouts[layout].elements if layout in game.layouts else ():
        for test in conditions(element.when):
            if test.value and test.sign == "=" and not test.field.startswith(SHARED):
                known = choices.setdefault(test.field, [])
                if test.value not in known:
                    known.append(test.value)
    return choices


def _values_by_field(game: Game) -> dict[str, set[str]]:
    """Return all that a layout can be filled with."""
    values: dict[str, set[str]] = {field: set() for field in _ALWAYS_POSSIBLE}
    subjects = chain((card.values() for card in game.all_cards), (part.values() for part in game.parts))
    words = {f"words.{key}": word for key, word in game.words.items()}
    for subject in chain(subjects, [game.shared_values, words]):
        for field, value in subject.items():
            if value or field != "cost":
                values.setdefault(field, set()).add(value)
    for flag in ("adult", "photo", "scene"):
        values[flag].add("yes")
    if game.with_role("die"):
        values["value"].update("123456")
    if game.with_role("track"):
        values |= {"last": {"yes"}, "fifth": {"yes"}}
    for deck in game.spec.decks.values():
        for field, spec in deck.fields.items():
            values.setdefault(field, set()).update(spec.one_of or ())
    deck_names = [game.deck_name(deck) for deck in game.spec.decks]
    if game.spec.token_box:
        deck_names.append(game.spec.token_box.name)
    for name in deck_names:
        for field, value in deck_bindings(name).items():
            values.setdefault(field, set()).add(value)
    return values


def _missing_field(field: str, values: dict[str, set[str]]) -> str:
    if field in CARD_KEYS - {"cost"}:
        return f'"{field}" is a setting that no layout can read, so it is always empty; use a field of another name'
    if meant := closest(field, values, cutoff=0.74):
        return f'no card has the field "{field}"; did you mean "{meant}"?'
    return f'no card has the field "{field}", so it {"prints as typed" if " " in field else "is always empty"}'


def _impossible(condition: Condition, values: dict[str, set[str]]) -> str | None:
    """Return why a condition can never hold, or None if it can."""
    field, value, sign = condition.field, condition.value, condition.sign
    if field not in values and field.startswith(SHARED):
        return unknown("binding", field, [name for name in values if name.startswith(SHARED)])
    if sign != "=" and field in values:
        has_no_number = any(values[field]) and all(as_number(one) is None for one in values[field])
        return f"{field} is a number on no card, so {sign} is never true" if has_no_number else None
    if not value or field not in values or value in values[field]:
        return None
    if " or " in value:
        other = value.partition(" or ")[2]
        test = f"{other} = yes" if other in values else f"{field} = {other}"
        return f'this compares {field} with all of {quoted(value)}; did you mean "or {test}"?'
    message = f"no card has {field} = {quoted(value)}"
    meant = closest(value, islice(sorted(values[field]), 1000))
    return f'{message}; did you mean "{meant}"?' if meant else message
