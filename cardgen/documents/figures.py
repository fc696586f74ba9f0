"""A rulebook's figure: a layout that can also show the game's real pieces and its map."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Annotated

from pydantic import Field, Tag

from cardgen.documents.flow import PAGE, Block, PageFormat
from cardgen.documents.narrowing import STRETCHES, stretched
from cardgen.draw.surface import Surface
from cardgen.files.pictures import load_picture
from cardgen.layout.draw_cost import element_cost
from cardgen.layout.elements import ElementRenderer, Subject, placed
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.face import Face, Paint
from cardgen.model import limits
from cardgen.model.card import Card
from cardgen.model.cover import COVER
from cardgen.model.game import Game
from cardgen.model.geometry import Box
from cardgen.model.layout import ELEMENT_KEYS, AnyElement, BaseElement, PictureElement
from cardgen.model.phrases import unknown
from cardgen.model.problem import CardgenError, SourceMap, error_at
from cardgen.model.schema import Schema, shorthand, told_apart_by
from cardgen.pieces.board.board import Board
from cardgen.pieces.cards import card_piece, deck_back, framed
from cardgen.pieces.parts import PART_GROUPS, part_pieces
from cardgen.pieces.piece import Piece

Names = Annotated[tuple[str, ...], Field(max_length=60), shorthand(lambda name: (name,), list[str] | str)]


class PieceElement(BaseElement):
    """The first of these that the game has: a card's or part's id, `DECK/back`, or `DECK/3` for a deck's third card."""

    piece: Names


class MapElement(BaseElement):
    """The map around these areas, or all of it. `tokens` puts parts, by id, on an area's spots."""

    map: Names
    tokens: dict[str, Names] = Field(default_factory=dict)


class Figure(Schema):
    size: tuple[Annotated[float, Field(ge=1, le=PAGE.width)], Annotated[float, Field(ge=1, le=PAGE.height)]]
    elements: Annotated[
        tuple[
            Annotated[
                AnyElement | Annotated[PieceElement, Tag("<piece>")] | Annotated[MapElement, Tag("<map>")],
                told_apart_by(*ELEMENT_KEYS, "piece", "map"),
            ],
            ...,
        ],
        Field(max_length=limits.LAYOUT_ELEMENTS),
    ]


