"""MakePlayingCards: a numbered file for every copy."""

from collections.abc import Iterator, Sequence

from cardgen.export.shops import SHOP_BLEED, Shop, backs_differ
from cardgen.export.target import Target
from cardgen.layout.face import Face
from cardgen.pieces.piece import Piece

_STEPS = """1. Start one project for each deck, of the size and number of cards given below.
2. For fronts choose different images, upload the -fronts folder, and let the site fill the slots.
   There is a numbered file for every copy.
3. For backs upload the -backs folder: as the same image if it holds one, and else like the fronts.
4. Check the preview: all text must be inside the dotted line."""


def _files(deck: str, pieces: Sequence[Piece]) -> Iterator[tuple[str, Face | None]]:
    has_own_backs = backs_differ(pieces)
    copies = [piece for piece in pieces for _ in range(piece.count)]
    digits = max(len(str(len(copies))), 3)
    if not has_own_backs:
        yield f"{deck}-backs/back.png", pieces[0].back
    for number, piece in enumerate(copies, 1):
        name = f"{number:0{digits}}-{piece.id}.png"
        yield f"{deck}-fronts/{name}", piece.front
        if has_own_backs:
            yield f"{deck}-backs/{name}", piece.back


MAKE_PLAYING_CARDS = Target(Shop("MakePlayingCards", 36, _STEPS, _files).make, SHOP_BLEED)
