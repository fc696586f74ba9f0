"""The kinds of game, one folder each. The rest of cardgen sees them only as a GameKind."""

from pkgutil import resolve_name
from typing import Any

from cardgen.files.library import GameLocation
from cardgen.files.loader import read_game
from cardgen.files.validation import validated
from cardgen.kinds.protocol import GameKind, NoRules
from cardgen.messages.problem import Problem, SourceMap, errors_in
from cardgen.model.game import Game
from cardgen.model.rules import Rules

# By the `kind` in rules.yaml. A kind is imported when a game of it is read.
KINDS = {
    "caption": "cardgen.kinds.caption.kind:CaptionKind",
    "territory": "cardgen.kinds.territory.kind:TerritoryKind",
    "counts": "cardgen.kinds.counts.kind:CountsKind",
}


def kind_named(name: str) -> type[GameKind]:
    kind: type[GameKind] = resolve_name(KINDS[name])
    return kind


def kind_of(game: Game) -> GameKind:
    if game.rules is None:
        return NoRules(game)
    return kind_named(game.rules.kind)(game)


def load_game(location: GameLocation) -> Game:
    """Read a game of any kind. Raise only if game.yaml is too broken to say which decks there are."""
    game = read_game(location, validate_rules)
    # Tokens that a thin game inherits are listed in no file of the user's, so their number follows the rules.
    inherits_tokens = not game.places["tokens"].file.is_relative_to(game.folder)
    return kind_of(game).with_enough_parts() if inherits_tokens and not errors_in(game.problems) else game


def validate_rules(keys: dict[str, Any], places: SourceMap, problems: list[Problem]) -> Rules | None:
    """Return the rules that these keys of rules.yaml make, by the schema of their kind."""
    name = keys.get("kind")
    if not isinstance(name, str) or name not in KINDS:
        choices = " or ".join(f"kind: {known}" for known in KINDS)
        problems.append(Problem(places.at(), f"this needs {choices}"))
        return None
    rules: Rules | None = validated(kind_named(name).rules_schema, keys, places, problems)
    return rules
