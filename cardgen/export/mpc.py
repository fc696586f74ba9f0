"""MakePlayingCards: a numbered file for every copy."""

import math
from collections.abc import Iterator, Sequence

from cardgen.export.pictures import backs_differ
from cardgen.export.shops import DeckFile, Shop
from cardgen.pieces.piece import Piece

_STEPS = """1. Start one project for each deck, of the size and number of cards given below.
2. For fronts choose different images, upload the -fronts folder, and let the site fill the slots.
   There is a numbered file for every copy.
3. For backs upload the -backs folder: as the same image if it holds one, and else like the fronts.
4. Check the preview: all text must be inside the dotted line."""


_DECK_SIZES = (18, 36, 55, 72, 90, 108, 126, 144, 162, 180, 198, 216, 234, 396, 504, 612)


def _files(deck: str, pieces: Sequence[Piece]) -> Iterator[DeckFile]:
    has_own_backs = backs_differ(pieces)
    copies = [piece for piece in pieces for _ in range(piece.count)]
    digits = max(len(str(len(copies))), 3)
    if not has_own_backs:
        yield DeckFile(f"{deck}-backs/back.png", pieces[0].back, is_back=True)
    for number, piece in enumerate(copies, 1):
        name = f"{number:0{digits}}-{piece.id}.png"
        yield DeckFile(f"{deck}-fronts/{name}", piece.front)
        if has_own_backs:
            yield DeckFile(f"{deck}-backs/{name}", piece.back, is_back=True)


def _sold_as(count: int, _size: str) -> str:
    if count > _DECK_SIZES[-1]:
        return f"{math.ceil(count / _DECK_SIZES[-1])} projects of up to {_DECK_SIZES[-1]}"
    holds = next(size for size in _DECK_SIZES if size >= count)
    return f"a deck of up to {holds}, with room for {holds - count} more"


MAKE_PLAYING_CARDS = Shop("MakePlayingCards", 36, _STEPS, _files, _sold_as, most_cards=_DECK_SIZES[-1]).target()
