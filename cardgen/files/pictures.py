"""The pictures of a game that are not its cards' own: those that layouts name, its icons, and its cover."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from cardgen.files.folder import FolderLayer, GameFolder
from cardgen.files.library import GAME_FILE, bundled_folder
from cardgen.messages.problem import CardgenError, Location, Problem, SourceMap, error_at
from cardgen.model.bindings import bindings, filled_in
from cardgen.model.cover import COVER
from cardgen.model.game import Game
from cardgen.model.layout import BaseElement, PictureElement
from cardgen.model.photo import Photo
from cardgen.photos.renderer import probe_all

ICONS = "icons"
# Of two files of one name, the later of these is the icon.
_ICON_SUFFIXES = (".png", ".svg")


def named_pictures(
    folder: GameFolder,
    elements: Iterable[tuple[BaseElement, SourceMap]],
    subjects: Callable[[], Iterable[Mapping[str, str]]],
    language: str,
) -> dict[str, Location]:
    """Return each file, with a place that names it. Of those that a binding gives, only the ones that are there."""
    named: dict[str, Location] = {}
    for element, places in elements:
        file = element.picture if isinstance(element, PictureElement) else None
        if not isinstance(file, str) or file == "card":
            continue
        if (file != COVER and not bindings(file)) or _is_there(folder, file):
            named.setdefault(file, places.at("picture"))
        elif file != COVER:
            filled = dict.fromkeys(_file_for(file, values, language) for values in subjects())
            named |= {name: places.at("picture") for name in filled if _is_there(folder, name)}
    return named


def _file_for(template: str, values: Mapping[str, str], language: str) -> str:
    try:
        return filled_in(template, lambda name: values.get(name, ""), language)
    except ValueError:
        return template  # Laying it out reports the fault, with its place.


def _is_there(folder: GameFolder, file: str) -> bool:
    with suppress(CardgenError):
        return folder.find(file) is not None
    return False


def load_pictures(folder: GameFolder, named: Mapping[str, Location], problems: list[Problem]) -> dict[str, Photo]:
    paths = {}
    for file, place in named.items():
        try:
            paths[file] = _find(folder, file, place)
        except CardgenError as error:
            problems += error.problems
    return _loaded(paths, problems)


def load_icons(folder: GameFolder, problems: list[Problem]) -> dict[str, Photo]:
    """An icon is named by its file, in whatever folder under icons/ that lies."""
    files = [path for _, path, _ in folder.files_under(ICONS, problems) if path.suffix.lower() in _ICON_SUFFIXES]
    files.sort(key=lambda path: _ICON_SUFFIXES.index(path.suffix.lower()))
    return _loaded({path.stem: path for path in files}, problems)


def load_picture(game: Game, file: str, place: Location) -> Photo:
    """Find a picture that no layout names, such as one in the rulebook."""
    layers = [FolderLayer(game.folder)]
    if game.spec.extends:
        layers.append(FolderLayer(bundled_folder(game.spec.extends), bundled=True))
    problems: list[Problem] = []
    pictures = load_pictures(GameFolder(tuple(layers)), {file: place}, problems)
    if file not in pictures:
        raise CardgenError(*problems)
    return pictures[file]


def _find(folder: GameFolder, file: str, place: Location) -> Path:
    path = folder.find(file, place)
    if path is None:
        hint = "" if place.file.name == GAME_FILE else '; write "card" for the card\'s own'
        raise error_at(place, f'there is no picture "{file}" in the game\'s folder{hint}')
    return path


def _loaded(paths: Mapping[str, Path], problems: list[Problem]) -> dict[str, Photo]:
    drawings = {path: None for path in paths.values() if path.suffix.lower() == ".svg"}
    pictures: dict[Path, Photo] = {}
    if drawings:
        from cardgen.photos.svg.files import read_artworks

        pictures |= read_artworks(drawings, problems)
    pictures |= probe_all([path for path in paths.values() if path not in drawings], problems)
    return {name: pictures[path] for name, path in paths.items() if path in pictures}
