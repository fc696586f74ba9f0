"""What cardgen asks of a kind of box."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pkgutil import resolve_name

from cardgen.draw.text.fonts import FontBook
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.face import Paint
from cardgen.model.boxes import BOXES
from cardgen.model.geometry import Size
from cardgen.pieces.piece import Piece


@dataclass(frozen=True)
class BoxKind:
    """A way to box a game, and how to put it together."""

    # What the editor calls it.
    label: str
    # It is given the groups of parts that go in with the cards, and the largest piece that can be printed.
    # It returns None if no such box fits.
    make: Callable[[LayoutEngine, Sequence[str], Size], list[Piece] | None]
    # The guide gives a single step among those for the other pieces, and several under `heading`.
    steps: Sequence[str]
    heading: str = ""
    # A picture for each step, of about 50 x 26 mm.
    pictures: Callable[[FontBook], Sequence[Paint]] = lambda _: ()


def box_kind(name: str) -> BoxKind:
    """Return the kind of box that `--box` calls so."""
    kind: BoxKind = resolve_name(BOXES[name])
    return kind
