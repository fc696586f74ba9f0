"""The Game Crafter: a file for each card, whose name gives its count."""

from collections.abc import Iterator, Sequence

from cardgen.export.shops import SHOP_BLEED, Shop, backs_differ
from cardgen.export.target import Target
from cardgen.layout.face import Face
from cardgen.pieces.piece import Piece

_STEPS = """1. In your game there, add one deck component for each folder, of the size given below.
2. Upload back.png as the deck's back.
3. Upload all the other files of the folder together as card faces. In a name, [face,4] asks for
   4 copies, and [back] is that card's own back.
4. Proof the cards on the site: check the quantities, and that all text is inside the safe line."""


def _files(deck: str, pieces: Sequence[Piece]) -> Iterator[tuple[str, Face | None]]:
    has_own_backs = backs_differ(pieces)
    yield f"{deck}/back.png", pieces[0].back
    for number, piece in enumerate(pieces, 1):
        yield f"{deck}/{number:03}-{piece.id}[face,{piece.count}].png", piece.front
        if has_own_backs:
            yield f"{deck}/{number:03}-{piece.id}[back].png", piece.back


GAME_CRAFTER = Target(Shop("The Game Crafter", 37.5, _STEPS, _files).make, SHOP_BLEED)
