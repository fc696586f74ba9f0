"""What would stop a game from building, if some of its cards were gone."""

from collections.abc import Collection
from dataclasses import replace

from cardgen.kinds import kind_of
from cardgen.kinds.checker import prove
from cardgen.messages.problem import errors_in
from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.model.settings import Settings
from cardgen.printing.prepare import Purpose, prepare


def what_would_break(game: Game, gone: Collection[Card], stay_listed: bool) -> list[str]:
    """Return a sentence for each new fault. Cards that `stay_listed` only have no copies, and keep their rules."""
    without = kind_of(game).without(gone)
    if stay_listed:
        without = replace(game, cards=tuple(replace(card, copies=0) if card in gone else card for card in game.cards))
    # The rules, the map and the rulebook can speak only of a card that has an id of its own.
    with_parts = any(card.entry.id or card.name for card in gone)
    faults = _faults(without, with_parts)
    known = _faults(game, with_parts) if faults else []
    return list(dict.fromkeys(fault for fault in faults if fault not in known))


def _faults(game: Game, with_parts: bool) -> list[str]:
    _, problems = prove(game, None)
    if with_parts and not errors_in(problems):
        problems += prepare(game, Settings(only=("map", "rulebook")), Purpose.PREVIEW).report.problems
    return [problem.message for problem in errors_in(problems)]
