"""Every card file and every picture under a deck's folder, as cards with ids."""

import os
import posixpath
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from cardgen.files.cards.formats import WORKBOOK_STARTS, ListedCard, listed_photo, read_cards, size_limit
from cardgen.files.cards.reading import ReadOptions
from cardgen.files.declared import with_declared_fields
from cardgen.files.file_kinds import file_kind, head_of
from cardgen.files.folder import GameFolder
from cardgen.messages.phrases import counted, quoted
from cardgen.messages.problem import CardgenError, Location, Problem, SourceMap, error_at
from cardgen.model.card import CARD_KEYS, Card, derived_id, is_mine
from cardgen.model.flags import ADULT_FOLDER, in_adult_folder
from cardgen.model.game import GameFile
from cardgen.model.photo import Photo
from cardgen.model.project import Project
from cardgen.photos.renderer import probe_all
from cardgen.system.text import read_bytes


@dataclass(frozen=True)
class _FoundCard:
    listed: ListedCard
    source: PurePosixPath
    own: bool
    photo: Path | None = None
    photo_source: PurePosixPath | None = None
    is_bundled: bool = False

    @property
    def is_bare_photo(self) -> bool:
        return self.photo == self.listed.item.places.file


def load_deck(
    project: Project,
    folder: GameFolder,
    game: GameFile,
    deck: str,
    places: SourceMap,
    options: ReadOptions,
    problems: list[Problem],
) -> list[Card]:
    """Return the cards of one deck. `places` are those of the deck's keys in game.yaml."""
    spec = game.decks[deck]
    with_sheet = replace(options, sheet=spec.sheet)
    found = _from_source(folder, deck, spec.source, places, with_sheet, problems) if spec.source else []
    found += _from_folder(folder, game, deck, with_sheet if spec.source is None else options, problems)
    found = _without_claimed_photos(found)
    photos = probe_all([card.photo for card in found if card.photo], problems)
    cards = _with_ids(project, deck, found, photos, problems)
    return [with_declared_fields(card, spec, options.fields - CARD_KEYS, problems) for card in cards]


def _from_folder(
    folder: GameFolder, game: GameFile, deck: str, options: ReadOptions, problems: list[Problem]
) -> list[_FoundCard]:
    """Return the cards of the files in a deck's folder, but for those that some deck names as its `source`."""
    # A disk may ignore the case of a `source`.
    sources = {str(_tidy(other.source)).casefold() for other in game.decks.values() if other.source}
    base = folder.layers[-1]
    found = []
    skipped = []
    for source, path, layer in folder.files_under(deck, problems):
        if str(deck / source).casefold() in sources:
            continue
        kind = file_kind(path.name, head_of(path))
        is_added_to_a_thin_game = layer is not base and not (base.folder / deck / source).exists()
        own = is_added_to_a_thin_game or path.suffix != ".yaml" or is_mine(source)
        if kind == "picture":
            name = source.as_posix().encode(errors="replace").decode()
            found.append(_FoundCard(listed_photo(path, name), source, own, photo=path, photo_source=source))
        elif kind == "cards":
            is_bundled = layer.bundled and not own
            listed = _cards_in(path, options, problems)
            in_file = [_FoundCard(card, source, own, is_bundled=is_bundled) for card in listed]
            found += _with_photos(folder, deck, in_file, options, problems)
        else:
            skipped.append(path)
    if skipped:
        names = ", ".join(path.name for path in skipped[:3]) + (", ..." if len(skipped) > 3 else "")
        message = f"skipped {counted(len(skipped), 'file')} with neither cards nor a picture: {names}"
        problems.append(Problem(Location(skipped[0].parent), message, "note"))
    return found


def _tidy(path: str | PurePosixPath) -> PurePosixPath:
    return PurePosixPath(posixpath.normpath(str(path).replace("\\", "/")))


def _from_source(
    folder: GameFolder, deck: str, file: str, places: SourceMap, options: ReadOptions, problems: list[Problem]
) -> list[_FoundCard]:
    try:
        path = folder.find(_tidy(file), places.at("source"))
        if path is None:
            raise error_at(places.at("source"), f"there is no file {quoted(file, 200)} in the game's folder")
        if file_kind(path.name, head_of(path)) != "cards":
            raise error_at(places.at("source"), f"{path.name} is not a card file: give a workbook, CSV, YAML or JSON")
        if options.sheet and not head_of(path).startswith(WORKBOOK_STARTS):
            raise error_at(places.at("sheet"), f"{path.name} is no workbook, so it has no sheets")
    except CardgenError as error:
        problems += error.problems
        return []
    source = PurePosixPath("..", _tidy(file))
    listed = [_FoundCard(card, source, own=False) for card in _cards_in(path, options, problems)]
    return list(_with_photos(folder, deck, listed, options, problems))


