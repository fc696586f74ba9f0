"""The files of a game. A thin game's lie over those of the bundled game that it extends."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import NamedTuple, Self

from cardgen.messages.problem import Location, Problem, error_at
from cardgen.model.card import is_mine

_NOT_CARDS = {"thumbs.db", "desktop.ini", "icon\r", "__macosx"}
# Where drives keep thumbnails, snapshots and what was deleted.
_DRIVE_FOLDERS = {"@eadir", "#recycle", "@recycle", "$recycle.bin", "#snapshot", "@recently-snapshot", "@__thumb"}
_DRIVE_FOLDERS |= {"system volume information", "lost+found"}


def natural_order(path: PurePosixPath | Path) -> list[list[str | int]]:
    """Return a sort key that puts photo2 before photo10."""
    return [_name_order(name) for name in path.parts]


def _name_order(name: str) -> list[str | int]:
    runs = re.split(r"([0-9]{1,18})", name)
    key: list[str | int] = [int(run) if index % 2 else run.casefold() for index, run in enumerate(runs)]
    # Names that differ only in case, or in leading zeros, still have an order.
    return [*key, 0, name]


class FolderLayer(NamedTuple):
    folder: Path
    bundled: bool = False


def is_clutter(name: str) -> bool:
    """Whether it is something that systems and office programs leave beside people's files."""
    return name.startswith((".", "~$")) or name.casefold() in _NOT_CARDS or is_drive_folder(name)


def is_drive_folder(name: str) -> bool:
    return name.casefold() in _DRIVE_FOLDERS


@dataclass(frozen=True)
class GameFolder:
    """The folders that a game is read from. `layers` go from the user's own down to the bundled one."""

    layers: tuple[FolderLayer, ...]

    @classmethod
    def at(cls, folder: Path) -> Self:
        return cls((FolderLayer(folder),))

    def find(self, relative: str | PurePosixPath, asked_at: Location | None = None) -> Path | None:
        """Return a file from the first layer that has it. Raise if the path, or a link on it, leaves the game."""
        for layer in self.layers:
            path = layer.folder / relative
            if "\0" in str(relative) or not _stays_inside(path, layer.folder):
                message = f'"{relative}" leads outside the game\'s folder; copy the file into it'
                raise error_at(asked_at or path, message)
            if os.path.isfile(path):  # noqa: PTH113 (pathlib raises on a name that is too long)
                return Path(os.path.normpath(path))
        return None

    def files_under(
        self, deck: str, problems: list[Problem], everything: bool = False
    ) -> list[tuple[PurePosixPath, Path, FolderLayer]]:
        """List the files under a deck's folder, in natural order. `everything` includes `_` folders."""
        found: dict[PurePosixPath, tuple[Path, FolderLayer]] = {}
        for layer in reversed(self.layers):
            for path in _walk(layer.folder / deck, layer.folder, problems, everything):
                relative = PurePosixPath(path.relative_to(layer.folder / deck).as_posix())
                if not (layer.bundled and is_mine(relative)):
                    found[relative] = path, layer
        return [(relative, *found[relative]) for relative in sorted(found, key=natural_order)]


def _stays_inside(path: Path, root: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))


def _walk(folder: Path, root: Path, problems: list[Problem], everything: bool) -> Iterator[Path]:
    waiting = [folder] if os.path.lexists(folder) else []
    while waiting:
        path = waiting.pop()
        if path != root and path.is_symlink() and not (_stays_inside(path, root) and os.path.isfile(path)):  # noqa: PTH113
            problems.append(Problem(Location(path), "a link may lead only to a file inside the game; copy it instead"))
        elif not path.is_dir():
            if path != folder:
                yield path
        elif everything or path == folder or not path.name.startswith("_"):
            try:
                waiting += (child for child in path.iterdir() if not is_clutter(child.name))
            except OSError as error:
                problems.append(Problem(Location(path), f"cannot read this folder: {error.strerror}"))
