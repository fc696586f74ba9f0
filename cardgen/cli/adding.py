"""Adding in a terminal. Nobody can be asked here, so a question that is open is an error that names the option."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

from cardgen.cli.add_summary import say_how_to_print, summarise
from cardgen.cli.frame import offer_face_model
from cardgen.cli.terminal import progress_bar, say, show_problems
from cardgen.editing.start import own_game
from cardgen.files.library import GameLocation
from cardgen.intake.accepting import Accepted, accept
from cardgen.intake.candidate import Candidate, Verdict
from cardgen.intake.offering import Offer, offer
from cardgen.intake.questions import IsAdult, Question, WhichColumns, WhichEncoding
from cardgen.intake.request import Request
from cardgen.kinds import load_game
from cardgen.messages.problem import Problem, errors_in
from cardgen.system.safely import locked
from cardgen.system.text import encoding_note


def add(location: GameLocation, request: Request, dry_run: bool) -> bool:
    """Add what was brought, and say what happened. Return whether nothing had to be left out for a fault."""
    game = load_game(location)

    def before_photos() -> None:
        if request.frame and not dry_run:
            offer_face_model()

    with progress_bar(), closing(offer(game, request, before_photos)) as offered:
        # A file with a question open gives nothing, so that the command that answers it gives all of it.
        waiting = {question.place.file for question in offered.questions if question.is_open}
        chosen = [one for one in offered.candidates if _is_chosen(one, request) and one.card.places.file not in waiting]
        if dry_run or not any(one.verdict is not Verdict.REPEAT or one.marks_its_twin for one in chosen):
            accepted = accept(game, chosen, dry_run=True)
        else:
            accepted = _store(location, chosen)
    problems = [*offered.problems, *filter(None, map(_worded, offered.questions))]
    problems += [*_idle_options(offered, request), *accepted.problems]
    show_problems(problems)
    if location.bundled and not dry_run and (accepted.added or accepted.marked):
        folder = location.project.shown(location.project.decks_folder / location.name)
        say(f"Made {folder}, which extends the bundled game and holds only what is yours.")
    summarise(location.project, request, offered, accepted, errors_in(problems), dry_run)
    if accepted.added and not dry_run:
        say_how_to_print(location)
    return not errors_in(problems)


def _is_chosen(candidate: Candidate, request: Request) -> bool:
    """Without --best, every photo is taken."""
    if candidate.verdict is Verdict.SET_ASIDE:
        return candidate.card.photo is not None and request.best_photos is None
    return candidate.verdict is not Verdict.REFUSED


def _store(location: GameLocation, chosen: list[Candidate]) -> Accepted:
    location = own_game(location)
    with locked(location.folder):
        return accept(load_game(location), chosen)


def _worded(question: Question) -> Problem | None:
    match question:
        case WhichEncoding(is_guess=True):
            return encoding_note(question.place.file, question.encoding, question.sample)
        case IsAdult(is_open=True):
            remedy = question.remedy or "if it is, give --adult, and if not, rename it"
            return Problem(question.place, f"{question.what}; {remedy}")
        case WhichColumns(is_open=True, is_one_of_several_sheets=True):
            doubt = "cannot tell whether this sheet holds captions, so nothing was taken from the file"
            remedy = "give --sheet for each sheet to take, and --column where it is unclear"
            message = f"{doubt}; {remedy}. Its columns are {question.shape.column_list}"
            return Problem(replace(question.place, line=None), message)
        case WhichColumns(is_open=True):
            return question.shape.unclear_problem(question.place)
    return None


def _idle_options(offered: Offer, request: Request) -> Iterator[Problem]:
    """Warn of an option that chose nothing, since the user will think that it did."""
    if request.best_photos and not any(candidate.card.photo for candidate in offered.candidates):
        yield Problem(
            None, "--best chooses among photos, and there are none; for a chat, give --best-captions", "warning"
        )
    if request.best_captions and not offered.has_chat:
        yield Problem(
            None, "--best-captions chooses among a chat's lines, and there is no chat; lists are taken whole", "warning"
        )
