"""Lay rectangles of different sizes on as few sheets as can be found quickly."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.model.geometry import Box, Size

_SLACK = 1e-6


class Laid(NamedTuple):
    """Where the rectangle of this `number` lies. One that is `turned` lies on its side."""

    number: int
    box: Box
    turned: bool


def packed(sizes: Sequence[Size], room: Size, gap: float) -> list[list[Laid]]:
    """Return what lies on each sheet. Every size must fit `room`, one way or the other."""
    largest_first = sorted(range(len(sizes)), key=lambda index: -sizes[index][0] * sizes[index][1])
    attempts = [_packed(sizes, largest_first, room, gap, turns) for turns in ((False, True), (True, False))]
    return min(attempts, key=len)


def _packed(
    sizes: Sequence[Size], order: list[int], room: Size, gap: float, turns: tuple[bool, bool]
) -> list[list[Laid]]:
    sheets: list[list[Laid]] = []
    for index in order:
        for sheet in [*sheets, []]:
            laid = _first_place(index, sizes[index], sheet, room, gap, turns)
            if laid:
                break
        assert laid
        if not sheet:
            sheets.append(sheet)
        sheet.append(laid)
    return sheets


def _first_place(
    index: int, size: Size, sheet: list[Laid], room: Size, gap: float, turns: tuple[bool, bool]
) -> Laid | None:
    """Return the highest free place that lies against the sheet's edges or against other rectangles."""
    lefts = sorted({0.0, *(laid.box.right + gap for laid in sheet)})
    tops = sorted({0.0, *(laid.box.bottom + gap for laid in sheet)})
    for turned in turns:
        width, height = size[::-1] if turned else size
        for top in tops:
            for left in lefts:
                box = Box(left, top, width, height)
                is_inside = box.right <= room[0] + _SLACK and box.bottom <= room[1] + _SLACK
                if is_inside and not any(box.grown(gap - _SLACK).overlaps(laid.box) for laid in sheet):
                    return Laid(index, box, turned)
    return None
