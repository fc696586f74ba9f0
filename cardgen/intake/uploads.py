"""The files that a browser has sent, kept in a temporary folder under the paths that they were dropped with."""

import re
from collections import Counter
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryDirectory
from threading import Lock
from typing import IO

from cardgen.files.adult.names import judge_name
from cardgen.files.file_kinds import file_kind, head_of
from cardgen.files.folder import natural_order
from cardgen.intake.camera_roll import reason_to_skip
from cardgen.model.flags import ADULT_FOLDER
from cardgen.system.names import portable_name
from cardgen.system.safely import writing

# Windows has little room for a path.
_MOST_STEPS = 6


class Uploads:
    """The files of one review, in their folders, so that they give what they would in a terminal. Threads share it."""

    def __init__(self) -> None:
        self._temporary = TemporaryDirectory(prefix="cardgen-", ignore_cleanup_errors=True)
        self._folder = Path(self._temporary.name)
        self._lock = Lock()
        self._times_received: Counter[str] = Counter()
        self._files: list[Path] = []
        self.pictures: list[Path] = []

    def close(self) -> None:
        self._temporary.cleanup()

    def receive(self, name: str, content: IO[bytes]) -> None:
        steps = _portable_steps(name)
        with self._lock:
            # Each file of a name that has come before gets a tree of its own.
            folded = "/".join(steps).casefold()
            tree = self._times_received[folded]
            self._times_received[folded] += 1
        path = self._folder.joinpath(str(tree), *steps)
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("wb") as file:
                copyfileobj(content, file)
        self._files.append(path)
        if not reason_to_skip(steps) and file_kind(path.name, head_of(path)) == "picture":
            self.pictures.append(path)

    def dropped(self) -> tuple[Path, ...]:
        """Return the files and folders that were dropped, without what is inside the folders."""
        tops = {self._folder.joinpath(*path.relative_to(self._folder).parts[:2]) for path in self._files}
        return tuple(sorted(tops, key=natural_order))

    def shown(self, path: Path) -> str:
        """Return a file's path as it was dropped."""
        if not path.is_relative_to(self._folder):
            return path.name
        return "/".join(path.relative_to(self._folder).parts[1:])


def _portable_steps(name: str) -> list[str]:
    """Return the steps of a path that any system can store. No 18+ mark is lost with what is cut off."""
    whole = [step for step in re.split(r"[/\\]", name) if step.strip(". ")] or ["upload"]
    kept = whole if len(whole) <= _MOST_STEPS else [whole[0], *whole[1 - _MOST_STEPS :]]
    steps = [portable_name(step) for step in kept]
    if max(map(judge_name, whole)) > max(map(judge_name, steps)):
        steps[-1] = f"{ADULT_FOLDER} {steps[-1]}"
    return steps
