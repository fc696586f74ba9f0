"""Cards that are offered to a game, held back so that a person can look through them first."""

import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from threading import Lock
from typing import IO, NamedTuple

from cardgen.editing.add import Outcome, store_cards
from cardgen.editing.camera_roll import edited_originals
from cardgen.editing.candidates import AddRequest, candidates
from cardgen.editing.framing import frames_of
from cardgen.editing.roll import face_finder, with_crop
from cardgen.editing.sources import OfferedPicture, Sources
from cardgen.editing.tray import Tray
from cardgen.files.adult.marks import adult_photos, with_marked_photos
from cardgen.files.adult.names import judge_name
from cardgen.files.folder import natural_order
from cardgen.messages.problem import CardgenError, Problem, errors_in
from cardgen.model.card import Card
from cardgen.model.flags import ADULT_FOLDER
from cardgen.model.game import Game
from cardgen.model.photo_facts import PhotoFacts
from cardgen.photos.best import judge_roll
from cardgen.photos.examine import examine
from cardgen.photos.framing import choose_crop
from cardgen.system.names import portable_name
from cardgen.system.parallel import on_all_cores
from cardgen.system.safely import writing


@dataclass
class Found:
    """What one source gave. `numbers` are those of its cards in the review."""

    numbers: range
    skipped: list[tuple[str, str]]
    problems: list[Problem]


class Opinion(NamedTuple):
    """Why a photo need not be added, and the number of the photo that stands for it."""

    reason: str | None
    best_of_scene: int


class Review:
    """Threads may share one. Uploads lie in its `folder` until it is closed."""

    def __init__(self) -> None:
        self._stack = ExitStack()
        self._lock = Lock()
        self._facts: dict[int, PhotoFacts] = {}
        self.folder = Path(self._stack.enter_context(TemporaryDirectory(prefix="cardgen-", ignore_cleanup_errors=True)))
        self.cards: list[Card] = []
        self.uploads: list[Path] = []
        # Each file of the tray that was read, with the numbers of its cards.
        self.from_tray: dict[Path, range] = {}

    def close(self) -> None:
        self._stack.close()

    def receive(self, name: str, content: IO[bytes]) -> int:
        """Keep an upload under its own path, whose folders may mark it, and return its number."""
        parts = _shortened_path(name)
        with self._lock:
            number = len(self.uploads)
            path = self.folder.joinpath(str(number), *parts)
            self.uploads.append(path)
        with writing(path):
            path.parent.mkdir(parents=True)
            with path.open("wb") as file:
                copyfileobj(content, file)
        return number

    def shown(self, path: Path) -> str:
        """Return an upload's path as it was dropped."""
        if not path.is_relative_to(self.folder):
            return path.name
        return "/".join(path.relative_to(self.folder).parts[1:])

    def read_upload(self, game: Game, number: int, request: AddRequest) -> Found:
        path = self.uploads[number]
        given = self.folder / str(number) / self.shown(path).split("/")[0]
        sources = Sources(self._stack)
        if given == path:
            sources.take_all([path])
        else:
            sources.take_from_folder(given, [path])
        return self._read(game, sources, replace(request, paths=(given,), may_name_photos=False))

    def read_tray(self, game: Game, deck: str | None) -> Iterator[Found]:
        for item in Tray(game.folder).items():
            caption = item.caption
            sources = Sources(self._stack, [] if caption else [OfferedPicture(item.path)])
            request = AddRequest(texts=(caption,) if caption else (), adult=item.adult, deck=deck)
            found = self._read(game, sources, request)
            self.from_tray[item.path] = found.numbers
            yield found

    def _read(self, game: Game, sources: Sources, request: AddRequest) -> Found:
        problems = list(sources.problems)
        cards = list(candidates(game, request, sources, problems))
        if doubt := next((problem for problem in problems if problem.code == "adult-name"), None):
            # Here a mark costs only a click to take off.
            problems = [
                *sources.problems,
                Problem(doubt.place, "marked as 18+, since this name may mean that", "warning"),
            ]
            cards = list(candidates(game, replace(request, adult=True), sources, problems))
        with self._lock:
            start = len(self.cards)
            self.cards += with_marked_photos(cards, game.adult_photos)
        return Found(range(start, start + len(cards)), sources.skipped, problems)

    def framed(self, game: Game, number: int) -> Card:
        """Return a card as it would be added. Raise if its photo cannot be read."""
        card = self.cards[number]
        if card.photo is None:
            return card
        finder = face_finder([])
        facts = self._facts[number] = examine(card.photo, finder)
        frame = frames_of(game, [card]).get(card)
        return with_crop(card, choose_crop(card.photo, facts, frame)) if finder and frame else card

    def opinions(self, game: Game) -> dict[int, Opinion]:
        """Judge the photos that have been looked at."""
        photos = {number: photo for number in self._facts.copy() if (photo := self.cards[number].photo)}
        paths = {number: Path(self.shown(photo.path)) for number, photo in photos.items()}
        originals = edited_originals(list(paths.values()))
        numbers = sorted((n for n in photos if paths[n] not in originals), key=lambda n: natural_order(paths[n]))
        judgements = judge_roll([(photos[number], self._facts[number]) for number in numbers])
        opinions = {number: Opinion("an unedited original", number) for number in photos}
        for number, (reason, best) in zip(numbers, judgements, strict=True):
            opinions[number] = Opinion(reason.value if reason else None, numbers[best])
        held = {card.photo.digest for card in game.all_cards if card.photo}
        return opinions | {n: Opinion("already in the game", n) for n, photo in photos.items() if photo.digest in held}

    def accept(self, game: Game, marks: Mapping[int, bool]) -> Outcome:
        """Add the cards of these numbers, each 18+ or not. Call it under the game's lock."""
        outcome = Outcome()
        chosen = []
        for number, card in zip(marks, on_all_cores(partial(self.framed, game), list(marks)), strict=True):
            if isinstance(card, CardgenError):
                outcome.problems += card.problems
            else:
                chosen.append(replace(card, adult=marks[number], entry=card.entry.model_copy(update={"adult": False})))
        store_cards(game, with_marked_photos(chosen, game.adult_photos | adult_photos(chosen)), outcome)
        self._clear_tray(game, marks, outcome)
        return outcome

    def _clear_tray(self, game: Game, marks: Mapping[int, bool], outcome: Outcome) -> None:
        """What the host wanted but could not be added stays there."""
        added = {card.key for card in outcome.added}
        not_added = {number for number in marks if self.cards[number].key not in added}
        failed = not_added if errors_in(outcome.problems) else set()
        if self.from_tray:
            Tray(game.folder).remove(path for path, numbers in self.from_tray.items() if failed.isdisjoint(numbers))


def _shortened_path(name: str) -> list[str]:
    """Return the steps of a path that any system can store. No 18+ mark is lost with what is cut off."""
    whole = [part for part in re.split(r"[/\\]", name) if part.strip(". ")] or ["upload"]
    parts = [portable_name(part) for part in whole[-4:]]
    if max(map(judge_name, whole)) > max(map(judge_name, parts)):
        parts[0] = f"{ADULT_FOLDER} {parts[0]}"
    return parts
