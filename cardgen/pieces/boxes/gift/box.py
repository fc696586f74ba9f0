"""The gift box as pieces."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.layout.engine import LayoutEngine
from cardgen.layout.face import Face, Paint, moved
from cardgen.model.catalogue import N_
from cardgen.model.geometry import Box, Size
from cardgen.model.rectangles import packed
from cardgen.pieces.boxes.gift.art import BoxArt
from cardgen.pieces.boxes.gift.load import load_of
from cardgen.pieces.boxes.gift.nets import GLUE_FLAP, OpenBox, divider, lid_for
from cardgen.pieces.boxes.gift.packing import Load, Packing, packings
from cardgen.pieces.boxes.gift.steps import STEPS, step_pictures
from cardgen.pieces.boxes.kind import BoxKind
from cardgen.pieces.nets.net import GLUE_COLOUR, MARKS_MARGIN, Net, box_ground, size_with_marks
from cardgen.pieces.parts import part_pieces
from cardgen.pieces.piece import NET_GAP, Piece, PieceKind

# How far each wall of a lid is turned, for its words to be upright on the finished box. A tray's are the other way up.
_TURNS = {"front": 0, "left": 90, "back": 180, "right": 270}
# What the paper must have beside a lid's top: glue flaps, marks, and the lid's clearance.
_BESIDE_THE_TOP = 2 * (GLUE_FLAP + MARKS_MARGIN) + 1
_FEW_SHEETS = 4


class GiftBox(NamedTuple):
    """A box that fits. `nets` has those of the "lid", "tray" and "divider", each by the name of its main panel."""

    packed: Packing
    tray: OpenBox
    lid: OpenBox
    nets: dict[str, dict[str, Net]]


def gift_box(load: Load, room: Size, stock: float) -> GiftBox | None:
    """Return the box that is the least work to make, or None if the paper is too small."""
    beside = _BESIDE_THE_TOP + 6 * stock
    boxes = []
    for packing in packings(load, math.floor(max(room) - beside), math.floor(min(room) - beside), stock):
        tray = OpenBox(packing.length + stock, packing.width + stock, packing.height)
        lid = lid_for(tray, stock, room)
        lid_nets, tray_nets = lid.nets(room), tray.nets(room)
        if lid_nets and tray_nets:
            one_divider = divider(packing.width - 1, packing.well_height)
            dividers = {str(number): one_divider for number in range(1, len(packing.wells))}
            boxes.append(GiftBox(packing, tray, lid, {"lid": lid_nets, "tray": tray_nets, "divider": dividers}))
    return min(boxes, key=lambda box: _work(box, room), default=None)


def _work(box: GiftBox, room: Size) -> tuple[int, ...]:
    """Rank a box: within a few sheets first, then not clumsily tall, then the fewest sheets and flaps to glue."""
    nets = [net for group in box.nets.values() for net in group.values()]
    sheets = packed([size_with_marks(net) for net in nets], room, NET_GAP)
    flaps = sum(name.startswith("glue") for net in nets for name in net.panels)
    return len(sheets) > _FEW_SHEETS, box.tray.height > box.tray.width, len(sheets), flaps


def _make(engine: LayoutEngine, part_groups: Sequence[str], room: Size) -> list[Piece] | None:
    context = engine.context
    parts = [piece for group in part_groups for piece in part_pieces(engine, context.game, group)]
    box = gift_box(load_of(context.game, context.settings, parts), room, context.settings.stock)
    return _all_pieces(BoxArt(engine, parts), box) if box else None


def _all_pieces(art: BoxArt, box: GiftBox) -> list[Piece]:
    first, second = art.colours
    pieces = [*_pieces(art, box, "lid", first), *_pieces(art, box, "tray", second)]
    distance = 0.0
    for (number, net), well in zip(box.nets["divider"].items(), box.packed.wells, strict=False):
        distance += well.length
        panel = net.box_of("divider")
        paints = [*box_ground(net, first, art.context), moved(art.wall(panel.size, first), *panel.centre)]
        paints += _flap_labels(art, net, f"{distance:.0f} mm")
        pieces.append(_piece(art, f"divider-{number}", f"Divider {number}", net, paints))
    return pieces


def _pieces(art: BoxArt, box: GiftBox, part: str, colour: str) -> Iterator[Piece]:
    _ = art.context.game.catalogue.gettext
    is_lid = part == "lid"
    for name, net in box.nets[part].items():
        paints = [*box_ground(net, colour, art.context), *_flap_labels(art, net, _("LID") if is_lid else _("TRAY"))]
        if name == "base":
            base = net.box_of("base")
            paint = art.top(base.size) if is_lid else art.bottom(base.size)
            paints.append(moved(paint, *base.centre))
        for wall, turn in _TURNS.items():
            if wall in net.panels:
                panel = net.box_of(wall)
                size = (panel.height, panel.width) if turn % 180 else panel.size
                paint = art.wall(size, colour, under_the_lid=0 if is_lid else box.lid.height)
                paints.append(moved(paint, *panel.centre, rot=turn if is_lid else turn + 180))
        piece_id = part if name == "base" else f"{part}-{name}"
        yield _piece(art, piece_id, piece_id.replace("-", ": ").capitalize(), net, paints)


def _flap_labels(art: BoxArt, net: Net, text: str) -> Iterator[Paint]:
    for name in net.panels:
        if name.startswith("glue"):
            panel = net.box_of(name)
            size = max(panel.size) - 4, min(panel.size)
            rot = 90 if panel.height > panel.width else 0
            yield moved(art.label(text, size, GLUE_COLOUR), *panel.centre, rot=rot)


def _piece(art: BoxArt, piece_id: str, label: str, net: Net, paints: list[Paint]) -> Piece:
    width, height = size_with_marks(net)
    size = round(width, 3), round(height, 3)
    face = Face(Box(0, 0, *size), paints, photos=art.photos)
    return Piece(piece_id, label, PieceKind.BOX, "box", size, net.cut, face)


GIFT_BOX = BoxKind("One gift box with a lid", _make, STEPS, N_("The gift box"), step_pictures)
