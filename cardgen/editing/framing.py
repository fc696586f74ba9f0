"""Frame the photos of cards by their faces, in the frames that their layouts give them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from cardgen.editing.draft import Draft
from cardgen.editing.edit import changed, edit_cards
from cardgen.editing.preflight import printable_cards
from cardgen.layout.context import LayoutContext
from cardgen.layout.engine import LayoutEngine
from cardgen.messages.problem import CardgenError, Problem
from cardgen.model.card import CROP_KEYS, Card
from cardgen.model.game import Game
from cardgen.model.geometry import Box
from cardgen.model.photo import Crop, FramedPhoto
from cardgen.photos.examine import examine
from cardgen.photos.faces import FaceFinder
from cardgen.photos.framing import Frame, choose_crop
from cardgen.pieces.cards import card_piece
from cardgen.system.parallel import on_all_cores
from cardgen.system.progress import tracked


@dataclass
class FramingOutcome:
    framed: list[Card] = field(default_factory=list)
    # Those that have settings, or that lie well as they are.
    unchanged: int = 0
    has_framed_cover: bool = False
    problems: list[Problem] = field(default_factory=list)


def has_settings(card: Card) -> bool:
    return not CROP_KEYS.isdisjoint(card.entry.model_fields_set)


def frames_of(game: Game, cards: Iterable[Card]) -> dict[Card, Frame]:
    """Return the frame of each card whose layout shows its photo."""
    engine = LayoutEngine(LayoutContext(game))
    frames = {card: _frame_of(engine, card) for card in cards if card.photo}
    return {card: frame for card, frame in frames.items() if frame}


def _frame_of(engine: LayoutEngine, card: Card) -> Frame | None:
    faces = card_piece(engine, card).faces
    without_caption = replace(card, entry=card.entry.model_copy(update={"text": ""}))
    for face, plain_face in zip(faces, card_piece(engine, without_caption).faces, strict=True):
        for framed, box in zip(face.photos, face.photo_boxes, strict=True):
            if framed.photo == card.photo:
                captions = [text for text in face.text_boxes if text not in plain_face.text_boxes]
                return Frame(framed.pixels, *_clear_band(box, captions))
    return None


def _clear_band(frame: Box, captions: Iterable[Box]) -> tuple[float, float]:
    """Return the shares of the frame's height between which no caption lies."""
    top, bottom = frame.y, frame.bottom
    for caption in filter(frame.overlaps, captions):
        if caption.centre[1] < frame.centre[1]:
            top = max(top, caption.bottom)
        else:
            bottom = min(bottom, caption.y)
    if bottom - top < frame.height / 3:
        return 0, 1
    return (top - frame.y) / frame.height, (bottom - frame.y) / frame.height


def crop_keys(crop: Crop) -> dict[str, Any]:
    return {key: value for key, value in vars(crop).items() if key != "rotate"}


def frame_cards(draft: Draft, cards: Sequence[Card], finder: FaceFinder) -> FramingOutcome:
    """Draft a crop for each card's photo. One that would lie as it does is left, so it need not be printed again."""
    frames = frames_of(draft.game, cards)

    def crop_for(card: Card) -> Crop:
        assert card.photo
        return choose_crop(card.photo, examine(card.photo, finder, card.entry.rotate), frames[card], card.entry.rotate)

    outcome = FramingOutcome()
    changes = {}
    crops = tracked("Finding faces", on_all_cores(crop_for, list(frames)), len(frames))
    for card, crop in zip(frames, crops, strict=True):
        if isinstance(crop, CardgenError):
            outcome.problems += crop.problems
        elif _lies_the_same(card, crop, frames[card]):
            outcome.unchanged += 1
        else:
            changes[card] = crop_keys(crop)
    new_forms = {changed(draft.game, card, keys): card for card, keys in changes.items()}
    outcome.framed = [new_forms[new] for new in printable_cards(draft.game, list(new_forms), outcome.problems)]
    edit_cards(draft, {card: changes[card] for card in outcome.framed})
    return outcome


def _lies_the_same(card: Card, crop: Crop, frame: Frame) -> bool:
    assert card.photo
    now, then = (FramedPhoto(card.photo, frame.pixels, one).window for one in (card.entry.crop, crop))
    return all(abs(first - second) < now.width / 200 for first, second in zip(now, then, strict=True))


def face_finder(problems: list[Problem]) -> FaceFinder | None:
    """Return the finder of faces. If its model is not here, add a note that says how to get it."""
    try:
        return FaceFinder()
    except CardgenError as error:
        problems += (replace(problem, severity="note") for problem in error.problems)
        return None
