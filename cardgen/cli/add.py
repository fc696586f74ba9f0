import glob
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.model import limits
from cardgen.model.project import Project

if TYPE_CHECKING:
    from cardgen.intake.request import Request

_EXAMPLES = """\b
Examples:
  cardgen add ~/Pictures/trip --best 60
  cardgen add "WhatsApp Chat.zip" --best-captions 40
  cardgen add captions.xlsx --column Jokes
  cardgen add --text "When the printer works first time."
  cardgen add - < captions.txt
"""


@click.command("add", epilog=_EXAMPLES)
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--best", type=click.IntRange(1), metavar="N", help="Take only the best N photos.")
@click.option("--best-captions", type=click.IntRange(1), metavar="N", help="Take only the best N lines of a chat.")
@click.option("--text", "texts", multiple=True, metavar="CAPTION", help="Add this caption. Repeatable.")
@click.option("--adult", is_flag=True, help="Mark all these cards as 18+.")
@click.option("--dry-run", is_flag=True, help="Show what would be added, and change nothing.")
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="NAME",
    help="Take captions from this column of a spreadsheet. Repeatable.",
)
@click.option(
    "--sheet",
    "sheets",
    multiple=True,
    metavar="NAME",
    help="Take captions from this sheet of a spreadsheet. Repeatable.",
)
@click.option(
    "--no-frame",
    "frame",
    is_flag=True,
    flag_value=False,
    default=True,
    help="Do not look for faces to crop the photos around.",
)
@click.option("--game", default="what-do-you-meme", show_default=True, metavar="GAME", help="The game to add to.")
@click.option("--deck", metavar="NAME", help="The deck to add to, if more than one could take the cards.")
@click.option("--encoding", metavar="NAME", help="The encoding of a text file, such as cp1250.")
@click.pass_obj
def command(project: Project, /, game: str, dry_run: bool, **options: Any) -> None:
    """Make cards from photos, lists, documents and chats.

    PATH is a file, a folder, a zip, or - for standard input.
    """
    from cardgen.cli.adding import add
    from cardgen.files.library import find_game

    if not add(find_game(project, game), _request(project, **options), dry_run):
        raise click.exceptions.Exit(1)


def _request(project: Project, paths: tuple[str, ...], texts: tuple[str, ...], **options: Any) -> "Request":
    from cardgen.intake.questions import Answers
    from cardgen.intake.request import Request, Typed

    is_bare = not paths and not texts
    reads_input = sys.stdin and ("-" in paths or (is_bare and not sys.stdin.isatty()))
    piped = sys.stdin.buffer.read(limits.CARD_FILE_BYTES + 1) if reads_input else None
    if is_bare and not piped:
        raise click.UsageError("give a file, a folder or --text CAPTION")
    return Request(
        paths=tuple(found for typed in paths if typed != "-" for found in _matching(project, typed)),
        # Under a C locale, accents arrive as the bytes of their UTF-8.
        typed=tuple(Typed(text.encode(errors="surrogateescape").decode(errors="surrogateescape")) for text in texts),
        piped=piped,
        adult=options["adult"],
        deck=options["deck"],
        answers=Answers(
            every_sheet=options["sheets"], every_column=options["columns"], every_encoding=options["encoding"]
        ),
        best_photos=options["best"],
        best_captions=options["best_captions"],
        frame=options["frame"],
    )


def _matching(project: Project, typed: str) -> list[Path]:
    """A shell on Windows leaves wildcards to the program. Brackets are common in names, and are no wildcard."""
    from cardgen.files.folder import natural_order

    path = project.path(typed)
    if os.path.lexists(path) or not ("*" in typed or "?" in typed):
        return [path]
    pattern = os.path.expanduser(typed).replace("[", "[[]")  # noqa: PTH111 (pathlib raises for an unknown user)
    matches = glob.glob(pattern, root_dir=project.root, recursive=True)  # noqa: PTH207 (pathlib takes no absolute pattern)
    return sorted(map(project.path, matches), key=natural_order) or [path]
