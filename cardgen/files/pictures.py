"""The pictures of a game that are not its cards' own: those that layouts name, its icons, and its cover."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cardgen.draw.clipart import is_an_icon
from cardgen.draw.text.inline_icons import icons_named
from cardgen.files.folder import FolderLayer, GameFolder
from cardgen.files.library import GAME_FILE, bundled_folder
from cardgen.files.loose_names import AMBIGUOUS, PictureFinder, loosely
from cardgen.messages.problem import CardgenError, Location, Problem, SourceMap, errors_in
from cardgen.model.bindings import bindings, filled_in
from cardgen.model.cover import COVER
from cardgen.model.game import Game
from cardgen.model.icons import Icons
from cardgen.model.layout import BaseElement, IconElement, PictureElement, TextElement
from cardgen.model.photo import Photo
from cardgen.photos.renderer import probe_all

ICONS = "icons"
# Of two files of one name, the later of these is the icon.
_ICON_SUFFIXES = (".png", ".svg")


Subjects = Callable[[], Iterable[Mapping[str, str]]]


def load_pictures(
    game: Game,
    folder: GameFolder,
    elements: Iterable[tuple[BaseElement, SourceMap]],
    subjects: Subjects,
    problems: list[Problem],
) -> dict[str, Photo]:
    """Return the pictures that layouts name for these subjects, and the cover's, each by the name that it is given."""
    wanted: dict[str, _Wanted] = {}
    for element, places in elements:
        if not isinstance(element, PictureElement) or not isinstance(element.picture, str) or element.picture == "card":
            continue
        file, place = element.picture, places.at("picture")
        if file == COVER:
            # A game may have a file of that name, from before there were covers.
            if folder.find(file):
                wanted[file] = _Wanted(place, is_needed=False)
        elif not bindings(file):
            wanted.setdefault(file, _Wanted(place, is_needed=not element.placeholder))
        else:
            # If one of these is missing, laying out its card says so.
            for name in [file, *_filled_for_each(file, subjects, game.spec.language)]:
                wanted.setdefault(name, _Wanted(place, is_needed=False))
    if game.spec.cover and game.spec.cover.photo:
        wanted[game.spec.cover.photo.photo] = _Wanted(game.places["cover"].at("photo"), is_needed=True)
    return _loaded(_paths_of(folder, wanted, problems), problems)


class _Wanted(NamedTuple):
    place: Location
    is_needed: bool


def _filled_for_each(template: str, subjects: Subjects, language: str) -> list[str]:
    names: dict[str, None] = {}
    for values in subjects():
        # Laying it out reports a fault, with its place.
        with suppress(ValueError):
            names[filled_in(template, defaultdict(str, values).__getitem__, language)] = None
    return list(names)


def _paths_of(folder: GameFolder, wanted: Mapping[str, _Wanted], problems: list[Problem]) -> dict[str, Path]:
    finder = PictureFinder(folder)
    paths = {}
    for file, (place, is_needed) in wanted.items():
        try:
            path = finder.find(file, place)
        except CardgenError as error:
            problems += [problem for problem in error.problems if is_needed or problem.code == AMBIGUOUS]
            continue
        if path:
            paths[file] = path
        elif is_needed:
            hint = "" if place.file.name == GAME_FILE else '; write "card" for the card\'s own'
            problems.append(Problem(place, f'there is no picture "{file}" in the game\'s folder{hint}'))
    return paths


def load_icons(
    game: Game, folder: GameFolder, elements: Iterable[BaseElement], subjects: Subjects, problems: list[Problem]
) -> Icons:
    """Find the game's icons, each named by its file anywhere under icons/, and read those that are in use."""
    files = [path for _, path, _ in folder.files_under(ICONS, problems) if path.suffix.lower() in _ICON_SUFFIXES]
    if not files:
        return Icons()
    files.sort(key=lambda path: _ICON_SUFFIXES.index(path.suffix.lower()))
    paths = {path.stem: path for path in files}
    alike = defaultdict(list)
    for name, path in paths.items():
        alike[loosely(name)].append(path)

    def path_of(name: str) -> Path | None:
        meant = alike.get(loosely(name), [])
        # A name that is one of Lucide's goes on meaning that.
        return paths.get(name) or (meant[0] if len(meant) == 1 and not is_an_icon(name) else None)

    @cache
    def read(name: str) -> Photo | None:
        path = path_of(name)
        faults: list[Problem] = []
        icon = _loaded({name: path}, faults).get(name) if path else None
        if errors_in(faults):
            raise CardgenError(*faults)
        return icon

    named = {name: path_of(name) for name in _icons_named_in(game, elements, subjects)}
    return Icons(paths, _loaded({name: path for name, path in named.items() if path}, problems), read)


def _icons_named_in(game: Game, elements: Iterable[BaseElement], subjects: Subjects) -> list[str]:
    language = game.spec.language
    names = []
    texts = [game.rulebook.text if game.rulebook else "", *game.words.values()]
    for element in elements:
        if isinstance(element, IconElement):
            names += _filled_for_each(element.icon, subjects, language)
        elif isinstance(element, TextElement) and element.inline_icons:
            texts += _filled_for_each(element.text, subjects, language)
    return list(dict.fromkeys([*names, *(name for text in texts for name in icons_named(text))]))


def load_picture(game: Game, file: str, place: Location) -> Photo:
    """Find a picture that no layout names, such as one in the rulebook."""
    layers = [FolderLayer(game.folder)]
    if game.spec.extends:
        layers.append(FolderLayer(bundled_folder(game.spec.extends), bundled=True))
    problems: list[Problem] = []
    pictures = _loaded(_paths_of(GameFolder(tuple(layers)), {file: _Wanted(place, True)}, problems), problems)
    if file not in pictures:
        raise CardgenError(*problems)
    return pictures[file]


def _loaded(paths: Mapping[str, Path], problems: list[Problem]) -> dict[str, Photo]:
    drawings = {path: None for path in paths.values() if path.suffix.lower() == ".svg"}
    pictures: dict[Path, Photo] = {}
    if drawings:
        from cardgen.photos.svg.files import read_artworks

        pictures |= read_artworks(drawings, problems)
    pictures |= probe_all([path for path in paths.values() if path not in drawings], problems)
    return {name: pictures[path] for name, path in paths.items() if path in pictures}
