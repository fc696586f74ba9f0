"""Whether the back of a card gives it away."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, partial

from cardgen.model.bindings import SHARED
from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.model.layout import PictureElement, names_used


def backs_of(game: Game, cards: Iterable[Card]) -> Iterator[tuple[object, ...]]:
    """Equal for two cards exactly when their backs and sizes are alike."""
    fields = cache(partial(_fields_shown, game))
    for card in cards:
        deck = game.spec.decks[card.deck]
        layout = card.entry.back or deck.back
        values = game.values_of(card) if fields(layout) else {}
        yield deck.size, layout, *(values.get(name, "") for name in fields(layout))


def _fields_shown(game: Game, layout: str | None) -> list[str]:
    elements = game.layouts[layout].elements if layout and layout in game.layouts else ()
    names = {name for element in elements for name in names_used(element, game.words)}
    pictures = [element.picture for element in elements if isinstance(element, PictureElement)]
    names |= {"id" for picture in pictures if picture == "card" or isinstance(picture, tuple)}
    return sorted(name for name in names if name.startswith("deck.") or not name.startswith(SHARED))


def odd_one_out(game: Game, cards: list[Card]) -> Card | None:
    """A card whose back differs from most of the others'."""
    backs = list(backs_of(game, cards))
    usual = Counter(backs).most_common(1)
    return next((card for card, back in zip(cards, backs, strict=True) if back != usual[0][0]), None)
