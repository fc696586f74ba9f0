import click

from cardgen.cli.terminal import say
from cardgen.model.project import Project


@click.command("new")
@click.argument("name")
@click.option("--from", "source", metavar="GAME", help="Start from a copy of this game.")
@click.pass_obj
def command(project: Project, /, name: str, source: str | None) -> None:
    """Start a game of your own, in ./decks/NAME."""
    from cardgen.editing.start import new_game

    folder = project.shown(new_game(project, name, source))
    typed = f'"{name}"' if " " in name else name
    say(f"Made {folder}. Edit its files, then run: cardgen build {typed}")
