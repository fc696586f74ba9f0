"""Make a card, and its rule, from one of the patterns that the game's kind offers."""

import re
from dataclasses import replace

from cardgen.editing.draft import Draft
from cardgen.editing.edit import blank_caption
from cardgen.editing.preflight import printable_cards
from cardgen.files.cards.formats import listed_card
from cardgen.files.cards.reading import Item
from cardgen.files.read_options import options_for
from cardgen.kinds.protocol import CardPattern
from cardgen.messages.problem import CardgenError, Problem, error_at, errors_in


def make_card(draft: Draft, pattern: CardPattern, name: str) -> str:
    """Draft the card, and return its key. Raise if it would not print."""
    name = " ".join(name.split())
    if not name:
        raise error_at(None, "give the card a name")
    card_id = _free_id(draft, name)
    game = draft.set_rules(("cards",), {card_id: pattern.rule})
    keys = {"id": card_id, "name": name, **pattern.keys}
    blank = blank_caption(game, pattern.deck)
    problems: list[Problem] = []
    listed = listed_card(Item(dict(keys), blank.places), options_for(game, pattern.deck), problems)
    if listed:
        printable_cards(game, [replace(blank, id=card_id, entry=listed.entry, fields=listed.fields)], problems)
    if errors_in(problems):
        raise CardgenError(*errors_in(problems))
    draft.append(pattern.deck, keys)
    return f"{pattern.deck}/{card_id}"


def _free_id(draft: Draft, name: str) -> str:
    stem = "-".join(re.findall(r"[^\W_]+", name.lower()))[:40].strip("-") or "card"
    taken = {card.id for card in draft.game.all_cards}
    card_id = stem
    number = 1
    while card_id in taken:
        number += 1
        card_id = f"{stem}-{number}"
    return card_id
