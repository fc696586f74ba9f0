"""Tell screens of text, drawings and memes from photographs, by how much of them is one flat shade."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_TILE = 32
# Levels this close are one shade, after JPEG's noise.
_SAME_SHADE = 3
_STROKE_CONTRAST = 48
_PLAIN_ROW_RANGE = 24
_STROKES_IN_A_LINE = 10
# A comic has straight edges too, but less of it than this is lettering.
_LETTERED_IN_A_CHAT = 0.1


class Graphics(NamedTuple):
    is_graphic: bool = False
    is_text: bool = False


def graphics_in(grey: NDArray[np.uint8]) -> Graphics:
    rows, columns = (side // _TILE for side in grey.shape)
    if rows * columns < 16:
        return Graphics()
    cropped = grey[: rows * _TILE, : columns * _TILE].astype(np.int16)
    tiles = cropped.reshape(rows, _TILE, columns, _TILE).swapaxes(1, 2).reshape(-1, _TILE, _TILE)
    ground = np.median(tiles[:, ::2, ::2], axis=(1, 2), keepdims=True).astype(np.int16)
    from_ground = np.abs(tiles - ground)
    ground_share = (from_ground <= _SAME_SHADE).mean(axis=(1, 2))
    is_ink = from_ground > _STROKE_CONTRAST
    strokes_a_row = (is_ink[:, :, 1:] & ~is_ink[:, :, :-1]).sum(axis=2).max(axis=1)

    is_empty = ground_share > 0.97
    is_photo = ground_share < 0.4
    is_on_flat_ground = ~is_empty & ~is_photo & is_ink.any(axis=(1, 2))
    is_lettered = is_on_flat_ground & (strokes_a_row >= 3)
    photo, drawn, lettered = (float(kind.mean()) for kind in (is_photo, is_on_flat_ground, is_lettered))
    is_flat = photo < 0.2 and drawn > 1.5 * photo and drawn > 0
    # The straight edge of a speech bubble or a key is no drawing, though on a dark ground it shows as ink.
    is_edge = is_ink.all(axis=1).any(axis=1) | is_ink.all(axis=2).any(axis=1)
    edges = float((is_on_flat_ground & ~is_lettered & is_edge).mean())
    is_text = lettered > max(0.02, 0.5 * drawn) or lettered > max(_LETTERED_IN_A_CHAT, 0.5 * (drawn - edges))
    return Graphics(is_flat or _is_line_art(grey) or _has_caption_band(grey), is_text=is_flat and is_text)


def _has_caption_band(grey: NDArray[np.uint8]) -> bool:
    """Whether a line of lettering lies between two plain lines that cross the picture, as over a meme."""
    plain_rows = np.flatnonzero(np.ptp(grey, axis=1) <= _PLAIN_ROW_RANGE)
    for above, below in pairwise(plain_rows):
        is_one_line_high = 0.012 < (below - above) / len(grey) < 0.15
        if is_one_line_high and abs(int(grey[above, 0]) - int(grey[below, 0])) <= _PLAIN_ROW_RANGE:
            is_ink = np.abs(grey[(above + below) // 2].astype(np.int16) - grey[above, 0]) > _STROKE_CONTRAST
            if np.count_nonzero(is_ink[1:] & ~is_ink[:-1]) >= _STROKES_IN_A_LINE:
                return True
    return False


def _is_line_art(grey: NDArray[np.uint8]) -> bool:
    """However busy a drawing is, its shades change in steps. Those of a photograph mostly change by degrees."""
    rows = grey[::2].astype(np.int16)
    change = np.abs(rows[:, 2:] - rows[:, :-2])
    steps = np.count_nonzero(change > _STROKE_CONTRAST)
    by_degrees = np.count_nonzero((change > _SAME_SHADE) & (change <= _PLAIN_ROW_RANGE))
    return bool((change <= 1).mean() > 0.6 and steps > by_degrees)
