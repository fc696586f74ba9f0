"""Look at the photos that `add` was offered: frame each, and find which are the best."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cardgen.editing.candidates import AddRequest, SetAside
from cardgen.editing.framing import crop_keys, frames_of, has_settings
from cardgen.messages.problem import CardgenError, Problem
from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.model.photo import Crop, FramedPhoto
from cardgen.model.photo_facts import PhotoFacts, Reason
from cardgen.photos.best import judge_roll
from cardgen.photos.examine import examine
from cardgen.photos.faces import FaceFinder
from cardgen.photos.framing import choose_crop
from cardgen.photos.renderer import PhotoRenderer
from cardgen.system.parallel import on_all_cores
from cardgen.system.progress import tracked


@dataclass
class Roll:
    """`cards` are all that were offered and can be read, now framed. `set_aside` are those that are not the best."""

    cards: list[Card] = field(default_factory=list)
    set_aside: list[SetAside] = field(default_factory=list)


def face_finder(problems: list[Problem]) -> FaceFinder | None:
    """Without one, a note says how to get it."""
    try:
        return FaceFinder()
    except CardgenError as error:
        problems += (replace(problem, severity="note") for problem in error.problems)
        return None


def look_at(game: Game, cards: Sequence[Card], request: AddRequest, problems: list[Problem]) -> Roll:
    wants_faces = request.frame or request.best is not None
    finder = face_finder(problems) if wants_faces else None
    to_frame = [card for card in cards if not has_settings(card)] if finder and request.frame else []
    frames = frames_of(game, to_frame)

    def look(card: Card) -> tuple[Card, PhotoFacts]:
        assert card.photo
        facts = examine(card.photo, finder)
        if card not in frames:
            return card, facts
        crop = choose_crop(card.photo, facts, frames[card])
        if request.best is None:
            # In a long roll, this photo's master would have left the cache before the card is tried.
            PhotoRenderer().render(FramedPhoto(card.photo, frames[card].pixels, crop))
        return with_crop(card, crop), facts

    with_photos = [card for card in cards if card.photo]
    results = tracked("Looking at photos", on_all_cores(look, with_photos), len(with_photos))
    looked_at = dict(zip(with_photos, results, strict=True))
    readable = []
    judged = []
    for card in cards:
        result = looked_at.get(card)
        if isinstance(result, CardgenError):
            problems += result.problems
            continue
        readable.append(result[0] if result else card)
        # A photo that a list names was chosen by hand.
        if result and card.is_bare_photo:
            judged.append(result)
    return _with_best_chosen(readable, judged, request.best)


def with_crop(card: Card, crop: Crop) -> Card:
    return replace(card, entry=card.entry.model_copy(update=crop_keys(crop)))


def _with_best_chosen(cards: list[Card], judged: Sequence[tuple[Card, PhotoFacts]], most: int | None) -> Roll:
    judgements = judge_roll([(card.photo, facts) for card, facts in judged if card.photo], most)
    scenes = [
        (card, judged[judgement.best_of_scene][0]) for (card, _), judgement in zip(judged, judgements, strict=True)
    ]
    # The best of a scene shows what the others do, so it takes their mark.
    marked = {best: replace(best, adult=True) for card, best in scenes if card.adult and not best.adult}
    roll = Roll([marked.get(card, card) for card in cards])
    for (card, best), (reason, _) in zip(scenes, judgements, strict=True):
        if reason:
            rather = marked.get(best, best) if reason is Reason.REPEAT else None
            roll.set_aside.append(SetAside(marked.get(card, card), reason, rather))
    return roll
