"""Group the photos of a roll that show one scene: a burst, or a photo and a copy that was sent round."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from cardgen.model.photo_facts import PhotoFacts
from cardgen.photos.examine import THUMBNAIL_SIDE

BURST_SECONDS = 10
_OTHER_MOMENT_SECONDS = 120
_NEIGHBOURS = 4
# How far a burst's frames may be shifted, in pixels of their thumbnails.
_SHIFT = 3
# How closely the detail of two photos must agree, from 0 to 1.
_IN_A_BURST = 0.55
_ALIKE = 0.75
_A_COPY = 0.95
_MOST_COLOUR_DIFFERENCE = 24
_HASH_PART_BITS = 16
_MOST_IN_A_BUCKET = 8


class _Look:
    """A photo's thumbnail, in the forms that are compared."""

    def __init__(self, facts: PhotoFacts) -> None:
        small = Image.frombytes("RGB", (THUMBNAIL_SIDE, THUMBNAIL_SIDE), facts.thumbnail)
        grey = small.convert("L")
        self.taken = facts.taken
        colour = np.asarray(small.resize((2, 2), Image.Resampling.BOX), np.float32)
        # A change of exposure is no change of scene.
        self.colour = colour - colour.mean()
        # Without the broad shading, which any two photos of sky and ground share.
        self.detail = np.asarray(grey, np.float32) - np.asarray(grey.filter(ImageFilter.GaussianBlur(3)), np.float32)
        self.hash_parts = _hash_parts(np.asarray(grey, np.float32))


def alike_groups(roll: Sequence[PhotoFacts]) -> list[list[int]]:
    """Return the indexes of the photos, scene by scene. The roll is in the order in which it was taken."""
    looks = [_Look(facts) for facts in roll]
    leaders = list(range(len(roll)))

    def leader_of(index: int) -> int:
        while leaders[index] != index:
            leaders[index] = leaders[leaders[index]]
            index = leaders[index]
        return index

    for earlier, later in _pairs_to_compare(looks):
        if leader_of(earlier) != leader_of(later) and _show_one_scene(looks[earlier], looks[later]):
            leaders[leader_of(later)] = leader_of(earlier)
    groups = defaultdict(list)
    for index in range(len(roll)):
        groups[leader_of(index)].append(index)
    return list(groups.values())


def _pairs_to_compare(looks: Sequence[_Look]) -> Iterator[tuple[int, int]]:
    """Pair each photo with its neighbours, and with those that have a part of its hash but for one bit.

    That is a bounded number of pairs a photo, so the time grows with the roll and not with its square.
    """
    flips = [0, *(1 << bit for bit in range(_HASH_PART_BITS))]
    buckets: dict[tuple[int, int], list[int]] = defaultdict(list)
    for index, look in enumerate(looks):
        others = set(range(max(index - _NEIGHBOURS, 0), index))
        for place, part in enumerate(look.hash_parts):
            for flip in flips:
                others.update(buckets.get((place, part ^ flip), [])[-_MOST_IN_A_BUCKET:])
            buckets[place, part].append(index)
        yield from ((other, index) for other in sorted(others - {index}))


def _show_one_scene(first: _Look, second: _Look) -> bool:
    if np.abs(first.colour - second.colour).max() > _MOST_COLOUR_DIFFERENCE:
        return False
    needed = _ALIKE
    if first.taken and second.taken:
        apart = abs(first.taken - second.taken)
        if apart <= BURST_SECONDS:
            needed = _IN_A_BURST
        elif apart > _OTHER_MOMENT_SECONDS:
            needed = _A_COPY
    return _agreement(first.detail, second.detail) >= needed


def _agreement(first: NDArray[np.float32], second: NDArray[np.float32]) -> float:
    """Return the correlation at the best shift."""
    middle = first[_SHIFT:-_SHIFT, _SHIFT:-_SHIFT]
    shifted = sliding_window_view(second, middle.shape).reshape(-1, middle.size)
    lengths = np.linalg.norm(shifted, axis=1) * np.linalg.norm(middle)
    return float((shifted @ middle.ravel() / (lengths + 1)).max())


def _hash_parts(grey: NDArray[np.float32]) -> list[int]:
    """A perceptual hash: whether each of the 64 broadest cosine patterns is stronger than their median."""
    waves = np.cos(np.outer(np.arange(8), np.arange(THUMBNAIL_SIDE) + 0.5) * np.pi / THUMBNAIL_SIDE)
    strengths = waves @ grey @ waves.T
    return [int(part) for part in np.packbits(strengths > np.median(strengths)).view(np.uint16)]
