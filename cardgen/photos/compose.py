"""Lay a photo in its frame, as a small sRGB JPEG with no metadata."""

import math
import zlib
from io import BytesIO

from PIL import Image, ImageFilter, ImageStat

from cardgen.model.geometry import Box, Matrix
from cardgen.model.photo import FramedPhoto, RenderedPhoto
from cardgen.photos.colours import over_white
from cardgen.photos.decode import DecodedPhoto
from cardgen.photos.masters import pixels_of

QUALITY = 88
BLUR_PIXELS = 48
LIFTED_TO = 0.45
# As a gamma. A stronger one would show a night photo's noise.
STRONGEST_LIFT = 0.5


def compose(framed: FramedPhoto) -> RenderedPhoto:
    with pixels_of(framed.photo, framed.pixels[0] / framed.window.width) as pixels:
        picture = _in_window(pixels, framed, framed.window, framed.pixels)
        if any(framed.bleed):
            picture = _with_bleed(pixels, framed, picture)
    file = BytesIO()
    if picture.mode == "RGB":
        if framed.lifts_shadows:
            picture = _with_shadows_lifted(picture)
        picture.save(file, "JPEG", quality=QUALITY)
        return RenderedPhoto(file.getvalue())
    # Cut-out art has hard edges, which coarser colour would fringe.
    over_white(picture).save(file, "JPEG", quality=95, subsampling=0)
    return RenderedPhoto(file.getvalue(), zlib.compress(picture.getchannel("A").tobytes()))


def _with_shadows_lifted(picture: Image.Image) -> Image.Image:
    """Bring a dark photo's middle tone towards mid-grey. Black and white stay as they are."""
    middle = max(ImageStat.Stat(picture.convert("L")).median[0], 1) / 255
    if middle >= LIFTED_TO:
        return picture
    gamma = max(math.log(LIFTED_TO) / math.log(middle), STRONGEST_LIFT)
    return picture.point([round(255 * (shade / 255) ** gamma) for shade in range(256)] * 3)


def _in_window(pixels: DecodedPhoto, framed: FramedPhoto, window: Box, size: tuple[int, int]) -> Image.Image:
    """Past the photo's edge lies a blurred copy of it, or nothing if it has transparency."""
    width, height = framed.turned_size
    scale = size[0] / window.width
    seen = window.shared_with(Box(0, 0, width, height))
    seen_size = max(round(seen.width * scale), 1), max(round(seen.height * scale), 1)
    picture = pixels.cut(Matrix(1 / width, 0, 0, 1 / height).bounds(seen), seen_size, framed.crop.rotate)
    if picture.size == size:
        return picture
    ground = _blurred(picture, size) if picture.mode == "RGB" else Image.new("RGBA", size)
    ground.paste(picture, (round((seen.x - window.x) * scale), round((seen.y - window.y) * scale)))
    return ground


def _blurred(picture: Image.Image, size: tuple[int, int]) -> Image.Image:
    middle = Box(0, 0, *picture.size).fitted(size)
    box = (max(middle.x, 0), max(middle.y, 0), min(middle.right, picture.width), min(middle.bottom, picture.height))
    small = picture.resize((BLUR_PIXELS, BLUR_PIXELS), Image.Resampling.BOX, box)
    return small.filter(ImageFilter.GaussianBlur(2)).resize(size, Image.Resampling.BILINEAR)


def _with_bleed(pixels: DecodedPhoto, framed: FramedPhoto, inside: Image.Image) -> Image.Image:
    """Use the pixels that the crop left over. Where they run out, extend the edge."""
    window = framed.window
    width, height = framed.turned_size
    step = window.width / inside.width
    left_over = window.x, window.y, width - window.right, height - window.bottom
    sides = zip(left_over, framed.bleed, strict=True)
    left, top, right, bottom = (min(max(int(spare / step), 0), wanted) for spare, wanted in sides)
    size = left + inside.width + right, top + inside.height + bottom
    wider = Box(window.x - left * step, window.y - top * step, size[0] * step, size[1] * step)
    picture = _in_window(pixels, framed, wider, size).convert(inside.mode)
    picture.paste(inside, (left, top))
    return _edges_extended(picture, (framed.bleed[0] - left, framed.bleed[1] - top), framed.pixels_with_bleed)


def _edges_extended(picture: Image.Image, corner: tuple[int, int], size: tuple[int, int]) -> Image.Image:
    result = Image.new(picture.mode, size)
    result.paste(picture, corner)
    left, top = corner
    right, bottom = left + picture.width, top + picture.height
    width, height = size
    strips = [
        ((left, top, left + 1, bottom), (0, top, left, bottom)),
        ((right - 1, top, right, bottom), (right, top, width, bottom)),
        ((0, top, width, top + 1), (0, 0, width, top)),
        ((0, bottom - 1, width, bottom), (0, bottom, width, height)),
    ]
    for edge, (x0, y0, x1, y1) in strips:
        if x0 < x1 and y0 < y1:
            result.paste(result.crop(edge).resize((x1 - x0, y1 - y0), Image.Resampling.NEAREST), (x0, y0))
    return result
