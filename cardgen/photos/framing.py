"""Choose how a photo lies in its frame, from where its faces are."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.model.geometry import Box, Matrix, Point, Size
from cardgen.model.photo import Crop, Fit, FramedPhoto, Photo, kept_inside
from cardgen.model.photo_facts import PhotoFacts, main_faces

LEAST_ZOOMED_DPI = 200
_FRAME_DPI = 300
# A photo with no face is cropped to fill its frame up to this ratio of its sides, which is a little over 3:2.
_ORDINARY_RATIO = 1.53
# A lone face is zoomed towards, until it has this share of the frame's width.
_WANTED_FACE_SHARE = 0.12
_MOST_ZOOM = 1.5
# The heads' middle lies this far down the clear part of the frame.
_EYE_LINE = 0.42


class Frame(NamedTuple):
    """Its size at 300 dpi, and the shares of its height between which no caption lies."""

    pixels: tuple[int, int]
    clear_from: float = 0
    clear_to: float = 1


class _Margins(NamedTuple):
    """Room for ears, hair and chin, in shares of a face's own size."""

    sides: float
    above: float
    below: float


_ROOMY = _Margins(0.35, 0.5, 0.2)
_TIGHT = _Margins(0.15, 0.3, 0.08)


def choose_crop(photo: Photo, facts: PhotoFacts, frame: Frame, rotate: int = 0) -> Crop:
    """The facts are those of the photo as `rotate` turns it."""
    turned = replace(photo, size=FramedPhoto(photo, frame.pixels, Crop(rotate=rotate)).turned_size)
    return replace(_upright_crop(turned, facts, frame), rotate=rotate)


def _upright_crop(photo: Photo, facts: PhotoFacts, frame: Frame) -> Crop:
    is_covered_anyway = FramedPhoto(photo, frame.pixels).covers
    if facts.is_graphic:
        return Crop("whole")
    if not facts.faces:
        is_ordinary = max(photo.size) / min(photo.size) <= _ORDINARY_RATIO
        return Crop("cover" if is_ordinary or is_covered_anyway else "whole")
    whole = Box(0, 0, *photo.size)
    everyone = [Matrix(whole.width, 0, 0, whole.height).bounds(face) for face in facts.faces]
    faces = main_faces(everyone)
    covering = whole.fitted(frame.pixels)
    choices = [_heads(everyone, _ROOMY, whole), _heads(faces, _ROOMY, whole), _heads(faces, _TIGHT, whole)]
    clear = Box(0, 0, covering.width + 1e-6, covering.height * (frame.clear_to - frame.clear_from) + 1e-6)
    kept = next((heads for heads in choices if _fits(heads, clear)), choices[-1])
    fit: Fit = "cover"
    if _fits(kept, covering.grown(1e-6)):
        zoom = _zoom(everyone, kept, whole, frame)
    else:
        fit = "whole"
        widest = FramedPhoto(photo, frame.pixels, Crop("whole")).window
        zoom = min(widest.width / kept.width, widest.height / kept.height)
    crop = Crop(fit, zoom=max(math.floor(zoom * 100) / 100, 1))
    x, y = _centre(FramedPhoto(photo, frame.pixels, crop).window.size, choices[1], kept, whole, frame)
    return replace(crop, focus=(round(x / whole.width, 3), round(y / whole.height, 3)))


def _heads(faces: Sequence[Box], margins: _Margins, whole: Box) -> Box:
    corners = []
    for face in faces:
        corners.append((face.x - margins.sides * face.width, face.y - margins.above * face.height))
        corners.append((face.right + margins.sides * face.width, face.bottom + margins.below * face.height))
    return Box.holding(corners).shared_with(whole)


def _fits(inner: Box, outer: Box) -> bool:
    return inner.width <= outer.width and inner.height <= outer.height


def _zoom(faces: Sequence[Box], heads: Box, whole: Box, frame: Frame) -> float:
    """Zoom towards a lone small face, or far enough that heads low in the photo can lie above the caption."""
    covering = whole.fitted(frame.pixels)
    wanted = 1.0
    if len(faces) == 1:
        wanted = min(_WANTED_FACE_SHARE * covering.width / faces[0].width, _MOST_ZOOM)
    below_heads = max(whole.bottom - heads.bottom, 1)
    to_clear_the_caption = covering.height * (1 - frame.clear_to) / below_heads
    sharp_enough = covering.width / frame.pixels[0] * _FRAME_DPI / LEAST_ZOOMED_DPI
    clear_height = covering.height * (frame.clear_to - frame.clear_from)
    most = min(sharp_enough, covering.width / heads.width, clear_height / heads.height, 20)
    if to_clear_the_caption <= most:
        wanted = max(wanted, to_clear_the_caption)
    return min(wanted, most)


def _centre(window: Size, main: Box, kept: Box, whole: Box, frame: Frame) -> Point:
    """Centre on the main heads. Each later limit on the window beats those before it."""
    width, height = window
    left = main.centre[0] - width / 2
    left = min(max(left, kept.right - width), kept.x)
    top = main.centre[1] - height * (frame.clear_from + _EYE_LINE * (frame.clear_to - frame.clear_from))
    top = min(max(top, kept.bottom - height * frame.clear_to), kept.y - height * frame.clear_from)
    top = min(max(top, kept.bottom - height), kept.y)
    return kept_inside(left, whole.width - width) + width / 2, kept_inside(top, whole.height - height) + height / 2
