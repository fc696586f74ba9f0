"""A deck's mine.yaml and mine/: where the user's own cards are kept. Call these under the game's lock."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from itertools import chain, count
from pathlib import Path, PurePosixPath
from typing import Any

from cardgen.files.cards.formats import ListedCard, read_cards
from cardgen.files.folder import GameFolder
from cardgen.files.read_options import options_for
from cardgen.files.yaml.edit import card_line
from cardgen.messages.problem import Problem, error_at, errors_in
from cardgen.model.card import MINE, Card
from cardgen.model.flags import ADULT_FOLDER
from cardgen.model.game import Game
from cardgen.model.photo import Photo, open_file
from cardgen.system.names import MOST_CHARACTERS, portable_name
from cardgen.system.safely import LONGEST_WINDOWS_PATH, write_atomically
from cardgen.system.text import read_text

MINE_FILE = f"{MINE}.yaml"
_HEADER = "# yaml-language-server: $schema=../../.schemas/cards.json\n"
# What a photo's path may have after its stem: a folder for 18+, a digest, a number and a suffix.
_ROOM_FOR_ENDINGS = 24


def own_path(game: Game, *parts: str | PurePosixPath) -> Path:
    """Return a place to write inside the game. Raise if a link would take it outside."""
    relative = PurePosixPath(posixpath.normpath(PurePosixPath(*parts)))
    GameFolder.at(game.folder).find(relative)
    return game.folder / relative


def written_form(card: Card) -> dict[str, Any]:
    """Return a card's keys, such that they mean the same in mine.yaml as where the card lies."""
    settled = {"adult": card.adult, "photo": card.photo_source and str(card.photo_source)}
    return {**card.entry.written(), **{key: value for key, value in settled.items() if value}, **card.fields}


def appended(game: Game, deck: str, cards: Sequence[Mapping[str, Any]], text: str | None = None) -> tuple[Path, str]:
    """Return the path of a deck's mine.yaml, and its text with these cards at the end. `text` stands for the file's."""
    path = own_path(game, deck, MINE_FILE)
    if text is None:
        text = read_text(path, []) if path.exists() else _HEADER
    before = _listed(game, deck, path, text, [])
    if not before:
        text = re.sub(r"(?m)^\[\s*\]\s*$", "", text)
    first_dash = re.search(r"(?m)^( *)-(?:\s|$)", text)
    indent = first_dash[1] if first_dash else ""
    if text and not text.endswith("\n"):
        text += "\n"
    text += "".join(indent + card_line(card) for card in cards)
    if len(_listed(game, deck, path, text, [])) != len(before) + len(cards):
        errors = errors_in_text(game, deck, path, text)
        cause = errors[0].message if errors else "write it as a list of dashes"
        raise error_at(path, f"cannot add to this file, so nothing was added: {cause}")
    return path, text


def errors_in_text(game: Game, deck: str, path: Path, text: str) -> list[Problem]:
    """Return the errors that a card file would have with this text."""
    problems: list[Problem] = []
    _listed(game, deck, path, text, problems)
    return errors_in(problems)


def _listed(game: Game, deck: str, path: Path, text: str, problems: list[Problem]) -> list[ListedCard]:
    return read_cards(path, text.encode(), options_for(game, deck), problems)


def visible_name(name: str) -> str:
    """Return a name that any system can store, and that is not taken for clutter. It may be empty."""
    return portable_name(name).lstrip(".~$ ")


def free_photo_name(game: Game, deck: str, photo: Photo, adult: bool, taken: set[str]) -> PurePosixPath:
    """Return a path within the deck's folder. An 18+ photo is marked by its folder, so it is never there unmarked."""
    folders = own_path(game, deck, MINE), own_path(game, deck, MINE, ADULT_FOLDER)
    room = LONGEST_WINDOWS_PATH - len(str(folders[1])) - _ROOM_FOR_ENDINGS
    visible = (visible_name(photo.path.stem) or "photo") + photo.path.suffix
    wanted = PurePosixPath(portable_name(visible, min(max(room, 8), MOST_CHARACTERS)))
    stem, suffix = wanted.stem, wanted.suffix
    extras = chain(["", f"-{photo.digest[:8]}"], (f"-{photo.digest[:8]}-{number}" for number in count(2)))
    for extra in extras:
        name = f"{stem}{extra}{suffix}"
        key = f"{deck}/{name}".casefold()
        if key not in taken and not any((folder / name).exists() for folder in folders):
            break
    taken.add(key)
    return PurePosixPath(MINE, ADULT_FOLDER, name) if adult else PurePosixPath(MINE, name)


def copy_photo(game: Game, deck: str, photo: Photo, name: PurePosixPath) -> None:
    try:
        with open_file(photo.path, photo.opener) as file:
            content = file.read()
    except OSError as error:
        raise error_at(photo.path, f"cannot read this picture: {error.strerror}") from error
    write_atomically(own_path(game, deck, name), content)


def holds_photo(game: Game, card: Card) -> bool:
    """Whether a card's photo lies in its deck's mine/."""
    return bool(card.photo and card.photo.path.is_relative_to(game.folder / card.deck / MINE))
