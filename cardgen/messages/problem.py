"""A problem, its place in a file, and the errors that carry problems to the user."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

Key = str | int
Severity = Literal["error", "warning", "note"]


def shown_path(path: Path, root: Path) -> str:
    """Return a path as the user would type it: relative to the root, if it lies inside."""
    if path.is_relative_to(root):
        return path.relative_to(root).as_posix()
    return str(path)


@dataclass(frozen=True, slots=True)
class Location:
    """A file, and where known a line and column in it, both counted from 1, and the sheet of a workbook."""

    file: Path
    line: int | None = None
    column: int | None = None
    sheet: str = ""

    @property
    def brief(self) -> str:
        return f"{self.file.name}:{self.line}" if self.line else self.file.name

    def __str__(self) -> str:
        parts = shown_path(self.file, Path.cwd()), self.line, self.column
        return ":".join(str(part) for part in parts if part)


@dataclass(frozen=True, slots=True)
class SourceMap:
    """Where each value of a file stands, by its path of keys and indexes."""

    file: Path
    marks: Mapping[tuple[Key, ...], tuple[int, int]] = field(default_factory=dict)
    prefix: tuple[Key, ...] = ()
    sheet: str = ""

    def at(self, *path: Key) -> Location:
        """The place of the value, or else of the nearest thing that holds it."""
        full = self.prefix + path
        for length in range(len(full), -1, -1):
            if mark := self.marks.get(full[:length]):
                return Location(self.file, *mark, self.sheet)
        return Location(self.file, sheet=self.sheet)

    def at_key(self, *path: Key) -> Location:
        return self.at(*path, KEY_ITSELF)

    def under(self, *path: Key) -> "SourceMap":
        return SourceMap(self.file, self.marks, self.prefix + path, self.sheet)


# The last step of a path that means a mapping's key rather than its value.
KEY_ITSELF = -1


@dataclass(frozen=True, slots=True)
class Problem:
    """Where the remedy differs between the terminal and the browser, `code` and `data` let each word its own."""

    place: Location | None
    message: str
    severity: Severity = "error"
    card: str | None = None
    code: str = ""
    data: Mapping[str, str] = field(default_factory=dict, compare=False)

    def __str__(self) -> str:
        where = f"{self.place}: " if self.place else ""
        return f"{where}{self.severity}: {self.message}"

    def with_remedy(self, remedies: Mapping[str, str]) -> "Problem":
        """Return the problem as one face words it. A remedy is a template of `{message}` and the data."""
        message = remedies.get(self.code, "{message}").format(message=self.message, **self.data)
        place = self.place
        if place and place.sheet:
            message = f'in the sheet "{place.sheet}": {message}'
            place = replace(place, sheet="")
        return replace(self, place=place, message=message, code="")

    def as_json(self, root: Path | None = None) -> dict[str, object]:
        """Return it as `--json` prints it, with its file relative to `root` or to the working folder."""
        place = self.place
        return {
            "severity": self.severity,
            "message": self.message,
            "file": shown_path(place.file, root or Path.cwd()) if place else None,
            "line": place.line if place else None,
            "column": place.column if place else None,
            "card": self.card,
        }


class CardgenError(Exception):
    """Something that the user can mend. `problems` says what, and where."""

    exit_code = 1

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class UsageError(CardgenError):
    exit_code = 2


class OutputError(CardgenError):
    exit_code = 3


def error_at(where: Path | Location | None, message: str, code: str = "", **data: str) -> CardgenError:
    place = Location(where) if isinstance(where, Path) else where
    return CardgenError(Problem(place, message, code=code, data=data))


def errors_in(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]
