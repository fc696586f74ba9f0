"""Whether a map's grid and its list of areas agree. This holds for any game with a map, rules or none."""

import re
from collections.abc import Iterator

from cardgen.messages.phrases import quoted, unknown
from cardgen.messages.problem import Location, Problem, SourceMap
from cardgen.model import limits
from cardgen.model.map import Cell, Map, around, flood


def map_faults(board: Map, places: SourceMap) -> Iterator[Problem]:
    """Yield each way in which the grid and the areas disagree."""
    rows, columns = len(board.rows), max(map(len, board.rows))
    if max(rows, columns) > limits.MAP_CELLS:
        most = limits.MAP_CELLS
        yield Problem(places.at("grid"), f"the grid is {columns} x {rows} cells; the limit is {most} x {most}")
        return
    for letter, cells in board.cells_of.items():
        if letter not in board.areas:
            message = f'{quoted(letter)} is on the grid but not under "areas"; add it, or put a space between cells'
            yield Problem(_cell_place(board, places, cells[0]), message)
        elif stray := _cut_off(set(cells), cells[0]):
            message = f"{board.areas[letter].name} ({letter}) is split: this part does not touch the rest"
            yield Problem(_cell_place(board, places, min(stray)), message)
    named: dict[str, str] = {}
    for letter, area in board.areas.items():
        if letter not in board.cells_of:
            yield Problem(places.at_key("areas", letter), f"{area.name} ({letter}) has no cell on the grid")
        if area.kind not in board.kinds:
            yield Problem(places.at("areas", letter, "kind"), unknown("kind", area.kind, board.kinds))
        if (first := named.setdefault(area.name.casefold(), letter)) != letter:
            yield Problem(
                places.at("areas", letter, "name"), f"the areas {first} and {letter} are both called {area.name}"
            )


def _cut_off(cells: set[Cell], start: Cell) -> set[Cell]:
    return cells - flood([start], lambda cell: cells.intersection(around(cell)))


def _cell_place(board: Map, places: SourceMap, cell: Cell) -> Location:
    """Return where a cell is typed. The grid starts on the line after its key, usually indented by two."""
    start = places.at("grid")
    row, column = cell
    offset = list(re.finditer(r"\S+", board.grid.split("\n")[row]))[column].start()
    return Location(start.file, (start.line or 0) + 1 + row, offset + 3)
