"""The position on the table, and what can be read off it. Areas go by their index in the setup."""

from dataclasses import dataclass, field
from random import Random

from cardgen.kinds.territory.play.setup import Setup
from cardgen.kinds.territory.rules import CardRule, Effect


class IllegalMoveError(Exception):
    pass


class GameOver(Exception):  # noqa: N818 (it is no error)
    """Raised the moment that a player wins."""


def require(condition: object, rule: str) -> None:
    if not condition:
        raise IllegalMoveError(rule)


@dataclass(eq=False)
class Player:
    """`nearby` counts the tokens next to each area. `cards` are those in play.

    `total`, `nearby` and the fields after `forts` follow from the tokens and cards, and are kept for speed.
    """

    seat: int
    tokens: list[int]
    nearby: list[int]
    total: int = 0
    money: int = 0
    hand: list[str] = field(default_factory=list)
    cards: list[str] = field(default_factory=list)
    forts: dict[int, int] = field(default_factory=dict)
    upgrades: list[str] = field(default_factory=list)
    effects: dict[Effect | None, list[CardRule]] = field(default_factory=dict)
    strengths: dict[Effect | None, int] = field(default_factory=dict)
    opened: list[int] = field(default_factory=list)
    rates: list[int] = field(default_factory=list)


@dataclass
class Tally:
    """What a playtest wants to know of a game besides its winner."""

    attacks: list[int]
    bought: set[str] = field(default_factory=set)
    peak_tokens: int = 0
    peak_money: int = 0
    wiped_out: bool = False


class Table:
    def __init__(self, setup: Setup, random: Random, story: list[str] | None = None) -> None:
        self.setup = setup
        self.rules = setup.rules
        self.areas = setup.areas
        self.random = random
        self.story = story
        self.players = [Player(seat, [0] * len(self.areas), [0] * len(self.areas)) for seat in range(setup.players)]
        self.free = [area.spots for area in setup.areas]
        self.decks = {deck: random.sample(cards, len(cards)) for deck, cards in setup.decks.items()}
        self.discards: dict[str, list[str]] = {deck: [] for deck in setup.decks}
        self.round = 0
        self.price = self.rules.price.early
        self.active: Player | None = None
        self.drawing: Player | None = None
        self.drawn = 0
        self.attacked: set[int] = set()
        self.winner: Player | None = None
        self.tally = Tally([0] * len(setup.areas))
        self.of_kind: dict[str | None, list[int]] = {}
        for index, area in enumerate(setup.areas):
            self.of_kind.setdefault(area.kind, []).append(index)
        self.open_to_all = self.of_kind.get(self.rules.open_kind, [])
        for player in self.players:
            self.set_cards(player, [])

    def tell(self, player: Player, what: str, *values: object) -> None:
        if self.story is not None:
            self.story.append(f"  Player {player.seat + 1} {what.format(*values)}")

    def roll(self, dice: int) -> list[int]:
        random = self.random.random
        sides = self.rules.combat.die_sides
        return [int(random() * sides) + 1 for _ in range(dice)]

    def put(self, player: Player, area: int, count: int) -> None:
        """Tokens onto the map, or off it if `count` is negative."""
        player.tokens[area] += count
        player.total += count
        self.free[area] -= count
        for near in self.areas[area].near:
            player.nearby[near] += count
        if player.total > self.tally.peak_tokens:
            self.tally.peak_tokens = player.total
        if count > 0 and player.total >= self.rules.tokens_to_win:
            self.winner = player
            raise GameOver

    def may_enter(self, player: Player, area: int) -> bool:
        return area in self.open_to_all or (area in player.opened and player.tokens[area] + player.nearby[area] > 0)

    def enterable(self, player: Player) -> list[int]:
        return self.open_to_all + [area for area in player.opened if player.tokens[area] or player.nearby[area]]

    def controls(self, player: Player, area: int) -> bool:
        held = player.tokens[area]
        return held > 0 and all(other is player or other.tokens[area] < held for other in self.players)

    def areas_of(self, rule: CardRule) -> list[int]:
        """Where a card works: in the kind that it opens, or else in the open kind."""
        return self.of_kind.get(rule.opens or self.rules.open_kind, [])

    def income(self, player: Player) -> int:
        per_token = self.rules.income.token
        bonus = self.rules.income.complete_area
        total = 0
        for area, held, rate in zip(self.areas, player.tokens, player.rates, strict=True):
            if held:
                total += held * per_token * rate
            if held == area.spots:
                total += bonus
        for rule in player.effects.get("control-bonus", ()):
            total += rule.amount * sum(self.controls(player, area) for area in self.areas_of(rule))
        return total

    def discard(self, card: str) -> None:
        self.discards[self.rules.cards[card].deck].append(card)

    def set_cards(self, player: Player, cards: list[str]) -> None:
        """Copies add up: `strengths` sums the amounts of each effect."""
        player.cards = cards
        player.effects = {}
        player.strengths = {}
        player.upgrades = []
        player.opened = []
        player.rates = [1] * len(self.areas)
        for card in cards:
            rule = self.rules.cards[card]
            player.effects.setdefault(rule.effect, []).append(rule)
            player.strengths[rule.effect] = player.strengths.get(rule.effect, 0) + rule.amount
            if rule.class_ == "upgrade":
                player.upgrades.append(card)
                player.opened += [area for area in self.areas_of(rule) if area not in player.opened + self.open_to_all]
            if rule.effect == "multiply-income":
                for area in self.areas_of(rule):
                    player.rates[area] *= rule.amount
