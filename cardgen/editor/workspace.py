"""The game that the editor has open, read again whenever its files change."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from threading import Lock
from typing import Any, TypeVar, cast

from cardgen.editing.draft import Draft
from cardgen.editing.history import Change, History
from cardgen.editing.start import own_game
from cardgen.editing.trash import Trash, empty_abandoned_trash
from cardgen.editor.builds import Build
from cardgen.files.changes import Step
from cardgen.files.library import GameLocation, find_game, game_names
from cardgen.files.printed import Record
from cardgen.files.settings import load_settings
from cardgen.intake.review import Review
from cardgen.kinds import kind_of, load_game
from cardgen.messages.problem import CardgenError, Problem, errors_in
from cardgen.model import fingerprint
from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.model.settings import PARTIAL, Settings
from cardgen.output.manifest import MANIFEST
from cardgen.printing.preview import card_thumbnail, translated_game
from cardgen.printing.printed_set import record_of
from cardgen.system.child import TRANSIENT
from cardgen.system.safely import locked

_Result = TypeVar("_Result")


class StaleError(CardgenError):
    """A request was made of a file, a card or a review that is no longer as the page last saw it."""


@dataclass
class Snapshot:
    """A game as its files were at one moment. `game` is None if they could not be read, and `problems` say why.

    `revisions` were taken before the files were read, so a change in between only makes an edit stale.
    """

    revisions: dict[str, str]
    game: Game | None
    settings: Settings
    problems: tuple[Problem, ...]
    is_expired: bool = False
    _results: dict[str, Any] = field(default_factory=dict)
    _locks: dict[str, Lock] = field(default_factory=dict)

    @cached_property
    def stamp(self) -> str:
        return fingerprint.of(sorted(self.revisions.items()))

    @cached_property
    def cards(self) -> dict[str, Card]:
        """Every card by its key, in the order of the decks. Those that are left out are here too."""
        game = self.loaded_game()
        order = {deck: index for index, deck in enumerate(game.spec.decks)}
        cards = sorted(game.all_cards, key=lambda card: (order[card.deck], game.originals.get(card.key, card).position))
        return {card.key: card for card in cards}

    @cached_property
    def printed(self) -> Record:
        """What is marked as printed. It is empty if nothing is, or if the record cannot be read."""
        try:
            return record_of(self.loaded_game()) or Record()
        except CardgenError:
            return Record()

    def loaded_game(self) -> Game:
        if self.game is None:
            raise CardgenError(*self.problems)
        return self.game

    def shown_game(self) -> Game:
        """Return the game in the language that is chosen for printing."""
        return self.once("translated", lambda: translated_game(self.loaded_game(), self.settings.language))

    def shown_cards(self) -> dict[str, Card]:
        """Return every card by its key, in that language."""
        return self.once("translated cards", lambda: {card.key: card for card in self.shown_game().all_cards})

    def count_errors(self) -> int:
        return len(errors_in(self.game.problems if self.game else self.problems))

    def revision(self, path: Path) -> str:
        return self.revisions.get(str(path), "bundled")

    def card(self, key: str, revision: str | None = None) -> Card:
        card = self.cards.get(key)
        if card is None or revision not in (None, self.revision(card.places.file)):
            raise StaleError(Problem(None, "this card’s file has changed since you opened it, so nothing was saved"))
        return card

    def once(self, name: str, work: Callable[[], _Result]) -> _Result:
        """Return the result of slow work, which is done once for this snapshot however many requests want it."""
        with self._locks.setdefault(name, Lock()):
            if name not in self._results:
                self._results[name] = work()
            return cast(_Result, self._results[name])

    def expire_if_transient(self, problems: Iterable[Problem]) -> None:
        """Have the game read again next time, if a problem was the computer's and not the game's."""
        if any(problem.code == TRANSIENT for problem in problems):
            self.is_expired = True


class Workspace:
    """One open game, with all that the editor remembers of it until it stops."""

    def __init__(self, location: GameLocation) -> None:
        self.location = location
        self.trash = Trash()
        self.history = History()
        self.reviews: dict[str, Review] = {}
        # How each review ended, for a tab that still shows it.
        self.review_endings: dict[str, str] = {}
        # It grows whenever a review changes, which tells each tab to look again.
        self.review_stamp = 0
        # Every build that a page has been shown, by its id.
        self.builds: dict[str, Build] = {}
        # The set that was chosen for this game, over that of cardgen.yaml.
        self.set_choice: dict[str, Any] = {}
        # The export target that was chosen, or nothing for printing at home.
        self.target = ""
        self.last_good_game: Game | None = None
        self._snapshot: Snapshot | None = None
        self._reading = Lock()
        if not location.bundled:
            empty_abandoned_trash(location.folder)

    def current(self) -> Snapshot:
        """Return the game as it is on disk now."""
        with self._reading:
            if self.location.bundled:
                # `add` in a terminal, or our own first edit, may have made a thin game since.
                with suppress(CardgenError):
                    self.location = find_game(self.location.project, self.location.name)
            revisions = dict(self._revisions())
            if self._snapshot is None or self._snapshot.is_expired or revisions != self._snapshot.revisions:
                self._snapshot = self._read(revisions)
            return self._snapshot

    def latest(self) -> Snapshot:
        """Return the game as it was last read, without a look at the disk. Thumbnails are too many for that."""
        return self._snapshot or self.current()

    def warm_up(self) -> None:
        """Read the game and draw a card while the browser is still starting."""
        now = self.current()
        with suppress(CardgenError):
            for card in now.shown_game().cards[:1]:
                card_thumbnail(now.shown_game(), card, width=100, settings=now.settings)

    def settings(self, now: Snapshot) -> Settings:
        """Return the settings to print with: those of cardgen.yaml, with the set that was chosen for this game.

        A set that this game does not have is not chosen for it, and nothing overrides a choice of no 18+.
        """
        choice = dict(self.set_choice)
        if now.settings.adult is False:
            choice.pop("adult", None)
        # The page shows every choice, so each counts as made.
        settings = now.settings.model_copy(update=dict(now.settings) | choice)
        if now.game is None:
            return settings
        kind = kind_of(now.game)
        if settings.players and not kind.serves(settings.players):
            settings = settings.model_copy(update={"players": None})
        return settings.model_copy(update={"short": settings.short and kind.has_short_set})

    def times_built(self, now: Snapshot) -> list[int]:
        """Return file times that change whenever a build is made or loses a file."""
        whole = self.location.project.path(now.settings.out) / self.location.name
        times = []
        for folder in (whole / self.target, whole / PARTIAL / self.target):
            # A folder's own time changes when a file in it is deleted.
            with suppress(OSError):
                times += [(folder / MANIFEST).stat().st_mtime_ns, folder.stat().st_mtime_ns]
        return times

    def own_location(self) -> GameLocation:
        self.location = own_game(self.location)
        return self.location

    def end_review(self, name: str, ending: str) -> None:
        """Close a review, if it is still open. `ending` follows the words "this review was"."""
        if review := self.reviews.get(name):
            self.review_endings[name] = ending
            self.reviews.pop(name, None)
            self.review_stamp += 1
            review.close()

    def close(self) -> None:
        self.trash.empty()
        for review in self.reviews.values():
            review.close()

    def record(self, label: str, steps: Sequence[Step], joins_the_last: bool = False) -> int:
        """Put steps that have been taken into the history, as one change. Return that change's id."""
        change = Change(self.history.new_id(), label, steps)
        self.history.record(change, joins_the_last)
        return change.id

    @contextmanager
    def editing(self) -> Iterator[Snapshot]:
        """Lock the user's own copy of the game, making it if need be, and yield the game as it is then."""
        with locked(self.own_location().folder):
            yield self.current()

    @contextmanager
    def drafting(self, label: str) -> Iterator[tuple[Snapshot, Draft, int]]:
        """What is drafted in the block is saved at its end, as one change. The number is that change's id."""
        with self.editing() as now:
            draft = Draft(now.loaded_game())
            change_id = self.history.new_id()
            yield now, draft, change_id
            self.history.record(Change(change_id, label, draft.save()))

    def _read(self, revisions: dict[str, str]) -> Snapshot:
        """Read the game and the settings into a new snapshot."""
        # While a file is broken, the choices stay as they last were. If none are known, 18+ files are withheld.
        settings = self._snapshot.settings if self._snapshot else Settings(adult=False)
        try:
            settings = load_settings(self.location.project, {})
            self.last_good_game = load_game(self.location)
        except CardgenError as error:
            return Snapshot(revisions, None, settings, error.problems)
        return Snapshot(revisions, self.last_good_game, settings, ())

    def _revisions(self) -> Iterator[tuple[str, str]]:
        project = self.location.project
        paths = [str(project.settings_file)]
        roots = [project.root / "fonts"]
        if not self.location.bundled:
            roots.append(self.location.folder)
        for root in roots:
            for parent, folders, names in os.walk(root):
                folders[:] = [name for name in folders if not name.startswith(".")]
                paths += (parent + os.sep + name for name in names if not name.startswith("."))
        for path in paths:
            with suppress(OSError):
                status = os.stat(path)  # noqa: PTH116 (thousands of them, each second)
                yield path, f"{status.st_mtime_ns:x}-{status.st_ctime_ns:x}-{status.st_size:x}-{status.st_ino:x}"


class Workspaces:
    """The game that the editor was started on, and whatever others its project has at the moment."""

    def __init__(self, first: GameLocation) -> None:
        self._project = first.project
        self._first = first.name
        self._open = {first.name: Workspace(first)}
        self._lock = Lock()

    def names(self) -> list[str]:
        return list(dict.fromkeys([self._first, *game_names(self._project)]))

    def named(self, name: str) -> Workspace | None:
        """Return the game of this name, opening it if need be. One that has gone from the disk stays, to say so."""
        with self._lock:
            if name not in self._open and name in self.names():
                self._open[name] = Workspace(find_game(self._project, name))
            return self._open.get(name)

    def close(self) -> None:
        for workspace in self._open.values():
            workspace.close()
