from typing import Any

import click

from cardgen.cli import options
from cardgen.cli.terminal import progress_bar, say, show_problems
from cardgen.export import TARGETS
from cardgen.model.phrases import counted
from cardgen.model.project import Project


class _TargetChoice(click.Choice[str]):
    """Looks in the registry whenever it is asked, so that a target can be registered at any time."""

    case_sensitive = True

    def __init__(self) -> None:
        pass

    @property
    def choices(self) -> tuple[str, ...]:  # type: ignore[override]
        return tuple(TARGETS)


@click.command("export")
@options.games
@click.option("--to", "target_name", required=True, type=_TargetChoice(), help="Who the pictures are for.")
@click.option("--base-url", metavar="URL", help="For tts: where you will host the pictures.")
@click.option("--bleed", type=float, metavar="MM", help="For png: the bleed. Shops get their own.")
@options.out
@options.low_ink
@options.choosing
@options.project
def command(project: Project, /, games: tuple[str, ...], target_name: str, base_url: str | None, **given: Any) -> None:
    """Export pictures for a print shop or an online table."""
    from cardgen.export.run import NOTE, export, target_named
    from cardgen.printing.leftovers import adult_leftovers
    from cardgen.printing.prepare import Purpose, prepare_games
    from cardgen.printing.report import require_ok

    target = target_named(target_name)
    if base_url and not target.takes_base_url:
        raise click.UsageError("--base-url is for --to tts")
    if given["bleed"] is not None and target.bleed is not None:
        raise click.UsageError("--bleed is for --to png; the other targets set their own")
    # The bleed that cardgen.yaml keeps for a home printer has no say here.
    bleed = given["bleed"] or target.bleed or 0
    settings = options.settings_from(project, given).model_copy(update={"bleed": bleed})
    options.warn_of_output(project, settings, given["out"])
    with progress_bar():
        prepared, reports = prepare_games(project, games, settings, Purpose.EXPORT)
    require_ok(*reports)
    show_problems(problem for report in reports for problem in report.problems)
    for game in prepared:
        with progress_bar():
            folder, bundle = export(game, target_name, base_url)
        show_problems([*bundle.warnings, *adult_leftovers(game.whole, settings)])
        pictures = counted(len(bundle.pictures), "picture")
        say(f"{game.whole.title}: {pictures} in {project.shown(folder)}; see its {NOTE}")
