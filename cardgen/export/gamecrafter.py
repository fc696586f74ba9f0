"""The Game Crafter: a file for each card, whose name gives its count."""

import math
from collections.abc import Iterator, Sequence

from cardgen.export.pictures import backs_differ
from cardgen.export.shops import DeckFile, Shop
from cardgen.messages.phrases import counted
from cardgen.pieces.piece import Piece

_STEPS = """1. In your game there, add one deck component for each folder, of the size given below.
2. Upload back.png as the deck's back.
3. Upload all the other files of the folder together as card faces. In a name, [face,4] asks for
   4 copies, and [back] is that card's own back.
4. Proof the cards on the site: check the quantities, and that all text is inside the safe line."""


# It charges by the whole sheet.
_CARDS_A_SHEET = {"poker": 18, "square": 12, "bridge": 21, "mini": 32, "tarot": 10}


def _files(deck: str, pieces: Sequence[Piece]) -> Iterator[DeckFile]:
    has_own_backs = backs_differ(pieces)
    yield DeckFile(f"{deck}/back.png", pieces[0].back, is_back=True)
    for number, piece in enumerate(pieces, 1):
        yield DeckFile(f"{deck}/{number:03}-{piece.id}[face,{piece.count}].png", piece.front)
        if has_own_backs:
            yield DeckFile(f"{deck}/{number:03}-{piece.id}[back].png", piece.back, is_back=True)


def _sold_as(count: int, size: str) -> str:
    each = _CARDS_A_SHEET[size]
    return f"{counted(math.ceil(count / each), 'sheet')} of {each}, with room for {-count % each} more"


GAME_CRAFTER = Shop("The Game Crafter", 37.5, _STEPS, _files, _sold_as).target()
