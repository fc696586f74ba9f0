"""Read and judge what was brought. Nothing is changed: `accept` stores what is then chosen."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field, replace

from cardgen.intake.candidate import Candidate, Verdict
from cardgen.intake.gathering import gather
from cardgen.intake.lists import ListReader
from cardgen.intake.questions import Question
from cardgen.intake.request import Request
from cardgen.intake.sources import Sources
from cardgen.intake.vetting import refusals, with_repeats_found
from cardgen.messages.problem import Problem
from cardgen.model.game import Game


@dataclass
class Offer:
    """What could be added to a game. Close it when done: photos are read from their zips until then."""

    candidates: list[Candidate] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    # Each error is something that cannot be added.
    problems: list[Problem] = field(default_factory=list)
    # The name of each file that was passed over, and what it is.
    skipped: list[tuple[str, str]] = field(default_factory=list)
    has_chat: bool = False
    archives: ExitStack = field(default_factory=ExitStack)

    def close(self) -> None:
        self.archives.close()


def offer(game: Game, request: Request, before_photos: Callable[[], None] = lambda: None) -> Offer:
    """Return a candidate for each thing in the request. `before_photos` is called if there are photos to look at."""
    if request.adult:
        request = replace(request, answers=replace(request.answers, every_doubt=True))
    with ExitStack() as archives:
        sources = Sources(archives)
        sources.take_all(request.paths)
        lists = ListReader(game, request).read(sources.card_files)
        if sources.pictures:
            before_photos()
        candidates = gather(game, request, lists, sources.pictures)
        problems = sources.problems + lists.problems
        if any(candidate.card.photo for candidate in candidates):
            candidates = with_photos_looked_at(game, candidates, request, problems)
        candidates = _vetted(game, candidates, problems)
        return Offer(candidates, lists.questions, problems, sources.skipped, lists.has_chat, archives.pop_all())


def with_photos_looked_at(
    game: Game, candidates: list[Candidate], request: Request, problems: list[Problem]
) -> list[Candidate]:
    """Return the candidates with their photos framed, and all but the best set aside."""
    # Captions alone need not pay for importing numpy.
    from cardgen.editing.framing import face_finder
    from cardgen.intake.roll import look_at

    wants_faces = request.frame or request.best_photos is not None
    return look_at(game, candidates, request, face_finder(problems) if wants_faces else None, problems)


def _vetted(game: Game, candidates: list[Candidate], problems: list[Problem]) -> list[Candidate]:
    """Find the repeats, and the new cards that would break a build. Those set aside are tried only if chosen."""
    candidates = with_repeats_found(game, candidates)
    refused = refusals(game, [one.card for one in candidates if one.verdict is Verdict.NEW], problems)
    return [one.judged(Verdict.REFUSED, refused[one.card]) if one.card in refused else one for one in candidates]
