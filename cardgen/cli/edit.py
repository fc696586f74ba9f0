import threading

import click

from cardgen.cli.terminal import say
from cardgen.files.library import all_games, find_game
from cardgen.model.project import Project


@click.command("edit")
@click.argument("game", default="what-do-you-meme")
@click.option("--port", type=click.IntRange(0, 65535), default=0, metavar="N", help="[default: any that is free]")
@click.option("--no-browser", is_flag=True, help="Print the address without opening it.")
@click.pass_obj
def command(project: Project, /, game: str, port: int, no_browser: bool) -> None:
    """Make a deck in the browser."""
    import webbrowser

    from cardgen.editing.start import own_game
    from cardgen.editor.server import serve

    location = find_game(project, game)
    first = own_game(location)
    if location.bundled:
        say(f"Made {project.shown(first.folder)}, which extends the bundled game and holds only what is yours.")

    def on_ready(address: str) -> None:
        say(f"The editor is at {address}\nPress Ctrl-C to stop it. Every change is saved as you make it.")
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    others = [other for other in all_games(project) if other.name != first.name]
    serve([first, *others], port, on_ready)
