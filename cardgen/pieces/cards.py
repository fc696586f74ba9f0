"""Cards as pieces."""

from collections.abc import Iterable
from functools import cache
from math import prod

from cardgen.layout.context import LayoutContext
from cardgen.layout.draw_cost import scene_cost
from cardgen.layout.elements import Subject
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.face import Face
from cardgen.model.card import CARD_KEYS, Card
from cardgen.model.game import Game
from cardgen.model.geometry import Box
from cardgen.model.layout import SHARED, names_used
from cardgen.model.phrases import closest
from cardgen.pieces.piece import Piece, PieceKind, rectangular_cut

LEAST_FILLED = 0.75


def card_piece(engine: LayoutEngine, card: Card) -> Piece:
    game = engine.context.game
    deck = game.spec.decks[card.deck]
    subject = Subject({**card.values(), "deck.name": game.deck_name(card.deck)}, card.places, card)

    def face(layout: str, key: str) -> Face:
        named_at = card.places if getattr(card.entry, key) else game.places["decks"].under(card.deck)
        return engine.face(layout, named_at.at(key), subject, deck.size)

    front_layout = card.entry.layout or deck.layout
    back_layout = card.entry.back or deck.back
    front = face(front_layout, "layout")
    back = face(back_layout, "back") if back_layout else None
    if front_layout in game.layouts and game.layouts[front_layout].elements:
        _report_unprinted_content(engine, card, subject, [front_layout, back_layout or front_layout])
    cut = rectangular_cut(deck.size)
    return Piece(card.id, card.label, PieceKind.CARD, card.deck, deck.size, cut, front, back, card.copies, card.adult)


def check_drawing_cost(engine: LayoutEngine, cards: Iterable[Card]) -> None:
    """Raise if the cards are too much to draw. Call it before laying any out, so that the refusal is quick."""
    cost = cache(engine.cost)
    for card in cards:
        deck = engine.context.game.spec.decks[card.deck]
        entry = card.entry
        layouts = cost(entry.layout or deck.layout) + cost(entry.back or deck.back)
        engine.context.add_drawing_cost(layouts + scene_cost(entry.scene), card.places.at())


def report_misshapen_decks(context: LayoutContext) -> None:
    for name, deck in context.game.spec.decks.items():
        layout = context.game.layouts.get(deck.layout)
        share = prod(Box(0, 0, *deck.size).fitted(layout.size).size) / prod(deck.size) if layout else 1
        if share < LEAST_FILLED:
            message = f"the layout {deck.layout} has another shape, and fills only {share:.0%} of these cards"
            context.report(
                context.game.places["decks"].at(name, "size"), f"{message}; redraw it at this size", "warning"
            )


def deck_back(engine: LayoutEngine, deck: str) -> Face | None:
    """Return the back of a deck as such, for its box and for pictures of it. None if backs differ by card."""
    game = engine.context.game
    spec = game.spec.decks[deck]
    subject = Subject({"deck.name": game.deck_name(deck)})
    if spec.back is None:
        return None
    if not all(name.startswith(SHARED) for name in engine.shown_by(spec.back, subject)):
        return None
    return engine.face(spec.back, game.places["decks"].at(deck, "back"), subject, spec.size, bleeds=False)


def _report_unprinted_content(engine: LayoutEngine, card: Card, subject: Subject, layouts: list[str]) -> None:
    wanted = {"text": card.text, "card": card.photo or card.entry.scene}
    for layout in layouts:
        shown = engine.shown_by(layout, subject)
        wanted = {field: value for field, value in wanted.items() if value and field not in shown}
        if not wanted:
            return
    what = "text" if "text" in wanted else "picture"
    fix = 'a text element with "{text}"' if what == "text" else '"picture: card"'
    message = f"the layout {layouts[0]} would not print this card's {what}; move the card to another deck, or add {fix}"
    engine.context.report(card.places.at(), message, card=card.id)


def report_misspelt_bindings(context: LayoutContext, whole: Game) -> None:
    """A field that no card or part has, and that is close to one they do have, would print nothing in silence."""
    known = {*CARD_KEYS, "value", *(field for card in whole.cards for field in card.fields)}
    known |= {field for part in whole.parts for field in part.fields}
    for name, layout in whole.layouts.items():
        for index, element in enumerate(layout.elements):
            for field in sorted(names_used(element, whole.words) - known):
                if not field.startswith(SHARED) and (meant := closest(field, known, cutoff=0.74)):
                    message = f'no card has the field "{field}"; did you mean "{meant}"?'
                    context.report(whole.places["layouts"].at(name, "elements", index), message, "warning")
