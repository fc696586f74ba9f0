"""What `add` says when it is done."""

from collections import Counter
from collections.abc import Sequence

from cardgen.cli.terminal import printable, say, show_table
from cardgen.files import printed
from cardgen.files.library import GameLocation
from cardgen.intake.accepting import Accepted
from cardgen.intake.candidate import Verdict
from cardgen.intake.offering import Offer
from cardgen.intake.request import Request
from cardgen.messages.phrases import counted, quoted, tally
from cardgen.messages.problem import Problem
from cardgen.model.card import Card
from cardgen.model.project import Project

FEW = 5


def summarise(
    project: Project, request: Request, offered: Offer, accepted: Accepted, faults: Sequence[Problem], dry_run: bool
) -> None:
    """Say what was added, and what was not."""
    _say_what_was_added(project, accepted, dry_run)
    _show_cards(accepted, request, dry_run)
    for card in accepted.marked:
        say(f"{'Would mark' if dry_run else 'Marked'} {quoted(card.label)} as 18+; it was there already.")
    _show_photos_set_aside(offered, request, dry_run)
    passed_over = Counter(kind for _, kind in offered.skipped)
    skipped = {"repeat": accepted.repeats, **passed_over}
    if any(skipped.values()):
        say(f"Skipped {tally(skipped)}.")
    if passed_over["caption file"]:
        say("Only pictures and chats are taken from a folder or zip; name a caption file itself to add it.")
    if faults:
        say(f"Left out {counted(len({fault.place for fault in faults}), 'item')}, for the reasons above.")


def say_how_to_print(location: GameLocation) -> None:
    if not location.bundled and (location.folder / printed.FILE_NAME).exists():
        say(f'Print what is new with "cardgen build {location.name} --new".')
    else:
        say('Print them with "cardgen build", or on their own with "cardgen build --only mine".')


def _say_what_was_added(project: Project, accepted: Accepted, dry_run: bool) -> None:
    cards = [candidate.card for candidate in accepted.added]
    kinds = Counter(map(_noun, cards))
    what = " and ".join(counted(kinds[noun], noun) for noun in ("photo", "card", "caption") if kinds[noun])
    line = f"{'Would add' if dry_run else 'Added'} {what or 'nothing'}"
    if adult := sum(card.adult for card in cards):
        line += f" ({adult:,} marked 18+)"
    if accepted.files and not dry_run:
        line += f" to {' and '.join(map(project.shown, accepted.files))}"
    say(f"{line}.")


def _noun(card: Card) -> str:
    if card.photo:
        return "photo"
    return "card" if card.name else "caption"


def _show_cards(accepted: Accepted, request: Request, dry_run: bool) -> None:
    """A dry run shows every card. A real one shows the first few with words, and all that were picked from a chat."""
    others = []
    for candidate in accepted.added:
        if dry_run or (candidate.is_from_a_chat and request.best_captions):
            _show_card(candidate.card)
        elif _words_of(candidate.card):
            others.append(candidate.card)
    for card in others[:FEW]:
        _show_card(card)
    if len(others) > FEW:
        say(f"       ... and {len(others) - FEW:,} more")


def _show_card(card: Card) -> None:
    mark = "18+" if card.adult else ""
    say(f"  {mark:3}  " + (_words_of(card) or card.label).replace("\n", "\n       "))


def _words_of(card: Card) -> str:
    return card.name or card.text or card.entry.template


def _show_photos_set_aside(offered: Offer, request: Request, dry_run: bool) -> None:
    photos = [one for one in offered.candidates if one.verdict is Verdict.SET_ASIDE and one.card.photo]
    if not photos:
        return
    if request.best_photos is None:
        say(f"--best would leave out {counted(len(photos), 'photo')}:")
    else:
        say(f"{'Would leave' if dry_run else 'Left'} out {counted(len(photos), 'photo')}:")
    show_table([[printable(photo.card.label), printable(photo.reason)] for photo in photos])
