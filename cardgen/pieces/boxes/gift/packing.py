"""Size the tray. Cards lie flat in a row of wells, loose parts fill one more, and flat things lie on top of all."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardgen.pieces.boxes.contents import PLAY, Stack

# A stack that is lower than this is never split.
HANDY_HEIGHT = 45
TALLEST = 160
LOWEST_WELL = 20
NARROWEST_WELL = 30
# A longer tray would be limp in home card.
LONGEST = 240


@dataclass(frozen=True)
class Load:
    """What a tray must hold.

    `loose` is the room that tokens and dice take, in cubic mm, and `largest_loose` the longest side among them.
    """

    decks: Sequence[Stack]
    flat: Sequence[Stack]
    loose: float = 0
    largest_loose: float = 0


class Well(NamedTuple):
    """One compartment of the tray. `filled` is the height of what lies in it."""

    name: str
    length: float
    filled: float = math.inf


@dataclass(frozen=True)
class Packing:
    """The tray's inside measures. The dividers stop at `well_height`, under the flat things."""

    length: float
    width: float
    height: float
    well_height: float
    wells: Sequence[Well]


def packings(load: Load, longest: float, widest: float, stock: float) -> Iterator[Packing]:
    """Yield each tray within these measures that holds the load, from the lowest to the tallest."""
    sides = [max(deck.size) for deck in load.decks] + [min(thing.size) for thing in load.flat]
    width = math.ceil(max([*sides, load.largest_loose, NARROWEST_WELL]) + PLAY)
    least_length = max((max(thing.size) + PLAY for thing in load.flat), default=0)
    if width > widest or least_length > longest:
        return
    longest = max(min(longest, LONGEST), least_length)
    well_counts = set()
    for most in range(HANDY_HEIGHT, TALLEST + 1):
        wells, well_height = _wells(load, most, width, longest, stock)
        length = sum(well.length for well in wells)
        if length <= longest and len(wells) not in well_counts:
            well_counts.add(len(wells))
            height = well_height + _height_on_top(load.flat, wells, width, well_height) + PLAY
            yield _lengthened(Packing(length, width, math.ceil(height), well_height, wells), least_length)


def _wells(load: Load, most: int, width: float, longest: float, stock: float) -> tuple[list[Well], float]:
    """Return the wells, and their height, when no stack is higher than `most`."""
    wells: list[Well] = []
    height = LOWEST_WELL
    for deck in load.decks:
        count = math.ceil(deck.thickness / most)
        wells += [Well(deck.name, min(deck.size) + PLAY + stock, deck.thickness / count)] * count
        height = max(height, math.ceil(deck.thickness / count))
    if load.loose:
        room = max(longest - sum(well.length for well in wells), 1)
        height = max(height, min(math.ceil(load.loose / width / min(room, 80)), most))
        wells.append(Well("", max(load.loose / width / height, load.largest_loose + PLAY, NARROWEST_WELL)))
    return wells, height


def _height_on_top(flat: Sequence[Stack], wells: Sequence[Well], width: float, well_height: float) -> float:
    """Return the height that the flat things add. Small ones, such as slips, lie in a well with room to spare."""
    emptiest = min(wells, key=lambda well: well.filled, default=Well("", 0))
    spare = well_height - emptiest.filled
    height = 0.0
    for thing in flat:
        if thing.thickness <= spare and min(thing.size) + PLAY <= emptiest.length and max(thing.size) + PLAY <= width:
            spare -= thing.thickness
        else:
            height += thing.thickness
    return height


def _lengthened(packed: Packing, least: float) -> Packing:
    """Return the tray made long enough for the flat things. The wells share what is added."""
    length = math.ceil(max(packed.length, least, packed.width))
    wells = [well._replace(length=well.length * length / packed.length) for well in packed.wells]
    return replace(packed, length=length, wells=wells)
