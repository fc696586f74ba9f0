"""What a game needs boxes for."""

from collections.abc import Iterator
from dataclasses import dataclass

from cardgen.layout.engine import LayoutEngine
from cardgen.layout.face import Face
from cardgen.layout.subject import Subject
from cardgen.messages.problem import Location
from cardgen.model.game import Game, deck_bindings
from cardgen.model.geometry import Size
from cardgen.model.paper import CARD_SIZES
from cardgen.pieces.cards import deck_back

# Loose tiles fill about this much of the space that they are tipped into.
LOOSE_PACKING = 0.2
# Hand-cut cards vary, and a box loses a little to each fold.
PLAY = 2


@dataclass(frozen=True)
class Contents:
    """A stack of `size` that is `thickness` high. `art` goes on the front and the back of its boxes."""

    id: str
    name: str
    place: Location
    size: Size
    thickness: float
    colour: str
    art: Face | None


def box_contents(engine: LayoutEngine, with_tokens: bool) -> Iterator[Contents]:
    game = engine.context.game
    settings = engine.context.settings
    for index, (name, deck) in enumerate(game.spec.decks.items()):
        count = sum(card.copies for card in game.cards_in(name))
        if count:
            thickness = count * settings.card_thickness(game.has_backs(name))
            place = game.places["decks"].at(name, "name")
            art = deck_back(engine, name)
            size = settings.card_size(deck.size)
            yield Contents(name, game.deck_name(name), place, size, thickness, _colour(game, index, deck.colour), art)
    box = game.spec.token_box
    area = sum(part.size[0] * part.size[1] * part.copies for part in game.spec.tokens)
    if with_tokens and box and area:
        places = game.places["token_box"]
        widest = max(max(part.size) for part in game.spec.tokens)
        size = max(CARD_SIZES["poker"][0], widest), max(CARD_SIZES["poker"][1], widest)
        art = engine.face(box.layout, places.at("layout"), Subject(deck_bindings(box.name)), size, bleeds=False)
        one_token = settings.thickness(any(part.back for part in game.spec.tokens))
        thickness = area * one_token / LOOSE_PACKING / (size[0] * size[1])
        yield Contents("tokens", box.name, places.at("name"), size, thickness, _colour(game, 1, box.colour), art)


def _colour(game: Game, index: int, own: str) -> str:
    """A cover's colours take turns, each round a back that is mostly the other."""
    cover = game.spec.cover
    return cover.colours[(index + 1) % 2] if cover and cover.colours else own
