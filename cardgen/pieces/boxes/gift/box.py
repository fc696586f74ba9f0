"""The gift box as pieces."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.layout.engine import LayoutEngine
from cardgen.layout.face import Face, Paint
from cardgen.model.geometry import Box, Size
from cardgen.pieces.boxes.gift.art import BoxArt
from cardgen.pieces.boxes.gift.load import load_of
from cardgen.pieces.boxes.gift.nets import GLUE_FLAP, OpenBox, divider, lid_for
from cardgen.pieces.boxes.gift.packing import Load, Packing, packing
from cardgen.pieces.boxes.gift.steps import STEPS, step_pictures
from cardgen.pieces.boxes.kind import BoxKind
from cardgen.pieces.nets.net import GLUE_COLOUR, MARKS_MARGIN, Net, box_ground, size_with_marks, turned_into
from cardgen.pieces.parts import part_pieces
from cardgen.pieces.piece import Piece, PieceKind

# How far each wall of a lid is turned, for its words to be upright on the finished box. A tray's are the other way up.
_TURNS = {"front": 0, "left": 90, "back": 180, "right": 270}
# What the paper must have beside a lid's top: glue flaps, marks, and the lid's clearance.
_BESIDE_THE_TOP = 2 * (GLUE_FLAP + MARKS_MARGIN) + 1


class GiftBox(NamedTuple):
    packed: Packing
    tray: OpenBox
    lid: OpenBox


def gift_box(load: Load, room: Size, stock: float) -> GiftBox | None:
    """Return None if the paper is too small for it."""
    beside = _BESIDE_THE_TOP + 6 * stock
    packed = packing(load, math.floor(max(room) - beside), math.floor(min(room) - beside), stock)
    if packed is None:
        return None
    tray = OpenBox(packed.length + stock, packed.width + stock, packed.height)
    lid = lid_for(tray, stock)
    return GiftBox(packed, tray, lid) if tray.nets(room) and lid.nets(room) else None


def _make(engine: LayoutEngine, part_groups: Sequence[str], room: Size) -> list[Piece] | None:
    context = engine.context
    parts = [piece for group in part_groups for piece in part_pieces(engine, context.game, group)]
    box = gift_box(load_of(context.game, context.settings, parts), room, context.settings.stock)
    return _all_pieces(BoxArt(engine, parts), box, room) if box else None


def _all_pieces(art: BoxArt, box: GiftBox, room: Size) -> list[Piece]:
    first, second = art.colours
    pieces = [
        *_pieces(art, "lid", box.lid.nets(room) or {}, first),
        *_pieces(art, "tray", box.tray.nets(room) or {}, second),
    ]
    net = divider(box.packed.width - 1, box.packed.well_height)
    distance = 0.0
    for number, well in enumerate(box.packed.wells[:-1], 1):
        distance += well.length
        panel = net.box_of("divider")
        paints = [*box_ground(net, first, art.context), turned_into(art.wall(panel.size, first), panel, 0)]
        paints += _flap_labels(art, net, f"{distance:.0f} mm")
        pieces.append(_piece(art, f"divider-{number}", f"Divider {number}", net, paints))
    # Pieces of one size share sheets.
    sizes = list(dict.fromkeys(piece.size for piece in pieces))
    return sorted(pieces, key=lambda piece: sizes.index(piece.size))


def _pieces(art: BoxArt, part: str, nets: dict[str, Net], colour: str) -> Iterator[Piece]:
    for name, net in nets.items():
        paints = [*box_ground(net, colour, art.context), *_flap_labels(art, net, part.upper())]
        if name == "base":
            base = net.box_of("base")
            paints.append(turned_into(art.top(base.size) if part == "lid" else art.bottom(base.size), base, 0))
        for wall, turn in _TURNS.items():
            if wall in net.panels:
                panel = net.box_of(wall)
                size = (panel.height, panel.width) if turn % 180 else panel.size
                paints.append(turned_into(art.wall(size, colour), panel, turn if part == "lid" else turn + 180))
        piece_id = part if name == "base" else f"{part}-{name}"
        yield _piece(art, piece_id, piece_id.replace("-", ": ").capitalize(), net, paints)


def _flap_labels(art: BoxArt, net: Net, text: str) -> Iterator[Paint]:
    for name in net.panels:
        if name.startswith("glue"):
            panel = net.box_of(name)
            size = max(panel.size) - 4, min(panel.size)
            yield turned_into(art.label(text, size, GLUE_COLOUR), panel, 90 if panel.height > panel.width else 0)


def _piece(art: BoxArt, piece_id: str, label: str, net: Net, paints: list[Paint]) -> Piece:
    width, height = size_with_marks(net)
    size = round(width, 3), round(height, 3)
    return Piece(
        piece_id, label, PieceKind.BOX, "box", size, net.cut, Face(Box(0, 0, *size), paints, photos=art.photos)
    )


GIFT_BOX = BoxKind("One gift box with a lid", _make, STEPS, "The gift box", step_pictures)
