"""Find a picture by a name that is spelt as people spell it: `take one` for Take-One.png."""

import re
import unicodedata
from collections import defaultdict
from functools import cached_property
from pathlib import Path, PurePosixPath

from cardgen.files.folder import GameFolder
from cardgen.messages.problem import Location, error_at

AMBIGUOUS = "which-picture"
_SUFFIX = re.compile(r"\.(?:svg|png|jpe?g|webp|gif|bmp|tiff?|hei[cf]|avif)\Z", re.IGNORECASE)
# A hyphen counts only between words, since "-1" is not "1". The other marks are those that file names tend to lose.
_IGNORED = re.compile(r"[\s_/\\?!:,'’\"]|(?<=[^\W_])-+(?=[^\W_])")


def loosely(name: str) -> str:
    """Return a form that is equal for two spellings of a picture's name, whatever its kind of file."""
    return _IGNORED.sub("", _SUFFIX.sub("", unicodedata.normalize("NFC", name)).replace(" - ", " ")).casefold()


class PictureFinder:
    """Finds the pictures of one game."""

    def __init__(self, folder: GameFolder) -> None:
        self._folder = folder

    @cached_property
    def _by_loose_name(self) -> dict[str, list[tuple[PurePosixPath, Path]]]:
        found = defaultdict(list)
        for relative, path, _ in self._folder.files_under("", [], everything=True):
            if _SUFFIX.search(path.name):
                found[loosely(str(relative))].append((relative, path))
        return found

    def find(self, file: str, place: Location) -> Path | None:
        """Return the file of just this name, or else the only one that can be meant. Raise if several can."""
        if exact := self._folder.find(file, place):
            return exact
        alike = self._by_loose_name.get(loosely(file), [])
        same_kind = [found for found in alike if file.lower().endswith(found[0].suffix.lower())]
        meant = same_kind or alike
        if len(meant) > 1:
            message = f'"{file}" may mean {meant[0][0]} or {meant[1][0]}; rename one, or name it exactly'
            raise error_at(place, message, AMBIGUOUS)
        return meant[0][1] if meant else None
