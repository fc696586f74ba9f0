"""A picture in one colour."""

from functools import lru_cache, partial
from io import BytesIO
from typing import cast

from PIL import Image, ImageChops, ImageOps

from cardgen.model import fingerprint
from cardgen.model.colour import to_hex
from cardgen.model.photo import Photo
from cardgen.photos.decode import WHOLE, decoded, opened


@lru_cache(maxsize=256)
def tinted(photo: Photo, colour: str) -> Photo:
    """Beside darker parts, white stays white. A picture with no transparency is taken for a shape on a ground."""
    with opened(photo.path, photo.opener) as image, decoded(image, 1) as pixels:
        picture = pixels.cut(WHOLE, photo.size)
    grey = picture.convert("L")
    result = Image.new("RGB", picture.size, to_hex(colour))
    if picture.mode == "RGB":
        has_light_ground = cast(int, grey.getpixel((0, 0))) > 127
        result.putalpha(ImageOps.invert(grey) if has_light_ground else grey)
    else:
        opacity = picture.getchannel("A")
        whiteness = grey.point(lambda shade: max(shade - 215, 0) * 255 // 40)
        if ImageChops.multiply(ImageOps.invert(whiteness), opacity).getextrema()[1] == 255:
            result.paste("white", mask=whiteness)
        result.putalpha(opacity)
    file = BytesIO()
    result.save(file, "PNG", compress_level=1)
    return Photo(photo.path, photo.size, fingerprint.of(photo.digest, colour), partial(BytesIO, file.getvalue()))
