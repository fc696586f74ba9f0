"""Size the tray. Cards lie flat in a row of wells, loose parts fill one more, and flat things lie on top of all."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardgen.model.geometry import Size
from cardgen.pieces.boxes.contents import PLAY

# Stacks are split only when they are higher than this, and grow past it only to keep the tray on the paper.
HANDY_HEIGHT = 45
TALLEST = 160
LOWEST_WELL = 20
NARROWEST_WELL = 30
# A longer tray would be limp in home card.
LONGEST = 240


class Stack(NamedTuple):
    name: str
    size: Size
    thickness: float


@dataclass(frozen=True)
class Load:
    """`loose` is the room that tokens and dice take, in cubic mm, and `largest_loose` the longest side among them."""

    decks: Sequence[Stack]
    flat: Sequence[Stack]
    loose: float = 0
    largest_loose: float = 0


class Well(NamedTuple):
    name: str
    length: float


@dataclass(frozen=True)
class Packing:
    """The tray's inside measures. The dividers stop at `well_height`, under the flat things."""

    length: float
    width: float
    height: float
    well_height: float
    wells: Sequence[Well]


def packing(load: Load, longest: float, widest: float, stock: float) -> Packing | None:
    """Return None if no tray within these measures holds the load."""
    sides = [max(deck.size) for deck in load.decks] + [min(thing.size) for thing in load.flat]
    width = math.ceil(max([*sides, load.largest_loose, NARROWEST_WELL]) + PLAY)
    least_length = max((max(thing.size) + PLAY for thing in load.flat), default=0)
    if width > widest or least_length > longest:
        return None
    longest = max(min(longest, LONGEST), least_length)
    for most in range(HANDY_HEIGHT, TALLEST + 1):
        counts = [math.ceil(deck.thickness / most) for deck in load.decks]
        stacks = [deck.thickness / count for deck, count in zip(load.decks, counts, strict=True)]
        wells = [
            Well(deck.name, min(deck.size) + PLAY + stock)
            for deck, count in zip(load.decks, counts, strict=True)
            for _ in range(count)
        ]
        well_height = math.ceil(max([*stacks, LOWEST_WELL]))
        if load.loose:
            room = max(longest - sum(well.length for well in wells), 1)
            well_height = max(well_height, min(math.ceil(load.loose / width / min(room, 80)), most))
            wells.append(Well("", max(load.loose / width / well_height, load.largest_loose + PLAY, NARROWEST_WELL)))
        length = sum(well.length for well in wells)
        if length <= longest:
            height = well_height + sum(thing.thickness for thing in load.flat) + PLAY
            return _lengthened(Packing(length, width, math.ceil(height), well_height, wells), least_length)
    return None


def _lengthened(packed: Packing, least: float) -> Packing:
    """The wells share what the flat things need beyond them."""
    length = math.ceil(max(packed.length, least, packed.width))
    wells = [well._replace(length=well.length * length / packed.length) for well in packed.wells]
    return replace(packed, length=length, wells=wells)
