"""Put new cards into a game's folder, so that an `add` that was cut short can simply be run again."""

from collections import defaultdict
from contextlib import suppress
from pathlib import Path, PurePosixPath

from cardgen.files import mine
from cardgen.files.changes import TextChange, apply_all, text_or_none
from cardgen.messages.problem import CardgenError
from cardgen.model.card import MINE, Card
from cardgen.model.flags import in_adult_folder
from cardgen.model.game import Game
from cardgen.system.progress import tracked
from cardgen.system.safely import write_text, writing
from cardgen.system.text import read_text

# It names the photos that are being copied, until their lines are in mine.yaml.
JOURNAL = ".cardgen-adding"


class CardStore:
    """Copies photos into a game and appends to its mine.yaml files. Use it under the game's lock."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._journal = mine.own_path(game, JOURNAL)
        self._journalled = set(read_text(self._journal, []).splitlines()) if self._journal.is_file() else set()
        self._names: dict[Card, PurePosixPath] = {}
        self._to_copy: list[Card] = []
        self._texts: list[tuple[Path, str]] = []

    def is_unfinished(self, card: Card) -> bool:
        """Whether it is a photo that an earlier `add` copied, but did not get to write the line for."""
        return card.is_bare_photo and f"{card.deck}/{card.source}" in self._journalled

    def prepare(self, cards: list[Card]) -> list[Path]:
        """Work out every text, and so prove that it loads, before any file is touched. Return what will change."""
        self._name_photos(cards)
        entries: dict[str, list[dict[str, object]]] = {}
        for card in cards:
            entry = mine.written_form(card)
            if card.photo:
                entry["photo"] = str(self._names[card])
            # A photo with no settings needs no line, unless it lies outside the folder that would mark it.
            implied = {"photo", "adult"} if in_adult_folder(self._names.get(card)) else {"photo"}
            if not card.photo or entry.keys() - implied:
                entries.setdefault(card.deck, []).append(entry)
        self._texts = [mine.appended(self._game, deck, lines) for deck, lines in entries.items()]
        folders = dict.fromkeys(self._game.folder / card.deck / MINE for card in self._names)
        return [*folders, *(path for path, _ in self._texts)]

    def write(self) -> tuple[list[Path], list[TextChange]]:
        """Write all that was prepared, or else none of it. Return the copied photos and the changed texts."""
        photos = [self._game.folder / card.deck / self._names[card] for card in self._to_copy]
        texts = [TextChange(path, text_or_none(path), text) for path, text in self._texts]
        names = {f"{card.deck}/{name}" for card, name in self._names.items()}
        if names:
            self._write_journal(self._journalled | names)
        try:
            for card in tracked("Copying photos", self._to_copy, len(self._to_copy)):
                assert card.photo
                mine.copy_photo(self._game, card.deck, card.photo, self._names[card])
            apply_all(texts)
        except CardgenError:
            with suppress(OSError, CardgenError):
                for path in photos:
                    path.unlink(missing_ok=True)
                self._write_journal(self._journalled)
            raise
        # The cards are in the game now, whatever becomes of the journal.
        with suppress(CardgenError):
            self._write_journal(self._journalled - names)
        return photos, texts

    def _write_journal(self, names: set[str]) -> None:
        if names:
            write_text(self._journal, "\n".join(sorted(names)))
        else:
            with writing(self._journal):
                self._journal.unlink(missing_ok=True)

    def _name_photos(self, cards: list[Card]) -> None:
        copied: dict[tuple[str, str], list[PurePosixPath]] = defaultdict(list)
        for card in filter(self.is_unfinished, self._game.all_cards):
            copied[card.deck, card.picture_identity].append(card.source)
        taken: set[str] = set()
        for card in cards:
            if card.photo is None:
                continue
            if waiting := copied[card.deck, card.photo.digest]:
                self._names[card] = waiting.pop(0)
            else:
                self._names[card] = mine.free_photo_name(self._game, card.deck, card.photo, card.adult, taken)
                self._to_copy.append(card)
