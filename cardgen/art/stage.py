"""What every layer of a scene is painted with."""

from dataclasses import dataclass
from random import Random

from cardgen.draw import clipart
from cardgen.draw.emoji_files import find_prop
from cardgen.draw.surface import Surface
from cardgen.draw.text.fonts import FontBook
from cardgen.model.geometry import Box

# The width of the one ink outline, in scene units.
LINE = 0.85
EXPRESSION_SIZE = 230
EXPRESSION_CENTRE = (118, 125)


@dataclass(frozen=True)
class Stage:
    surface: Surface
    fonts: FontBook
    random: Random


def draw_prop(surface: Surface, name: str, box: Box, line: float, swaps: clipart.Swaps = ()) -> None:
    """`line` is in the box's units, so a prop's outline matches its neighbours' at any size."""
    key = find_prop(name)
    assert key, f"the vocabulary check lets no unknown prop through: {name}"
    own_line = round(line * clipart.EMOJI_BOX.width / box.width, 1)
    surface.place_in(clipart.emoji(key, surface.low_ink, max(own_line, 0.1), swaps), clipart.EMOJI_BOX, box)


def draw_expression(surface: Surface, name: str, size: float) -> None:
    """An expression alone, centred on the origin."""
    x, y = EXPRESSION_CENTRE
    with surface.at(scale=size / EXPRESSION_SIZE), surface.at(-x, -y):
        surface.place(clipart.peep("expression", name, surface.low_ink))
