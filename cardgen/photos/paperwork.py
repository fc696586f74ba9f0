"""Tell a photographed page, receipt or screen from other photos: at its middle lie lines of print on a plain ground."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image

_CELL = 8
_WINDOW = 64
_ANGLES = np.radians(np.arange(0, 180, 4))
# The share of the picture that has to be print.
_LEAST_PRINT = 0.02
_MOST_TRIED = 40


def is_paperwork(grey: NDArray[np.uint8]) -> bool:
    """Judge a picture some 1,000 pixels across. The print may be large or small, dark or light, at any angle."""
    picture = grey
    for _ in range(3):
        if min(picture.shape) < 2 * _WINDOW:
            break
        if _has_print(picture) or _has_print(255 - picture):
            return True
        picture = np.asarray(Image.fromarray(picture).reduce(2))
    return False


def _has_print(picture: NDArray[np.uint8]) -> bool:
    """Look for dark print. The ground at each place is the lightest that is near it."""
    rows, columns = (length // _CELL for length in picture.shape)
    strips = picture[: rows * _CELL, : columns * _CELL].reshape(rows, _CELL, -1)
    lightest = np.pad(strips.max(axis=1).reshape(rows, columns, _CELL).max(axis=2), 1, mode="edge")
    shifts = [lightest[down : down + rows, across : across + columns] for down in range(3) for across in range(3)]
    ground = np.max(shifts, axis=0).astype(np.float32)

    def darker_than(share: float) -> NDArray[np.bool_]:
        level = (ground - share * (ground + 40)).clip(0).astype(np.uint8)
        return np.asarray(strips < level.repeat(_CELL, axis=1)[:, None, :])

    def share_of_windows(pixels: NDArray[np.bool_]) -> NDArray[np.floating]:
        by_cell = pixels.sum(axis=1, dtype=np.uint8).reshape(rows, columns, _CELL).sum(axis=2, dtype=np.float32)
        return np.asarray(_in_windows(by_cell).sum(axis=(2, 3)) / _WINDOW**2)

    is_ink = darker_than(0.17)
    ink_share = share_of_windows(is_ink)
    ground_share = 1 - share_of_windows(darker_than(0.09))
    grounds = _in_windows(ground)
    is_even = np.ptp(grounds, axis=(2, 3)) < 0.14 * grounds.max(axis=(2, 3)) + 6
    # Print is ink or paper. Fur and grass have every shade between.
    is_crisp = 1 - ground_share < 1.9 * ink_share
    places = np.argwhere(is_even & is_crisp & (ground_share > 0.5) & (ink_share > 0.025) & (ink_share < 0.4))
    needed = max(_LEAST_PRINT * ink_share.size, 5)
    if len(places) < needed:
        return False

    ink = is_ink.reshape(rows * _CELL, -1)
    tried = places[:: len(places) // _MOST_TRIED + 1]
    corners = tried * (_WINDOW // 2)
    angles = np.array([_angle_of_lines(ink[y : y + _WINDOW, x : x + _WINDOW]) for y, x in corners])
    # The lines of one page all run the same way.
    runs_alike = np.abs(np.sin(angles[:, None] - angles[None, :])) < 0.15
    is_print = runs_alike[np.argmax(runs_alike.sum(axis=1))]
    if is_print.mean() * len(places) < needed or is_print.mean() < 0.33:
        return False
    # A cat on a newspaper has its print round the edge.
    from_middle = np.abs((corners[is_print] + _WINDOW / 2) / picture.shape - 0.5).max(axis=1)
    return bool(from_middle.min() < 0.2)


def _in_windows(by_cell: NDArray[np.floating]) -> NDArray[np.floating]:
    """Return the cells of each window. Neighbouring windows overlap by half."""
    side = _WINDOW // _CELL
    return np.lib.stride_tricks.sliding_window_view(by_cell, (side, side))[:: side // 2, :: side // 2]


def _angle_of_lines(ink: NDArray[np.bool_]) -> float:
    """Return the angle of the ink's lines, or NaN unless they have gaps between them and are broken as letters are."""
    down, across = np.nonzero(ink)
    heights = np.rint(np.outer(np.cos(_ANGLES), down - 32) + np.outer(np.sin(_ANGLES), across - 32)).astype(int) + 48
    profiles = np.array([np.bincount(row, minlength=97) for row in heights])
    # Seen along its lines, print has the most uneven profile.
    best = int(np.argmax((profiles.astype(float) ** 2).sum(axis=1)))
    profile = profiles[best]
    is_band = profile > 0.2 * profile.max()
    edges = np.flatnonzero(np.diff(is_band.astype(int), prepend=0, append=0))
    bands = [(start, end) for start, end in edges.reshape(-1, 2) if end - start >= 3]
    if len(bands) < 2 or profile[~is_band].sum() > 0.15 * profile.sum():
        return math.nan
    # A stripe or a slat goes on unbroken, and a letter does not.
    step_down, step_across = -np.sin(_ANGLES[best]), np.cos(_ANGLES[best])
    next_down = np.clip(np.rint(down + 2 * step_down).astype(int), 0, _WINDOW - 1)
    next_across = np.clip(np.rint(across + 2 * step_across).astype(int), 0, _WINDOW - 1)
    return float(_ANGLES[best]) if ink[next_down, next_across].mean() < 0.86 else math.nan
