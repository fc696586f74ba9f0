"""Try cards out before they are stored."""

from collections.abc import Sequence

from cardgen.files.declared import with_declared_fields
from cardgen.files.from_rules import filled_card
from cardgen.files.read_options import bound_fields
from cardgen.layout.context import LayoutContext
from cardgen.layout.engine import LayoutEngine
from cardgen.messages.problem import Problem, errors_in
from cardgen.model.card import CARD_KEYS, Card
from cardgen.model.game import Game
from cardgen.model.photo import FramedPhoto
from cardgen.photos.renderer import PhotoRenderer
from cardgen.pieces.cards import card_piece, check_drawing_cost
from cardgen.system.progress import tracked


def printable_cards(game: Game, cards: list[Card], problems: list[Problem]) -> list[Card]:
    """Return the cards that lay out without an error, and whose photos decode."""
    context = LayoutContext(game)
    engine = LayoutEngine(context)
    check_drawing_cost(engine, [*game.cards, *cards] if len(cards) > 1 else cards)
    spellings = _spellings(game)
    photos_of: dict[Card, Sequence[FramedPhoto]] = {}
    for card in tracked("Trying the cards", cards, len(cards)):
        before = len(context.problems)
        piece = card_piece(engine, completed(game, card, context.problems, spellings))
        if not errors_in(context.problems[before:]):
            photos_of[card] = piece.front.photos
    failures = PhotoRenderer().render_all(photo for photos in photos_of.values() for photo in photos)
    damaged = [problem for error in failures.values() for problem in error.problems]
    problems += dict.fromkeys(context.problems + damaged)
    return [card for card, photos in photos_of.items() if failures.keys().isdisjoint(photos)]


def completed(game: Game, card: Card, problems: list[Problem], spellings: frozenset[str] | None = None) -> Card:
    """Return a card as the game would read it back: with its declared fields checked, and its template filled in."""
    spellings = _spellings(game) if spellings is None else spellings
    return filled_card(game, with_declared_fields(card, game.spec.decks[card.deck], spellings, problems), problems)


def _spellings(game: Game) -> frozenset[str]:
    return bound_fields(game.layouts, game.words, game.rules) - CARD_KEYS
