"""Tuck boxes, sized from what they hold."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from cardgen.draw import paths
from cardgen.draw.surface import Surface
from cardgen.draw.text.block import TextStyle
from cardgen.layout.context import LayoutContext
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.face import Face, Paint, moved, showing
from cardgen.messages.problem import Location
from cardgen.model.catalogue import N_
from cardgen.model.colour import readable_on
from cardgen.model.geometry import Box, Point, Size
from cardgen.pieces.boxes.contents import PLAY, Contents, box_contents
from cardgen.pieces.boxes.kind import BoxKind
from cardgen.pieces.nets.net import MARKS_MARGIN, Net, box_ground, flap, side_of, size_with_marks, with_room_for_marks
from cardgen.pieces.piece import Piece, PieceKind

TUCK = 14
GLUE = 10
NOTCH = (20, 3.4)
SHALLOWEST = 8
THINNEST_LABEL = 5


@dataclass(frozen=True)
class TuckBox:
    """A tuck box, by its inside measures. The lid tucks in; the two bottom flaps are glued to each other."""

    width: float
    height: float
    depth: float

    @cached_property
    def walls(self) -> dict[str, Box]:
        width = self.width
        height = self.height
        depth = self.depth
        top = TUCK + self.depth
        return {
            "back": Box(0, top, width, height),
            "left": Box(width, top, depth, height),
            "front": Box(width + depth, top, width, height),
            "right": Box(2 * width + depth, top, depth, height),
            "lid": Box(0, TUCK, width, depth),
            "bottom": Box(width + depth, top + height, width, depth),
        }

    @cached_property
    def net(self) -> Net:
        walls = self.walls
        dust = min(self.depth, 15)
        panels = {name: list(box.corners) for name, box in walls.items()}

        def hinged(wall: str, side: int, depth: float, taper: float) -> list[Point]:
            return flap(*side_of(panels[wall], side), depth, taper)

        flaps = {
            "tuck": hinged("lid", 0, TUCK, min(5, self.width / 4)),
            "glue-side": hinged("right", 1, min(GLUE, self.width / 2), min(4, self.height / 4)),
            "glue-bottom": hinged("back", 2, self.depth - 1, 2),
        }
        for wall in ("left", "right"):
            flaps |= {f"dust-{wall}-{side}": hinged(wall, side, dust, min(3, self.depth / 3)) for side in (0, 2)}
        return Net({**panels, **flaps}, list(pairwise(self._notch)))

    @property
    def _notch(self) -> list[Point]:
        """A shallow scoop in the front's top edge, where a thumb gets hold of the tucked-in lid."""
        front = self.walls["front"]
        half = min(NOTCH[0], self.width / 2) / 2
        shares = (step / 6 for step in range(-6, 7))
        return [(front.centre[0] + share * half, front.y + NOTCH[1] * (1 - share**2)) for share in shares]


def _make(engine: LayoutEngine, part_groups: Sequence[str], room: Size) -> list[Piece]:
    pieces: list[Piece] = []
    for contents in box_contents(engine, with_tokens="tokens" in part_groups):
        pieces += _boxes_for(engine.context, contents, room)
    return pieces


def _boxes_for(context: LayoutContext, contents: Contents, room: Size) -> Iterator[Piece]:
    """Yield as few boxes as there can be, when each net must fit `room` one way or the other."""
    stack = contents.stack
    width, height = stack.size[0] + PLAY, stack.size[1] + PLAY
    spare_across = 2 * width + GLUE + 2 * MARKS_MARGIN
    spare_down = height + TUCK + 2 * MARKS_MARGIN
    deepest = max(min(across - spare_across, down - spare_down) / 2 for across, down in (room, room[::-1]))
    if deepest < SHALLOWEST:
        context.report(contents.place, f"a box for {stack.name} does not fit this paper, so there is none", "note")
        return
    count = math.ceil(stack.thickness / (math.floor(deepest) - PLAY))
    shape = TuckBox(width, height, max(math.ceil(stack.thickness / count) + PLAY, SHALLOWEST))
    net = with_room_for_marks(shape.net)
    for number in range(1, count + 1):
        name = f"{stack.name} {number}/{count}" if count > 1 else stack.name
        front = _printed(context, contents, net, name)
        yield Piece(f"{contents.id}-{number}", name, PieceKind.BOX, "box", front.bounds.size, net.cut, front)


def _printed(context: LayoutContext, contents: Contents, net: Net, name: str) -> Face:
    def label(text: str, place: Location, wall: Box, rot: float, size: float) -> Paint:
        across, down = wall.size[::-1] if rot % 180 else wall.size
        box = Box.around((0, 0), across - 6, max(down - 3, THINNEST_LABEL))
        style = TextStyle("display", size, 1, 1.05, colour=readable_on(contents.colour))
        return moved(context.text(text, place, box, style), *wall.centre, rot=rot)

    wall = net.box_of
    title = context.game.title, context.game.places["title"].at()
    paints = box_ground(net, contents.colour, context)
    paints += [label(*title, wall("left"), 90, 22), label(name, contents.place, wall("right"), 90, 22)]
    paints += [label(name, contents.place, wall("lid"), 180, 18), label(*title, wall("bottom"), 0, 14)]
    for side in (wall("front"), wall("back")):
        paints.append(_framed_art(contents.art, side) if contents.art else label(*title, side.grown(-4), 0, 26))
    return Face(Box(0, 0, *size_with_marks(net)), paints, photos=contents.art.photos if contents.art else ())


def _framed_art(art: Face, wall: Box) -> Paint:
    box = wall.grown(-4).fitted(art.bounds.size)

    def paint(surface: Surface) -> None:
        surface.paint(paths.rect(box, 3), "white")
        with surface.clipped(paths.rect(box, 3)):
            showing(art, box)(surface)
        surface.stroke(paths.rect(box, 3), 0.55)

    return paint


TUCK_BOXES = BoxKind(
    "A tuck box for each deck",
    _make,
    steps=[
        N_(
            "**Boxes.** Before you cut, score right across from each dashed line to its partner. Cut, and fold. Glue"
            " the grey side flap inside, then the bottom onto the grey flap."
        )
    ],
)
