"""Find games: under ./decks, among the bundled ones, or by path."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cardgen.messages.phrases import unknown
from cardgen.messages.problem import Problem, UsageError, error_at
from cardgen.model.project import Project

GAME_FILE = "game.yaml"
RULES_FILE = "rules.yaml"
MAP_FILE = "map.yaml"
WORDS_FILE = "words.yaml"
LAYOUTS_FILE = "layouts.yaml"
FIGURES_FILE = "figures.yaml"
RULEBOOK_FILE = "rulebook.md.j2"
GAME_FILES = (GAME_FILE, RULES_FILE, MAP_FILE, WORDS_FILE, LAYOUTS_FILE, FIGURES_FILE, RULEBOOK_FILE)
TRANSLATIONS = "translations"
BUNDLED_GAMES = ("memefection", "what-do-you-meme")
_PACKAGE = Path(__file__).parents[1]
# In a wheel the games lie inside the package; in a checkout, beside it.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent


@dataclass(frozen=True)
class GameLocation:
    """Where a game lies. Nothing is written to a `bundled` one, and no user's cards are read from it."""

    project: Project
    folder: Path
    bundled: bool = False

    @property
    def name(self) -> str:
        return self.folder.name


GameName = str | Path | GameLocation


def bundled_folder(name: str) -> Path:
    return BUNDLED / "decks" / name


def all_games(project: Project) -> list[GameLocation]:
    return [find_game(project, name) for name in game_names(project)]


def find_games(project: Project, names: Sequence[GameName]) -> list[GameLocation]:
    """Return the games of these names, or with no names all of them."""
    if not names:
        return all_games(project)
    games = list(dict.fromkeys(find_game(project, name) for name in names))
    if len({game.name for game in games}) < len(games):
        raise UsageError(Problem(None, "two of these games have the same name; give them one at a time"))
    return games


def find_game(project: Project, wanted: GameName) -> GameLocation:
    """Return the game of this name or path. One under ./decks goes before a bundled one."""
    if isinstance(wanted, GameLocation):
        return wanted
    if any(len(part) > 200 for part in Path(wanted).parts):
        raise error_at(None, unknown("game", str(wanted), ()))
    if isinstance(wanted, str) and Path(wanted).name == wanted and wanted != "..":
        local = project.decks_folder / wanted
        if (local / GAME_FILE).exists():
            return GameLocation(project, local)
        if wanted in BUNDLED_GAMES and local.is_dir() and any(local.rglob("[!.]*.*")):
            fix = f'add one that says "format: 1" and "extends: {wanted}"'
            raise error_at(local, f"this folder has no {GAME_FILE}, so its cards would not be printed; {fix}")
        if wanted in BUNDLED_GAMES:
            return GameLocation(project, bundled_folder(wanted), bundled=True)
    path = project.path(wanted)
    folder = (path.parent if path.name == GAME_FILE else path).resolve()
    if (folder / GAME_FILE).exists():
        return GameLocation(project, folder)
    if folder.is_dir():
        raise error_at(folder, f"this folder is not a game: it has no {GAME_FILE}")
    raise error_at(None, unknown("game", str(wanted), game_names(project)))


def game_names(project: Project) -> list[str]:
    own = {file.parent.name for file in project.decks_folder.glob(f"[!._]*/{GAME_FILE}")}
    return sorted(own.union(BUNDLED_GAMES))
