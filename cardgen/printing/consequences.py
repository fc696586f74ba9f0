"""What would stop a game from building, if some of its cards were gone."""

from collections.abc import Collection
from dataclasses import replace

from cardgen.kinds.checker import prove
from cardgen.messages.phrases import quoted
from cardgen.messages.problem import errors_in
from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.model.settings import Settings
from cardgen.printing.prepare import Purpose, prepare


def what_would_break(game: Game, gone: Collection[Card]) -> list[str]:
    """Return a sentence for each new fault."""
    without = replace(game, cards=tuple(card for card in game.cards if card not in gone))
    # The rules, the map and the rulebook can speak only of a card that has an id of its own.
    named = [card for card in gone if card.entry.id or card.name]
    faults = _faults(without, with_parts=bool(named))
    if not faults:
        return []
    known = _faults(game, with_parts=bool(named))
    sentences = []
    for fault in faults:
        needed = [card for card in named if f'"{card.id}"' in fault or f"'{card.id}'" in fault]
        if fault not in known:
            sentences.append(f"the rules need {quoted(needed[0].label)}" if needed else fault)
    return list(dict.fromkeys(sentences))


def _faults(game: Game, with_parts: bool) -> list[str]:
    _, problems = prove(game, None)
    if with_parts and not errors_in(problems):
        problems += prepare(game, Settings(only=("map", "rulebook")), Purpose.PREVIEW).report.problems
    return [problem.message for problem in errors_in(problems)]
