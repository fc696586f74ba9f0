"""The files that a prepared game becomes, and the sheets in each. Nothing is drawn until it is asked for."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain

from cardgen.documents.guide import Guide, Job, print_guide
from cardgen.draw.document import Page
from cardgen.layout.context import LayoutContext
from cardgen.messages.problem import Problem
from cardgen.model.catalogue import N_, Phrase
from cardgen.model.game import Game
from cardgen.model.geometry import Size
from cardgen.model.paper import paper_name
from cardgen.model.settings import Settings
from cardgen.pieces.piece import PART_TITLES, Piece, PieceKind, grouped
from cardgen.printing.prepare import PreparedGame
from cardgen.printing.print_set import PrintSet
from cardgen.printing.reprint import Reprint, reprint
from cardgen.sheets.imposition import Sheet, impose
from cardgen.sheets.pages import POSTER_MARGIN, PageComposer

GUIDE_FILE = "print-guide.pdf"
RULEBOOK_FILE = "rulebook.pdf"
BOOKLET_FILE = "rulebook-booklet.pdf"
_COUNTS = {
    PieceKind.CARD: N_("{title}: {count|# card|# cards}"),
    PieceKind.MAP_TILE: N_("{title}: {count|# tile|# tiles}"),
    PieceKind.BOX: N_("{title}: {count|# net|# nets}"),
}
_COUNT_OF_OTHERS = N_("{title}: {count|# piece|# pieces}")


@dataclass(frozen=True)
class PlannedFile:
    """`paper` counts the blank sheets that it takes: none for backs, which go on printed ones, or for the poster."""

    name: str
    holds: Phrase | str
    paper: int
    stock: Phrase | str
    pages: Callable[[], Iterable[Page]]
    sheets: Sequence[Sheet] = ()
    duplex: bool = False

    @property
    def pages_a_sheet(self) -> int:
        return 2 if self.duplex else 1


@dataclass(frozen=True)
class Plan:
    prepared: PreparedGame
    files: list[PlannedFile]
    pieces: list[Piece]
    warnings: list[Problem]
    reprint: Reprint | None

    @property
    def paper(self) -> int:
        return sum(file.paper for file in self.files)


def plan(prepared: PreparedGame) -> Plan:
    print_set = prepared.print_set
    settings = prepared.settings
    game = print_set.context.game
    composer = PageComposer(print_set.context.fonts, game.title, settings, game.catalogue)
    changes = reprint(prepared) if settings.new else None
    pieces = changes.pieces if changes else print_set.pieces
    files = list(_files_of_pieces(composer, game, grouped(pieces)))
    if print_set.whole_map and not changes:
        files.append(_poster(composer, print_set.whole_map))
    files += _rulebooks(composer, print_set)
    warnings = []
    if settings.sides != "fold" and any(composer.backs_reach_the_margin(file.sheets) for file in files):
        message = "the offset pushes backs to within 6 mm of the paper's edge, where many printers cannot print"
        warnings.append(Problem(None, message, "warning", code="backs-near-edge"))
    if settings.sleeves and settings.sides != "separate":
        message = "in a sleeve a stiff card hides the back of the paper, so the cards' backs are in files of their own"
        warnings.append(Problem(None, message, "note"))
    if changes:
        warnings += changes.warnings
    if files:
        say = game.catalogue.say
        jobs = [Job(file.name, say(file.holds), str(file.paper or "–"), say(file.stock), file.duplex) for file in files]
        take_out = list(map(say, changes.take_out)) if changes else []
        guide = Guide(jobs, pieces, print_set.tile_grid, take_out, bool(print_set.booklet), print_set.box)
        files.insert(0, _guide(composer, print_set.context, guide))
    return Plan(prepared, files, pieces, warnings, changes)


def _rulebooks(composer: PageComposer, print_set: PrintSet) -> Iterator[PlannedFile]:
    """With a booklet, the full-size rulebook is still written, but nobody is told to print it."""
    settings = composer.settings
    stock = Phrase("Plain paper")
    if settings.document_paper != settings.paper:
        stock = Phrase("Plain {paper}", paper=paper_name(settings.document_paper))
    full_pages = partial(composer.document, print_set.rulebook, "Rulebook")
    if print_set.booklet:
        from cardgen.sheets.booklet import booklet, booklet_sheets

        yield PlannedFile(
            RULEBOOK_FILE, Phrase("The rules, to read on a screen"), 0, Phrase("No need to print it"), full_pages
        )
        pages = partial(booklet, print_set.booklet, composer)
        sheets = booklet_sheets(len(print_set.booklet))
        stock = Phrase("{paper}, two-sided", paper=stock)
        yield PlannedFile(BOOKLET_FILE, Phrase("The rules as a booklet"), sheets, stock, pages, duplex=True)
    elif print_set.rulebook:
        yield PlannedFile(RULEBOOK_FILE, Phrase("The rules"), len(print_set.rulebook), stock, full_pages)


def _files_of_pieces(composer: PageComposer, game: Game, groups: dict[str, list[Piece]]) -> Iterator[PlannedFile]:
    for decks in _decks_by_file(game, groups, composer.settings):
        cards = sorted((piece for deck in decks for piece in groups[deck]), key=lambda piece: piece.adult)
        title = " + ".join(map(game.deck_name, decks))
        stem = "+".join(decks)
        files_of = _files_for_sleeves if composer.settings.sleeves else _sheet_files
        yield from files_of(composer, cards, title, f"{stem}-cards.pdf", f"{stem}-backs.pdf")
    for group in PART_TITLES:
        if group in groups:
            part = Phrase(PART_TITLES[group])
            yield from _sheet_files(composer, groups[group], part, f"{group}.pdf", f"{group}-backs.pdf")


def _decks_by_file(game: Game, groups: dict[str, list[Piece]], settings: Settings) -> Iterator[list[str]]:
    """Each deck has a file, but a reprint puts decks of one size together where that saves a sheet."""

    def sheets_needed(files: list[list[str]]) -> int:
        return sum(len(impose([piece for deck in decks for piece in groups[deck]], settings)) for decks in files)

    names = [name for name in game.spec.decks if name in groups]
    if not settings.new:
        yield from ([name] for name in names)
        return
    by_size: dict[Size, list[str]] = {}
    for name in names:
        by_size.setdefault(game.spec.decks[name].size, []).append(name)
    for decks in by_size.values():
        apart = [[deck] for deck in decks]
        together = [decks]
        yield from min(apart, together, key=sheets_needed)


def _sheet_files(
    composer: PageComposer, pieces: list[Piece], title: Phrase | str, name: str, backs_name: str
) -> Iterator[PlannedFile]:
    sheets = impose(pieces, composer.settings)
    sides = composer.settings.sides if any(piece.back for piece in pieces) else None
    count = sum(piece.count for piece in pieces)
    holds = Phrase(_COUNTS.get(pieces[0].kind, _COUNT_OF_OTHERS), title=title, count=count)
    stock = Phrase("Paper, 120-160 gsm") if sides == "fold" else Phrase("Card stock, 250-300 gsm")
    fronts = partial(composer.fronts, sheets, composer.catalogue.say(title))
    backs = partial(composer.backs, sheets, composer.catalogue.say(title), bookmark=sides == "separate")

    def interleaved() -> Iterable[Page]:
        return chain.from_iterable(zip(fronts(), backs(), strict=True))

    file = PlannedFile(name, holds, len(sheets), stock, fronts, sheets)
    if sides == "duplex":
        file = replace(file, pages=interleaved, stock=Phrase("{paper}, two-sided", paper=stock), duplex=True)
    yield file
    if sides == "separate":
        yield PlannedFile(backs_name, Phrase("Their backs (optional)"), 0, Phrase("The back of those sheets"), backs)


def _files_for_sleeves(
    composer: PageComposer, cards: list[Piece], title: Phrase | str, name: str, backs_name: str
) -> Iterator[PlannedFile]:
    """Fronts and backs are each on paper of their own, with marks to cut by."""
    [fronts] = _sheet_files(composer, [replace(card, back=None) for card in cards], title, name, backs_name)
    yield replace(fronts, stock=Phrase("Plain paper"))
    backs = [replace(card, front=card.back, back=None, adult=False) for card in cards if card.back]
    if backs:
        sheets = impose(backs, composer.settings)
        pages = partial(
            composer.fronts, sheets, f"{composer.catalogue.say(title)} · {composer.catalogue.gettext('Backs')}"
        )
        stock = Phrase("Plain paper: {count|# sheet|# sheets} more", count=len(sheets))
        yield PlannedFile(backs_name, Phrase("Their backs (optional)"), 0, stock, pages)


def _poster(composer: PageComposer, whole_map: Piece) -> PlannedFile:
    size = " x ".join(f"{side + 2 * POSTER_MARGIN:g}" for side in whole_map.size)
    stock = Phrase("A print shop’s poster, {size} mm", size=size)
    return PlannedFile("map-poster.pdf", Phrase("The map in one piece"), 0, stock, lambda: [composer.poster(whole_map)])


def _guide(composer: PageComposer, context: LayoutContext, guide: Guide) -> PlannedFile:
    def pages() -> Iterable[Page]:
        return composer.document(print_guide(context, guide), "Print guide")

    return PlannedFile(GUIDE_FILE, "Read this first", 0, "Plain paper", pages)
