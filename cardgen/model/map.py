"""The map: a grid of hex cells, one letter each, and the areas and borders that follow from it."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from cardgen.model import limits
from cardgen.model.schema import Colour, Name, Position, Schema, Text

WATER = "."
SPOT_MM = 17
Cell = tuple[int, int]
_Node = TypeVar("_Node", bound=Hashable)


class AreaKind(Schema):
    name: Text
    icon: str
    fill: Colour
    accent: Colour
    pattern: Literal["none", "arcs", "dots", "zigzag", "furrows", "check"] = "none"


class Area(Schema):
    """`players` closes the area when fewer than that many play."""

    name: Annotated[str, Field(min_length=1, max_length=80)]
    kind: Name
    spots: Annotated[int, Field(ge=1, le=limits.AREA_SPOTS)]
    players: Annotated[int, Field(ge=1, le=12)] = 1
    props: Annotated[tuple[str, ...], Field(max_length=6)] = ()


class SeaProp(Schema):
    prop: str
    at: Position
    size: Annotated[float, Field(ge=1, le=100)] = 20


class Map(Schema):
    """`header` names the layout at the top of the board; `rounds` is the length of the round track."""

    header: Name | None = None
    rounds: Annotated[int, Field(ge=1, le=110)] = 30
    kinds: Annotated[dict[Name, AreaKind], Field(min_length=1, max_length=10)]
    grid: Annotated[str, Field(max_length=40_000)]
    areas: Annotated[dict[Name, Area], Field(min_length=1, max_length=200)]
    sea: Annotated[tuple[SeaProp, ...], Field(max_length=100)] = ()

    @cached_property
    def rows(self) -> list[list[str]]:
        return [row.split() for row in self.grid.rstrip().split("\n")]

    @cached_property
    def cells(self) -> dict[Cell, str]:
        """The area of each land cell, by row and column."""
        return {(r, c): area for r, row in enumerate(self.rows) for c, area in enumerate(row) if area != WATER}

    @cached_property
    def cells_of(self) -> dict[str, list[Cell]]:
        found: dict[str, list[Cell]] = {}
        for cell, area in self.cells.items():
            found.setdefault(area, []).append(cell)
        return found

    @cached_property
    def neighbours(self) -> dict[str, list[str]]:
        return {
            area: sorted({self.cells.get(near, area) for cell in cells for near in around(cell)} - {area})
            for area, cells in self.cells_of.items()
        }

    def open_areas(self, players: int) -> dict[str, Area]:
        return {letter: area for letter, area in self.areas.items() if area.players <= players}


def around(cell: Cell) -> list[Cell]:
    """The six cells next to one, clockwise from the upper right. Odd rows sit half a cell to the right."""
    row, column = cell
    right = column + row % 2
    above, below = row - 1, row + 1
    return [
        (above, right),
        (row, column + 1),
        (below, right),
        (below, right - 1),
        (row, column - 1),
        (above, right - 1),
    ]


def flood(start: Iterable[_Node], steps: Callable[[_Node], Iterable[_Node]]) -> set[_Node]:
    reached = set(start)
    waiting = list(reached)
    while waiting:
        found = set(steps(waiting.pop())) - reached
        reached |= found
        waiting += found
    return reached


@dataclass(frozen=True)
class FreeToken:
    """The card `name` gives a token in an area of `kind`, in each round that is a multiple of `every`."""

    name: str
    kind: str
    every: int


@dataclass(frozen=True)
class MapRules:
    """What a game's rules print on its map."""

    open_kind: str
    price_rises_in: int
    free_token: FreeToken | None
