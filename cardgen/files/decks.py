"""Every card file and every picture under a deck's folder, as cards with ids."""

import os
import posixpath
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from cardgen.files.cards.formats import WORKBOOK_STARTS, ListedCard, read_cards, size_limit
from cardgen.files.cards.reading import Item, ReadOptions
from cardgen.files.declared import with_declared_fields
from cardgen.files.file_kinds import file_kind, head_of
from cardgen.files.folder import GameFolder
from cardgen.messages.phrases import counted, quoted
from cardgen.messages.problem import CardgenError, Location, Problem, SourceMap, error_at
from cardgen.model.card import CARD_KEYS, Card, CardEntry, derived_id, is_mine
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
    drafts = _from_source(folder, deck, spec.source, places, with_sheet, problems) if spec.source else []
    if spec.source is None:
        options = with_sheet
    # A disk may ignore the case of a `source`.
    sources = {str(_tidy(other.source)).casefold() for other in game.decks.values() if other.source}
    skipped = []
    for source, path, layer in folder.files_under(deck, problems):
        if str(deck / source).casefold() in sources:
            continue
        kind = file_kind(path.name, head_of(path))
        base = folder.layers[-1]
        is_added_to_a_thin_game = layer is not base and not (base.folder / deck / source).exists()
        own = is_added_to_a_thin_game or path.suffix != ".yaml" or is_mine(source)
        if kind == "picture":
            entry = CardEntry(photo=source.as_posix().encode(errors="replace").decode())
            drafts.append(_FoundCard(ListedCard(entry, {}, Item({}, SourceMap(path)), True), source, own, path, source))
        elif kind == "cards":
            is_bundled = layer.bundled and not own
            listed = [
                _FoundCard(card, source, own, is_bundled=is_bundled) for card in _cards_in(path, options, problems)
            ]
            drafts += _with_photos(folder, deck, listed, options, problems)
        else:
            skipped.append(path)
    if skipped:
        names = ", ".join(path.name for path in skipped[:3]) + (", ..." if len(skipped) > 3 else "")
        message = f"skipped {counted(len(skipped), 'file')} with neither cards nor a picture: {names}"
        problems.append(Problem(Location(skipped[0].parent), message, "note"))
    drafts = _without_claimed_photos(drafts)
    photos = probe_all([draft.photo for draft in drafts if draft.photo], problems)
    cards = _with_ids(project, deck, drafts, photos, problems)
    return [with_declared_fields(card, spec, options.fields - CARD_KEYS, problems) for card in cards]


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
    folder: GameFolder, deck: str, drafts: list[_FoundCard], options: ReadOptions, problems: list[Problem]
) -> Iterator[_FoundCard]:
    for draft in drafts:
        try:
            yield _with_photo(folder, deck, draft, options) if draft.listed.entry.photo else draft
        except CardgenError as error:
            problems += error.problems


def _with_photo(folder: GameFolder, deck: str, draft: _FoundCard, options: ReadOptions) -> _FoundCard:
    """A photo's path starts at its card file, or else at the deck's folder."""
    typed = str(draft.listed.entry.photo).replace("\\", "/")
    place = draft.listed.item.places.at("photo")
    for start in dict.fromkeys([draft.source.parent, PurePosixPath()]):
        if path := folder.find(_tidy(deck / start / typed), place):
            source = PurePosixPath(Path(os.path.normpath(start / typed)).as_posix())
            return replace(draft, photo=path, photo_source=source, own=True)
    if options.has_placeholder:
        return draft
    raise error_at(place, f"there is no photo {quoted(typed, 200)} in the folder {deck}")


def _without_claimed_photos(drafts: list[_FoundCard]) -> list[_FoundCard]:
    """A picture that a card file gives settings for is that card, and no other."""
    claimed = {_file_identity(draft.photo) for draft in drafts if draft.photo and not draft.is_bare_photo}

    def is_claimed(draft: _FoundCard) -> bool:
        return draft.photo is not None and draft.is_bare_photo and _file_identity(draft.photo) in claimed

    return [draft for draft in drafts if not is_claimed(draft)] if claimed else drafts


def _file_identity(path: Path) -> object:
    """Equal for two spellings of one file, as on a disk that ignores case or normalises Unicode."""
    with suppress(OSError):
        status = path.lstat()
        if status.st_ino:
            return status.st_dev, status.st_ino
    # Some network drives number no files, and they all ignore case.
    return unicodedata.normalize("NFC", str(path)).casefold()


def natural_id(deck: str, listed: ListedCard, photo_source: PurePosixPath | None = None) -> str:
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
    project: Project, deck: str, drafts: list[_FoundCard], photos: dict[Path, Photo], problems: list[Problem]
) -> list[Card]:
    cards: dict[str, Card] = {}
    repeats: Counter[str] = Counter()
    for draft in drafts:
        if draft.photo and draft.photo not in photos:
            continue
        entry, fields, item, is_valid = draft.listed
        card_id = stem = natural_id(deck, draft.listed, draft.photo_source)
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
            adult=entry.adult or in_adult_folder(draft.source, draft.photo_source),
            copies=entry.copies,
            photo=photos[draft.photo] if draft.photo else None,
            source=draft.source,
            places=item.places,
            lines=item.lines,
            own=draft.own,
            is_bundled=draft.is_bundled,
            position=len(cards),
            photo_source=draft.photo_source,
            is_valid=is_valid,
            project=project,
        )
    return list(cards.values())
