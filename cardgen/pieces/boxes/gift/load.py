"""What goes into the gift box: all but the map."""

import math
from collections.abc import Sequence
from itertools import pairwise

from cardgen.model.game import Game
from cardgen.model.settings import Settings
from cardgen.pieces.boxes.contents import LOOSE_PACKING, Stack, deck_stack
from cardgen.pieces.boxes.gift.packing import Load
from cardgen.pieces.nets.easel import TAB
from cardgen.pieces.piece import Piece, PieceKind

# A quarter of A4, or of Letter: the rulebook folded twice, or the booklet once.
FOLDED_RULES = (108, 149)
# Eight sheets of paper, each in four layers, with their air. It is the same whether or not this build prints them.
RULES_THICKNESS = 5
# An easel lies folded flat along its creases.
EASEL_LAYERS = 6


def load_of(game: Game, settings: Settings, parts: Sequence[Piece]) -> Load:
    """Return what the box must hold: the decks, the rules, and these parts."""
    decks = []
    for name in game.spec.decks:
        if stack := deck_stack(game, settings, name):
            decks.append(stack)
    flat = [Stack("rulebook", FOLDED_RULES, RULES_THICKNESS)] if game.rulebook else []
    loose = largest = 0.0
    for piece in parts:
        thickness = piece.count * settings.thickness(piece.back is not None)
        if piece.kind is PieceKind.DIE:
            edge = piece.size[1] / 3
            loose += piece.count * 2 * edge**3
            largest = max(largest, edge)
        elif piece.kind is PieceKind.TOKEN:
            loose += math.prod(piece.size) * thickness / LOOSE_PACKING
            largest = max(largest, *piece.size)
        elif piece.kind is PieceKind.EASEL:
            creases = sorted({0, piece.size[1], *(start[1] for start, _ in piece.cut.folds)})
            longest_panel = max(lower - upper for upper, lower in pairwise(creases))
            folded = piece.count * EASEL_LAYERS * settings.thickness(False)
            flat.append(Stack(piece.label, (piece.size[0], longest_panel + TAB), folded))
        else:
            flat.append(Stack(piece.label, piece.size, thickness))
    return Load(decks, flat, loose, largest)
