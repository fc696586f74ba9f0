"""Every card file and every picture under a deck's folder, as cards with ids."""

import os
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Literal

from cardgen.files.cards.formats import CARD_FORMATS, ListedCard, read_cards, size_limit
from cardgen.files.cards.reading import Item, ReadOptions
from cardgen.files.folder import GameFolder
from cardgen.files.text import read_bytes
from cardgen.model.card import ADULT_FOLDER, Card, CardEntry, derived_id, in_adult_folder, is_mine
from cardgen.model.parallel import on_all_cores
from cardgen.model.photo import Photo
from cardgen.model.phrases import counted, quoted
from cardgen.model.problem import CardgenError, Location, Problem, SourceMap, error_at
from cardgen.photos import formats as picture_formats
from cardgen.photos.renderer import probe

VIDEO_SUFFIXES = {".mp4", ".mov", ".m4v", ".avi", ".3gp", ".mkv", ".webm"}
FileKind = Literal["picture", "cards", "other"]


def file_kind(name: str, head: bytes) -> FileKind:
    """A picture is known by its content. One that only claims to be a picture is left to fail by name."""
    suffix = Path(name).suffix.lower()
    if picture_formats.picture_kind(head) or suffix in picture_formats.SUFFIXES:
        return "picture"
    # Photo services export `IMG_1.jpg.json` and `metadata.json` beside the photos.
    inner = {part.lower() for part in Path(name).suffixes[:-1]}
    is_sidecar = suffix == ".json" and (
        bool(inner & {*picture_formats.SUFFIXES, *VIDEO_SUFFIXES}) or name == "metadata.json"
    )
    return "cards" if suffix in CARD_FORMATS and not is_sidecar else "other"


def head_of(path: Path) -> bytes:
    try:
        if path.is_file():
            with path.open("rb") as file:
                return file.read(picture_formats.HEAD_BYTES)
    except OSError:
        pass
    return b""


@dataclass(frozen=True)
class _Draft:
    listed: ListedCard
    source: PurePosixPath
    own: bool
    photo: Path | None = None
    photo_source: PurePosixPath | None = None


def load_deck(folder: GameFolder, deck: str, fields: frozenset[str], problems: list[Problem]) -> list[Card]:
    drafts: list[_Draft] = []
    loose: set[int] = set()
    skipped = []
    for source, path, layer in folder.files_under(deck, problems):
        kind = file_kind(path.name, head_of(path))
        base = folder.layers[-1]
        own = (
            (layer is not base and not (base.folder / deck / source).exists())
            or path.suffix != ".yaml"
            or is_mine(source)
        )
        if kind == "picture":
            entry = CardEntry(photo=source.as_posix().encode(errors="replace").decode())
            drafts.append(_Draft(ListedCard(entry, {}, Item({}, SourceMap(path)), True), source, own, path, source))
            loose.add(len(drafts) - 1)
        elif kind == "cards":
            drafts += _listed_in(folder, deck, source, path, own, ReadOptions(fields), problems)
        else:
            skipped.append(path)
    if skipped:
        names = ", ".join(path.name for path in skipped[:3]) + (", ..." if len(skipped) > 3 else "")
        message = f"skipped {counted(len(skipped), 'file')} with neither cards nor a picture: {names}"
        problems.append(Problem(Location(skipped[0].parent), message, "note"))
    # A picture that a card file gives settings for is that card, and no other.
    claimed = {draft.photo for index, draft in enumerate(drafts) if index not in loose}
    drafts = [draft for index, draft in enumerate(drafts) if index not in loose or draft.photo not in claimed]
    return _with_ids(deck, drafts, _probed([draft.photo for draft in drafts if draft.photo], problems), problems)


def _listed_in(
    folder: GameFolder,
    deck: str,
    source: PurePosixPath,
    path: Path,
    own: bool,
    options: ReadOptions,
    problems: list[Problem],
) -> list[_Draft]:
    drafts = []
    try:
        cards = read_cards(path, read_bytes(path, size_limit(path)), options, problems)
    except CardgenError as error:
        problems += error.problems
        return []
    for listed in cards:
        draft = _Draft(listed, source, own)
        try:
            drafts.append(_with_photo(folder, deck, draft) if listed.entry.photo else draft)
        except CardgenError as error:
            problems += error.problems
    return drafts


def _with_photo(folder: GameFolder, deck: str, draft: _Draft) -> _Draft:
    """A photo's path starts at its card file, or else at the deck's folder."""
    typed = str(draft.listed.entry.photo).replace("\\", "/")
    place = draft.listed.item.places.at("photo")
    for start in dict.fromkeys([draft.source.parent, PurePosixPath()]):
        if path := folder.find(deck / start / typed, place):
            source = PurePosixPath(Path(os.path.normpath(start / typed)).as_posix())
            return replace(draft, photo=path, photo_source=source, own=True)
    raise error_at(place, f"there is no photo {quoted(typed, 200)} in the folder {deck}")


def _probed(paths: list[Path], problems: list[Problem]) -> dict[Path, Photo]:

    photos = {}
    for result in on_all_cores(probe, list(dict.fromkeys(paths))):
        if isinstance(result, CardgenError):
            problems += result.problems
        else:
            photos[result.path] = result
    return photos


def natural_id(deck: str, listed: ListedCard, photo_source: PurePosixPath | None = None) -> str:
    entry = listed.entry
    if entry.id:
        return entry.id
    if photo_source and not entry.name:
        # The 18+ folder is a flag, and changing a flag renames nothing.
        return derived_id(deck, "/".join(part for part in photo_source.parts if part != ADULT_FOLDER))
    return derived_id(deck, entry.name, entry.text, *(() if entry.name or entry.text else listed.fields.values()))


def _with_ids(deck: str, drafts: list[_Draft], photos: dict[Path, Photo], problems: list[Problem]) -> list[Card]:
    cards: dict[str, Card] = {}
    repeats: Counter[str] = Counter()
    for draft in drafts:
        if draft.photo and draft.photo not in photos:
            continue
        entry, fields, item, _ = draft.listed
        card_id = stem = natural_id(deck, draft.listed, draft.photo_source)
        if entry.id and card_id in cards:
            first = cards[card_id].places.at("id").brief
            problems.append(Problem(item.places.at("id"), f'the id "{card_id}" is taken by the card at {first}'))
        while card_id in cards:
            repeats[stem] += 1
            card_id = f"{stem}-{repeats[stem] + 1}"
        adult = entry.adult or in_adult_folder(draft.source, draft.photo_source)
        photo = photos[draft.photo] if draft.photo else None
        where = draft.source, item.places, item.lines
        cards[card_id] = Card(
            card_id, deck, entry, fields, adult, entry.copies, photo, *where, draft.own, len(cards), draft.photo_source
        )
    return list(cards.values())
