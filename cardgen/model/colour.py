"""The palette. A colour is a palette name or `#RRGGBB`."""

import re
from functools import cache

from cardgen.messages.phrases import unknown

PALETTE = {
    "ink": "#1B1726",
    "black": "#000000",
    "white": "#FFFFFF",
    "grey": "#5D6580",
    "yellow": "#FFD23F",
    "orange": "#FF9440",
    "red": "#EE4443",
    "pink": "#FF5C9D",
    "purple": "#7B55E0",
    "blue": "#2F7FEA",
    "teal": "#16B5A5",
    "green": "#5DBE55",
    "butter": "#FFEBA1",
    "peach": "#FFD2B0",
    "blush": "#FFCADD",
    "lilac": "#D9CBFF",
    "sky": "#B5E1FF",
    "mint": "#BFF0DA",
    "lime": "#D5EE9A",
    "cream": "#FFF6E3",
    "fog": "#DDE2EC",
    "sand": "#F6DFAE",
    "night": "#37346E",
    "slate": "#7C86A3",
    "wood": "#D79A5B",
    "brown": "#8A5A3C",
}
SKIN_TONES = {"1": "#FFDBB4", "2": "#F2BE90", "3": "#D99A68", "4": "#B87444", "5": "#94603F"}

_HEX = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")


@cache
def to_hex(colour: str) -> str:
    if colour in PALETTE:
        return PALETTE[colour]
    if not _HEX.fullmatch(colour):
        raise ValueError(unknown("colour", colour, PALETTE) + ' (a palette name, or "#RRGGBB" in quotes)')
    digits = colour[1:].upper()
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


def channels(colour: str) -> tuple[int, int, int]:
    red, green, blue = bytes.fromhex(to_hex(colour)[1:])
    return red, green, blue


@cache
def mix(colour: str, towards: str, share: float) -> str:
    pairs = zip(channels(colour), channels(towards), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02X}" for a, b in pairs)


def lightness(colour: str) -> float:
    red, green, blue = channels(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def contrast(first: str, second: str) -> float:
    """Return the ratio that WCAG 2 defines, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in channels(colour))
    red, green, blue = (share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def readable_on(colour: str) -> str:
    return max("ink", "white", key=lambda text: contrast(text, colour))


def tint_of(colour: str) -> str:
    """Return a shade that shows, softly, on the colour itself."""
    return mix(colour, "ink", 0.08) if lightness(colour) > 0.88 else mix(colour, "white", 0.3)
