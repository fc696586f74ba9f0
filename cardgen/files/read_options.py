"""How the card files of a deck are to be read, by what the game's layouts, rules and decks ask for."""

from collections.abc import Mapping

from cardgen.files.cards.reading import ReadOptions
from cardgen.model.bindings import SHARED
from cardgen.model.fields import folded_name
from cardgen.model.game import Deck, Game
from cardgen.model.layout import Layout, PictureElement, names_printed, names_used, with_members
from cardgen.model.rules import Rules


def bound_fields(layouts: Mapping[str, Layout], words: Mapping[str, str], rules: Rules | None) -> frozenset[str]:
    """Return the fields that any card may have beyond the standard ones."""
    names = {name for layout in layouts.values() for part in layout.elements for name in names_used(part, words)}
    return frozenset(name for name in names if not name.startswith(SHARED)).union(rules.fields_used() if rules else ())


def deck_options(
    bound: frozenset[str], layouts: Mapping[str, Layout], words: Mapping[str, str], deck: Deck
) -> ReadOptions:
    sides = [layouts[name] for name in (deck.layout, deck.back) if name and name in layouts]
    printed = {name for side in sides for element in side.elements for name in names_printed(element, words)}
    elements = (inner for side in sides for element in side.elements for inner, _ in with_members(element))
    pictures = [element for element in elements if isinstance(element, PictureElement)]
    fields = bound.union(deck.fields)
    not_text = {folded_name(name) for name, spec in deck.fields.items() if spec.type != "text"}
    return ReadOptions(
        fields=fields,
        printed=frozenset(name for name in printed if not name.startswith(SHARED)),
        not_text=frozenset(name for name in fields if folded_name(name) in not_text),
        declares_cost="cost" in deck.fields,
        has_placeholder=any(element.picture == "card" and element.placeholder for element in pictures),
    )


def options_for(game: Game, deck: str) -> ReadOptions:
    bound = bound_fields(game.layouts, game.words, game.rules)
    return deck_options(bound, game.layouts, game.words, game.spec.decks[deck])
