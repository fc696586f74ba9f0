"""Compare a finished page with its reference picture. `make references` renews them."""

import math
import os

import pytest
from PIL import Image, ImageChops

from tests.support.running import ROOT

MANY_TIMES_FINER = 3
# A pixel differs if any channel is off by more than this, of 255. Renderers vary by less.
SHADE_TOLERANCE = 24
PIXELS_TOLERATED = 6
REFERENCES = ROOT / "tests" / "references"
FAILURES = ROOT / "picture-failures"


def small_picture(page, per_mm=1.5, box=None):
    """Rendered finer and then averaged, so that a hairline leaves the same grey whatever the renderer."""
    scale = per_mm * MANY_TIMES_FINER
    picture = page.picture(scale)
    if box:
        x, y, width, height = (round(side * scale) for side in box)
        picture = picture.crop((x, y, x + width, y + height))
    return picture.reduce(MANY_TIMES_FINER)


def side_by_side(pictures, columns):
    width = max(picture.width for picture in pictures)
    height = max(picture.height for picture in pictures)
    rows = math.ceil(len(pictures) / columns)
    sheet = Image.new("RGB", (min(columns, len(pictures)) * width, rows * height), "white")
    for index, picture in enumerate(pictures):
        row, column = divmod(index, columns)
        sheet.paste(picture, (column * width, row * height))
    return sheet


def differing_pixels(first, second):
    """A mask that is white where they differ."""
    red, green, blue = ImageChops.difference(first, second).split()
    largest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return largest.point(lambda shade: 255 if shade > SHADE_TOLERANCE else 0)


def assert_looks_like(name, picture):
    path = REFERENCES / f"{name}.png"
    if os.environ.get("CARDGEN_RENEW_REFERENCES"):
        path.parent.mkdir(parents=True, exist_ok=True)
        # Fewer shades make a file of half the size, and stay far within the tolerance.
        picture.point(lambda shade: round(shade / 17) * 17).save(path, optimize=True)
    assert path.exists(), f'there is no reference for {name}; run "make references"'
    with Image.open(path) as stored:
        expected = stored.convert("RGB")
    mask = differing_pixels(expected, picture.crop((0, 0, *expected.size)))
    count = mask.histogram()[255]
    if count > PIXELS_TOLERATED or expected.size != picture.size:
        shown = _save_failure(name, expected, picture, mask)
        pytest.fail(f"{count} pixels differ from {path.name}. Expected, got and the difference are in {shown}")


def _save_failure(name, expected, got, mask):
    faded = Image.blend(expected, Image.new("RGB", expected.size, "white"), 0.8)
    faded.paste("red", mask=mask)
    FAILURES.mkdir(exist_ok=True)
    path = FAILURES / f"{name.replace('/', '-')}.png"
    side_by_side([expected, got, faded], columns=3).save(path)
    return path
