"""Decide where on which sheet each copy of each piece goes. Pieces are never scaled: fewer go on a sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple

from cardgen.messages.phrases import quoted
from cardgen.messages.problem import CardgenError, error_at
from cardgen.model.geometry import Box, Matrix, Size
from cardgen.model.paper import paper_name
from cardgen.model.rectangles import packed
from cardgen.model.settings import Settings
from cardgen.pieces.piece import NET_GAP, Piece, PieceKind

# No home printer needs a wider margin. On one axis there is more, for the label and the ruler.
MARGIN = 6.2
LABEL_MARGIN = 11
# The height of the label, and of the ruler and credit, which stand just inside MARGIN.
STRIP = 3.4
FOLD_GUTTER = 3
BLOCK_GAP = 8

# An axis is named by the coordinate along it: labels in the `x` margins lie left and right.
Axis = Literal["x", "y"]


@dataclass(frozen=True)
class Slot:
    """Where one copy of a piece lies. If it is `turned`, it lies on its side."""

    piece: Piece
    trim: Box
    turned: bool

    @property
    def front(self) -> Matrix:
        box = self.trim
        return Matrix(0, 1, -1, 0, box.right, box.y) if self.turned else Matrix(e=box.x, f=box.y)

    def back(self, mirror: Matrix) -> Matrix:
        """Where the sheet's turning or folding takes the front, with the card itself turned over sideways."""
        return mirror @ self.front @ Matrix(-1, 0, 0, 1, self.piece.size[0], 0)


@dataclass
class Sheet:
    """One sheet of paper. `blocks` are grids of pieces of one size, and `fold` the coordinate that folding mirrors."""

    labels: Axis
    fold: Axis | None
    blocks: list[list[Slot]] = field(default_factory=list)

    @property
    def slots(self) -> list[Slot]:
        return [slot for block in self.blocks for slot in block]


def mirror(paper: Size, axis: Axis) -> Matrix:
    return Matrix(-1, 0, 0, 1, paper[0], 0) if axis == "x" else Matrix(1, 0, 0, -1, 0, paper[1])


def _room(paper: Size, labels: Axis, fold: Axis | None = None) -> Box:
    x, y = (LABEL_MARGIN, MARGIN) if labels == "x" else (MARGIN, LABEL_MARGIN)
    right = paper[0] / 2 - FOLD_GUTTER if fold == "x" else paper[0] - x
    bottom = paper[1] / 2 - FOLD_GUTTER if fold == "y" else paper[1] - y
    return Box(x, y, right - x, bottom - y)


def largest_piece(paper: Size) -> Size:
    """Return the largest piece that a sheet holds. It has the most length with the labels at its sides."""
    return _room(paper, "x").size


class _Grid(NamedTuple):
    """How many pieces of one size fit. `turned` ones lie on their side."""

    columns: int
    rows: int
    turned: bool

    @property
    def cells(self) -> int:
        return self.columns * self.rows


class _Arrangement(NamedTuple):
    """A way to use a sheet: where its labels and its fold are, and the space that they leave."""

    labels: Axis
    fold: Axis | None
    space: Box


def impose(pieces: Sequence[Piece], settings: Settings) -> list[Sheet]:
    """Return the fewest sheets that hold every copy. Raise if a piece does not fit the paper."""
    pieces = [piece for piece in pieces if piece.count]
    runs = [list(run) for _, run in groupby(pieces, _cell)]
    ways = _arrangements([run[0] for run in runs], settings, has_backs=any(piece.back for piece in pieces))
    if pieces and all(piece.kind is PieceKind.BOX for piece in pieces):
        return min((_nets_packed(pieces, way) for way in ways), key=len)

    def merit(way: _Arrangement) -> tuple[int, bool]:
        grid = _grid(pieces[0], way.space.size)
        return grid.cells, not grid.turned

    if len(runs) == 1:
        # Chosen by what a full sheet holds, so that the grid is the same however many cards there are.
        ways = [max(ways, key=merit)]
    return min((list(_packed(runs, way)) for way in ways), key=len)


