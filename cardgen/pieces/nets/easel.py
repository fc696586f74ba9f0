"""An easel: one strip that folds into a triangle and locks with a tab in a slit, without glue.

        /\\
  face /  \\ back
 |    /    \\
 |___/______\\    The card stands between the lip and the face.
 lip  base
"""

from dataclasses import dataclass
from functools import cached_property

from cardgen.layout.face import Face, showing
from cardgen.model.geometry import Box, Size
from cardgen.pieces.nets.net import Net, flap

SIDE_ROOM = 6
LIP = 7
LEDGE = 12
TAB = 14
# As shares of the card's height. They lean the face back by about 25 degrees.
FACE = 0.9
BACK = 0.86
FOOT = 0.62
SLIT_PLAY = 0.6


@dataclass(frozen=True)
class Easel:
    card: Size

    @cached_property
    def panels(self) -> dict[str, Box]:
        width, height = self.card[0] + 2 * SIDE_ROOM, self.card[1]
        lengths = {"lip": LIP, "base": LEDGE + FOOT * height, "back": BACK * height, "face": FACE * height}
        panels = {}
        y = 0.0
        for name, length in lengths.items():
            panels[name] = Box(0, y, width, round(length))
            y += round(length)
        return panels

    @cached_property
    def net(self) -> Net:
        face = self.panels["face"]
        left = face.width / 4
        right = face.width * 3 / 4
        y = LIP + LEDGE
        tab = flap((right, face.bottom), (left, face.bottom), TAB, min(4, face.width / 8))
        slit = (left - SLIT_PLAY, y), (right + SLIT_PLAY, y)
        return Net({**{name: box.corners for name, box in self.panels.items()}, "tab": tab}, [slit])


def printed(easel: Easel, front: Face, back: Face | None) -> Face:
    paints = [easel.net.filled(["lip"], "yellow"), showing(front, easel.panels["face"])]
    if back:
        paints.append(showing(back, easel.panels["back"], rot=180))
    source = front.source + (back.source if back else "")
    photos = [*front.photos, *(back.photos if back else ())]
    return Face(Box(0, 0, *easel.net.size), paints, source, photos)
