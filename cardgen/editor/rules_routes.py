"""See and change the numbers of the rules, and make a card by choosing what it does."""

from flask import Blueprint

from cardgen.editing.new_card import make_card
from cardgen.editing.rules import rule_numbers
from cardgen.editor.requests import Reply, body, workspace
from cardgen.kinds import kind_of
from cardgen.messages.phrases import quoted
from cardgen.messages.problem import error_at
from cardgen.model.card import normalised_text
from cardgen.model.game import Game
from cardgen.model.schema import Schema

routes = Blueprint("rules", __name__, url_prefix="/api/<game>")
# Any other number goes by its keys.
_LABELS = {
    "players.min": "Fewest players",
    "players.max": "Most players",
    "opening_tokens": "Free tokens at the start",
    "draw": "Cards drawn each round",
    "upgrade_limit": "Most upgrades in play",
    "income.token": "Income for a token",
    "income.complete_area": "Income for a complete area",
    "price.early": "Price of a token at first",
    "price.late": "Price of a token later",
    "price.rises_after": "It rises after round",
    "combat.attackers": "Most attackers",
    "combat.defenders": "Most defenders",
    "combat.die_sides": "Sides of a die",
    "fair_start.truce_rounds": "Rounds with no attacks",
    "fair_start.rotate_from_players": "Players for the start to rotate",
    "fair_start.second_player_bonus": "Second player’s bonus",
    "hand": "Cards in a hand",
    "hashtags": "Hashtags that cost a drink",
    "deals_in_a_set": "Deals in the smallest set",
    "short.images": "Pictures in a short set",
    "short.captions": "Captions in a short set",
}


class Number(Schema):
    path: tuple[str, ...]
    value: int


class NewCard(Schema):
    """`does` is the label of one of the game's patterns."""

    does: str
    name: str


@routes.get("/rules")
def numbers(game: str) -> Reply:
    loaded = workspace(game).current().loaded_game()
    listed = rule_numbers(loaded).items()
    return {"numbers": [{"path": path, "label": _label(loaded, path), "value": value} for path, value in listed]}


def _label(game: Game, path: tuple[str, ...]) -> str:
    if path[0] == "opening_hand" and path[-1] in game.spec.decks:
        return f"{game.deck_name(path[-1])} dealt"
    return _LABELS.get(".".join(path)) or ": ".join(path).replace("_", " ").capitalize()


@routes.post("/rules")
def set_number(game: str) -> Reply:
    """A number that makes the game incomplete is saved, since the next one may mend that. The verdict tells."""
    asked = body(Number)
    with workspace(game).drafting("change a rule") as (_, draft, change):
        current = rule_numbers(draft.game).get(asked.path)
        if current is None:
            raise error_at(None, "the rules have no such number")
        if current != asked.value:
            draft.set_rules(asked.path[:-1], {asked.path[-1]: asked.value})
    return {"change": change}


@routes.post("/new-card")
def new_card(game: str) -> Reply:
    asked = body(NewCard)
    with workspace(game).drafting("make a card") as (_, draft, change):
        patterns = {pattern.label: pattern for pattern in kind_of(draft.game).card_patterns()}
        if asked.does not in patterns:
            raise error_at(None, "the rules have changed since; choose again what the card does")
        for card in draft.game.all_cards:
            if card.name and normalised_text(card.name) == normalised_text(asked.name):
                raise error_at(None, f"there is a card named {quoted(card.name)} already; choose another name")
        return {"key": make_card(draft, patterns[asked.does], asked.name), "change": change}
