"""A HEIC or AVIF cannot be decoded at a reduced scale. So each is decoded once, into a JPEG in the cache, which can."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from PIL import Image

from cardgen.model.photo import Photo
from cardgen.photos.colours import colour_space
from cardgen.photos.decode import DecodedPhoto, decoded, opened, orientation_of
from cardgen.system import cache

# A master is smaller than its photo by a whole number, which is quick, and keeps at least this on its short side.
SHORT_SIDE = 1500
# A deeper zoom than this, which prints at 225 dpi, gets a second master of the photo's full size.
MOST_ENLARGEMENT = 4 / 3
QUALITY = 92
_SLOW_FORMATS = ("HEIF", "AVIF")


@contextmanager
def pixels_of(photo: Photo, scale: float) -> Iterator[DecodedPhoto]:
    """Decode a photo for use at this scale. The result is the same whether or not its master was in the cache."""
    reduction = max(min(photo.size) // SHORT_SIDE, 1)
    if scale * reduction > MOST_ENLARGEMENT:
        reduction = 1
    with opened(photo.path, photo.opener) as image:
        if image.format not in _SLOW_FORMATS or image.has_transparency_data:
            with decoded(image, scale) as pixels:
                yield pixels
            return
        as_stored = orientation_of(image), colour_space(image)
        master = Image.open(BytesIO(_master(photo, image, reduction)))
        with decoded(master, scale * reduction) as pixels:
            yield DecodedPhoto(pixels.image, *as_stored)


def _master(photo: Photo, image: Image.Image, reduction: int) -> bytes:
    """Its pixels are neither turned nor converted, which costs far less on the small pictures cut from it."""
    key = f"{cache.MASTER_PREFIX}{photo.digest[:32]}-{reduction}"
    if stored := cache.load(key):
        return stored
    file = BytesIO()
    with decoded(image, 1) as pixels:
        picture = pixels.image.reduce(reduction) if reduction > 1 else pixels.image
        picture.save(file, "JPEG", quality=QUALITY, xmp=b"", comment=b"")
        image.close()
    cache.store(key, file.getvalue())
    return file.getvalue()
