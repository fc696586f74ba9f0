"""Everything of a game that is to be printed, laid out.

The board, the rulebook and the boxes are imported only when they are wanted, which a build of cards alone would feel.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cardgen.documents.flow import HALF_PAGE, DocumentPage
from cardgen.kinds import kind_of
from cardgen.layout.context import LayoutContext
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.lint import layout_warnings
from cardgen.messages.problem import Location, errors_in
from cardgen.model.boxes import USUAL_BOX
from cardgen.model.card import Card
from cardgen.model.game import PART_GROUPS, Game
from cardgen.model.photo import FramedPhoto
from cardgen.pieces.boxes.kind import BoxKind, box_kind
from cardgen.pieces.cards import card_piece, check_drawing_cost
from cardgen.pieces.parts import part_pieces
from cardgen.pieces.piece import Piece
from cardgen.printing.selection import Selection
from cardgen.sheets.imposition import largest_piece
from cardgen.system.progress import tracked

if TYPE_CHECKING:
    from cardgen.pieces.board.board import Board


@dataclass
class PrintSet:
    """`groups` holds the pieces of each deck by its name, then of `map`, `tokens`, `extras` and `box`."""

    context: LayoutContext
    groups: dict[str, list[Piece]] = field(default_factory=dict)
    whole_map: Piece | None = None
    tile_grid: tuple[int, int] | None = None
    rulebook: list[DocumentPage] = field(default_factory=list)
    booklet: list[DocumentPage] = field(default_factory=list)
    box: BoxKind | None = None

    def add(self, pieces: Iterable[Piece]) -> None:
        for piece in pieces:
            self.groups.setdefault(piece.group, []).append(piece)

    @property
    def pieces(self) -> list[Piece]:
        return [piece for pieces in self.groups.values() for piece in pieces]

    @property
    def photos(self) -> list[FramedPhoto]:
        sides = [face for piece in self.pieces for face in piece.faces] + [
            page.face for page in self.rulebook + self.booklet
        ]
        return [photo for face in sides for photo in face.photos]


def lay_out(context: LayoutContext, whole: Game, selection: Selection, is_valid_so_far: bool) -> PrintSet:
    """Lay out every piece and page of the chosen set. Faults are added to the context's problems."""
    game = context.game
    parts = selection.parts
    engine = LayoutEngine(context)
    print_set = PrintSet(context)
    fillings = []
    if "rulebook" in parts and game.rulebook:
        from cardgen.documents.template import start_filling

        # A child process fills in the template while the pieces are laid out.
        fillings.append(start_filling(game, context.settings.players, is_booklet=False))
        if context.settings.booklet:
            fillings.append(start_filling(game, context.settings.players, is_booklet=True))
    context.problems += layout_warnings(whole)
    print_set.add(_cards(engine, selection.cards))
    board = None
    if game.map and parts & {"map", "rulebook"}:
        from cardgen.pieces.board.board import lay_out_board

        board = lay_out_board(engine, kind_of(game).map_rules())
    if board and "map" in parts:
        _add_map(print_set, board)
    for group in PART_GROUPS:
        if group in parts:
            print_set.add(part_pieces(engine, game, group))
    if fillings:
        from cardgen.documents.rulebook import rulebook

        if context.settings.language:
            from cardgen.languages.translating import in_language

            whole = in_language(whole, context.settings.language)
        is_valid = is_valid_so_far and not errors_in(context.problems)
        print_set.rulebook = rulebook(engine, whole, board, fillings[0].result(), is_valid)
        if context.settings.booklet and print_set.rulebook:
            print_set.booklet = rulebook(engine, whole, board, fillings[1].result(), True, HALF_PAGE)
    if "box" in parts:
        _add_boxes(print_set, engine, [group for group in PART_GROUPS if group in parts or not selection.names_cards])
    return print_set


def _add_boxes(print_set: PrintSet, engine: LayoutEngine, part_groups: list[str]) -> None:
    """They hold the chosen cards, and the parts of these groups."""
    context = engine.context
    room = context.machine_room or largest_piece(context.settings.paper_size)
    print_set.box = box_kind(context.settings.box)
    pieces = print_set.box.make(engine, part_groups, room)
    if pieces is None:
        message = f"no {context.settings.box} box for all this fits the paper, so these are {USUAL_BOX} boxes"
        context.report(Location(context.game.folder), f"{message}; choose larger paper or fewer cards", "warning")
        print_set.box = box_kind(USUAL_BOX)
        pieces = print_set.box.make(engine, part_groups, room)
    print_set.add(pieces or ())


def _cards(engine: LayoutEngine, cards: Sequence[Card]) -> list[Piece]:
    """Deck by deck. The 18+ cards come last in each, so that their sheets can be left unprinted."""
    check_drawing_cost(engine, cards)
    decks = list(engine.context.game.spec.decks)
    in_order = sorted(cards, key=lambda card: (decks.index(card.deck), card.adult))
    return [card_piece(engine, card) for card in tracked("Laying out cards", in_order, len(cards)) if card.copies]


def _add_map(print_set: PrintSet, board: "Board") -> None:
    from cardgen.pieces.board.tiles import tile_grid, tiles, whole_map

    print_set.add(tiles(board, print_set.context))
    print_set.whole_map = whole_map(board)
    print_set.tile_grid = tile_grid(board.size)
