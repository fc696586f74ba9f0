"""An offer that a person is looking through, with every tick and answer that they have given."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from cardgen.intake.candidate import Candidate, Verdict, key_for
from cardgen.intake.gathering import gather, with_marks_of_photos
from cardgen.intake.lists import Lists
from cardgen.intake.offering import Offer, offer, with_photos_looked_at
from cardgen.intake.questions import Answers, IsAdult
from cardgen.intake.request import Request, Typed
from cardgen.intake.roll import with_marks_of_bursts
from cardgen.intake.sources import OfferedPicture
from cardgen.intake.tray import Tray, TrayItem
from cardgen.intake.uploads import Uploads
from cardgen.messages.problem import error_at
from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.system.progress import listening

MOST_WITHOUT_A_REVIEW = 4
CHAT_LINES_TICKED = 40
# Nobody reads further than this into the rest of a chat.
RUNNERS_UP = 2_000


class Row(NamedTuple):
    """A candidate with the mark that it has now, and whether it is ticked."""

    candidate: Candidate
    is_wanted: bool
    can_be_wanted: bool


@dataclass
class Ticks:
    """What a person has ticked, by key. What was said of all holds too for candidates that are still to be read."""

    wanted: dict[str, bool] = field(default_factory=dict)
    adult: dict[str, bool] = field(default_factory=dict)
    all_wanted: bool | None = None
    all_adult: bool = False

    def want(self, keys: Iterable[str] | None, is_wanted: bool) -> None:
        """Tick or untick these candidates, or with no keys all of them."""
        if keys is None:
            self.all_wanted = is_wanted
            self.wanted = {}
        else:
            self.wanted |= dict.fromkeys(keys, is_wanted)

    def mark(self, keys: Iterable[str] | None, is_adult: bool) -> None:
        """Mark or unmark these candidates, or with no keys all. Unmarking all leaves the marks that each had before."""
        if keys is None:
            self.all_adult = is_adult
            self.adult = {key: True for key, is_marked in self.adult.items() if is_marked}
        else:
            self.adult |= dict.fromkeys(keys, is_adult)

    def is_wanted(self, key: str, by_default: bool) -> bool:
        return self.wanted.get(key, by_default if self.all_wanted is None else self.all_wanted)

    def is_adult(self, key: str, by_default: bool) -> bool:
        return self.adult.get(key, self.all_adult or by_default)


class Review:
    """The offer of some uploads, or of a game's tray, kept up to date. Threads may share one."""

    def __init__(self, request: Request, is_asked_for: bool = False, tray: Tray | None = None) -> None:
        # Here a mark costs only a click to take off, so a doubt counts as 18+ until it is answered.
        answers = Answers(every_doubt=True)
        self._request = replace(
            request, answers=answers, may_name_photos=False, best_captions=CHAT_LINES_TICKED, runners_up=RUNNERS_UP
        )
        self._is_asked_for = is_asked_for
        # The game and the request that the offer was made for.
        self._game: Game | None = None
        self._read_for: Request | None = None
        self.lock = RLock()
        self.uploads = Uploads()
        self.tray = tray
        self.tray_items: list[TrayItem] = []
        self.ticks = Ticks()
        self.offer: Offer | None = None
        self.progress = 0, 0

    def close(self) -> None:
        with self.lock:
            if self.offer:
                self.offer.close()
            self.uploads.close()

    def answer(self, key: str, answer: bool | str | Sequence[int]) -> None:
        """Answer the question of this key. It takes effect at the next `read`."""
        answers = self._request.answers
        if isinstance(answer, bool):
            answers = replace(answers, adult={**answers.adult, key: answer})
        elif isinstance(answer, str):
            answers = replace(answers, encodings={**answers.encodings, key: answer})
        else:
            answers = replace(answers, columns={**answers.columns, key: tuple(sorted(answer))})
        self._request = replace(self._request, answers=answers)

    def read(self, game: Game, takes_newcomers: bool = False) -> None:
        """Bring the offer up to date with the game, the files and the answers.

        What phones have sent since the tray was opened stays out, unless it `takes_newcomers`.
        """
        with self.lock:
            if self.tray:
                request = self._with_tray(self.tray, takes_newcomers)
            else:
                request = replace(self._request, paths=self.uploads.dropped())
            if game is self._game and request == self._read_for:
                return
            with listening(self._note_progress):
                new = offer(game, request)
            if self.offer:
                self._forget_unmarking(self.offer, new)
                self.offer.close()
            self._game = game
            self._read_for = request
            self.offer = new

    def _note_progress(self, _task: str, done: int, total: int) -> None:
        self.progress = done, total

    def _with_tray(self, tray: Tray, takes_newcomers: bool) -> Request:
        known = {item.path.name for item in self.tray_items}
        self.tray_items = [item for item in tray.items() if takes_newcomers or item.path.name in known]
        captions = {item.path: item.caption for item in self.tray_items}
        photos = tuple(path for path, caption in captions.items() if caption is None)
        typed = tuple(Typed(caption, path, is_by_a_guest=True) for path, caption in captions.items() if caption)
        return replace(self._request, paths=photos, typed=typed)

    def _forget_unmarking(self, old: Offer, new: Offer) -> None:
        """Let a mark that has only just come go before a tick that was taken off earlier."""
        was_adult = {candidate.key for candidate in old.candidates if candidate.card.adult}
        for candidate in new.candidates:
            if candidate.card.adult and candidate.key not in was_adult:
                self.ticks.adult.pop(candidate.key, None)

    @property
    def needs_a_person(self) -> bool:
        """Whether it is to be shown. A few plain things are added at once."""
        if self._is_asked_for or self.tray:
            return True
        if self.offer is None:
            return len(self.uploads.pictures) > MOST_WITHOUT_A_REVIEW
        has_a_doubt = any(isinstance(one, IsAdult) or one.is_open or one.is_guess for one in self.offer.questions)
        return has_a_doubt or self.offer.has_chat or len(self.offer.candidates) > MOST_WITHOUT_A_REVIEW

    def rows(self) -> list[Row]:
        """Return the candidates of the offer as they are ticked."""
        if self.offer is None or self._game is None:
            return []
        marked = [one.marked(self.ticks.is_adult(one.key, one.card.adult)) for one in self.offer.candidates]
        return [self._row(candidate) for candidate in with_marks_of_photos(self._game, with_marks_of_bursts(marked))]

    def _row(self, candidate: Candidate) -> Row:
        if candidate.verdict in (Verdict.NEW, Verdict.SET_ASIDE):
            return Row(candidate, self.ticks.is_wanted(candidate.key, candidate.verdict is Verdict.NEW), True)
        if candidate.marks_its_twin:
            return Row(candidate, self.ticks.is_wanted(candidate.key, True), True)
        return Row(candidate, False, False)

    def waiting_pictures(self) -> dict[str, Path]:
        """Return the pictures that have come but are not read yet, by the keys that they will have."""
        return {} if self.offer else {key_for(path): path for path in self.uploads.pictures}

    def card(self, game: Game, key: str) -> Card:
        """Return a photo's card as it would be added, even before the offer is read."""
        for candidate in self.offer.candidates if self.offer else self._glance(game, key):
            if candidate.key == key:
                return candidate.card
        raise error_at(None, "there is no such card")

    def _glance(self, game: Game, key: str) -> Iterable[Candidate]:
        pictures = [OfferedPicture(path) for other, path in self.waiting_pictures().items() if other == key]
        return with_photos_looked_at(game, gather(game, self._request, Lists(), pictures), self._request, [])
