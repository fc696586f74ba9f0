"""A game's own icons. A pack may hold a thousand, so one is read only when it is wanted."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cardgen.model.photo import Photo


@dataclass(frozen=True, eq=False)
class Icons:
    """`in_use` are those that the game's files name. `read` fetches any other, such as one typed into a new card."""

    paths: Mapping[str, Path] = field(default_factory=dict)
    in_use: Mapping[str, Photo] = field(default_factory=dict)
    read: Callable[[str], Photo | None] = lambda name: None

    def get(self, name: str) -> Photo | None:
        """Return None if the game has no such icon. Raise if its file cannot be used."""
        return self.in_use.get(name) or (self.read(name) if self.paths else None)
