"""A card that cannot be changed where it lies is replaced by the user's own, whose `replaces` names it."""

from collections.abc import Sequence

from cardgen.files.adult.names import DOUBT
from cardgen.messages.problem import Problem
from cardgen.model.card import Card


def originals_of(cards: Sequence[Card], problems: list[Problem]) -> dict[str, Card]:
    """Return each card that is replaced, by the key of the card that replaces it."""
    replacing = [card for card in cards if card.entry.replaces]
    by_key = {card.key: card for card in cards if not card.entry.replaces} if replacing else {}
    originals = {}
    for card in replacing:
        original = by_key.get(f"{card.deck}/{card.entry.replaces}")
        if original:
            originals[card.key] = original
            continue
        message = f'this card replaces "{card.entry.replaces}", which has been reworded or removed since'
        if card.adult:
            advice = "if it is still in the game, mark it 18+ again; then remove this key"
            problems.append(Problem(card.places.at("replaces"), f"{message}; {advice}", "warning", code=DOUBT))
        else:
            problems.append(Problem(card.places.at("replaces"), f"{message}; remove this key or this card", "warning"))
    return originals
