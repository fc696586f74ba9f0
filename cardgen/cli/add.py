import glob
import os
import sys
from pathlib import Path
from typing import Any

import click

from cardgen.cli.frame import offer_face_model
from cardgen.cli.terminal import progress_bar, show_problems
from cardgen.files.library import find_game
from cardgen.messages.problem import errors_in
from cardgen.model import limits
from cardgen.model.project import Project

_EXAMPLES = """\b
Examples:
  cardgen add ~/Pictures/trip --best 60
  cardgen add "WhatsApp Chat.zip" --dry-run
  cardgen add captions.xlsx --column Jokes
  cardgen add --text "When the printer works first time."
  cardgen add - < captions.txt
"""


@click.command("add", epilog=_EXAMPLES)
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--text", "texts", multiple=True, metavar="CAPTION", help="A caption. Repeatable.")
@click.option("--adult", is_flag=True, help="Mark all of them 18+.")
@click.option("--best", type=click.IntRange(1), metavar="N", help="At most N photos: no repeats, blur or screenshots.")
@click.option("--no-frame", "frame", is_flag=True, flag_value=False, default=True, help="Do not frame photos by faces.")
@click.option("--game", default="what-do-you-meme", show_default=True, metavar="GAME")
@click.option("--deck", metavar="NAME", help="The deck, where the game leaves a choice.")
@click.option("--column", "columns", multiple=True, metavar="NAME", help="A column of captions. Repeatable.")
@click.option("--sheet", metavar="NAME", help="The sheet of a workbook.")
@click.option("--encoding", metavar="NAME", help="That of a text file, such as cp1250.")
@click.option("--dry-run", is_flag=True, help="Show what would be added, and change nothing.")
@click.pass_obj
def command(project: Project, /, paths: tuple[str, ...], game: str, **how: Any) -> None:
    """Add photos, lists, documents and chats as cards.

    PATH is a file, a folder, a zip, or - for standard input.
    """
    from cardgen.cli.add_summary import summarise
    from cardgen.editing.add import add
    from cardgen.editing.candidates import AddRequest

    is_bare = not paths and not how["texts"]
    reads_input = sys.stdin and ("-" in paths or (is_bare and not sys.stdin.isatty()))
    piped = sys.stdin.buffer.read(limits.CARD_FILE_BYTES + 1) if reads_input else None
    if is_bare and not piped:
        raise click.UsageError("give a file, a folder or --text CAPTION")
    # Under a C locale, accents arrive as the bytes of their UTF-8.
    how["texts"] = tuple(
        text.encode(errors="surrogateescape").decode(errors="surrogateescape") for text in how["texts"]
    )
    files = tuple(found for typed in paths if typed != "-" for found in _matching(project, typed))
    request = AddRequest(files, piped=piped, **how)

    def on_photos() -> None:
        if request.frame and not request.dry_run:
            offer_face_model()

    with progress_bar():
        outcome = add(find_game(project, game), request, on_photos)
    show_problems(outcome.problems)
    summarise(project, request, outcome)
    if errors_in(outcome.problems):
        raise click.exceptions.Exit(1)


def _matching(project: Project, typed: str) -> list[Path]:
    """A shell on Windows leaves wildcards to the program. Brackets are common in names, and are no wildcard."""
    from cardgen.files.folder import natural_order

    path = project.path(typed)
    if os.path.lexists(path) or not ("*" in typed or "?" in typed):
        return [path]
    pattern = os.path.expanduser(typed).replace("[", "[[]")  # noqa: PTH111 (pathlib raises for an unknown user)
    matches = glob.glob(pattern, root_dir=project.root, recursive=True)  # noqa: PTH207 (pathlib takes no absolute pattern)
    return sorted(map(project.path, matches), key=natural_order) or [path]
