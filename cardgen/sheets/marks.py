"""Cut marks and fold lines."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from cardgen.draw import paths
from cardgen.draw.surface import Drawing, Surface
from cardgen.model.geometry import Box, Size
from cardgen.pieces.piece import PieceKind
from cardgen.sheets.imposition import LABEL_MARGIN, MARGIN, STRIP, Axis, Sheet, Slot

LINE = 0.2
TICK = 2.4
TICK_GAP = 0.5
CROSS = 1
# A white rim lets a cross show on a dark card.
CROSS_RIM = 0.5
LABEL_CLEARANCE = 0.3
FROM_THE_EDGE = 2
FOLD_DASH = (2, 1.4)


def paint_marks(surface: Surface, sheet: Sheet, paper: Size) -> None:
    """Paint where a sheet is cut and folded."""
    for block in sheet.blocks:
        if not block[0].piece.shares_cuts:
            _paint_outlines(surface, block)
        else:
            bleed = -block[0].piece.front.bounds.x
            alone = len(sheet.blocks) == 1
            trims = tuple(slot.trim for slot in block)
            surface.place(_grid_marks(trims, bleed, paper, alone, sheet.fold, sheet.labels))
    if sheet.fold:
        width, height = paper
        if sheet.fold == "x":
            ends = [(width / 2, MARGIN), (width / 2, height - MARGIN)]
        else:
            ends = [(MARGIN, height / 2), (width - MARGIN, height / 2)]
        surface.stroke(paths.line(ends), LINE, dash=FOLD_DASH)


def _paint_outlines(surface: Surface, block: Sequence[Slot]) -> None:
    for slot in block:
        with surface.transformed(slot.front):
            cut = slot.piece.cut
            surface.stroke(cut.lines, LINE)
            # A box marks its own folds, where they will not show.
            if cut.folds and slot.piece.kind is not PieceKind.BOX:
                surface.stroke(paths.joined(map(paths.line, cut.folds)), LINE, "grey", dash=FOLD_DASH)


@lru_cache(maxsize=64)
def _grid_marks(
    trims: tuple[Box, ...], bleed: float, paper: Size, alone: bool, fold: Axis | None, labels: Axis
) -> Drawing:
    """Lines into the margins, and a cross at each corner for when the first cut has taken them."""
    corners = sorted({(round(x, 3), round(y, 3)) for trim in trims for x, y in trim.corners})
    inner = Box.holding(corners).grown(bleed + TICK_GAP)
    near = inner.grown(TICK)
    page = Box(0, 0, *paper).grown(-FROM_THE_EDGE)

    def ticks(start: float, end: float, edge: float, folded: bool = False) -> list[tuple[float, float]]:
        """A short one beside the pieces. A lone grid has another at the paper's edge, to line up a guillotine."""
        if not alone or folded:
            return [(start, end)]
        if abs(edge - start) < 3 * LABEL_MARGIN:
            return [(start, edge)]
        return [(start, end), (edge + math.copysign(LABEL_MARGIN, start - edge), edge)]

    down = ticks(inner.y, near.y, page.y) + ticks(inner.bottom, near.bottom, page.bottom, fold == "y")
    across = ticks(inner.x, near.x, page.x) + ticks(inner.right, near.right, page.right, fold == "x")
    if labels == "y":
        down = list(_clear_of_labels(down, paper[1]))
    else:
        across = list(_clear_of_labels(across, paper[0]))
    lines = []
    for x in sorted({x for x, _ in corners}):
        lines += [[(x, start), (x, end)] for start, end in down]
    for y in sorted({y for _, y in corners}):
        lines += [[(start, y), (end, y)] for start, end in across]
    arms = []
    for x, y in corners:
        arms += [[(x - CROSS, y), (x + CROSS, y)], [(x, y - CROSS), (x, y + CROSS)]]
    surface = Surface()
    surface.stroke(paths.joined(map(paths.line, arms)), CROSS_RIM, "white")
    surface.stroke(paths.joined(map(paths.line, lines + arms)), LINE)
    return surface.finish()


def _clear_of_labels(ticks: Iterable[tuple[float, float]], length: float) -> Iterator[tuple[float, float]]:
    """Yield the parts of the ticks that lie outside the strip at each end of the paper."""
    outside = MARGIN - LABEL_CLEARANCE
    inside = MARGIN + STRIP + LABEL_CLEARANCE
    for tick in ticks:
        for low, high in (0, outside), (inside, length - inside), (length - outside, length):
            start = max(min(tick), low)
            end = min(max(tick), high)
            if start < end:
                yield start, end
