from typing import TYPE_CHECKING, Any

import click

from cardgen.cli import options
from cardgen.cli.reprinting import show_changes
from cardgen.cli.terminal import printable, progress_bar, say, show_problems, show_table
from cardgen.messages.phrases import counted
from cardgen.model.paper import paper_name
from cardgen.model.project import Project

if TYPE_CHECKING:
    from cardgen.printing.plan import Plan

_EXAMPLES = """\b
Examples:
  cardgen build what-do-you-meme --short --box gift --booklet
  cardgen build memefection --players 2 --language de
  cardgen build --paper letter --sides duplex
  cardgen build --only mine
"""


@click.command("build", epilog=_EXAMPLES)
@options.games
@options.choosing
@options.printing
@options.project
def command(project: Project, /, games: tuple[str, ...], **given: Any) -> None:
    """Check a game, and write its PDFs.

    GAME is a name such as what-do-you-meme or memefection; "cardgen list" shows them all. With no GAME, it builds
    every game. Open output/GAME/print-guide.pdf first.
    """
    from cardgen.printing.build import build
    from cardgen.printing.leftovers import sweep_leftovers
    from cardgen.printing.plan import plan
    from cardgen.printing.prepare import prepare_games
    from cardgen.printing.report import require_ok
    from cardgen.printing.reprint import printed_before

    settings = options.settings_from(project, given)
    options.warn_of_output(project, settings, given["out"])
    with progress_bar():
        prepared, reports = prepare_games(project, games, settings)
    require_ok(*reports)
    show_problems(problem for report in reports for problem in report.problems)
    plans = [plan(game) for game in printed_before(prepared, are_named=bool(games))]
    for planned in plans:
        show_problems(planned.warnings)
        with progress_bar():
            build(planned)
        _show_files(planned)
        if planned.reprint:
            show_changes(planned.prepared.whole, planned.reprint, "the print guide")
        show_problems(sweep_leftovers(planned.prepared.whole, settings))


def _show_files(planned: "Plan") -> None:
    game = planned.prepared.whole
    settings = planned.prepared.settings
    if not planned.files:
        say(f"{game.title}: nothing {'new ' if settings.new else ''}to print.")
        return
    facts = [f"{counted(planned.paper, 'sheet')} of {paper_name(settings.paper)}"]
    if settings.players:
        facts.append(f"for {settings.players} players")
    if settings.short and len(planned.prepared.selection.cards) < len(game.cards):
        facts.append("short set")
    if settings.only:
        facts.append(f"only {', '.join(settings.only)}")
    if settings.new:
        facts.append("only what is new")
    if planned.prepared.selection.game.is_for_kids:
        facts.append("for children")
    if settings.language:
        facts.append(f"language {settings.language}")
    if settings.adult is False:
        facts.append("no cards marked 18+")
    say(f"{game.title}: {', '.join(facts)}, in {game.project.shown(settings.folder_for(game))}")
    rows = []
    for file in planned.files:
        sheets = counted(file.paper, "sheet") if file.paper else ""
        rows.append((file.name, sheets, printable(str(file.holds))))
    show_table(rows)
