import sys
from dataclasses import replace

import click

from cardgen.cli.terminal import progress_bar, say, show_problems
from cardgen.files.library import find_game
from cardgen.messages.phrases import counted
from cardgen.messages.problem import CardgenError, errors_in
from cardgen.model.project import Project


@click.command("frame")
@click.argument("game", default="what-do-you-meme")
@click.option(
    "--fetch-model", "may_fetch", is_flag=True, help="Download the model that finds faces (233 kB), unless you have it."
)
@click.pass_obj
def command(project: Project, /, game: str, may_fetch: bool) -> None:
    """Crop a game's photos so that every face shows.

    A photo that has been cropped, zoomed or turned in cardgen stays as it is. With no GAME, it frames the photos of
    what-do-you-meme.
    """
    from cardgen.editing.frame_game import frame_game
    from cardgen.photos import face_model

    location = find_game(project, game)
    if may_fetch and face_model.needs_fetching():
        face_model.fetch_model()
        say("Fetched the face model. Photos that you add are now framed by their faces.")
    offer_face_model()
    with progress_bar():
        outcome = frame_game(location)
    show_problems(outcome.problems)
    say(f"Framed {counted(len(outcome.framed), 'photo')}{' and the cover' if outcome.has_framed_cover else ''}.")
    if outcome.unchanged:
        say(f"Left {counted(outcome.unchanged, 'photo')} as before, with settings or already well framed.")
    if errors_in(outcome.problems):
        raise click.exceptions.Exit(1)


def offer_face_model() -> None:
    """Ask once, and only on a terminal. A download that fails does not stop the work."""
    from cardgen.photos import face_model

    is_terminal = sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()
    if not is_terminal or face_model.was_asked() or not face_model.needs_fetching():
        return
    is_wanted = click.confirm(f"{face_model.QUESTION}\nFetch it?", default=False, err=True)
    face_model.remember_asking()
    if is_wanted:
        try:
            face_model.fetch_model()
        except CardgenError as error:
            show_problems(replace(problem, severity="warning") for problem in error.problems)
