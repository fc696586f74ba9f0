"""Pour blocks into pages of one or two columns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import NamedTuple

from cardgen.layout.face import Face, Paint, moved
from cardgen.model.figure import PAGE
from cardgen.model.geometry import Box
from cardgen.model.photo import FramedPhoto

GUTTER = 8
# A booklet's sheet is folded once, and printed on both sides.
PAGES_A_SHEET = 4


class PageFormat(NamedTuple):
    """The room on a page, and its columns. No type in a figure is smaller than `least_type`."""

    box: Box
    columns: int
    least_type: float = 0
    is_right_to_left: bool = False

    @property
    def column(self) -> float:
        return (self.box.width - GUTTER * (self.columns - 1)) / self.columns


FULL_PAGE = PageFormat(PAGE, 2)
COLUMN = FULL_PAGE.column
# It fits half of A4 and half of Letter.
HALF_PAGE = PageFormat(Box(0, 0, 124, 188), 1, 8.5)


@dataclass(frozen=True)
class Block:
    """Something that is never split between columns. It is painted from the origin.

    `above` is the space before it. One that `leads` stays with the next.
    """

    height: float
    paint: Paint
    above: float = 2
    wide: bool = False
    leads: bool = False
    photos: Sequence[FramedPhoto] = ()
    bookmark: str | None = None


PAGE_BREAK = Block(0, lambda _: None, wide=True)


@dataclass(frozen=True)
class DocumentPage:
    face: Face
    bookmark: str | None
    is_right_to_left: bool = False


def _height(blocks: Sequence[Block]) -> float:
    return sum(block.above + block.height for block in blocks) - (blocks[0].above if blocks else 0)


class _Pages:
    def __init__(self, height: float) -> None:
        self.height = height
        self.pages: list[list[tuple[Block, float, float]]] = [[]]
        self.y = 0.0
        self.has_overflowed = False

    def turn(self) -> None:
        if self.pages[-1]:
            self.pages.append([])
        self.y = 0

    def overflow(self) -> None:
        self.turn()
        self.has_overflowed = True

    def break_page(self) -> None:
        """Turn the page, unless that would leave a few lines that ran over alone on theirs."""
        if not self.has_overflowed or self.y > self.height / 4:
            self.turn()
        self.has_overflowed = False

    def top_for(self, block: Block) -> float:
        return self.y + block.above if self.y else 0

    def stack(self, *columns: Sequence[Block]) -> None:
        top = self.top_for(columns[0][0])
        for index, blocks in enumerate(columns):
            y = top - (blocks[0].above if blocks else 0)
            for block in blocks:
                self.pages[-1].append((block, index * (COLUMN + GUTTER), y + block.above))
                y += block.above + block.height
            self.y = max(self.y, y)

    def add_wide(self, blocks: list[Block], following: float) -> None:
        """Add blocks that span the page. `following` is the height of what comes after the last of them."""
        for index, block in enumerate(blocks):
            if block is PAGE_BREAK:
                self.break_page()
                continue
            if self.top_for(block) + _with_what_it_leads(blocks[index:], following) > self.height:
                self.overflow()
            self.stack([block])

    def add_columns(self, blocks: list[Block]) -> None:
        """Add blocks in two columns, which are balanced on the last page."""
        while blocks:
            room = self.height - self.top_for(blocks[0])
            in_first = _fitting(blocks, room)
            if not in_first and not self.y:
                in_first = 1  # It fits on no page, so it may as well have this one.
            if in_first:
                in_both = in_first + _fitting(blocks[in_first:], room)
                shown, blocks = blocks[:in_both], blocks[in_both:]
                split = in_first if blocks else _balanced(shown, in_first)
                self.stack(shown[:split], shown[split:])
            if blocks:
                self.overflow()


def _with_what_it_leads(blocks: Sequence[Block], following: float) -> float:
    """Return the height that the first block needs: a heading over a heading over a line keeps all three together."""
    height = 0.0
    for block in blocks:
        height += block.height
        if not block.leads:
            return height
        height += 4
    return height + following


def _fitting(blocks: Sequence[Block], room: float) -> int:
    """Count the blocks that fit in one column, leaving none that leads at its foot."""
    if not blocks:
        return 0
    count = 0
    used = -blocks[0].above
    for number, block in enumerate(blocks, 1):
        used = used + block.above + block.height
        if used > room:
            break
        if not block.leads or number == len(blocks):
            count = number
    return count


def _balanced(blocks: Sequence[Block], most: int) -> int:
    """Return how many blocks, up to `most`, go in the first column for the two to be most alike."""
    splits = [split for split in range(most, 0, -1) if not blocks[split - 1].leads] or [most]
    return min(splits, key=lambda split: max(_height(blocks[:split]), _height(blocks[split:])))


def _in_one_column(blocks: Sequence[Block], height: float) -> Iterator[Block]:
    """Yield the blocks for pages of one column.

    A break that was placed for full pages would leave gaps, so only one after a figure that fills a page stays.
    """
    for before, block in pairwise([PAGE_BREAK, *blocks]):
        if block is not PAGE_BREAK:
            yield replace(block, wide=True)
        elif before.height > 0.8 * height:
            yield block


def paginate(blocks: Sequence[Block], page: PageFormat = FULL_PAGE) -> Iterator[DocumentPage]:
    """Yield the pages that the blocks fill."""
    pages = _Pages(page.box.height)
    if page.columns == 1:
        blocks = list(_in_one_column(blocks, page.box.height))
    # A heading over a wide figure spans the page with it.
    blocks = [
        replace(block, wide=True) if block.leads and after.wide else block
        for block, after in pairwise([*blocks, PAGE_BREAK])
    ]
    runs = [(wide, list(run)) for wide, run in groupby(blocks, lambda block: block.wide)]
    for index, (wide, run) in enumerate(runs):
        if wide:
            after = runs[index + 1][1] if index + 1 < len(runs) else [PAGE_BREAK]
            kept_together = after[:2] if after[0].leads else after[:1]
            pages.add_wide(run, _height(kept_together))
        else:
            pages.add_columns(run)
    for placed in filter(None, pages.pages):
        paints = []
        for block, x, y in placed:
            is_mirrored = page.is_right_to_left and not block.wide
            paints.append(moved(block.paint, COLUMN + GUTTER - x if is_mirrored else x, y))
        photos = [photo for block, _, _ in placed for photo in block.photos]
        bookmark = next((block.bookmark for block, _, _ in placed if block.bookmark), None)
        yield DocumentPage(Face(page.box.grown(1), paints, photos=photos), bookmark, page.is_right_to_left)
