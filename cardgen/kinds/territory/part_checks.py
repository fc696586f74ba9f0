"""The checks of a territory game's tokens, money, dice and markers, and the numbers that they need."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, islice, pairwise

from cardgen.kinds.finding import Finding
from cardgen.kinds.territory.map_checks import valid_map
from cardgen.kinds.territory.rules import CardRule, TerritoryRules
from cardgen.messages.phrases import counted
from cardgen.messages.problem import Location, SourceMap
from cardgen.model.card import Card
from cardgen.model.game import Game, Part, Role
from cardgen.model.map import SPOT_MM, Area, Map

PAPER_DIE_SIDES = 6
_MOST_SETS_TRIED = 20
_EARNING_EFFECTS = ("multiply-income", "control-bonus")


def change_needed(values: list[int], players: int) -> dict[int, int]:
    """Return how many of each coin but the largest let every player hold just short of the next one."""
    return {small: (math.ceil(large / small) - 1) * players for small, large in pairwise(sorted(set(values)))}


def highest_income(rules: TerritoryRules, board: Map, players: int) -> int:
    """Return the most that a player can earn in a round, with one token short of a win."""
    earners = [rule for rule in rules.upgrades.values() if rule.effect in _EARNING_EFFECTS]
    areas = board.open_areas(players).values()
    highest = 0
    for owned in islice(combinations(earners, min(rules.upgrade_limit, len(earners))), _MOST_SETS_TRIED):
        incomes = [_incomes_of(rules, area, owned) for area in areas]
        highest = max(highest, _best_placing(incomes, rules.tokens_to_win - 1))
    return highest


def _incomes_of(rules: TerritoryRules, area: Area, owned: Sequence[CardRule]) -> list[int]:
    """Return what an area earns with no tokens, with one, and so on until it is full."""
    amounts = {rule.effect: rule.amount for rule in owned if rule.opens == area.kind}
    rate = rules.income.token * amounts.get("multiply-income", 1)
    bonus = amounts.get("control-bonus", 0)
    incomes = [0] + [rate * held + bonus for held in range(1, area.spots + 1)]
    incomes[-1] += rules.income.complete_area
    return incomes


def _best_placing(incomes_by_area: list[list[int]], tokens: int) -> int:
    """Return the most that so many tokens can earn, shared among the areas."""
    # best[n] is the most that n tokens earn in the areas so far.
    best = [0]
    for incomes in incomes_by_area:
        most_before = len(best) - 1
        most_now = min(most_before + len(incomes) - 1, tokens)
        with_this_area = []
        for total in range(most_now + 1):
            here = enumerate(incomes[: total + 1])
            with_this_area.append(max(income + best[min(total - held, most_before)] for held, income in here))
        best = with_this_area
    return best[-1]


def _fortifying_cards(game: Game, rules: TerritoryRules) -> list[Card]:
    return [card for card in game.cards if card.id in rules.cards and rules.cards[card.id].effect == "fortify"]


def fortifying_copies(game: Game, rules: TerritoryRules) -> int:
    return sum(card.copies for card in _fortifying_cards(game, rules))


def money_in_bank(game: Game) -> int:
    return sum(part.value * part.copies for part in game.with_role("money"))


def colour_of(part: Part) -> str:
    """Return whose part it is. A token that names no player is a colour of its own."""
    return part.player or part.id


def per_player(game: Game, role: Role) -> Counter[str]:
    """Count the parts of a role for each colour that has any."""
    counts: Counter[str] = Counter()
    for part in game.with_role(role):
        counts[colour_of(part)] += part.copies
    return Counter({colour: count for colour, count in counts.items() if count})


def findings(game: Game, rules: TerritoryRules, counts: range) -> Iterator[Finding]:
    """Check that there are enough parts for the most players, and enough closed-area markers for the fewest."""
    yield from _tokens(game, rules, counts[-1])
    yield from _dice(game, rules)
    yield from _area_markers(game, rules)
    yield from _track(game, rules)

    first = _supplied(game, "first-marker")
    place = _place_of(game, "first-marker")
    yield Finding("markers", first - 0.5, "a first-player marker", place, "the first-player marker is missing")
    if game.with_role("aid"):
        aids = _supplied(game, "aid")
        claim = f"{counted(aids, 'player aid')}; {counts[-1]} players need one each"
        place = _place_of(game, "aid")
        yield Finding("aids", aids - counts[-1], claim, place, warning=True, rules=_lines(game, "players"))
    if not _supplied(game, "round-marker"):
        yield Finding("round-track", -1, "the round marker is missing", _place_of(game, "round-marker"))

    if board := valid_map(game):
        closed = len(board.areas) - len(board.open_areas(counts[0]))
        have = _supplied(game, "closed-marker")
        claim = f"{counted(have, 'closed-area marker')}; {counts[0]} players close {counted(closed, 'area')}"
        yield Finding("markers", have - closed, claim, _place_of(game, "closed-marker"), rules=_lines(game, "players"))
        rise = rules.price.rises_after + 1
        claim = f"{board.rounds} rounds; the price rises from {rules.price.early} to {rules.price.late} in round {rise}"
        place = game.places["map"].at("rounds")
        yield Finding("round-track", board.rounds - rise, claim, place, rules=_lines(game, "price"))
        yield from _bank(game, rules, board, counts[-1])


def _supplied(game: Game, role: Role) -> int:
    return sum(part.copies for part in game.with_role(role))


def _lines(game: Game, *keys: str) -> list[Location]:
    return [game.places["rules"].at_key(key) for key in keys]


def _placed_parts(game: Game, role: Role) -> Iterator[tuple[Part, SourceMap]]:
    for part, places in game.placed_parts():
        if part.role == role:
            yield part, places


def _place_of(game: Game, role: Role, player: str | None = None, value: int | None = None) -> Location:
    """Return the line that gives the copies of such a part. If there is no such part, return the list it belongs in."""
    for part, places in _placed_parts(game, role):
        if player in (None, part.player, part.id) and value in (None, part.value):
            return places.at("copies")
    if player and role != "token":
        return _place_of(game, "token", player)
    return game.places["extras" if role in ("die", "aid") else "tokens"].at_key()


def _tokens(game: Game, rules: TerritoryRules, players: int) -> Iterator[Finding]:
    colours = per_player(game, "token")
    needed = rules.tokens_to_win - 1 + rules.combat.attackers
    if len(colours) < players:
        fault = f"tokens in {counted(len(colours), 'colour')}; {players} players need one each"
        yield Finding("tokens", -1, fault, game.places["tokens"].at_key(), rules=_lines(game, "players"))
    for part, places in _placed_parts(game, "token"):
        if not part.copies:
            continue
        count = colours[colour_of(part)]
        uses = f"{rules.tokens_to_win - 1} on the map and {rules.combat.attackers} attackers"
        claim = f"{count} tokens a colour; {uses} take {needed}"
        fault = f"{count} tokens for {colour_of(part)}; {uses} take {needed}"
        asked_by = _lines(game, "tokens_to_win", "combat")
        yield Finding("tokens", count - needed, claim, places.at("copies"), fault, rules=asked_by)
        claim = f"a token of {max(part.size):g} mm lies on a spot of {SPOT_MM} mm"
        yield Finding("fit", SPOT_MM - max(part.size), claim, places.at("size"), f"a token may be at most {SPOT_MM} mm")


def _dice(game: Game, rules: TerritoryRules) -> Iterator[Finding]:
    dice = _supplied(game, "die")
    needed = max(rules.combat.attackers, rules.combat.defenders)
    claim = f"{counted(dice, 'die', 'dice')}; one side rolls up to {needed}"
    yield Finding("dice", dice - needed, claim, _place_of(game, "die"), rules=_lines(game, "combat"))
    if rules.combat.die_sides != PAPER_DIE_SIDES:
        fault = f"the paper dice have {PAPER_DIE_SIDES} sides, so players must bring their own"
        yield Finding("dice", -1, fault, game.places["rules"].at("combat", "die_sides"), warning=True)


def _area_markers(game: Game, rules: TerritoryRules) -> Iterator[Finding]:
    forts = fortifying_copies(game, rules)
    markers = per_player(game, "area-marker")
    asked_by = []
    for card in _fortifying_cards(game, rules):
        asked_by += [card.places.at("copies"), game.places["rules"].at("cards", card.id)]
    for colour in per_player(game, "token"):
        need = f"for {counted(forts, 'card')} that use one"
        have = counted(markers[colour], "area marker")
        place = _place_of(game, "area-marker", colour)
        fault = f"{colour} has {have}, {need}"
        yield Finding("markers", markers[colour] - forts, f"{have} a colour, {need}", place, fault, rules=asked_by)


def _track(game: Game, rules: TerritoryRules) -> Iterator[Finding]:
    for track, places in _placed_parts(game, "track"):
        claim = f"a track of {track.value} tokens; {rules.tokens_to_win} win"
        fault = f"the track ends at {track.value}, but {rules.tokens_to_win} win; remove its value, and it will follow"
        margin = -abs(track.value - rules.tokens_to_win)
        asked_by = _lines(game, "tokens_to_win")
        yield Finding("token-track", margin, claim, places.at("value"), fault, warning=True, rules=asked_by)
        for colour in per_player(game, "token"):
            if not per_player(game, "track-marker")[colour]:
                fault = f"{colour} has no marker for the track"
                yield Finding("token-track", -1, fault, _place_of(game, "track-marker", colour), warning=True)


def _bank(game: Game, rules: TerritoryRules, board: Map, players: int) -> Iterator[Finding]:
    coins = Counter[int]()
    for part in game.with_role("money"):
        coins[part.value] += part.copies
    total = money_in_bank(game)
    income = highest_income(rules, board, players)
    claim = f"{total} in the bank; {players} players at the highest income of {income} take {players * income}"
    asked_by = _lines(game, "income", "tokens_to_win")
    for card, rule in rules.upgrades.items():
        if rule.effect in _EARNING_EFFECTS:
            asked_by.append(game.places["rules"].at("cards", card))
    place = _place_of(game, "money", value=max(coins, default=None))
    margin = (total - players * income) / 1000
    yield Finding("bank", margin, claim, place, f"{claim}; print more coins", rules=asked_by)

    for value, needed in change_needed([1, *coins], players).items():
        if coins[value] < needed:
            fault = f"{counted(coins[value], 'coin')} of {value}; {players} players need {needed} for change"
            yield Finding("bank", -1, fault, _place_of(game, "money", value=value), rules=_lines(game, "players"))
