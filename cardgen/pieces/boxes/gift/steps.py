"""How to put the gift box together."""

from cardgen.draw import paths
from cardgen.draw.surface import Surface
from cardgen.draw.svg_path import svg_path
from cardgen.draw.text.block import TextStyle, draw_text
from cardgen.draw.text.fonts import FontBook
from cardgen.layout.face import Paint
from cardgen.model.catalogue import N_
from cardgen.model.geometry import Box
from cardgen.pieces.nets.net import GLUE_COLOUR

STEPS = [
    N_(
        "**Score first.** Lay a rule from each dashed line to its partner across the print, and score with a blunt "
        "knife. Then cut the solid line."
    ),
    N_(
        "**Join.** If a wall is a piece of its own, glue its long grey flap onto the unprinted side of the base of "
        "the same colour, along an edge of the same length."
    ),
    N_("**Fold** the walls away from the print, and glue the grey corner flaps inside."),
    N_(
        "**Glue in each divider** as far from one end as its flaps say. Cards go in the wells, and flat things "
        "on top. Fold the rules to fit."
    ),
]
_SMALL = TextStyle("bold", 8, 5, 1.05)


def step_pictures(fonts: FontBook) -> list[Paint]:
    """Return a picture for each of the guide's steps."""

    def score(surface: Surface) -> None:
        surface.stroke(svg_path("M-3 5H45M-3 19H45M7-2V26M35-2V26"), 0.3, "grey", dash=(1, 0.7))
        surface.paint(svg_path("M7 0H35V5H42V19H35V24H7V19H0V5H7Z"), "butter", 0.35)
        surface.paint(paths.rect(Box(-2, 5.2, 50, 2.6)), "fog", 0.25)
        surface.stroke(svg_path("M22 5L27-2"), 1, "pink")

    def join(surface: Surface) -> None:
        surface.paint(svg_path("M44 5L40 8V16L44 19Z"), GLUE_COLOUR, 0.3)
        surface.paint(paths.rect(Box(0, 0, 28, 24)), "butter", 0.35)
        surface.stroke(svg_path("M0 5H28M0 19H28"), 0.2, "grey")
        surface.paint(paths.rect(Box(44, 5, 7, 14)), "butter", 0.35)
        surface.stroke(svg_path("M38 12H30.5M33 9.8L30.5 12L33 14.2"), 0.6)

    def tray(surface: Surface) -> None:
        surface.paint(svg_path("M12 2H50L38 13H0Z"), "white", 0.35)
        surface.stroke(svg_path("M12 2V11H40M12 11L10 13"), 0.25)
        surface.paint(svg_path("M12 2.2L9 5.8V12L12 10.8Z"), GLUE_COLOUR, 0.25)

    def front(surface: Surface) -> None:
        surface.paint(svg_path("M0 13H38V22H0Z"), "butter", 0.35)
        surface.paint(svg_path("M38 13L50 2V11L38 22Z"), "yellow", 0.35)

    def fold(surface: Surface) -> None:
        tray(surface)
        front(surface)

    def divide(surface: Surface) -> None:
        tray(surface)
        for x in (13, 26):
            surface.paint(svg_path(f"M{x} 14L{x + 12} 3V11L{x} 22Z"), "pink", 0.3)
        front(surface)
        surface.stroke(svg_path("M0 23.5V25.5M0 24.5H13M13 23.5V25.5"), 0.25)
        draw_text(surface, fonts, "mm", Box(14, 22.5, 7, 4), _SMALL)

    return [score, join, fold, divide]
