"""The games, and the cards that a set of options chooses."""

from dataclasses import replace
from typing import Any

from cardgen.files.library import GameLocation, all_games
from cardgen.kinds import load_game
from cardgen.kinds.checker import require_serves
from cardgen.messages.problem import CardgenError, Problem, errors_in
from cardgen.model.card import Card
from cardgen.model.project import Project
from cardgen.model.settings import Settings
from cardgen.printing.prepare import prepare
from cardgen.printing.report import require_ok
from cardgen.printing.reprint import reprint
from cardgen.printing.selection import require_matched, select


def chosen_cards(location: GameLocation, settings: Settings) -> tuple[list[Card], list[Problem]]:
    """Return the cards, and what was wrong in reading them. Only `--new` needs them laid out, and so a valid game."""
    game = load_game(location)
    if not errors_in(game.problems):
        require_matched([game], settings)
    if not settings.new:
        require_serves(game, settings.players)
        selection = select(game, settings)
        return list(selection.cards), list(selection.game.problems)
    prepared = prepare(game, settings)
    require_ok(prepared.report)
    counts = {piece.key: piece.count for piece in reprint(prepared).pieces}
    return [replace(card, copies=counts[card.key]) for card in prepared.selection.cards if card.key in counts], []


def game_summaries(project: Project, settings: Settings) -> tuple[list[dict[str, Any]], list[Problem]]:
    """Return a summary of each game, and why any could not be read at all."""
    summaries = []
    problems: list[Problem] = []
    for location in all_games(project):
        try:
            game = load_game(location)
        except CardgenError as error:
            problems += error.problems
            continue
        cards = sum(card.copies for card in select(game, settings).cards)
        folder = None if game.bundled else project.shown(game.folder)
        summaries.append({"game": game.name, "title": game.title, "cards": cards, "folder": folder})
    return summaries, problems
