"""Warn of what lies in a game's folder and looks meant for it, but is never read."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from cardgen.files.file_kinds import file_kind, head_of
from cardgen.files.folder import GameFolder, is_clutter
from cardgen.files.library import GAME_FILES, TRANSLATIONS
from cardgen.files.pictures import ICONS
from cardgen.messages.phrases import closest
from cardgen.messages.problem import Location, Problem
from cardgen.model.game import Game
from cardgen.model.settings import DEFAULT_OUT

_OTHER_FILES = ("printed.json", "cardgen.yaml")
_OTHER_FOLDERS = ("fonts", TRANSLATIONS, ICONS, "decks", DEFAULT_OUT)
# What an editor, or a slip, makes of the ending of a game's file.
_ENDINGS = re.compile(r"(?:\.(?:ya?ml|json|md|markdown|j2|jinja2?|txt))*$", re.IGNORECASE)


def stray_files(game: Game) -> Iterator[Problem]:
    """Yield a warning for each misnamed file of the game, and for cards that belong to no deck."""
    try:
        entries = sorted(path for path in game.folder.iterdir() if not is_clutter(path.name))
    except OSError:
        return
    used = [card.places.file for card in game.all_cards]
    used += [card.photo.path for card in game.all_cards if card.photo]
    used += [picture.path for picture in game.pictures.values()]
    used += [game.folder / deck.source for deck in game.spec.decks.values() if deck.source]
    # A disk may ignore case.
    taken = {name.casefold() for name in (*game.spec.decks, *_OTHER_FOLDERS, *_OTHER_FILES)}
    for path in {Path(os.path.normpath(path)) for path in used}:
        if path.is_relative_to(game.folder):
            taken.add(path.relative_to(game.folder).parts[0].casefold())

    for path in entries:
        if path.name.startswith("_") or path.name.casefold() in taken or path.name in GAME_FILES:
            continue
        message = _folder_fault(game, path) if path.is_dir() else _file_fault(game, path)
        if message:
            yield Problem(Location(path), message, "warning")


def _file_fault(game: Game, path: Path) -> str | None:
    by_stem = {name.partition(".")[0]: name for name in GAME_FILES}
    stem = closest(_ENDINGS.sub("", path.name), by_stem, cutoff=0.85)
    # Rules in Markdown are somebody's notes, and no try at rules.yaml.
    is_notes = stem != "rulebook" and path.suffix.lower() in (".md", ".markdown")
    if stem and not is_notes and not (game.folder / by_stem[stem]).exists():
        return f"this file is not read; rename it {by_stem[stem]}"
    if stem or path.suffix.lower() in (".txt", ".json") or file_kind(path.name, head_of(path)) != "cards":
        return None
    return f"this file is not read; if it holds cards, move it into a deck's folder: {', '.join(game.spec.decks)}"


def _folder_fault(game: Game, folder: Path) -> str | None:
    if game.rulebook and f"{folder.name}/" in game.rulebook.text:
        return None
    files = GameFolder.at(game.folder).files_under(folder.name, [])
    if not any(file_kind(path.name, head_of(path)) in ("cards", "picture") for _, path, _ in files):
        return None
    if deck := closest(folder.name, game.spec.decks):
        return f'this folder is no deck, so its cards are not printed; did you mean "{deck}"?'
    advice = "move them into a deck's folder, or list it under decks in game.yaml; if it holds no cards, start its name"
    return f"this folder is no deck, so its cards are not printed; {advice} with _"
