"""A picture in one colour."""

from functools import lru_cache, partial
from io import BytesIO

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from cardgen.model import fingerprint
from cardgen.model.colour import to_hex
from cardgen.model.photo import Photo
from cardgen.photos.decode import WHOLE, decoded, opened

# The shares of a picture that a ground covers.
_ALL = 0.99
_A_DISC = 0.7
_LEAST_CONTRAST = 40


@lru_cache(maxsize=256)
def tinted(photo: Photo, colour: str) -> Photo:
    """Beside darker parts, white stays white. A picture that fills its square or disc is a sign on a ground."""
    with opened(photo.path, photo.opener) as image, decoded(image, 1) as pixels:
        picture = pixels.cut(WHOLE, photo.size)
    grey = picture.convert("L")
    opacity = picture.convert("RGBA").getchannel("A")
    result = Image.new("RGB", picture.size, to_hex(colour))
    whiteness = grey.point(lambda shade: max(shade - 215, 0) * 255 // 40)
    has_white = ImageChops.multiply(whiteness, opacity).getextrema()[1] == 255
    covered = ImageStat.Stat(opacity).mean[0] / 255
    is_on_a_ground = covered > _ALL or (covered > _A_DISC and not has_white)
    sign = _sign_on_its_ground(grey, opacity) if is_on_a_ground else None
    if not sign and ImageChops.multiply(ImageOps.invert(whiteness), opacity).getextrema()[1] == 255:
        result.paste("white", mask=whiteness)
    result.putalpha(sign or opacity)
    file = BytesIO()
    result.save(file, "PNG", compress_level=1)
    return Photo(photo.path, photo.size, fingerprint.of(photo.digest, colour), partial(BytesIO, file.getvalue()))


def _sign_on_its_ground(grey: Image.Image, opacity: Image.Image) -> Image.Image | None:
    """Return a mask of what is lighter, or darker, than all of the picture's rim. Return None if nothing is."""
    small, small_opacity = (image.resize((64, 64), Image.Resampling.NEAREST) for image in (grey, opacity))
    solid = ImageOps.expand(small_opacity.point(lambda share: 255 * (share > 250)), 1)
    rim = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(3))).crop((1, 1, 65, 65))
    # A sign may touch the edge, so the rim's rarest shades are not taken for ground.
    shades = [shade for shade, count in enumerate(small.histogram(rim)) for _ in range(count)]
    if not shades:
        return None
    ground_from, ground_to = shades[len(shades) // 5], shades[-1 - len(shades) // 5]
    darkest, lightest = ImageStat.Stat(small, solid.crop((1, 1, 65, 65))).extrema[0]
    ground, sign = (ground_to, lightest) if lightest - ground_to > ground_from - darkest else (ground_from, darkest)
    if abs(sign - ground) < _LEAST_CONTRAST:
        return None

    def share_of_sign(shade: int) -> int:
        share = (shade - ground) / (sign - ground)
        return round(255 * min(max((share - 0.2) / 0.7, 0), 1))

    return ImageChops.multiply(grey.point(share_of_sign), opacity)
