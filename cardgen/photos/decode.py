"""Open a photo of any kind, and turn its pixels into a small, upright sRGB JPEG with no metadata."""

import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image, ImageFilter

from cardgen.model import limits
from cardgen.model.geometry import Box, Matrix
from cardgen.model.photo import FramedPhoto, Opener, open_file
from cardgen.model.problem import CardgenError, error_at
from cardgen.photos.formats import HEAD_BYTES, picture_kind

# The limit that counts is ours, checked on opening. Pillow's would refuse a phone's largest photos.
Image.MAX_IMAGE_PIXELS = None
# Odd metadata is no concern of the user's: none of it is used but the orientation and the profile.
warnings.filterwarnings("ignore", module="PIL")

QUALITY = 88
BLUR_PIXELS = 48
_ORIENTATION = 0x0112
_Turn = Image.Transpose
# For each EXIF orientation: the transposition that rights it, and the same as a matrix on the unit square.
_RIGHTING = {
    2: (_Turn.FLIP_LEFT_RIGHT, Matrix(-1, 0, 0, 1, 1, 0)),
    3: (_Turn.ROTATE_180, Matrix(-1, 0, 0, -1, 1, 1)),
    4: (_Turn.FLIP_TOP_BOTTOM, Matrix(1, 0, 0, -1, 0, 1)),
    5: (_Turn.TRANSPOSE, Matrix(0, 1, 1, 0, 0, 0)),
    6: (_Turn.ROTATE_270, Matrix(0, 1, -1, 0, 1, 0)),
    7: (_Turn.TRANSVERSE, Matrix(0, -1, -1, 0, 1, 1)),
    8: (_Turn.ROTATE_90, Matrix(0, -1, 1, 0, 0, 1)),
}
_ORIENTATION_OF_TURN = {90: 6, 180: 3, 270: 8}


@cache
def _register_heif() -> None:
    import pillow_heif

    pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


@contextmanager
def opened(path: Path, opener: Opener | None) -> Iterator[Image.Image]:
    try:
        with open_file(path, opener) as file:
            kind = picture_kind(file.read(HEAD_BYTES))
            if kind is None:
                raise error_at(path, "this is not a JPEG, HEIC, PNG, WebP, AVIF, GIF, TIFF or BMP picture")
            if kind == "HEIF":
                _register_heif()
            with Image.open(file, formats=[kind]) as image:
                if (pixels := image.width * image.height) > limits.PHOTO_PIXELS:
                    most = limits.PHOTO_PIXELS // 10**6
                    raise error_at(path, f"the photo has {pixels / 10**6:,.0f} megapixels; the limit is {most}")
                yield image
    except CardgenError:
        raise
    except MemoryError:
        raise error_at(path, "there is not enough memory to read this photo; save a smaller copy") from None
    except Exception as error:  # Decoders raise anything from SyntaxError to RuntimeError on a damaged file.
        cause = getattr(error, "strerror", None) or "it is damaged or incomplete"
        raise error_at(path, f"cannot read this picture: {cause}") from error


def _orientation(image: Image.Image) -> int:
    """Of the pixels that `image` will give. The HEIF and TIFF readers right them themselves."""
    if image.format in ("HEIF", "TIFF") or (image.format == "PNG" and "exif" not in image.info):
        return 1
    with suppress(Exception):
        return int(image.getexif().get(_ORIENTATION, 1))
    return 1


def upright_size(path: Path, opener: Opener | None = None) -> tuple[int, int]:
    with opened(path, opener) as image:
        return (image.height, image.width) if 5 <= _orientation(image) <= 8 else image.size


def working_bytes(framed: FramedPhoto) -> int:
    """About how much memory developing takes. Only a baseline JPEG can be decoded at a reduced scale."""
    with opened(framed.photo.path, framed.photo.opener) as image:
        pixels = image.width * image.height
        if image.format in ("JPEG", "MPO") and not image.info.get("progressive"):
            return 4 * pixels // min(max(int(framed.window.width / framed.pixels[0]), 1), 8) ** 2
        return 9 * pixels


