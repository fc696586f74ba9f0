"""Put an edited card back as it first was."""

from functools import cache

from cardgen.editing.draft import Draft
from cardgen.editing.rules import card_numbers
from cardgen.files.library import GameLocation, bundled_folder
from cardgen.kinds import load_game
from cardgen.messages.problem import error_at
from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.model.project import Project
from cardgen.system.text import read_text


def original_of(game: Game, card: Card) -> Card | None:
    """Return the card that this one was before it was edited, if it has been."""
    if card.key in game.originals:
        return game.originals[card.key]
    # A bundled card with an id of its own is edited in the thin game's copy of its file, or of the rules.
    if not game.spec.extends or not card.entry.id or card.own or not card.lines:
        return None
    has_own_rules = game.places["rules"].file.is_relative_to(game.folder)
    if not has_own_rules and not card.places.file.is_relative_to(game.folder):
        return None
    bundled = _bundled_game(game.project, game.spec.extends)
    original = next((other for other in bundled.cards if other.key == card.key), None)
    if original is None:
        return None
    is_the_same = (original.entry, original.fields) == (card.entry, card.fields)
    return None if is_the_same and card_numbers(bundled, original) == card_numbers(game, card) else original


def restore_original(draft: Draft, card: Card) -> str:
    """Draft the return of a card's original, which stays left out if the card is. Return its id."""
    game = draft.game
    original = original_of(game, card)
    if original is None or not card.lines:
        raise error_at(None, "this card has no original to go back to")
    if card.key in game.originals:
        draft.replace_lines(card, [])
        if draft.is_left_out(card):
            draft.bring_back(card)
            draft.leave_out(card.deck, original.id)
        return original.id
    assert original.lines
    assert game.spec.extends
    first, last = original.lines
    draft.replace_lines(card, read_text(original.places.file, []).split("\n")[first - 1 : last])
    numbers = card_numbers(_bundled_game(game.project, game.spec.extends), original)
    if card_numbers(game, card) not in (numbers, {}):
        draft.set_rules(("cards", card.id), numbers)
    return original.id


@cache
def _bundled_game(project: Project, name: str) -> Game:
    return load_game(GameLocation(project, bundled_folder(name), bundled=True))
