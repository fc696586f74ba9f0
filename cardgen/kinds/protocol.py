"""What cardgen asks of a kind of game."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Protocol

from cardgen.documents.flow import DocumentPage
from cardgen.kinds.finding import Finding
from cardgen.kinds.stale_names import EarlierName
from cardgen.layout.context import LayoutContext
from cardgen.messages.problem import Location, Problem
from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.model.map import MapRules
from cardgen.model.rules import Rules
from cardgen.model.settings import Settings


@dataclass(frozen=True)
class PlaytestOptions:
    """Without `players`, each number that the rules allow is played, `games` times."""

    players: int | None
    games: int
    seed: int
    fair_start: bool


class PlaytestReport(Protocol):
    @property
    def problems(self) -> list[Problem]: ...

    def as_json(self) -> dict[str, object]:
        """Return the figures, without the problems, which each face words for itself."""

    def headline(self) -> str: ...

    def table(self) -> list[list[str]]: ...

    def notes(self) -> list[str]:
        """Return the lines that follow the table."""

    def pages(self, context: LayoutContext) -> list[DocumentPage]: ...


class Playtester(Protocol):
    def run(self) -> PlaytestReport: ...

    def replay(self, seed: int) -> list[str]:
        """Tell one game move by move."""


@dataclass(frozen=True)
class CardPattern:
    """A kind of card that can be added to a game. `rule` goes under `cards:` in rules.yaml, and `keys` on the card."""

    label: str
    deck: str
    rule: Mapping[str, Any]
    keys: Mapping[str, Any]


class GameKind(Protocol):
    """The rules of one game at work. A kind subclasses this, and overrides what it has an answer to."""

    rules_schema: ClassVar[type[Rules]] = Rules
    has_short_set: ClassVar[bool] = False

    game: Game

    def __init__(self, game: Game) -> None:
        self.game = game

    def serves(self, players: int) -> bool:
        rules = self.game.rules
        return rules is None or rules.players.min <= players <= rules.players.max

    def player_choices(self) -> range:
        """Return the numbers of players that are worth offering a set for."""
        rules = self.game.rules
        return range(rules.players.min, rules.players.max + 1) if rules else range(0)

    def decks_named(self) -> dict[str, Location]:
        """Return the decks that the rules name, and where. `findings` may rely on their being there."""
        return {}

    def findings(self, player_counts: range) -> Iterable[Finding]:
        """Check that the game is complete for each number of players."""
        return ()

    def short_set_findings(self, player_counts: range) -> Iterable[Finding]:
        """Like `findings`, without the warnings that being short is meant to cause."""
        return self.findings(player_counts)

    def short_set_notes(self, players: int) -> list[Problem]:
        return []

    def without(self, gone: Collection[Card]) -> Game:
        """Return the game as it is without these cards, and without what is there only for them."""
        return replace(self.game, cards=tuple(card for card in self.game.cards if card not in gone))

    def with_enough_parts(self) -> Game:
        """Return the game with more of the parts that its rules would run short of."""
        return self.game

    def earlier_names(self) -> Iterable[EarlierName]:
        """Return the names that a copy of a bundled game may have typed out, with what this game calls them."""
        return ()

    def chosen_set(self, settings: Settings) -> Game:
        """Return the smaller game that `players` or `short` asks for."""
        return self.game

    def deck_for(self, has_picture: bool) -> str | None:
        """Return the deck that a new card belongs in, if the rules settle that."""
        return None

    def card_patterns(self) -> list[CardPattern]:
        """Return the cards that can be made by choosing what they do."""
        return []

    def map_rules(self) -> MapRules | None:
        return None

    def playtester(self, options: PlaytestOptions) -> Playtester | None:
        return None


class NoRules(GameKind):
    """A game without a rules.yaml, or with a broken one."""
