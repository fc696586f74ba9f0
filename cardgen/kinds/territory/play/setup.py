"""All that a game of Memefection is played with, taken from the game's own files."""

from dataclasses import dataclass
from functools import cached_property

from cardgen.kinds.territory.rules import FairStart, TerritoryRules
from cardgen.model.game import Game
from cardgen.model.map import Map


@dataclass(frozen=True, slots=True)
class OpenArea:
    """An open area. `near` are the indexes of its open neighbours."""

    letter: str
    name: str
    kind: str
    spots: int
    near: tuple[int, ...]


@dataclass(frozen=True)
class Setup:
    rules: TerritoryRules
    players: int
    areas: tuple[OpenArea, ...]
    decks: dict[str, tuple[str, ...]]
    names: dict[str, str]
    rounds: int
    fair_start: FairStart | None

    @cached_property
    def upgrades(self) -> frozenset[str]:
        return frozenset(self.rules.upgrades)

    @cached_property
    def upgrade_decks(self) -> frozenset[str]:
        return frozenset(rule.deck for rule in self.rules.upgrades.values())


def set_up(game: Game, rules: TerritoryRules, board: Map, players: int, fair_start: bool) -> Setup:
    letters = list(board.open_areas(players))
    areas = tuple(
        OpenArea(
            letter,
            area.name,
            area.kind,
            area.spots,
            tuple(letters.index(n) for n in board.neighbours[letter] if n in letters),
        )
        for letter, area in board.open_areas(players).items()
    )
    cards = [card for card in game.cards if card.id in rules.cards]
    decks = {
        deck: tuple(card.id for card in cards if rules.cards[card.id].deck == deck for _ in range(card.copies))
        for deck in dict.fromkeys([*rules.opening_hand, *(rule.deck for rule in rules.cards.values())])
    }
    names = {card.id: card.label for card in cards}
    return Setup(rules, players, areas, decks, names, board.rounds, rules.fair_start if fair_start else None)
