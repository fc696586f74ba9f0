"""A territory game as a GameKind."""

from collections.abc import Collection, Iterable

from cardgen.kinds.finding import Finding
from cardgen.kinds.protocol import CardPattern, GameKind, Playtester, PlaytestOptions
from cardgen.kinds.stale_names import EarlierName
from cardgen.kinds.territory import card_checks, map_checks, part_checks, wording_checks
from cardgen.kinds.territory.patterns import card_patterns
from cardgen.kinds.territory.rules import TerritoryRules
from cardgen.kinds.territory.sets import set_for_players, with_enough_parts, without_cards
from cardgen.messages.problem import Location
from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.model.map import FreeToken, MapRules
from cardgen.model.settings import Settings


class TerritoryKind(GameKind):
    rules_schema = TerritoryRules

    def __init__(self, game: Game) -> None:
        assert isinstance(game.rules, TerritoryRules)
        self.game = game
        self.rules = game.rules

    def decks_named(self) -> dict[str, Location]:
        places = self.game.places["rules"]
        dealt = {deck: places.at_key("opening_hand", deck) for deck in self.rules.opening_hand}
        return dealt | {rule.deck: places.at("cards", card, "deck") for card, rule in self.rules.cards.items()}

    def findings(self, player_counts: range) -> Iterable[Finding]:
        for checks in (card_checks, wording_checks, map_checks, part_checks):
            yield from checks.findings(self.game, self.rules, player_counts)

    def without(self, gone: Collection[Card]) -> Game:
        return without_cards(self.game, self.rules, gone)

    def with_enough_parts(self) -> Game:
        return with_enough_parts(self.game, self.rules)

    def earlier_names(self) -> Iterable[EarlierName]:
        return wording_checks.earlier_names(self.game, self.rules)

    def chosen_set(self, settings: Settings) -> Game:
        if settings.players:
            return set_for_players(self.game, self.rules, settings.players)
        return self.game

    def card_patterns(self) -> list[CardPattern]:
        return list(card_patterns(self.game, self.rules))

    def map_rules(self) -> MapRules:
        return MapRules(self.rules.open_kind, self.rules.price.rises_after + 1, self._free_token())

    def _free_token(self) -> FreeToken | None:
        kinds = self.game.map.kinds if self.game.map else {}
        for card in self.game.cards:
            rule = self.rules.cards.get(card.id)
            if rule and rule.effect == "token-every" and rule.opens in kinds:
                return FreeToken(card.name, rule.opens, rule.amount)
        return None

    def playtester(self, options: PlaytestOptions) -> Playtester:
        from cardgen.kinds.territory.playtest import BotPlaytester  # A build does not pay for the engine's import.

        return BotPlaytester(self.game, self.rules, options)
