from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli import options
from cardgen.cli.terminal import say
from cardgen.export import TARGETS
from cardgen.files.library import GameLocation, find_games
from cardgen.messages.phrases import counted
from cardgen.messages.problem import error_at
from cardgen.model.project import Project

if TYPE_CHECKING:
    from cardgen.output.manifest import Manifest


@click.command("mark-printed")
@options.games
@options.out
@options.project
def command(project: Project, /, games: tuple[str, ...], **given: Any) -> None:
    """Record that you have printed the last build.

    After that, "build --new" writes only what has changed. An export for a copy shop or a cutting machine counts as
    a build.
    """
    from cardgen.editing.start import own_game
    from cardgen.printing.mark_printed import mark_printed
    from cardgen.system.safely import locked

    out = project.path(options.settings_from(project, given).out)
    builds = {location: _last_for_paper(location, out) for location in find_games(project, games)}
    unbuilt = [location.name for location, manifest in builds.items() if manifest is None]
    if unbuilt and (games or len(unbuilt) == len(builds)):
        raise error_at(
            out, f'there is no build of {" or ".join(unbuilt)} here, or it is damaged; run "cardgen build" first'
        )
    for location, manifest in builds.items():
        if manifest is None:
            continue
        own = own_game(location)
        with locked(own.folder):
            record = project.shown(mark_printed(own, manifest).path)
        pieces = counted(sum(piece.copies for piece in manifest.pieces), "piece")
        if manifest.rules and not manifest.pieces:
            pieces = "the rulebook"
        of_export = f" of the {manifest.target} export" if manifest.target else ""
        say(f"{location.name}: marked {pieces}{of_export} as printed, in {record}")


def _last_for_paper(location: GameLocation, out: Path) -> "Manifest | None":
    """Pictures are exported for many reasons, so they count only where nothing was made for paper."""
    from cardgen.export.run import target_named
    from cardgen.export.target import Medium
    from cardgen.output.manifest import read_manifest
    from cardgen.printing.mark_printed import last_build_folder

    printed = [name for name in TARGETS if target_named(name).is_printed]
    on_paper = [name for name in printed if target_named(name).medium is not Medium.FILES]
    folder = last_build_folder(location, out, ["", *on_paper]) or last_build_folder(location, out, printed)
    return read_manifest(folder) if folder else None
