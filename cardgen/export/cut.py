"""Cutting machines: sheets with Silhouette's marks and their cut files, and transparent pictures for Cricut."""

from collections.abc import Iterator, Sequence

from cardgen.draw.document import Page
from cardgen.draw.surface import Surface
from cardgen.export.cut_files import CutLine, as_dxf, as_svg
from cardgen.export.pictures import MM_PER_PIXEL, Picture, PlacedFace, at_print_size
from cardgen.export.target import Bundle, ExportJob, Medium, Pdf, Target
from cardgen.messages.phrases import quoted
from cardgen.messages.problem import Problem
from cardgen.model.geometry import Box, Matrix
from cardgen.model.paper import paper_name
from cardgen.pieces.piece import Piece, PieceKind
from cardgen.sheets import machine
from cardgen.sheets.imposition import Slot

BLEED = 1
# Cricut adds a bleed of its own round each piece, which this leaves room for beside ours.
_CRICUT_GAP = 2
_STEPS = """For a Silhouette:
1. Print each PDF on {paper} card at 100%. If you want backs, print its -backs file behind, turning on the {flip} edge.
2. Set the page to {paper}, portrait, with three registration marks: inset 10 mm, 20 mm long, {thickness} mm thick.
3. Open the cut file that is named in the sheet's margin. Studio's free edition takes the DXF: first set
   Preferences, Import, DXF to "As-is", or it changes the size. Then select all of it, and check its size and its place
   against the list below. Inkscape and the paid editions take the SVG as it is.
4. Cut the red lines and score the blue ones. Try one sheet first.

{cut_files}

For a Cricut, which prints its own marks:
Upload each picture in cricut/ as a Print Then Cut image, set it to the size in its name, and leave Add Bleed on.
It has no backs, and folds are scored by hand.

assembly.pdf, if it is here, shows how to put the pieces together.

Not here: {absent}. Get those from "cardgen build"."""


def _make(job: ExportJob) -> Bundle:
    bundle = Bundle("")
    cut_files: dict[tuple[CutLine, ...], str] = {}
    areas = machine.safe_areas(job.composer.paper)
    cricut_areas = machine.cricut_areas(job.composer.paper)
    absent = ["the rulebook"]
    for group, pieces in job.groups.items():
        absent += _too_large(group, pieces, areas)
        if sheets := machine.in_rows(pieces, areas, 0):
            # Sheets that are cut alike share one file.
            names = [cut_files.setdefault(_lines(slots), f"cut-{len(cut_files) + 1}") for slots in sheets]
            bundle.pdfs += _pdfs(job, group, sheets, names)
        bundle.pictures += _cricut_pictures(group, pieces, cricut_areas)
        bundle.warnings += _left_out(pieces, areas, cricut_areas)
    bundle.pdfs += job.assembly_pdfs()
    for lines, name in cut_files.items():
        bundle.texts[f"{name}.svg"] = as_svg(lines, job.composer.paper)
        bundle.texts[f"{name}.dxf"] = as_dxf(lines, job.composer.paper)
    settings = job.composer.settings
    listed = "\n".join(f"{name}: {_extent(lines)}" for lines, name in cut_files.items())
    bundle.steps = _STEPS.format(
        paper=paper_name(settings.paper),
        thickness=machine.THICKNESS,
        flip=settings.flip,
        cut_files=listed,
        absent=", ".join(absent),
    )
    return bundle


def _too_large(group: str, pieces: Sequence[Piece], areas: Sequence[Box]) -> list[str]:
    """Name the pieces that do not fit, or count them if they are many."""
    too_large = [piece for piece in pieces if not machine.fits(piece, areas)]
    labels = dict.fromkeys("the map" if piece.kind is PieceKind.WHOLE_MAP else piece.label for piece in too_large)
    if len(labels) > 5:
        return [f"{len(too_large):,} pieces of {group}"]
    return list(labels)


