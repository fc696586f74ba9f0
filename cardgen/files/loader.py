"""Read a game's folder into a Game. All that is wrong is gathered in its `problems`."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from cardgen.files.adult_marks import adult_photos, doubtful_names, with_marked_photos
from cardgen.files.cards.reading import ReadOptions
from cardgen.files.decks import load_deck
from cardgen.files.folder import FolderLayer, GameFolder
from cardgen.files.fonts import load_fonts
from cardgen.files.library import BUNDLED_GAMES, GAME_FILE, GameLocation, bundled_folder
from cardgen.files.text import read_text
from cardgen.files.validation import validated
from cardgen.files.yaml.models import load_mapping, load_model, refuse_newer_format
from cardgen.model import limits
from cardgen.model.card import Card, count_towards_limit
from cardgen.model.cover import COVER
from cardgen.model.game import Deck, Game, GameFile, Template
from cardgen.model.layout import SHARED, Layout, PictureElement, names_printed, names_used
from cardgen.model.map import Map
from cardgen.model.photo import Photo
from cardgen.model.phrases import unknown
from cardgen.model.problem import CardgenError, Location, Problem, SourceMap, error_at
from cardgen.model.rules import Rules
from cardgen.model.scene import Scene
from cardgen.model.schema import Text
from cardgen.photos.renderer import probe

RULEBOOK = "rulebook.md.j2"
# It stands in for a layout that could not be read, so that its users raise no further problems.
BROKEN_LAYOUT = Layout.model_construct(size=(63, 88), elements=())


RulesValidator = Callable[[dict[str, Any], SourceMap, list[Problem]], Rules | None]


def read_game(location: GameLocation, validate_rules: RulesValidator) -> Game:
    """Raise only if game.yaml is too broken to say which decks there are."""
    problems: list[Problem] = []
    folder, spec, places = _load_spec(location, problems)

    def find(name: str) -> Path | None:
        try:
            return folder.find(name)
        except CardgenError as error:
            problems.extend(error.problems)
            return None

    rule_keys, places["rules"] = load_mapping(find("rules.yaml"), problems)
    rules = None if rule_keys is None else validate_rules(rule_keys, places["rules"], problems)
    board, places["map"] = load_model(find("map.yaml"), Map, problems)
    words, places["words"] = load_mapping(find("words.yaml"), problems, all_printed=True)
    words = validated(dict[str, Text], words or {}, places["words"], problems) or {}
    layouts, places["layouts"], maybe_fields = _load_layouts(find("layouts.yaml"), spec, problems)
    if spec is None:
        raise CardgenError(*problems)
    fields = bound_fields(layouts, words) | maybe_fields
    cards: list[Card] = []
    for name, deck in spec.decks.items():
        options = ReadOptions(fields, printed_fields(layouts, words, deck))
        cards += load_deck(folder, name, options, problems)
        _refuse_too_many(cards)
    marked_photos = adult_photos(cards)
    cards = with_marked_photos(cards, marked_photos)
    if sum(part.copies for part in spec.tokens + spec.extras) > limits.PARTS:
        raise error_at(
            places["tokens"].at(), f"a game holds at most {limits.PARTS:,} tokens and extras, copies counted"
        )
    left_out = _left_out(spec, cards, places["leave_out"], problems)
    kept = tuple(card for card in cards if card not in left_out)
    problems += doubtful_names(location.folder, kept)
    return Game(
        name=location.name,
        folder=location.folder,
        spec=spec,
        project=location.project,
        rules=rules,
        layouts=layouts,
        words=words,
        map=board,
        rulebook=_load_rulebook(find(RULEBOOK), problems),
        cards=kept,
        left_out=tuple(card for card in cards if card in left_out),
        pictures=_load_pictures(folder, _pictures_named(spec, layouts, places), problems),
        fonts=load_fonts(location.project, folder, problems),
        places=places,
        problems=tuple(problems),
        bundled=location.bundled,
        adult_photos=marked_photos,
    )


def bound_fields(layouts: Mapping[str, Layout], words: dict[str, str]) -> frozenset[str]:
    """The fields that a card may have beyond the standard ones."""
    names = (name for layout in layouts.values() for part in layout.elements for name in names_used(part, words))
    return frozenset(name for name in names if not name.startswith(SHARED))


def printed_fields(layouts: Mapping[str, Layout], words: dict[str, str], deck: Deck) -> frozenset[str]:
    """Return the fields of a card that a deck's own layouts print."""
    sides = [layouts[name] for name in (deck.layout, deck.back) if name and name in layouts]
    elements = [element for side in sides for element in side.elements]
    names = {name for element in elements for name in names_printed(element, words)}
    return frozenset(name for name in names if not name.startswith(SHARED))


