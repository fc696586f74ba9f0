"""Problems, tables and progress, as the terminal shows them."""

import json
import os
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import lru_cache, partial
from pathlib import Path

import click

from cardgen.messages.problem import CardgenError, Location, Problem
from cardgen.remedies import with_remedies
from cardgen.system.progress import listening
from cardgen.system.text import read_text

MOST_PROBLEMS_SHOWN = 200
EXCERPT_WIDTH = 110
QUIET_SECONDS = 0.5
_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan", "ok": "green"}
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """A stranger's card must not be able to steer the terminal."""
    return _CONTROL.sub(" ", text)


def styled(status: str) -> str:
    return status if os.environ.get("NO_COLOR") else click.style(status, fg=_COLOURS[status], bold=True)


def say(text: str = "") -> None:
    click.echo(printable(text))


def show_json(value: object) -> None:
    click.echo(json.dumps(value, indent=1))


def show_problems(problems: Iterable[Problem]) -> None:
    """Past the limit, errors are shown in preference to the rest."""
    problems = with_remedies(problems)
    errors_first = sorted(problems, key=lambda problem: problem.severity != "error")
    shown = set(errors_first[:MOST_PROBLEMS_SHOWN])
    for problem in problems:
        if problem in shown:
            _show_problem(problem)
    more = len(problems) - MOST_PROBLEMS_SHOWN
    if more > 0:
        click.echo(f'... and {more:,} more; "cardgen check --json" lists them all', err=True)


def _show_problem(problem: Problem) -> None:
    where = f"{problem.place}: " if problem.place else ""
    click.echo(f"{printable(where)}{styled(problem.severity)}: {printable(problem.message)}", err=True)
    if problem.place and problem.severity != "note":
        click.echo(_excerpt(problem.place), err=True, nl=False)


def _excerpt(place: Location) -> str:
    """Return the line at fault, without its indent, over a caret."""
    if not place.line or not place.column or place.line > len(_lines(place.file)):
        return ""
    line = printable(_lines(place.file)[place.line - 1])
    caret = place.column - 1
    start = max(caret - EXCERPT_WIDTH // 2, 0) if len(line) > EXCERPT_WIDTH else 0
    before = line[start:caret]
    start += len(before) - len(before.lstrip())
    return f"    {line[start : start + EXCERPT_WIDTH]}\n    {' ' * (caret - start)}^\n"


@lru_cache(maxsize=8)
def _lines(path: Path) -> list[str]:
    try:
        return read_text(path, []).split("\n")
    except CardgenError:
        return []


def show_table(rows: Sequence[Sequence[str]], indent: str = "  ") -> None:
    """Cells are printed as they are; the last column is not padded."""
    widths = [max(len(click.unstyle(cell)) for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        padded = (cell + " " * (width - len(click.unstyle(cell))) for cell, width in zip(row, widths, strict=True))
        click.echo((indent + "  ".join(padded)).rstrip())


class _ProgressBar:
    """It appears only once work has proved to be long."""

    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack
        self._started = time.monotonic()
        self._update: Callable[..., None] | None = None

    def advance(self, task: str, done: int, total: int) -> None:
        if self._update is None and time.monotonic() - self._started > QUIET_SECONDS:
            self._update = self._show()
        if self._update:
            self._update(description=task, completed=done, total=max(total, done))

    def _show(self) -> Callable[..., None]:
        from rich.console import Console
        from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

        columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
        bar = self._stack.enter_context(Progress(*columns, console=Console(stderr=True), transient=True))
        return partial(bar.update, bar.add_task(""))


@contextmanager
def progress_bar() -> Iterator[None]:
    """Show the progress of the work inside, if there is a terminal to show it on."""
    with ExitStack() as stack:
        if sys.stderr.isatty():
            stack.enter_context(listening(_ProgressBar(stack).advance))
        yield
