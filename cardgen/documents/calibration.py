"""The calibration sheet, as one large card. It is placed like any other, so it measures what cards will suffer."""

from functools import partial

from cardgen.documents.prose import DASHES, emphasised
from cardgen.draw import paths
from cardgen.draw.clipart import draw_icon
from cardgen.draw.surface import Surface
from cardgen.draw.text.block import TextStyle, draw_text
from cardgen.draw.text.fonts import FontBook
from cardgen.layout.face import Face
from cardgen.model.catalogue import Catalogue
from cardgen.model.geometry import Box
from cardgen.model.settings import Settings
from cardgen.pieces.piece import Piece, PieceKind, rectangular_cut

CARD = Box(0, 0, 170, 236)
CENTRE = (85, 140)
REACH = 8
SCALE_DISTANCE = 22
_BODY = TextStyle("body", 11.5, 6, 1.3, "left", "top", balance=False)
_NUMBER = TextStyle("bold", 7)


def calibration_card(fonts: FontBook, settings: Settings, catalogue: Catalogue) -> Piece:
    front = Face(CARD, [partial(_paint_front, fonts, catalogue)])
    back = Face(CARD, [partial(_paint_back, fonts, settings, catalogue)])
    cut = rectangular_cut(CARD.size)
    return Piece("calibration", "Calibration", PieceKind.CARD, "calibration", CARD.size, cut, front, back)


def _paint_heading(surface: Surface, fonts: FontBook, title: str, steps: str) -> None:
    draw_icon(surface, "arrow-big-up", Box(70, 2, 30, 30), line=1.8)
    draw_text(surface, fonts, title, Box(10, 10, 58, 14), TextStyle("display", 26, align="left"))
    draw_text(surface, fonts, emphasised(steps), Box(10, 38, 150, 56), _BODY)


def _paint_front(fonts: FontBook, catalogue: Catalogue, surface: Surface) -> None:
    _ = catalogue.gettext
    steps = [
        _("**1. Print both pages on one sheet,** at 100%, the way you will print your cards."),
        _("**2. Scale.** The bar below is 150 mm long. If yours is not, turn off “Fit to page”."),
        _("**3. Turn the sheet over** and follow the steps on its back."),
    ]
    _paint_heading(surface, fonts, _("Front"), "\n\n".join(steps))
    x, y = CENTRE
    surface.stroke(paths.joined([paths.line([(x - 40, y), (x + 40, y)]), paths.line([(x, y - 40), (x, y + 40)])]), 0.35)
    ticks = [paths.line([(10 + mm, 215), (10 + mm, 210 if mm % 10 == 0 else 213)]) for mm in range(151)]
    surface.stroke(paths.joined([paths.line([(10, 215), (160, 215)]), *ticks]), 0.2)
    for mm in range(0, 151, 50):
        draw_text(surface, fonts, f"{mm} mm", Box.around((10 + mm, 219), 18, 4), TextStyle("bold", 9))


def _paint_back(fonts: FontBook, settings: Settings, catalogue: Catalogue, surface: Surface) -> None:
    """Paint the scales. Where the front's line shows on them is where the backs must move."""
    _ = catalogue.gettext
    save = f"cardgen calibrate {DASHES}save X,Y"
    other_edge = f"{DASHES}flip short" if settings.flip == "long" else f"{DASHES}flip long"
    steps = [
        _("**4. Hold the sheet against a light,** this side towards you, with its arrow pointing up."),
        _(
            "**5. Flip edge.** The two big arrows must point the same way. If not, use **{option}** from now on, and"
            " calibrate again.",
            option=other_edge,
        ),
        _(
            "**6. Offset.** Read where the front’s two long lines cross the X and the Y scale, and keep those numbers:"
            " **{command}**",
            command=save,
        ),
    ]
    _paint_heading(surface, fonts, _("Back"), "\n\n".join(steps))
    # A short flip turns the page of backs, so its scales count down.
    direction = 1 if settings.flip == "long" else -1
    for axis, offset in zip("XY", settings.offset, strict=True):

        def at(along: float, out: float, axis: str = axis) -> tuple[float, float]:
            dx, dy = (along, -SCALE_DISTANCE - out) if axis == "X" else (-SCALE_DISTANCE - out, along)
            return CENTRE[0] + dx, CENTRE[1] + dy

        for value in range(round(offset) - REACH, round(offset) + REACH + 1):
            along = (value - offset) * direction
            # Every second tick is long and numbered, on alternate sides.
            reach = (7, 0, -7, 0)[value % 4]
            surface.stroke(paths.line([at(along, min(reach, -2.5)), at(along, max(reach, 2.5))]), 0.18)
            if reach:
                draw_text(surface, fonts, str(value), Box.around(at(along, reach * 1.4), 5, 3), _NUMBER)
        draw_text(surface, fonts, axis, Box.around(at(REACH + 7, 0), 8, 8), TextStyle("display", 18))
