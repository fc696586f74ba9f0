"""Find a name that is still typed out somewhere, although what it named has been renamed or removed.

The bundled games bind their names. A copy made from an earlier release has them typed into its words and rulebook.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardgen.kinds.finding import Finding
from cardgen.messages.problem import Location
from cardgen.model.game import Game

# What Jinja or a layout reads as code, where a name is an id and not a printed word.
_CODE = re.compile(r"\{#.*?#\}|\{[\w.-]+\}")


class EarlierName(NamedTuple):
    """A bundled game calls some card, deck or kind `name`. This game calls it `now`, at `place`, or lacks it."""

    name: str
    now: str | None
    place: Location


def findings(game: Game, names: Iterable[EarlierName]) -> Iterator[Finding]:
    """Warn of each line that prints a name which the game no longer has."""
    names = list(names)
    in_use = [name.now for name in names if name.now] + [card.name for card in game.cards if card.entry.id]
    for earlier in names:
        pattern = _pattern(earlier.name)
        if earlier.now and pattern.search(earlier.now):
            continue
        # Such as the card "Old Population" when the kind Old has been renamed, or two names that were swapped.
        innocent = [name for name in in_use if pattern.search(name)]
        for place, text in _typed_lines(game):
            for name in innocent:
                text = text.replace(name, "")
            if pattern.search(_CODE.sub("", text)):
                yield Finding("names", -1, _fault(earlier), place, warning=True, rules=[earlier.place])


def _pattern(name: str) -> re.Pattern[str]:
    """Match a name with its capital or all in capitals, so that "a text card" and "the old rule" are passed over."""
    spellings = "|".join(re.escape(form).replace("/", " ?/ ?") for form in (name, name.upper()))
    return re.compile(rf"(?<![\w-])(?:{spellings})s?(?![\w-])")


def _fault(earlier: EarlierName) -> str:
    if earlier.now:
        return f'this still says "{earlier.name}", but the name is now "{earlier.now}"; reword it'
    return f'this still says "{earlier.name}", which is not in this set; reword it'


def _typed_lines(game: Game) -> Iterator[tuple[Location, str]]:
    for key, word in game.words.items():
        yield game.word_place(key), word
    for part, places in game.placed_parts():
        if part.copies:
            yield places.at("name"), part.name
    for card in game.cards:
        if card.entry.id and card.name:
            key = "template" if card.entry.template else "text"
            yield card.places.at(key), getattr(card.entry, key)
    if game.rulebook:
        for number, line in enumerate(game.rulebook.text.split("\n"), 1):
            yield Location(game.rulebook.path, number), line
