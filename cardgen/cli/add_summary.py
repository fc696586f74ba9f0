"""What `add` says when it is done."""

from collections import Counter

from cardgen.cli.terminal import printable, say, show_table
from cardgen.editing.add import Outcome
from cardgen.editing.candidates import AddRequest, SetAside
from cardgen.messages.phrases import counted, tally
from cardgen.messages.problem import errors_in
from cardgen.model.card import Card
from cardgen.model.project import Project

FEW = 5


def summarise(project: Project, request: AddRequest, outcome: Outcome) -> None:
    if outcome.started:
        say(f"Made {project.shown(outcome.started)}, which extends the bundled game and holds only what is yours.")
    _say_what_was_added(project, outcome, request.dry_run)
    _show_cards(outcome.added, request.dry_run)
    _show_photos_set_aside(outcome.set_aside, request)
    skipped = {"repeat": outcome.repeats, **outcome.passed_over}
    if any(skipped.values()):
        say(f"Skipped {tally(skipped)}.")
    if outcome.passed_over["caption file"]:
        say("Only pictures and chats are taken from a folder or zip; name a caption file itself to add it.")
    if faults := errors_in(outcome.problems):
        say(f"Left out {counted(len({fault.place for fault in faults}), 'item')}, for the reasons above.")
    if outcome.added and not request.dry_run:
        say('Print them with "cardgen build", or on their own with "cardgen build --only mine".')


def _say_what_was_added(project: Project, outcome: Outcome, dry_run: bool) -> None:
    kinds = Counter(map(_noun, outcome.added))
    what = " and ".join(counted(kinds[noun], noun) for noun in ("photo", "card", "caption") if kinds[noun])
    line = f"{'Would add' if dry_run else 'Added'} {what or 'nothing'}"
    if adult := sum(card.adult for card in outcome.added):
        line += f" ({adult:,} marked 18+)"
    if outcome.files and not dry_run:
        line += f" to {' and '.join(map(project.shown, outcome.files))}"
    say(f"{line}.")


def _noun(card: Card) -> str:
    if card.photo:
        return "photo"
    return "card" if card.name else "caption"


def _show_cards(cards: list[Card], dry_run: bool) -> None:
    """A dry run shows every card, and a real one the first few that have words."""
    worded = [card for card in cards if card.name or card.text]
    shown = cards if dry_run else worded[:FEW]
    for card in shown:
        mark = "18+" if card.adult else ""
        say(f"  {mark:3}  " + card.label.replace("\n", "\n       "))
    if len(worded) > len(shown):
        say(f"       ... and {len(worded) - len(shown):,} more")


def _show_photos_set_aside(photos: list[SetAside], request: AddRequest) -> None:
    if not photos:
        return
    if request.best is None:
        say(f"--best would leave out {counted(len(photos), 'photo')}:")
    else:
        say(f"{'Would leave' if request.dry_run else 'Left'} out {counted(len(photos), 'photo')}:")
    rows = []
    for card, reason, rather in photos:
        why = f"{reason.value} of {rather.label}" if rather else reason.value
        rows.append([printable(card.label), printable(why)])
    show_table(rows)
