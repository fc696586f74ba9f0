"""Measure how crisp a picture's edges are, whatever their contrast.

Across a crisp edge, one pixel makes most of the change that several make. Across a blurred one it makes its share.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cardgen.model.geometry import Box, Matrix

Grey = NDArray[np.uint8]
_SPAN = 7
_TILE = 40
# An edge must change by this many levels, or noise would pass for it.
_LEAST_CONTRAST = 24
_SMALLEST_FACE_PIXELS = 36
# Camera shake blurs one direction only.
_DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))
# A face's edges are softer than the best in a whole scene, and this puts both on one scale.
_FACE_ALLOWANCE = 1.25


def sharpness(grey: Grey, faces: Sequence[Box]) -> float:
    """Judge by the best of the faces, or else by the best part, so that a blurred background does no harm."""
    height, width = grey.shape
    boxes = [Matrix(width, 0, 0, height).bounds(face) for face in faces]
    parts = [grey[int(box.y) : int(box.bottom), int(box.x) : int(box.right)] for box in boxes]
    measured = [_crispness(part, min(part.shape) // 3) for part in parts if min(part.shape) >= _SMALLEST_FACE_PIXELS]
    if of_faces := [value for value in measured if value is not None]:
        return min(max(of_faces) * _FACE_ALLOWANCE, 1)
    of_whole = _crispness(grey, _TILE)
    # Fog and a plain sky have no edge to judge by.
    return 0.5 if of_whole is None else of_whole


def _crispness(grey: Grey, tile: int) -> float | None:
    """Return that of the worst direction, or None if there is no edge."""
    if min(grey.shape) < tile + 2 * _SPAN:
        return None
    levels = grey.astype(np.int16)
    by_direction = []
    for down, across in _DIRECTIONS:
        near = _largest_change(levels, down, across, 1, tile)
        far = _largest_change(levels, down, across, _SPAN, tile)
        has_edge = far >= max(_LEAST_CONTRAST, 0.35 * far.max())
        if has_edge.any():
            ratios = np.sort(near[has_edge] / far[has_edge])
            best = ratios[-max(len(ratios) // 12, 2) :]
            by_direction.append(float(best.mean()))
    return min(*by_direction, 1) if by_direction else None


def _largest_change(levels: NDArray[np.int16], down: int, across: int, span: int, tile: int) -> NDArray[np.int16]:
    """Return, for each tile, the largest change between two pixels that lie `span` steps apart."""
    margin = _SPAN // 2 + 1
    rows, columns = ((side - 2 * margin) // tile for side in levels.shape)

    def shifted(steps: int) -> NDArray[np.int16]:
        top, left = margin + steps * down, margin + steps * across
        return levels[top : top + rows * tile, left : left + columns * tile]

    change = np.abs(shifted(span - span // 2) - shifted(-(span // 2)))
    largest: NDArray[np.int16] = change.reshape(rows, tile, columns, tile).max(axis=(1, 3))
    return largest