def _load_spec(
    location: GameLocation, problems: list[Problem]
) -> tuple[GameFolder, GameFile | None, dict[str, SourceMap]]:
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
    if spec and not spec.decks and not problems:
        problems.append(Problem(places["decks"].at(), "a game needs at least one deck under decks:"))
    return folder, spec, places


def _load_layouts(
    path: Path | None, spec: GameFile | None, problems: list[Problem]
) -> tuple[dict[str, Layout], SourceMap, frozenset[str]]:
    """Also every word of the layouts that are broken: any of them may be a field, so no card is blamed for it."""
    value, places = load_mapping(path, problems)
    if value is None and path and spec:
        raise CardgenError(*problems)
    # Layouts and cards both hold scenes. Built first, the scene's validator is built once.
    Scene.model_rebuild()
    layouts = {
        name: validated(Layout, layout, places.under(name), problems) or BROKEN_LAYOUT
        for name, layout in (value or {}).items()
    }
    broken = str([layout for name, layout in (value or {}).items() if layouts[name] is BROKEN_LAYOUT])
    return layouts, places, frozenset(re.findall(r"[\w-]+", broken))


def _refuse_too_many(cards: list[Card]) -> None:
    if count_towards_limit(cards) > limits.CARDS:
        most = max(reversed(cards), key=lambda card: card.copies)
        raise error_at(most.places.at("copies"), f"a game holds at most {limits.CARDS:,} cards, copies counted")


def _left_out(spec: GameFile, cards: list[Card], places: SourceMap, problems: list[Problem]) -> set[Card]:
    """An entry is DECK/ID for one card, or a bare id for the card of that id in every deck."""
    if not spec.leave_out:
        return set()
    known = {name for card in cards for name in (card.id, card.key)}
    for index, name in enumerate(spec.leave_out):
        if name not in known:
            problems.append(Problem(places.at(index), f'no card has the id "{name}", so none is left out', "warning"))
    names = set(spec.leave_out)
    return {card for card in cards if card.id in names or card.key in names}


def _load_rulebook(path: Path | None, problems: list[Problem]) -> Template | None:
    try:
        return Template(path, read_text(path, problems)) if path else None
    except CardgenError as error:
        problems += error.problems
        return None


def _pictures_named(spec: GameFile, layouts: dict[str, Layout], places: dict[str, SourceMap]) -> dict[str, Location]:
    named: dict[str, Location] = {}
    for name, layout in layouts.items():
        for index, element in enumerate(layout.elements):
            if isinstance(element, PictureElement) and isinstance(element.picture, str) and element.picture != "card":
                named.setdefault(element.picture, places["layouts"].at(name, "elements", index, "picture"))
    if spec.cover and spec.cover.photo:
        named.setdefault(spec.cover.photo.photo, places["cover"].at("photo"))
    return named


def _load_pictures(folder: GameFolder, named: dict[str, Location], problems: list[Problem]) -> dict[str, Photo]:
    pictures = {}
    for file, place in named.items():
        try:
            # It stands for the cover's photo, unless a file has that very name.
            if file != COVER or folder.find(file, place):
                pictures[file] = _load_picture(folder, file, place)
        except CardgenError as error:
            problems += error.problems
    return pictures


def load_picture(game: Game, file: str, place: Location) -> Photo:
    """Find a picture that no layout names, such as one in the rulebook."""
    layers = [FolderLayer(game.folder)]
    if game.spec.extends:
        layers.append(FolderLayer(bundled_folder(game.spec.extends), bundled=True))
    return _load_picture(GameFolder(tuple(layers)), file, place)


def _load_picture(folder: GameFolder, file: str, place: Location) -> Photo:

    if (path := folder.find(file, place)) is None:
        hint = "" if place.file.name == GAME_FILE else '; write "card" for the card\'s own'
        raise error_at(place, f'there is no picture "{file}" in the game\'s folder{hint}')
    return probe(path)
