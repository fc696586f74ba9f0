"""Which of a game's cards and parts a set of options chooses."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from cardgen.files.adult.names import with_doubts_as_errors
from cardgen.kinds import kind_of
from cardgen.kinds.family import family_game, kids_game
from cardgen.messages.phrases import unknown
from cardgen.messages.problem import Problem, UsageError
from cardgen.model.card import MINE, Card
from cardgen.model.game import Game
from cardgen.model.settings import Settings

PARTS = ("map", "tokens", "extras", "rulebook", "box")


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
            message = unknown("deck, part, file or card id", name, sorted(choices))
            raise UsageError(Problem(None, message, code="unknown-only"))
    return matched


def _parts_of(game: Game) -> frozenset[str]:
    has = {"map": game.map, "tokens": game.spec.tokens, "extras": game.spec.extras, "rulebook": game.rulebook}
    return frozenset({"box", *(name for name, part in has.items() if part)})


def _names_to_suggest(game: Game) -> set[str]:
    named = {name for card in game.cards for name in (card.source.stem, card.entry.id) if name}
    return {*PARTS, MINE, *game.spec.decks, *named}


def _card_test(game: Game, name: str) -> Callable[[Card], bool]:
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
