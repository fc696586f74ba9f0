"""Store the candidates that were chosen from an offer. It takes no card that would break the next build."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.editing.draft import Draft
from cardgen.editing.edit import edit_cards
from cardgen.files.changes import Step, rolled_back_on_failure
from cardgen.intake.candidate import Candidate, Verdict
from cardgen.intake.gathering import with_marks_of_photos
from cardgen.intake.store import CardStore
from cardgen.intake.vetting import refusals, with_repeats_found, without_room
from cardgen.messages.phrases import counted, quoted
from cardgen.messages.problem import Problem
from cardgen.model.card import Card
from cardgen.model.game import Game


@dataclass
class Accepted:
    """What became of the chosen candidates. Each error in `problems` is one that was left out."""

    added: list[Candidate] = field(default_factory=list)
    # The game's own cards that came again as 18+, and have been marked.
    marked: list[Card] = field(default_factory=list)
    repeats: int = 0
    refused: list[Candidate] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    # The folders and files that hold the new cards.
    files: list[Path] = field(default_factory=list)
    # What was done, so that it can be taken back.
    copied_photos: list[Path] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)


def accept(game: Game, chosen: Sequence[Candidate], dry_run: bool = False) -> Accepted:
    """Add all of the candidates that are new, or none if writing fails. Call it under the game's lock.

    The game may have changed since the offer, so repeats are looked for again.
    """
    accepted = Accepted()
    tried = {candidate.key for candidate in chosen if candidate.verdict is Verdict.NEW}
    afresh = [one.judged(Verdict.NEW, "") for one in chosen if one.verdict is not Verdict.REFUSED]
    judged = with_repeats_found(game, with_marks_of_photos(game, afresh))
    new = [candidate for candidate in judged if candidate.verdict is Verdict.NEW]
    refused = refusals(game, [one.card for one in new if one.key not in tried], accepted.problems)
    refused |= without_room(game, [one.card for one in new if one.card not in refused], accepted.problems)
    accepted.added = [candidate for candidate in new if candidate.card not in refused]
    accepted.refused = [candidate for candidate in new if candidate.card in refused]
    accepted.marked = [candidate.twin for candidate in judged if candidate.twin and candidate.marks_its_twin]
    accepted.repeats = len(judged) - len(new) - len(accepted.marked)
    accepted.problems += _warnings(accepted.added)

    if accepted.marked and not dry_run:
        draft = Draft(game)
        edit_cards(draft, {card: {"adult": True} for card in accepted.marked})
        accepted.steps = draft.save()
    with rolled_back_on_failure(accepted.steps):
        store = CardStore(game)
        accepted.files = store.prepare([candidate.card for candidate in accepted.added])
        if not dry_run:
            accepted.copied_photos, texts = store.write()
            accepted.steps += texts
    return accepted


def _warnings(added: Sequence[Candidate]) -> list[Problem]:
    problems = [concern for candidate in added for concern in candidate.concerns]
    by_guests = [candidate for candidate in added if candidate.is_by_a_guest]
    if not by_guests:
        return problems
    words = [candidate.rude_word for candidate in by_guests if candidate.rude_word and candidate.card.adult]
    found = "found no obscene word in what others wrote"
    if words:
        found = f"marked {counted(len(words), 'caption')} as 18+ for an obscene word, such as {quoted(words[0])}"
    message = f"{found}; a word list finds only about half of what is rude, and no secret that is told in words"
    return [*problems, Problem(None, message, "note", code="read-the-proof")]
