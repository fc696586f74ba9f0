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
    areas = []
    for letter, area in board.open_areas(players).items():
        near = tuple(letters.index(other) for other in board.neighbours[letter] if other in letters)
        areas.append(OpenArea(letter, area.name, area.kind, area.spots, near))
    cards = [card for card in game.cards if card.id in rules.cards]
    deck_names = [*rules.opening_hand, *(rule.deck for rule in rules.cards.values())]
    decks: dict[str, tuple[str, ...]] = dict.fromkeys(deck_names, ())
    for card in cards:
        decks[rules.cards[card.id].deck] += (card.id,) * card.copies
    names = {card.id: card.label for card in cards}
    return Setup(rules, players, tuple(areas), decks, names, board.rounds, rules.fair_start if fair_start else None)
