"""A rulebook's variables, and its Markdown once they are filled in."""

import json
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from typing import Any, get_args

from cardgen.model import limits
from cardgen.model.card import Card
from cardgen.model.game import Game, Role
from cardgen.system.child import ChildFailedError, ask_child

# Either `text`, or a `fault` with its `line` and `code`, and `syntax` if no variable can be to blame.
Filled = dict[str, Any]


def start_filling(game: Game, players: int | None, is_booklet: bool) -> Future[Filled]:
    template = game.rulebook.text if game.rulebook else ""
    waiter = ThreadPoolExecutor(1)
    values = variables(game, players) | {"booklet": is_booklet}
    filling = waiter.submit(_filled, template, values, game.spec.language)
    waiter.shutdown(wait=False)
    return filling


def variables(game: Game, players: int | None) -> dict[str, Any]:
    """Part of the folder format: add to them, and never take one away."""
    rules = {}
    if game.rules:
        rules = game.rules.bindings(game.map, game.cards) | game.rules.model_dump(by_alias=True)
    decks = {deck: _deck(game, deck) for deck in game.spec.decks}
    cards = {card.id: _card(card) for card in game.cards if card.entry.id}
    parts = {
        role.replace("-", "_"): [
            {"id": part.id, "name": part.name, "copies": part.copies, "value": part.value}
            for part in game.with_role(role)
            if part.copies
        ]
        for role in get_args(Role)
    }
    found = {"title": game.title, "players": players, "rules": rules, "decks": decks, "cards": cards, "parts": parts}
    cover = {
        name.removeprefix("cover."): value for name, value in game.shared_values.items() if name.startswith("cover.")
    }
    found["kids"] = game.is_for_kids
    found["cover"] = cover if cover["given"] else None
    if board := game.map:
        areas = [
            {"id": letter, **area.model_dump(exclude={"props"}), "neighbours": board.neighbours.get(letter, [])}
            for letter, area in board.areas.items()
        ]
        found["map"] = {
            "rounds": board.rounds,
            "kinds": {key: kind.name for key, kind in board.kinds.items()},
            "areas": areas,
        }
    return found


def _deck(game: Game, deck: str) -> dict[str, Any]:
    names = {name.removeprefix("deck."): value for name, value in game.deck_values(deck).items()}
    cards = game.cards_in(deck)
    count = sum(card.copies for card in cards)
    adult = sum(card.copies for card in cards if card.adult)
    own = sum(card.copies for card in cards if card.own)
    return {**names, "count": count, "adult": adult, "own": own, "cards": _listed(cards)}


def _listed(cards: list[Card]) -> list[dict[str, Any]]:
    """Each card has every field that any has, and a declared number is a number, so that a template can sort by it."""
    blanks = {name: "" for card in cards for name in (*card.all_fields, *(card.typed or ()))}
    listed = []
    for card in cards:
        numbers = {}
        for name, value in (card.typed or {}).items():
            if isinstance(value, int | float) and not isinstance(value, bool):
                numbers[name] = int(value) if value == int(value) else value
        if card.copies:
            listed.append({**blanks, **_card(card), **numbers, "cost": "" if card.cost is None else card.cost})
    return listed


def _card(card: Card) -> dict[str, Any]:
    words = {"id": card.id, "deck": card.deck, "name": card.name, "text": card.text}
    return {**card.all_fields, **words, "cost": card.cost, "copies": card.copies, "adult": card.adult}


def _filled(template: str, values: dict[str, Any], language: str) -> Filled:
    try:
        return _ask(json.dumps([template, values, language]))
    except ChildFailedError as failure:
        advice = "look for a runaway loop" if failure.hit_a_limit else "try again"
        return {"fault": f"it {failure}; {advice}", "syntax": True, "code": failure.code}


@lru_cache(maxsize=8)
def _ask(request: str) -> dict[str, Any]:
    return dict(ask_child("cardgen.documents.template_child", request.encode(), limits.CHILD_SECONDS))
