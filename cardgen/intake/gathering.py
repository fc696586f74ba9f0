"""Turn listed cards and pictures into candidates, each in its deck and with its 18+ mark."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from cardgen.files.adult.marks import adult_photos
from cardgen.files.cards.formats import ListedCard, listed_photo
from cardgen.files.decks import natural_id
from cardgen.files.mine import MINE_FILE
from cardgen.intake.adult_paths import PathJudge
from cardgen.intake.candidate import Candidate, Verdict, key_for
from cardgen.intake.decks import deck_for
from cardgen.intake.lists import Listed, Lists
from cardgen.intake.request import Request
from cardgen.intake.sources import OfferedPicture
from cardgen.messages.problem import CardgenError, Problem
from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.model.photo import Photo
from cardgen.photos.renderer import probe, probe_archived
from cardgen.screening.concerns import private_warning, rude_warning, words_on
from cardgen.screening.rude import rude_word_in
from cardgen.system.parallel import on_all_cores
from cardgen.system.progress import tracked


def gather(game: Game, request: Request, lists: Lists, pictures: Sequence[OfferedPicture]) -> list[Candidate]:
    """Return a candidate for each card and each picture. Problems and questions are added to those of `lists`."""
    with_marks = {listed.card.item.places.file for listed in lists.cards if listed.card.entry.adult}
    judge = PathJudge(game.project, request, with_marks)
    occurrences: Counter[str] = Counter()
    candidates = []
    for listed, photo in _with_photos(lists, pictures, request):
        is_marked = request.adult or listed.card.entry.adult or (photo and photo.path in lists.adult_photos)
        adult = bool(is_marked) or judge.is_adult(listed.card.item.places.file, photo)
        if adult is None:
            continue
        card = _as_card(game, request, listed.card, photo, adult)
        key = key_for(card.places.file, "" if card.is_bare_photo else card.id)
        occurrences[key] += 1
        if occurrences[key] > 1:
            key += f"-{occurrences[key]}"
        candidate = Candidate(key, card, is_from_a_chat=listed.is_from_a_chat, is_by_a_guest=listed.is_by_a_guest)
        if listed.is_runner_up:
            candidate = candidate.judged(Verdict.SET_ASIDE, "")
        candidates.append(_screened(candidate, game.spec.language))
    lists.problems += judge.notes.values()
    lists.questions += judge.questions.values()
    return with_marks_of_photos(game, candidates)


def with_marks_of_photos(game: Game, candidates: Sequence[Candidate]) -> list[Candidate]:
    """Mark each photo that is 18+ anywhere in the game, or among the others."""
    digests = game.adult_photos | adult_photos(candidate.card for candidate in candidates)
    return [one.marked(True) if one.card.photo and one.card.photo.digest in digests else one for one in candidates]


def _screened(candidate: Candidate, language: str) -> Candidate:
    """Return the candidate with its warnings. An obscene word marks what a guest wrote, but only warns the host."""
    card = candidate.card
    word = rude_word_in(words_on(card), language) if candidate.is_by_a_guest and not card.adult else None
    if word:
        candidate = replace(candidate.marked(True), rude_word=word)
    # A chat's private lines have been left out already.
    private = None if candidate.is_from_a_chat else private_warning(card)
    rude = None if candidate.is_by_a_guest else rude_warning(card, language)
    concerns = tuple(filter(None, [private, rude]))
    return replace(candidate, concerns=concerns) if concerns else candidate


def _with_photos(
    lists: Lists, pictures: Sequence[OfferedPicture], request: Request
) -> Iterator[tuple[Listed, Photo | None]]:
    """Yield the listed cards, and a card for each picture, with their photos read."""
    pictured: list[tuple[Listed, OfferedPicture]] = []
    for listed in lists.cards:
        entry, places = listed.card.entry, listed.card.item.places
        if not entry.photo:
            yield listed, None
        elif request.may_name_photos:
            pictured.append((listed, OfferedPicture(places.file.parent / entry.photo.replace("\\", "/"))))
        else:
            lists.problems.append(Problem(places.at("photo"), 'a list that names photos needs "cardgen add"'))
    for picture in pictures:
        pictured.append((Listed(listed_photo(picture.path, ".")), picture))
    photos = on_all_cores(_probed, [picture for _, picture in pictured])
    for (listed, _), photo in zip(pictured, tracked("Reading photos", photos, len(pictured)), strict=True):
        if isinstance(photo, CardgenError):
            lists.problems += photo.problems
        else:
            yield listed, photo


def _probed(picture: OfferedPicture) -> Photo:
    return probe_archived(picture.path, picture.opener) if picture.opener else probe(picture.path)


def _as_card(game: Game, request: Request, listed: ListedCard, photo: Photo | None, adult: bool) -> Card:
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
