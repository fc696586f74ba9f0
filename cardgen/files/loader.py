"""Read a game's folder into a Game. All that is wrong is gathered in its `problems`."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen.files.adult.marks import adult_photos, doubtful_labels, doubtful_names, with_marked_photos
from cardgen.files.adult.names import DOUBT
from cardgen.files.decks import load_deck
from cardgen.files.folder import FolderLayer, GameFolder
from cardgen.files.fonts import load_fonts
from cardgen.files.from_rules import filled_from_rules
from cardgen.files.layouts import Layouts, load_layouts
from cardgen.files.library import (
    BUNDLED_GAMES,
    FIGURES_FILE,
    GAME_FILE,
    LAYOUTS_FILE,
    MAP_FILE,
    RULEBOOK_FILE,
    RULES_FILE,
    TRANSLATIONS,
    WORDS_FILE,
    GameLocation,
    bundled_folder,
)
from cardgen.files.named_cards import with_names, without_kids_cards
from cardgen.files.originals import originals_of
from cardgen.files.pictures import ICONS, load_icons, load_pictures
from cardgen.files.read_options import bound_fields, deck_options
from cardgen.files.strays import stray_files
from cardgen.files.validation import validated
from cardgen.files.yaml.models import load_mapping, load_model, refuse_newer_format
from cardgen.messages.phrases import unknown
from cardgen.messages.problem import CardgenError, Problem, SourceMap, error_at
from cardgen.model import limits
from cardgen.model.card import MINE, Card, count_towards_limit
from cardgen.model.game import Game, GameFile, Part, Template
from cardgen.model.icons import Icons
from cardgen.model.map import Map
from cardgen.model.rules import Rules
from cardgen.model.schema import Text
from cardgen.system.names import is_portable
from cardgen.system.text import read_text

RulesValidator = Callable[[dict[str, Any], SourceMap, list[Problem]], Rules | None]


def read_game(location: GameLocation, validate_rules: RulesValidator) -> Game:
    """Read all of a game. Raise only if it is too broken to say which cards there are."""
    problems: list[Problem] = []
    folder, spec, places = _load_spec(location, problems)

    def find_all(name: str) -> list[Path]:
        try:
            return list(filter(None, (GameFolder((layer,)).find(name) for layer in folder.layers)))
        except CardgenError as error:
            problems.extend(error.problems)
            return []

    def find(name: str) -> Path | None:
        return next(iter(find_all(name)), None)

    rule_keys, places["rules"] = load_mapping(find(RULES_FILE), problems)
    rules = None if rule_keys is None else validate_rules(rule_keys, places["rules"], problems)
    board, places["map"] = load_model(find(MAP_FILE), Map, problems)
    words, places["words"] = _load_words(find(WORDS_FILE), problems)
    inherited_words = {}
    for path in find_all(WORDS_FILE)[1:]:
        more, more_places = _load_words(path, problems)
        inherited_words = {key: more_places.at(key) for key in more.keys() - words.keys()}
        words = more | words
    layouts = load_layouts(find_all(LAYOUTS_FILE), problems)
    if spec is None or layouts is None:
        raise CardgenError(*problems)
    fields = bound_fields(layouts.by_name, words, rules).union(layouts.maybe_fields)
    cards: list[Card] = []
    for name, deck in spec.decks.items():
        options = deck_options(fields, layouts.by_name, words, deck)
        cards += load_deck(location.project, folder, spec, name, places["decks"].under(name), options, problems)
        _refuse_too_many(cards)
    originals = originals_of(cards, problems)
    if replaced := set(originals.values()):
        cards = [card for card in cards if card not in replaced]
    # A photo that is marked where it lies stays so, whatever replaces its card.
    marked_photos = adult_photos([*cards, *replaced])
    cards = with_marked_photos(cards, marked_photos)
    if sum(part.copies for part in spec.tokens + spec.extras) > limits.PARTS:
        message = f"a game holds at most {limits.PARTS:,} tokens and extras, copies counted"
        raise error_at(places["tokens"].at(), message)
    left_out = _left_out(spec, cards, places["leave_out"], problems)
    kept = tuple(card for card in cards if card not in left_out)
    problems += doubtful_names(location.folder, kept)
    problems += doubtful_labels(kept)
    rulebook = _load_template(find(RULEBOOK_FILE), problems)
    figures = []
    if rulebook and "```figure " in rulebook.text:
        figures = [_load_template(path, problems) for path in find_all(FIGURES_FILE)]
    game = Game(
        name=location.name,
        folder=location.folder,
        spec=spec,
        project=location.project,
        rules=rules,
        layouts=layouts.by_name,
        words=words,
        map=board,
        rulebook=rulebook,
        figures=tuple(filter(None, figures)),
        cards=kept,
        left_out=tuple(card for card in cards if card in left_out),
        pictures={},
        fonts=load_fonts(location.project, folder, problems),
        places=places,
        problems=(),
        bundled=location.bundled,
        adult_photos=marked_photos,
        element_places=layouts.element_places,
        inherited_words=inherited_words,
        originals=originals,
        typed_part_names={part.id: part.name for part in spec.tokens + spec.extras},
        translation_folders=tuple(layer.folder / TRANSLATIONS for layer in folder.layers),
    )
    game = filled_from_rules(with_names(game, problems), problems)
    game = _with_pictures(game, folder, layouts, problems)
    problems += stray_files(game)
    return replace(without_kids_cards(game), problems=tuple(problems))


def _load_words(path: Path | None, problems: list[Problem]) -> tuple[dict[str, str], SourceMap]:
    words, places = load_mapping(path, problems, all_printed=True)
    return validated(dict[str, Text], words or {}, places, problems) or {}, places


def _with_pictures(game: Game, folder: GameFolder, layouts: Layouts, problems: list[Problem]) -> Game:
    """Return the game with the pictures and icons that its layouts name for any deck, card or part."""

    def subjects() -> Iterator[dict[str, str]]:
        shared = {**game.shared_values, **{f"words.{key}": word for key, word in game.words.items()}}
        yield from (shared | game.deck_values(deck) for deck in game.spec.decks)
        yield from (shared | game.values_of(card) for card in game.all_cards)
        for part in game.parts:
            for value in _values_shown_on(part):
                yield {**shared, **part.values(), "value": str(value)}

    pictures = load_pictures(game, folder, layouts.elements(), subjects, problems)
    elements = (element for element, _ in layouts.elements())
    icons = Icons() if ICONS in game.spec.decks else load_icons(game, folder, elements, subjects, problems)
    return replace(game, pictures=pictures, icons=icons)


def _values_shown_on(part: Part) -> list[int]:
    """Return a part's value, and that of each face of a die or cell of a track."""
    if part.role == "die":
        return [part.value, 1, 2, 3, 4, 5, 6]
    if part.role == "track":
        return [part.value, *range(1, min(part.value, 200) + 1)]
    return [part.value]


