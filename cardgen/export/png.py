"""One plain PNG for each face."""

from collections.abc import Iterator, Sequence

from cardgen.export.pictures import MM_PER_PIXEL, Picture, PlacedFace, at_print_size, backs_differ
from cardgen.export.target import Bundle, ExportJob, Target
from cardgen.layout.face import Face
from cardgen.model.geometry import Box, Size
from cardgen.pieces.piece import Piece, shaped_cut

_STEPS = """One PNG for each face, at 300 dpi. A name that ends in -x4 is wanted 4 times.
back.png is the back of every card in its folder."""


def _make(job: ExportJob) -> Bundle:
    bundle = Bundle(_STEPS)
    for group, pieces in job.groups.items():
        flat = [piece for piece in pieces if not piece.cut.folds]
        if flat:
            bundle.pictures += _pictures(group, flat)
    return bundle


def _pictures(group: str, pieces: Sequence[Piece]) -> Iterator[Picture]:
    common = None if backs_differ(pieces) else pieces[0].back
    if common:
        yield _with_bleed(f"{group}/back.png", common, pieces[0].size)
    for number, piece in enumerate(pieces, 1):
        stem = f"{group}/{number:03}-{piece.id}"
        if piece.count > 1:
            stem += f"-x{piece.count}"
        yield _with_bleed(f"{stem}.png", piece.front, piece.size)
        if piece.back and not common:
            yield _with_bleed(f"{stem}-back.png", piece.back, piece.size)


def _with_bleed(name: str, face: Face, size: Size) -> Picture:
    pixels = at_print_size(face.bounds.size)
    trim = Box(0, 0, *pixels).grown(face.bounds.x / MM_PER_PIXEL)
    if face.shape != "rect" and face.bounds.size == size:
        return Picture(name, pixels, [PlacedFace(face, size, trim, 0, shaped_cut(size, face.shape).contour)], True)
    return Picture(name, pixels, [PlacedFace(face, size, trim)])


PNG = Target(_make, takes_bleed=True, where="Somewhere else that wants pictures", title="anyone who wants pictures")
