"""The cards that `add` was offered, read from its sources but not yet judged."""

import codecs
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from cardgen.editing.adult_paths import PathJudge
from cardgen.editing.sources import OfferedPicture, Sources
from cardgen.files.adult.names import Verdict
from cardgen.files.cards.formats import ListedCard, listed_card, read_cards
from cardgen.files.cards.reading import Item, ReadOptions
from cardgen.files.decks import natural_id
from cardgen.files.mine import MINE_FILE
from cardgen.files.read_options import bound_fields, options_for
from cardgen.kinds import kind_of
from cardgen.messages.phrases import unknown
from cardgen.messages.problem import CardgenError, Location, Problem, SourceMap, UsageError
from cardgen.model.card import Card, CardEntry
from cardgen.model.game import Game
from cardgen.model.layout import PictureElement, names_used
from cardgen.model.photo import Photo
from cardgen.model.photo_facts import Reason
from cardgen.photos.renderer import probe, probe_archived
from cardgen.system.parallel import on_all_cores
from cardgen.system.progress import tracked

TYPED = Path("--text")


@dataclass(frozen=True)
class AddRequest:
    """What to add, and how. `piped` is standard input. An upload may not name photos, which could be any file."""

    paths: tuple[Path, ...] = ()
    texts: tuple[str, ...] = ()
    piped: bytes | None = None
    adult: bool = False
    deck: str | None = None
    columns: tuple[str, ...] = ()
    sheet: str | None = None
    encoding: str | None = None
    may_name_photos: bool = True
    # Take at most so many of the photos, and only good ones.
    best: int | None = None
    frame: bool = True
    dry_run: bool = False


class SetAside(NamedTuple):
    """A photo that is not among the best. `rather` is the one that stands for a near repeat."""

    card: Card
    reason: Reason
    rather: Card | None


def candidates(game: Game, request: AddRequest, sources: Sources, problems: list[Problem]) -> Iterator[Card]:
    listed_cards = _listed_cards(game, request, sources, problems)
    with_marks = {card.item.places.file for card in listed_cards if card.entry.adult}
    judge = PathJudge(game.project, request.paths, with_marks, problems)
    for listed, photo in _with_photos(listed_cards, request, sources, problems):
        verdict = Verdict.YES
        if not request.adult and not listed.entry.adult:
            verdict = judge.judge(listed.item.places.file, photo)
        if verdict is not Verdict.MAYBE:
            yield _as_card(game, request, listed, photo, adult=verdict is Verdict.YES)


def _listed_cards(game: Game, request: AddRequest, sources: Sources, problems: list[Problem]) -> list[ListedCard]:
    options = _read_options(game, request)
    typed = [listed_card(Item({"text": text}, SourceMap(TYPED)), options, problems) for text in request.texts]
    listed = [card for card in typed if card]
    files = list(sources.card_files)
    if request.piped is not None:
        files.append((_name_of_piped(request.piped), request.piped))
    for path, content in files:
        before = len(problems)
        cards = read_cards(path, content, options, problems)
        if not cards and len(problems) == before:
            problems.append(Problem(Location(path), "there are no cards in this file", "warning"))
        listed += cards
    return [card for card in listed if card.is_valid]


def _read_options(game: Game, request: AddRequest) -> ReadOptions:
    declared = [name for deck in game.spec.decks.values() for name in deck.fields]
    options = ReadOptions(bound_fields(game.layouts, game.words, game.rules).union(declared))
    with suppress(UsageError):
        options = options_for(game, deck_for(game, request.deck, has_picture=False))
    answers: dict[str, Any] = {"columns": request.columns, "sheet": request.sheet, "encoding": request.encoding}
    return replace(options, is_adding=True, all_adult=request.adult, **answers)


def _name_of_piped(content: bytes) -> Path:
    """Standard input has no suffix to go by: it is JSON if it looks it, and otherwise text."""
    start = b"".join(content[:200].split()).removeprefix(codecs.BOM_UTF8)
    return Path("stdin.json" if start.startswith((b'["', b"[{", b'{"')) else "stdin")


def _with_photos(
    cards: list[ListedCard], request: AddRequest, sources: Sources, problems: list[Problem]
) -> Iterator[tuple[ListedCard, Photo | None]]:
    """Yield the listed cards, and a card for each picture, with their photos read."""
    pictured: list[tuple[ListedCard, OfferedPicture]] = []
    for card in cards:
        if not card.entry.photo:
            yield card, None
        elif request.may_name_photos:
            path = card.item.places.file.parent / card.entry.photo.replace("\\", "/")
            pictured.append((card, OfferedPicture(path)))
        else:
            problems.append(Problem(card.item.places.at("photo"), 'a list that names photos needs "cardgen add"'))
    for picture in sources.pictures:
        pictured.append((ListedCard(CardEntry(photo="."), {}, Item({}, SourceMap(picture.path)), True), picture))
    photos = on_all_cores(_probed, [picture for _, picture in pictured])
    for (card, _), photo in zip(pictured, tracked("Reading photos", photos, len(pictured)), strict=True):
        if isinstance(photo, CardgenError):
            problems += photo.problems
        else:
            yield card, photo


def _probed(picture: OfferedPicture) -> Photo:
    return probe_archived(picture.path, picture.opener) if picture.opener else probe(picture.path)


def _as_card(game: Game, request: AddRequest, listed: ListedCard, photo: Photo | None, adult: bool) -> Card:
    entry = listed.entry
    deck = deck_for(game, request.deck, has_picture=bool(photo or entry.scene), has_name=bool(entry.name))
    return Card(
        id=natural_id(deck, listed, PurePosixPath(photo.digest) if photo else None),
        deck=deck,
        entry=entry,
        fields=listed.fields,
        adult=adult,
        copies=entry.copies,
        photo=photo,
        source=PurePosixPath(MINE_FILE),
        places=listed.item.places,
    )


def deck_for(game: Game, named_deck: str | None, has_picture: bool, has_name: bool = False) -> str:
    decks = game.spec.decks
    if named_deck and named_deck not in decks:
        raise UsageError(Problem(None, unknown("deck", named_deck, decks)))
    if settled := named_deck or kind_of(game).deck_for(has_picture):
        return settled
    suited = [deck for deck in decks if len(decks) == 1 or _suits(game, decks[deck].layout, has_picture, has_name)]
    if len(suited) != 1:
        question = f"which deck of {game.name} is this for?"
        raise UsageError(Problem(None, question, code="which-deck", data={"decks": ", ".join(decks)}))
    return suited[0]


def _suits(game: Game, layout: str, has_picture: bool, has_name: bool) -> bool:
    elements = game.layouts[layout].elements if layout in game.layouts else ()
    if has_picture:
        return any(isinstance(element, PictureElement) and element.picture == "card" for element in elements)
    field = "name" if has_name else "text"
    return any(field in names_used(element, game.words) for element in elements)
