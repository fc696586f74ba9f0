"""Outlines, held as PDF path operators so that painting one costs nothing more."""

import math
from collections.abc import Iterable
from typing import NewType

from cardgen.model.geometry import Box, Point

Outline = NewType("Outline", str)

# How far a cubic's handles reach, as a share of the radius, to draw a quarter circle.
KAPPA = 0.5523


def numbers(*values: float) -> str:
    return ("%.3f " * len(values)) % values


def joined(outlines: Iterable[Outline]) -> Outline:
    return Outline(" ".join(outlines))


def line(points: Iterable[Point]) -> Outline:
    first, *rest = points
    return Outline(f"{numbers(*first)}m " + "".join([f"{x:.3f} {y:.3f} l " for x, y in rest]))


def polygon(points: Iterable[Point]) -> Outline:
    return Outline(line(points) + "h")


def rect(box: Box, radius: float = 0) -> Outline:
    if not radius:
        return Outline(numbers(*box) + "re")
    left = box.x
    top = box.y
    right = box.right
    bottom = box.bottom
    r = min(radius, box.width / 2, box.height / 2)
    k = r * (1 - KAPPA)
    return Outline(
        f"{numbers(left + r, top)}m {numbers(right - r, top)}l "
        f"{numbers(right - k, top, right, top + k, right, top + r)}c {numbers(right, bottom - r)}l "
        f"{numbers(right, bottom - k, right - k, bottom, right - r, bottom)}c {numbers(left + r, bottom)}l "
        f"{numbers(left + k, bottom, left, bottom - k, left, bottom - r)}c {numbers(left, top + r)}l "
        f"{numbers(left, top + k, left + k, top, left + r, top)}c h"
    )


def window(box: Box, radius: float, with_bleed: Box) -> Outline:
    """A rounded box, and the bleed that lies beside it. Use it with the even-odd rule."""
    if with_bleed == box:
        return rect(box, radius)
    if not radius:
        return rect(with_bleed)
    return joined([rect(with_bleed), rect(box), rect(box, radius)])


def oval(x: float, y: float, rx: float, ry: float) -> Outline:
    kx, ky = rx * KAPPA, ry * KAPPA
    return Outline(
        f"{numbers(x + rx, y)}m {numbers(x + rx, y + ky, x + kx, y + ry, x, y + ry)}c "
        f"{numbers(x - kx, y + ry, x - rx, y + ky, x - rx, y)}c "
        f"{numbers(x - rx, y - ky, x - kx, y - ry, x, y - ry)}c "
        f"{numbers(x + kx, y - ry, x + rx, y - ky, x + rx, y)}c h"
    )


def circle(x: float, y: float, radius: float) -> Outline:
    return oval(x, y, radius, radius)


def arch(x: float, y: float, half_width: float, rise: float) -> Outline:
    left = x - half_width
    right = x + half_width
    top = y - rise
    return Outline(f"{numbers(left, y)}m {numbers(x - half_width / 3, top, x + half_width / 3, top, right, y)}c")


def star(x: float, y: float, outer: float, inner: float, points: int) -> Outline:
    def corner(index: int) -> Point:
        radius = inner if index % 2 else outer
        angle = math.pi * index / points
        return x + radius * math.sin(angle), y - radius * math.cos(angle)

    return polygon(map(corner, range(2 * points)))
