from typing import TYPE_CHECKING, Any

import click

from cardgen.cli import options
from cardgen.cli.terminal import printable, show_json, show_problems, show_table
from cardgen.files.library import find_game
from cardgen.messages.phrases import counted
from cardgen.messages.problem import errors_in
from cardgen.model.project import Project

if TYPE_CHECKING:
    from cardgen.model.card import Card


@click.command("list")
@click.argument("game", required=False)
@options.choosing
@options.as_json
@options.project
def command(project: Project, /, game: str | None, as_json: bool, **given: Any) -> None:
    """List the games, or one game's cards."""
    from cardgen.printing.listing import chosen_cards, game_summaries

    settings = options.settings_from(project, given)
    if game:
        cards, problems = chosen_cards(find_game(project, game), settings)
        objects: list[dict[str, Any]] = [card.as_json() for card in cards]
        rows = [_card_row(card) for card in cards]
    else:
        objects, problems = game_summaries(project, settings)
        rows = [_game_row(summary) for summary in objects]
    if as_json:
        show_json(objects)
    else:
        show_table([[printable(" ".join(cell.split())) for cell in row] for row in rows], indent="")
    show_problems(problems)
    if errors_in(problems):
        raise click.exceptions.Exit(1)


def _card_row(card: "Card") -> list[str]:
    copies = "" if card.copies == 1 else f"x{card.copies}"
    mark = "18+" if card.adult else ""
    return [card.id, card.deck, copies, mark, card.label]


def _game_row(summary: dict[str, Any]) -> list[str]:
    return [summary["game"], summary["title"], counted(summary["cards"], "card"), summary["folder"] or "bundled"]
