"""The checks of a territory game's map."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import combinations

from cardgen.kinds.finding import Finding, holds
from cardgen.kinds.territory.rules import TerritoryRules
from cardgen.messages.phrases import counted, unknown
from cardgen.model.game import Game
from cardgen.model.map import Map, flood
from cardgen.pieces.board.faults import map_faults

NEEDS_A_MAP = "a territory game needs a map.yaml"


def valid_map(game: Game) -> Map | None:
    return game.map if game.map and not any(map_faults(game.map, game.places["map"])) else None


def findings(game: Game, rules: TerritoryRules, counts: range) -> Iterator[Finding]:
    rule_places = game.places["rules"]
    if game.map is None and not game.places["map"].file.name:
        yield Finding("borders", -1, NEEDS_A_MAP, rule_places.at("kind"))
    if (board := valid_map(game)) is None:
        return
    kinds = {rule_places.at("cards", card, "opens"): rule.opens for card, rule in rules.cards.items() if rule.opens}
    kinds[rule_places.at("open_kind")] = rules.open_kind
    if unknown_names := {place: kind for place, kind in kinds.items() if kind not in board.kinds}:
        for place, kind in unknown_names.items():
            yield Finding("kinds", -1, unknown("kind", kind, board.kinds), place)
        return
    for players in counts:
        yield from _kinds(game, rules, board, players)
        yield from _borders(game, board, players)
        yield from _reach(game, rules, board, players)


def _kinds(game: Game, rules: TerritoryRules, board: Map, players: int) -> Iterator[Finding]:
    present = {area.kind for area in board.open_areas(players).values()}
    opened = [rule.opens for rule in rules.upgrades.values()]
    claim = "each upgrade has an open area, and each restricted kind an upgrade"
    for card, rule in rules.upgrades.items():
        fault = f"with {players} players no {rule.opens} area is open, so {card} is of no use"
        place = game.places["rules"].at("cards", card, "opens")
        yield Finding("kinds", holds(not rule.opens or rule.opens in present), claim, place, fault)
    for kind in sorted(present - {*opened, rules.open_kind}):
        fault = f"no upgrade opens the kind {kind}, so nobody could enter its areas"
        # The rules at fault are those that open a kind twice, or that open the one which is open already.
        places = game.places["rules"]
        spare = [card for card, rule in rules.upgrades.items() if opened.count(rule.opens) > 1 or not rule.opens]
        spare += [card for card, rule in rules.upgrades.items() if rule.opens == rules.open_kind]
        suspects = [places.at("cards", card) for card in spare]
        if rules.open_kind in opened:
            suspects.append(places.at("open_kind"))
        yield Finding("kinds", -1, fault, game.places["map"].at_key("kinds", kind), rules=suspects)


def _borders(game: Game, board: Map, players: int) -> Iterator[Finding]:
    areas = board.open_areas(players)
    places = game.places["map"]
    near = {letter: [other for other in board.neighbours[letter] if other in areas] for letter in areas}
    parts = [flood([letter], near.__getitem__) for letter in areas]
    mainland = max(parts, key=len, default=set())
    borders = sum(map(len, near.values())) // 2
    joined = f"with {players} players, {len(areas)} areas are joined by {borders} borders"
    for letter, area in areas.items():
        place = places.at_key("areas", letter)
        fault = f"with {players} players, {area.name} is cut off from the rest of the map"
        yield Finding("borders", holds(letter in mainland), joined, place, fault)
        fault = f"with {players} players, {area.name} has no open neighbour to be attacked from"
        yield Finding("attackable", holds(near[letter]), "every area has an open neighbour", place, fault)


def _reached(rules: TerritoryRules, board: Map, players: int, kinds: Collection[str]) -> set[str]:
    """Return the areas that a player can spread to from the open kind, with entry to these kinds."""
    areas = board.open_areas(players)
    start = [letter for letter, area in areas.items() if area.kind == rules.open_kind]
    enterable = {letter for letter, area in areas.items() if area.kind in kinds}
    return flood(start, lambda letter: enterable.intersection(board.neighbours[letter]))


def _reach(game: Game, rules: TerritoryRules, board: Map, players: int) -> Iterator[Finding]:
    areas = board.open_areas(players)
    places = game.places["map"]
    all_areas = places.at_key("areas")
    rule_at = game.places["rules"].at
    goal = rules.tokens_to_win
    free = sum(area.spots for area in areas.values() if area.kind == rules.open_kind)
    have = f"{counted(free, rules.open_kind + ' spot')} with {players} players"
    needed = rules.opening_tokens * players
    claim = f"{have}; the opening tokens take {needed}"
    yield Finding("setup-room", free - needed, claim, all_areas, rules=[rule_at("opening_tokens"), rule_at("players")])
    claim = f"{have}; {goal} win"
    fault = f"{claim}, so nobody needs an upgrade"
    asked_by = [rule_at("tokens_to_win")]
    yield Finding("upgrades-matter", goal - 1 - free, claim, all_areas, fault, warning=True, rules=asked_by)

    reached = {kind: _reached(rules, board, players, [kind]) for kind in board.kinds}
    for letter, area in areas.items():
        fault = f"with {players} players, {area.name} touches no {rules.open_kind} area, even through its own kind"
        claim = "each upgrade alone reaches all areas of its kind"
        yield Finding("reachable", holds(letter in reached[area.kind]), claim, places.at_key("areas", letter), fault)
    limit = min(rules.upgrade_limit, len(rules.upgrades))
    for kinds in _kinds_opened(rules, limit):
        spots = sum(areas[letter].spots for letter in _reached(rules, board, players, kinds))
        claim = f"every set of {limit} upgrades opens at least {spots} spots; {goal} win"
        opening = f"the upgrades for {', '.join(kinds)} open" if kinds else "some upgrades open"
        fault = f"with {players} players, {opening} only {spots} spots; {goal} win"
        asked_by = [rule_at("tokens_to_win"), rule_at("upgrade_limit"), rule_at("players")]
        if len(kinds) < limit:
            asked_by += [rule_at("cards", card) for card, rule in rules.upgrades.items() if not rule.opens]
        yield Finding("win-reachable", spots - goal, claim, all_areas, fault, rules=asked_by)


def _kinds_opened(rules: TerritoryRules, limit: int) -> Iterator[tuple[str, ...]]:
    """Yield each set of kinds that some `limit` upgrades open. There are far fewer of these than sets of upgrades."""
    openers = Counter(rule.opens for rule in rules.upgrades.values())
    kinds = [kind for kind in openers if kind]
    for size in range(limit + 1):
        for chosen in combinations(kinds, size):
            if openers[None] + sum(openers[kind] for kind in chosen) >= limit:
                yield chosen
