"""The print guide: one page that takes these very files from the printer to the box."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from cardgen.documents import diagrams
from cardgen.documents.flow import Block, DocumentPage, paginate
from cardgen.documents.prose import INDENT, TextBlocks, emphasised
from cardgen.files.yaml.reader import parse
from cardgen.layout.context import LayoutContext
from cardgen.model.paper import paper_name
from cardgen.pieces.boxes.kind import BoxKind
from cardgen.pieces.piece import Piece, PieceKind


@dataclass(frozen=True)
class Job:
    """One file, as the guide lists it."""

    file: str
    holds: str
    sheets: str
    stock: str


@dataclass(frozen=True)
class Guide:
    jobs: Sequence[Job]
    pieces: Sequence[Piece]
    tile_grid: tuple[int, int] | None
    take_out: Sequence[str]
    has_booklet: bool
    box: BoxKind | None


# The kind of piece that calls for each step under `assembly` in guide.yaml.
_KIND_OF_STEP = {
    "cards": PieceKind.CARD,
    "tokens": PieceKind.TOKEN,
    "easel": PieceKind.EASEL,
    "die": PieceKind.DIE,
    "map": PieceKind.MAP_TILE,
}


@cache
def sentences() -> Any:
    path = Path(__file__).with_suffix(".yaml")
    return parse(path, path.read_text(encoding="utf-8")).value


def print_guide(context: LayoutContext, guide: Guide) -> list[DocumentPage]:
    prose = TextBlocks(context, lambda _: context.game.places["title"].at())
    rows = [("File", "What it holds", "Sheets", "Print it on")]
    rows += [(job.file, job.holds, job.sheets, job.stock) for job in guide.jobs]
    blocks = [prose.heading(f"How to print {context.game.title}", 1), *prose.table(rows), *_printing(prose)]
    if any(piece.back for piece in guide.pieces):
        blocks += _backs(prose)
    blocks += _assembly(prose, guide)
    if guide.box and guide.box.heading:
        pictures = diagrams.box_steps(guide.box.pictures(context.fonts))
        blocks += _steps(prose, guide.box.heading, guide.box.steps, pictures)
    if guide.has_booklet:
        flip = context.settings.flip
        steps = [step.format(flip=flip, turn=sentences()["turn"][flip]) for step in sentences()["booklet"]]
        blocks += _steps(prose, "The booklet", steps, {})
    if guide.take_out:
        blocks.append(prose.heading("Take these out of the box", 2))
        for label in guide.take_out:
            blocks += prose.paragraph(label, 4.5, "", 1.4)
    return list(paginate(blocks))


def _steps(prose: TextBlocks, heading: str, steps: Sequence[str], pictures: Mapping[int, Block]) -> list[Block]:
    """They stay together in one column. A picture stands under the step of its number."""
    blocks = [prose.heading(heading, 2)]
    for number, step in enumerate(steps, 1):
        blocks += prose.paragraph(emphasised(step), INDENT, str(number), 2.4)
        if number in pictures:
            blocks.append(pictures[number])
    return [replace(block, leads=block is not blocks[-1]) for block in blocks]


def _printing(prose: TextBlocks) -> list[Block]:
    settings = prose.context.settings
    sides = sentences()["two-sided" if settings.sides == "duplex" else "one-sided"].format(flip=settings.flip)
    # A hair space keeps the two hyphens of a flag from running into one dash.
    proof = "cardgen export -\u200a-to proof"
    steps = [step.format(paper=paper_name(settings.paper), sides=sides, proof=proof) for step in sentences()["print"]]
    return _steps(prose, "Print", steps, {})


def _backs(prose: TextBlocks) -> list[Block]:
    settings = prose.context.settings
    steps = [step.format(turn=sentences()["turn"][settings.flip]) for step in sentences()["backs"][settings.sides]]
    pictures = {}
    if settings.sides == "separate":
        pictures[2] = diagrams.turning(prose.context.fonts, settings.flip)
    return _steps(prose, "Backs", steps, pictures)


def _assembly(prose: TextBlocks, guide: Guide) -> list[Block]:
    kinds = {piece.kind for piece in guide.pieces}
    steps = {name: step for name, step in sentences()["assembly"].items() if _KIND_OF_STEP[name] in kinds}
    if guide.box and not guide.box.heading:
        steps["box"] = " ".join(guide.box.steps)
    if "map" in steps:
        steps["map"] = steps.pop("map")  # Its tall picture comes last.
    if not steps:
        return []
    drawn = {"easel": diagrams.easel(prose.context.fonts)}
    if guide.tile_grid:
        drawn["map"] = diagrams.map_tiles(prose.context.fonts, guide.tile_grid)
    pictures = {number: drawn[name] for number, name in enumerate(steps, 1) if name in drawn}
    return _steps(prose, "Cut and assemble", list(steps.values()), pictures)
