"""Set a rulebook's figures on its pages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

from cardgen.documents.flow import Block, PageFormat
from cardgen.documents.narrowing import STRETCHES, stretched
from cardgen.files.pictures import load_picture
from cardgen.layout.draw_cost import element_cost, repeats_cost
from cardgen.layout.elements import ElementRenderer
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.face import Face, Paint, all_of, moved
from cardgen.layout.placing import placed
from cardgen.layout.subject import Subject
from cardgen.messages.phrases import unknown
from cardgen.messages.problem import CardgenError, SourceMap, error_at
from cardgen.model.card import MINE, Card
from cardgen.model.cover import COVER
from cardgen.model.figure import Figure, MapElement, PieceElement
from cardgen.model.game import PART_GROUPS, Game
from cardgen.model.geometry import Box
from cardgen.model.layout import BaseElement, PictureElement, with_members
from cardgen.model.photo import FramedPhoto
from cardgen.pieces.board.board import Board
from cardgen.pieces.cards import card_piece, deck_back
from cardgen.pieces.parts import part_pieces
from cardgen.pieces.piece import Piece
from cardgen.pieces.samples import best_samples, framed, sample_piece

# Figures that stand side by side keep at least this far apart.
LEAST_GAP = 2


class _SetFigure(NamedTuple):
    """A figure at the size that it prints at, painted from the origin."""

    width: float
    height: float
    paint: Paint
    photos: Sequence[FramedPhoto]


@dataclass(frozen=True)
class FigureRenderer:
    """Makes blocks of figures.

    Cards come from the chosen set, or from the `whole` game where the set has none such. None is ever 18+.
    """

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

    def inline(self, figure: Figure, places: SourceMap) -> Block:
        """Return a figure that is written out in the rulebook. Jinja chooses its elements, so all of them show."""
        shown = list(range(len(figure.elements)))
        return self._alone(self._fitted(figure, places, Subject({}), shown))

    def named(self, figure: Figure, places: SourceMap, subjects: Subject | list[Subject]) -> Iterator[Block]:
        """Yield a figure of figures.yaml. Given a list, it is drawn for each, in rows across the page."""
        if isinstance(subjects, Subject):
            yield self._alone(self._fitted(figure, places, subjects, self._shown(figure, subjects)))
            return
        figures = [self._fitted(figure, places, one, self._shown(figure, one)) for one in subjects]
        if figures:
            fitting = int((self.page.box.width + LEAST_GAP) / (figures[0].width + LEAST_GAP))
            columns = min(max(fitting, 1), len(figures))
            for start in range(0, len(figures), columns):
                yield self._row(figures[start : start + columns], columns, fitting)

    def _shown(self, figure: Figure, subject: Subject) -> list[int]:
        renderer = ElementRenderer(self.engine.context, subject, Box(0, 0, *figure.size))
        return [index for index, element in enumerate(figure.elements) if renderer.shows(element)]

    def _alone(self, figure: _SetFigure) -> Block:
        wide = figure.width > self.page.column
        room = self.page.box.width if wide else self.page.column
        paint = moved(figure.paint, (room - figure.width) / 2, 0)
        return Block(figure.height + 1, paint, 3.5, wide, photos=figure.photos)

    def _row(self, figures: list[_SetFigure], columns: int, fitting: int) -> Block:
        """Set figures in a row. As many as are `fitting` reach from edge to edge, and fewer `columns` are centred."""
        width = figures[0].width
        room = self.page.box.width
        pitch = (room - width) / (fitting - 1) if fitting > 1 else 0
        left = (room - width - pitch * (columns - 1)) / 2
        paints = [moved(figure.paint, left + index * pitch, 0) for index, figure in enumerate(figures)]
        photos = [photo for figure in figures for photo in figure.photos]
        return Block(max(figure.height for figure in figures), all_of(paints), 3.5, wide=True, photos=photos)

    def _fitted(self, figure: Figure, places: SourceMap, subject: Subject, shown: list[int]) -> _SetFigure:
        """Make it fit the page. In the booklet it grows taller until its text fits at a readable size."""
        context = self.engine.context
        for index in shown:
            element = figure.elements[index]
            cost = element_cost(element) + repeats_cost(context.game, element, subject.values)
            context.add_drawing_cost(cost, places.at())
        width, height = figure.size
        page = self.page.box
        scale = min(page.width / width, page.height / height, 1)
        if not self.page.least_type:
            return self._set(figure, places, subject, shown, scale)

        for stretch in STRETCHES:
            if height * stretch * scale <= page.height:
                elements = tuple(stretched(one, stretch, scale, self.page.least_type) for one in figure.elements)
                taller = Figure.model_construct(size=(width, height * stretch), elements=elements)
                before = len(context.problems)
                result = self._set(taller, places, subject, shown, scale)
                if not context.withdraw_problems(since=before):
                    return result
        # Only its author can give a figure more room.
        if places.file.is_relative_to(self.whole.folder) and not self.whole.bundled:
            message = f"in the booklet, the text of this figure is smaller than {self.page.least_type:g} pt"
            context.report(places.at(), f"{message}; give it more room", "warning")
        before = len(context.problems)
        result = self._set(figure, places, subject, shown, 1, scale)
        context.withdraw_problems(since=before)
        return result

    def _set(
        self, figure: Figure, places: SourceMap, subject: Subject, shown: list[int], scale: float, shrinking: float = 1
    ) -> _SetFigure:
        """Lay a figure out for `scale`, and then make it smaller still by `shrinking`."""
        frame = Box(0, 0, *figure.size)
        renderer = ElementRenderer(self.engine.context, subject, frame, scale, hyphenates=scale < 1)
        paints = []
        for index in shown:
            element = figure.elements[index]
            box = Box(*element.box)
            own = places.under("elements", index)
            if isinstance(element, PieceElement):
                face, size = self._face(self._names(element.piece, subject, own), own)
                renderer.photos += face.photos
                paint = framed(face, size, box.fitted(size.size))
                paints.append(placed(paint, element, box, renderer.times(element, own, box)))
            elif isinstance(element, MapElement):
                paint = self._map(element, subject, own)
                paints.append(placed(paint, element, box, renderer.times(element, own, box)))
            else:
                for inner, keys in with_members(element):
                    self._load_picture(inner, own.under(*keys))
                paints += renderer.paints(element, own, box)
        whole = Face(frame.grown(1), paints)
        scale *= shrinking
        paint = moved(whole.paint, 0, 0, scale)
        return _SetFigure(frame.width * scale, frame.height * scale, paint, renderer.photos)

    def _names(self, templates: Sequence[str], subject: Subject, places: SourceMap) -> list[str]:
        """Fill in a list of ids. One value may hold several, with spaces between them."""
        try:
            return self.engine.context.game.filled(" ".join(templates), subject.values).split()
        except ValueError as error:
            raise error_at(places.at(), str(error)) from None

    def _load_picture(self, element: BaseElement, places: SourceMap) -> None:
        """Read the picture file that an element names. If it is missing, warn, and print the figure without it."""
        context = self.engine.context
        file = element.picture if isinstance(element, PictureElement) else None
        if isinstance(file, str) and file not in ("card", COVER):
            try:
                context.other_pictures[file] = load_picture(self.whole, file, places.at("picture"))
            except CardgenError as error:
                if not (isinstance(element, PictureElement) and element.placeholder):
                    context.problems += (replace(problem, severity="warning") for problem in error.problems)

    def _face(self, names: Sequence[str], places: SourceMap) -> tuple[Face, Box]:
        """Return the face and the trimmed box of the first name that the game has."""
        for cards, name in product(self._card_sets, names):
            if found := self._face_among(cards, name):
                return found
        for card in self.whole.cards:
            if card.adult and any(name == card.id or name.startswith(f"{card.deck}/") for name in names):
                return self._face_down(card)
        ids = [*self._parts, *(card.id for card in self._card_sets[-1] if card.entry.id)]
        raise error_at(places.at("piece"), unknown("piece", names[0] if names else "", ids))

    def _face_among(self, cards: list[Card], name: str) -> tuple[Face, Box] | None:
        """Return the back, the card or the part that a name stands for."""
        deck, _, which = name.partition("/")
        in_deck = [card for card in cards if card.deck == deck]
        if which == "back":
            return self._back_of(deck, in_deck)
        own_number = which.removeprefix(f"{MINE}/")
        if own_number != which and own_number.isdecimal():
            card = self._own_card(in_deck, int(own_number[:6]))
        elif in_deck and which.isdecimal():
            card = in_deck[(int(which[:6]) - 1) % len(in_deck)]
        else:
            card = next((card for card in cards if card.id == name), None)
            if card is None and name in self._parts:
                return self._parts[name].front, self._parts[name].trim
        if card is None:
            return None
        piece = sample_piece(self.engine, card, "rulebook")
        return piece.front, piece.trim

    def _own_card(self, cards: list[Card], number: int) -> Card | None:
        """Return the user's own card that comes at this place among their best, if they have so many."""
        best = [card for card in best_samples(self.engine.context.game, cards) if card.is_personal]
        return best[number - 1] if 0 < number <= len(best) else None

    def _face_down(self, card: Card) -> tuple[Face, Box]:
        """Return what stands for an 18+ card: its deck's back, or a blank card."""
        outline = Box(0, 0, *self.whole.spec.decks[card.deck].size)
        return self._back_of(card.deck, []) or (Face(outline), outline)

    def _back_of(self, deck: str, cards: list[Card]) -> tuple[Face, Box] | None:
        if cards:
            piece = card_piece(self.engine, cards[0])
            if piece.back:
                return piece.back, piece.trim
        back = deck_back(self.engine, deck) if deck in self.whole.spec.decks else None
        return (back, back.bounds) if back else None

    def _map(self, element: MapElement, subject: Subject, places: SourceMap) -> Paint:
        box = Box(*element.box)
        areas = self._names(element.map, subject, places)
        tokens = {}
        for area, templates in element.tokens.items():
            tokens["".join(self._names([area], subject, places))] = self._names(templates, subject, places)
        board = self.board
        if board is None:
            raise error_at(places.at("map"), "this figure shows the map, but the game has none")
        if unknown_names := {*areas, *tokens} - board.regions.keys():
            raise error_at(places.at("map"), unknown("area", min(unknown_names), board.regions))
        shown = Box(0, 0, *board.size)
        if areas:
            bounds = Box.holding(corner for area in areas for corner in board.regions[area].bounds.corners)
            scale = max(bounds.width / box.width, bounds.height / box.height)
            shown = Box.around(bounds.centre, box.width * scale, box.height * scale)
        paints: list[Paint] = [board.window(shown).paint]
        for area, names in tokens.items():
            spots = board.regions[area].placement.spots
            if len(names) > len(spots):
                message = f"the area {area} has only {len(spots)} spots for {len(names)} tokens"
                raise error_at(places.at("tokens"), message)
            for name, spot in zip(names, spots, strict=False):
                face, size = self._face((name,), places)
                paints.append(framed(face, size, spot.moved(-shown.x, -shown.y).grown(0.4)))
        whole = Box(0, 0, *shown.size)
        return framed(Face(whole, paints), whole, box.fitted(whole.size))
