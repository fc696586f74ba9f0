"""The cards that `add` was offered, read from its sources but not yet judged."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from cardgen.editing.sources import Sources
from cardgen.files.cards.formats import ListedCard, checked, read_cards
from cardgen.files.cards.reading import Item, ReadOptions
from cardgen.files.decks import natural_id
from cardgen.files.loader import bound_fields
from cardgen.files.mine import MINE_FILE
from cardgen.kinds import kind_of
from cardgen.model.card import Card, CardEntry, in_adult_folder
from cardgen.model.game import Game
from cardgen.model.layout import PictureElement, names_used
from cardgen.model.parallel import on_all_cores
from cardgen.model.photo import Opener, Photo
from cardgen.model.phrases import unknown
from cardgen.model.problem import CardgenError, Location, Problem, SourceMap, UsageError
from cardgen.model.progress import tracked
from cardgen.photos.renderer import probe, probe_archived

TYPED = Path("--text")


@dataclass(frozen=True)
class AddRequest:
    """What to add, and how. `piped` is standard input. An upload may not name photos, which could be any file."""

    paths: tuple[Path, ...] = ()
    texts: tuple[str, ...] = ()
    piped: bytes | None = None
    adult: bool = False
    deck: str | None = None
    column: str | None = None
    sheet: str | None = None
    encoding: str | None = None
    may_name_photos: bool = True


def candidates(game: Game, request: AddRequest, sources: Sources, problems: list[Problem]) -> Iterator[Card]:
    options = ReadOptions(bound_fields(game.layouts, game.words), request.column, request.sheet, request.encoding)
    listed = [
        card
        for text in request.texts
        for card in checked(Item({"text": text}, SourceMap(TYPED)), options.fields, problems)
    ]
    for path, content in [*sources.card_files, *([_piped(request.piped)] if request.piped is not None else [])]:
        told = len(problems)
        listed += (cards := read_cards(path, content, options, problems))
        if not cards and len(problems) == told:
            problems.append(Problem(Location(path), "there are no cards in this file", "warning"))
    wanted: list[tuple[ListedCard, Path, Opener | None]] = []
    for card in (card for card in listed if card.is_valid):
        if card.entry.photo and not request.may_name_photos:
            problems.append(Problem(card.item.places.at("photo"), 'a list that names photos needs "cardgen add"'))
        elif card.entry.photo:
            wanted.append((card, card.item.places.file.parent / card.entry.photo.replace("\\", "/"), None))
        else:
            yield _as_card(game, request, card, None)
    for path, opener in sources.pictures:
        wanted.append((ListedCard(CardEntry(photo="."), {}, Item({}, SourceMap(path)), True), path, opener))
    photos = on_all_cores(lambda job: probe_archived(job[1], job[2]) if job[2] else probe(job[1]), wanted)
    for (card, _, _), photo in zip(wanted, tracked("Reading photos", photos, len(wanted)), strict=True):
        if isinstance(photo, CardgenError):
            problems += photo.problems
        else:
            yield _as_card(game, request, card, photo)


def _piped(content: bytes) -> tuple[Path, bytes]:
    """Standard input has no suffix to go by: it is JSON if it looks it, and otherwise text."""
    start = b"".join(content[:200].split()).lstrip(b"\xef\xbb\xbf")
    return Path("stdin.json" if start.startswith((b'["', b"[{", b'{"')) else "stdin"), content


def _as_card(game: Game, request: AddRequest, listed: ListedCard, photo: Photo | None) -> Card:
    deck = deck_for(game, request.deck, pictured=bool(photo or listed.entry.scene), named=bool(listed.entry.name))
    adult = (
        request.adult or listed.entry.adult or in_adult_folder(listed.item.places.file, photo.path if photo else None)
    )
    entry = listed.entry.model_copy(update={"adult": True}) if adult else listed.entry
    card_id = natural_id(deck, listed, PurePosixPath(photo.digest) if photo else None)
    return Card(
        card_id, deck, entry, listed.fields, adult, entry.copies, photo, PurePosixPath(MINE_FILE), listed.item.places
    )


def deck_for(game: Game, named_deck: str | None, pictured: bool, named: bool = False) -> str:
    decks = game.spec.decks
    if named_deck:
        if named_deck not in decks:
            raise UsageError(Problem(None, unknown("deck", named_deck, decks)))
        return named_deck
    if by_the_rules := kind_of(game).deck_for(pictured):
        return by_the_rules
    suited = [deck for deck, spec in decks.items() if len(decks) == 1 or _shows(game, spec.layout, pictured, named)]
    if len(suited) != 1:
        question = f"which deck of {game.name} is this for?"
        raise UsageError(Problem(None, question, code="which-deck", data={"decks": ", ".join(decks)}))
    return suited[0]


def _shows(game: Game, layout: str, pictured: bool, named: bool) -> bool:
    elements = game.layouts[layout].elements if layout in game.layouts else ()
    if pictured:
        return any(isinstance(element, PictureElement) and element.picture == "card" for element in elements)
    return any(("name" if named else "text") in names_used(element, game.words) for element in elements)
