"""Which fonts a game can name: its own, then those in ./fonts, then the bundled ones."""

from pathlib import Path

from cardgen.files.folder import GameFolder, is_clutter
from cardgen.files.library import BUNDLED
from cardgen.files.yaml.models import load_model
from cardgen.messages.problem import CardgenError, Location, Problem, error_at
from cardgen.model import limits
from cardgen.model.fonts import FontCatalogue, FontsFile, NamedFont
from cardgen.model.project import Project
from cardgen.system.packages import missing_asset, package_folder

_SUFFIXES = (".ttf", ".otf", ".ttc")
_PACKAGES = ("fontpkg_anton", "fontpkg_barlow", "fontpkg_lilita_one", "manimgx_fonts", "manimgx_fonts_cjk")


def load_fonts(project: Project, game: GameFolder, problems: list[Problem]) -> FontCatalogue:
    named: dict[str, NamedFont] = {}
    fallback: list[Path] = []
    roots = [BUNDLED, project.root, *(layer.folder for layer in reversed(game.layers))]
    for root in dict.fromkeys(roots):
        try:
            fallback = [*_read_folder(GameFolder.at(root), named, problems), *fallback]
        except CardgenError as error:
            if root == BUNDLED:
                raise  # Nothing can be laid out without these.
            problems += error.problems
    return FontCatalogue(tuple(named.values()), tuple(dict.fromkeys(fallback)))


def _read_folder(root: GameFolder, named: dict[str, NamedFont], problems: list[Problem]) -> list[Path]:
    """Add a folder's fonts to `named`, and return its fallback fonts."""
    for file in sorted((root.layers[0].folder / "fonts").glob("*")):
        if file.suffix.lower() in _SUFFIXES and not is_clutter(file.name):
            named[file.stem.casefold()] = NamedFont(file.stem, _font_file(root, file.name, Location(file)), 400)
    listing, places = load_model(root.find("fonts/fonts.yaml"), FontsFile, problems)
    if listing is None:
        return []

    def font(section: str, name: str, thin: NamedFont | None = None) -> NamedFont:
        role = getattr(listing, section)[name]
        return NamedFont(name, _font_file(root, role.file, places.at(section, name)), role.weight, thin)

    for name in listing.roles:
        named[name.casefold()] = font("roles", name, font("low_ink", name) if name in listing.low_ink else None)
    return [_font_file(root, file, places.at("fallback", index)) for index, file in enumerate(listing.fallback)]


def _font_file(root: GameFolder, name: str, place: Location) -> Path:
    package, _, inside = name.partition(":")
    if package in _PACKAGES:
        path = GameFolder.at(package_folder(package)).find(inside, place)
    else:
        path = root.find(f"fonts/{name}", place)
    if path is None and package in _PACKAGES and place.file.is_relative_to(BUNDLED):
        raise missing_asset(f"the font {name}")
    if path is None:
        raise error_at(place, f'there is no font file "{name}"')
    if path.stat().st_size > limits.FONT_BYTES:
        raise error_at(path, f"a font may have at most {limits.FONT_BYTES // limits.MEGABYTE} MB")
    return path
