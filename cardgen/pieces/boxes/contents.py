"""What a game needs boxes for."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.layout.engine import LayoutEngine
from cardgen.layout.face import Face
from cardgen.layout.subject import Subject
from cardgen.messages.problem import Location
from cardgen.model.game import Game, deck_bindings
from cardgen.model.geometry import Size
from cardgen.model.paper import CARD_SIZES
from cardgen.model.settings import Settings
from cardgen.pieces.cards import deck_back

# Loose tiles fill about this much of the space that they are tipped into.
LOOSE_PACKING = 0.2
# Hand-cut cards vary, and a box loses a little to each fold.
PLAY = 2


class Stack(NamedTuple):
    """Flat things of one size, laid on each other."""

    name: str
    size: Size
    thickness: float


@dataclass(frozen=True)
class Contents:
    """What one tuck box, or a few alike, must hold. `art` goes on the front and the back."""

    id: str
    stack: Stack
    place: Location
    colour: str
    art: Face | None


def deck_stack(game: Game, settings: Settings, deck: str) -> Stack | None:
    """Return a deck's cards as a stack, or None if it has none."""
    count = sum(card.copies for card in game.cards_in(deck))
    if not count:
        return None
    size = settings.card_size(game.spec.decks[deck].size)
    return Stack(game.deck_name(deck), size, count * settings.card_thickness(game.has_backs(deck)))


def box_contents(engine: LayoutEngine, with_tokens: bool) -> Iterator[Contents]:
    """Yield each deck that has cards, and then the tokens."""
    game = engine.context.game
    settings = engine.context.settings
    for index, (name, deck) in enumerate(game.spec.decks.items()):
        if stack := deck_stack(game, settings, name):
            place = game.places["decks"].at(name, "name")
            yield Contents(name, stack, place, _colour(game, index, deck.colour), deck_back(engine, name))
    box = game.spec.token_box
    area = sum(part.size[0] * part.size[1] * part.copies for part in game.spec.tokens)
    if with_tokens and box and area:
        places = game.places["token_box"]
        widest = max(max(part.size) for part in game.spec.tokens)
        size = max(CARD_SIZES["poker"][0], widest), max(CARD_SIZES["poker"][1], widest)
        art = engine.face(box.layout, places.at("layout"), Subject(deck_bindings(box.name)), size, bleeds=False)
        one_token = settings.thickness(any(part.back for part in game.spec.tokens))
        stack = Stack(box.name, size, area * one_token / LOOSE_PACKING / (size[0] * size[1]))
        yield Contents("tokens", stack, places.at("name"), _colour(game, 1, box.colour), art)


def _colour(game: Game, index: int, own: str) -> str:
    """Return a box's colour. A cover's two colours take turns, each round a back that is mostly the other."""
    cover = game.spec.cover
    return cover.colours[(index + 1) % 2] if cover and cover.colours else own
