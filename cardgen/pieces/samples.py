"""Pieces as examples, on the box and in documents: which cards show a game at its best, and a picture of one."""

from collections.abc import Iterable

from cardgen.draw import paths
from cardgen.draw.surface import Surface
from cardgen.layout.engine import LayoutEngine
from cardgen.layout.face import Face, Paint
from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.model.geometry import Box
from cardgen.pieces.cards import card_piece
from cardgen.pieces.piece import Piece, shaped_cut

# A caption of about this many characters fills its card in large type.
_BEST_LENGTH = 55
# A photo with fewer pixels on its shorter side may look blurred.
_FEWEST_PIXELS = 700


def sample_piece(engine: LayoutEngine, card: Card, part: str) -> Piece:
    """Lay out a card that the box or the rulebook shows as an example, and note that it does."""
    engine.context.samples.setdefault(part, set()).add(card.key)
    return card_piece(engine, card)


def framed(face: Face, source: Box, target: Box) -> Paint:
    """Return a picture of a piece: the part `source` of its face, with rounded corners and a line round it."""
    outline = paths.rect(target, min(target.width / 20, 2.5))
    if face.shape != "rect":
        outline = paths.polygon([(target.x + x, target.y + y) for x, y in shaped_cut(target.size, face.shape).contour])

    def paint(surface: Surface) -> None:
        surface.paint(outline, "white")
        with surface.clipped(outline):
            surface.place_in(face.drawing(surface.low_ink), source, target)
        surface.stroke(outline, 0.3)

    return paint


def best_samples(game: Game, cards: Iterable[Card]) -> list[Card]:
    """Return the cards that anyone may see on the outside of a gift, the best first.

    The user's own come before those with a friend's name, and those before the rest, which keep their order.
    """
    cover = game.cover_photo
    fit_to_show = []
    for card in cards:
        is_the_cover = cover and card.picture_identity == cover.digest
        if card.copies and not card.adult and not is_the_cover and not (card.own and _is_doubtful(game, card)):
            fit_to_show.append(card)
    # A card with a layout of its own is no fair sample of its deck.
    return sorted(fit_to_show, key=lambda card: (bool(card.entry.layout), not card.own, not card.people, _flaws(card)))


def _is_doubtful(game: Game, card: Card) -> bool:
    if not card.text and not card.name:
        return False
    # Only a game with captions of the user's own pays for the word lists.
    from cardgen.screening.concerns import private_warning, rude_warning

    return bool(private_warning(card) or rude_warning(card, game.spec.language))


def _flaws(card: Card) -> float:
    """Return how far a card of the user's is from filling its face well."""
    if not card.is_personal:
        return 0
    if card.photo:
        width, height = card.photo.size
        flaws = 0
        if min(width, height) < _FEWEST_PIXELS:
            flaws += 4
        if card.entry.fit == "whole" or max(width, height) > 1.6 * min(width, height):
            flaws += 2  # It leaves bars beside it.
        if card.entry.focus is None:
            flaws += 1  # No face was found in it, and nobody framed it.
        return flaws
    flaws = abs(len(card.text) - _BEST_LENGTH) // 20
    if "\n" in card.text:
        flaws += 3
    return flaws
