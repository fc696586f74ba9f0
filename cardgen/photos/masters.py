"""A HEIC or AVIF cannot be decoded at a reduced scale. So each is decoded once, into a smaller JPEG in the cache."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from PIL import Image

from cardgen.model.photo import Photo
from cardgen.photos import cache
from cardgen.photos.decode import WHOLE, DecodedPhoto, decoded, opened

SHORT_SIDE = 2000
QUALITY = 92
_SLOW_FORMATS = ("HEIF", "AVIF")


@contextmanager
def pixels_of(photo: Photo, scale: float) -> Iterator[DecodedPhoto]:
    """Decode a photo at this scale or larger. The result is the same whether or not its master was in the cache."""
    master_scale = min(SHORT_SIDE / min(photo.size), 1)
    with opened(photo.path, photo.opener) as image:
        master_will_do = min(scale, 1) <= master_scale and not image.has_transparency_data
        if image.format in _SLOW_FORMATS and master_will_do:
            image = Image.open(BytesIO(_master(photo, image, master_scale)))
            scale /= master_scale
        with decoded(image, scale) as pixels:
            yield pixels


def _master(photo: Photo, image: Image.Image, scale: float) -> bytes:
    key = f"{cache.MASTER_PREFIX}{photo.digest[:32]}"
    if stored := cache.load(key):
        return stored
    width, height = photo.size
    with decoded(image, scale) as pixels:
        picture = pixels.cut(WHOLE, (round(width * scale), round(height * scale)))
        image.close()
    file = BytesIO()
    picture.save(file, "JPEG", quality=QUALITY)
    cache.store(key, file.getvalue())
    return file.getvalue()
