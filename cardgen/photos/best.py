"""Choose the best photos of a roll, and say why each of the others is left out."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from cardgen.model.photo import Photo
from cardgen.model.photo_facts import PhotoFacts, Reason
from cardgen.photos.likeness import alike_groups

BLURRED_BELOW = 0.36
DARK_BELOW = 48
BLANK_BELOW = 14
# What a place far from every chosen photo adds to a photo's merit.
_SPREAD_MERIT = 0.5
_ENOUGH_PIXELS = 1500
_SHORTLISTED = 1.25
# More than any merit.
_UNSEEN = 100


class Judgement(NamedTuple):
    """With no `reason`, the photo is kept. `best_of_scene` is the index of the photo that stands for it."""

    reason: Reason | None
    best_of_scene: int


def shortlist(roll: Sequence[tuple[Photo, PhotoFacts]], most: int) -> dict[int, int | None]:
    """Return the photos that are worth a closer look, more than are wanted, each with its burst's runner-up."""
    judgements = judge_roll(roll, math.ceil(most * _SHORTLISTED) + 5)
    kept: dict[int, int | None] = {index: None for index, one in enumerate(judgements) if one.reason is None}
    for index in sorted(range(len(roll)), key=lambda index: _merit(*roll[index])):
        reason, best = judgements[index]
        if reason is Reason.REPEAT and best in kept:
            kept[best] = index
    return kept


def judge_roll(
    roll: Sequence[tuple[Photo, PhotoFacts]], most: int | None = None, only_glanced_at: Collection[int] = ()
) -> list[Judgement]:
    """Judge each photo. One that was only glanced at is kept only if there are too few others."""
    facts = [facts for _, facts in roll]
    merits = [_merit(*pair) - _UNSEEN * (index in only_glanced_at) for index, pair in enumerate(roll)]
    judgements = [Judgement(_fault(one), index) for index, one in enumerate(facts)]
    order = [index for index in _in_order_taken(facts) if judgements[index].reason is None]
    kept = set()
    for group in alike_groups([facts[index] for index in order]):
        scene = [order[place] for place in group]
        best = max(scene, key=merits.__getitem__)
        kept.add(best)
        for index in scene:
            judgements[index] = Judgement(None if index == best else Reason.REPEAT, best)
    if most is not None and len(kept) > most:
        scenes = [index for index in order if index in kept]
        chosen = _spread([facts[index] for index in scenes], [merits[index] for index in scenes], most)
        for index in kept - {scenes[place] for place in chosen}:
            judgements[index] = Judgement(Reason.SURPLUS, index)
    return judgements


def _fault(facts: PhotoFacts) -> Reason | None:
    if facts.brightest < DARK_BELOW and not facts.faces:
        return Reason.DARK
    if facts.is_text:
        return Reason.TEXT
    if facts.is_paperwork:
        return Reason.PAPERWORK
    if facts.contrast < BLANK_BELOW:
        return Reason.BLANK
    return Reason.BLURRED if facts.sharpness < BLURRED_BELOW else None


def _merit(photo: Photo, facts: PhotoFacts) -> float:
    """Of a photo and a smaller copy of it, the photo has more."""
    bad_exposure = max(70 - facts.brightness, facts.brightness - 190, 0) / 200
    short_side = min(photo.size)
    size = 0.3 * math.log2(min(short_side / _ENOUGH_PIXELS, 1)) + 0.08 * math.log2(short_side)
    return facts.sharpness - bad_exposure + size + 0.02 * min(len(facts.faces), 5)


def _in_order_taken(roll: Sequence[PhotoFacts]) -> list[int]:
    """A photo that does not say when it was taken stays after the one that it follows."""
    times = []
    latest = 0.0
    for facts in roll:
        latest = facts.taken or latest
        times.append(latest)
    return sorted(range(len(roll)), key=times.__getitem__)


def _spread(roll: Sequence[PhotoFacts], merits: Sequence[float], most: int) -> list[int]:
    """Pick one at a time, counting it in a photo's favour that none near it has been picked.

    Photos with a face and photos without, such as those of pets, share the places in their proportions.
    """
    places = np.linspace(0, 1, len(roll))
    times = np.array([facts.taken or 0 for facts in roll])
    if times.all() and np.ptp(times):
        places = (places + (times - times.min()) / np.ptp(times)) / 2
    has_face = np.array([bool(facts.faces) for facts in roll])
    with_faces = math.ceil(most * has_face.mean() - 1e-9)
    places_left = {True: with_faces, False: most - with_faces}
    worth = np.array(merits) / 2
    room = np.ones(len(roll))
    picked = []
    for _ in range(most):
        for kind, left in places_left.items():
            if not left:
                worth[has_face == kind] = -math.inf
        best = int(np.argmax(worth + _SPREAD_MERIT * room))
        picked.append(best)
        places_left[bool(has_face[best])] -= 1
        worth[best] = -math.inf
        room = np.minimum(room, np.abs(places - places[best]) * most)
    return picked
