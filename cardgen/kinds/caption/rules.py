"""rules.yaml of a caption game."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field

from cardgen.model.card import Card
from cardgen.model.map import Map
from cardgen.model.rules import Positive, Rules
from cardgen.model.schema import Name, Schema


class ShortSet(Schema):
    images: Positive
    captions: Positive


class CaptionRules(Rules):
    """A judge shows a picture and the others answer with captions. `freestyle` is a card's id."""

    kind: Literal["caption"]
    hand: Positive
    points_to_win: Positive
    hashtags: Positive = 100
    captions: Name
    images: Name
    freestyle: Name
    deals_in_a_set: Positive = 4
    short: ShortSet = Field(default_factory=lambda: ShortSet(images=30, captions=126))

    def bindings(self, board: Map | None, cards: Sequence[Card]) -> dict[str, Any]:
        """Add `freestyle_name`: the name of that card, as it stands in a sentence."""
        values = super().bindings(board, cards)
        names = [card.name for card in cards if card.id == self.freestyle and card.name]
        name = names[0] if names else self.freestyle.capitalize()
        values["freestyle_name"] = name.strip("¡!！ ") or name
        return values

    def card_words(self, card: Card) -> dict[str, str]:
        return {"effect": "effect-freestyle"} if card.id == self.freestyle else {}
