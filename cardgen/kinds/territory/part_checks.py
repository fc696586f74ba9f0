"""The checks of a territory game's tokens, money, dice and markers, and the numbers that they need."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, islice, pairwise

from cardgen.kinds.finding import Finding
from cardgen.kinds.territory.map_checks import valid_map
from cardgen.kinds.territory.rules import TerritoryRules
from cardgen.model.game import Game, Role
from cardgen.model.map import SPOT_MM, Map
from cardgen.model.phrases import counted
from cardgen.model.problem import Location

PAPER_DIE_SIDES = 6
_MOST_SETS_TRIED = 20


def tokens_needed(rules: TerritoryRules) -> int:
    return rules.tokens_to_win - 1 + rules.combat.attackers


def change_needed(values: list[int], players: int) -> dict[int, int]:
    """Of each coin but the largest, enough for every player to hold just short of the next one."""
    return {small: (math.ceil(large / small) - 1) * players for small, large in pairwise(sorted(set(values)))}


def highest_income(rules: TerritoryRules, board: Map, players: int) -> int:
    """With one token short of a win, placed as well as can be."""
    earners = [rule for rule in rules.upgrades.values() if rule.effect in ("multiply-income", "control-bonus")]
    tokens = rules.tokens_to_win - 1
    highest = 0
    for owned in islice(combinations(earners, min(rules.upgrade_limit, len(earners))), _MOST_SETS_TRIED):
        best = [0]
        for area in board.open_areas(players).values():
            amounts = {rule.effect: rule.amount for rule in owned if rule.opens == area.kind}
            rate = rules.income.token * amounts.get("multiply-income", 1)
            bonus = amounts.get("control-bonus", 0)
            earned = [0, *(rate * held + bonus for held in range(1, area.spots + 1))]
            earned[-1] += rules.income.complete_area
            best = [
                max(best[min(total - held, len(best) - 1)] + income for held, income in enumerate(earned[: total + 1]))
                for total in range(min(len(best) + area.spots, tokens + 1))
            ]
        highest = max(highest, best[-1])
    return highest


def fortifying_copies(game: Game, rules: TerritoryRules) -> int:
    return sum(
        card.copies for card in game.cards if card.id in rules.cards and rules.cards[card.id].effect == "fortify"
    )


def per_player(game: Game, role: Role) -> Counter[str]:
    counts: Counter[str] = Counter()
    for part in game.with_role(role):
        counts[part.player or part.id] += part.copies
    return Counter({player: count for player, count in counts.items() if count})


def findings(game: Game, rules: TerritoryRules, counts: range) -> Iterator[Finding]:
    place = game.places["tokens"].at()
    most = counts[-1]

    def supplied(role: Role) -> int:
        return sum(part.copies for part in game.with_role(role))

    colours = per_player(game, "token")
    needed = tokens_needed(rules)
    if len(colours) < most:
        yield Finding("tokens", -1, f"tokens in {counted(len(colours), 'colour')}; {most} players need one each", place)
    for index, part in enumerate(game.spec.tokens):
        if part.role == "token" and part.copies:
            count = colours[part.player or part.id]
            own = game.places["tokens"].under(index)
            uses = f"{rules.tokens_to_win - 1} on the map and {rules.combat.attackers} attackers"
            claim = f"{count} tokens a colour; {uses} take {needed}"
            fault = f"{count} tokens for {part.player or part.id}; {uses} take {needed}"
            yield Finding("tokens", count - needed, claim, own.at("copies"), fault)
            claim = f"a token of {max(part.size):g} mm lies on a spot of {SPOT_MM} mm"
            yield Finding(
                "fit", SPOT_MM - max(part.size), claim, own.at("size"), f"a token may be at most {SPOT_MM} mm"
            )
    dice = supplied("die")
    needed = max(rules.combat.attackers, rules.combat.defenders)
    yield Finding(
        "dice",
        dice - needed,
        f"{counted(dice, 'die', 'dice')}; one side rolls up to {needed}",
        game.places["extras"].at(),
    )
    if rules.combat.die_sides != PAPER_DIE_SIDES:
        fault = f"the paper dice have {PAPER_DIE_SIDES} sides, so players must bring their own"
        yield Finding("dice", -1, fault, game.places["rules"].at("combat", "die_sides"), warning=True)
    yield from _coloured_markers(game, rules, list(colours))
    yield Finding(
        "markers", supplied("first-marker") - 0.5, "a first-player marker", place, "the first-player marker is missing"
    )
    if game.with_role("aid"):
        aids = supplied("aid")
        claim = f"{counted(aids, 'player aid')}; {most} players need one each"
        yield Finding("aids", aids - most, claim, game.places["extras"].at(), warning=True)
    if not supplied("round-marker"):
        yield Finding("round-track", -1, "the round marker is missing", place)
    if board := valid_map(game):
        closed = len(board.areas) - len(board.open_areas(counts[0]))
        have = supplied("closed-marker")
        claim = f"{counted(have, 'closed-area marker')}; {counts[0]} players close {counted(closed, 'area')}"
        yield Finding("markers", have - closed, claim, place)
        rise = rules.price.rises_after + 1
        claim = f"{board.rounds} rounds; the price rises from {rules.price.early} to {rules.price.late} in round {rise}"
        yield Finding("round-track", board.rounds - rise, claim, game.places["map"].at("rounds"))
        yield from _bank(game, rules, board, most)


def _coloured_markers(game: Game, rules: TerritoryRules, colours: list[str]) -> Iterator[Finding]:
    def place_of(role: Role, colour: str) -> Location:
        """That of its markers, or else of its tokens."""
        own = [
            (part.role != role, index)
            for index, part in enumerate(game.spec.tokens)
            if colour in (part.player, part.id)
        ]
        return game.places["tokens"].at(min(own)[1], "copies") if own else game.places["tokens"].at()

    forts = fortifying_copies(game, rules)
    markers = per_player(game, "area-marker")
    for colour in colours:
        need = f"for {counted(forts, 'card')} that use one"
        have = counted(markers[colour], "area marker")
        place = place_of("area-marker", colour)
        yield Finding(
            "markers", markers[colour] - forts, f"{have} a colour, {need}", place, f"{colour} has {have}, {need}"
        )
    for track in game.with_role("track"):
        claim = f"a track of {track.value} tokens; {rules.tokens_to_win} win"
        yield Finding("token-track", track.value - rules.tokens_to_win, claim, game.places["extras"].at(), warning=True)
        for colour in colours:
            if not per_player(game, "track-marker")[colour]:
                fault = f"{colour} has no marker for the track"
                yield Finding("token-track", -1, fault, place_of("track-marker", colour), warning=True)


def _bank(game: Game, rules: TerritoryRules, board: Map, players: int) -> Iterator[Finding]:
    values = [(part.value, index) for index, part in enumerate(game.spec.tokens) if part.role == "money"]
    place = game.places["tokens"].at()
    if values:
        _, largest = max(values)
        place = game.places["tokens"].at(largest, "copies")
    coins = Counter[int]()
    for part in game.with_role("money"):
        coins[part.value] += part.copies
    total = sum(value * count for value, count in coins.items())
    income = highest_income(rules, board, players)
    claim = f"{total} in the bank; {players} players at the highest income of {income} take {players * income}"
    yield Finding("bank", (total - players * income) / 1000, claim, place, f"{claim}; print more coins")
    for value, needed in change_needed([1, *coins], players).items():
        if coins[value] < needed:
            yield Finding(
                "bank",
                -1,
                f"{counted(coins[value], 'coin')} of {value}; {players} players need {needed} for change",
                place,
            )
