from typing import Any

import click

from cardgen.cli import options
from cardgen.cli.terminal import say
from cardgen.model.paper import paper_name
from cardgen.model.project import Project


@click.command("calibrate")
@click.option(
    "--save",
    type=options.OffsetType(),
    help="Save the two numbers that you read from the sheet, and write a new sheet to confirm them.",
)
@options.paper
@options.flip
@options.offset
@options.language
@options.out
@options.project
def command(project: Project, /, save: tuple[float, float] | None, **given: Any) -> None:
    """Test how your printer lines up backs with fronts.

    Print calibration.pdf on both sides of one sheet, and follow the steps on it. Numbers that you save go into
    cardgen.yaml, and every later build moves the backs by them.
    """
    from cardgen.files.settings import save_settings
    from cardgen.printing.calibrate import calibrate

    settings = options.settings_from(project, {**given, "offset": save or given["offset"]})
    options.warn_of_output(project, settings, given["out"])
    if save:
        changes: dict[str, Any] = {"offset": save}
        if given["flip"]:
            # An offset holds only for the flip edge that it was measured with.
            changes["flip"] = settings.flip
        save_settings(project, changes)
        say(f"Kept the offset {save[0]:g},{save[1]:g} in cardgen.yaml; every build now uses it.")
    path = project.shown(calibrate(project, settings))
    paper = paper_name(settings.paper)
    say(f"Wrote {path}. Print both pages on one sheet of {paper}, flipped on the {settings.flip} edge.")