def render(framed: FramedPhoto) -> bytes:
    with opened(framed.photo.path, framed.photo.opener) as image:
        orientations = _orientation(image), _ORIENTATION_OF_TURN.get(framed.crop.rotate, 1)
        turns = [_RIGHTING[orientation] for orientation in orientations if orientation in _RIGHTING]
        shrink = framed.pixels[0] / framed.window.width
        image.draft(None, (math.ceil(image.width * shrink), math.ceil(image.height * shrink)))
        picture = _framed(_resamplable(image), turns, framed, image.info.get("icc_profile"))
    file = BytesIO()
    picture.info.clear()
    picture.save(file, "JPEG", quality=QUALITY)
    return file.getvalue()


def _framed(image: Image.Image, turns: list[tuple[_Turn, Matrix]], framed: FramedPhoto, profile: Any) -> Image.Image:
    width, height = framed.turned_size
    window = framed.window
    scale = framed.pixels[0] / window.width
    left, top = max(window.x, 0), max(window.y, 0)
    seen = Box(left, top, min(window.right, width) - left, min(window.bottom, height) - top)
    size = max(round(seen.width * scale), 1), max(round(seen.height * scale), 1)

    # The crop is taken back to the stored pixels, so that only the small result is ever turned.
    righting = Matrix(1 / image.width, 0, 0, 1 / image.height)
    for _, matrix in turns:
        righting = matrix @ righting
    crop = (Matrix(width, 0, 0, height) @ righting).inverse().bounds(seen)
    box = max(crop.x, 0), max(crop.y, 0), min(crop.right, image.width), min(crop.bottom, image.height)
    stored_size = size if righting.a else (size[1], size[0])
    picture = image.resize(stored_size, Image.Resampling.BICUBIC, box, reducing_gap=2)
    for turn, _ in turns:
        picture = picture.transpose(turn)
    picture = _in_srgb(picture, profile)
    if picture.size == framed.pixels:
        return picture
    ground = _blurred(picture, framed.pixels)
    ground.paste(picture, (round((left - window.x) * scale), round((top - window.y) * scale)))
    return ground


def _blurred(picture: Image.Image, pixels: tuple[int, int]) -> Image.Image:
    middle = Box(0, 0, *picture.size).fitted(pixels)
    box = (max(middle.x, 0), max(middle.y, 0), min(middle.right, picture.width), min(middle.bottom, picture.height))
    small = picture.resize((BLUR_PIXELS, BLUR_PIXELS), Image.Resampling.BOX, box)
    return small.filter(ImageFilter.GaussianBlur(2)).resize(pixels, Image.Resampling.BILINEAR)


def _resamplable(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        return image.convert("I").point(lambda value: value / 257 + 0.5).convert("L")
    if image.mode == "F":
        white = 255 if image.getextrema()[1] <= 1 else 1  # type: ignore[operator]
        return image.point(lambda value: value * white).convert("L")
    if image.has_transparency_data:
        return image if image.mode in ("RGBA", "LA") else image.convert("RGBA")
    if image.mode == "1":
        return image.convert("L")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _in_srgb(picture: Image.Image, profile: Any) -> Image.Image:
    alpha = picture.getchannel("A") if picture.mode in ("RGBA", "LA") else None
    colours = picture.convert(picture.mode[:-1]) if alpha else picture
    transform = _transform(profile, colours.mode) if isinstance(profile, bytes) and profile else None
    colours = transform.point(colours) if transform else colours.convert("RGB")
    return Image.composite(colours, Image.new("RGB", picture.size, "white"), alpha) if alpha else colours


@lru_cache(maxsize=16)
def _transform(profile: bytes, mode: str) -> Any:
    from PIL import ImageCms

    try:
        # Without its one-pixel cache a transform can serve several threads.
        flags = ImageCms.Flags.NOCACHE
        return ImageCms.buildTransform(BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB", flags=flags)
    except (ImageCms.PyCMSError, OSError):
        return None
