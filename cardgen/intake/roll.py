"""Look at the photos that were brought: frame each, and find which are the best."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from cardgen.editing.framing import crop_keys, frames_of, has_settings
from cardgen.intake.candidate import Candidate, Verdict
from cardgen.intake.request import Request
from cardgen.messages.problem import CardgenError, Problem
from cardgen.model.game import Game
from cardgen.model.photo import FramedPhoto, Photo
from cardgen.model.photo_facts import PhotoFacts, Reason
from cardgen.photos.best import Judgement, judge_roll, shortlist
from cardgen.photos.examine import examine, glance
from cardgen.photos.faces import FaceFinder
from cardgen.photos.framing import Frame, choose_crop
from cardgen.photos.renderer import PhotoRenderer
from cardgen.system.parallel import on_all_cores
from cardgen.system.progress import tracked


def look_at(
    game: Game, candidates: Sequence[Candidate], request: Request, finder: FaceFinder | None, problems: list[Problem]
) -> list[Candidate]:
    """Return the candidates with their photos framed and judged. One that cannot be read goes to `problems`."""
    looker = _Looker(game, request, finder, problems, candidates)
    with_photos = [candidate for candidate in candidates if candidate.card.photo]
    most = request.best_photos
    if most is not None:
        # A photo that a list names was chosen by hand, so only the others may be passed over.
        looker.glance_at([candidate for candidate in with_photos if candidate.card.is_bare_photo])
    looker.examine([candidate for candidate in with_photos if candidate.key not in looker.glanced_at])
    if most is not None and looker.glanced_at:
        looker.examine_shortlist(most)
    while True:
        roll, judgements = looker.judged(most)
        wanted = [
            candidate
            for candidate, judgement in zip(roll, judgements, strict=True)
            if judgement.reason is None and candidate.key in looker.glanced_at
        ]
        if not wanted:
            break
        looker.examine(wanted)
    by_key = looker.by_key | {candidate.key: candidate for candidate in _judged(roll, judgements)}
    return with_marks_of_bursts(list(by_key.values()))


class _Looker:
    """Gathers the facts about some candidates' photos: roughly from a thumbnail, or exactly from the photo."""

    def __init__(
        self,
        game: Game,
        request: Request,
        finder: FaceFinder | None,
        problems: list[Problem],
        candidates: Sequence[Candidate],
    ) -> None:
        self._game = game
        self._request = request
        self._finder = finder
        self._problems = problems
        self._facts: dict[str, PhotoFacts] = {}
        self.by_key = {candidate.key: candidate for candidate in candidates}
        self.glanced_at: set[str] = set()

    def roll(self) -> list[Candidate]:
        """Return the photos that came with no list, and could be read."""
        return [candidate for candidate in self.by_key.values() if candidate.card.is_bare_photo]

    def facts_of(self, roll: Sequence[Candidate]) -> list[tuple[Photo, PhotoFacts]]:
        return [(one.card.photo, self._facts[one.key]) for one in roll if one.card.photo]

    def judged(self, most: int | None) -> tuple[list[Candidate], list[Judgement]]:
        """Return the roll, and a judgement of each of its photos by what is known so far."""
        roll = self.roll()
        unseen = {index for index, candidate in enumerate(roll) if candidate.key in self.glanced_at}
        return roll, judge_roll(self.facts_of(roll), most, unseen)

    def examine_shortlist(self, most: int) -> None:
        """Look at the photos whose thumbnails are best, and then at the runners-up that could still take a place."""
        roll = self.roll()
        pairs = shortlist(self.facts_of(roll), most)
        self.examine([roll[best] for best in pairs])
        surplus = set()
        for candidate, judgement in zip(*self.judged(most), strict=True):
            if judgement.reason is Reason.SURPLUS:
                surplus.add(candidate.key)
        rivals = [second for best, second in pairs.items() if roll[best].key not in surplus]
        self.examine([roll[index] for index in rivals if index is not None])

    def glance_at(self, candidates: Sequence[Candidate]) -> None:
        photos = [candidate.card.photo for candidate in candidates if candidate.card.photo]
        results = on_all_cores(partial(glance, finder=self._finder), photos)
        for candidate, facts in zip(candidates, tracked("Glancing at photos", results, len(photos)), strict=True):
            if isinstance(facts, PhotoFacts):
                self._facts[candidate.key] = facts
                self.glanced_at.add(candidate.key)

    def examine(self, candidates: Sequence[Candidate]) -> None:
        """Look at each whole photo that has not been looked at yet, and frame it."""
        unseen = [one for one in candidates if one.key in self.glanced_at or one.key not in self._facts]
        may_frame = self._finder and self._request.frame
        frames = frames_of(self._game, [one.card for one in unseen if may_frame and not has_settings(one.card)])
        results = on_all_cores(lambda one: self._framed(one, frames.get(one.card)), unseen)
        for candidate, result in zip(unseen, tracked("Looking at photos", results, len(unseen)), strict=True):
            self.glanced_at.discard(candidate.key)
            if isinstance(result, CardgenError):
                self._problems += result.problems
                del self.by_key[candidate.key]
            else:
                self.by_key[candidate.key], self._facts[candidate.key] = result

    def _framed(self, candidate: Candidate, frame: Frame | None) -> tuple[Candidate, PhotoFacts]:
        card = candidate.card
        assert card.photo
        facts = examine(card.photo, self._finder)
        if frame is None:
            return candidate, facts
        crop = choose_crop(card.photo, facts, frame)
        if self._request.best_photos is None:
            # In a long roll, this photo's master would have left the cache before the card is tried.
            PhotoRenderer().render(FramedPhoto(card.photo, frame.pixels, crop))
        return replace(candidate, card=replace(card, entry=card.entry.model_copy(update=crop_keys(crop)))), facts


def _judged(candidates: Sequence[Candidate], judgements: Sequence[Judgement]) -> list[Candidate]:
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
