"""The smaller sets of a territory game."""

import math
from collections.abc import Collection
from dataclasses import replace

from cardgen.files.from_rules import filled_from_rules
from cardgen.kinds.territory.part_checks import (
    change_needed,
    colour_of,
    fortifying_copies,
    highest_income,
    money_in_bank,
    per_player,
)
from cardgen.kinds.territory.rules import TerritoryRules
from cardgen.model.card import Card
from cardgen.model.game import Game, Part

# Past this many of a part, a number has more likely been mistyped, and the checks say so.
_MOST_TOPPED_UP = 100


def without_cards(game: Game, rules: TerritoryRules, gone: Collection[Card]) -> Game:
    """Return the game without these cards, their rules, and the markers that only they use."""
    fewer_rules = rules.without({card.id for card in gone})
    smaller = replace(game, rules=fewer_rules, cards=tuple(card for card in game.cards if card not in gone))
    if fortifying_copies(game, rules) and not fortifying_copies(smaller, fewer_rules):
        tokens = list(game.spec.tokens)
        for index, part in enumerate(tokens):
            if part.role == "area-marker":
                tokens[index] = part.model_copy(update={"copies": 0})
        smaller = replace(smaller, spec=game.spec.model_copy(update={"tokens": tuple(tokens)}))
    return filled_from_rules(smaller, [])


def with_enough_parts(game: Game, rules: TerritoryRules) -> Game:
    """Return the game with as many markers and coins as its cards and rules call for."""
    money = game.with_role("money")
    if not (money and game.map):
        return game
    largest = max(money, key=lambda part: part.value)
    income = rules.players.max * highest_income(rules, game.map, rules.players.max)
    owed = income - money_in_bank(game)

    def topped_up(part: Part) -> Part:
        needed = 0
        if part is largest:
            needed = part.copies + math.ceil(owed / part.value)
        elif part.role == "area-marker" and part.copies:
            needed = fortifying_copies(game, rules)
        return part.model_copy(update={"copies": needed}) if part.copies < needed <= _MOST_TOPPED_UP else part

    return replace(game, spec=game.spec.model_copy(update={"tokens": tuple(map(topped_up, game.spec.tokens))}))


def set_for_players(game: Game, rules: TerritoryRules, players: int) -> Game:
    """Return the smallest set for so many players.

    Decks keep their proportions, which the game's balance rests on. Parts shrink to what the checks ask.
    """
    share = min(players / rules.players.max, 1)
    game = replace(game, cards=tuple(replace(card, copies=math.ceil(card.copies * share)) for card in game.cards))
    colours = list(per_player(game, "token"))[:players]
    needed_of_role = {"aid": players, "area-marker": fortifying_copies(game, rules)}
    needed_of_coin: dict[int, int] = {}
    if game.map and game.with_role("money"):
        needed_of_role["closed-marker"] = len(game.map.areas) - len(game.map.open_areas(players))
        income = players * highest_income(rules, game.map, players)
        needed_of_coin = _coins_needed(game.with_role("money"), players, income, share)

    def trimmed(part: Part) -> Part:
        has_colour = part.player or part.role == "token"
        if has_colour and colour_of(part) not in colours:
            needed = 0
        elif part.role == "money":
            needed = needed_of_coin.get(part.value, part.copies)
        else:
            needed = needed_of_role.get(part.role, part.copies)
        return part.model_copy(update={"copies": min(part.copies, needed)})

    parts = {"tokens": tuple(map(trimmed, game.spec.tokens)), "extras": tuple(map(trimmed, game.spec.extras))}
    return replace(game, spec=game.spec.model_copy(update=parts))


def _coins_needed(money: list[Part], players: int, income: int, share: float) -> dict[int, int]:
    """Return small coins for change, and enough of the largest to pay out `income`."""
    coins = change_needed([part.value for part in money], players)
    largest = max(part.value for part in money)
    owed = income - sum(value * count for value, count in coins.items())
    in_the_game = sum(part.copies for part in money if part.value == largest)
    coins[largest] = max(math.ceil(owed / largest), math.ceil(in_the_game * share), 0)
    return coins