def _cards_in(path: Path, options: ReadOptions, problems: list[Problem]) -> list[ListedCard]:
    try:
        return read_cards(path, read_bytes(path, size_limit(path)), options, problems)
    except CardgenError as error:
        problems += error.problems
        return []


def _with_photos(
    folder: GameFolder, deck: str, all_found: list[_FoundCard], options: ReadOptions, problems: list[Problem]
) -> Iterator[_FoundCard]:
    for found in all_found:
        try:
            yield _with_photo(folder, deck, found, options) if found.listed.entry.photo else found
        except CardgenError as error:
            problems += error.problems


def _with_photo(folder: GameFolder, deck: str, found: _FoundCard, options: ReadOptions) -> _FoundCard:
    """Find the photo that a card names. Its path starts at the card's file, or else at the deck's folder."""
    typed = str(found.listed.entry.photo).replace("\\", "/")
    place = found.listed.item.places.at("photo")
    for start in dict.fromkeys([found.source.parent, PurePosixPath()]):
        if path := folder.find(_tidy(deck / start / typed), place):
            source = PurePosixPath(Path(os.path.normpath(start / typed)).as_posix())
            return replace(found, photo=path, photo_source=source, own=True)
    if options.has_placeholder:
        return found
    raise error_at(place, f"there is no photo {quoted(typed, 200)} in the folder {deck}")


def _without_claimed_photos(cards: list[_FoundCard]) -> list[_FoundCard]:
    """Drop each bare picture that a card file names: it is that card, and no other."""
    claimed = {_file_identity(card.photo) for card in cards if card.photo and not card.is_bare_photo}
    if not claimed:
        return cards
    return [card for card in cards if not (card.photo and card.is_bare_photo and _file_identity(card.photo) in claimed)]


def _file_identity(path: Path) -> object:
    """Equal for two spellings of one file, as on a disk that ignores case or normalises Unicode."""
    with suppress(OSError):
        status = path.lstat()
        if status.st_ino:
            return status.st_dev, status.st_ino
    # Some network drives number no files, and they all ignore case.
    return unicodedata.normalize("NFC", str(path)).casefold()


def natural_id(deck: str, listed: ListedCard, photo_source: PurePosixPath | None = None) -> str:
    """Return the id that a card gives itself, or else one that follows from its photo or its words."""
    entry = listed.entry
    if entry.id:
        return entry.id
    if photo_source and not entry.name:
        # The 18+ folder is a flag, and changing a flag renames nothing.
        return derived_id(deck, "/".join(part for part in photo_source.parts if part != ADULT_FOLDER))
    if entry.name or entry.text or entry.template:
        return derived_id(deck, entry.name, entry.text or entry.template)
    return derived_id(deck, "", "", *listed.fields.values())


def _with_ids(
    project: Project, deck: str, all_found: list[_FoundCard], photos: dict[Path, Photo], problems: list[Problem]
) -> list[Card]:
    cards: dict[str, Card] = {}
    repeats: Counter[str] = Counter()
    for found in all_found:
        if found.photo and found.photo not in photos:
            continue
        entry, fields, item, is_valid = found.listed
        card_id = stem = natural_id(deck, found.listed, found.photo_source)
        if entry.id and card_id in cards:
            first = cards[card_id].places.at("id").brief
            problems.append(Problem(item.places.at("id"), f'the id "{card_id}" is taken by the card at {first}'))
        while card_id in cards:
            repeats[stem] += 1
            card_id = f"{stem}-{repeats[stem] + 1}"
        cards[card_id] = Card(
            id=card_id,
            deck=deck,
            entry=entry,
            fields=fields,
            adult=entry.adult or in_adult_folder(found.source, found.photo_source),
            copies=entry.copies,
            photo=photos[found.photo] if found.photo else None,
            source=found.source,
            places=item.places,
            lines=item.lines,
            own=found.own,
            is_bundled=found.is_bundled,
            position=len(cards),
            photo_source=found.photo_source,
            is_valid=is_valid,
            project=project,
        )
    return list(cards.values())
