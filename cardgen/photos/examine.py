"""Look at a photo once, for all that framing and choosing need to know."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

import numpy as np
from PIL import Image

from cardgen.model.photo import Photo
from cardgen.model.photo_facts import PhotoFacts, main_faces
from cardgen.photos.colours import over_white
from cardgen.photos.decode import WHOLE, decoded, opened
from cardgen.photos.faces import SIDE, FaceFinder
from cardgen.photos.graphics import Graphics, graphics_in
from cardgen.photos.masters import pixels_of
from cardgen.photos.paperwork import is_paperwork
from cardgen.photos.sharpness import sharpness
from cardgen.system import cache

THUMBNAIL_SIDE = 32
# Small text is still text at this size.
_LONG_SIDE = 2 * SIDE
# A quarter of a phone's photo, which a JPEG decodes to quickly. A receipt in it can still be told.
_CAMERA_SIDE = 1000
_SMALLEST_THUMBNAIL = 200
_BYSTANDER_WIDTH = 0.05
_MAKE = 0x010F
_EXIF_FOLDER = 0x8769
_TIME_TAKEN = 0x9003
# Phones that write no EXIF, and chat apps, often put the time in the name.
_TIME_IN_NAME = re.compile(r"(?<!\d)(20\d\d)-?(\d\d)-?(\d\d)[-_ ](\d\d)[-.]?(\d\d)[-.]?(\d\d)")


def examine(photo: Photo, finder: FaceFinder | None, rotate: int = 0) -> PhotoFacts:
    key = f"facts3-{photo.digest[:32]}-{rotate}-{'faces' if finder else 'plain'}"
    if stored := cache.load(key):
        facts = PhotoFacts.from_bytes(stored)
    else:
        facts = _examine(photo, finder, rotate)
        cache.store(key, facts.as_bytes())
    return facts if facts.taken else replace(facts, taken=_time_in_name(photo.path.name))


def glance(photo: Photo, finder: FaceFinder | None) -> PhotoFacts | None:
    """Return what a HEIC's thumbnail shows, in a fiftieth of the time. Return None if the photo has no thumbnail."""
    with opened(photo.path, photo.opener) as image:
        _, taken = _camera_and_time(image)
        if image.format != "HEIF" or not image.draft(None, _within(image.size, _SMALLEST_THUMBNAIL)):
            return None
        with decoded(image, 1) as pixels:
            picture = over_white(pixels.cut(WHOLE, _within(image.size, SIDE)))
    return _facts_of(picture, finder, taken or _time_in_name(photo.path.name))


def _examine(photo: Photo, finder: FaceFinder | None, rotate: int) -> PhotoFacts:
    with opened(photo.path, photo.opener) as image:
        is_from_a_camera, taken = _camera_and_time(image)
    size = _within(photo.size, _CAMERA_SIDE if is_from_a_camera else _LONG_SIDE)
    with pixels_of(photo, size[0] / photo.size[0]) as pixels:
        large = over_white(pixels.cut(WHOLE, size)).rotate(-rotate, expand=True)
    picture = large.resize(_within(large.size, SIDE), Image.Resampling.BICUBIC)
    facts = _facts_of(picture, finder, taken)
    large_grey = np.asarray(large.convert("L"))
    graphics = Graphics() if is_from_a_camera else graphics_in(large_grey)
    # People in front of a menu are a photo of people, and a meme is made of words.
    may_be_paperwork = not graphics.is_graphic and all(face.width < _BYSTANDER_WIDTH for face in facts.faces)
    is_paper = may_be_paperwork and is_paperwork(large_grey)
    return replace(facts, is_graphic=graphics.is_graphic, is_text=graphics.is_text, is_paperwork=is_paper)


def _facts_of(picture: Image.Image, finder: FaceFinder | None, taken: float | None) -> PhotoFacts:
    """Return all that a small copy can tell."""
    faces = finder.find(picture) if finder else ()
    grey = np.asarray(picture.convert("L"))
    darkest, brightest = np.percentile(np.asarray(picture)[::2, ::2], [0.1, 99.9], axis=(0, 1))
    return PhotoFacts(
        faces=faces,
        sharpness=sharpness(grey, main_faces(faces)),
        brightest=round(brightest.max()),
        brightness=round(grey.mean()),
        contrast=round((brightest - darkest).max()),
        is_graphic=False,
        is_text=False,
        taken=taken,
        thumbnail=picture.resize((THUMBNAIL_SIDE, THUMBNAIL_SIDE), Image.Resampling.BILINEAR).tobytes(),
    )


def _within(size: tuple[int, int], long_side: int) -> tuple[int, int]:
    scale = min(long_side / max(size), 1)
    return max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)


def _camera_and_time(image: Image.Image) -> tuple[bool, float | None]:
    if "exif" not in image.info:
        return False, None
    try:
        exif = image.getexif()
        return _MAKE in exif, _seconds(re.findall(r"\d+", str(exif.get_ifd(_EXIF_FOLDER).get(_TIME_TAKEN))))
    except Exception:  # Damaged metadata raises anything, and is no fault of the photo.
        return False, None


def _time_in_name(name: str) -> float | None:
    found = _TIME_IN_NAME.search(name)
    return _seconds(found.groups()) if found else None


def _seconds(numbers: Sequence[str]) -> float | None:
    try:
        year, month, day, hour, minute, second = map(int, numbers[:6])
        return (datetime(year, month, day, hour, minute, second) - datetime(1970, 1, 1)).total_seconds()
    except ValueError:
        return None
