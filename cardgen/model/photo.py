"""A photo on disk, and one way of printing it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from typing import IO, Literal, NamedTuple

from cardgen.model.geometry import Box

Fit = Literal["auto", "cover", "whole"]
Opener = Callable[[], IO[bytes]]

# `auto` crops only this much away. Width is dearer, because friends stand side by side.
MOST_HEIGHT_LOST = 1 / 4
MOST_WIDTH_LOST = 1 / 5
# Faces are mostly in the upper part of a photo, so a crop starts this far down the spare height.
DEFAULT_DROP = 1 / 4


@dataclass(frozen=True)
class Photo:
    """`size` is in pixels with the photo upright; `digest` is of its bytes. One inside an archive has an `opener`."""

    path: Path
    size: tuple[int, int]
    digest: str
    opener: Opener | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Crop:
    """How a photo lies in its frame. `focus` is the point to keep in the middle, as shares of the turned photo."""

    fit: Fit = "auto"
    focus: tuple[float, float] | None = None
    zoom: float = 1
    rotate: int = 0


@dataclass(frozen=True)
class FramedPhoto:
    """A photo in a frame of so many `pixels`. `bleed` adds pixels outside it: left, top, right and bottom."""

    photo: Photo
    pixels: tuple[int, int]
    crop: Crop = field(default_factory=Crop)
    bleed: tuple[int, int, int, int] = (0, 0, 0, 0)
    # Whether a dark photo is lightened, to save ink.
    lifts_shadows: bool = False

    @cached_property
    def key(self) -> str:
        crop = self.crop
        settings = self.photo.digest, self.pixels, crop.fit, crop.focus, float(crop.zoom), crop.rotate, self.bleed
        lifted = "lifted" if self.lifts_shadows else ""
        return blake2b(f"{settings}{lifted}".encode(), digest_size=12).hexdigest()

    @property
    def pixels_with_bleed(self) -> tuple[int, int]:
        left, top, right, bottom = self.bleed
        return left + self.pixels[0] + right, top + self.pixels[1] + bottom

    def within(self, side: int) -> "FramedPhoto":
        """Return the same picture with at most so many pixels on its longer side."""
        scale = min(side / max(self.pixels), 1)
        width, height = (max(round(pixels * scale), 1) for pixels in self.pixels)
        left, top, right, bottom = (round(pixels * scale) for pixels in self.bleed)
        return replace(self, pixels=(width, height), bleed=(left, top, right, bottom))

    @property
    def turned_size(self) -> tuple[int, int]:
        width, height = self.photo.size
        return (height, width) if self.crop.rotate % 180 else (width, height)

    @property
    def covers(self) -> bool:
        if self.crop.fit != "auto":
            return self.crop.fit == "cover"
        if self.crop.focus or self.crop.zoom != 1:
            return True
        width, height = self.turned_size
        kept = Box(0, 0, width, height).fitted(self.pixels)
        lost_width = 1 - kept.width / width
        lost_height = 1 - kept.height / height
        return lost_width <= MOST_WIDTH_LOST + 1e-9 and lost_height <= MOST_HEIGHT_LOST + 1e-9

    @property
    def window(self) -> Box:
        """The frame laid on the turned photo, in its pixels. Past the photo's edge lies the blurred copy."""
        width, height = self.turned_size
        ratios = width / self.pixels[0], height / self.pixels[1]
        scale = (min(ratios) if self.covers else max(ratios)) / self.crop.zoom
        across, down = self.pixels[0] * scale, self.pixels[1] * scale
        if focus := self.crop.focus:
            x, y = focus[0] * width - across / 2, focus[1] * height - down / 2
        else:
            x, y = (width - across) / 2, (height - down) * DEFAULT_DROP
        return Box(kept_inside(x, width - across), kept_inside(y, height - down), across, down)


class RenderedPhoto(NamedTuple):
    """`jpeg` shows it over white. If any of it is transparent, `opacity` has a byte for each pixel, deflated."""

    jpeg: bytes
    opacity: bytes = b""


def kept_inside(start: float, spare: float) -> float:
    return min(max(start, 0), spare) if spare > 0 else spare / 2


def open_file(path: Path, opener: Opener | None) -> IO[bytes]:
    return opener() if opener else path.open("rb")
