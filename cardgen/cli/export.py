from typing import Any

import click

from cardgen.cli import options
from cardgen.cli.reprinting import show_changes
from cardgen.cli.terminal import progress_bar, say, show_problems
from cardgen.export import TARGETS
from cardgen.messages.phrases import tally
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
@click.option("--to", "target_name", required=True, type=_TargetChoice(), help="What to write; see the list above.")
@options.choosing
@options.paper
@options.low_ink
@options.out
@click.option("--base-url", metavar="URL", help="For tts: the web address that you will upload the pictures to.")
@click.option("--bleed", type=float, metavar="MM", help="For png and pages: how far the art extends past each edge.")
@options.project
def command(project: Project, /, games: tuple[str, ...], target_name: str, base_url: str | None, **given: Any) -> None:
    """Write a proof to read, or files to print elsewhere.

    \b
    --to proof        A small PDF of the cards, to read before you print
    --to copyshop     PDFs and an order form for a copy shop (takes --paper)
    --to pages        PDFs for an online card printer, one card face a page
    --to gamecrafter  Pictures for The Game Crafter
    --to mpc          Pictures for MakePlayingCards
    --to cut          Files for a Silhouette or Cricut (takes --paper)
    --to png          A picture of each card and piece
    --to tts          Files for Tabletop Simulator
    """
    from cardgen.export.run import NOTE, changes_to_the_box, export, prepare_for, settings_for, target_named
    from cardgen.export.target import Medium
    from cardgen.printing.leftovers import sweep_leftovers
    from cardgen.printing.report import require_ok
    from cardgen.printing.reprint import printed_before

    target = target_named(target_name)
    if base_url and not target.takes_base_url:
        raise click.UsageError("--base-url is for --to tts")
    if given["bleed"] is not None and not target.takes_bleed:
        raise click.UsageError("--bleed is for --to png and pages; the other targets set their own")
    if given["paper"] and target.medium is Medium.FILES:
        raise click.UsageError("--paper is for --to copyshop and cut")
    settings = settings_for(target, options.settings_from(project, given), given["bleed"])
    options.warn_of_output(project, settings, given["out"])
    with progress_bar():
        prepared, reports = prepare_for(target, project, games, settings)
    require_ok(*reports)
    show_problems(problem for report in reports for problem in report.problems)
    for game in printed_before(prepared, are_named=bool(games)):
        with progress_bar():
            folder, bundle = export(game, target_name, base_url)
        changes = changes_to_the_box(game, target)
        show_problems(
            [*bundle.warnings, *(changes.warnings if changes else ()), *sweep_leftovers(game.whole, settings)]
        )
        if settings.new and not bundle.pdfs and not bundle.pictures:
            say(f"{game.whole.title}: nothing new to print.")
        elif target_name == "proof":
            say(f"{game.whole.title}: read {project.shown(folder / bundle.pdfs[0].name)} before you print.")
        else:
            files = tally({"PDF": len(bundle.pdfs), "picture": len(bundle.pictures)}) or "0 pictures"
            say(f"{game.whole.title}: {files} in {project.shown(folder)}; see its {NOTE}")
        if changes:
            show_changes(game.whole, changes, NOTE, target_name if target.medium is Medium.PAPER else None)
