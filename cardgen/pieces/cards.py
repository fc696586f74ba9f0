"""Cards as pieces."""

from collections.abc import Iterable
from typing import Literal

from cardgen.layout.draw_cost import scene_cost
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.face import Face
from cardgen.layout.subject import Subject
from cardgen.messages.phrases import quoted
from cardgen.model.bindings import SHARED
from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.pieces.piece import Piece, PieceKind, shaped_cut


def subject_of(game: Game, card: Card) -> Subject:
    return Subject(game.values_of(card), card.places, card)


def _layouts_of(game: Game, card: Card) -> tuple[str, str | None]:
    """Return the names of the layouts of a card's front and back. Its own go before its deck's."""
    deck = game.spec.decks[card.deck]
    return card.entry.layout or deck.layout, card.entry.back or deck.back


def card_face(engine: LayoutEngine, card: Card, back: bool = False) -> Face:
    """Lay out one side alone. A card that has no back gives its front."""
    game = engine.context.game
    _, back_layout = _layouts_of(game, card)
    return _face(engine, card, subject_of(game, card), "back" if back and back_layout else "layout")


def _face(engine: LayoutEngine, card: Card, subject: Subject, key: Literal["layout", "back"]) -> Face:
    game = engine.context.game
    deck = game.spec.decks[card.deck]
    if own_layout := getattr(card.entry, key):
        return engine.face(own_layout, card.places.at(key), subject, deck.size, shape=deck.shape)
    place = game.places["decks"].at(card.deck, key)
    return engine.face(getattr(deck, key), place, subject, deck.size, shape=deck.shape)


def card_piece(engine: LayoutEngine, card: Card) -> Piece:
    """Lay out both sides of a card, and report what of it would not print."""
    game = engine.context.game
    deck = game.spec.decks[card.deck]
    subject = subject_of(game, card)
    front_layout, back_layout = _layouts_of(game, card)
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


def check_drawing_cost(engine: LayoutEngine, cards: Iterable[Card]) -> None:
    """Raise if the cards are too much to draw. Call it before laying any out, so that the refusal is quick."""
    game = engine.context.game
    for card in cards:
        front, back = _layouts_of(game, card)
        cost = engine.cost(front, card) + engine.cost(back, card) + scene_cost(card.entry.scene)
        engine.context.add_drawing_cost(cost, card.places.at())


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
    """Warn that 18+ cards show no mark. It is said at the layout, since that is where all are mended."""
    example = '{text: "18+", box: [4, 4, 10, 5], when: adult}'
    message = f"18+ cards use the layout {layout}, which shows no mark to pick them out by; add one, such as {example}"
    engine.context.report(engine.context.game.element_places[layout][-1].at(), message, "warning")
