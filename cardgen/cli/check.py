from typing import Any

import click

from cardgen.cli import options
from cardgen.cli.terminal import printable, progress_bar, say, show_json, show_problems, show_table, styled
from cardgen.model.project import Project
from cardgen.remedies import REMEDIES


@click.command("check")
@options.games
@options.choosing
@options.as_json
@options.project
def command(project: Project, /, games: tuple[str, ...], as_json: bool, **given: Any) -> None:
    """Look for mistakes, and confirm that a game is complete."""
    from cardgen.printing.prepare import prepare_games

    with progress_bar():
        _, reports = prepare_games(project, games, options.settings_from(project, given))
    ok = all(report.ok for report in reports)
    if as_json:
        show_json({"ok": ok, "games": [report.with_remedies(REMEDIES).as_json() for report in reports]})
    else:
        for report in reports:
            say(f"{report.game}: {report.verdict}")
            show_table([(styled(proof.status), proof.check, printable(proof.text)) for proof in report.proofs])
            show_problems(report.problems)
    if not ok:
        raise click.exceptions.Exit(1)
