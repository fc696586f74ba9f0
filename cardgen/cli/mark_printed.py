from typing import Any

import click

from cardgen.cli import options
from cardgen.cli.terminal import say
from cardgen.files.library import find_games
from cardgen.messages.phrases import counted
from cardgen.messages.problem import error_at
from cardgen.model.project import Project


@click.command("mark-printed")
@options.games
@options.out
@options.project
def command(project: Project, /, games: tuple[str, ...], **given: Any) -> None:
    """Record the last build as printed, for build --new."""
    from cardgen.files.printed import FILE_NAME
    from cardgen.printing.mark_printed import last_build, mark_printed

    out = project.path(options.settings_from(project, given).out)
    builds = {location: last_build(location, out) for location in find_games(project, games)}
    unbuilt = [location.name for location, manifest in builds.items() if manifest is None]
    if unbuilt and (games or len(unbuilt) == len(builds)):
        raise error_at(
            out, f'there is no build of {" or ".join(unbuilt)} here, or it is damaged; run "cardgen build" first'
        )
    for location, manifest in builds.items():
        if manifest:
            own, count = mark_printed(location, manifest)
            record = project.shown(own.folder / FILE_NAME)
            say(f"{location.name}: marked {counted(count, 'piece')} as printed, in {record}")