@dataclass(frozen=True)
class FigureRenderer:
    """Cards come from the chosen set, or from the `whole` game where the set has none such. None is ever 18+."""

    engine: LayoutEngine
    whole: Game
    board: Board | None
    page: PageFormat

    @cached_property
    def _card_sets(self) -> list[list[Card]]:
        chosen = [card for card in self.engine.context.game.cards if card.copies and not card.adult]
        return [chosen, [card for card in self.whole.cards if not card.adult]]

    @cached_property
    def _parts(self) -> dict[str, Piece]:
        return {piece.id: piece for group in PART_GROUPS for piece in part_pieces(self.engine, self.whole, group)}

    def block(self, figure: Figure, places: SourceMap) -> Block:
        context = self.engine.context
        context.add_drawing_cost(sum(map(element_cost, figure.elements)), places.at())
        width, height = figure.size
        page = self.page.box
        scale = min(page.width / width, page.height / height, 1)
        if not self.page.least_type:
            return self._block(figure, places, scale)
        before = len(context.problems)
        for stretch in STRETCHES:
            if height * stretch * scale <= page.height:
                elements = tuple(stretched(one, stretch, scale, self.page.least_type) for one in figure.elements)
                block = self._block(
                    Figure.model_construct(size=(width, height * stretch), elements=elements), places, scale
                )
                fits = len(context.problems) == before
                del context.problems[before:]
                if fits:
                    return block
        message = (
            f"in the booklet, the text of this figure is smaller than {self.page.least_type:g} pt; give it more room"
        )
        context.report(places.at(), message, "warning")
        block = self._block(figure, places, 1, scale)
        del context.problems[before + 1 :]
        return block

    def _block(self, figure: Figure, places: SourceMap, scale: float, shrinking: float = 1) -> Block:
        """It is laid out for `scale`, and then made smaller still by `shrinking`."""
        frame = Box(0, 0, *figure.size)
        renderer = ElementRenderer(self.engine.context, Subject({}), frame, scale, hyphenates=scale < 1)
        paints = []
        for index, element in enumerate(figure.elements):
            box = Box(*element.box)
            own = places.under("elements", index)
            if isinstance(element, PieceElement):
                face, size = self._face(element.piece, own)
                renderer.photos += face.photos
                paints.append(
                    placed(framed(face, size, box.fitted(size.size)), element, box, renderer.times(element, own, box))
                )
            elif isinstance(element, MapElement):
                paints.append(placed(self._map(element, box, own), element, box, renderer.times(element, own, box)))
            else:
                self._load_picture(element, own)
                paints += renderer.paints(element, own, box)
        whole = Face(frame.grown(1), paints)
        scale *= shrinking
        width, height = frame.width * scale, frame.height * scale
        wide = width > self.page.column
        left = ((self.page.box.width if wide else self.page.column) - width) / 2

        def paint(surface: Surface) -> None:
            with surface.at(left, 0, scale):
                whole.paint(surface)

        return Block(height + 1, paint, 3.5, wide, photos=renderer.photos)

    def _load_picture(self, element: BaseElement, places: SourceMap) -> None:
        """A missing picture is a warning, and the figure prints without it."""
        context = self.engine.context
        file = element.picture if isinstance(element, PictureElement) else None
        if isinstance(file, str) and file not in ("card", COVER):
            try:
                context.other_pictures[file] = load_picture(self.whole, file, places.at("picture"))
            except CardgenError as error:
                context.problems += (replace(problem, severity="warning") for problem in error.problems)

    def _face(self, names: tuple[str, ...], places: SourceMap) -> tuple[Face, Box]:
        """Return the face and the trimmed box of the first name that the game has."""
        for cards, name in product(self._card_sets, names):
            deck, _, which = name.partition("/")
            in_deck = [card for card in cards if card.deck == deck]
            if which == "back":
                found = self._back_of(deck, in_deck)
            elif in_deck and which.isdecimal():
                found = _front_of(card_piece(self.engine, in_deck[(int(which[:6]) - 1) % len(in_deck)]))
            else:
                card = next((card for card in cards if card.id == name), None)
                found = _front_of(card_piece(self.engine, card) if card else self._parts.get(name))
            if found:
                return found
        ids = [*self._parts, *(card.id for card in self._card_sets[-1] if card.entry.id)]
        raise error_at(places.at("piece"), unknown("piece", names[0] if names else "", ids))

    def _back_of(self, deck: str, cards: list[Card]) -> tuple[Face, Box] | None:
        if cards:
            piece = card_piece(self.engine, cards[0])
            if piece.back:
                return piece.back, Box(0, 0, *piece.size)
        back = deck_back(self.engine, deck) if deck in self.whole.spec.decks else None
        return (back, back.bounds) if back else None

    def _map(self, element: MapElement, box: Box, places: SourceMap) -> Paint:
        board = self.board
        if board is None:
            raise error_at(places.at("map"), "this figure shows the map, but the game has none")
        if unknown_names := {*element.map, *element.tokens} - board.regions.keys():
            raise error_at(places.at("map"), unknown("area", min(unknown_names), board.regions))
        shown = Box(0, 0, *board.size)
        if element.map:
            bounds = Box.holding(corner for area in element.map for corner in board.regions[area].bounds.corners)
            scale = max(bounds.width / box.width, bounds.height / box.height)
            shown = Box.around(bounds.centre, box.width * scale, box.height * scale)
        paints: list[Paint] = [board.window(shown).paint]
        for area, names in element.tokens.items():
            spots = board.regions[area].placement.spots
            if len(names) > len(spots):
                message = f"the area {area} has only {len(spots)} spots for {len(names)} tokens"
                raise error_at(places.at("tokens"), message)
            for name, spot in zip(names, spots, strict=False):
                face, size = self._face((name,), places)
                paints.append(framed(face, size, spot.moved(-shown.x, -shown.y).grown(0.4)))
        whole = Box(0, 0, *shown.size)
        return framed(Face(whole, paints), whole, box.fitted(whole.size))


def _front_of(piece: Piece | None) -> tuple[Face, Box] | None:
    return (piece.front, Box(0, 0, *piece.size)) if piece else None