def _arrangements(pieces: Sequence[Piece], settings: Settings, has_backs: bool) -> list[_Arrangement]:
    """Return the ways to use a sheet in which each of the pieces fits. Raise if there is none."""
    is_folded = settings.sides == "fold" and has_backs
    folds: tuple[Axis | None, ...] = ("x", "y") if is_folded else (None,)
    axes: tuple[Axis, ...] = ("y", "x")
    ways = [_Arrangement(labels, fold, _room(settings.paper_size, labels, fold)) for fold in folds for labels in axes]

    def fits(piece: Piece, way: _Arrangement) -> bool:
        return _grid(piece, way.space.size).cells > 0

    usable = [way for way in ways if all(fits(piece, way) for piece in pieces)]
    if not usable:
        hardest = min(pieces, key=lambda piece: sum(fits(piece, way) for way in ways))
        raise _too_large(hardest, settings.paper, is_folded)
    return usable


def _too_large(piece: Piece, paper: str, is_folded: bool) -> CardgenError:
    start = f"{quoted(piece.label)} ({piece.size[0]:g} x {piece.size[1]:g} mm) does not fit"
    fix = "choose larger paper, less bleed"
    if is_folded:
        return error_at(None, f"{start} half a sheet of {paper_name(paper)}; {fix} or other sides")
    return error_at(None, f"{start} {paper_name(paper)}; {fix} or a smaller size")


def _cell(piece: Piece) -> tuple[Size, float]:
    """Return a piece's size with its bleed, and the gap to its neighbours."""
    return piece.front.bounds.size, 0 if piece.shares_cuts else NET_GAP


def _grid(piece: Piece, space: Size) -> _Grid:
    """Return the grid that holds the most of such pieces."""
    (width, height), gap = _cell(piece)

    def fitting(length: float, side: float) -> int:
        return max(int((length + gap + 1e-6) / (side + gap)), 0)

    upright = _Grid(fitting(space[0], width), fitting(space[1], height), turned=False)
    sideways = _Grid(fitting(space[0], height), fitting(space[1], width), turned=True)
    return max(upright, sideways, key=lambda grid: grid.cells)


def _nets_packed(nets: Sequence[Piece], way: _Arrangement) -> list[Sheet]:
    """Lay nets out without a grid, since each is cut out alone. The small ones fill the room beside the large."""
    copies = [net for net in nets for _ in range(net.count)]
    sheets = []
    for laid in packed([net.size for net in copies], way.space.size, NET_GAP):
        used = Box.holding(corner for one in laid for corner in one.box.corners)
        centred = Box.around(way.space.centre, *used.size)
        slots = [Slot(copies[one.number], one.box.moved(centred.x, centred.y), one.turned) for one in laid]
        sheets.append(Sheet(way.labels, way.fold, [slots]))
    return sheets


def _packed(runs: Sequence[Sequence[Piece]], way: _Arrangement) -> Iterator[Sheet]:
    """Yield sheets on which each run of pieces of one size is a grid, under that of the run before."""
    labels, fold, space = way
    sheet = Sheet(labels, fold)
    top = space.y
    for run in runs:
        copies = [piece for piece in run for _ in range(piece.count)]
        (width, height), gap = _cell(run[0])
        bleed = (width - run[0].size[0]) / 2
        done = 0
        while done < len(copies):
            grid = _grid(run[0], (space.width, space.bottom - top))
            if not grid.cells:
                yield sheet
                sheet = Sheet(labels, fold)
                top = space.y
                continue
            across, down = (height + gap, width + gap) if grid.turned else (width + gap, height + gap)
            left = space.x + (space.width - grid.columns * across + gap) / 2
            if not sheet.blocks:
                # A grid is centred, unless others may follow it. Then it only leaves room for its marks.
                spare = (space.height - grid.rows * down + gap) / 2
                top += spare if len(runs) == 1 or spare < 2 * BLOCK_GAP else BLOCK_GAP / 2
            block = []
            for index, piece in enumerate(copies[done : done + grid.cells]):
                row, column = divmod(index, grid.columns)
                cell = Box(left + column * across, top + row * down, across - gap, down - gap)
                block.append(Slot(piece, cell.grown(-bleed), grid.turned))
            sheet.blocks.append(block)
            done += len(block)
            if done < len(copies):
                top = space.bottom
            else:
                top = min(block[-1].trim.bottom + bleed + (gap or BLOCK_GAP), space.bottom)
    if sheet.blocks:
        yield sheet
