"""The Python API. Options are those of the command line, and lie over cardgen.yaml as flags do."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cardgen.files.library import GameLocation, find_game
from cardgen.files.settings import load_settings
from cardgen.kinds import load_game
from cardgen.messages.problem import CardgenError, error_at, errors_in
from cardgen.model.game import Game
from cardgen.model.project import Project
from cardgen.printing.build import build as write_files
from cardgen.printing.plan import plan
from cardgen.printing.prepare import PreparedGame, prepare_games
from cardgen.printing.report import Report, require_ok
from cardgen.remedies import REMEDIES, with_remedies

__all__ = ["CardgenError", "build", "check", "load", "write_catalogue"]


@contextmanager
def _errors_with_remedies() -> Iterator[None]:
    try:
        yield
    except CardgenError as error:
        error.problems = error.args = with_remedies(error.problems)
        raise


@_errors_with_remedies()
def load(game: str | Path) -> Game:
    """Read a game by name or path. Raises CardgenError if any of its files has an error."""
    loaded = load_game(find_game(Project(Path.cwd()), game))
    if errors_in(loaded.problems):
        raise CardgenError(*loaded.problems)
    return loaded


@_errors_with_remedies()
def check(game: Game | str | Path, **options: Any) -> Report:
    """Validate a game and confirm that it is complete. Its problems are in the report, not raised."""
    _, report = _prepare(game, options)
    return report.with_remedies(REMEDIES)


@_errors_with_remedies()
def build(game: Game | str | Path, **options: Any) -> list[Path]:
    """Check a game, write its PDFs and give their paths. Raises CardgenError, and then has written nothing."""
    prepared, report = _prepare(game, options)
    require_ok(report)
    return write_files(plan(prepared[0]))


@_errors_with_remedies()
def write_catalogue(game: str | Path, language: str) -> Path:
    """Write translations/LANGUAGE.po in a game's folder, for a translator to fill in. What it has already is kept."""
    from cardgen.languages.writing import write_game_catalogue

    loaded = load(game)
    if loaded.bundled:
        raise error_at(None, f'{loaded.name} has no folder here yet; run "cardgen init {loaded.name}" first')
    return write_game_catalogue(loaded, str(load_settings(loaded.project, {"language": language}).language))


def _prepare(game: Game | str | Path, options: dict[str, Any]) -> tuple[list[PreparedGame], Report]:
    project = Project(Path.cwd())
    if "out" in options:
        options["out"] = str(options["out"])
    source = GameLocation(project, game.folder, game.bundled) if isinstance(game, Game) else game
    prepared, reports = prepare_games(project, [source], load_settings(project, options))
    return prepared, reports[0]
