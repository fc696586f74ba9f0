import click

from cardgen.cli import options
from cardgen.cli.terminal import say
from cardgen.files.library import BUNDLED_GAMES, GAME_FILE, bundled_folder
from cardgen.messages.phrases import counted
from cardgen.model.project import Project


@click.command("init")
@options.games
@options.project
def command(project: Project, /, games: tuple[str, ...]) -> None:
    """Copy a game that comes with cardgen, to change it.

    The copy goes to ./decks/GAME, and none of your files is overwritten. With no GAME, it copies both games.
    """
    from cardgen.editing.start import init_game, is_thin

    for name in games or BUNDLED_GAMES:
        copied = init_game(project, name)
        if copied is None:
            say(f"decks/{name} is a full copy already; skipped.")
            continue
        say(f"decks/{name}: copied {counted(copied, 'file')}.")
        if is_thin(project.decks_folder / name):
            say("  Your game.yaml still extends the bundled game, which supplies any file that you delete.")
            say(f"  To change decks or tokens, copy those keys from {bundled_folder(name) / GAME_FILE}")
