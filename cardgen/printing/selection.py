"""Which of a game's cards and parts a set of options chooses."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from cardgen.files.adult.names import with_doubts_as_errors
from cardgen.kinds import kind_of
from cardgen.kinds.family import family_game, kids_game
from cardgen.messages.phrases import quoted, unknown
from cardgen.messages.problem import Problem, UsageError
from cardgen.model.card import MINE, Card, normalised_text
from cardgen.model.conditions import conditions, is_true
from cardgen.model.fields import folded_name
from cardgen.model.game import Game
from cardgen.model.settings import Settings

PARTS = ("map", "tokens", "extras", "rulebook", "box")
_FIELDS_OF_EVERY_CARD = ("id", "name", "text", "cost", "copies", "deck", "adult", "photo", "scene")


@dataclass(frozen=True)
class Selection:
    """`cards` and `parts` are what is printed. `game` is the chosen set, which boxes and the rulebook describe.

    They are in the chosen language. The rules are checked on the same set as it was `written`.
    """

    game: Game
    written: Game
    cards: tuple[Card, ...]
    parts: frozenset[str]
    names_cards: bool = False


def select(game: Game, settings: Settings) -> Selection:
    selection = _select(kids_game(game) if settings.kids else game, settings)
    if not settings.language:
        return selection
    from cardgen.languages.translating import in_language  # Only a translated printing pays for the catalogues.

    translated = in_language(selection.game, settings.language)
    by_key = {card.key: card for card in translated.cards}
    return replace(selection, game=translated, cards=tuple(by_key[card.key] for card in selection.cards))


def _select(game: Game, settings: Settings) -> Selection:
    chosen = game
    if settings.adult is False:
        chosen = replace(family_game(game), problems=tuple(with_doubts_as_errors(game.problems)))
    chosen = kind_of(chosen).chosen_set(settings)
    if not settings.only:
        return Selection(chosen, chosen, chosen.cards, frozenset(PARTS))
    parts = _parts_of(game).intersection(settings.only)
    tests = [_card_test(game, name) for name in card_names(game, settings.only)]
    cards = tuple(card for card in chosen.cards if any(is_named(card) for is_named in tests))
    if tests and parts:
        # The other cards stay, with no copies, since the rulebook and the map may speak of them.
        named = set(cards)
        counted_cards = tuple(card if card in named else replace(card, copies=0) for card in chosen.cards)
        chosen = replace(chosen, cards=counted_cards)
    return Selection(chosen, chosen, cards, parts, names_cards=bool(tests))


def card_names(game: Game, names: Iterable[str]) -> set[str]:
    """Return those of the names given to `--only` that choose cards of this game."""
    return matched_names(game, names) - _parts_of(game)


def matched_names(game: Game, names: Iterable[str]) -> set[str]:
    """Return those of the names given to `--only` that mean something in this game."""
    known = {*_parts_of(game), *game.spec.decks}
    cards = game.cards + game.set_aside
    return {name for name in names if name in known or any(map(_card_test(game, name), cards))}


def require_matched(games: Sequence[Game], settings: Settings) -> set[str]:
    """Return the names that match in some game, and raise for any other. `mine` is no mistake even while empty."""
    matched = {name for game in games for name in matched_names(game, settings.only)}
    for name in settings.only:
        if name not in matched and name != MINE:
            choices = {choice for game in games for choice in _names_to_suggest(game)} - {name}
            message = unknown("deck, part, file or card", name, sorted(choices))
            if re.search("[<>=]", name):
                message = _why_no_card_meets(games, name)
            raise UsageError(Problem(None, message, code="unknown-only"))
    return matched


def _why_no_card_meets(games: Sequence[Game], when: str) -> str:
    try:
        asked = [condition.field for condition in conditions(when)]
    except ValueError as error:
        return f"cannot read {quoted(when)}: {error}"
    fields = sorted({*_FIELDS_OF_EVERY_CARD, *(field for game in games for field in game.field_names)})
    for field in asked:
        if folded_name(field) not in map(folded_name, fields):
            return unknown("field", field, fields)
    return "compare with a single =" if "==" in when else f"no card has {when}"


def _parts_of(game: Game) -> frozenset[str]:
    has = {"map": game.map, "tokens": game.spec.tokens, "extras": game.spec.extras, "rulebook": game.rulebook}
    return frozenset({"box", *(name for name, part in has.items() if part)})


def _names_to_suggest(game: Game) -> set[str]:
    named = {name for card in game.cards for name in (card.source.stem, card.entry.id, card.name) if name}
    return {*PARTS, MINE, *game.spec.decks, *named}


def _card_test(game: Game, name: str) -> Callable[[Card], bool]:
    """Return the first of these ways to read a name that finds a card: as an id or a file, a name, or a condition."""
    cards = game.cards + game.set_aside
    by_source = _source_test(game, name)
    if name in {*PARTS, MINE, *game.spec.decks} or any(map(by_source, cards)):
        return by_source
    wanted = normalised_text(name)

    def is_called_so(card: Card) -> bool:
        return normalised_text(card.name or card.text) == wanted

    return is_called_so if wanted and any(map(is_called_so, cards)) else _condition_test(game, name)


def _condition_test(game: Game, when: str) -> Callable[[Card], bool]:
    """A condition that cannot be read, or that asks for a field which no card has, holds of none."""
    fields = {folded_name(field): field for field in (*game.field_names, *_FIELDS_OF_EVERY_CARD)}
    try:
        asked = {condition.field: fields.get(folded_name(condition.field)) for condition in conditions(when)}
    except ValueError:
        asked = {}
    if not asked or None in asked.values():
        return lambda card: False

    def holds(card: Card) -> bool:
        values = {**card.values(), "deck": card.deck, "copies": str(card.copies), **card.all_fields}
        return is_true(when, lambda field: values.get(asked[field] or "", ""))

    return holds


def _source_test(game: Game, name: str) -> Callable[[Card], bool]:
    """A card is named by its deck, its id, or a file or folder that it comes from, with or without the suffix."""
    steps = PurePosixPath(name.replace("\\", "/")).parts
    on_disk = game.project.path(name) if Path(name).parent != Path() else None

    def is_named(card: Card) -> bool:
        if name in (card.deck, card.id, card.key):
            return True
        if on_disk and card.places.file.is_relative_to(on_disk):
            return True
        file = card.deck / card.source
        return bool(steps) and any(
            path.parts[-len(steps) :] == steps for path in (file, file.with_suffix(""), *file.parents)
        )

    return is_named
