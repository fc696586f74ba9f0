"""A hidden folder in a game, where what was deleted or rejected waits for as long as that can be undone."""

import secrets
import shutil
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

from cardgen.files import mine
from cardgen.model.card import MINE
from cardgen.model.game import Game
from cardgen.system.safely import is_locked, locked, write_atomically

TRASH = ".trash"


class Trash:
    """One editor's trash. Its folder is locked while in use, which tells it from one that a killed editor left."""

    def __init__(self) -> None:
        self._name = secrets.token_hex(4)
        self._numbers = count()
        self._lock = ExitStack()
        self._folder: Path | None = None

    def open(self, game: Game) -> Path:
        """Make its folder, if that is not there yet."""
        if self._folder is None:
            folder = mine.own_path(game, TRASH, self._name)
            self._lock.close()
            self._lock.enter_context(locked(folder))
            write_atomically(folder / ".gitignore", b"*\n")
            self._folder = folder
        return self._folder

    def free_place(self, game: Game) -> Path:
        return self.open(game) / str(next(self._numbers))

    def empty(self) -> None:
        self._lock.close()
        if self._folder:
            empty_abandoned_trash(self._folder.parents[1])
        self._folder = None


def empty_abandoned_trash(game_folder: Path) -> None:
    # Earlier releases kept it in each deck's mine/.
    for trash in [game_folder / TRASH, *game_folder.glob(f"*/{MINE}/{TRASH}")]:
        if trash.is_symlink() or not trash.resolve().is_relative_to(game_folder.resolve()):
            continue
        with suppress(OSError):
            for entry in trash.iterdir():
                if entry.is_symlink() or not entry.is_dir():
                    entry.unlink()
                elif not is_locked(entry):
                    shutil.rmtree(entry)
            trash.rmdir()