def _left_out(pieces: Sequence[Piece], areas: Sequence[Box], cricut_areas: Sequence[Box]) -> Iterator[Problem]:
    """Tell of each size of piece that is too large for either make of machine."""
    rooms = {"a Silhouette on this paper": areas, "a Cricut": cricut_areas}
    one_of_each_size = {piece.size: piece for piece in pieces if piece.kind is not PieceKind.WHOLE_MAP}
    for piece in one_of_each_size.values():
        if makes := [make for make, room in rooms.items() if not machine.fits(piece, room)]:
            message = f"{quoted(piece.label)} is too large for {' or '.join(makes)}; build it, and cut it by hand"
            yield Problem(None, message, "warning" if piece.kind is PieceKind.CARD else "note")


def _lines(slots: Sequence[Slot]) -> tuple[CutLine, ...]:
    """Return a sheet's lines in the order to cut them: a contour comes last, since it frees its piece."""
    lines = []
    for slot in slots:
        cut = slot.piece.cut
        own = [CutLine("fold", fold, False) for fold in cut.folds]
        own += [CutLine("cut", slit, False) for slit in cut.slits]
        own.append(CutLine("cut", tuple(machine.contour_of(slot.piece)), True))
        lines += [line._replace(points=tuple(map(slot.front.apply, line.points))) for line in own]
    return tuple(sorted(lines, key=lambda line: line.layer != "fold"))


def _extent(lines: Sequence[CutLine]) -> str:
    box = Box.holding(point for line in lines for point in line.points)
    return f"{box.width:.1f} x {box.height:.1f} mm, {box.x:.1f} mm from the left and {box.y:.1f} mm from the top"


def _pdfs(job: ExportJob, group: str, sheets: list[list[Slot]], cut_names: list[str]) -> Iterator[Pdf]:
    composer = job.composer
    _ = composer.catalogue.gettext
    title = job.group_names[group]

    def fronts() -> Iterator[Page]:
        for number, (slots, cut_name) in enumerate(zip(sheets, cut_names, strict=True), 1):
            surface = Surface()
            composer.paint_fronts(surface, slots)
            machine.paint_registration_marks(surface, composer.paper)
            sheet = _("sheet {number} of {count}", number=number, count=len(sheets))
            composer.paint_between_marks(surface, f"{title} · {sheet} · {cut_name}")
            yield Page(composer.paper, surface.finish())

    def backs() -> Iterator[Page]:
        for number, slots in enumerate(sheets, 1):
            surface = Surface()
            composer.paint_between_marks(surface, f"{title} · {_('back of sheet {number}', number=number)}")
            composer.paint_backs(surface, slots, composer.turning)
            yield Page(composer.paper, surface.finish())

    pieces = [slot.piece for slots in sheets for slot in slots]
    yield Pdf(f"{group}.pdf", fronts, pieces)
    if any(piece.back for piece in pieces):
        yield Pdf(f"{group}-backs.pdf", backs)


def _cricut_pictures(group: str, pieces: Sequence[Piece], areas: Sequence[Box]) -> Iterator[Picture]:
    """Yield a picture for each sheet, named by the size of its pieces alone, as Design Space trims it to them."""
    sheets = machine.in_rows(pieces, areas, _CRICUT_GAP)
    for number, slots in enumerate(sheets, 1):
        extent = Box.holding(slot.front.apply(point) for slot in slots for point in machine.contour_of(slot.piece))
        to_pixels = Matrix.placing(scale=1 / MM_PER_PIXEL) @ Matrix.placing(-extent.x, -extent.y)
        shown = [
            PlacedFace(
                slot.piece.front,
                slot.piece.size,
                to_pixels.bounds(slot.trim),
                90 * slot.turned,
                tuple(machine.contour_of(slot.piece)),
            )
            for slot in slots
        ]
        name = f"cricut/{group}-{number:02}-{extent.width:.1f}x{extent.height:.1f}mm.png"
        yield Picture(name, at_print_size(extent.size), shown, is_transparent=True)


CUTTING_MACHINE = Target(
    _make, BLEED, where="At home, with a cutting machine", medium=Medium.MACHINE, title="a cutting machine"
)
