"""What rules.yaml holds for every kind of game. Each kind adds its own keys."""

from collections.abc import Collection, Sequence
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from cardgen.model.card import Card
from cardgen.model.map import Map
from cardgen.model.schema import Schema

Count = Annotated[int, Field(ge=0, le=1000)]
Positive = Annotated[int, Field(ge=1, le=1000)]
Few = Annotated[int, Field(ge=1, le=12)]


class Players(Schema):
    min: Few
    max: Few

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.min > self.max:
            raise ValueError("min is larger than max")
        return self


class Rules(Schema):
    kind: str
    players: Players

    def fields_used(self) -> set[str]:
        """Return the fields of cards that these rules ask about."""
        return set()

    def bindings(self, board: Map | None, cards: Sequence[Card]) -> dict[str, Any]:
        """Return what layouts and words can bind under `rules.`."""
        return self.model_dump(by_alias=True, exclude_none=True)

    def without(self, card_ids: Collection[str]) -> Self:
        """Return the rules of the game that lacks these cards."""
        return self

    def card_values(self, card: Card, board: Map | None) -> dict[str, str]:
        """Return the fields that these rules give a card."""
        return {}

    def card_numbers(self, card: Card) -> dict[str, int]:
        """Return the numbers that these rules list for a card, under `cards:` and its id."""
        return {}

    def card_words(self, card: Card) -> dict[str, str]:
        """Return the fields that a card takes from words.yaml, each with the key of its word."""
        return {}

    def track_length(self) -> int | None:
        """Return the number of cells of a track that gives no `value` of its own."""
        return None
