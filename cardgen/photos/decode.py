"""Open a photo of any kind, and cut upright sRGB pictures from it."""

import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image

from cardgen.messages.problem import CardgenError, error_at
from cardgen.model import limits
from cardgen.model.geometry import Box, Matrix
from cardgen.model.photo import Opener, open_file
from cardgen.photos.colours import COLOUR_TAG_BYTES, ColourSpace, avif_colour_tag, colour_space, in_srgb, resamplable
from cardgen.photos.formats import picture_kind
from cardgen.photos.memory import MEMORY

# The limit that counts is ours, checked on opening. Pillow's would refuse a phone's largest photos.
Image.MAX_IMAGE_PIXELS = None
# Odd metadata is no concern of the user's, since so little of it is used.
warnings.filterwarnings("ignore", module="PIL")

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
WHOLE = Box(0, 0, 1, 1)


@cache
def _register_heif() -> None:
    import pillow_heif

    # No threads: photos are already spread over the cores, and each further thread keeps memory of its own.
    pillow_heif.register_heif_opener(depth_images=False, aux_images=False, decode_threads=0)


@contextmanager
def opened(path: Path, opener: Opener | None) -> Iterator[Image.Image]:
    """Open a picture without decoding it. A fault inside the block becomes an error that names the file."""
    try:
        with open_file(path, opener) as file:
            head = file.read(COLOUR_TAG_BYTES)
            kind = picture_kind(head)
            if kind is None:
                raise error_at(path, "this is not a JPEG, HEIC, PNG, WebP, AVIF, GIF, TIFF or BMP picture")
            if kind == "HEIF":
                _register_heif()
            with Image.open(file, formats=[kind]) as image:
                if (pixels := image.width * image.height) > limits.PHOTO_PIXELS:
                    most = limits.PHOTO_PIXELS // 10**6
                    raise error_at(path, f"the photo has {pixels / 10**6:,.0f} megapixels; the limit is {most}")
                if kind == "AVIF":
                    image.info["nclx_profile"] = avif_colour_tag(head)
                yield image
    except CardgenError:
        raise
    except MemoryError:
        raise error_at(path, "there is not enough memory to read this photo; save a smaller copy") from None
    except Exception as error:  # Decoders raise anything from SyntaxError to RuntimeError on a damaged file.
        cause = getattr(error, "strerror", None) or "it is damaged or incomplete"
        raise error_at(path, f"cannot read this picture: {cause}") from error


def orientation_of(image: Image.Image) -> int:
    """Of the pixels that `image` will give. The HEIF and TIFF readers right them themselves."""
    if image.format in ("HEIF", "TIFF") or (image.format == "PNG" and "exif" not in image.info):
        return 1
    with suppress(Exception):
        return int(image.getexif().get(_ORIENTATION, 1))
    return 1


def upright_size(path: Path, opener: Opener | None = None) -> tuple[int, int]:
    with opened(path, opener) as image:
        return (image.height, image.width) if 5 <= orientation_of(image) <= 8 else image.size


@dataclass(frozen=True)
class DecodedPhoto:
    """Pixels as they were stored. Only the small pictures that are cut from them are turned and converted."""

    image: Image.Image
    orientation: int
    colour_space: ColourSpace

    def cut(self, part: Box, size: tuple[int, int], rotate: int = 0) -> Image.Image:
        """Return a part, given in shares of the turned photo, as RGB or RGBA."""
        image = self.image
        orientations = self.orientation, _ORIENTATION_OF_TURN.get(rotate, 1)
        turns = [_RIGHTING[orientation] for orientation in orientations if orientation in _RIGHTING]
        righting = Matrix(1 / image.width, 0, 0, 1 / image.height)
        for _, matrix in turns:
            righting = matrix @ righting
        stored = righting.inverse().bounds(part)
        edges = max(stored.x, 0), max(stored.y, 0), min(stored.right, image.width), min(stored.bottom, image.height)
        stored_size = size if righting.a else (size[1], size[0])
        picture = image.resize(stored_size, Image.Resampling.BICUBIC, edges, reducing_gap=2)
        for turn, _ in turns:
            picture = picture.transpose(turn)
        picture = in_srgb(picture, self.colour_space)
        picture.info.clear()
        return picture


@contextmanager
def decoded(image: Image.Image, scale: float) -> Iterator[DecodedPhoto]:
    """Decode at this scale or larger, once there is memory for it. Only a baseline JPEG saves by a small scale."""
    orientation = orientation_of(image)
    is_baseline = image.format in ("JPEG", "MPO") and not image.info.get("progressive")
    pixels = image.width * image.height
    if image.format != "HEIF":  # There a draft is the thumbnail, which is not good enough to print.
        image.draft(None, (math.ceil(image.width * scale), math.ceil(image.height * scale)))
    with MEMORY.reserved(4 * image.width * image.height if is_baseline else 9 * pixels):
        image.load()
        yield DecodedPhoto(resamplable(image), orientation, colour_space(image))
