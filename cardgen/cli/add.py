import sys
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli.terminal import progress_bar, say, show_problems
from cardgen.files.library import find_game
from cardgen.model import limits
from cardgen.model.phrases import counted
from cardgen.model.problem import errors_in
from cardgen.model.project import Project

if TYPE_CHECKING:
    from cardgen.editing.add import Outcome

_EXAMPLES = """\b
Examples:
  cardgen add ~/Pictures/trip photos.zip
  cardgen add captions.xlsx --column Jokes
  cardgen add --text "When the printer works first time."
  cardgen add - < captions.txt
"""


@click.command("add", epilog=_EXAMPLES)
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--text", "texts", multiple=True, metavar="CAPTION", help="A caption. Repeatable.")
@click.option("--adult", is_flag=True, help="Mark all of them 18+.")
@click.option("--game", default="what-do-you-meme", show_default=True, metavar="GAME")
@click.option("--deck", metavar="NAME", help="The deck, where the game leaves a choice.")
@click.option("--column", "columns", multiple=True, metavar="NAME", help="A column of captions. Repeatable.")
@click.option("--sheet", metavar="NAME", help="The sheet of a workbook.")
@click.option("--encoding", metavar="NAME", help="That of a text file, such as cp1250.")
@click.option("--dry-run", is_flag=True, help="Say what would happen, and change nothing.")
@click.pass_obj
def command(project: Project, /, paths: tuple[str, ...], game: str, **how: Any) -> None:
    """Add photos and caption lists: files, folders, zips, or - for standard input."""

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
    request = AddRequest(tuple(project.path(path) for path in paths if path != "-"), piped=piped, **how)
    with progress_bar():
        outcome = add(find_game(project, game), request)
    show_problems(outcome.problems)
    _summarise(project, outcome, request.dry_run)
    if errors_in(outcome.problems):
        raise click.exceptions.Exit(1)


def _summarise(project: Project, outcome: "Outcome", dry_run: bool) -> None:
    if outcome.started:
        say(f"Made {project.shown(outcome.started)}, which extends the bundled game and holds only what is yours.")
    photos = sum(bool(card.photo) for card in outcome.added)
    named = sum(bool(card.name and not card.photo) for card in outcome.added)
    kinds = [
        counted(number, noun)
        for number, noun in ((photos, "photo"), (named, "card"), (len(outcome.added) - photos - named, "caption"))
        if number
    ]
    adult = sum(card.adult for card in outcome.added)
    where = f" to {' and '.join(map(project.shown, outcome.files))}" if outcome.files and not dry_run else ""
    marked = f" ({adult:,} marked 18+)" if adult else ""
    say(f"{'Would add' if dry_run else 'Added'} {' and '.join(kinds) or 'nothing'}{marked}{where}.")
    skipped = {"repeat": outcome.repeats, **outcome.passed_over}
    if any(skipped.values()):
        say(f"Skipped {', '.join(counted(number, noun) for noun, number in skipped.items() if number)}.")
    if outcome.passed_over["caption file"]:
        say("Only pictures are taken from a folder or zip; name a caption file itself to add it.")
    if faults := errors_in(outcome.problems):
        say(f"Left out {counted(len({fault.place for fault in faults}), 'item')}, for the reasons above.")
    if outcome.added and not dry_run:
        say('Print them with "cardgen build", or on their own with "cardgen build --only mine".')
