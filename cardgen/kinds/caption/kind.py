"""A caption game as a GameKind."""

from collections.abc import Iterable, Iterator

from cardgen.kinds.caption import checks
from cardgen.kinds.caption.rules import CaptionRules
from cardgen.kinds.caption.sets import set_for_players, short_set, with_one_freestyle
from cardgen.kinds.finding import Finding
from cardgen.kinds.protocol import GameKind
from cardgen.kinds.stale_names import EarlierName
from cardgen.messages.problem import Location, Problem
from cardgen.model.game import Game
from cardgen.model.settings import Settings

LARGEST_PARTY = 20


class CaptionKind(GameKind):
    rules_schema = CaptionRules

    has_short_set = True

    def __init__(self, game: Game) -> None:
        assert isinstance(game.rules, CaptionRules)
        self.game = game
        self.rules = game.rules

    def serves(self, players: int) -> bool:
        """Any party from the minimum up can play, since the maximum is only that of the standard set."""
        return players >= self.rules.players.min

    def player_choices(self) -> range:
        return range(self.rules.players.min, max(self.rules.players.max, LARGEST_PARTY) + 1)

    def decks_named(self) -> dict[str, Location]:
        places = self.game.places["rules"]
        return {self.rules.captions: places.at("captions"), self.rules.images: places.at("images")}

    def findings(self, player_counts: range) -> Iterable[Finding]:
        return checks.findings(self.game, self.rules, player_counts)

    def short_set_findings(self, player_counts: range) -> Iterator[Finding]:
        """One evening's set is meant to end early, and its counts are not the user's to mend."""
        for finding in self.findings(player_counts):
            is_expected = finding.warning and finding.check in ("win-reachable", "freestyle")
            if not (finding.fails and is_expected):
                yield finding

    def earlier_names(self) -> Iterator[EarlierName]:
        game = self.game
        for card in game.cards:
            if card.id == self.rules.freestyle and card.name:
                yield EarlierName("Freestyle", card.name, card.places.at("name"))
        for deck, name in ((self.rules.captions, "Text card"), (self.rules.images, "Image card")):
            yield EarlierName(name, game.deck_name(deck), game.places["decks"].at(deck, "name"))

    def short_set_notes(self, players: int) -> list[Problem]:
        captions = checks.count_captions(self.game, self.rules)
        lacking = checks.captions_for_rare_freestyles(self.rules, players) - captions
        if lacking <= 1:
            return []
        name = self.game.shared_values["rules.freestyle_name"]
        message = f"with {players} players {name} comes up often; add {lacking} captions to keep it rare"
        return [Problem(None, message, "note", code="big-party")]

    def chosen_set(self, settings: Settings) -> Game:
        if settings.short:
            return short_set(self.game, self.rules, settings.players)
        if settings.players:
            return set_for_players(self.game, self.rules, settings.players)
        return with_one_freestyle(self.game, self.rules) if self.game.is_for_kids else self.game

    def deck_for(self, has_picture: bool) -> str | None:
        if not self.decks_named().keys() <= self.game.spec.decks.keys():
            return None
        return self.rules.images if has_picture else self.rules.captions
