"""rules.yaml of a territory game."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from cardgen.model.map import Map
from cardgen.model.rules import Count, Few, Positive, Rules
from cardgen.model.schema import Name, Schema


class Income(Schema):
    token: Count
    complete_area: Count


class Price(Schema):
    early: Positive
    late: Positive
    rises_after: Positive

    def in_round(self, number: int) -> int:
        return self.early if number <= self.rises_after else self.late


class Combat(Schema):
    attackers: Few
    defenders: Few
    die_sides: Annotated[int, Field(ge=2, le=20)] = 6


class FairStart(Schema):
    truce_rounds: Count
    rotate_from_players: Few
    second_player_bonus: Count


Effect = Literal[
    "multiply-income",
    "token-every",
    "control-bonus",
    "token-on-roll",
    "cancel-attack",
    "remove-upgrade",
    "extra-loss",
    "fortify",
    "save-supporter",
]


# Any other effect lasts, and so is for a card that stays in play.
_CLASSES: dict[Effect | None, tuple[str, ...]] = {
    "cancel-attack": ("one-use",),
    "remove-upgrade": ("one-use",),
    "fortify": ("permanent",),
}


class CardRule(Schema):
    """`opens` is the kind of area that an upgrade gives entry to. `amount` is the number in its effect."""

    deck: Name
    class_: Literal["upgrade", "one-use", "permanent"] = Field(alias="class")
    cost: Count
    opens: Name | None = None
    effect: Effect | None = None
    amount: Few = 1

    @model_validator(mode="after")
    def _suits_its_class(self) -> Self:
        if self.opens and self.class_ != "upgrade":
            raise ValueError("only an upgrade opens a kind of area")
        classes = _CLASSES.get(self.effect, ("upgrade", "permanent"))
        if self.effect and self.class_ not in classes:
            raise ValueError(f"the effect {self.effect} is for a card of the class {' or '.join(classes)}")
        return self


class TerritoryRules(Rules):
    """Players spread tokens over a map. `open_kind` is the kind of area that anyone may enter."""

    kind: Literal["territory"]
    tokens_to_win: Positive
    open_kind: Name
    opening_hand: dict[Name, Count]
    opening_tokens: Few
    draw: Count
    hand_limit: Positive
    upgrade_limit: Few
    income: Income
    price: Price
    combat: Combat
    fair_start: FairStart | None = None
    cards: Annotated[dict[Name, CardRule], Field(max_length=200)]

    @property
    def upgrades(self) -> dict[str, CardRule]:
        return {card: rule for card, rule in self.cards.items() if rule.class_ == "upgrade"}

    def bindings(self, board: Map | None) -> dict[str, Any]:
        values = super().bindings(board)
        values["price"]["rises_in"] = self.price.rises_after + 1
        kinds = board.kinds if board else {}
        prices = []
        for card, rule in self.upgrades.items():
            name = kinds[rule.opens].name if rule.opens in kinds else card.replace("-", " ").capitalize()
            prices.append(f"{name} **{rule.cost}**")
        values["upgrade_prices"] = " · ".join(prices)
        values["has_fair_start"] = "yes" if self.fair_start else ""
        return values
