"""The folder that cardgen works in."""

import os
from dataclasses import dataclass
from pathlib import Path

from cardgen.messages.problem import shown_path


@dataclass(frozen=True)
class Project:
    """`root` holds cardgen.yaml, decks/, fonts/ and, by default, output/."""

    root: Path

    @property
    def decks_folder(self) -> Path:
        return self.root / "decks"

    @property
    def settings_file(self) -> Path:
        return self.root / "cardgen.yaml"

    def path(self, typed: str | Path) -> Path:
        """Return the absolute form of a path that the user typed."""
        return self.root / os.path.expanduser(typed)  # noqa: PTH111 (pathlib raises for an unknown user)

    def shown(self, path: Path) -> str:
        """Return a path as the user would type it: relative to the root, if it lies inside."""
        return shown_path(path, self.root)
