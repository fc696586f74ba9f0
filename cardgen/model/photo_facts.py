"""What looking at a photo found."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Self

from cardgen.model.geometry import Box


@dataclass(frozen=True)
class PhotoFacts:
    """`faces` are in shares of the upright photo. `taken` is in seconds, by the camera's own clock."""

    faces: tuple[Box, ...]
    # From 0 to 1: how crisp its best edges are, or those of its faces.
    sharpness: float
    # From 0 to 255: the level that nearly all of it stays under, and its mean.
    brightest: int
    brightness: int
    contrast: int
    # A drawing, a screenshot or a meme, which a crop would spoil.
    is_graphic: bool
    is_text: bool
    taken: float | None
    # A tiny RGB copy, by which photos are compared.
    thumbnail: bytes
    # A page, a receipt or a screen that was photographed.
    is_paperwork: bool = False

    def as_bytes(self) -> bytes:
        return json.dumps({**vars(self), "thumbnail": self.thumbnail.hex()}).encode()

    @classmethod
    def from_bytes(cls, stored: bytes) -> Self:
        values = json.loads(stored)
        values["faces"] = tuple(Box(*face) for face in values["faces"])
        values["thumbnail"] = bytes.fromhex(values["thumbnail"])
        return cls(**values)


# Beside the largest face, one that is less than this share of its width belongs to a bystander.
BYSTANDER_SHARE = 0.35


def main_faces(faces: Sequence[Box]) -> list[Box]:
    widest = max((face.width for face in faces), default=0)
    return [face for face in faces if face.width >= BYSTANDER_SHARE * widest]


class Reason(Enum):
    """Why a photo is not among the best of its roll."""

    DARK = "too dark"
    BLANK = "blank"
    TEXT = "a screen of text"
    PAPERWORK = "a page, a receipt or a screen"
    BLURRED = "blurred"
    REPEAT = "a near repeat"
    SURPLUS = "good, but not among the best"
