import threading
from io import StringIO

import click

from cardgen.cli.terminal import say
from cardgen.files.library import find_game
from cardgen.model.project import Project


@click.command("edit")
@click.argument("game", default="what-do-you-meme")
@click.option(
    "--phone", is_flag=True, help="Show a QR code with which friends on your network can send photos and captions."
)
@click.option("--no-browser", is_flag=True, help="Show the editor's address, but do not open a browser.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    metavar="N",
    help="The port for the editor.  [default: any that is free]",
)
@click.pass_obj
def command(project: Project, /, game: str, port: int, no_browser: bool, phone: bool) -> None:
    """Add, change and print cards in your browser.

    With no GAME, it opens what-do-you-meme.
    """
    import webbrowser

    from cardgen.editing.start import own_game
    from cardgen.editor.server import serve

    location = find_game(project, game)
    first = own_game(location)
    if location.bundled:
        say(f"Made {project.shown(first.folder)}, which extends the bundled game and holds only what is yours.")

    def on_ready(address: str, phone_addresses: list[str]) -> None:
        say(f"The editor is at {address}\nPress Ctrl-C to stop it. Every change is saved as you make it.")
        if phone_addresses:
            _show_phone_code(phone_addresses)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve(first, port, phone, on_ready)


def _show_phone_code(addresses: list[str]) -> None:
    import segno

    from cardgen.editor.phone.network import advice

    code = StringIO()
    segno.make(addresses[0], micro=False).terminal(code, compact=True, border=2)
    # The code is drawn as light blocks on a dark ground, whatever the terminal's own colours.
    rows = (click.style(row, fg="bright_white", bg="black") for row in code.getvalue().splitlines())
    click.echo("\n" + "\n".join(rows))
    say("\n".join([f"Phones can scan that, or open {' or '.join(addresses)}", *advice(addresses)]))
