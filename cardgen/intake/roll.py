"""Look at the photos that were brought: frame each, and find which are the best."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.editing.framing import crop_keys, frames_of, has_settings
from cardgen.intake.candidate import Candidate, Verdict
from cardgen.intake.request import Request
from cardgen.messages.problem import CardgenError, Problem
from cardgen.model.game import Game
from cardgen.model.photo import FramedPhoto
from cardgen.model.photo_facts import PhotoFacts, Reason
from cardgen.photos.best import judge_roll
from cardgen.photos.examine import examine
from cardgen.photos.faces import FaceFinder
from cardgen.photos.framing import choose_crop
from cardgen.photos.renderer import PhotoRenderer
from cardgen.system.parallel import on_all_cores
from cardgen.system.progress import tracked


def look_at(
    game: Game, candidates: Sequence[Candidate], request: Request, finder: FaceFinder | None, problems: list[Problem]
) -> list[Candidate]:
    """Return the candidates with their photos framed and judged. One that cannot be read goes to `problems`."""
    with_photos = [candidate for candidate in candidates if candidate.card.photo]
    to_frame = [one.card for one in with_photos if not has_settings(one.card)] if finder and request.frame else []
    frames = frames_of(game, to_frame)

    def look(candidate: Candidate) -> tuple[Candidate, PhotoFacts]:
        card = candidate.card
        assert card.photo
        facts = examine(card.photo, finder)
        if card not in frames:
            return candidate, facts
        crop = choose_crop(card.photo, facts, frames[card])
        if request.best_photos is None:
            # In a long roll, this photo's master would have left the cache before the card is tried.
            PhotoRenderer().render(FramedPhoto(card.photo, frames[card].pixels, crop))
        return replace(candidate, card=replace(card, entry=card.entry.model_copy(update=crop_keys(crop)))), facts

    by_key = {candidate.key: candidate for candidate in candidates}
    roll = []
    results = tracked("Looking at photos", on_all_cores(look, with_photos), len(with_photos))
    for candidate, result in zip(with_photos, results, strict=True):
        if isinstance(result, CardgenError):
            problems += result.problems
            del by_key[candidate.key]
            continue
        by_key[candidate.key] = result[0]
        # A photo that a list names was chosen by hand.
        if candidate.card.is_bare_photo:
            roll.append(result)
    by_key |= {candidate.key: candidate for candidate in _judged(roll, request.best_photos)}
    return with_marks_of_bursts(list(by_key.values()))


def _judged(roll: Sequence[tuple[Candidate, PhotoFacts]], most: int | None) -> list[Candidate]:
    candidates = [candidate for candidate, _ in roll]
    judgements = judge_roll([(candidate.card.photo, facts) for candidate, facts in roll if candidate.card.photo], most)
    bests = {judgement.best_of_scene for judgement in judgements if judgement.reason is Reason.REPEAT}
    judged = []
    for candidate, (reason, best) in zip(candidates, judgements, strict=True):
        if best in bests:
            candidate = replace(candidate, group=candidates[best].key)
        if reason is Reason.REPEAT:
            candidate = candidate.judged(Verdict.SET_ASIDE, f"{reason.value} of {candidates[best].card.label}")
        elif reason:
            candidate = candidate.judged(Verdict.SET_ASIDE, reason.value)
        judged.append(candidate)
    return judged


def with_marks_of_bursts(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Mark the best photo of a burst if any of the others is 18+, since it shows what they do."""
    marked = {candidate.group for candidate in candidates if candidate.card.adult}
    return [candidate.marked(True) if candidate.key in marked else candidate for candidate in candidates]
