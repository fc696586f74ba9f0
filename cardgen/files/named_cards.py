"""Give the cover's names to the cards that ask for them, and set aside the cards that are not in the usual set."""

import re
from collections import Counter
from dataclasses import replace

from cardgen.messages.phrases import quoted
from cardgen.messages.problem import Problem
from cardgen.model.card import Card
from cardgen.model.cover import Cover
from cardgen.model.game import Game
from cardgen.model.people import STAR, Names, can_fill, roles_in, shared_out

DOUBTFUL_NAME = "doubtful-name"
_TWO_NAMES = re.compile(r" (?:and|und|et|y|&|\+) ")


def roles_of(game: Game, card: Card) -> list[str]:
    """Return the people that a card asks for. A field of the game's own by such a name is none."""
    if not card.entry.template:
        return []
    return [role for role in roles_in(card.entry.template) if role not in game.field_names]


def with_names(game: Game, problems: list[Problem]) -> Game:
    """Return the game with names on its cards. A card that cannot be given enough is no part of it."""
    cover = game.spec.cover or Cover()
    roles = {card: wanted for card in game.all_cards if (wanted := roles_of(game, card))}
    if not roles:
        if cover.star or cover.people:
            message = 'no card has a place for these names; write one such as {template: "When {person} is late."}'
            problems.append(Problem(game.places["cover"].at(), message, "note"))
        return game
    for name, count in Counter(name.casefold() for name in cover.people if name).items():
        if count > 1:
            message = f"{name.title()} is listed twice, and counts as one person; for two, add an initial to each"
            problems.append(Problem(game.places["cover"].at("people"), message, "warning", code=DOUBTFUL_NAME))
    for name in cover.people:
        if _TWO_NAMES.search(name):
            message = f"{quoted(name)} counts as one person; for two, put a comma between the names"
            problems.append(Problem(game.places["cover"].at("people"), message, "warning", code=DOUBTFUL_NAME))
    names = _names_for(game, cover, roles)
    waiting = tuple(card for card in roles if card not in names)
    for card in waiting:
        if card.own:
            message = f"{quoted(card.entry.template)} is not printed: {names_needed(roles[card])}"
            problems.append(Problem(card.places.at("template"), message, "warning"))

    def named(cards: tuple[Card, ...]) -> tuple[Card, ...]:
        kept = (card for card in cards if card in names or card not in roles)
        return tuple(replace(card, people=names[card]) if card in names else card for card in kept)

    return replace(game, cards=named(game.cards), left_out=named(game.left_out), unnamed=waiting)


def _names_for(game: Game, cover: Cover, roles: dict[Card, list[str]]) -> dict[Card, Names]:
    """An edited card's original still takes its share and hands it on, so that no other card's name changes."""
    asking = {original: wanted for original in game.originals.values() if (wanted := roles_of(game, original))}
    heirs = {}
    for card, wanted in roles.items():
        original = game.originals.get(card.key)
        if original and asking.get(original) == wanted:
            heirs[card] = original
        else:
            asking[card] = wanted
    names = shared_out(cover, {card: wanted for card, wanted in asking.items() if can_fill(cover, wanted)})
    return names | {card: names[original] for card, original in heirs.items() if original in names}


def names_needed(roles: list[str]) -> str:
    """Say what the cover must have for a card with these roles."""
    wanted = ["a name under for"] if STAR in roles else []
    friends = [role for role in roles if role != STAR]
    if friends:
        wanted.append("a name under people" if len(friends) == 1 else "two names under people")
    return f"it needs {' and '.join(wanted)}, in the cover of game.yaml or on the editor's Cover screen"


def without_kids_cards(game: Game) -> Game:
    """Return the game with the cards that are only for children set aside."""
    for_kids = tuple(card for card in game.cards if card.entry.in_kids_set == "only")
    cards = tuple(card for card in game.cards if card.entry.in_kids_set != "only")
    return replace(game, cards=cards, set_aside=for_kids) if for_kids else game