def _load_spec(
    location: GameLocation, problems: list[Problem]
) -> tuple[GameFolder, GameFile | None, dict[str, SourceMap]]:
    """Read game.yaml, over that of the bundled game that it extends. Return too where each of its keys is written."""
    own_layer = FolderLayer(location.folder, location.bundled)
    folder = GameFolder((own_layer,))
    value, own_places = load_mapping(folder.find(GAME_FILE), problems)
    if value is None and not problems:
        raise error_at(location.folder / GAME_FILE, "this is not a file")
    refuse_newer_format(value or {}, own_places)
    spec: GameFile | None = None if value is None else validated(GameFile, value, own_places, problems)
    places = {key: own_places.under(key) for key in GameFile.model_fields}
    if spec and spec.extends:
        if spec.extends not in BUNDLED_GAMES:
            raise error_at(places["extends"].at(), unknown("bundled game", spec.extends, BUNDLED_GAMES))
        base = FolderLayer(bundled_folder(spec.extends), bundled=True)
        base_spec, base_places = load_model(base.folder / GAME_FILE, GameFile, problems)
        places |= {key: base_places.under(key) for key in GameFile.model_fields.keys() - spec.model_fields_set}
        own = {key: getattr(spec, key) for key in spec.model_fields_set}
        folder = GameFolder((own_layer, base))
        spec = base_spec and base_spec.model_copy(update=own)
    for deck in spec.decks if spec else ():
        if not is_portable(deck):
            message = f"Windows keeps the name {deck} for a device, so this game will not work there; rename the deck"
            problems.append(Problem(places["decks"].at_key(deck), message, "warning"))
    if spec and not spec.decks and not problems:
        problems.append(Problem(places["decks"].at(), "a game needs at least one deck under decks:"))
    return folder, spec, places


def _refuse_too_many(cards: list[Card]) -> None:
    if count_towards_limit(cards) > limits.CARDS:
        most = max(reversed(cards), key=lambda card: card.copies)
        raise error_at(most.places.at("copies"), f"a game holds at most {limits.CARDS:,} cards, copies counted")


def _left_out(spec: GameFile, cards: list[Card], places: SourceMap, problems: list[Problem]) -> set[Card]:
    """Return the cards that `leave_out` names: one by DECK/ID, or by a bare id the card of that id in every deck."""
    if not spec.leave_out:
        return set()
    known = {name for card in cards for name in (card.id, card.key)}
    adult_ids = [card.id for card in cards if card.adult and MINE in card.id]
    for index, name in enumerate(spec.leave_out):
        if name in known:
            continue
        message = f'no card has the id "{name}", so none is left out'
        # Marking a spreadsheet's row leaves it out, and adds a marked copy with such an id.
        copy_id = f"{name.rpartition('/')[2][:50]}-{MINE}"
        if any(card_id.startswith(copy_id) for card_id in adult_ids):
            message += "; it was marked 18+, so if it was reworded, mark it again; then remove this entry"
            problems.append(Problem(places.at(index), message, "warning", code=DOUBT))
        else:
            problems.append(Problem(places.at(index), message, "warning"))
    names = set(spec.leave_out)
    return {card for card in cards if card.id in names or card.key in names}


def _load_template(path: Path | None, problems: list[Problem]) -> Template | None:
    try:
        return Template(path, read_text(path, problems)) if path else None
    except CardgenError as error:
        problems += error.problems
        return None
