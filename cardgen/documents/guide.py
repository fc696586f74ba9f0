"""The print guide: one page that takes these very files from the printer to the box."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from cardgen.documents import diagrams
from cardgen.documents.flow import Block, DocumentPage, paginate
from cardgen.documents.prose import DASHES, INDENT, TextBlocks, emphasised
from cardgen.layout.context import LayoutContext
from cardgen.model.catalogue import N_
from cardgen.model.geometry import Size
from cardgen.model.paper import paper_name
from cardgen.pieces.boxes.kind import BoxKind
from cardgen.pieces.piece import Piece, PieceKind


@dataclass(frozen=True)
class Job:
    """One file, as the guide lists it."""

    file: str
    holds: str
    sheets: str
    stock: str
    is_two_sided: bool


@dataclass(frozen=True)
class Guide:
    jobs: Sequence[Job]
    pieces: Sequence[Piece]
    tile_grid: tuple[int, int] | None
    take_out: Sequence[str]
    has_booklet: bool
    box: BoxKind | None


# The step under "Cut and assemble" that each kind of piece calls for.
_ASSEMBLY = {
    PieceKind.CARD: N_(
        "**Cards.** Cut from mark to mark with a steel rule and a knife, stopping short of the sheet’s edge so that"
        " the marks stay. With scissors, follow the small crosses."
    ),
    PieceKind.TOKEN: N_(
        "**Tokens.** Cut the strips, then snip each strip into squares. Glue the sheet to cereal-box card first if"
        " you like them chunky."
    ),
    PieceKind.EASEL: N_(
        "**Easel.** Cut the solid lines and the slit, and fold the dashed ones with the print outside. Push the tab"
        " down through the slit and fold it under. No glue."
    ),
    PieceKind.DIE: N_("**Dice.** Cut, fold, and glue the grey flaps inside. Real dice roll better."),
    PieceKind.MAP_TILE: N_(
        "**Map.** Cut round each tile. Starting from A1, lay each one over the strip that bears its name, match the"
        " picture, and glue or tape it."
    ),
}
_SHAPED = N_("**Round and six-sided pieces.** Cut round each outline with scissors.")
_PROOF_COMMAND = f"cardgen export {DASHES}to proof"
_FOLDED = (PieceKind.EASEL, PieceKind.DIE, PieceKind.BOX)
_TURN = {"long": N_("sideways, like a book’s page"), "short": N_("top over bottom, like a calendar")}
_FLIP = {"long": N_("flip on the long edge"), "short": N_("flip on the short edge")}


def print_guide(context: LayoutContext, guide: Guide) -> list[DocumentPage]:
    """Return the guide to one build."""
    writer = _Writer(context)
    _ = context.game.catalogue.gettext
    rows = [(_("File"), _("What it holds"), _("Sheets"), _("Print it on"))]
    rows += [(job.file, job.holds, job.sheets, job.stock) for job in guide.jobs]
    blocks = [writer.prose.heading(_("How to print {title}", title=context.game.title), 1), *writer.prose.table(rows)]
    sleeved = [piece for piece in guide.pieces if piece.kind is PieceKind.CARD and context.settings.sleeves]
    blocks += writer.printing(guide, has_sleeves=bool(sleeved))
    if sleeved:
        blocks += writer.sleeves(sleeved)
    if any(piece.back and not (sleeved and piece.kind is PieceKind.CARD) for piece in guide.pieces):
        blocks += writer.backs()
    blocks += writer.assembly(guide.pieces, guide.box, guide.tile_grid)
    if guide.has_booklet:
        blocks += writer.booklet()
    if guide.take_out:
        blocks.append(writer.prose.heading(_("Take these out of the box"), 2))
        for label in guide.take_out:
            blocks += writer.prose.paragraph(label, 4.5, "", 1.4)
    return list(paginate(blocks))


def assembly_guide(context: LayoutContext, pieces: Sequence[Piece], box: BoxKind | None) -> list[DocumentPage]:
    """Return the steps for the pieces that are folded, for someone who has them printed elsewhere."""
    folded = [piece for piece in pieces if piece.kind in _FOLDED]
    if not folded:
        return []
    writer = _Writer(context)
    title = context.game.catalogue.gettext("How to put {title} together", title=context.game.title)
    return list(paginate([writer.prose.heading(title, 1), *writer.assembly(folded, box, None)]))


class _Writer:
    """Writes the sections of a guide, in the language of the printing."""

    def __init__(self, context: LayoutContext) -> None:
        self.prose = TextBlocks(context)
        self._context = context
        self._settings = context.settings
        self._catalogue = context.game.catalogue
        self._turn = self._catalogue.line(_TURN[context.settings.flip])
        self._flip = self._catalogue.line(_FLIP[context.settings.flip])

    def printing(self, guide: Guide, has_sleeves: bool) -> list[Block]:
        _ = self._catalogue.gettext
        steps = []
        if any(piece.kind is PieceKind.CARD for piece in guide.pieces):
            steps.append(
                _(
                    "**Read the proof first.** It shows every card in a few pages. Get it in the editor, or with"
                    " **{command}** and the same choice of cards.",
                    command=_PROOF_COMMAND,
                )
            )
        steps.append(
            _(
                "Choose **{paper}** paper, **100%** or **Actual size**, and never “Fit to page”.",
                paper=paper_name(self._settings.paper),
            )
        )
        sides = _("Print **one-sided**.")
        if any(job.is_two_sided for job in guide.jobs):
            sides = _("Print the files marked two-sided with **{flip}**, and the rest one-sided.", flip=self._flip)
        if not guide.pieces:
            return self._steps(_("Print"), [*steps, sides])
        stock = _("Set the paper type to thick or card.")
        if has_sleeves:
            stock = _("The cards go on plain paper. Only the files that say **card stock** above need card.")
        ruler = _(
            "**Try one sheet first.** The ruler in its margin must measure 50 mm. If it does not, the printer is"
            " scaling."
        )
        return self._steps(_("Print"), [*steps, f"{sides} {stock}", ruler])

    def sleeves(self, cards: Sequence[Piece]) -> list[Block]:
        _ = self._catalogue.gettext
        counts: Counter[Size] = Counter()
        for card in cards:
            counts[card.size] += card.count
        steps = []
        for (width, height), count in counts.items():
            size = f"{width:g} x {height:g} mm"
            steps.append(_("Buy **{count|# sleeve|# sleeves}** for cards of **{size}**.", count=count, size=size))
        steps.append(
            _(
                "Find a stiff card for each sleeve. Old playing cards suit cards of 63 x 88 mm. For other sizes, cut"
                " up cereal boxes."
            )
        )
        steps.append(_("Cut out the paper fronts, and slide each into its sleeve **in front of** a stiff card."))
        if any(card.back for card in cards):
            steps.append(
                _(
                    "The cards of a deck must all look alike from behind. Use sleeves with opaque backs, or print the"
                    " backs file on paper of its own and slide a back in **behind** each stiff card."
                )
            )
        return self._steps(_("Sleeves"), steps)

    def backs(self) -> list[Block]:
        _ = self._catalogue.gettext
        drift = _("If backs sit beside their fronts, run **{command}** and build again.", command="cardgen calibrate")
        if self._settings.sides == "fold":
            steps = [
                _("Score the dashed line, and fold the sheet with the print outside."),
                _("Glue the halves together, press them flat, and cut once they are dry."),
            ]
            return self._steps(_("Backs"), steps)
        if self._settings.sides == "duplex":
            test = _("Hold the first sheet to the light. If its backs are upside down, choose the other flip edge.")
            return self._steps(_("Backs"), [test, drift])
        steps = [
            _("Backs are optional. Page 1 of a backs file goes behind page 1 of its cards file."),
            _(
                "Turn the printed stack **{turn}**, and feed it again. Printers differ: pencil an arrow on one sheet to"
                " see how yours feeds, and check that the stack is still in order.",
                turn=self._turn,
            ),
            drift,
        ]
        return self._steps(_("Backs"), steps, {2: diagrams.turning(self._context)})

    def assembly(self, pieces: Sequence[Piece], box: BoxKind | None, tile_grid: tuple[int, int] | None) -> list[Block]:
        _ = self._catalogue.gettext
        kinds = {piece.kind for piece in pieces if piece.cut.shape == "rect"}
        steps = {kind: self._catalogue.line(step) for kind, step in _ASSEMBLY.items() if kind in kinds}
        if any(piece.cut.shape != "rect" for piece in pieces):
            steps[PieceKind.EXTRA] = self._catalogue.line(_SHAPED)
        box_steps = list(map(self._catalogue.line, box.steps)) if box and PieceKind.BOX in kinds else []
        if box and box_steps and not box.heading:
            steps[PieceKind.BOX] = " ".join(box_steps)
        drawn = {PieceKind.EASEL: diagrams.easel(self._context)}
        if PieceKind.MAP_TILE in steps and tile_grid:
            steps[PieceKind.MAP_TILE] = steps.pop(PieceKind.MAP_TILE)  # Its tall picture comes last.
            drawn[PieceKind.MAP_TILE] = diagrams.map_tiles(self._context.fonts, tile_grid)
        pictures = {number: drawn[kind] for number, kind in enumerate(steps, 1) if kind in drawn}
        blocks = self._steps(_("Cut and assemble"), list(steps.values()), pictures) if steps else []
        if box and box_steps and box.heading:
            pictures = diagrams.box_steps(box.pictures(self._context.fonts))
            blocks += self._steps(self._catalogue.line(box.heading), box_steps, pictures)
        return blocks

    def booklet(self) -> list[Block]:
        _ = self._catalogue.gettext
        steps = [
            _(
                "Print it two-sided, with **{flip}**. By hand, print the odd pages, turn the stack {turn}, and print"
                " the even ones.",
                flip=self._flip,
                turn=self._turn,
            ),
            _("Keep the sheets in order, fold the stack in half with the cover outside, and staple the fold."),
        ]
        return self._steps(_("The booklet"), steps)

    def _steps(self, heading: str, steps: Sequence[str], pictures: Mapping[int, Block] | None = None) -> list[Block]:
        """Return numbered steps that stay together in one column. A picture stands under the step of its number."""
        blocks = [self.prose.heading(heading, 2)]
        for number, step in enumerate(steps, 1):
            blocks += self.prose.paragraph(emphasised(step), INDENT, str(number), 2.4)
            if pictures and number in pictures:
                blocks.append(pictures[number])
        return [replace(block, leads=block is not blocks[-1]) for block in blocks]
