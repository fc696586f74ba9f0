"""Whether the back of a card gives it away."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, partial

from cardgen.model.bindings import SHARED
from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.model.layout import PictureElement, names_used


def backs_of(game: Game, cards: Iterable[Card]) -> Iterator[tuple[object, ...]]:
    """Yield a key for each card's back. Two keys are equal exactly when the backs and the sizes are alike."""
    fields = cache(partial(_fields_shown, game))
    for card in cards:
        deck = game.spec.decks[card.deck]
        layout = card.entry.back or deck.back
        values = game.values_of(card) if fields(layout) else {}
        yield deck.size, layout, *(values.get(name, "") for name in fields(layout))


def _fields_shown(game: Game, layout: str | None) -> list[str]:
    """Return the names of what a back shows that can differ from card to card."""
    if not layout or layout not in game.layouts:
        return []
    names: set[str] = set()
    for element in game.layouts[layout].elements:
        names.update(names_used(element, game.words))
        if isinstance(element, PictureElement) and (element.picture == "card" or isinstance(element.picture, tuple)):
            names.add("id")
    return sorted(name for name in names if name.startswith("deck.") or not name.startswith(SHARED))


def odd_one_out(game: Game, cards: list[Card]) -> Card | None:
    """Return a card whose back differs from most of the others', if there is one."""
    backs = list(backs_of(game, cards))
    counts = Counter(backs)
    if len(counts) < 2:
        return None
    usual, _ = counts.most_common(1)[0]
    return next(card for card, back in zip(cards, backs, strict=True) if back != usual)
