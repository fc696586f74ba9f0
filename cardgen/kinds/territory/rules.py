"""rules.yaml of a territory game."""

from collections.abc import Collection, Sequence
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, model_validator

from cardgen.model.card import Card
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
EFFECTS: tuple[Effect, ...] = get_args(Effect)
# These act on the kind of area that their card opens.
AREA_EFFECTS = ("multiply-income", "token-every", "control-bonus", "token-on-roll")
_ATTACK_EFFECTS = ("remove-upgrade", "extra-loss")
_DEFENSE_EFFECTS = ("cancel-attack", "fortify", "save-supporter")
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

    @property
    def uses_amount(self) -> bool:
        """Whether its effect has a number in it."""
        return self.effect not in (None, "cancel-attack")

    @property
    def type(self) -> str:
        """What the band across the card calls it."""
        if self.class_ == "upgrade":
            return "upgrade"
        if self.effect in _ATTACK_EFFECTS:
            return "attack"
        if self.effect in _DEFENSE_EFFECTS:
            return "defense"
        return "other"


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

    def bindings(self, board: Map | None, cards: Sequence[Card]) -> dict[str, Any]:
        """Add what follows from the rules, and the names that the map and the cards give to what the rules mention."""
        values = super().bindings(board, cards)
        kinds = {key: kind.name for key, kind in board.kinds.items()} if board else {}
        names = {card.id: card.name or card.id for card in cards}
        clean_names = {card.id: names[card.id] for card in cards if not card.adult}
        values["price"]["rises_in"] = self.price.rises_after + 1
        values["open_name"] = kinds.get(self.open_kind, self.open_kind)
        values["upgrade_prices"] = self._upgrade_prices(kinds, names)
        values["has_fair_start"] = "yes" if self.fair_start else ""
        values["has_truce"] = "yes" if self.fair_start and self.fair_start.truce_rounds else ""
        values["effects"] = {}
        for effect in EFFECTS:
            # A marker or an aid names an 18+ card only if no other has the effect.
            with_effect = self._names_with(effect, clean_names) or self._names_with(effect, names)
            values["effects"][effect] = " / ".join(with_effect)
        givers = self._names_with("token-every", names) + self._names_with("token-on-roll", names)
        values["free_tokens"] = ", ".join(givers)
        return values

    def without(self, card_ids: Collection[str]) -> Self:
        return self.model_copy(update={"cards": {key: rule for key, rule in self.cards.items() if key not in card_ids}})

    def _names_with(self, effect: Effect, names: dict[str, str]) -> list[str]:
        return [name for card, name in names.items() if card in self.cards and self.cards[card].effect == effect]

    def _upgrade_prices(self, kinds: dict[str, str], names: dict[str, str]) -> str:
        """List the upgrades with their costs. Each goes by the kind that it opens, unless that would be unclear."""
        opened = [rule.opens for rule in self.upgrades.values()]
        prices = []
        for card, rule in self.upgrades.items():
            if rule.opens in kinds and opened.count(rule.opens) == 1:
                name = kinds[rule.opens]
            else:
                name = names.get(card, card)
            prices.append(f"{name} **{rule.cost}**")
        return " · ".join(prices)

    def card_values(self, card: Card, board: Map | None) -> dict[str, str]:
        rule = self.cards.get(card.id)
        if rule is None:
            return {}
        values = {"class": rule.class_, "amount": str(rule.amount)}
        if board and rule.opens in board.kinds:
            kind = board.kinds[rule.opens]
            values |= {"opens": kind.name, "icon": kind.icon, "tint": kind.fill}
        return values

    def card_numbers(self, card: Card) -> dict[str, int]:
        rule = self.cards.get(card.id)
        if rule is None:
            return {}
        if rule.uses_amount or "amount" in rule.model_fields_set:
            return {"cost": rule.cost, "amount": rule.amount}
        return {"cost": rule.cost}

    def card_words(self, card: Card) -> dict[str, str]:
        rule = self.cards.get(card.id)
        if rule is None:
            return {}
        words = {"type": f"type-{rule.type}"}
        if rule.effect:
            words["effect"] = f"effect-{rule.effect}"
        return words

    def track_length(self) -> int:
        return self.tokens_to_win
