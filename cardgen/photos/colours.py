"""Bring a picture of any depth and colour space to 8-bit sRGB."""

import re
from functools import lru_cache
from io import BytesIO
from typing import Any, NamedTuple, cast

from PIL import Image

from cardgen.photos.formats import HLG, PQ, WIDE_PRIMARIES

# An AVIF's colour tag lies within this much of its start.
COLOUR_TAG_BYTES = 4096


class ColourSpace(NamedTuple):
    """An ICC profile, or the numbers that ITU-T H.273 gives to the primaries and the transfer curve."""

    profile: bytes = b""
    primaries: int = 1
    transfer: int = 1


def colour_space(image: Image.Image) -> ColourSpace:
    profile = image.info.get("icc_profile")
    tag = image.info.get("nclx_profile") or {}
    return ColourSpace(
        profile if isinstance(profile, bytes) else b"",
        tag.get("color_primaries", 1),
        tag.get("transfer_characteristics", 1),
    )


def avif_colour_tag(head: bytes) -> dict[str, int]:
    """Pillow does not read it. In a file with a gain map it may be that of another picture, so it is not used."""
    found = re.search(rb"(?s)colrnclx\0(.)\0(.)", head)
    if not found or b"tmap" in head:
        return {}
    return {"color_primaries": ord(found[1]), "transfer_characteristics": ord(found[2])}


def resamplable(image: Image.Image) -> Image.Image:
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


def in_srgb(picture: Image.Image, space: ColourSpace) -> Image.Image:
    """Return RGB, or RGBA if any of the picture is transparent."""
    if picture.mode not in ("RGBA", "LA"):
        return _converted(picture, space)
    opacity = picture.getchannel("A")
    colours = _converted(picture.convert(picture.mode[:-1]), space)
    if opacity.getextrema() != (255, 255):
        colours.putalpha(opacity)
    return colours


def over_white(picture: Image.Image) -> Image.Image:
    if picture.mode == "RGB":
        return picture
    return Image.composite(picture.convert("RGB"), Image.new("RGB", picture.size, "white"), picture.getchannel("A"))


def _converted(picture: Image.Image, space: ColourSpace) -> Image.Image:
    if space.transfer in (PQ, HLG) or (space.primaries in WIDE_PRIMARIES and not space.profile):
        # Only such photos pay for numpy's import.
        from cardgen.photos.hdr import tone_mapped

        return tone_mapped(picture.convert("RGB"), space.primaries, space.transfer)
    transform = _transform(space.profile, picture.mode) if space.profile else None
    return cast(Image.Image, transform.point(picture)) if transform else picture.convert("RGB")


@lru_cache(maxsize=16)
def _transform(profile: bytes, mode: str) -> Any:
    from PIL import ImageCms

    try:
        # Without its one-pixel cache a transform can serve several threads.
        flags = ImageCms.Flags.NOCACHE
        return ImageCms.buildTransform(BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB", flags=flags)
    except (ImageCms.PyCMSError, OSError):
        return None
