"""Cards as pieces."""

from collections.abc import Iterable
from typing import Literal

from cardgen.draw import paths
from cardgen.draw.surface import Surface
from cardgen.layout.draw_cost import scene_cost
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.face import Face, Paint
from cardgen.layout.subject import Subject
from cardgen.messages.phrases import quoted
from cardgen.model.bindings import SHARED
from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.model.geometry import Box
from cardgen.pieces.piece import Piece, PieceKind, shaped_cut


def subject_of(game: Game, card: Card) -> Subject:
    return Subject(game.values_of(card), card.places, card)


def card_face(engine: LayoutEngine, card: Card, back: bool = False) -> Face:
    """Lay out one side alone. A card that has no back gives its front."""
    game = engine.context.game
    has_back = card.entry.back or game.spec.decks[card.deck].back
    return _face(engine, card, subject_of(game, card), "back" if back and has_back else "layout")


def _face(engine: LayoutEngine, card: Card, subject: Subject, key: Literal["layout", "back"]) -> Face:
    game = engine.context.game
    deck = game.spec.decks[card.deck]
    if own_layout := getattr(card.entry, key):
        return engine.face(own_layout, card.places.at(key), subject, deck.size, shape=deck.shape)
    place = game.places["decks"].at(card.deck, key)
    return engine.face(getattr(deck, key), place, subject, deck.size, shape=deck.shape)


def card_piece(engine: LayoutEngine, card: Card) -> Piece:
    game = engine.context.game
    deck = game.spec.decks[card.deck]
    subject = subject_of(game, card)
    front_layout = card.entry.layout or deck.layout
    back_layout = card.entry.back or deck.back
    front = _face(engine, card, subject, "layout")
    back = _face(engine, card, subject, "back") if back_layout else None
    layouts = [front_layout, back_layout or front_layout]
    if all(name in game.layouts for name in layouts) and game.layouts[front_layout].elements:
        _report_unprinted_content(engine, card, subject, layouts)
        if card.adult and not engine.shows_flag(front_layout, subject, "adult"):
            _report_unmarked_face(engine, front_layout)
    cut = shaped_cut(deck.size, deck.shape)
    if deck.shape != "rect" and not all(cut.holds(box) for face in (front, back or front) for box in face.text_boxes):
        message = f"some text of {quoted(card.label)} lies outside the {deck.shape} shape, and would be cut off"
        engine.context.report(card.places.at(), f"{message}; move it towards the middle", "warning", card.id)
    return Piece(
        id=card.id,
        label=card.label,
        kind=PieceKind.CARD,
        group=card.deck,
        size=deck.size,
        cut=cut,
        front=front,
        back=back,
        count=card.copies,
        adult=card.adult,
        wording=card.name or card.text,
    )


def sample_piece(engine: LayoutEngine, card: Card, part: str) -> Piece:
    """Lay out a card that the box or the rulebook shows as an example, and note that it does."""
    engine.context.samples.setdefault(part, set()).add(card.key)
    return card_piece(engine, card)


def check_drawing_cost(engine: LayoutEngine, cards: Iterable[Card]) -> None:
    """Raise if the cards are too much to draw. Call it before laying any out, so that the refusal is quick."""
    game = engine.context.game
    for card in cards:
        deck = game.spec.decks[card.deck]
        entry = card.entry
        layouts = engine.cost(entry.layout or deck.layout, card) + engine.cost(entry.back or deck.back, card)
        engine.context.add_drawing_cost(layouts + scene_cost(entry.scene), card.places.at())


def deck_back(engine: LayoutEngine, deck: str) -> Face | None:
    """Return the back of a deck as such, for its box and for pictures of it. None if backs differ by card."""
    game = engine.context.game
    spec = game.spec.decks[deck]
    subject = Subject(game.deck_values(deck))
    if spec.back is None:
        return None
    if not all(name.startswith(SHARED) for name in engine.shown_by(spec.back, subject)):
        return None
    return engine.face(spec.back, game.places["decks"].at(deck, "back"), subject, spec.size, False, spec.shape)


def _report_unprinted_content(engine: LayoutEngine, card: Card, subject: Subject, layouts: list[str]) -> None:
    shown = {field for layout in layouts for field in engine.shown_by(layout, subject)}
    has_picture = bool(card.photo or card.entry.scene)

    def report_dropped(what: str, fix: str) -> None:
        message = f"the layout {layouts[0]} would not print this card's {what}"
        engine.context.report(card.places.at(), f"{message}; move the card to another deck, or add {fix}", card=card.id)

    if card.text and "text" not in shown:
        report_dropped("text", 'a text element with "{text}"')
    elif has_picture and "card" not in shown:
        report_dropped("picture", '"picture: card"')
    elif card.is_valid and not (card.text or has_picture or card.entry.layout):
        asked = {field for layout in layouts for field in engine.condition_fields(layout)}
        own = {field for field in ("name", "cost", *card.fields) if subject.values[field]}
        if card.entry.id:
            own.add("id")
        if own.isdisjoint((shown - {"id"}) | asked):
            message = f"nothing of {quoted(card.label)} prints: the layout {layouts[0]} shows none of its fields"
            engine.context.report(card.places.at(), message, "warning", card.id)


def _report_unmarked_face(engine: LayoutEngine, layout: str) -> None:
    """It is said once, at the layout, since that is where all such cards are mended."""
    example = '{text: "18+", box: [4, 4, 10, 5], when: adult}'
    message = f"18+ cards use the layout {layout}, which shows no mark to pick them out by; add one, such as {example}"
    engine.context.report(engine.context.game.element_places[layout][-1].at(), message, "warning")


def framed(face: Face, source: Box, target: Box) -> Paint:
    """A picture of a piece: the part `source` of its face, with rounded corners and a line round it."""
    outline = paths.rect(target, min(target.width / 20, 2.5))
    if face.shape != "rect":
        outline = paths.polygon([(target.x + x, target.y + y) for x, y in shaped_cut(target.size, face.shape).contour])

    def paint(surface: Surface) -> None:
        surface.paint(outline, "white")
        with surface.clipped(outline):
            surface.place_in(face.drawing(surface.low_ink), source, target)
        surface.stroke(outline, 0.3)

    return paint
