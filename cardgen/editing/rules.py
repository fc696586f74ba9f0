"""Change a game's rules.yaml, touching only the values that change."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from cardgen.files.yaml.edit import with_values
from cardgen.files.yaml.reader import KeyPath, parse
from cardgen.kinds import validate_rules
from cardgen.messages.problem import CardgenError, Problem, error_at, errors_in
from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.system.text import read_text


class RulesText:
    """The text of the rules that a game goes by, which may be a bundled game's, as it is being changed."""

    def __init__(self, game: Game) -> None:
        if game.rules is None:
            raise error_at(None, "this game has no rules that can be read")
        self._game = game
        self._path = game.places["rules"].file
        self.text = read_text(self._path, [])

    def set(self, holder: KeyPath, changes: Mapping[str, Any]) -> Game:
        """Set keys of the mapping at `holder`, and return the game with these rules. Raise if they are not valid."""
        text = with_values(self._path, self.text, holder, changes)
        parsed = parse(self._path, text)
        problems: list[Problem] = list(parsed.problems)
        rules = validate_rules(parsed.value, parsed.places, problems)
        if errors_in(problems):
            raise CardgenError(*errors_in(problems))
        self.text = text
        return replace(self._game, rules=rules)


def card_numbers(game: Game, card: Card) -> dict[str, int]:
    """Return the numbers that the rules list for one card."""
    return game.rules.card_numbers(card) if game.rules else {}


def rule_numbers(game: Game) -> dict[tuple[str, ...], int]:
    """Return each whole number that rules.yaml spells out, by its path of keys, but for those of single cards."""
    values = game.rules.model_dump(by_alias=True, exclude_unset=True, exclude={"cards"}) if game.rules else {}
    written = game.places["rules"].marks
    numbers = {path: number for path, number in _numbers(values, ()) if path in written}
    return dict(sorted(numbers.items(), key=lambda item: written[item[0]]))


def _numbers(values: Mapping[str, Any], path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], int]]:
    for key, value in values.items():
        if isinstance(value, Mapping):
            yield from _numbers(value, (*path, key))
        elif type(value) is int:
            yield (*path, key), value
